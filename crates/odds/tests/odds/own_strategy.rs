//! Any chart's exact edge, and betting systems.

use crate::{CASINO, rules, run};
use arcade_odds::{Analysis, Cell, Chart, Habit, HandKind, RowKey, Simulator, Stakes};
use arcade_rules::{Chips, Seed};

fn chart(analysis: &Analysis, habit: &str) -> Chart {
    let habit: Habit = habit.parse().unwrap();
    habit.chart(analysis.rules(), &analysis.chart())
}

/// The figure is from Eric Farmer's analyser.
#[test]
fn standing_on_17_gives_the_published_edge() {
    let analysis = Analysis::of(&CASINO);
    for habit in ["stand-on:17", "copy-dealer"] {
        let percent = 100.0 * analysis.house_edge_following(&chart(&analysis, habit));
        assert!((percent - 5.67564759).abs() < 1e-8, "{habit}: {percent}");
    }
}

/// In an infinite shoe the cards in the hand say no more than their total.
#[test]
fn the_basic_chart_is_the_best_play_where_only_totals_matter() {
    for rules in [rules("casino decks=inf"), rules("console")] {
        let analysis = Analysis::of(&rules);
        let miss = analysis.house_edge_following(&analysis.chart()) - analysis.house_edge();
        assert!(miss.abs() < 1e-12, "{miss}");
    }
}

#[test]
fn simulation_agrees_with_the_exact_edge_of_random_charts() {
    for (number, settings) in (0..).zip([
        "penetration=0",
        "penetration=0 decks=1 resplit-aces=on hit-split-aces=on",
        "penetration=0 decks=2 peek=off double=9-11 das=off hands=3",
        "penetration=0 decks=1 five-card=both dealer-stop=5 soft17=hit",
    ]) {
        let analysis = Analysis::of(&rules(&format!("casino {settings}")));
        let (mut chart, dice) = (analysis.chart(), Seed::from_number(number));
        for (index, (key, _)) in (0..).zip(analysis.chart().cells()) {
            let cells = if key.row.kind == HandKind::Pair { 9 } else { 6 };
            if let Some(&cell) = Cell::ALL[..cells].get(dice.pick(index, 12) as usize) {
                chart.set(key, cell).unwrap();
            }
        }
        let simulator = Simulator::following(&analysis, &chart);
        let results = run(1, 8_000_000, |batch| simulator.play(batch));
        let exact = analysis.house_edge_following(&chart);
        assert!(exact > 0.1, "{settings}: {exact}");
        let miss = results.house_edge() - exact;
        assert!(
            miss.abs() < 4.0 * results.standard_error(),
            "{settings}: {miss}"
        );
    }
}

#[test]
fn a_change_costs_what_it_alone_adds_to_the_edge() {
    let analysis = Analysis::of(&CASINO);
    let (basic, timid) = (analysis.chart(), chart(&analysis, "never-bust"));
    let costs = analysis.cost_of_changes(&timid);
    assert_eq!(costs.len(), timid.changes_from(&basic).count());
    assert_eq!(costs[0].0, RowKey::new(HandKind::Hard, 12).against(10));
    for &(key, cost) in costs.iter().step_by(7) {
        let mut alone = basic.clone();
        alone.set(key, timid.cell(key).unwrap()).unwrap();
        let added = analysis.house_edge_following(&alone) - analysis.house_edge_following(&basic);
        assert!((added - cost).abs() < 1e-12, "{key}: {added} {cost}");
    }
}

#[test]
fn no_betting_system_moves_the_loss_per_dollar() {
    let analysis = Analysis::of(&rules("classic"));
    let stakes = Stakes {
        bankroll: Chips::dollars(1000),
        bet: Chips::dollars(10),
        limit: Chips::dollars(500),
        rounds: 100,
    };
    let simulator = Simulator::new(&analysis);
    let evenings = simulator.evenings(1, 0..40_000, &stakes);
    for system in &evenings {
        let loss = system.loss_per_dollar();
        assert!(loss.standard_error < 0.002, "{loss:?}");
        assert!((loss.value - analysis.house_edge()).abs() < 4.0 * loss.standard_error);
    }
    let [flat, martingale, ..] = evenings;
    assert_eq!((flat.players(), flat.mean_wagered()), (40_000, 1000.0));
    assert!(martingale.ahead() > flat.ahead() && martingale.broke() > flat.broke());
    assert!(martingale.win_at(0.05) < flat.win_at(0.05));
}
