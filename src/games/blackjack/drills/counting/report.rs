//! The errors of one shoe, and what they would cost an hour.

use super::super::steps;
use crate::chart::{cost_in_words, dollars};
use crate::train::Interlude;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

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

    fn tries_and_errors(&self) -> (u32, u32) {
        self.0.iter().fold((0, 0), |sums, marks| {
            (sums.0 + marks.tries, sums.1 + marks.errors.len() as u32)
        })
    }

    pub fn percent_right(&self) -> u32 {
        let (tries, errors) = self.tries_and_errors();
        100 * tries.saturating_sub(errors) / tries.max(1)
    }

    fn against_the_goal(&self) -> String {
        let ((tries, errors), goal) = (self.tries_and_errors(), steps::SHOE.goal);
        let allowed = match tries * (100 - goal) / 100 {
            0 => "no error".into(),
            1 => "1 error".into(),
            allowed => format!("{allowed} errors"),
        };
        let verdict = if self.percent_right() >= goal {
            "You reached the goal of"
        } else {
            "The goal is"
        };
        format!(
            "{verdict} {goal}%, which allows {allowed} in your {tries} bets, moves and counts. You made {errors}."
        )
    }

    /// The dearest first.
    fn priced_errors(&self) -> Vec<(String, f64)> {
        let mut errors: Vec<_> = self
            .0
            .iter()
            .flat_map(|marks| marks.errors.clone())
            .collect();
        errors.sort_by(|one, other| other.1.total_cmp(&one.1));
        errors
    }

    /// The checks of the count are a sample of the rounds, so each stands for its share of them.
    fn cost_an_hour(&self, skill: Skill, rounds_an_hour: u64) -> f64 {
        let marks = &self.0[skill as usize];
        let rounds = if skill == Skill::Count {
            marks.tries
        } else {
            self.rounds()
        };
        marks.errors.iter().map(|error| error.1).sum::<f64>() * rounds_an_hour as f64
            / f64::from(rounds.max(1))
    }
}

#[component]
pub fn ReportCard(
    report: RwSignal<Report>,
    rounds_an_hour: u64,
    children: Children,
) -> impl IntoView {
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
                <td>{move || dollars(report.read().cost_an_hour(skill, rounds_an_hour))}</td>
            </tr>
        }
    };
    let error = |(words, cost): (String, f64)| {
        let price = match cost > 0.0 {
            true => format!("Cost: {}.", cost_in_words(cost)),
            false => "No cost this time.".into(),
        };
        view! { <li class="mistake">{words} " " <b class="price">{price}</b></li> }
    };
    let errors = move || {
        report
            .read()
            .priced_errors()
            .into_iter()
            .map(error)
            .collect_view()
    };
    view! {
        <Interlude title=Signal::derive(move || format!("{}% right", report.read().percent_right()))>
            <p>{move || report.read().against_the_goal()}</p>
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
                {format!(
                    "An hour at this table is about {rounds_an_hour} rounds. Each error is priced by the exact odds of the cards that were left. A wrong count costs what its wrong bet would.",
                )}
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
            [Skill::Play, Skill::Bet, Skill::Count].map(|skill| report.cost_an_hour(skill, 100)),
            [0.0, 2.0, 2.0]
        );
        assert_eq!(report.percent_right(), 93);
        assert_eq!(
            report.against_the_goal(),
            "The goal is 95%, which allows 2 errors in your 45 bets, moves and counts. You made 3."
        );
        assert!(
            report
                .priced_errors()
                .iter()
                .map(|error| error.1)
                .eq([0.8, 0.1, 0.0])
        );
    }
}
