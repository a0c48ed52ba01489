//! Values found by enumerating every way that the cards can fall.

pub mod advice;
pub mod analysis;
pub mod cells;
pub mod dealer;
pub mod explore;
pub mod following;
pub mod hands;
pub mod split;
pub mod values;
