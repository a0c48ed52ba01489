//! Counting, against published figures and a separate simulator's.

use crate::{CASINO, rules, run};
use arcade_odds::{
    Analysis, Counter, IndexSearch, Indices, Ramp, Standard, Standards, System, Verdict,
};
use arcade_rules::blackjack::{Action, Game, Move};
use arcade_rules::{Card, Chips, Seed, parse_cards};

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
    let top = derived.top(Indices::TOP).plays;
    let rule = |hands: &str| {
        top.iter()
            .find(|play| play.hands() == hands)
            .map(|it| it.at_or_above)
    };
    assert_eq!(
        rule("16 against a 10, if you cannot surrender"),
        Some(Move::Stand)
    );
    assert_ne!(rule("16 against a 10"), Some(Move::Stand));
    assert_eq!(rule("12 against a 3"), Some(Move::Stand));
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
    let results = run(1, 30_000_000, |batch| counter.play(batch));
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

    let best = |bankroll| {
        Ramp::best(&results, 12, bankroll)
            .unwrap()
            .earnings(&results)
    };
    assert!(best(None).score().unwrap().value >= reference.score().unwrap().value);
    assert!(
        best(Some(100.0)).risk_of_ruin(100.0).unwrap().value
            <= reference.risk_of_ruin(100.0).unwrap().value
    );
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

#[test]
fn few_decks_insure_where_simulation_finds_that_it_pays() {
    for table in ["casino decks=1", "casino decks=2 penetration=90"] {
        let indices = IndexSearch::new(&rules(table), System::HI_LO).unwrap();
        assert_eq!(indices.finish().insurance, Some(2), "{table}");
    }
}

#[test]
fn a_run_gives_no_figure_that_it_cannot_support() {
    let counter = Counter::new(&Analysis::of(&CASINO), &Indices::illustrious()).unwrap();
    let play = |seed, rounds| run(seed, rounds, |batch| counter.play(batch));
    let unknown = |ramp: &str, results| {
        let earnings = ramp.parse::<Ramp>().unwrap().earnings(results);
        let figures = [
            earnings.n0(),
            earnings.score(),
            earnings.risk_of_ruin(1000.0),
        ];
        assert_eq!(figures, [None; 3], "{earnings:?}");
        earnings.verdict()
    };
    let short = [(0, 1), (1, 1), (1, 100), (2, 100), (1, 999_999)].map(|it| play(it.0, it.1));
    for results in &short {
        assert_eq!(unknown("1,2,4,8,12", results), Verdict::TooShort);
        assert_eq!(Ramp::best(results, 12, None), None);
    }
    let losing = Counter::new(
        &Analysis::of(&rules("casino natural=6:5")),
        &Indices::illustrious(),
    )
    .unwrap();
    let losing = run(1, 1_000_000, |batch| losing.play(batch));
    assert_eq!(Ramp::best(&losing, 2, Some(100.0)).unwrap().top_bet(), 2);
    let long = play(1, 1_000_000);
    assert_eq!(unknown("99:0,1", &long), Verdict::TooFewBets);
    assert_eq!(unknown("12:0,1", &long), Verdict::TooFewBets);
    assert_eq!(unknown("1,1,1,1,2", &long), Verdict::TooClose);
    assert_eq!(Ramp::best(&long, 12, Some(5.0)).unwrap().top_bet(), 2);
}

#[test]
fn ramps_are_read_as_people_write_them() {
    for (text, ramp) in [
        ("1-2-4-8-12", "1,2,4,8,12"),
        ("1 – 2 – 4", "1,2,4"),
        ("−4:1-2-4", "-4:1,2,4"),
        (" 1, 2;4 8,", "1,2,4,8"),
        ("25,50,100", "25,50,100"),
        ("100, 1, 500", "100,1, 500"),
        ("$15,$30,$100", "$15,$30,$100"),
        ("$100, $1,500", "$100,$1500"),
        ("$10-$20-$40.00", "$10,$20,$40"),
    ] {
        let read: Ramp = text.parse().unwrap();
        assert_eq!(read.to_string(), ramp);
        assert_eq!(ramp.parse(), Ok(read));
    }
    for (text, cause) in [
        ("1,,2", "is empty"),
        (",1,2", "is empty"),
        ("1--2", "is empty"),
        ("$5,,$10", "is empty"),
        ("100,1,500", "1,500 could be one bet or two"),
        ("1-12", "reads as a spread"),
        ("1,2-4", "\"2-4\" is not a bet"),
        ("$15,30,100", "each with its $"),
        ("$25,100", "each with its $"),
        ("15,$30", "each with its $"),
        ("$7.50,$15", "whole dollars"),
        ("", "never bets"),
    ] {
        let refusal = text.parse::<Ramp>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_step_may_be_several_spots() {
    for (typed, clean) in [
        ("1,2,2x4,2x8", "1,2,2x4,2x8"),
        ("1, 2, 2 X 4, 3×8", "1,2,2x4,3x8"),
        ("1-2-2x4", "1,2,2x4"),
        ("-1:2x0,1x1,2x1", "-1:0,1,2x1"),
        ("2x$15, $1,000, 2x$1,500", "2x$15,$1000,2x$1500"),
    ] {
        assert_eq!(typed.parse::<Ramp>().unwrap().to_string(), clean);
    }
    for bad in ["1,4x2", "1,2x", "2x3x4", "$2x50,$60", "1,0x4"] {
        let cause = bad.parse::<Ramp>().unwrap_err().to_string();
        assert!(cause.contains("from 1 to 3 spots"), "{bad}: {cause}");
    }
    let ramp: Ramp = "1,2,2x4,2x8".parse().unwrap();
    assert_eq!([-3, 1, 2, 9].map(|count| ramp.spots(count)), [1, 1, 2, 2]);
    assert_eq!(ramp.top_bet(), 16);
}
