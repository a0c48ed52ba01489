//! The chart for some rules, with what each wrong move costs.

use super::question::{Question, deal_for};
use super::{course::Course, learning::Fact};
use crate::games::blackjack::coach::{lesson, tempting};
use crate::train::Luck;
use crate::widget::Answered;
use arcade_odds::{CellKey, CellValues, Chart, HandKind, RowKey};
use arcade_rules::blackjack::Rules;
use arcade_worker::{Analyse, PriceChart};
use leptos::prelude::*;

pub struct Book {
    pub rules: Rules,
    pub chart: Chart,
    /// Those that a first two cards can make.
    pub cells: Vec<CellValues>,
}

impl Book {
    pub fn new(rules: Rules, chart: Chart, mut cells: Vec<CellValues>) -> Book {
        // Where pairs are split, two aces, twos or tens are played as a pair and never as a total.
        let is_dealt = |row: RowKey| match (row.kind, row.points) {
            (HandKind::Pair, _) => rules.hands > 1,
            (HandKind::Hard, 4 | 20) | (HandKind::Soft, 12) => rules.hands == 1,
            _ => true,
        };
        cells.retain(|cell| {
            cell.key.row.cards == 2
                && is_dealt(cell.key.row)
                && cell.chance > 0.0
                && cell.values.len() > 1
        });
        Book {
            rules,
            chart,
            cells,
        }
    }

    pub fn find(&self, key: CellKey) -> Option<&CellValues> {
        self.cells.iter().find(|cell| cell.key == key)
    }

    pub fn fact(cell: &CellValues) -> Fact {
        (cell.key.into(), cell.values[0].0)
    }

    /// Common hands and close calls deserve asking; nobody needs drilling to stand on 19.
    pub fn worth(cell: &CellValues) -> f64 {
        let runner_up = cell.values[1..]
            .iter()
            .map(|value| value.1)
            .fold(f64::MIN, f64::max);
        cell.chance.sqrt() / (0.1 + (cell.values[0].1 - runner_up).abs()).powi(2)
    }

    pub fn question(&self, cell: &CellValues, luck: &mut Luck) -> Option<Question> {
        let right = cell.values[0].0;
        let view = deal_for(self.rules, cell.key, luck, |view| {
            self.chart.key_for(view) == Some(cell.key)
        })?;
        let costs = cell
            .values
            .iter()
            .filter_map(|&(choice, _)| Some((choice, cell.cost(choice)?.max(0.0))))
            .collect();
        let rule_against = |wrong| lesson(&self.chart, cell.key, right, wrong, &self.rules);
        let wrong_moves = cell.values[1..].iter().map(|value| value.0);
        Some(Question {
            view,
            cell: Some(cell.key),
            count: None,
            right,
            why: rule_against(tempting(&self.chart, Some(cell.key), right, &cell.values)?)?,
            why_not: wrong_moves
                .filter_map(|wrong| Some((wrong, rule_against(wrong)?)))
                .collect(),
            costs,
        })
    }
}

/// Draws its children once the worker has made the book.
#[component]
pub fn WithBook<F, V>(rules: Rules, children: F) -> impl IntoView
where
    F: Fn(StoredValue<Book>) -> V + Copy + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let calculator = expect_context::<Course>().calculator;
    let (analysis, prices) = (
        calculator.follow(move || Some(Analyse(rules))),
        calculator.follow(move || Some(PriceChart(rules))),
    );
    let with_chart = move |(_, chart): (_, Chart)| {
        let with_prices =
            move |cells| children(StoredValue::new(Book::new(rules, chart.clone(), cells)));
        view! { <Answered answer=prices calculator children=with_prices /> }
    };
    view! { <Answered answer=analysis calculator children=with_chart /> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_odds::{Analysis, Playbook};
    use arcade_rules::blackjack::{Preset, Table};

    #[test]
    fn every_cell_can_be_dealt_and_its_answer_is_the_charts() {
        let tables = Table::ALL.iter().map(|table| table.rules());
        for rules in tables.chain(Preset::ALL.iter().map(|preset| preset.rules())) {
            let (table, analysis) = (rules.table, Analysis::of(&rules));
            let book = Book::new(rules, analysis.chart(), analysis.cell_values());
            let playbook = Playbook::new(&rules, &book.chart);
            assert!(book.cells.len() > 200);
            for (number, cell) in book.cells.iter().enumerate() {
                let question = book
                    .question(cell, &mut Luck::new(1, number))
                    .unwrap_or_else(|| panic!("{table:?}: {}", cell.key));
                assert_eq!(
                    playbook.choose(&question.view, 0),
                    Some(question.right),
                    "{table:?}: {}",
                    cell.key
                );
            }
        }
    }
}
