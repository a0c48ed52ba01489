//! A finished hand, as text and as a practice link.

use crate::save::PlayedHand;
use crate::widget::History;
use arcade_dealers::DealerName;
use arcade_rules::CardList;

pub fn history(hand: &PlayedHand, dealer: DealerName) -> History {
    let cards = CardList(hand.transcript.cards());
    History {
        text: hand.transcript.to_string(),
        link: format!("#/draw?dealer={dealer}&cards={cards:#}&seed={}", hand.dice),
    }
}
