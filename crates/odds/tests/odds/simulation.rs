//! Simulation against the exact figures, on equal terms: a shuffle for every round.

use crate::run;
use arcade_odds::{Analysis, Batches, ExactLengths, Results, Simulator, pass_21};
use arcade_rules::blackjack::{Action, Game, Rules, Setting, Table};
use arcade_rules::{Card, CardSource, Chips, Decks};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// The three tables, then a seeded spread of settings.
fn spread(count: usize) -> Vec<Rules> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut spread: Vec<_> = Table::ALL.iter().map(|table| table.rules()).collect();
    spread.resize_with(count, || {
        let mut rules = Table::Casino.rules();
        for setting in Setting::ALL {
            if let Some(value) = setting.values().choose(random) {
                rules.set(setting.key(), value).unwrap();
            }
        }
        rules
    });
    spread.iter_mut().for_each(|rules| rules.penetration = 0);
    spread
}

fn assert_agrees(analysis: &Analysis, results: Results) {
    let errors = (results.house_edge() - analysis.house_edge()) / results.standard_error();
    println!("{} rounds: {errors:+.2} standard errors", results.rounds());
    assert!(errors.abs() < 4.0, "{:?}", analysis.rules());
}

/// Quicker than the rules crate's own shoe, which sets up ChaCha for each card.
struct Shuffled {
    cards: Vec<Card>,
    dealt: usize,
    is_finite: bool,
    random: Xoshiro256PlusPlus,
}

impl CardSource for Shuffled {
    fn draw(&mut self) -> Card {
        let place = self.random.random_range(self.dealt..self.cards.len());
        self.cards.swap(self.dealt, place);
        let card = self.cards[self.dealt];
        self.dealt += usize::from(self.is_finite);
        card
    }

    fn begin_round(&mut self) -> bool {
        self.dealt = 0;
        true
    }
}

fn through_the_rules_crate(tables: usize, rounds: u32) {
    for (seed, rules) in (0..).zip(spread(tables)) {
        let analysis = Analysis::of(&rules);
        let simulator = Simulator::new(&analysis);
        let shoe = Shuffled {
            cards: Card::ALL.repeat(rules.decks.count().unwrap_or(1).into()),
            dealt: 0,
            is_finite: rules.decks != Decks::INFINITE,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        let mut game = Game::with_source(rules, Chips::LIMIT, shoe);
        let mut results = Results::default();
        for _ in 0..rounds {
            game.apply(Action::Deal(Chips::dollars(10))).unwrap();
            while let Some(choice) = simulator.choose(game.view()) {
                game.apply(choice).unwrap();
            }
            results.add_round(game.view().net.unwrap().cents() / 100);
        }
        assert_agrees(&analysis, results);
    }
}

#[test]
fn rounds_through_the_rules_crate_agree_with_the_exact_edge() {
    through_the_rules_crate(9, 300_000);
}

#[test]
#[ignore = "a longer run of the test above, for a release build"]
fn many_rounds_through_the_rules_crate_agree_with_the_exact_edge() {
    through_the_rules_crate(15, 10_000_000);
}

#[test]
fn the_simulator_agrees_with_the_exact_edge() {
    for (seed, rules) in (0..).zip(spread(15)) {
        let analysis = Analysis::of(&rules);
        let simulator = Simulator::new(&analysis);
        let results = run(seed, 4_000_001, |batch| simulator.play(batch));
        assert_eq!(results.rounds(), 4_000_001);
        assert_agrees(&analysis, results);
    }
}

#[test]
fn a_deep_cut_in_one_deck_plays_on_when_the_shoe_runs_out() {
    let mut rules = Table::Casino.rules();
    (rules.decks, rules.penetration) = (Decks::ONE, 90);
    let results = Simulator::new(&Analysis::of(&rules)).play(Batches::new(0, 50_000).get(0));
    assert!(results.house_edge().abs() < 0.03);
}

#[test]
fn dealt_hands_fill_the_exact_histogram() {
    for decks in [Decks::ONE, Decks::INFINITE] {
        let lengths = run(3, 2_000_000, |batch| pass_21(decks, batch));
        for (&count, chance) in lengths
            .counts
            .iter()
            .zip(ExactLengths::passing_21(decks).chances)
        {
            let expected = chance * 2e6;
            assert!((count as f64 - expected).abs() <= 4.0 * expected.sqrt() + 2.0);
        }
        assert_eq!(lengths.five_card_hands, lengths.at_least(6));
    }
}

#[test]
fn basic_strategy_fills_its_own_exact_histogram() {
    for decks in [Decks::ONE, Decks::INFINITE] {
        let mut rules = Table::Classic.rules();
        rules.decks = decks;
        let simulator = Simulator::new(&Analysis::of(&rules));
        let lengths = run(3, 2_000_000, |batch| simulator.hand_lengths(batch));
        let exact = ExactLengths::basic_strategy(decks);
        assert!((exact.at_least(0) - 1.0).abs() < 1e-12);
        let bins = lengths.counts.into_iter().zip(exact.chances);
        for (count, chance) in bins.chain([(lengths.five_card_hands, exact.five_cards)]) {
            let expected = chance * 2e6;
            assert!((count as f64 - expected).abs() <= 4.0 * expected.sqrt() + 2.0);
        }
    }
}

#[test]
fn a_session_never_stakes_more_than_it_has() {
    let simulator = Simulator::new(&Analysis::of(&Table::Casino.rules()));
    let mut broke = 0;
    for player in 0..2_000 {
        let mut session = simulator.session(1, player, Chips::dollars(25), Chips::dollars(10));
        assert!(session.play(50) >= Chips::ZERO);
        broke += u32::from(session.is_broke());
    }
    assert!((1_300..1_800).contains(&broke), "{broke}");
}
