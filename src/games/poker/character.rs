//! An opponent's face, chips and table talk. They are given only the board, which both seats see,
//! so nothing here can give its cards away.

use super::Persona;
use crate::widget::Icon;
use arcade_rules::Chips;
use arcade_rules::poker::{Board, Event, MAX_BET, Seat};
use leptos::prelude::*;

/// A pot that is worth a word.
const NOTABLE_POT: Chips = Chips::dollars(80);
/// What each chip in front of it stands for.
const CHIP: Chips = Chips::dollars(50);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cue {
    Greeting,
    BetsTheMost,
    SeesAPatHand,
    Folds,
    WinsUnseen,
    WinsShowdown,
    LosesShowdown,
    WinsMatch,
    LosesMatch,
}

/// For each voice, each [`Cue`]'s sayings, with a bar between them.
const SAYINGS: [[&str; 9]; 3] = [
    [
        "Ooh, cards! Let's play!",
        "So many chips!|Here goes!",
        "None? Really?|Not even one?",
        "Too much for me!|Aw, all right.",
        "For me? Thanks!|Yay, chips!",
        "I won? I won!|Best day ever!",
        "Ooh, nice cards!|I had to see!",
        "Again! Again!",
        "That was fun! Again?",
    ],
    [
        "Pull up a chair.",
        "Care to find out?|Your move, friend.",
        "Pat, is it? Hm.|Heard that one before.",
        "Take it. This time.|Not today.",
        "You'll never know.|Much obliged.",
        "Come to Rusty.|That'll do nicely.",
        "Well, I'll be.|Nicely played.",
        "No hard feelings.",
        "Outfoxed. Well done.",
    ],
    [
        "Shall we begin?",
        "Consider it carefully.|A question for you.",
        "Interesting.|So you say.",
        "The price is wrong.|I can wait.",
        "Perhaps wise.|We shall never know.",
        "As sometimes happens.|The odds were kind.",
        "Duly noted.|One hand proves little.",
        "A worthy match.",
        "I have learned something.",
    ],
];

/// `seat` is the opponent's.
fn cue(board: &Board, seat: Seat) -> Option<Cue> {
    if let Some(winner) = board.match_winner() {
        return Some(if winner == seat {
            Cue::WinsMatch
        } else {
            Cue::LosesMatch
        });
    }
    if let Some(outcome) = board.outcome() {
        let winner = outcome.winner.filter(|_| outcome.pot >= NOTABLE_POT)?;
        return Some(match (winner == seat, board.showdown().is_some()) {
            (true, true) => Cue::WinsShowdown,
            (true, false) => Cue::WinsUnseen,
            (false, true) => Cue::LosesShowdown,
            (false, false) => Cue::Folds,
        });
    }
    let Some(last) = board.moves().last() else {
        return (board.pot() == Chips::ZERO).then_some(Cue::Greeting);
    };
    match last {
        Event::Bet(MAX_BET) | Event::Raised(MAX_BET) if last.seat() == Some(seat) => {
            Some(Cue::BetsTheMost)
        }
        Event::Drew { .. } if board.drew(seat.other()) == Some(0) => Some(Cue::SeesAPatHand),
        _ => None,
    }
}

fn saying(persona: Persona, board: &Board, seat: Seat) -> &'static str {
    let sayings = cue(board, seat).map_or("", |cue| SAYINGS[persona.voice as usize][cue as usize]);
    // The stacks differ from hand to hand, and are no secret.
    let turn = board.starting_stacks()[seat].cents() as usize / 1000 % 2;
    sayings.split('|').cycle().nth(turn).unwrap_or_default()
}

fn look(board: &Board, seat: Seat) -> &'static str {
    match board.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) if winner == seat => "face glad",
        Some(_) => "face glum",
        None if board.to_act() == Some(seat) => "face thinking",
        None if cue(board, seat) == Some(Cue::SeesAPatHand) => "face wary",
        None => "face",
    }
}

/// `table` is the board, and the opponent's seat at it.
#[component]
pub fn Character(persona: Persona, table: Signal<(Board, Seat)>) -> impl IntoView {
    let now = Memo::new(move |_| {
        let (board, seat) = table.get();
        let chips = (board.stack(seat).cents() + CHIP.cents() - 1) / CHIP.cents();
        (look(&board, seat), saying(persona, &board, seat), chips)
    });
    view! {
        <div
            class="bank"
            aria-hidden="true"
            style=("--chips", move || now.get().2.to_string())
            inner_html="<i></i><i></i><i></i>"
        ></div>
        <div class=move || now.get().0>
            <Icon name=persona.face />
        </div>
        <p class="talk" aria-hidden="true">
            {move || now.get().1}
        </p>
    }
}

#[test]
fn an_opponent_speaks_at_the_right_moments() {
    use arcade_coach::{SolutionLine, public_line};
    let at = |line| {
        cue(
            &SolutionLine::board(&public_line(line).unwrap()).unwrap(),
            Seat::Dealer,
        )
    };
    assert_eq!(cue(&Board::default(), Seat::Dealer), Some(Cue::Greeting));
    assert_eq!(at("check,raise:50"), Some(Cue::BetsTheMost));
    assert_eq!(at("check,check,draw:0,draw:3"), Some(Cue::SeesAPatHand));
    assert_eq!(
        ["", "bet:50", "check,check,draw:3,draw:0"].map(at),
        [None; 3]
    );
}
