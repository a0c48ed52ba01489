//! A hand of video poker in words.

use crate::widget::cards_in_words;
use arcade_rules::Chips;
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::{Line, Play, View};

/// What just happened, or what the machine is waiting for.
pub fn situation(play: Option<Play>) -> String {
    let Some(play) = play else {
        return "Choose your bet, then deal".into();
    };
    match (play.line().map(Line::name), play.payout()) {
        (None, None) => "Tap the cards to hold, then draw".into(),
        (Some(line), None) => format!("{line} dealt. Tap the cards to hold"),
        (Some(line), Some(paid)) if paid == play.stake() => format!("{line}: your {paid} is back"),
        (Some(line), Some(paid)) if paid > Chips::ZERO => format!("{line} pays {paid}"),
        _ => "No win".into(),
    }
}

/// What a screen reader is told beyond the status line.
pub fn announce(view: &View) -> String {
    let Some(play) = view.play else {
        return format!("You have {}.", view.balance);
    };
    let new = play.draw.map_or(Places::ALL, |(held, _)| held.others());
    let cards: Vec<_> = play
        .hand()
        .cards_in(new)
        .map(|card| card.name().to_string())
        .collect();
    match (play.draw, cards.join(", ")) {
        (None, cards) => format!("You bet {}, and get {cards}.", play.stake()),
        (_, cards) if cards.is_empty() => format!("You have {}.", view.balance),
        (_, cards) => format!("You draw {cards}. You have {}.", view.balance),
    }
}

/// Such as `Hold K♠ 10♠`.
pub fn name_of(hand: Hand, held: Places) -> String {
    let cards: Vec<_> = hand.cards_in(held).collect();
    match held {
        Places::NONE => "Hold nothing".into(),
        Places::ALL => "Hold all five".into(),
        _ => format!("Hold {}", cards_in_words(&cards)),
    }
}
