//! How the dealers play.

mod play;
mod properties;
