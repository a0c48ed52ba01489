//! Seeded games of release 0.1.0's console, touched at random: they must go the same way for ever.

use std::{cell::RefCell, fmt::Write, str::SplitWhitespace};

use arcade_console::{Caption, Console, Control, Games, Program};
use arcade_dealers::{Dealer, Mix};
use arcade_rules::Seed;
use arcade_rules::poker::{Action, Places, Seat, View};

use crate::rig::*;

const TOUCHES: u64 = 60;

/// What the release's `house` did in each game of poker, with a draw's places as bits. It has
/// changed its play since.
const ANSWERS: [&str; 2] = [
    "call draw:14 call draw:28 call draw:21 call call draw:17",
    "call draw:19 call raise:50 draw:22 call draw:19 raise:10 call draw:14 call raise:50 call draw:19",
];

struct Recorded(RefCell<SplitWhitespace<'static>>);

impl Dealer for Recorded {
    fn mix(&self, _: &View) -> Mix {
        let answer = self.0.borrow_mut().next().unwrap();
        Mix::only(match answer.split_once(':') {
            Some(("raise", amount)) => Action::Raise(amount.parse().unwrap()),
            Some((_, bits)) => Action::Draw(Places::try_from(bits.parse::<u8>().unwrap()).unwrap()),
            None => Action::Call,
        })
    }
}

fn transcript(program: Program, seed: u64) -> String {
    let games = Games::practice(program, seed, &[]).unwrap();
    let mut rig = Rig::unsettled(&OURS, program, games.clone());
    let answers = RefCell::new(ANSWERS[seed as usize - 1].split_whitespace());
    rig.console = Console::new(program, games, Box::leak(Box::new(Recorded(answers))));
    rig.settle();
    let mut lines = format!("# {program:?} {seed}\n");
    for touch in 0..TOUCHES {
        let live = rig.console.buttons().filter(|button| button.enabled);
        let live: Vec<Control> = live.map(|button| button.control).collect();
        let control = live[Seed::from_number(!seed).pick(touch, live.len() as u32) as usize];
        rig.play(&[control]);
        write!(lines, "{control:?}").unwrap();
        for seat in Seat::BOTH {
            let name = |card: Option<_>| card.map_or("??".into(), |card| format!("{card}"));
            let cards: String = rig.console.cards(seat).map(name).collect();
            write!(lines, " [{cards}]").unwrap();
        }
        let money = [Caption::Balance, Caption::Stake].map(|caption| rig.caption(caption));
        writeln!(lines, " {}", money.join(" ")).unwrap();
    }
    let saved = postcard::to_allocvec(rig.console.games()).unwrap();
    let saved: String = saved.iter().map(|byte| format!("{byte:02x}")).collect();
    lines + "saved " + &saved + "\n"
}

#[test]
fn the_cards_the_money_and_the_saved_bytes_are_the_releases() {
    let games = [Program::Blackjack, Program::Draw].map(|program| [(program, 1), (program, 2)]);
    let games = games.as_flattened().iter();
    let played: String = games.map(|&(game, seed)| transcript(game, seed)).collect();
    for (line, released) in played.lines().zip(include_str!("../released.txt").lines()) {
        assert_eq!(line, released);
    }
    assert_eq!(played.len(), include_str!("../released.txt").len());
}

#[test]
fn a_panel_with_the_releases_project_is_still_played_on() {
    let layout = include_str!("../released.layout").parse().unwrap();
    let [old, shop] = [&layout, &*SHOP]
        .map(|layout| Rig::new(layout, Program::Blackjack, BLACKJACK_CARDS).after(&BLACKJACK_HAND));
    assert!(old.panel.pixels() == shop.panel.pixels());
}

#[test]
fn a_panel_whose_project_lacks_video_poker_plays_it_with_shapes() {
    let (older, _) = arcade_console::PROJECT.split_once("\npage video").unwrap();
    let layout = older.replace("sys2=261230", "sys2=261226").parse().unwrap();
    let touches = [
        Control::Open(arcade_console::Screen::Video),
        Control::Proceed,
    ];
    let [old, shop] = [&layout, &*SHOP]
        .map(|layout| Rig::new(layout, Program::Arcade, VIDEO_CARDS).after(&touches));
    assert!(old.panel.pixels() == shop.panel.pixels());
}
