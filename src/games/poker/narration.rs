//! A poker hand in words. The player is always "you", and `name` is the opponent's.

use crate::widget::cards_in_words;
use arcade_rules::poker::{ANTE, Event, Hand, Places, Step, View};

fn spoken(hand: Hand, places: Places) -> String {
    let names: Vec<_> = hand
        .cards_in(places)
        .map(|card| card.name().to_string())
        .collect();
    format!("{}. {}.", names.join(", "), hand.name())
}

/// What a screen reader is told of an event beyond the status line, given the view after it.
pub fn announce(event: Event, view: &View, name: &str) -> String {
    let (board, you) = (&view.board, view.seat);
    match (event, view.holding) {
        (Event::Anted, _) => format!("{event}."),
        (Event::Dealt, Some(holding)) => format!("You get {}", spoken(holding.dealt, Places::ALL)),
        (Event::Drew { seat, count: 1.. }, Some(holding)) if seat == you => {
            format!("You get {}", spoken(holding.hand, holding.discards))
        }
        (Event::Called { .. } | Event::Raised(_), _) => format!("The pot is {}.", board.pot()),
        (Event::Shown(showdown), _) => {
            format!(
                "{name} shows {} You have {}.",
                spoken(showdown.hand(you.other()), Places::ALL),
                showdown.hand(you).name()
            )
        }
        (Event::Settled(_), _) => format!(
            "You have {}, {name} {}.",
            board.stack(you),
            board.stack(you.other())
        ),
        _ => String::new(),
    }
}

/// Such as `You call $20` or `Rusty draws 3`.
pub fn describe(view: &View, event: Event, name: &str) -> String {
    let words = view.describe(event).to_string();
    match words.strip_prefix("Dealer") {
        Some(rest) => [name, rest].concat(),
        None => words,
    }
}

/// Every move so far, with `between` between them.
pub fn moves(view: &View, name: &str, between: &str) -> String {
    let told: Vec<_> = view
        .board
        .moves()
        .map(|event| describe(view, event, name))
        .collect();
    told.join(between)
}

/// What just happened, and in smaller letters why, or what comes next.
pub fn situation(view: &View, name: &str) -> (String, String) {
    let board = &view.board;
    let last_move = board
        .moves()
        .last()
        .map(|event| describe(view, event, name));
    let reason = board
        .showdown()
        .map(|showdown| showdown.reason().to_string());
    if let Some(outcome) = board.outcome() {
        let (result, why) = (
            describe(view, Event::Settled(outcome), name),
            reason.or(last_move).unwrap_or_default(),
        );
        return match board.match_winner() {
            Some(winner) => (
                describe(view, Event::MatchOver { winner }, name),
                format!("{result}. {why}"),
            ),
            None => (result, why),
        };
    }
    if let Some(reason) = reason {
        return ("Showdown".into(), reason);
    }
    let next = match board.step() {
        Step::Deal => {
            return (
                "Deal to begin".into(),
                format!("Each side antes {ANTE}: pays it into the pot"),
            );
        }
        _ if !view.is_to_act() => "",
        Step::Draw(_) => "Tap the cards to throw away, then draw",
        _ if board.to_call() == arcade_rules::Chips::ZERO => "Check or bet",
        Step::Answer if board.max_wager() > arcade_rules::Chips::ZERO => "Call, raise or fold",
        _ => "Call or fold",
    };
    let opening = match (board.is_dealt(), view.is_to_act()) {
        (false, _) => "Dealing…".into(),
        (_, true) => "Your turn".into(),
        _ => [name, "'s turn"].concat(),
    };
    (last_move.unwrap_or(opening), next.into())
}

/// A draw, by what it keeps: `Keep K♠ K♥`, `Stand pat` or `Keep nothing`.
pub fn keeping(view: &View, discards: Places) -> String {
    let hand = view
        .holding
        .iter()
        .flat_map(|holding| holding.dealt.cards_in(discards.others()));
    let mut kept: Vec<_> = hand.collect();
    kept.sort_by(|one, other| other.cmp(one));
    match kept.len() {
        0 => "Keep nothing".into(),
        5 => "Stand pat".into(),
        _ => ["Keep ", &cards_in_words(&kept)].concat(),
    }
}
