//! A poker hand in words. Whichever seat the player has, the other is "Dealer".

use arcade_rules::poker::{ANTE, Event, Hand, Outcome, Places, Seat, Step, View};

fn spoken(hand: Hand, places: Places) -> String {
    let names: Vec<_> = hand
        .cards_in(places)
        .map(|card| card.name().to_string())
        .collect();
    format!("{}. {}.", names.join(", "), hand.name())
}

/// What a screen reader is told of an event beyond the status line, given the view after it.
pub fn announce(event: Event, view: &View) -> String {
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
                "Dealer shows {} You have {}.",
                spoken(showdown.hand(you.other()), Places::ALL),
                showdown.hand(you).name()
            )
        }
        (Event::Settled(_), _) => format!(
            "You have {}, the dealer {}.",
            board.stack(you),
            board.stack(you.other())
        ),
        _ => String::new(),
    }
}

/// The seat as the status line names it: the human is always `Player`.
fn as_named(seat: Seat, view: &View) -> Seat {
    if seat == view.seat {
        Seat::Player
    } else {
        Seat::Dealer
    }
}

pub fn result(outcome: Outcome, view: &View) -> String {
    match outcome.winner {
        Some(winner) => format!("{} wins the {} pot", as_named(winner, view), outcome.pot),
        None => outcome.to_string(),
    }
}

/// What just happened, and in smaller letters why, or what comes next.
pub fn situation(view: &View) -> (String, String) {
    let board = &view.board;
    let last_move = board
        .moves()
        .last()
        .map(|event| view.describe(event).to_string());
    let reason = board
        .showdown()
        .map(|showdown| showdown.reason().to_string());
    if let Some(outcome) = board.outcome() {
        let (result, why) = (
            result(outcome, view),
            reason.or(last_move).unwrap_or_default(),
        );
        return match board.match_winner() {
            Some(winner) => (
                format!("{} wins the match", as_named(winner, view)),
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
        _ if board.to_call() == arcade_rules::Chips::ZERO => "Check, bet or fold",
        Step::Answer if board.max_wager() > arcade_rules::Chips::ZERO => "Call, raise or fold",
        _ => "Call or fold",
    };
    let opening = match (board.is_dealt(), view.is_to_act()) {
        (false, _) => "Dealing…",
        (_, true) => "Your turn",
        _ => "Dealer's turn",
    };
    (last_move.unwrap_or(opening.into()), next.into())
}
