//! Five Card Draw: guided hands, and a drill of decisions.

mod decisions;
mod lesson;

pub use decisions::Decisions;
pub use lesson::Lesson;
