//! Games in play, from the human's side.

mod released;
mod seats;
