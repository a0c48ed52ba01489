//! Going to a casino: picking a table, behaving at it, a plan, a rehearsal, and a card to take.

mod card;
mod card_art;
mod card_rows;
mod manners;
mod mistakes;
mod picks;
mod placards;
mod plan;
mod planner;
mod rehearsal;
mod signals;

pub use card::CardPage;
pub use manners::Manners;
pub use placards::Placards;
pub use planner::Planner;
pub use rehearsal::Rehearsal;

use crate::train::{Path, Step, Stop};
use leptos::prelude::*;

pub const PLACARDS: Step = Step::new("placards", "Pick a table", 7);
pub const MANNERS: Step = Step::new("manners", "At the table", 9);
pub const PLAN: Step = Step::new("plan", "Plan your visit", 1);
pub const REHEARSAL: Step = Step::new("rehearsal", "A rehearsal", 90);
pub const CARD: Step = Step::new("card", "Your strategy card", 1);

#[rustfmt::skip]
const PATH: &[Stop] = &[
    Stop::new(PLACARDS, "Read the sign on a table, and tell a cheap game from a dear one.", "# right out of 8", "#"),
    Stop::new(MANNERS, "Buying in, hand signals, and what not to touch.", "# right out of 10", "#"),
    Stop::new(PLAN, "What it will cost, the chance of going broke, and the limit to sit at.", "settle on a table", ""),
    Stop::new(REHEARSAL, "Twenty rounds at that table, with your own budget.", "#% of moves right", "#%"),
    Stop::new(CARD, "The best moves for that table, for your wallet or your phone.", "print it or save it", ""),
];

#[component]
pub fn CasinoPath() -> impl IntoView {
    view! { <Path title="Going to a casino" stops=PATH /> }
}
