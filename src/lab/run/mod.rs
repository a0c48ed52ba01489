//! Experiments that deal many hands, and can be stopped.

mod experiment;
mod form;
mod plan;
mod runner;

pub use experiment::Experiment;
pub use form::{FromRun, Outcome, RunForm};
pub use plan::{Choices, Entry, LARGEST_RUN, Plan, Value};
pub use runner::{Run, groups, pieces};
