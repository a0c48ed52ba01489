//! Betting by the count, and what that earns.

use super::by_count::CountResults;
use super::earnings::{Earnings, Estimate};
use crate::simulation::results::Results;

/// The bet at each count, in units. A bet of 0 watches the round.
///
/// It displays and parses as `1,2,4,8,12`: the bets at counts up to 0, then at 1, 2 and so on, with
/// the last holding above. `-4:1,2,4` is the same, starting from a count of −4. It also parses from
/// `1-2-4-8-12`, and from `$15,$30,$100`, whose unit is a dollar. A step such as `2x4` plays
/// two spots of four units each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ramp {
    pub(super) first_count: i32,
    pub(super) bets: Vec<u32>,
    /// One for each bet.
    pub(super) spots: Vec<u8>,
    pub(super) is_in_dollars: bool,
}

impl Ramp {
    /// The largest bet, in units.
    pub const LARGEST_BET: u32 = 1000;

    /// The most spots that one player may take.
    pub const MOST_SPOTS: u8 = 3;

    fn step(&self, count: i32) -> usize {
        (count.saturating_sub(self.first_count).max(0) as usize)
            .min(self.bets.len().saturating_sub(1))
    }

    /// The bet on each spot at a [`Count::level`](crate::Count::level).
    pub fn bet(&self, count: i32) -> u32 {
        self.bets.get(self.step(count)).map_or(0, |&bet| bet)
    }

    /// How many spots it plays at a count. A round that is watched is dealt to one.
    pub fn spots(&self, count: i32) -> u8 {
        self.spots.get(self.step(count)).map_or(1, |&spots| spots)
    }

    /// The most spots that it plays at any count.
    pub fn most_spots(&self) -> u8 {
        self.spots.iter().copied().max().unwrap_or(1)
    }

    /// The most that it bets at any count, on all its spots together.
    pub fn top_bet(&self) -> u32 {
        let totals = self
            .steps()
            .map(|(count, bet)| bet * u32::from(self.spots(count)));
        totals.max().unwrap_or(0)
    }

    /// The player's edge on each spot, in the rounds that began at a count.
    pub fn edge(&self, count: i32, rounds: Results) -> Estimate {
        let spots = f64::from(self.spots(count));
        Estimate {
            value: -rounds.house_edge() / spots,
            standard_error: rounds.standard_error() / spots,
        }
    }

    /// The results with each count that begins less than `share` of the rounds added to its
    /// neighbour, unless the ramp treats the two differently.
    pub fn pooled(&self, results: &CountResults, share: f64) -> CountResults {
        let (lowest, highest) = results.usual_counts(share);
        let last = self.first_count + self.bets.len() as i32 - 1;
        results.within(lowest.min(self.first_count), highest.max(last))
    }

    /// Whether it was written in dollars, so that its unit is $1.
    pub fn is_in_dollars(&self) -> bool {
        self.is_in_dollars
    }

    /// Each count with its bet. The first holds below, and the last above.
    pub fn steps(&self) -> impl Iterator<Item = (i32, u32)> + '_ {
        (self.first_count..).zip(self.bets.iter().copied())
    }

    /// What it would have earned in these rounds.
    pub fn earnings(&self, results: &CountResults) -> Earnings {
        let rounds = results.total().rounds().max(1) as f64;
        let mean = |term: &dyn Fn(f64, f64, Results) -> f64| {
            let terms = results
                .iter()
                .map(|(count, part)| term(self.bet(count).into(), self.spots(count).into(), part));
            terms.sum::<f64>() / rounds
        };
        let win = mean(&|bet, _, part| bet * part.won());
        let square = mean(&|bet, _, part| bet * bet * part.won_squared());
        let deviation = ((square - win * win).max(0.0) * rounds / (rounds - 1.0).max(1.0)).sqrt();
        let with_bets = results.iter().filter(|&(count, _)| self.bet(count) > 0);
        Earnings {
            rounds: results.total().rounds(),
            bets: with_bets.map(|(_, part)| part.rounds()).sum(),
            average_bet: mean(&|bet, spots, part| bet * spots * part.rounds() as f64),
            average_spots: mean(&|_, spots, part| spots * part.rounds() as f64),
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
    /// ruin, and no bet is too large to double. Without one, it is the one with the highest SCORE.
    ///
    /// A run of fewer than [`Earnings::FEWEST_ROUNDS`] has no best ramp: it would follow the luck.
    pub fn best(results: &CountResults, spread: u32, bankroll: Option<f64>) -> Option<Ramp> {
        if results.total().rounds() < Earnings::FEWEST_ROUNDS {
            return None;
        }
        let affordable = bankroll.map_or(spread, |units| spread.min((units / 2.0) as u32));
        let (shares, spread) = (
            kelly_shares(results),
            affordable.clamp(1, Ramp::LARGEST_BET),
        );
        let ramp_for = |scale: f64| Ramp::following(&shares, scale, spread);
        let scale_with_most = |merit: fn(&Earnings) -> f64| {
            let scales = (0..900).map(|step| 10.0 * 1.012f64.powi(step));
            let merits = scales.map(|scale| (scale, merit(&ramp_for(scale).earnings(results))));
            // The first of the best, even where every ramp loses.
            let best = merits.min_by(|a, b| b.1.total_cmp(&a.1));
            best.map_or(0.0, |best| best.0)
        };
        Some(ramp_for(match bankroll {
            Some(units) => units.max(scale_with_most(|it| it.win.value / it.deviation.powi(2))),
            None => scale_with_most(|it| it.win.value / it.deviation),
        }))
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
            spots: (first_count..=last).map(|_| 1).collect(),
            is_in_dollars: false,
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
