//! The coach's notes on one Blackjack table: skill, luck, and where the money leaks.

use crate::save::{Saved, decode};
use arcade_odds::{CellKey, HandKind, RowKey};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Move, Table};
use serde::{Deserialize, Serialize};

const SLIPS_KEPT: usize = 200;
const KINDS: [HandKind; 3] = [HandKind::Hard, HandKind::Soft, HandKind::Pair];

/// A cell of the chart, as saves hold it.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub struct Spot {
    kind: u8,
    points: u8,
    up: u8,
}

impl From<CellKey> for Spot {
    fn from(cell: CellKey) -> Spot {
        let kind = KINDS
            .iter()
            .position(|&kind| kind == cell.row.kind)
            .unwrap_or(0);
        Spot {
            kind: kind as u8,
            points: cell.row.points,
            up: cell.up,
        }
    }
}

impl Spot {
    pub fn cell(self) -> CellKey {
        RowKey::new(KINDS[usize::from(self.kind) % KINDS.len()], self.points)
            .against(self.up.clamp(2, 11))
    }
}

/// One mistake. Costs are in dollars, and not rounded to cents, since they add up from small parts.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Slip {
    /// Its round's number in the record, and its place among that round's moves.
    pub round: u32,
    pub place: u8,
    /// `None` for insurance.
    pub spot: Option<Spot>,
    pub chosen: Move,
    pub right: Move,
    pub cost: f64,
}

/// All the mistakes in one spot.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Leak {
    pub spot: Option<Spot>,
    pub right: Move,
    pub times: u32,
    pub cost: f64,
}

/// The whole of version 1.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Totals {
    pub decisions: u32,
    pub mistakes: u32,
    /// What the mistakes cost on average.
    pub given_up: f64,
    pub rounds: u32,
    /// What play without mistakes wins on average from the same bets, off a fresh shoe.
    pub expected: f64,
    pub net: Chips,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Skill {
    pub totals: Totals,
    /// What the cards already dealt added to the worth of the bets. A counter makes it grow.
    pub from_the_count: f64,
    /// The dearest first.
    pub leaks: Vec<Leak>,
    /// Oldest first.
    pub slips: Vec<Slip>,
}

impl Skill {
    pub fn name(table: Table) -> String {
        ["skill:", table.key()].concat()
    }

    /// `shortfall` is all that the move gave up against perfect play, by mistake or by the standard.
    pub fn add_decision(&mut self, shortfall: f64, slip: Option<Slip>) {
        let totals = &mut self.totals;
        totals.decisions = totals.decisions.saturating_add(1);
        totals.expected -= shortfall - slip.map_or(0.0, |slip| slip.cost);
        let Some(slip) = slip else { return };
        totals.mistakes = totals.mistakes.saturating_add(1);
        totals.given_up += slip.cost;
        let known = self
            .leaks
            .iter()
            .position(|leak| leak.spot == slip.spot)
            .map(|place| self.leaks.remove(place));
        let (times, cost) = known.map_or((0, 0.0), |leak| (leak.times, leak.cost));
        let leak = Leak {
            spot: slip.spot,
            right: slip.right,
            times: times.saturating_add(1),
            cost: cost + slip.cost,
        };
        self.leaks.insert(
            self.leaks.partition_point(|other| other.cost >= leak.cost),
            leak,
        );
        self.slips
            .drain(..(self.slips.len() + 1).saturating_sub(SLIPS_KEPT));
        self.slips.push(slip);
    }

    /// The edges are the house's: off a fresh shoe, and off the shoe as it was for this bet.
    pub fn add_round(&mut self, bet: Chips, net: Chips, fresh_edge: f64, edge: f64) {
        self.totals.rounds = self.totals.rounds.saturating_add(1);
        self.totals.expected -= fresh_edge * bet.as_dollars();
        self.totals.net += net;
        self.from_the_count += (fresh_edge - edge) * bet.as_dollars();
    }

    /// The part of the result that neither the edge, the count nor the mistakes explain.
    pub fn luck(&self) -> f64 {
        self.totals.net.as_dollars() - self.totals.expected - self.from_the_count
            + self.totals.given_up
    }
}

impl Saved for Skill {
    const VERSION: u32 = 2;

    fn migrate(version: u32, data: &[u8]) -> Option<Skill> {
        Some(Skill {
            totals: decode(data).filter(|_| version == 1)?,
            ..Skill::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counters_gain_is_not_luck() {
        let mut skill = Skill::default();
        skill.add_round(Chips::dollars(100), Chips::dollars(2), 0.005, -0.02);
        assert!(skill.luck().abs() < 1e-9 && (skill.from_the_count - 2.5).abs() < 1e-9);
    }

    #[test]
    fn leaks_add_up_by_spot_with_the_dearest_first() {
        let mut skill = Skill::default();
        let spot = |points| Some(RowKey::new(HandKind::Hard, points).against(10).into());
        for (points, cost) in [(16, 1.0), (11, 1.5), (16, 1.0)] {
            let slip = Slip {
                round: 1,
                place: 0,
                spot: spot(points),
                chosen: Move::Stand,
                right: Move::Hit,
                cost,
            };
            skill.add_decision(cost, Some(slip));
        }
        let leaks: Vec<_> = skill
            .leaks
            .iter()
            .map(|leak| (leak.spot, leak.times, leak.cost))
            .collect();
        assert_eq!(leaks, [(spot(16), 2, 2.0), (spot(11), 1, 1.5)]);
    }
}
