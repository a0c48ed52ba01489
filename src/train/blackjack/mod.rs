//! The rules and the chart.

mod book;
mod chart_drill;
mod exam;
mod lesson;
mod map;
mod question;
mod quiz;

pub use book::{Book, WithBook};
pub use chart_drill::{ChartDrill, LeakDrill, Part};
pub use exam::{Daily, Test};
pub use lesson::Lesson;
pub use map::MasteryMap;
pub use question::{Question, deal_for};
pub use quiz::{MoveButtons, Quiz};
