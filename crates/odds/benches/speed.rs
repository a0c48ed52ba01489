//! `cargo bench -p arcade-odds`: the best of several runs, on one thread.

use arcade_odds::video::{Holds, Payback};
use arcade_odds::{Analysis, Batches, Simulator, advise_hand, pass_21};
use arcade_rules::{Card, Decks, blackjack::Table, poker::Hand, video::Pays};
use std::{hint::black_box, time::Instant};

fn best_seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::MAX, f64::min)
}

fn video_poker() {
    let (pays, hand) = (
        Pays::default(),
        Hand(std::array::from_fn(|place| Card::ALL[place * 9])),
    );
    let holds = best_seconds(200, || Holds::of(&pays, black_box(hand)));
    println!("video poker, a hand's 32 holds: {:.2} ms", holds * 1e3);
    for pays in Pays::machines() {
        println!(
            "video poker, all of {pays}: {:.0} ms",
            best_seconds(5, || Payback::of(&pays)) * 1e3
        );
    }
}

fn main() {
    video_poker();
    let rules = Table::Casino.rules();
    let analyse = || {
        let analysis = Analysis::of(black_box(&rules));
        (analysis.house_edge(), analysis.chart())
    };
    println!(
        "Casino analysis and chart: {:.2} ms",
        best_seconds(200, analyse) * 1e3
    );
    let hint = || advise_hand(&rules, &Card::ALL[..2], Card::ALL[8], &[]);
    println!(
        "hint for a pair of twos: {:.2} ms",
        best_seconds(200, hint) * 1e3
    );

    let (simulator, batch) = (
        Simulator::new(&Analysis::of(&rules)),
        Batches::new(1, u64::MAX).get(0),
    );
    let millions = |seconds: f64| batch.size() as f64 / seconds / 1e6;
    println!(
        "Casino simulation: {:.1} million rounds a second",
        millions(best_seconds(200, || simulator.play(batch)))
    );
    println!(
        "histogram: {:.1} million hands a second",
        millions(best_seconds(200, || pass_21(Decks::ONE, batch)))
    );
}
