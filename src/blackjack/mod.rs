//! What the Blackjack table shares with the record and the lab.

pub mod tableside;

mod felt;
mod history;
mod narration;
mod rules_editor;
mod rules_link;

pub use felt::felt;
pub use history::history;
pub use narration::{announce, situation};
pub use rules_editor::{rules_editor, setting_label};
pub use rules_link::{read_rules, rules_query};
