//! Betting by the count, and what that earns.

use super::by_count::CountResults;
use crate::simulation::results::Results;
use arcade_rules::Excerpt;
use std::{fmt, str::FromStr};

const MOST_STEPS: usize = 600;

/// The bet at each count, in units. A bet of 0 watches the round.
///
/// It displays and parses as `1,2,4,8,12`: the bets at counts up to 0, then at 1, 2 and so on, with
/// the last holding above. `-4:1,2,4` is the same, starting from a count of −4.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ramp {
    first_count: i32,
    bets: Vec<u32>,
}

/// Why text is not a ramp.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RampError {
    /// A word is not a bet.
    #[error("{0} is not a bet: use whole units from 0 to 1000, as in 1,2,4,8,12")]
    Bet(Excerpt),
    /// What comes before the colon is not a count.
    #[error("{0} is not a count to start from: use a whole number, as in -4:1,2,4")]
    Count(Excerpt),
    /// It has no bet above zero.
    #[error("the ramp never bets: list the units at each count, as in 1,2,4,8,12")]
    NoBet,
    /// It has too many steps.
    #[error("a ramp has at most 600 steps")]
    TooLong,
}

/// A figure from a simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct Estimate {
    pub value: f64,
    pub standard_error: f64,
}

/// What a ramp earns per round, in units. Rounds that are only watched count as rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Earnings {
    /// The mean opening bet.
    pub average_bet: f64,
    /// The mean win; negative for a loss.
    pub win: Estimate,
    /// The standard deviation of one round.
    pub deviation: f64,
}

impl Earnings {
    /// The rounds after which the expected win equals one standard deviation; none for a loser.
    pub fn n0(&self) -> Option<Estimate> {
        let value = (self.deviation / self.win.value).powi(2);
        (self.win.value > 0.0).then(|| self.scaled(value, 2.0))
    }

    /// A million over N0: the dollars that $10,000, bet at its best, wins in 100 rounds. Zero for a
    /// loser.
    pub fn score(&self) -> Estimate {
        match self.n0() {
            Some(n0) => self.scaled(1e6 / n0.value, 2.0),
            None => Estimate {
                value: 0.0,
                standard_error: 0.0,
            },
        }
    }

    /// The chance, from 0 to 1, of ever losing a bankroll of this many units, playing for ever.
    pub fn risk_of_ruin(&self, bankroll: f64) -> Estimate {
        if self.win.value <= 0.0 {
            return Estimate {
                value: 1.0,
                standard_error: 0.0,
            };
        }
        let exponent =
            2.0 * self.win.value * bankroll / self.deviation.powi(2).max(f64::MIN_POSITIVE);
        self.scaled((-exponent).exp(), exponent.min(f64::MAX))
    }

    /// The expected win over so many rounds, and its standard deviation.
    pub fn over(&self, rounds: f64) -> (f64, f64) {
        (self.win.value * rounds, self.deviation * rounds.sqrt())
    }

    /// A figure that moves by `elasticity` percent for each percent of the win, whose error is
    /// nearly all of the error.
    fn scaled(&self, value: f64, elasticity: f64) -> Estimate {
        let standard_error = value * elasticity * self.win.standard_error / self.win.value;
        Estimate {
            value,
            standard_error,
        }
    }
}

impl Ramp {
    /// The largest bet, in units.
    pub const LARGEST_BET: u32 = 1000;

    /// The bet at a [`Count::level`](crate::Count::level).
    pub fn bet(&self, count: i32) -> u32 {
        let step = count.saturating_sub(self.first_count).max(0) as usize;
        self.bets
            .get(step)
            .or(self.bets.last())
            .map_or(0, |&bet| bet)
    }

    /// Each count with its bet. The first holds below, and the last above.
    pub fn steps(&self) -> impl Iterator<Item = (i32, u32)> + '_ {
        (self.first_count..).zip(self.bets.iter().copied())
    }

    /// What it would have earned in these rounds.
    pub fn earnings(&self, results: &CountResults) -> Earnings {
        let rounds = results.total().rounds().max(1) as f64;
        let mean = |term: &dyn Fn(f64, Results) -> f64| {
            let terms = results
                .iter()
                .map(|(count, part)| term(self.bet(count).into(), part));
            terms.sum::<f64>() / rounds
        };
        let win = mean(&|bet, part| bet * part.won());
        let square = mean(&|bet, part| bet * bet * part.won_squared());
        let deviation = ((square - win * win).max(0.0) * rounds / (rounds - 1.0).max(1.0)).sqrt();
        Earnings {
            average_bet: mean(&|bet, part| bet * part.rounds() as f64),
            win: Estimate {
                value: win,
                standard_error: deviation / rounds.sqrt(),
            },
            deviation,
        }
    }

    /// The best ramp in whole units from 1 to `spread`, for a player who bets on every round.
    ///
    /// Each bet follows the edge at its count. With a `bankroll` in units, the ramp is the one
    /// that makes it grow fastest (Kelly's), but never flatter than the one with the least risk of
    /// ruin. Without one, it is the one with the highest SCORE.
    pub fn best(results: &CountResults, spread: u32, bankroll: Option<f64>) -> Ramp {
        let (shares, spread) = (kelly_shares(results), spread.clamp(1, Ramp::LARGEST_BET));
        let ramp_for = |scale: f64| Ramp::following(&shares, scale, spread);
        let scale_with_most = |merit: fn(&Earnings) -> f64| {
            let scales = (0..900).map(|step| 10.0 * 1.012f64.powi(step));
            let merits = scales.map(|scale| (scale, merit(&ramp_for(scale).earnings(results))));
            merits
                .fold(
                    (0.0, 0.0),
                    |best, next| if next.1 > best.1 { next } else { best },
                )
                .0
        };
        ramp_for(match bankroll {
            Some(units) => units.max(scale_with_most(|it| it.win.value / it.deviation.powi(2))),
            None => scale_with_most(|it| it.win.value / it.deviation),
        })
    }

    fn following(shares: &[(i32, f64)], scale: f64, spread: u32) -> Ramp {
        let bet = |count: i32| {
            let reached = shares.iter().rev().find(|share| share.0 <= count);
            reached.map_or(1, |share| {
                ((share.1 * scale).round() as u32).clamp(1, spread)
            })
        };
        let top = bet(i32::MAX);
        let first_at = |least| {
            shares
                .iter()
                .map(|share| share.0)
                .find(|&count| bet(count) >= least)
        };
        let (first_count, last) = match first_at(2).zip(first_at(top)) {
            Some((raised, last)) => ((raised - 1).min(0), last),
            None => (0, 0),
        };
        Ramp {
            first_count,
            bets: (first_count..=last).map(bet).collect(),
        }
    }
}

/// The share of a bankroll to bet from each count up. Counts are pooled until the shares rise
/// with the count, which smooths away the noise of the rare ones.
fn kelly_shares(results: &CountResults) -> Vec<(i32, f64)> {
    let share = |part: &Results| part.won() / part.won_squared().max(f64::MIN_POSITIVE);
    let (lowest, highest) = results.usual_counts(5e-4);
    let mut pools: Vec<(i32, Results)> = Vec::new();
    for mut pool in results.within(lowest, highest).iter() {
        while let Some(last) = pools.pop_if(|last| share(&last.1) >= share(&pool.1)) {
            pool = (last.0, last.1 + pool.1);
        }
        pools.push(pool);
    }
    pools
        .iter()
        .map(|(count, part)| (*count, share(part)))
        .collect()
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first_count != 0 {
            write!(f, "{}:", self.first_count)?;
        }
        let bets: Vec<String> = self.bets.iter().map(u32::to_string).collect();
        f.write_str(&bets.join(","))
    }
}

impl FromStr for Ramp {
    type Err = RampError;

    fn from_str(text: &str) -> Result<Ramp, RampError> {
        let (count, bets) = text.split_once(':').unwrap_or(("0", text));
        let first_count = count.trim().replace('−', "-").parse::<i16>();
        let first_count = first_count
            .map_err(|_| RampError::Count(Excerpt::of(count)))?
            .into();
        let words = bets.split(|c: char| matches!(c, ',' | ';') || c.is_whitespace());
        let bets = words.filter(|word| !word.is_empty()).map(|word| {
            // In 1,000 the zeros are not a bet of their own.
            let is_padded = word.len() > 1 && word.starts_with('0');
            let bet = word
                .parse()
                .ok()
                .filter(|&bet| bet <= Ramp::LARGEST_BET && !is_padded);
            bet.ok_or_else(|| RampError::Bet(Excerpt::of(word)))
        });
        match bets.collect::<Result<Vec<u32>, _>>()? {
            bets if bets.len() > MOST_STEPS => Err(RampError::TooLong),
            bets if bets.iter().all(|&bet| bet == 0) => Err(RampError::NoBet),
            bets => Ok(Ramp { first_count, bets }),
        }
    }
}
