//! A finished hand, as text and as a practice link.

use super::save::PlayedHand;
use crate::widget::History;
use arcade_coach::Rival;
use arcade_rules::CardList;
use arcade_rules::poker::{Event, STARTING_STACK, View};

/// Each event of a hand, with the player's view just after it.
pub fn steps(hand: &PlayedHand) -> impl Iterator<Item = (Event, View)> + '_ {
    hand.transcript.replay().flat_map(|turn| {
        let mut view = turn.after[hand.seat()];
        view.board = turn.before.board;
        turn.events.into_iter().map(move |event| {
            view.board.apply(event);
            (event, view)
        })
    })
}

pub fn practice_link(hand: &PlayedHand, dealer: Rival) -> String {
    let (cards, stacks) = (CardList(hand.transcript.cards()), hand.transcript.stacks());
    let mut link = format!("#/draw?dealer={dealer}&cards={cards:#}&seed={}", hand.dice);
    if hand.sat_second {
        link += "&seat=second";
    }
    if stacks.player != STARTING_STACK || stacks.dealer != STARTING_STACK {
        let [yours, dealers] =
            [hand.seat(), hand.seat().other()].map(|seat| stacks[seat].cents() / 100);
        link += &format!("&stacks={yours},{dealers}");
    }
    link
}

pub fn history(hand: &PlayedHand, dealer: Rival) -> History {
    let text = if hand.sat_second {
        from_second_seat(hand)
    } else {
        hand.transcript.to_string()
    };
    History {
        text,
        link: practice_link(hand, dealer),
    }
}

/// A transcript's own text calls whoever sits first the player.
fn from_second_seat(hand: &PlayedHand) -> String {
    let (stacks, you) = (hand.transcript.stacks(), hand.seat());
    let mut text = format!(
        "Five Card Draw, from the second seat: you {}, dealer {}\n",
        stacks[you],
        stacks[you.other()]
    );
    for (event, view) in steps(hand) {
        text += &match (event, view.hand()) {
            (Event::Dealt, Some(cards)) => format!("You have {cards}\n"),
            (Event::Drew { seat, count: 1.. }, Some(cards)) if seat == you => {
                format!("{}, and have {cards}\n", view.describe(event))
            }
            (Event::Shown(showdown), _) => {
                format!("Dealer shows {}\n{event}\n", showdown.hand(you.other()))
            }
            _ => format!("{}\n", view.describe(event)),
        };
    }
    text + &format!("Result {:+}\n", hand.net())
}
