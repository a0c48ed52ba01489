//! A set number of hands at one table, with the coach silent.

use crate::{Mark, Stop, Venue};
use arcade_rules::{Chips, Seed};
use serde::{Deserialize, Serialize};

/// A date on the player's own calendar, in days since 1970 began.
pub type Day = u32;

/// What hands are played for.
#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Occasion {
    /// A stop on the tour, by its key.
    Stop(String),
    Daily(Day),
    /// Nothing: a match, or a friend's deals. By the venue's key and the seed.
    Friendly(String, u64),
    /// Hands at a free table: the name of its save, and the number of the last in its record.
    Free(String, u32),
    /// That day's quiz, from before today's shoe took its place. No hands were played out.
    Quiz(Day),
}

impl Occasion {
    pub fn day(&self) -> Option<Day> {
        match *self {
            Occasion::Daily(day) | Occasion::Quiz(day) => Some(day),
            _ => None,
        }
    }
}

/// Whoever sent the deals, and how they did.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Challenger {
    pub name: String,
    pub score: u8,
    pub net: Chips,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Ending {
    /// The hands have been played, or one side has no more to play with.
    PlayedOut,
    Left,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Sitting {
    pub occasion: Occasion,
    /// By its key.
    pub venue: String,
    pub seed: u64,
    /// The game's own save.
    pub game: String,
    /// What the player sat down with, and has now.
    pub buy_in: Chips,
    pub balance: Chips,
    /// Those that are finished.
    pub hands: u32,
    pub is_mid_hand: bool,
    pub ending: Option<Ending>,
    /// One for each hand, as far as the coach has got.
    pub marks: Vec<Mark>,
    pub challenger: Option<Challenger>,
}

impl Sitting {
    /// `game` is still to be filled in.
    pub fn new(occasion: Occasion, venue: &Venue, seed: u64, buy_in: Chips) -> Sitting {
        Sitting {
            occasion,
            venue: venue.key.into(),
            seed,
            game: String::new(),
            buy_in,
            balance: buy_in,
            hands: 0,
            is_mid_hand: false,
            ending: None,
            marks: Vec::new(),
            challenger: None,
        }
    }

    pub fn place(&self) -> Option<(&'static Stop, &'static Venue)> {
        Venue::find(&self.venue)
    }

    /// The number of the hand that the coach should mark next. The first is 1.
    pub fn unmarked(&self) -> Option<u32> {
        Some(self.marks.len() as u32 + 1).filter(|&number| number <= self.hands)
    }
}

/// The chance for the hand that follows so many, so that no choice in one hand changes the next.
pub fn hand_seed(seed: u64, hands_before: u32) -> u64 {
    let half =
        |part: u64| Seed::from_number(seed).pick(2 * u64::from(hands_before) + part, u32::MAX);
    u64::from(half(0)) << 32 | u64::from(half(1))
}
