//! The poker table, hand after hand.

use arcade_dealers::table::{Character, sound_move};
use arcade_play::table::{BUY_IN, DealRefusal, Format, Setup, Sitter, Table};
use arcade_rules::table::{Action, Betting};
use arcade_rules::{Chips, Deck, Seed};

fn table(others: usize, format: Format, seed: u64) -> Table {
    let betting = [Betting::Limit, Betting::PotLimit][seed as usize % 2];
    let setup = Setup::against(&Character::ALL[..others], betting, format).unwrap();
    Table::new(setup, Deck::single(Seed::from_number(seed)), seed)
}

fn play_a_hand(table: &mut Table, character: Character) {
    table.deal(&mut |_, _| {}).unwrap();
    while let Some(spot) = table.spot() {
        assert_eq!(
            table.room().to_act(),
            Some(0),
            "a character made an illegal move"
        );
        assert!(table.is_sound());
        table
            .act(character.choose(&spot, 0), &mut |_, _| {})
            .unwrap();
    }
}

fn chips(table: &Table) -> Chips {
    (0..6).map(|chair| table.room().stack(chair)).sum()
}

#[test]
fn a_tournament_keeps_its_chips_and_ends_with_a_place() {
    for seed in 0..60 {
        let chairs = 2 + seed as usize % 5;
        let mut table = table(chairs - 1, Format::Tournament, seed);
        while !table.room().is_finished() {
            play_a_hand(&mut table, Character::Strong);
            assert_eq!(chips(&table), BUY_IN.scaled(chairs as u32, 1));
            assert!(table.room().hands < 120);
        }
        let room = *table.room();
        let with_chips = (0..chairs)
            .filter(|&chair| room.stack(chair) > Chips::ZERO)
            .count();
        match room.places[0].unwrap() {
            1 => assert_eq!(room.stack(0), chips(&table)),
            place => assert!(usize::from(place) > with_chips && room.stack(0) == Chips::ZERO),
        }
        assert_eq!(table.deal(&mut |_, _| {}), Err(DealRefusal::Finished));
    }
}

#[test]
fn the_button_goes_round_and_the_broke_buy_in_again() {
    let (mut table, mut bought) = (table(3, Format::Rebuys, 1), Chips::ZERO);
    for hand in 0..200 {
        bought += (0..4).map(|chair| table.room().rebuy(chair)).sum();
        play_a_hand(&mut table, Character::Wild);
        assert_eq!(table.room().button, (hand + 3) % 4);
        assert_eq!(chips(&table), BUY_IN.scaled(4, 1) + bought);
    }
    assert!(bought > BUY_IN);
}

#[test]
fn a_refusal_changes_nothing_and_a_new_setup_keeps_the_persons_stack() {
    let mut table = table(1, Format::Rebuys, 2);
    while table.spot().is_none() {
        table.deal(&mut |_, _| {}).unwrap();
    }
    let before = table.clone();
    assert!(table.act(Action::RaiseTo(BUY_IN), &mut |_, _| {}).is_err());
    assert_eq!(table.deal(&mut |_, _| {}), Err(DealRefusal::MidHand));
    assert_eq!(table, before);
    while let Some(spot) = table.spot() {
        table.act(sound_move(&spot), &mut |_, _| {}).unwrap();
    }
    let stack = table.room().stack(0);
    table.reset(Setup::new([Sitter::Person], Betting::Limit, Format::Rebuys).unwrap());
    assert_ne!(stack, BUY_IN);
    assert_eq!(
        [0, 1].map(|chair| table.room().stack(chair)),
        [stack, BUY_IN]
    );
}
