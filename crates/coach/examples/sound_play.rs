//! How a player fares who follows the coach, and how the lesson's rules score in the drill.
//!
//! `cargo run --release -p arcade-coach --example sound_play -- easy|house|solved|drill COUNT`
//!
//! Advice is too slow for a match of millions of hands, and a short one is mostly luck. So a quick
//! *yardstick* plays the long match, and the follower a short one. Each move of the follower's is
//! then played out many times beside the yardstick's, with the yardstick playing on. What those moves
//! gain adds up to what the follower wins beyond the yardstick.

#[path = "../tests/coach/table.rs"]
mod table;

use arcade_coach::{Coach, Lesson, Rival};
use arcade_dealers::{Dealer, DealerName, Dice, STRATEGY, Solved, matches::Terms};
use arcade_rules::poker::{Action, Game, Seat, View};
use arcade_rules::{Deck, Seed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use rayon::prelude::*;
use std::{cell::RefCell, error::Error};
use table::{mean, play_out};

const LONG_MATCH_DEALS: u64 = 300_000;
const PLAY_OUTS: usize = 800;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let subject = arguments.next().unwrap_or("solved".into());
    let count = arguments.next().map_or(Ok(400), |count| count.parse())?;
    let solution = Solved::from_bytes(STRATEGY)?;
    match subject.as_str() {
        "drill" => drill(solution, count),
        name => follow(name.parse()?, solution, count),
    }
    Ok(())
}

fn drill(solution: Solved, spots: u64) {
    let coach = Coach::new(DealerName::House.into(), solution);
    let mark = |number| {
        let (seed, mut asked) = (Seed::from_number(number), 0..);
        let view =
            Lesson::spot(|bound| seed.pick(asked.next().unwrap_or(0), bound as u32) as usize);
        let (advice, action) = coach
            .advise(&view)
            .zip(Lesson.choose(&view, 0))
            .expect("it is this seat's turn");
        if advice.is_mistake(action) { 0.0 } else { 10.0 }
    };
    let (score, error) = mean(&(0..spots).into_par_iter().map(mark).collect::<Vec<_>>());
    println!("The lesson's rules score {score:.2} ± {error:.2} of 10, over {spots} spots");
}

fn follow(rival: Rival, solution: Solved, hands: u64) {
    let coach = Coach::new(rival, solution);
    let dealer = rival.dealer(solution);
    // The solved dealer is exactly level with itself. Against others, the lesson's moves are more often the coach's.
    let is_solved = rival == DealerName::Solved.into();
    let yardstick: &(dyn Dealer + Sync) = if is_solved { &solution } else { &Lesson };
    let (base, base_error) = if is_solved {
        (0.0, 0.0)
    } else {
        let terms = Terms {
            duplicate: true,
            ..Terms::new(LONG_MATCH_DEALS)
        };
        let score = terms.play_all([yardstick, &*dealer], |_| {});
        (score.dollars_per_hand(), score.standard_error())
    };
    let compare = |seed| {
        let (turns, won) = play(&coach, &*dealer, seed);
        let gain =
            |(view, action): &(View, Action)| advantage(view, *action, [yardstick, &*dealer], seed);
        (turns.iter().map(gain).sum::<f64>(), won)
    };
    let (gains, chips): (Vec<f64>, Vec<f64>) = (0..hands).into_par_iter().map(compare).unzip();
    let ((gain, error), (won, luck)) = (mean(&gains), mean(&chips));
    println!(
        "Against {rival}, over {hands} hands in both seats, in dollars a hand:\n\
         The yardstick wins  {base:+.2} ± {base_error:.2}\n\
         The follower wins   {:+.2} ± {:.2}\n\
         Its chips, luck and all  {won:+.2} ± {luck:.2}",
        base + gain,
        error.hypot(base_error)
    );
}

/// A side's turns in one hand, and what it won.
fn play(side: &dyn Dealer, dealer: &dyn Dealer, seed: u64) -> (Vec<(View, Action)>, f64) {
    let mut game = Game::new(Deck::single(Seed::from_number(seed)));
    let (seat, mut turns, mut next) = (
        Seat::BOTH[seed as usize % 2],
        Vec::new(),
        Some(Action::Deal),
    );
    while let Some(actor) = next.and_then(|action| game.apply(action).ok().and(game.to_act())) {
        let view = game.view(actor);
        next =
            if actor == seat { side } else { dealer }.choose(&view, Dice(seed).roll(&view.board));
        turns.extend(next.filter(|_| actor == seat).map(|action| (view, action)));
    }
    let outcome = game.board().outcome().expect("every action was legal");
    (turns, outcome.net_for(seat).as_dollars())
}

/// What a move wins beyond the yardstick's own, against the same cards, if the yardstick plays on.
fn advantage(view: &View, action: Action, [yardstick, dealer]: [&dyn Dealer; 2], seed: u64) -> f64 {
    if yardstick.mix(view).chance(action) == 1.0 {
        return 0.0;
    }
    let gain = |trial: u64| {
        let random = || RefCell::new(Random::seed_from_u64(seed << 32 | trial));
        let won = play_out(view, action, yardstick, dealer, &random())?;
        let usual = yardstick.choose(view, Dice(trial).roll(&view.board))?;
        Some(won - play_out(view, usual, yardstick, dealer, &random())?)
    };
    let gains: Vec<f64> = (0..100_000).filter_map(gain).take(PLAY_OUTS).collect();
    gains.iter().sum::<f64>() / gains.len().max(1) as f64
}
