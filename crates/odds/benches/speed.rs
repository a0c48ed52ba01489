//! `cargo bench -p arcade-odds`: the best of several runs, on one thread.

use arcade_odds::{Analysis, Batches, Simulator, advise_hand, pass_21};
use arcade_rules::{Card, Decks, blackjack::Table};
use std::{hint::black_box, time::Instant};

fn best_seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..200).map(time).fold(f64::MAX, f64::min)
}

fn main() {
    let rules = Table::Casino.rules();
    let analyse = || {
        let analysis = Analysis::of(black_box(&rules));
        (analysis.house_edge(), analysis.chart())
    };
    println!(
        "Casino analysis and chart: {:.2} ms",
        best_seconds(analyse) * 1e3
    );
    let hint = || advise_hand(&rules, &Card::ALL[..2], Card::ALL[8], &[]);
    println!(
        "hint for a pair of twos: {:.2} ms",
        best_seconds(hint) * 1e3
    );

    let (simulator, batch) = (
        Simulator::new(&Analysis::of(&rules)),
        Batches::new(1, u64::MAX).get(0),
    );
    let millions = |seconds: f64| batch.size() as f64 / seconds / 1e6;
    println!(
        "Casino simulation: {:.1} million rounds a second",
        millions(best_seconds(|| simulator.play(batch)))
    );
    println!(
        "histogram: {:.1} million hands a second",
        millions(best_seconds(|| pass_21(Decks::ONE, batch)))
    );
}
