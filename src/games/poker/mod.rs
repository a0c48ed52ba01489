//! Five Card Draw on the web.

pub mod coach;
mod controls;
mod dialogs;
mod felt;
mod history;
mod listing;
mod marks;
mod narration;
mod open_table;
mod opponent;
mod page;
mod record;
mod save;
mod scene;
mod wager;

pub use controls::offer;
pub use dialogs::Ranking;
pub use felt::Felt;
pub use listing::{saves, tiles};
pub use marks::Marks;
pub use opponent::{Arrival, Opponent, Persona, download_strategy, strategy_file};
pub use page::{coached_table, table};
pub use record::record;
pub use save::DrawSave;
pub use scene::Scene;

pub const PAGE: &str = "draw";
pub const TITLE: &str = "Five Card Draw";
