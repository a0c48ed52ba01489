//! How long the solved dealer takes.
//!
//! `cargo bench -p arcade-dealers`

use arcade_dealers::{Baseline, Dealer, STRATEGY, Solved};
use arcade_rules::poker::{Action, Game};
use arcade_rules::{Deck, Seed};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The best of a few tries, which leaves out the time taken by other programs.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..5).map(once).min().unwrap()
}

fn main() {
    let solved = Solved::from_bytes(STRATEGY).unwrap();
    let mut slowest = Duration::ZERO;
    for number in 0..20_000 {
        let mut game = Game::new(Deck::single(Seed::from_number(number)));
        game.apply(Action::Deal).unwrap();
        for turn in 0.. {
            let Some(seat) = game.to_act() else { break };
            let view = game.view(seat);
            slowest = slowest.max(time(|| solved.mix(black_box(&view))));
            let random = Seed::from_number(!number).pick(turn, u32::MAX);
            game.apply(Baseline::Random.choose(&view, random).unwrap())
                .unwrap();
        }
    }
    let check = time(|| Solved::from_bytes(black_box(STRATEGY)));
    println!("checking the strategy file          {check:.1?}");
    println!("slowest decision in 20,000 hands    {slowest:.1?}");
}
