//! Solves Five Card Draw and measures exploitability.
