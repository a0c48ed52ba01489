//! The images that `scripts/firmware` wrote, on a simulated Mega. `HANDS=200` makes the games long.

mod bench;
mod flashing;
mod image;
mod play;
mod power;
mod twin;
