//! Spaced repetition. Time is counted in answers, so a week away leaves no backlog.

use super::Luck;
use serde::{Deserialize, Serialize};

/// The answers that pass before a fact is due again, by its level.
const WAITS: [f64; 5] = [6.0, 24.0, 120.0, 500.0, 2_000.0];
const KNOWN: u8 = 2;
/// A miss that cost this share of the bet comes back twice as soon as one that cost nothing.
const DEAR_MISS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mastery {
    Untried,
    Missed,
    Learning,
    Known,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
struct Recall<Fact> {
    fact: Fact,
    level: u8,
    due: u32,
    /// Of its latest miss, in bets.
    cost: f64,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Memory<Fact> {
    answers: u32,
    recalls: Vec<Recall<Fact>>,
}

impl<Fact> Default for Memory<Fact> {
    fn default() -> Self {
        Memory {
            answers: 0,
            recalls: Vec::new(),
        }
    }
}

impl<Fact: Copy + PartialEq> Memory<Fact> {
    fn recall(&self, fact: Fact) -> Option<Recall<Fact>> {
        self.recalls
            .iter()
            .copied()
            .find(|recall| recall.fact == fact)
    }

    pub fn mastery(&self, fact: Fact) -> Mastery {
        match self.recall(fact).map(|recall| recall.level) {
            None => Mastery::Untried,
            Some(0) => Mastery::Missed,
            Some(KNOWN..) => Mastery::Known,
            Some(_) => Mastery::Learning,
        }
    }

    /// `miss` is what a wrong answer cost, in bets.
    pub fn add(&mut self, fact: Fact, miss: Option<f64>) {
        let (level, cost) = match (miss, self.recall(fact)) {
            (Some(cost), _) => (0, cost),
            (None, Some(earlier)) => (
                earlier.level.saturating_add(1).min(WAITS.len() as u8 - 1),
                earlier.cost,
            ),
            (None, None) => (KNOWN, 0.0),
        };
        self.answers = self.answers.saturating_add(1);
        let wait = WAITS[usize::from(level)] / (1.0 + (cost / DEAR_MISS).min(2.0));
        self.recalls.retain(|recall| recall.fact != fact);
        self.recalls.push(Recall {
            fact,
            level,
            due: self.answers.saturating_add(wait as u32),
            cost,
        });
    }

    /// Which to ask: a miss that is due, the dearest likeliest; or else one that is new or due;
    /// or else any. Each comes with how much it deserves asking.
    pub fn choose(&self, facts: &[(Fact, f64)], luck: &mut Luck) -> Option<usize> {
        let latest = self
            .recalls
            .last()
            .map(|recall| recall.fact)
            .filter(|_| facts.len() > 1);
        let ranked = facts
            .iter()
            .enumerate()
            .filter(|(_, fact)| Some(fact.0) != latest)
            .map(|(place, &(fact, worth))| match self.recall(fact) {
                Some(recall) if recall.due > self.answers => {
                    (2, place, worth / f64::from(1 + recall.level).powi(2))
                }
                Some(recall) if recall.level < KNOWN => (0, place, recall.cost + 0.01),
                _ => (1, place, worth),
            });
        let ranked: Vec<_> = ranked.collect();
        let first = ranked.iter().map(|entry| entry.0).min()?;
        luck.weighted(
            ranked
                .iter()
                .filter(|entry| entry.0 == first)
                .map(|entry| (entry.1, entry.2)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The questions at which the first fact comes back, after a miss at this cost.
    fn returns(cost: f64) -> Vec<usize> {
        let facts: Vec<_> = (0..150).map(|fact| (fact, 1.0)).collect();
        let mut memory = Memory::default();
        memory.add(facts[0].0, Some(cost));
        let comes_back = |question: &usize| {
            let place = memory.choose(&facts, &mut Luck::new(1, *question)).unwrap();
            memory.add(facts[place].0, None);
            place == 0
        };
        (0..40).filter(comes_back).collect()
    }

    #[test]
    fn a_miss_comes_back_at_widening_gaps_and_a_dear_one_sooner() {
        assert_eq!(returns(0.0), [6, 31]);
        assert_eq!(returns(0.4), [2, 11]);
    }
}
