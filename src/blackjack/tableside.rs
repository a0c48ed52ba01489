//! The messages between a Blackjack table and its tableside module, which holds the dialogs and
//! the coach. That is a wasm file of its own, so that the first hand does not wait for it.

use arcade_rules::Chips;
use arcade_rules::blackjack::{Move, Rules, Transcript, View};
use serde::{Deserialize, Serialize};

/// From the table. It carries only what the player can see.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Report {
    /// What is on the screen.
    pub view: View,
    /// Whether the presenter has more to show.
    pub busy: bool,
    pub next_rules: Rules,
    pub is_practice: bool,
    pub news: Option<News>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum News {
    /// At a practice table, which has no record page.
    OpenLastHand(Option<Box<Transcript>>),
    OpenRules,
    OpenBalance,
    /// The player has made this move, looking at the report's view.
    Chose(Move),
    /// A round has been settled, though it may still be being shown.
    Settled {
        rules: Rules,
        bet: Chips,
        net: Chips,
    },
}

/// To the table, which answers with the reason for a refusal, or nothing.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub enum Request {
    SetRules(Rules),
    SetBalance(Chips),
}
