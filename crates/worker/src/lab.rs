//! The lab's experiments, a piece at a time.

use crate::Job;
use crate::cache::{Last, with_last};
use arcade_odds::{
    Analysis, Batch, Batches, Edge, ExactLengths, Lengths, Results, Simulator, pass_21,
};
use arcade_rules::blackjack::{Rules, Table};
use arcade_rules::{Chips, Decks};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Range};

pub fn with_simulator<T>(rules: Rules, work: impl FnOnce(&Simulator) -> T) -> T {
    thread_local! {
        static LAST: Last<Rules, Simulator> = const { Last::new(None) };
    }
    let make = |rules: &Rules| Simulator::new(&Analysis::of(rules));
    with_last(&LAST, rules, make, |simulator| work(simulator))
}

/// Some of a run's batches.
#[derive(Deserialize, Serialize)]
pub struct Piece {
    pub run: Batches,
    pub batches: Range<u64>,
}

impl Piece {
    pub(crate) fn sum<T: Add<Output = T> + Default>(&self, play: impl Fn(Batch) -> T) -> T {
        let played = self.batches.clone().map(|index| play(self.run.get(index)));
        played.fold(T::default(), T::add)
    }
}

/// How a hand is played while its cards are counted.
#[derive(Clone, Copy, Deserialize, Serialize, PartialEq)]
pub enum Style {
    Pass21,
    /// At the Classic table.
    BasicStrategy,
}

impl Style {
    pub const BOTH: [Style; 2] = [Style::Pass21, Style::BasicStrategy];
}

#[derive(Deserialize, Serialize)]
pub struct CountCards(pub Decks, pub Piece);

impl Job for CountCards {
    /// For each of [`Style::BOTH`].
    type Answer = [Lengths; 2];

    fn run(self) -> [Lengths; 2] {
        let CountCards(decks, piece) = self;
        let mut rules = Table::Classic.rules();
        rules.decks = decks;
        [
            piece.sum(|batch| pass_21(decks, batch)),
            with_simulator(rules, |simulator| {
                piece.sum(|batch| simulator.hand_lengths(batch))
            }),
        ]
    }
}

#[derive(Deserialize, Serialize)]
pub struct ExactCards(pub Style, pub Decks);

impl Job for ExactCards {
    type Answer = ExactLengths;

    fn run(self) -> ExactLengths {
        match self.0 {
            Style::Pass21 => ExactLengths::passing_21(self.1),
            Style::BasicStrategy => ExactLengths::basic_strategy(self.1),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct PlayRounds(pub Rules, pub Piece);

impl Job for PlayRounds {
    type Answer = Results;

    fn run(self) -> Results {
        with_simulator(self.0, |simulator| {
            self.1.sum(|batch| simulator.play(batch))
        })
    }
}

#[derive(Deserialize, Serialize)]
pub struct HouseEdge(pub Rules);

impl Job for HouseEdge {
    type Answer = Edge;

    fn run(self) -> Edge {
        Analysis::of(&self.0).edge()
    }
}

/// The same job for each of several cases, as one question.
#[derive(Deserialize, Serialize)]
pub struct Each<J>(pub Vec<J>);

impl<J: Job> Job for Each<J>
where
    Self: crate::Listed,
{
    type Answer = Vec<J::Answer>;

    fn run(self) -> Self::Answer {
        self.0.into_iter().map(J::run).collect()
    }
}

#[derive(Deserialize, Serialize)]
pub struct PlaySessions {
    pub rules: Rules,
    pub seed: u64,
    pub players: Range<u64>,
    pub balance: Chips,
    pub bet: Chips,
    /// The rising numbers of rounds after which balances are noted.
    pub stops: Vec<u64>,
}

impl Job for PlaySessions {
    /// By player, then by stop.
    type Answer = Vec<Vec<Chips>>;

    fn run(self) -> Vec<Vec<Chips>> {
        with_simulator(self.rules, |simulator| {
            let balances = |player| {
                let mut session = simulator.session(self.seed, player, self.balance, self.bet);
                let previous = [0].iter().chain(&self.stops);
                let stretches = self.stops.iter().zip(previous);
                stretches
                    .map(|(stop, previous)| session.play(stop - previous))
                    .collect()
            };
            self.players.clone().map(balances).collect()
        })
    }
}
