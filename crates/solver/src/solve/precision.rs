//! How exactly each decision is stored.

use super::entries::{Entry, NEVER};
use super::runs::{ByOption, Row, Run, Tolerance, fold_fences, fold_the_weakest, runs};
use arcade_dealers::layout::{PLAN_COUNT, STAY};
use arcade_rules::poker::{Round, Step};

/// An opponent can start to use a line that it now avoids, so none counts as rarer than this.
const RAREST_VISIT: f64 = 0.003;
/// How many bands polishing may move a seat's folds by.
const POLISHING_ROOM: usize = 8;

#[derive(Clone, Copy)]
pub struct Precision {
    /// The error allowed in a running total, at a decision that is always met, with $100 at stake.
    pub slack: f64,
    /// The share of that allowed for rounding a mix.
    pub rounding: f64,
}

impl Precision {
    /// An error costs by the size of the pot, and by how often the opponent is there to gain by it.
    pub fn tolerance(self, entry: &Entry) -> Tolerance {
        let at_stake = entry.board.pot().as_dollars() + 60.0;
        let exposure = (entry.visits + RAREST_VISIT) * at_stake / 100.0;
        let chance = self.slack / exposure.sqrt();
        Tolerance {
            chance,
            rounding: chance * self.rounding,
            hands: match entry.board.round() {
                Round::BeforeDraw => 48.0,
                Round::AfterDraw => 26.0,
            },
            distinct_options: match entry.board.step() {
                Step::Draw(_) => PLAN_COUNT,
                _ => STAY + 2,
            },
        }
    }

    pub fn runs(self, entry: &Entry) -> Vec<Run> {
        let mut rows = entry.rows();
        if entry.board.round() == Round::AfterDraw {
            fold_the_weakest(&mut rows);
        }
        let fences = match entry.board.step() {
            Step::Answer | Step::CallOrFold => fold_fences(&mut rows, POLISHING_ROOM),
            _ => Vec::new(),
        };
        runs(&rows, &fences, self.tolerance(entry))
    }
}

/// One empty run, for a decision that the seat's own play never leads to.
pub fn left_out(rows: &[Row]) -> Option<Vec<Run>> {
    let never = rows.iter().all(|row| row.reach <= 2.0 * NEVER);
    let empty = Run {
        length: rows.len(),
        weights: ByOption::default(),
    };
    never.then(|| vec![empty])
}
