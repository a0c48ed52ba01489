//! Games in play, from the human's side.

mod neighbours;
mod released;
mod seats;
mod table;
