//! The edge with a cut card, against shoes dealt down to it.

use crate::{rules, run};
use arcade_odds::{Analysis, Simulator};

/// Each with its edge in percent, from `arcade simulate --rounds 1e9 --seed 1`: ±0.0036.
const DEALT: [(&str, f64); 5] = [
    ("casino decks=1 soft17=hit double=10-11", 0.3983),
    ("casino decks=1 penetration=90", -0.0686),
    ("casino decks=1 penetration=25", -0.1246),
    ("casino decks=2 penetration=50", 0.2022),
    ("casino decks=6", 0.3504),
];

#[test]
fn the_edge_is_that_of_a_long_simulation() {
    for (table, percent) in DEALT {
        let edge = Analysis::of(&rules(table)).edge();
        let miss = 100.0 * edge.as_dealt() - percent;
        println!("{table}: {edge:?}, off by {miss:+.4}");
        assert!(miss.abs() < 0.012, "{table}: {edge:?}");
    }
}

/// A cut card after the first few cards matters most, so a short run can see it.
#[test]
fn the_edge_is_that_of_a_short_simulation_of_a_shallow_cut() {
    let analysis = Analysis::of(&rules("classic penetration=10"));
    let (edge, simulator) = (analysis.edge(), Simulator::new(&analysis));
    let dealt = run(1, 40_000_000, |batch| simulator.play(batch));
    let errors = |edge: f64| (dealt.house_edge() - edge).abs() / dealt.standard_error();
    assert!(errors(edge.as_dealt()) < 3.0, "{edge:?}");
    assert!(errors(edge.off_the_top) > 3.0, "{edge:?}");
}

#[test]
fn a_table_that_shuffles_for_every_round_keeps_its_exact_edge() {
    for table in ["classic", "classic penetration=5", "casino decks=inf"] {
        assert!(Analysis::of(&rules(table)).edge().is_exact(), "{table}");
    }
    assert_eq!(Analysis::of(&rules("classic")).edge().to_string(), "1.928%");
}
