//! What rounds came to, by the count at which they began.

use crate::simulation::results::Results;
use std::collections::BTreeMap;

/// Flat-bet results for each [`Count::level`](crate::Count::level). Play does not depend on the
/// bet, so they give the [`Earnings`](crate::Earnings) of any [`Ramp`](crate::Ramp).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CountResults(pub(super) BTreeMap<i32, Results>);

impl CountResults {
    /// Each count that came, lowest first, with the rounds that began at it.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i32, Results)> + '_ {
        self.0.iter().map(|(&count, &results)| (count, results))
    }

    /// Every round, as if the bets had been flat.
    pub fn total(&self) -> Results {
        self.0
            .values()
            .fold(Results::default(), |sum, &part| sum + part)
    }

    /// The same, with the counts beyond these limits added to the nearer one.
    #[must_use]
    pub fn within(&self, lowest: i32, highest: i32) -> CountResults {
        let mut pooled = CountResults::default();
        for (count, results) in self.iter() {
            pooled.record(count.min(highest).max(lowest), results);
        }
        pooled
    }

    /// The lowest and highest counts that each began at least this share of the rounds.
    pub fn usual_counts(&self, share: f64) -> (i32, i32) {
        let least = share * self.total().rounds() as f64;
        let usual = || {
            self.iter()
                .filter(|(_, results)| results.rounds() as f64 >= least)
        };
        let count = |end: Option<(i32, Results)>| end.map_or(0, |(count, _)| count);
        (count(usual().next()), count(usual().next_back()))
    }

    fn record(&mut self, count: i32, results: Results) {
        let sum = self.0.entry(count).or_default();
        *sum = *sum + results;
    }
}

impl std::ops::Add for CountResults {
    type Output = CountResults;

    fn add(mut self, other: CountResults) -> CountResults {
        other
            .iter()
            .for_each(|(count, results)| self.record(count, results));
        self
    }
}
