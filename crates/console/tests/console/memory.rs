//! Saving in an EEPROM: power cuts, wear and luck.

use arcade_console::{
    AllGames, Control, Games, Program, Screen,
    firmware::{EEPROM_BYTES, Eeprom, Keeper, MOST_SAVED_BYTES, Shelf},
};
use arcade_rules::{Seed, poker::Seat};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

use crate::rig::*;

#[derive(Clone)]
struct Chip {
    cells: Vec<u8>,
    /// Every write so far.
    writes: Vec<(usize, u8)>,
}

impl Chip {
    fn filled(byte: u8) -> Chip {
        let cells = vec![byte; EEPROM_BYTES.into()];
        Chip {
            cells,
            writes: Vec::new(),
        }
    }
}

impl Eeprom for Chip {
    fn is_busy(&self) -> bool {
        false
    }

    fn read(&mut self, address: u16) -> u8 {
        self.cells[usize::from(address)]
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.cells[usize::from(address)] = byte;
        self.writes.push((address.into(), byte));
    }
}

fn power_up(chip: &mut Chip) -> (Keeper, Games) {
    let mut games = Games::practice(Program::Arcade, 0, &[]).unwrap();
    (Keeper::power_up(chip, &mut games, &[0; 27]), games)
}

/// What a game saves, with its luck set aside.
fn state(games: &Games, screen: Screen) -> Vec<u8> {
    let (mut games, mut bytes) = (games.clone(), [0; MOST_SAVED_BYTES]);
    let game = games.game_mut(screen).unwrap();
    game.reseed(Seed::from_number(0));
    let length = game.save(&mut bytes).unwrap();
    bytes[..length].to_vec()
}

fn touch_at_random(rig: &mut Rig, random: &mut ChaCha8Rng) {
    let live = rig.console.buttons().filter(|button| button.enabled);
    let control = live.choose(random).unwrap().control;
    rig.play(&[control]);
}

const ALONE: [Program; 6] = [
    Program::Blackjack,
    Program::Draw,
    Program::TicTacToe,
    Program::Simon,
    Program::Dots,
    Program::Video,
];

#[test]
fn a_cut_at_any_byte_leaves_the_game_as_it_was_or_as_it_is() {
    for (program, seed) in ALONE.into_iter().zip(0..) {
        let (mut random, screen) = (ChaCha8Rng::seed_from_u64(seed), program.first_screen());
        let mut chip = Chip::filled([0xff, 0x00][seed as usize % 2]);
        let (mut keeper, games) = power_up(&mut chip);
        let mut rig = Rig::unsettled(&OURS, program, games);
        rig.settle();
        keeper.run(&mut chip, rig.console.games(), u32::MAX);
        let mut cuts = 0;
        // Enough for the ring to go round, and the serial numbers too.
        for touch in 0..600 {
            let (before, mut cut) = (state(rig.console.games(), screen), chip.clone());
            touch_at_random(&mut rig, &mut random);
            chip.writes.clear();
            keeper.run(&mut chip, rig.console.games(), rig.console.changes());
            let after = state(rig.console.games(), screen);
            assert_eq!(
                state(&power_up(&mut chip.clone()).1, screen),
                after,
                "{program:?} {touch}"
            );
            for &(address, byte) in chip.writes.iter().filter(|_| touch % 8 == 0) {
                for torn in [0xff, byte | 0x01, byte] {
                    cut.cells[address] = torn;
                    let found = state(&power_up(&mut cut.clone()).1, screen);
                    assert!(found == before || found == after, "{program:?} {touch}");
                    cuts += 1;
                }
            }
        }
        assert!(cuts > 300, "{program:?}: {cuts}");
    }
}

#[test]
fn a_hand_is_taken_up_with_its_cards_and_its_money() {
    for (program, seed) in [Program::Blackjack, Program::Draw, Program::Video]
        .into_iter()
        .zip(0..)
    {
        let (mut random, mut chip) = (ChaCha8Rng::seed_from_u64(seed), Chip::filled(0xff));
        let mut shown = None;
        for _ in 0..400 {
            let (mut keeper, games) = power_up(&mut chip);
            let mut rig = Rig::unsettled(&OURS, program, games);
            let table = |rig: &Rig| {
                let (games, screen) = (rig.console.games(), program.first_screen());
                let hidden = (
                    games.blackjack().hole_card(),
                    games.draw().view(Seat::Dealer),
                );
                let cards = Seat::BOTH.map(|seat| rig.console.cards(seat).collect::<Vec<_>>());
                (rig.console.summary(screen), cards, hidden)
            };
            rig.settle();
            assert!(
                shown.is_none_or(|shown| shown == table(&rig)),
                "{program:?}"
            );
            touch_at_random(&mut rig, &mut random);
            keeper.run(&mut chip, rig.console.games(), rig.console.changes());
            shown = Some(table(&rig));
        }
    }
}

#[test]
fn no_cell_wears_out_within_250_000_of_the_longest_hands() {
    const HANDS: usize = 200;
    let mut chip = Chip::filled(0xff);
    let (mut keeper, games) = power_up(&mut chip);
    let mut rig = Rig::unsettled(&OURS, Program::Draw, games);
    rig.settle();
    let mut hands = 0;
    // This dealer raises whenever it can, so a hand takes all six moves.
    while hands < HANDS {
        rig.touch(Control::Proceed);
        rig.run_until(|rig| {
            keeper.run(&mut chip, rig.console.games(), rig.console.changes());
            rig.console.is_settled()
        });
        hands += usize::from(rig.console.games().draw().board().outcome().is_some());
    }
    let mut wear = vec![0; chip.cells.len()];
    chip.writes
        .iter()
        .for_each(|&(address, _)| wear[address] += 1);
    let lasts = 100_000 * HANDS / wear.into_iter().max().unwrap();
    println!("the most worn cell lasts {lasts} hands");
    assert!(lasts >= 250_000);
}

#[test]
fn no_two_power_ups_deal_alike_even_with_no_noise() {
    let mut chip = Chip::filled(0xff);
    let deals = (0..300).map(|_| {
        let mut rig = Rig::unsettled(&OURS, Program::Draw, power_up(&mut chip).1);
        rig.settle();
        rig.play(&[Control::Proceed]);
        rig.console.cards(Seat::Player).collect::<Vec<_>>()
    });
    assert_eq!(deals.collect::<std::collections::BTreeSet<_>>().len(), 300);
}

/// It was written before video poker, and holds the games of the second stored form.
#[test]
fn an_eeprom_of_five_games_opens_whole_and_video_poker_keeps_to_its_own_ring() {
    let mut chip = Chip::filled(0);
    chip.cells
        .copy_from_slice(include_bytes!("../saves/1.eeprom"));
    let AllGames(stored) = postcard::from_bytes(include_bytes!("../saves/2.postcard")).unwrap();
    let (mut keeper, games) = power_up(&mut chip);
    assert_eq!(games.video().balance.to_string(), "$500");
    let mut rig = Rig::unsettled(&OURS, Program::Video, games);
    rig.settle();
    for _ in 0..45 {
        rig.play(&[Control::Proceed]);
        keeper.run(&mut chip, rig.console.games(), rig.console.changes());
    }
    let (_, games) = power_up(&mut chip);
    assert_eq!(games.video(), rig.console.games().video());
    for &game in Screen::GAMES.iter().filter(|&&game| game != Screen::Video) {
        assert_eq!(state(&games, game), state(&stored, game), "{game:?}");
    }
}
