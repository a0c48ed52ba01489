//! Many hands between two sides, a batch at a time, through the real rules.

use crate::Dealer;
use arcade_rules::poker::{Action, BySeat, Game, STARTING_STACK, Seat, Transcript, View};
use arcade_rules::{Card, CardSource, Chips};
use core::{convert::Infallible, ops::Add};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};

/// Deals that share a random stream. Fixed, so that the thread count cannot change a result.
const BATCH: u64 = 10_000;
/// Five each, and five replacements each.
const MOST_CARDS: usize = 20;
/// Three in each round of betting, and two draws.
const MOST_ACTIONS: usize = 8;

/// The two who play. The *challenger* is the one whose winnings are counted.
pub trait Sides {
    /// Why a side could not go on.
    type Error;

    /// A legal action for the seat to act.
    fn choose(&mut self, challenger: Seat, view: &View, random: u32)
    -> Result<Action, Self::Error>;

    /// Hears that a hand is over. `hand` writes it down, which takes time.
    fn finished(
        &mut self,
        _challenger: Seat,
        _hand: impl FnOnce() -> Transcript,
    ) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// The challenger, and its opponent.
impl<D: Dealer> Sides for [D; 2] {
    type Error = Infallible;

    fn choose(&mut self, challenger: Seat, view: &View, random: u32) -> Result<Action, Infallible> {
        let action = self[usize::from(view.seat != challenger)].choose(view, random);
        Ok(action.expect("a side acts on its turn"))
    }
}

/// A match, with the stacks reset for every hand.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// The same seed deals the same cards.
    pub seed: u64,
    /// How many times to deal.
    pub deals: u64,
    /// They must be a match's.
    pub stacks: BySeat<Chips>,
    /// Whether the challenger, having sat first, plays each deal again sitting second.
    pub duplicate: bool,
}

impl Terms {
    /// Seed 0, $500 each, and each deal played once.
    pub fn new(deals: u64) -> Terms {
        Terms {
            seed: 0,
            deals,
            stacks: BySeat::from_fn(|_| STARTING_STACK),
            duplicate: false,
        }
    }

    /// How many batches the deals fill.
    pub fn batches(&self) -> u64 {
        self.deals.div_ceil(BATCH)
    }

    /// Plays one batch.
    ///
    /// # Panics
    /// If a side's action is illegal.
    pub fn play<S: Sides>(&self, batch: u64, sides: &mut S) -> Result<Score, S::Error> {
        let (mut random, mut score) = (ChaCha8Rng::seed_from_u64(self.seed), Score::default());
        random.set_stream(batch);
        for _ in 0..BATCH.min(self.deals.saturating_sub(batch * BATCH)) {
            let mut cards = Card::ALL;
            for place in 0..MOST_CARDS {
                cards.swap(place, random.random_range(place as u32..52) as usize);
            }
            if self.duplicate {
                // The same luck in mixed choices, as well as in cards, leaves less to chance.
                let dice: [u32; MOST_ACTIONS] = random.random();
                let first = self.play_hand(cards, Seat::Player, sides, |turn| dice[turn])?;
                let second = self.play_hand(cards, Seat::Dealer, sides, |turn| dice[turn])?;
                score.first.record(first);
                score.second.record(second);
                score.deals.record(first + second);
            } else {
                let net = self.play_hand(cards, Seat::Player, sides, |_| random.next_u32())?;
                score.first.record(net);
                score.deals.record(net);
            }
        }
        Ok(score)
    }

    /// Plays every batch on rayon's threads, telling `progress` of each further number of hands.
    #[cfg(feature = "threads")]
    pub fn play_all(
        &self,
        sides: [&(dyn Dealer + Sync); 2],
        progress: impl Fn(u64) + Sync,
    ) -> Score {
        use rayon::prelude::*;
        let play = |batch| {
            let Ok(score) = self.play(batch, &mut { sides });
            progress(score.hands());
            score
        };
        let batches = (0..self.batches()).into_par_iter().map(play);
        batches.reduce(Score::default, Score::add)
    }

    /// What the challenger wins.
    fn play_hand<S: Sides>(
        &self,
        cards: [Card; 52],
        challenger: Seat,
        sides: &mut S,
        mut roll: impl FnMut(usize) -> u32,
    ) -> Result<Chips, S::Error> {
        let mut game = Game::with_stacks(Shuffled(cards.into_iter()), self.stacks)
            .expect("the stacks were checked");
        game.apply(Action::Deal).expect("both can ante");
        let mut turn = 0;
        while let Some(seat) = game.to_act() {
            let action = sides.choose(challenger, &game.view(seat), roll(turn))?;
            game.apply(action).expect("a side's action is legal");
            turn += 1;
        }
        sides.finished(challenger, || game.transcript().expect("it was dealt"))?;
        let outcome = game.board().outcome().expect("the hand is over");
        Ok(outcome.net_for(challenger))
    }
}

/// A plain match between two dealers: $500 each, and no change of seats.
#[cfg(feature = "threads")]
#[derive(Clone, Copy)]
pub struct Match<'a> {
    sides: [&'a (dyn Dealer + Sync); 2],
    seed: u64,
}

/// What the side in the first seat of a [`Match`] won.
#[cfg(feature = "threads")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Winnings {
    /// The mean.
    pub player_dollars_per_hand: f64,
    /// The mean's standard error; zero for fewer than two hands.
    pub standard_error: f64,
}

#[cfg(feature = "threads")]
impl<'a> Match<'a> {
    /// With seed 0.
    pub fn new(player: &'a (dyn Dealer + Sync), dealer: &'a (dyn Dealer + Sync)) -> Match<'a> {
        let sides = [player, dealer];
        Match { sides, seed: 0 }
    }

    /// Deals other cards.
    #[must_use]
    pub fn seed(self, seed: u64) -> Match<'a> {
        Match { seed, ..self }
    }

    /// See [`Terms::play_all`].
    pub fn play(&self, hands: u64, progress: impl Fn(u64) + Sync) -> Winnings {
        let mut terms = Terms::new(hands);
        terms.seed = self.seed;
        let score = terms.play_all(self.sides, progress);
        Winnings {
            player_dollars_per_hand: score.dollars_per_hand(),
            standard_error: score.standard_error(),
        }
    }
}

/// A deck for one hand, cheaper to shuffle than one that has to be saved.
struct Shuffled(core::array::IntoIter<Card, 52>);

impl CardSource for Shuffled {
    fn draw(&mut self) -> Card {
        self.0.next().expect("a hand takes at most twenty cards")
    }
}

/// Sums in cents, which are whole so that the order of adding cannot matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Sums {
    count: u64,
    sum: i128,
    squares: i128,
}

impl Sums {
    fn record(&mut self, net: Chips) {
        self.count += 1;
        self.sum += i128::from(net.cents());
        self.squares += i128::from(net.cents()).pow(2);
    }

    fn variance(&self) -> f64 {
        let (count, sum) = (self.count.max(1) as f64, self.sum as f64);
        (self.squares as f64 - sum / count * sum).max(0.0) / (count - 1.0).max(1.0)
    }

    fn plus(self, other: Sums) -> Sums {
        Sums {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}

/// What the challenger won in some batches. Add them up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    first: Sums,
    second: Sums,
    deals: Sums,
}

impl Score {
    /// How many hands were played.
    pub fn hands(&self) -> u64 {
        self.first.count + self.second.count
    }

    /// The mean.
    pub fn dollars_per_hand(&self) -> f64 {
        self.deals.sum as f64 / self.hands().max(1) as f64 / 100.0
    }

    /// Of [`Score::dollars_per_hand`]; zero until two deals have ended differently.
    pub fn standard_error(&self) -> f64 {
        let deals = self.deals.count.max(1) as f64;
        let hands_a_deal = (self.hands() as f64 / deals).max(1.0);
        (self.deals.variance() / deals).sqrt() / hands_a_deal / 100.0
    }

    /// For a duplicate match: how many times as many hands it would take to be as sure, taking
    /// each seat in turn with fresh cards.
    pub fn times_sooner(&self) -> Option<f64> {
        let (apart, paired) = (
            self.first.variance() + self.second.variance(),
            self.deals.variance(),
        );
        (self.second.count > 0 && paired > 0.0).then(|| apart / paired)
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score {
            first: self.first.plus(other.first),
            second: self.second.plus(other.second),
            deals: self.deals.plus(other.deals),
        }
    }
}
