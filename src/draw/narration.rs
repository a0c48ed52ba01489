//! A poker hand in words.

use arcade_rules::poker::{ANTE, Board, Event, Hand, Places, Seat, Step, View};

fn spoken(hand: Hand, places: Places) -> String {
    let names: Vec<_> = hand
        .cards_in(places)
        .map(|card| card.name().to_string())
        .collect();
    format!("{}. {}.", names.join(", "), hand.name())
}

/// What a screen reader is told of an event beyond the status line, given the view after it.
pub fn announce(event: Event, view: &View) -> String {
    let board = &view.board;
    match (event, view.holding) {
        (Event::Anted, _) => format!("{event}."),
        (Event::Dealt, Some(holding)) => format!("You get {}", spoken(holding.dealt, Places::ALL)),
        (
            Event::Drew {
                seat: Seat::Player,
                count: 1..,
            },
            Some(holding),
        ) => {
            format!("You get {}", spoken(holding.hand, holding.discards))
        }
        (Event::Called { .. } | Event::Raised(_), _) => format!("The pot is {}.", board.pot()),
        (Event::Shown(showdown), _) => {
            let [yours, dealers] = Seat::BOTH.map(|seat| showdown.hand(seat));
            format!(
                "Dealer shows {} You have {}.",
                spoken(dealers, Places::ALL),
                yours.name()
            )
        }
        (Event::Settled(_), _) => {
            let [yours, dealers] = Seat::BOTH.map(|seat| board.stack(seat));
            format!("You have {yours}, the dealer {dealers}.")
        }
        _ => String::new(),
    }
}

/// What just happened, and in smaller letters why, or what comes next.
pub fn situation(board: &Board) -> (String, String) {
    let last_move = board.moves().last().map(|event| format!("{event:#}"));
    let reason = board
        .showdown()
        .map(|showdown| showdown.reason().to_string());
    if let Some(outcome) = board.outcome() {
        let why = reason.or(last_move).unwrap_or_default();
        return match board.match_winner() {
            Some(winner) => (
                Event::MatchOver { winner }.to_string(),
                format!("{outcome}. {why}"),
            ),
            None => (outcome.to_string(), why),
        };
    }
    if let Some(reason) = reason {
        return ("Showdown".into(), reason);
    }
    let next = match board.step() {
        Step::Deal => return ("Deal to begin".into(), format!("Each side antes {ANTE}")),
        Step::Bet => "Check, bet or fold",
        Step::CallOrFold => "Call or fold",
        Step::Draw(Seat::Player) => "Mark the cards to throw away, then draw",
        _ => "",
    };
    let opening = if board.is_dealt() {
        "Your turn"
    } else {
        "Dealing…"
    };
    (last_move.unwrap_or(opening.into()), next.into())
}
