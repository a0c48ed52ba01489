//! Skill and luck at one Blackjack table, counted while the coach is on.

use super::Saved;
use arcade_rules::{Chips, blackjack::Table};
use serde::{Deserialize, Serialize};

/// Expected values are in dollars, and not rounded to cents, since they add up from small parts.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Skill {
    pub decisions: u32,
    pub mistakes: u32,
    /// What the mistakes cost on average.
    pub given_up: f64,
    pub rounds: u32,
    /// What perfect play wins on average from the same bets.
    pub expected: f64,
    pub net: Chips,
}

impl Skill {
    pub fn slot_name(table: Table) -> String {
        ["skill:", table.key()].concat()
    }

    pub fn add_decision(&mut self, cost: Option<f64>) {
        self.decisions = self.decisions.saturating_add(1);
        self.mistakes = self.mistakes.saturating_add(cost.is_some().into());
        self.given_up += cost.unwrap_or(0.0);
    }

    pub fn add_round(&mut self, bet: Chips, net: Chips, house_edge: f64) {
        self.rounds = self.rounds.saturating_add(1);
        self.expected -= house_edge * bet.as_dollars();
        self.net += net;
    }

    /// The part of the result that neither the house edge nor the mistakes explain.
    pub fn luck(&self) -> f64 {
        self.net.as_dollars() - self.expected + self.given_up
    }
}

impl Saved for Skill {}
