use crate::CASINO;
use arcade_odds::{Analysis, Simulator, Visit};
use arcade_rules::Chips;

/// The Casino table's edge, and the standard deviation of a round, in bets.
const EDGE: f64 = 0.0035;
const DEVIATION: f64 = 1.14;

fn visit(budget: i64, mistakes: f64) -> Visit {
    Visit {
        budget: Chips::dollars(budget),
        bet: Chips::dollars(10),
        rounds: 400,
        mistakes,
    }
}

#[test]
fn a_rich_players_results_are_normal_about_the_edge_and_the_mistakes() {
    let (simulator, visit) = (Simulator::new(&Analysis::of(&CASINO)), visit(100_000, 0.05));
    let outlook = simulator.outlook(1, 4_000, &visit);
    assert_eq!((outlook.broke, outlook.rounds), (0.0, 400.0));
    let (cost, spread) = (visit.cost(&outlook, EDGE), 1.2816 * DEVIATION * 200.0);
    assert!((cost - 214.0).abs() < 1e-9);
    for (found, expected) in outlook.usual.into_iter().zip([-spread, spread]) {
        assert!(
            (found.as_dollars() + cost - expected).abs() < 20.0,
            "{outlook:?}"
        );
    }
    assert!((outlook.ahead - 0.17).abs() < 0.02, "{outlook:?}");
}

/// A random walk with this drift and deviation falls 20 bets within 400 rounds 40% of the time, or
/// 51% with the mistakes.
#[test]
fn going_broke_is_as_likely_as_for_a_random_walk() {
    let simulator = Simulator::new(&Analysis::of(&CASINO));
    for (mistakes, chance) in [(0.0, 0.40), (0.02, 0.51)] {
        let outlook = simulator.outlook(2, 4_000, &visit(200, mistakes));
        assert!((outlook.broke - chance).abs() < 0.03, "{outlook:?}");
        assert!(outlook.rounds < 350.0 && outlook.usual[0] >= Chips::dollars(-200));
    }
}
