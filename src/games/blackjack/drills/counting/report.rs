//! The errors of one shoe, and what they would cost an hour.

use crate::chart::dollars;
use crate::train::Interlude;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const ROUNDS_AN_HOUR: f64 = 100.0;

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Skill {
    Play,
    Bet,
    Count,
}

#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
struct Marks {
    tries: u32,
    /// In words, each with its cost in dollars.
    errors: Vec<(String, f64)>,
}

#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
pub struct Report([Marks; 3]);

impl Report {
    pub fn add_try(&mut self, skill: Skill) {
        self.0[skill as usize].tries += 1;
    }

    /// An error that happened to gain, such as too large a bet at a good count, costs nothing.
    pub fn add_error(&mut self, skill: Skill, words: String, cost: f64) {
        self.0[skill as usize].errors.push((words, cost.max(0.0)));
    }

    pub fn rounds(&self) -> u32 {
        self.0[Skill::Bet as usize].tries
    }

    pub fn percent_right(&self) -> u32 {
        let (tries, errors) = self.0.iter().fold((0, 0), |sums, marks| {
            (sums.0 + marks.tries, sums.1 + marks.errors.len() as u32)
        });
        100 * tries.saturating_sub(errors) / tries.max(1)
    }

    /// The checks of the count are a sample of the rounds, so each stands for its share of them.
    fn cost_an_hour(&self, skill: Skill) -> f64 {
        let marks = &self.0[skill as usize];
        let rounds = if skill == Skill::Count {
            marks.tries
        } else {
            self.rounds()
        };
        marks.errors.iter().map(|error| error.1).sum::<f64>() * ROUNDS_AN_HOUR
            / f64::from(rounds.max(1))
    }
}

#[component]
pub fn ReportCard(report: RwSignal<Report>, children: Children) -> impl IntoView {
    let row = move |(skill, name): (Skill, &'static str)| {
        let errors = move || {
            report.with(|report| {
                format!(
                    "{} in {}",
                    report.0[skill as usize].errors.len(),
                    report.0[skill as usize].tries
                )
            })
        };
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{errors}</td>
                <td>{move || dollars(report.read().cost_an_hour(skill))}</td>
            </tr>
        }
    };
    let errors = move || {
        report
            .get()
            .0
            .into_iter()
            .flat_map(|marks| marks.errors)
            .map(|(words, _)| view! { <li class="mistake">{words}</li> })
            .collect_view()
    };
    view! {
        <Interlude title=Signal::derive(move || format!("{}% right", report.read().percent_right()))>
            <table class="values">
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col">"Errors"</th>
                        <th scope="col">"Cost an hour"</th>
                    </tr>
                </thead>
                <tbody>
                    {[(Skill::Play, "Play"), (Skill::Bet, "Bets"), (Skill::Count, "Count")].map(row).collect_view()}
                </tbody>
            </table>
            <p class="hint">
                "An hour is 100 rounds. Each error is priced by the exact odds of the cards that were left. A wrong count costs what its wrong bet would."
            </p>
            {children()}
            <ol class="review">{errors}</ol>
        </Interlude>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_are_scaled_to_an_hour() {
        let mut report = Report::default();
        (0..40).for_each(|_| report.add_try(Skill::Bet));
        (0..5).for_each(|_| report.add_try(Skill::Count));
        report.add_error(Skill::Bet, String::new(), 0.8);
        report.add_error(Skill::Bet, String::new(), -0.3);
        report.add_error(Skill::Count, String::new(), 0.1);
        assert_eq!(
            [Skill::Play, Skill::Bet, Skill::Count].map(|skill| report.cost_an_hour(skill)),
            [0.0, 2.0, 2.0]
        );
        assert_eq!(report.percent_right(), 93);
    }
}
