//! What a cut card adds to the house edge.
//!
//! A shoe's rounds could be dealt in any order, so the edge over a whole shoe is that of its first
//! round, with each way that the round can go weighted by how many rounds the cards left would
//! deal. Rounds of tens and aces, which the player wins, leave cards that make long rounds, and so
//! fewer of them. The weight is taken to be a sum over the round's cards. That needs thousands of
//! times fewer rounds than dealing shoes and averaging would.

use super::batch::stream;
use super::results::BET;
use super::round::Cards;
use super::shoe::FastShoe;
use super::simulator::Simulator;
use crate::composition::{Composition, KINDS};
use crate::{Analysis, Chart};
use std::fmt;

const ROUNDS: u32 = 400_000;
/// Longer rounds are too rare to matter.
const LONGEST: usize = 24;
/// How far out the effect may be, as a share of it.
const DOUBT: f64 = 0.15;

/// A table's house edge, as a fraction of the bet.
///
/// It displays as `1.928%` if it is exact, and otherwise as `about 0.35%`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edge {
    /// Exact, for the first round of a shoe.
    pub off_the_top: f64,
    /// An estimate of what dealing down to the cut card adds. Zero if there is none.
    pub cut_card: f64,
}

impl Edge {
    /// The edge over all the rounds that the table deals.
    pub fn as_dealt(self) -> f64 {
        self.off_the_top + self.cut_card
    }

    /// The edge of whichever side has it, so never below zero.
    #[must_use]
    pub fn abs(self) -> Edge {
        let sign = self.as_dealt().signum();
        Edge {
            off_the_top: sign * self.off_the_top,
            cut_card: sign * self.cut_card,
        }
    }

    /// How far [`Edge::as_dealt`] may be from the truth.
    pub fn margin(self) -> f64 {
        DOUBT * self.cut_card.abs()
    }

    /// Whether [`Edge::as_dealt`] is exact.
    pub fn is_exact(self) -> bool {
        self.cut_card == 0.0
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * self.as_dealt();
        match self.is_exact() {
            true => write!(f, "{percent:.3}%"),
            false => write!(f, "about {percent:.2}%"),
        }
    }
}

impl Analysis {
    /// The table's edge with its cut card, against the play that [`Analysis::house_edge`] assumes.
    pub fn edge(&self) -> Edge {
        self.with_cut_card(self.house_edge(), || Simulator::new(self))
    }

    /// The table's edge with its cut card, against a player who follows a chart.
    pub fn edge_following(&self, chart: &Chart) -> Edge {
        let player = || Simulator::following(self, chart);
        self.with_cut_card(self.house_edge_following(chart), player)
    }

    fn with_cut_card(&self, off_the_top: f64, player: impl FnOnce() -> Simulator) -> Edge {
        let rules = self.rules();
        let shoe = Composition::full(rules.decks);
        let cut = shoe.size as usize * usize::from(rules.penetration) / 100;
        // No round has fewer than four cards, so an earlier cut card ends the shoe after one.
        let cut_card = match rules.has_cut_card() && cut >= 4 {
            true => FirstRounds::play(&player(), FastShoe::new(rules.decks, 0, stream(1, 0)))
                .effect(&shoe, cut),
            false => 0.0,
        };
        Edge {
            off_the_top,
            cut_card,
        }
    }
}

/// A shoe, and how many cards of each kind the round has taken from it.
struct Tallied(FastShoe, [u32; KINDS]);

impl Cards for Tallied {
    fn draw(&mut self) -> usize {
        let kind = self.0.draw();
        self.1[kind] += 1;
        kind
    }
}

/// Sums over rounds that were each dealt off the top.
#[derive(Default)]
struct FirstRounds {
    /// By the number of cards in the round: the rounds, and their cards of each kind.
    by_length: [(f64, [f64; KINDS]); LONGEST + 1],
    won: f64,
    /// By kind: each round's win times its cards of that kind.
    won_with: [f64; KINDS],
}

impl FirstRounds {
    fn play(player: &Simulator, shoe: FastShoe) -> FirstRounds {
        let (mut sums, mut table) = (FirstRounds::default(), Tallied(shoe, [0; KINDS]));
        for _ in 0..ROUNDS {
            table.0.shuffle();
            let won = player.round(&mut table, i64::MAX) as f64 / BET as f64;
            let cards = std::mem::take(&mut table.1);
            let same_length = &mut sums.by_length[LONGEST.min(cards.iter().sum::<u32>() as usize)];
            same_length.0 += 1.0;
            sums.won += won;
            for (kind, count) in cards.map(f64::from).into_iter().enumerate() {
                same_length.1[kind] += count;
                sums.won_with[kind] += won * count;
            }
        }
        sums
    }

    fn effect(&self, shoe: &Composition, cut: usize) -> f64 {
        let usual = rounds_dealt(self.by_length.map(|(rounds, _)| rounds), cut);
        let loss = |kind: usize| {
            // The chance of a round with one card of this kind gone, over its chance without.
            let lengths = std::array::from_fn(|length| {
                let (rounds, cards) = self.by_length[length];
                (rounds - cards[kind] / shoe.counts[kind]) / (1.0 - length as f64 / shoe.size)
            });
            let cards: f64 = self.by_length.iter().map(|(_, cards)| cards[kind]).sum();
            let covariance = self.won_with[kind] - self.won * cards / f64::from(ROUNDS);
            (1.0 - rounds_dealt(lengths, cut) / usual) * covariance / f64::from(ROUNDS)
        };
        (0..KINDS).map(loss).sum()
    }
}

/// How many rounds begin with at most `cut` cards gone, if each length is as common as this.
fn rounds_dealt(lengths: [f64; LONGEST + 1], cut: usize) -> f64 {
    let all: f64 = lengths.iter().sum();
    let mut begins = vec![1.0];
    for _ in 0..cut {
        let earlier = begins.iter().rev().zip(&lengths[1..]);
        begins.push(earlier.map(|(begun, length)| begun * length / all).sum());
    }
    begins.iter().sum()
}
