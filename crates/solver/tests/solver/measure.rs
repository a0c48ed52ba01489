//! The ignored test takes minutes: `cargo test --release -p arcade-solver -- --ignored`.

use arcade_dealers::{Baseline, Dealer, Mix, STRATEGY, Solved};
use arcade_rules::poker::{Action, Places, Seat, Step, View};
use arcade_solver::{BestResponse, Match, Solver, ValueBounds, value_bounds};

/// Checks and stands pat, and folds to any wager.
struct Timid;

impl Dealer for Timid {
    fn mix(&self, view: &View) -> Mix {
        Mix::only(match view.board.step() {
            Step::Bet => Action::CHECK,
            Step::Draw(_) => Action::Draw(Places::NONE),
            _ if view.board.to_call().cents() == 0 => Action::Call,
            _ => Action::Fold,
        })
    }
}

fn solved() -> Solved<'static> {
    Solved::from_bytes(STRATEGY).unwrap()
}

#[test]
fn the_best_response_to_a_side_that_always_folds_wins_its_ante() {
    for seat in Seat::BOTH {
        let wins = BestResponse::find(seat, &Timid, || {}).dollars_per_hand();
        assert!((wins - 10.0).abs() < 1e-6, "{seat}: {wins}");
    }
}

#[test]
fn a_best_response_wins_about_what_it_predicts_through_the_real_rules() {
    let response = BestResponse::find(Seat::Dealer, &Baseline::AlwaysCall, || {});
    let played = Match::new(&Baseline::AlwaysCall, &response).play(200_000, |_| {});
    let miss = -played.player_dollars_per_hand - response.dollars_per_hand();
    assert!(response.dollars_per_hand() > 10.0);
    assert!(
        miss.abs() < 4.0 * played.standard_error,
        "{miss} of {}",
        response.dollars_per_hand()
    );
}

#[test]
fn the_manual_quotes_the_value_that_the_solver_found() {
    let value = ValueBounds::recorded_in(&solved());
    assert!((value.middle() + 2.04).abs() <= 0.005, "{value:?}");
    assert!((1e-4..0.03).contains(&value.gap()), "{value:?}");
}

/// The game's value lies between the two best responses, whatever the file says of itself. So their
/// gap bounds what can be won from either seat.
#[test]
fn the_shipped_strategy_is_as_near_its_models_value_as_the_manual_says() {
    let measured = value_bounds(&solved(), || {});
    assert!((0.0..0.025).contains(&measured.gap()), "{measured:?}");
    let recorded = ValueBounds::recorded_in(&solved());
    assert!(
        measured.low <= recorded.low && recorded.high <= measured.high,
        "{recorded:?} is outside {measured:?}"
    );
    assert!(measured.high - recorded.low <= 0.02, "{measured:?}");
}

#[test]
fn a_short_solve_closes_in_and_writes_a_strategy_that_plays() {
    let (value, mut solver) = (ValueBounds::recorded_in(&solved()), Solver::new());
    let [before, after] = [1, 2].map(|iterations| {
        (0..iterations).for_each(|_| solver.iterate());
        solver.grouped_bounds()
    });
    assert!(
        after.gap() < before.gap() && after.low < value.low && value.high < after.high,
        "{before:?} {after:?}"
    );
    let mut polisher = solver.cut();
    polisher.iterate();
    let file = polisher.strategy_file(value);
    let written = Solved::from_bytes(&file).unwrap();
    assert_eq!(ValueBounds::recorded_in(&written).gap(), value.gap());
    let won = Match::new(&Baseline::Random, &written).play(10_000, |_| {});
    assert!(won.player_dollars_per_hand < -5.0, "{won:?}");
}

#[test]
#[ignore = "slow"]
fn the_solver_closes_in_on_the_value_alike_on_any_number_of_threads() {
    let value = ValueBounds::recorded_in(&solved());
    let solve = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            let mut solver = Solver::new();
            (0..30).for_each(|_| solver.iterate());
            let bounds = solver.grouped_bounds();
            let mut polisher = solver.cut();
            (0..3).for_each(|_| polisher.iterate());
            (bounds, polisher.strategy_file(value))
        })
    };
    let (bounds, file) = solve(1);
    assert!(
        bounds.low < value.low && value.high < bounds.high && bounds.gap() < 7.0,
        "{bounds:?}"
    );
    assert!(Solved::from_bytes(&file).is_ok());
    assert!(solve(3) == (bounds, file));
}
