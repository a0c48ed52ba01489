//! Blackjack on the web.

mod balance_dialog;
mod bet;
pub mod coach;
mod controls;
mod explanation;
mod felt;
mod history;
mod listing;
mod narration;
mod open_table;
mod pacing;
mod page;
mod rail;
mod record;
mod rules_dialog;
mod rules_editor;
mod rules_link;
mod save;
pub mod skill;

pub use controls::offers;
pub use felt::Felt;
pub use listing::{saves, tiles};
pub use page::{coached_table, table};
pub use record::record;
pub use rules_editor::{RulesEditor, describe_changes, setting_label};
pub use rules_link::{read_rules, rules_query};
pub use save::BlackjackSave;

pub const PAGE: &str = "blackjack";
pub const TITLE: &str = "Blackjack";
