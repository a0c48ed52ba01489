//! A table's ledger: the decisions that its coach has priced, in any game, and where money leaks.
//! Costs are in dollars, and not rounded to cents, since they add up from small parts.

mod books;

pub use books::Books;

use crate::browser::worker::Calculator;
use crate::save::{HandId, Saved};
use arcade_rules::Chips;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Enough for every hand that the record keeps.
const DECISIONS_KEPT: usize = 1_000;

/// A game's kinds of decision. Mistakes of one habit add up to a leak.
pub trait Habit: Copy + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// That of the game's ledger.
    const VERSION: u32;
    /// What its tables leave in their backlogs.
    type Unpriced: DeserializeOwned;
    /// Whom the prices are against.
    type Opponent: Copy + 'static;

    fn migrate(_version: u32, _data: &[u8]) -> Option<Ledger<Self>> {
        None
    }

    /// Fails, with the cause, only if it is worth trying again.
    fn price(
        unpriced: Self::Unpriced,
        opponent: Self::Opponent,
        calculator: Calculator,
    ) -> impl Future<Output = Result<Option<Entry<Self>>, String>>;
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Decision<H> {
    pub hand: HandId,
    /// How many moves of that hand came before it.
    pub place: u8,
    pub habit: H,
    /// The moves, by name.
    pub chosen: String,
    pub best: String,
    /// What it gave up against the best.
    pub cost: f64,
    pub is_mistake: bool,
}

/// All the mistakes of one habit.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Leak<H> {
    pub habit: H,
    pub times: u32,
    pub cost: f64,
}

pub enum Entry<H> {
    /// With what perfect play would have gained on the best move that is being learned.
    Decision(Decision<H>, f64),
    /// A settled bet against the house. Its edges are off a fresh shoe, and off the shoe as it was.
    Round {
        bet: Chips,
        net: Chips,
        fresh_edge: f64,
        edge: f64,
    },
}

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

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Ledger<H> {
    pub totals: Totals,
    /// What the cards already dealt added to the worth of the bets. A counter makes it grow.
    pub from_the_count: f64,
    /// The dearest first.
    pub leaks: Vec<Leak<H>>,
    /// In the order they were made.
    pub latest: Vec<Decision<H>>,
}

impl<H> Default for Ledger<H> {
    fn default() -> Self {
        Ledger {
            totals: Totals::default(),
            from_the_count: 0.0,
            leaks: Vec::new(),
            latest: Vec::new(),
        }
    }
}

impl<H: Habit> Saved for Ledger<H> {
    const VERSION: u32 = H::VERSION;

    fn migrate(version: u32, data: &[u8]) -> Option<Self> {
        H::migrate(version, data)
    }
}

impl<H: Copy + PartialEq> Ledger<H> {
    pub fn add(&mut self, entry: Entry<H>) {
        let totals = &mut self.totals;
        match entry {
            Entry::Round {
                bet,
                net,
                fresh_edge,
                edge,
            } => {
                totals.rounds = totals.rounds.saturating_add(1);
                totals.expected -= fresh_edge * bet.as_dollars();
                totals.net += net;
                self.from_the_count += (fresh_edge - edge) * bet.as_dollars();
            }
            Entry::Decision(decision, besides) => {
                totals.decisions = totals.decisions.saturating_add(1);
                totals.expected -= besides;
                if decision.is_mistake {
                    totals.mistakes = totals.mistakes.saturating_add(1);
                    totals.given_up += decision.cost;
                    self.add_to_leak(decision.habit, decision.cost);
                }
                self.insert(decision);
            }
        }
    }

    fn add_to_leak(&mut self, habit: H, cost: f64) {
        let place = self.leaks.iter().position(|leak| leak.habit == habit);
        let known = place.map(|place| self.leaks.remove(place));
        let leak = Leak {
            habit,
            times: known.map_or(0, |leak| leak.times).saturating_add(1),
            cost: known.map_or(0.0, |leak| leak.cost) + cost,
        };
        let place = self.leaks.partition_point(|other| other.cost >= leak.cost);
        self.leaks.insert(place, leak);
    }

    /// A backlog is priced from its end, so decisions can come in any order.
    fn insert(&mut self, decision: Decision<H>) {
        let order = |decision: &Decision<H>| (decision.hand.number, decision.place);
        let place = self
            .latest
            .partition_point(|other| order(other) <= order(&decision));
        self.latest.insert(place, decision);
        if self.latest.len() > DECISIONS_KEPT {
            self.latest.remove(0);
        }
    }

    /// How many of the latest decisions were right, one after another.
    pub fn run(&self) -> usize {
        let latest = self.latest.iter().rev();
        latest.take_while(|decision| !decision.is_mistake).count()
    }

    pub fn of_hand(&self, hand: HandId) -> Vec<Decision<H>> {
        let latest = self.latest.iter();
        latest
            .filter(|decision| decision.hand.is(hand))
            .cloned()
            .collect()
    }

    /// The part of the result that neither the edge, the count nor the mistakes explain.
    pub fn luck(&self) -> f64 {
        let totals = &self.totals;
        totals.net.as_dollars() - totals.expected - self.from_the_count + totals.given_up
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake(hand: HandId, habit: char, cost: f64) -> Entry<char> {
        let (chosen, best) = Default::default();
        Entry::Decision(
            Decision {
                hand,
                place: 0,
                habit,
                chosen,
                best,
                cost,
                is_mistake: true,
            },
            0.0,
        )
    }

    #[test]
    fn a_counters_gain_is_not_luck() {
        let mut ledger = Ledger::<char>::default();
        let [bet, net] = [100, 2].map(Chips::dollars);
        ledger.add(Entry::Round {
            bet,
            net,
            fresh_edge: 0.005,
            edge: -0.02,
        });
        assert!(ledger.luck().abs() < 1e-9 && (ledger.from_the_count - 2.5).abs() < 1e-9);
    }

    #[test]
    fn leaks_add_up_by_habit_with_the_dearest_first() {
        let mut ledger = Ledger::default();
        for (habit, cost) in [('a', 1.0), ('b', 1.5), ('a', 1.0)] {
            ledger.add(mistake(HandId::default(), habit, cost));
        }
        let leaks: Vec<_> = ledger
            .leaks
            .iter()
            .map(|leak| (leak.habit, leak.times, leak.cost))
            .collect();
        assert_eq!(leaks, [('a', 2, 2.0), ('b', 1, 1.5)]);
    }

    #[test]
    fn the_latest_hands_are_kept_in_order_and_apart_from_another_records() {
        let mut ledger = Ledger::default();
        for number in (1..=1_500).chain((1_501..=1_700).rev()) {
            ledger.add(mistake(HandId::new(number, 7), 'a', 1.0));
        }
        let numbers: Vec<_> = ledger
            .latest
            .iter()
            .map(|decision| decision.hand.number)
            .collect();
        assert_eq!(numbers, (701..=1_700).collect::<Vec<_>>());
        assert_eq!(
            [7, 8].map(|deal| ledger.of_hand(HandId::new(800, deal)).len()),
            [1, 0]
        );
    }
}
