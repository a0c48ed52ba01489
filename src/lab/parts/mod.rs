//! What the questions' pages are made of.

mod awaited;
pub mod chance;
mod fan;
mod ranking;
mod table_choice;

pub use awaited::Awaited;
pub use fan::fan;
pub use ranking::{Column, Ranking, Row, Shape, Tone};
pub use table_choice::{AtTable, PlanTable, TableChoice, describe_table, take_rules};
