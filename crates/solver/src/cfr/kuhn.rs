//! Kuhn poker, whose solution is known, on the same core.

use super::{Mode, Pass, Tree};
use arcade_rules::poker::Seat;

/// A position is the moves so far: `p` passes, and `b` bets or calls.
fn moves(history: &String) -> Option<(Seat, Vec<String>)> {
    let seat = match history.as_str() {
        "" | "pb" => Seat::Player,
        "p" | "b" => Seat::Dealer,
        _ => return None,
    };
    Some((seat, vec![format!("{history}p"), format!("{history}b")]))
}

/// What the seat wins on average. Each holds one of three cards, and never the same one.
fn walk(tree: &mut Tree<String>, pass: Pass) -> f32 {
    let sign = if pass.seat == Seat::Player { 1.0 } else { -1.0 };
    let mut end = |history: &String, reach: &[f32], values: &mut [f32]| {
        for (own, value) in values.iter_mut().enumerate() {
            let payoff = |other: usize| match history.as_str() {
                "bp" => sign,
                "pbp" => -sign,
                "pp" => (own as f32 - other as f32).signum(),
                _ => 2.0 * (own as f32 - other as f32).signum(),
            };
            let others = (0..3).filter(|&other| other != own);
            *value = others.map(|other| reach[other] * payoff(other)).sum();
        }
    };
    let (mut values, mut scratch) = ([0.0; 3], tree.scratch(3));
    tree.walk(pass, &[0.5; 3], &mut values, &mut scratch, &mut end);
    values.iter().sum::<f32>() / 3.0
}

#[test]
fn kuhn_poker_is_worth_minus_one_eighteenth() {
    let mut tree = Tree::grow(String::new(), 3, &moves);
    for iteration in 1..=10_000 {
        for seat in Seat::BOTH {
            let mode = Mode::learn(iteration);
            walk(&mut tree, Pass { seat, mode });
        }
    }
    let mode = Mode::Respond;
    let [player, dealer] = Seat::BOTH.map(|seat| walk(&mut tree, Pass { seat, mode }));
    assert!((player + 1.0 / 18.0).abs() < 1e-4, "{player}");
    assert!((dealer - 1.0 / 18.0).abs() < 1e-4, "{dealer}");

    // The second seat's equilibrium is unique: facing a bet, it calls a third of its middle cards.
    let (_, facing_bet) = tree.children[1].turn.as_ref().unwrap();
    let (folds, calls) = facing_bet.played.split_at(3);
    for (card, expected) in [0.0, 1.0 / 3.0, 1.0].into_iter().enumerate() {
        let called = calls[card] / (calls[card] + folds[card]);
        assert!((called - expected).abs() < 1e-2, "{card}: {called}");
    }
}
