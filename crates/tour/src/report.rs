//! What a finished sitting comes to.

use crate::{Award, Challenger, Discipline, Mark, Occasion, Slip};
use arcade_rules::Chips;
use serde::{Deserialize, Serialize};

/// How one hand was played.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Grade {
    Right,
    Slip,
    Mistake,
}

impl Grade {
    pub fn of(mark: &Mark, discipline: Discipline) -> Grade {
        match mark.loss() {
            _ if mark.slips.is_empty() => Grade::Right,
            loss if loss < discipline.halving() => Grade::Slip,
            _ => Grade::Mistake,
        }
    }

    pub fn square(self) -> char {
        ['🟩', '🟨', '🟥'][self as usize]
    }
}

/// The dearest kind of mistake in a sitting.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Fix {
    /// The dearest one of that kind, with the cost of them all.
    pub slip: Slip,
    pub times: u32,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Report {
    pub occasion: Occasion,
    pub discipline: Discipline,
    /// The venue's key and the seed, which together deal the same cards again.
    pub deals: Option<(String, u64)>,
    /// In milliseconds since 1970. It only puts reports in order, and tells them apart.
    pub filed: u64,
    pub grades: Vec<Grade>,
    pub decisions: u32,
    pub mistakes: u32,
    /// What the mistakes cost on average: in dollars, and in stakes.
    pub cost: f64,
    loss: f64,
    pub expected: f64,
    pub net: Chips,
    pub fix: Option<Fix>,
    /// On the tour.
    pub award: Option<Award>,
    pub challenger: Option<Challenger>,
}

impl Report {
    pub fn of(occasion: Occasion, discipline: Discipline, marks: &[Mark], filed: u64) -> Report {
        let sum = |part: fn(&Mark) -> f64| marks.iter().fold(0.0, |sum, mark| sum + part(mark));
        let slips: Vec<_> = marks.iter().flat_map(|mark| &mark.slips).collect();
        Report {
            occasion,
            discipline,
            deals: None,
            filed,
            grades: marks
                .iter()
                .map(|mark| Grade::of(mark, discipline))
                .collect(),
            decisions: marks.iter().map(|mark| mark.decisions).sum(),
            mistakes: slips.len() as u32,
            cost: sum(Mark::cost),
            loss: sum(Mark::loss),
            expected: sum(|mark| mark.expected),
            net: marks.iter().map(|mark| mark.net).sum(),
            fix: dearest(&slips),
            award: None,
            challenger: None,
        }
    }

    /// Counts the choice of a worse table as one more decision, and a mistake in every hand.
    pub(crate) fn charge_toll(&mut self, toll: f64, staked: Chips, lesson: &str) {
        let cost = toll * staked.as_dollars();
        self.decisions += 1;
        if cost > 0.0 {
            self.mistakes += 1;
            self.cost += cost;
            self.expected += cost;
            self.loss += toll * f64::from(self.hands());
            if self.fix.as_ref().is_none_or(|fix| fix.slip.cost < cost) {
                let slip = Slip {
                    cost,
                    lesson: lesson.into(),
                    drill: String::new(),
                };
                self.fix = Some(Fix { slip, times: 1 });
            }
        }
    }

    pub fn hands(&self) -> u32 {
        self.grades.len() as u32
    }

    pub fn loss_a_hand(&self) -> f64 {
        self.loss / f64::from(self.hands().max(1))
    }

    pub fn score(&self) -> u8 {
        self.discipline.score(self.loss_a_hand())
    }

    /// In percent, and 100 only if all were.
    pub fn share_right(&self) -> u32 {
        let right = self.decisions.saturating_sub(self.mistakes);
        (100 * right).checked_div(self.decisions).unwrap_or(100)
    }

    /// The part of the result that neither the edge nor the mistakes explain.
    pub fn luck(&self) -> f64 {
        self.net.as_dollars() - self.expected + self.cost
    }
}

fn dearest(slips: &[&Slip]) -> Option<Fix> {
    let with_its_kind = |slip: &Slip| {
        let kind = || slips.iter().filter(|other| other.drill == slip.drill);
        (
            kind().map(|other| other.cost).sum::<f64>(),
            kind().count() as u32,
        )
    };
    let worst = slips.iter().max_by(|one, other| {
        let by_kind = with_its_kind(one).0.total_cmp(&with_its_kind(other).0);
        by_kind.then(one.cost.total_cmp(&other.cost))
    })?;
    let (cost, times) = with_its_kind(worst);
    Some(Fix {
        slip: Slip {
            cost,
            ..(*worst).clone()
        },
        times,
    })
}
