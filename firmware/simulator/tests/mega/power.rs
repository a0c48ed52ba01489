//! Power cuts, and the watchdog.

use std::{collections::BTreeSet, path::Path};

use arcade_console::{Control, Control::*, Screen};
use arcade_rules::poker::Seat;
use arcade_simulator::{BOOTLOADER_START, Mega};

use crate::{
    bench::*,
    flashing::BOOTLOADER,
    twin::{self, Twin},
};

/// Cuts the power during each byte of the save that the last control brings, leaving that byte
/// erased, and just after it. The chip must start as the native console does from that EEPROM.
fn cut_at_every_byte(name: &'static str, game: Screen, controls: &[Control]) {
    let (&last, earlier) = controls.split_last().unwrap();
    let mut bench = Bench::new(name, &OURS, &ERASED);
    earlier.iter().for_each(|&control| bench.play(control));
    let (mut eeprom, written) = (bench.mega.eeprom(), bench.mega.writes.len());
    let state = |eeprom: &_| twin::saved(&twin::games_in(eeprom), game);
    let before = twin::saved(bench.twin.console.games(), game);
    bench.play(last);
    let after = twin::saved(bench.twin.console.games(), game);
    let writes = &bench.mega.writes[written..];
    assert!(before != after && writes.len() > 10);

    for (index, write) in writes.iter().enumerate() {
        let is_last = index + 1 == writes.len();
        for byte in [0xff, write.byte].into_iter().skip(usize::from(!is_last)) {
            eeprom[write.address] = byte;
            let is_whole = is_last && byte == write.byte;
            assert_eq!(
                &state(&eeprom),
                if is_whole { &after } else { &before },
                "byte {index}"
            );
            let mut restarted = Bench::new(name, &OURS, &eeprom);
            if let Open(_) = controls[0] {
                restarted.play(controls[0]);
            }
            restarted.check_health();
        }
    }
    println!(
        "{name}: the power was cut at each of {} bytes",
        writes.len()
    );
}

#[test]
fn a_cut_at_every_byte_of_a_blackjack_save() {
    cut_at_every_byte("blackjack", Screen::Blackjack, &[More, Deal]);
}

#[test]
fn a_cut_at_every_byte_of_a_poker_save() {
    cut_at_every_byte("draw", Screen::Draw, &[Proceed, Proceed]);
}

#[test]
fn a_cut_at_every_byte_of_a_video_poker_save() {
    cut_at_every_byte("video", Screen::Video, &[Proceed, Mark(0), Proceed]);
}

#[test]
fn a_cut_at_every_byte_of_a_kids_save() {
    cut_at_every_byte(
        "kids",
        Screen::TicTacToe,
        &[Open(Screen::TicTacToe), Spot(4), Level],
    );
}

#[test]
fn each_power_up_deals_other_cards_and_every_image_keeps_the_others_saves() {
    let (mut eeprom, mut deals) = (ERASED, BTreeSet::new());
    for _ in 0..3 {
        let mut bench = Bench::new("arcade", &OURS, &eeprom);
        bench.play(Open(Screen::Draw));
        bench.play(Proceed);
        deals.insert(bench.twin.console.cards(Seat::Player).collect::<Vec<_>>());
        bench.play(Decline);
        bench.check_health();
        eeprom = Bench::new("kids", &OURS, &bench.mega.eeprom())
            .mega
            .eeprom();
    }
    assert_eq!(deals.len(), 3);
    assert_eq!(
        twin::games_in(&eeprom)
            .draw()
            .board()
            .stack(Seat::Player)
            .to_string(),
        "$470"
    );
}

#[test]
fn the_watchdog_restarts_each_image_through_arduinos_bootloader() {
    for (name, touches) in [
        ("arcade", &[Open(Screen::Blackjack), Deal][..]),
        ("blackjack", &[Deal]),
        ("draw", &[Proceed]),
        ("video", &[Proceed]),
        ("kids", &[Open(Screen::TicTacToe), Spot(4)]),
    ] {
        let mut bench = Bench::unsettled(name, &OURS, &ERASED);
        // Flashing leaves whatever a larger image had beyond the new one's end.
        bench.mega.flash()[..BOOTLOADER_START]
            .as_chunks_mut()
            .0
            .fill(Mega::JUMP_TO_ITSELF);
        bench.mega.load(&bench.image.hex);
        bench.mega.fit_bootloader(Path::new(BOOTLOADER));
        bench.catch_up(0);
        touches.iter().for_each(|&control| bench.play(control));
        let (hung, written) = (bench.mega.ms(), bench.mega.writes.len());
        bench.twin = Twin::new(name.parse().unwrap(), &OURS, &bench.mega.eeprom());
        bench.mega.hang();
        bench.run_for(2600);
        let counted_a_power_up = bench.mega.writes.get(written).expect(name).at_ms;
        assert!(counted_a_power_up - hung >= 1900);
        bench.catch_up(0);
        if let Open(_) = touches[0] {
            bench.play(touches[0]);
        }
    }
}
