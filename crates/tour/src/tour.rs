//! One bankroll, and the stops that stars have opened.

use crate::{STOPS, Stop};
use arcade_rules::Chips;
use serde::{Deserialize, Serialize};

/// So many stars at a stop open the next.
pub const STARS_TO_PASS: u8 = 2;
const FIRST_BANKROLL: Chips = Chips::dollars(500);

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Tour {
    /// As it was when the last sitting ended.
    pub bankroll: Chips,
    /// By the house, to a player who went broke. It counts against the score.
    pub lent: Chips,
    /// The key of the furthest stop that is open. Empty at first.
    furthest: String,
    /// The most earned at each stop, by its key.
    stars: Vec<(String, u8)>,
    /// Counts every change, so that of two copies the later is known.
    pub(crate) moves: u64,
}

/// What a sitting did for the tour.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Award {
    /// None for a sitting that was left.
    pub stars: u8,
    /// For those that are new.
    pub prize: Chips,
    pub opens_next: bool,
    /// To a player who went broke, and has gone back a stop.
    pub loan: Chips,
}

/// Why the player cannot sit down.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Closed {
    #[error("this stop is not open yet")]
    Locked,
    #[error("you are already sitting at a stop")]
    Seated,
}

impl Default for Tour {
    fn default() -> Tour {
        Tour {
            bankroll: FIRST_BANKROLL,
            lent: Chips::ZERO,
            furthest: String::new(),
            stars: Vec::new(),
            moves: 0,
        }
    }
}

impl Tour {
    /// The place in [`STOPS`] of the furthest that is open.
    pub fn reached(&self) -> usize {
        STOPS
            .iter()
            .position(|stop| stop.key == self.furthest)
            .unwrap_or(0)
    }

    pub fn is_open(&self, stop: &Stop) -> bool {
        stop.number() <= self.reached() + 1
    }

    pub fn stars_at(&self, stop: &Stop) -> u8 {
        self.stars
            .iter()
            .find(|earned| earned.0 == stop.key)
            .map_or(0, |earned| earned.1)
    }

    pub fn stars(&self) -> u32 {
        self.stars.iter().map(|earned| u32::from(earned.1)).sum()
    }

    pub fn is_finished(&self) -> bool {
        STOPS
            .iter()
            .all(|stop| self.stars_at(stop) >= STARS_TO_PASS)
    }

    /// The tour's score.
    pub fn worth(&self) -> Chips {
        self.bankroll - self.lent
    }

    /// Returns how many are new.
    fn earn(&mut self, key: &str, stars: u8) -> u8 {
        match self.stars.iter_mut().find(|earned| earned.0 == key) {
            Some((_, best)) => stars.saturating_sub(std::mem::replace(best, stars.max(*best))),
            None => {
                self.stars.push((key.into(), stars));
                stars
            }
        }
    }

    /// `score` is `None` for a sitting that was left.
    pub fn settle(&mut self, stop: &Stop, net: Chips, score: Option<u8>) -> Award {
        self.bankroll += net;
        let reached = self.reached();
        let needs = STOPS[..=reached].iter().map(Stop::least_bet);
        if needs.max().is_some_and(|least| self.bankroll < least) {
            return self.step_back();
        }
        let stars = score.map_or(0, |score| stop.stars_for(score));
        let prize = stop.prize().scaled(self.earn(stop.key, stars).into(), 1);
        self.bankroll += prize;
        let is_passed = stars >= STARS_TO_PASS && stop.number() == reached + 1;
        let next = STOPS.get(reached + 1).filter(|_| is_passed);
        if let Some(next) = next {
            self.furthest = next.key.into();
        }
        Award {
            stars,
            prize,
            opens_next: next.is_some(),
            loan: Chips::ZERO,
        }
    }

    fn step_back(&mut self) -> Award {
        let stop = &STOPS[self.reached().saturating_sub(1)];
        let loan = FIRST_BANKROLL.max(stop.least_bet().scaled(30, 1));
        self.furthest = stop.key.into();
        self.bankroll += loan;
        self.lent += loan;
        Award {
            loan,
            ..Award::default()
        }
    }

    /// Keeps the stars of an earlier copy.
    pub(crate) fn keep_stars_of(&mut self, other: &Tour) {
        for (key, stars) in &other.stars {
            self.earn(key, *stars);
        }
    }
}
