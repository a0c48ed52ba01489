//! The exact edge against a player who follows any chart.

use super::analysis::{Analysis, best};
use super::split::{Decisions, gains_by_limit};
use super::values::{choose, gain};
use crate::chart::Chart;
use crate::chart::key::CellKey;
use crate::chart::playbook::{Playbook, Question, page};
use crate::composition::{ByUp, KINDS};
use arcade_rules::blackjack::Move;

impl Analysis {
    /// As [`Analysis::house_edge`], for a player who follows a chart and never insures.
    pub fn house_edge_following(&self, chart: &Chart) -> f64 {
        self.house_edge() + self.shortfall(chart).iter().sum::<f64>()
    }

    /// What each of a chart's departures from [`Analysis::chart`] would add to the edge if it were
    /// the only one, the dearest first.
    pub fn cost_of_changes(&self, chart: &Chart) -> Vec<(CellKey, f64)> {
        let basic = self.chart();
        let mut columns: [Vec<_>; KINDS] = Default::default();
        for (key, cell) in chart.changes_from(&basic) {
            columns[key.up_kind()].push((key, cell));
        }
        let (before, mut costs) = (self.shortfall(&basic), Vec::new());
        // Up cards do not affect each other, so one analysis prices a change in every column.
        while columns.iter().any(|column| !column.is_empty()) {
            let mut changed = basic.clone();
            let mut changes: Vec<_> = columns.iter_mut().filter_map(Vec::pop).collect();
            changes.retain(|&(key, cell)| changed.set(key, cell).is_ok());
            let after = self.shortfall(&changed);
            let cost = |key: CellKey| after[key.up_kind()] - before[key.up_kind()];
            costs.extend(changes.into_iter().map(|(key, _)| (key, cost(key))));
        }
        costs.sort_by(|a, b| b.1.total_cmp(&a.1));
        costs
    }

    /// What following a chart gives up on the best play, joint with each up card.
    fn shortfall(&self, chart: &Chart) -> ByUp {
        let (values, rules) = (&self.values, self.rules());
        let playbook = Playbook::new(rules, chart);
        let says = |index: usize, question| -> [bool; KINDS] {
            let hand = &values.hands[index];
            let page = page(rules, hand.total, hand.cards, hand.pair());
            std::array::from_fn(|up| playbook.says(page, up, question, 0))
        };
        let stands = (0..values.hands.len()).map(|hand| says(hand, Question::Stand));
        let hits: Vec<_> = stands.map(|stands| stands.map(|stands| !stands)).collect();
        let paybacks = values.paybacks(&hits);
        let decisions = Decisions {
            hits: &hits,
            doubles: &|hand| says(hand, Question::Double),
        };
        let followed = |hand: usize| {
            let played = values.shoe_after(hand).played(rules.peek);
            let or = |question, wished, otherwise| choose(says(hand, question), wished, otherwise);
            let drawn = gain(paybacks[hand], 1.0, played);
            let mut gain = or(Question::Double, values.gain(hand, Move::Double), drawn);
            if let Some(pair) = values.hands[hand].pair()
                && says(hand, Question::Split).contains(&true)
                && let Some(split) =
                    gains_by_limit(values, &decisions, pair, rules.hands.min(4)).pop()
            {
                gain = or(Question::Split, split, gain);
            }
            or(
                Question::Surrender,
                values.gain(hand, Move::Surrender),
                gain,
            )
        };

        let mut shortfall = [0.0; KINDS];
        for (first, first_chance) in values.shoe.chances().into_iter().enumerate() {
            for (second, chance) in (0..).zip(values.shoe.without(first, 1.0).chances()) {
                let hand = values.hands.of_two(first, second);
                if !values.hands[hand].is_two_card_21() {
                    let (options, gains) = (self.options(hand), followed(hand));
                    for (up, sum) in shortfall.iter_mut().enumerate() {
                        *sum +=
                            first_chance * chance * (best(&options, up, |_| true).1 - gains[up]);
                    }
                }
            }
        }
        shortfall
    }
}
