//! One scale for the quality of play, from 0 to 100. The result of a hand has no part in it.

use crate::Report;
use serde::{Deserialize, Serialize};

/// A rating looks back over this many hands.
pub const RATED_HANDS: u32 = 200;

/// A game, as it is rated.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Discipline {
    Blackjack,
    Draw,
    Video,
    Table,
}

impl Discipline {
    pub const ALL: [Discipline; 4] = [
        Discipline::Blackjack,
        Discipline::Draw,
        Discipline::Table,
        Discipline::Video,
    ];

    pub fn title(self) -> &'static str {
        [
            "Blackjack",
            "Five Card Draw",
            "Video poker",
            "The poker table",
        ][self as usize]
    }

    /// The share of a stake that mistakes cost in each hand, for a score of 50.
    pub fn halving(self) -> f64 {
        [0.03, 0.4, 0.04, 0.4][self as usize]
    }

    /// 100 only if nothing was given up.
    pub fn score(self, loss_a_hand: f64) -> u8 {
        (100.0 * (-loss_a_hand / self.halving()).exp2()) as u8
    }
}

/// How a player stood after a sitting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// All the hands that had been rated by then.
    pub hands: u32,
    /// In stakes, over the latest of them.
    pub loss_a_hand: f64,
    pub score: u8,
}

impl Rating {
    /// One for each report, the oldest first.
    pub(crate) fn history(discipline: Discipline, reports: &[&Report]) -> Vec<Rating> {
        let mut hands = 0;
        let rate = |latest: usize| {
            hands += reports[latest].hands();
            let (mut counted, mut loss) = (0, 0.0);
            for report in reports[..=latest].iter().rev() {
                let taken = report.hands().min(RATED_HANDS - counted);
                loss += report.loss_a_hand() * f64::from(taken);
                counted += taken;
            }
            let loss_a_hand = loss / f64::from(counted.max(1));
            Rating {
                hands,
                loss_a_hand,
                score: discipline.score(loss_a_hand),
            }
        };
        (0..reports.len()).map(rate).collect()
    }
}
