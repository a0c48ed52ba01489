//! Opponents for Five Card Draw.
