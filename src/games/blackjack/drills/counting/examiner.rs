//! Marks what the player does in a whole shoe. Prices come from the worker a moment later.

use super::super::signed;
use super::fair_count::fair_true_counts;
use super::ramp::Stake;
use super::report::{Report, Skill};
use crate::browser::{memory::remembered, worker::Calculator};
use arcade_odds::{Count, Indices, Ramp, Standard};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Move, View};
use arcade_worker::{AdviseByStandard, EdgeAhead};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// What waits for the worker.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
enum Unpriced {
    Move {
        round: u32,
        chosen: Move,
    },
    /// A bet that was this far above the ramp's.
    Bet {
        skill: Skill,
        words: String,
        excess: Chips,
    },
}

#[derive(Clone, Copy)]
pub struct Examiner {
    pub report: RwSignal<Report>,
    /// It outlasts a reload, so that leaving hides no error.
    unpriced: RwSignal<Vec<(View, Unpriced)>>,
    calculator: Calculator,
    ramp: StoredValue<Ramp>,
    indices: StoredValue<Indices>,
}

impl Examiner {
    pub fn new(calculator: Calculator, ramp: Ramp, indices: StoredValue<Indices>) -> Examiner {
        let examiner = Examiner {
            report: remembered("report", Report::default()),
            unpriced: remembered("unpriced", Vec::new()),
            calculator,
            ramp: StoredValue::new(ramp),
            indices,
        };
        for (view, choice) in examiner.unpriced.get_untracked() {
            examiner.price(view, choice);
        }
        examiner
    }

    pub fn has_priced_all(self) -> bool {
        self.unpriced.read().is_empty()
    }

    fn right_bet(self, count: i32) -> Stake {
        Stake::at(&self.ramp.read_value(), count)
    }

    pub fn mark_bet(self, view: &View, count: Count, bet: Stake) {
        self.report.write().add_try(Skill::Bet);
        if !fair_true_counts(count.running, count.decks_left)
            .any(|level| self.right_bet(level) == bet)
        {
            let (round, right) = (
                self.report.read_untracked().rounds(),
                self.right_bet(count.level()),
            );
            let words = format!(
                "Round {round}: you bet {bet} at a true count of {}, where your ramp bets {right}.",
                signed(count.level())
            );
            self.add_bet_error(Skill::Bet, view, words, bet, right);
        }
    }

    pub fn mark_count(self, view: &View, count: Count, answer: i32) {
        self.report.write().add_try(Skill::Count);
        if answer != count.running {
            let words = format!(
                "After round {}: you said {}, and the count was {}.",
                self.report.read_untracked().rounds(),
                signed(answer),
                signed(count.running)
            );
            let believed = (f64::from(answer) / count.decks_left).floor() as i32;
            self.add_bet_error(
                Skill::Count,
                view,
                words,
                self.right_bet(believed),
                self.right_bet(count.level()),
            );
        }
    }

    pub fn mark_move(self, view: View, chosen: Move) {
        let round = self.report.read_untracked().rounds();
        self.add(view, Unpriced::Move { round, chosen });
    }

    fn add_bet_error(self, skill: Skill, view: &View, words: String, bet: Stake, right: Stake) {
        let excess = bet.total() - right.total();
        self.add(
            view.clone(),
            Unpriced::Bet {
                skill,
                words,
                excess,
            },
        );
    }

    fn add(self, view: View, choice: Unpriced) {
        self.unpriced.write().push((view.clone(), choice.clone()));
        self.price(view, choice);
    }

    fn price(self, view: View, choice: Unpriced) {
        let entry = (view.clone(), choice.clone());
        let strike_off = move || self.unpriced.write().retain(|other| *other != entry);
        match choice {
            Unpriced::Bet {
                skill,
                words,
                excess,
            } => self.calculator.ask(&EdgeAhead(view), move |edges| {
                let cost = edges.map_or(0.0, |(_, house_edge)| excess.as_dollars() * house_edge);
                self.report.write().add_error(skill, words, cost);
                strike_off();
            }),
            Unpriced::Move { round, chosen } => {
                let job = AdviseByStandard(view.clone(), Some(self.indices.get_value()));
                self.calculator.ask(&job, move |answer| {
                    strike_off();
                    let Ok(Some(standards)) = answer else { return };
                    self.report.write().add_try(Skill::Play);
                    let cost = standards.cost(Standard::Indices, chosen);
                    let Some(cost) = cost.filter(|&cost| cost > 1e-9) else { return };
                    let [chosen, right] = [chosen, standards.with_indices].map(|choice| choice.label(view.rules.table));
                    let hand = standards.cell.map_or("an ace".into(), |cell| cell.to_string());
                    let count = signed(standards.count.unwrap_or(0));
                    let words = format!("Round {round}: {chosen} on {hand}, at a true count of {count}. {right} was better.");
                    self.report.write().add_error(Skill::Play, words, cost * view.bet.as_dollars());
                });
            }
        }
    }
}
