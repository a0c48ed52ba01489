use arcade_dealers::{Baseline, Dealer, Easy, House, STRATEGY, Solved, matches::Terms};
use arcade_rules::Chips;
use arcade_solver::{Match, Winnings};

const HANDS: u64 = 100_000;

/// What `side` wins a hand over both seats, less three standard errors.
fn margin(side: &(dyn Dealer + Sync), other: &(dyn Dealer + Sync), stack: i64) -> f64 {
    let play = |sides, seed| {
        let mut terms = Terms::new(HANDS);
        terms.seed = seed;
        (terms.stacks.player, terms.stacks.dealer) =
            (Chips::dollars(stack), Chips::dollars(1000 - stack));
        terms.play_all(sides, |_| {})
    };
    let (first, second) = (play([side, other], 0), play([other, side], 1));
    let total = first.dollars_per_hand() - second.dollars_per_hand();
    (total - 3.0 * first.standard_error().hypot(second.standard_error())) / 2.0
}

#[test]
fn house_wins_two_dollars_a_hand_from_each_baseline() {
    for player in [Baseline::AlwaysCall, Baseline::AlwaysBet, Baseline::Random] {
        let won = Match::new(&player, &House).play(HANDS, |_| {});
        assert!(
            won.player_dollars_per_hand + 3.0 * won.standard_error < -2.0,
            "{player:?}"
        );
    }
}

#[test]
fn solved_beats_house_and_house_beats_easy() {
    let solved = Solved::from_bytes(STRATEGY).unwrap();
    assert!(margin(&House, &Easy, 500) > 0.0);
    assert!(margin(&solved, &Easy, 500) > 0.0);
    assert!(margin(&solved, &House, 500) > 0.0);
}

#[test]
fn solved_still_beats_easy_with_short_stacks() {
    assert!(margin(&Solved::from_bytes(STRATEGY).unwrap(), &Easy, 70) > 0.0);
}

#[test]
fn the_standard_error_is_that_of_an_even_ten_dollar_bet() {
    let won = Match::new(&Baseline::AlwaysCall, &Baseline::AlwaysCall).play(40_000, |_| {});
    assert!((won.standard_error - 10.0 / 200.0).abs() < 1e-3);
    assert!(won.player_dollars_per_hand.abs() < 4.0 * won.standard_error);
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let play = |threads, seed| -> Winnings {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| Match::new(&Easy, &House).seed(seed).play(35_001, |_| {}))
    };
    assert_eq!(play(1, 7), play(3, 7));
    assert_ne!(play(1, 7), play(1, 8));
}
