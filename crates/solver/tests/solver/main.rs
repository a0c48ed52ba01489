//! Matches, best responses and the solver, from outside.

mod matches;
mod measure;
