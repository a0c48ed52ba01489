//! What the Five Card Draw table shares with the record.

mod felt;
mod history;
mod narration;
mod opponent;
mod scene;

pub use felt::{Wrap, felt};
pub use history::history;
pub use opponent::{Opponent, summon};
pub use scene::{Scene, beats};

use arcade_dealers::DealerName;

pub fn dealer_title(dealer: DealerName) -> &'static str {
    match dealer {
        DealerName::Easy => "Easy dealer",
        DealerName::Solved => "Solved dealer",
        _ => "House dealer",
    }
}
