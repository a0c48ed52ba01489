//! Blackjack's other players.

use arcade_odds::{Analysis, Playbook};
use arcade_play::{Company, by_the_chart, play_neighbours};
use arcade_rules::blackjack::{
    Event, FullGame, Game, Limits, Owner, Preset, Setup, Step, Table, View, Wager, Wagers,
};
use arcade_rules::{Card, Chips, Decks, Rank, Seed, Suit};

#[test]
fn their_card_is_the_chart_that_the_analyser_works_out() {
    let one_deck = [Preset::HighLimit, Preset::MostAmerican].map(|preset| {
        let mut rules = preset.rules();
        rules.decks = Decks::ONE;
        rules
    });
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    let cards = Rank::ALL.map(|rank| Card::new(rank, Suit::Spades));
    let mut differences = Vec::new();
    for rules in presets.chain(one_deck) {
        let playbook = Playbook::new(&rules, &Analysis::of(&rules).chart());
        for number in 0..13 * 13 * 13 {
            let [first, second, up] = [1, 13, 169].map(|by| cards[number / by % 13]);
            let mut view = View::new(rules, Chips::LIMIT);
            for event in [
                Event::Started(Chips::dollars(1)),
                Event::PlayerCard(first),
                Event::PlayerCard(second),
                Event::DealerCard(up),
                Event::Turn(0),
            ] {
                view.apply(event);
            }
            if !view.has_natural() && by_the_chart(&view) != playbook.choose(&view, 0) {
                differences.push(format!("{:?}: {first} {second} v {up}", rules.decks));
            }
        }
    }
    assert_eq!(differences, [""; 0]);
}

fn setup(spots: u8, others: u8) -> Setup {
    let mut setup = Setup::ALONE;
    (setup.spots, setup.others) = (spots, others);
    setup
}

#[test]
fn they_come_and_go_without_moving_the_player_or_meeting_themselves() {
    for (spots, others) in [(1, 1), (2, 3), (1, 6), (3, 4)] {
        let mut company = Company::of(&setup(spots, others));
        let own = |company: &Company| company.seats.map(|seat| seat == Some(Owner::Player));
        let first = company;
        for _ in 0..30 {
            let before = company;
            let [left, came] = company.turn_over().unwrap().map(Some);
            assert!(!company.seats.contains(&left) && !before.seats.contains(&came));
            assert_eq!(
                company.seats.iter().flatten().count(),
                usize::from(spots + others)
            );
            assert_eq!(own(&company), own(&first));
        }
    }
    assert_eq!(Company::of(&Setup::ALONE).turn_over(), None);
}

#[test]
fn a_round_that_the_player_sits_out_plays_to_its_end_and_costs_nothing() {
    let mut setup = setup(1, 6);
    setup.limits = Limits::dollars(25, 60);
    let (mut company, game) = (
        Company::of(&setup),
        Game::new(Table::Casino.rules(), Seed::from_number(1)),
    );
    let mut game = FullGame::from(game);
    game.set_setup(setup).unwrap();
    for _ in 0..50 {
        let wagers = company.join(&Wagers::default(), setup.limits).unwrap();
        game.deal(&wagers, |_| ()).unwrap();
        play_neighbours(&mut game, |_| ());
        assert_eq!(
            (game.view().step, game.view().balance),
            (Step::Betting, Chips::dollars(500))
        );
    }
    assert_eq!(company, Company::of(&setup));
    let everywhere = [Some(Wager::of(Chips::dollars(25))); 7];
    assert_eq!(company.join(&everywhere, setup.limits), None);
}
