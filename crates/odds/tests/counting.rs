//! Counting, against published figures and a separate simulator's.

use arcade_odds::{
    Analysis, Batches, CountResults, Counter, IndexSearch, Indices, Ramp, Standard, Standards,
    System,
};
use arcade_rules::blackjack::{Action, Game, Move, Rules, Table};
use arcade_rules::{Card, Chips, Seed, parse_cards};

const CASINO: Rules = Table::Casino.rules();

fn play(counter: &Counter, rounds: u64) -> CountResults {
    let batches = Batches::new(1, rounds);
    let played = (0..batches.count()).map(|index| counter.play(batches.get(index)));
    played.fold(CountResults::default(), |sum, batch| sum + batch)
}

/// Blackjack Apprenticeship's table, which is not for these very rules. Surrender would make
/// a seven matter less, and KO's fit 0.96.
#[test]
fn correlations_are_the_published_ones() {
    let mut rules = CASINO;
    rules.surrender = false;
    let effects = Analysis::effects_of_removal(&rules);
    let published = [
        (0.97, 0.76),
        (0.98, 0.78),
        (0.96, 0.85),
        (0.92, 0.85),
        (0.91, 0.91),
        (0.99, 0.72),
    ];
    for (system, (betting, insurance)) in System::named().zip(published) {
        let found = system.correlations(&effects);
        assert!(
            (found.betting - betting).abs() < 0.015,
            "{system}: {found:?}"
        );
        assert!(
            (found.insurance - insurance).abs() < 0.01,
            "{system}: {found:?}"
        );
        assert_eq!(system.is_balanced(), system.title() != "KO");
        assert_eq!(system.title().parse(), Ok(system));
        assert_eq!(format!("{system:#}").parse(), Ok(system));
    }
}

#[test]
fn hi_lo_indices_are_within_one_of_the_published_list() {
    let derived = IndexSearch::new(&CASINO, System::HI_LO).unwrap().finish();
    assert_eq!(derived.insurance, Some(3));
    assert!(derived.plays.is_sorted_by(|a, b| a.worth >= b.worth));
    for published in Indices::illustrious().plays {
        let mut plays = derived.plays.iter();
        let same = plays
            .find(|play| (play.cell, play.at_or_above) == (published.cell, published.at_or_above));
        assert!(
            (same.unwrap().index - published.index).abs() <= 1,
            "{same:?}"
        );
    }
}

/// At a running count of +4, KO says a true count of about +4 at any depth. Insurance pays
/// from +3, which is lower by the decks left: two or three, when such counts come.
#[test]
fn an_unbalanced_system_goes_by_its_running_count() {
    let ko: System = "ko".parse().unwrap();
    assert_eq!(ko.starting_count(6), -20.0);
    let insurance = IndexSearch::new(&CASINO, ko)
        .unwrap()
        .finish()
        .insurance
        .unwrap();
    assert!((1..=2).contains(&insurance), "{insurance}");
}

/// The reference is 10^9 rounds of a separate simulator.
#[test]
fn a_counter_agrees_with_the_reference_run() {
    let counter = Counter::new(&Analysis::of(&CASINO), &Indices::illustrious()).unwrap();
    let results = play(&counter, 30_000_000);
    let shares = [12.35, 18.83, 26.59, 11.80, 6.54, 3.72, 2.13];
    let edges = [-1.07, -0.58, -0.08, 0.57, 1.15, 1.73, 2.44];
    let counts = results.iter().skip_while(|&(count, _)| count < -2);
    for ((count, part), (share, edge)) in counts.zip(shares.into_iter().zip(edges)) {
        assert!(
            (part.rounds() as f64 / 3e5 - share).abs() < 0.1,
            "{count}: {part:?}"
        );
        let miss = -part.house_edge() - edge / 100.0;
        assert!(miss.abs() < 4.0 * part.standard_error(), "{count}: {miss}");
    }
    let reference = "1,2,4,8,12".parse::<Ramp>().unwrap().earnings(&results);
    assert!(
        (reference.average_bet - 2.097).abs() < 0.01,
        "{reference:?}"
    );
    assert!((reference.win.value - 0.0218).abs() < 3.0 * reference.win.standard_error);
    assert!((reference.deviation - 3.856).abs() < 0.02, "{reference:?}");

    let best = |bankroll| Ramp::best(&results, 12, bankroll).earnings(&results);
    assert!(best(None).score().value >= reference.score().value);
    assert!(best(Some(100.0)).risk_of_ruin(100.0).value <= reference.risk_of_ruin(100.0).value);
    let growth = |it: arcade_odds::Earnings| it.win.value - it.deviation.powi(2) / 4000.0;
    assert!(growth(best(Some(2000.0))) > growth(reference));
}

#[test]
fn four_five_seven_against_a_ten_is_no_mistake_by_the_chart() {
    let standards = |cards: &str, hits: usize| {
        let mut game = Game::new(CASINO, Seed::from_number(1));
        game.stack(&parse_cards(cards).flatten().collect::<Vec<Card>>())
            .unwrap();
        game.apply(Action::Deal(Chips::dollars(10))).unwrap();
        (0..hits).for_each(|_| _ = game.apply(Move::Hit).unwrap());
        let chart = Analysis::of(&CASINO).chart();
        Standards::of(game.view(), &chart, Some(&Indices::illustrious())).unwrap()
    };
    let sixteen = standards("4s Td 5h 9c 7d", 1);
    let moves = [Standard::Chart, Standard::Indices, Standard::Exact].map(|it| sixteen.best(it));
    assert_eq!(moves, [Move::Hit, Move::Stand, Move::Stand]);
    assert_eq!(sixteen.cost(Standard::Chart, Move::Hit), Some(0.0));
    assert!(sixteen.cost(Standard::Exact, Move::Hit).unwrap() > 0.0);
    assert_eq!(
        (sixteen.count, sixteen.index_play.unwrap().index),
        (Some(0), 0)
    );
    assert_eq!(sixteen.cell.unwrap().to_string(), "16 against a 10");

    let eights = standards("8s Td 8h 9c", 0);
    assert_eq!(
        (eights.with_indices, eights.index_play),
        (Move::Split, None)
    );
}
