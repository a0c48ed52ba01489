//! A finished hand, as text and as a practice link.

use super::{narration::describe, rerun, save::PlayedHand};
use crate::widget::History;
use arcade_coach::Rival;
use arcade_dealers::{DealerName, Dice, House};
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
    // Rusty once played otherwise, so the seed alone would not bring an older hand back.
    if dealer == DealerName::House.into()
        && !rerun::repeats(
            &House,
            hand.seat().other(),
            Dice(hand.dice),
            &hand.transcript,
        )
    {
        link += &["&played=", &rerun::write(&hand.transcript)].concat();
    }
    link
}

/// `name` is the opponent's.
pub fn history(hand: &PlayedHand, dealer: Rival, name: &str) -> History {
    let (stacks, you) = (hand.transcript.stacks(), hand.seat());
    let mut text = format!(
        "Five Card Draw, from the {} seat: you {}, {name} {}\n",
        if hand.sat_second { "second" } else { "first" },
        stacks[you],
        stacks[you.other()]
    );
    for (event, view) in steps(hand) {
        let told = describe(&view, event, name);
        text += &match (event, view.hand()) {
            (Event::Dealt, Some(cards)) => format!("You have {cards} ({})\n", cards.name()),
            (Event::Drew { seat, count: 1.. }, Some(cards)) if seat == you => {
                format!("{told}, and have {cards} ({})\n", cards.name())
            }
            (Event::Shown(showdown), _) => {
                let cards = showdown.hand(you.other());
                format!("{name} shows {cards} ({})\n{event}\n", cards.name())
            }
            _ => told + "\n",
        };
    }
    History {
        text: text + &format!("Result {:+}\n", hand.net()),
        link: practice_link(hand, dealer),
    }
}
