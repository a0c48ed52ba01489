//! A lower bound on what knowing about card removal wins from the solved dealer.
//!
//! The solution plays itself through the rules crate. At each decision after the draw the coach,
//! which knows that the cards a seat has seen cannot be the other's, prices every action exactly.
//! What the best action gains on the solution's own mix adds up to what a seat would gain by
//! following the coach from the draw on.

use arcade_coach::{Coach, Rival};
use arcade_dealers::{Dealer, DealerName, Dice, STRATEGY, Solved};
use arcade_rules::poker::{Action, BySeat, Game, Round, Seat};
use arcade_rules::{Deck, Seed};
use rayon::prelude::*;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let hands: u64 = std::env::args()
        .nth(1)
        .map_or(Ok(2000), |count| count.parse())?;
    let solution = Solved::from_bytes(STRATEGY)?;
    let coach = Coach::new(Rival::Named(DealerName::Solved), solution);
    let gains: Vec<_> = (0..hands)
        .into_par_iter()
        .map(|seed| gains(&coach, solution, seed))
        .collect();
    for (seat, name) in Seat::BOTH.into_iter().zip(["first", "second"]) {
        let mean_of =
            |power| gains.iter().map(|gain| gain[seat].powi(power)).sum::<f64>() / hands as f64;
        let (mean, error) = (
            mean_of(1),
            ((mean_of(2) - mean_of(1).powi(2)) / hands as f64).sqrt(),
        );
        println!("The {name} seat gains ${mean:.3} ± {error:.3} a hand, over {hands} hands");
    }
    Ok(())
}

fn gains(coach: &Coach, solution: Solved, seed: u64) -> BySeat<f64> {
    let mut game = Game::new(Deck::single(Seed::from_number(seed)));
    let (mut gains, mut next) = (BySeat::default(), Some(Action::Deal));
    while let Some(action) = next {
        game.apply(action)
            .expect("the solution's actions are legal");
        let view = game.view(game.to_act().unwrap_or(Seat::Player));
        let mix = solution.mix(&view);
        if view.board.round() == Round::AfterDraw
            && let Some(advice) = coach.advise(&view)
        {
            let costs = mix
                .iter()
                .filter_map(|(action, chance)| Some(chance * advice.cost(action)?));
            gains[view.seat] += costs.sum::<f64>();
        }
        next = mix.pick(Dice(seed).roll(&view.board));
    }
    gains
}
