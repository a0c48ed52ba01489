//! A dealer of one's own, matched against the solved one and then measured.
//!
//! `cargo run --release -p arcade-solver --example own_dealer`

use arcade_dealers::{Dealer, House, Mix, STRATEGY, Solved, StrategyError};
use arcade_rules::poker::{Action, Category, Hand, Seat, Step, View};
use arcade_solver::{BestResponse, Match};

/// Plays as the house does, but with two pair or better it mostly raises all that it may.
struct Pouncer;

impl Dealer for Pouncer {
    fn mix(&self, view: &View) -> Mix {
        let raise = Action::Raise(view.board.max_wager());
        let is_strong = |hand: Hand| hand.category() >= Category::TwoPair;
        let may_raise = view.board.step() == Step::Answer && view.board.check(raise).is_ok();
        if view.is_to_act() && may_raise && view.hand().is_some_and(is_strong) {
            return Mix::from_iter([(raise, 3), (Action::Call, 1)]);
        }
        House.mix(view)
    }
}

fn main() -> Result<(), StrategyError> {
    let solved = Solved::from_bytes(STRATEGY)?;
    let won = Match::new(&solved, &Pouncer).play(1_000_000, |_| {});
    println!(
        "Dollars a hand to the solved player: {:+.2} ± {:.2}",
        won.player_dollars_per_hand, won.standard_error
    );
    let best = BestResponse::find(Seat::Player, &Pouncer, || {});
    println!("To a best response: {:+.2}", best.dollars_per_hand());
    Ok(())
}
