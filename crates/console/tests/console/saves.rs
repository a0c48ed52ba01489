use arcade_console::{Caption, Control::*, Games, Program, Screen};
use arcade_rules::{Seed, poker::Seat};

use crate::rig::*;

fn reopened(bytes: &[u8], program: Program) -> Rig {
    let mut rig = Rig::unsettled(&OURS, program, postcard::from_bytes(bytes).unwrap());
    rig.settle();
    rig
}

#[test]
fn a_save_made_while_the_dealer_draws_holds_the_result() {
    let mut rig = Rig::new(&OURS, Program::Blackjack, BLACKJACK_CARDS);
    rig.play(&[More, Deal, Hit]);
    rig.touch(Stand);
    rig.step();
    let restored = reopened(
        &postcard::to_allocvec(rig.console.games()).unwrap(),
        Program::Blackjack,
    );
    rig.settle();
    assert_eq!(restored.caption(Caption::Balance), "$520");
    assert!(restored.panel.pixels() == rig.panel.pixels());
}

#[test]
fn the_first_stored_form_still_opens() {
    let mut rig = reopened(include_bytes!("../saves/1.postcard"), Program::Arcade);
    rig.play(&[Open(Screen::Blackjack), Hit, Stand]);
    assert_eq!(rig.caption(Caption::Balance), "$520");
    rig.play(&[Menu, Open(Screen::Draw)]);
    assert_eq!(rig.caption(Caption::Stake), "Pot $20");
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let sound = include_bytes!("../saves/1.postcard");
    let mut refused = 0;
    for (at, flip) in (0..sound.len()).flat_map(|at| [(at, 0x01), (at, 0x88)]) {
        let mut bytes = sound.to_vec();
        bytes[at] ^= flip;
        let Ok(games) = postcard::from_bytes::<Games>(&bytes) else {
            refused += 1;
            continue;
        };
        let mut rig = Rig::unsettled(&OURS, Program::Arcade, games);
        rig.settle();
        for control in [
            Open(Screen::Blackjack),
            Stand,
            More,
            Deal,
            Menu,
            Open(Screen::Draw),
            Proceed,
        ] {
            rig.touch(control);
            rig.settle();
        }
    }
    assert!(refused > 20);
}

#[test]
fn one_games_cards_tell_nothing_of_the_others() {
    let same_first_card = (0..200).filter(|&seed| {
        let mut rig = Rig::unsettled(&OURS, Program::Arcade, Games::new(Seed::from_number(seed)));
        rig.settle();
        rig.play(&[Open(Screen::Blackjack), Deal]);
        let first = rig.console.cards(Seat::Player).next();
        rig.play(&[Menu, Open(Screen::Draw), Proceed]);
        first == rig.console.cards(Seat::Player).next()
    });
    assert!(same_first_card.count() < 15);
}
