//! One table to sit at, for a set number of hands.

use crate::{DAILY, Discipline, STOPS, Stop};
use arcade_dealers::{DealerName, table::Character};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Rules, Setup};
use arcade_rules::poker::{BET_STEP, STARTING_STACK};
use arcade_rules::video::{COIN, Pays};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    /// With a cut card the shoe is to be counted, and the bets are marked too.
    Blackjack(Rules, Setup),
    /// A machine, as a link names it.
    Video(&'static str),
    Draw(DealerName),
    /// A limit tournament at the poker table, against these three. It lasts until the player is placed.
    Tournament([Character; 3]),
}

/// What a seat in a tournament costs.
pub const ENTRY: Chips = Chips::dollars(100);
/// What its first places pay, which is all four entries.
pub const PRIZES: [Chips; 2] = [Chips::dollars(260), Chips::dollars(140)];

/// For a place in a tournament, from 1.
pub fn prize_for(place: u8) -> Chips {
    PRIZES
        .get(usize::from(place).wrapping_sub(1))
        .copied()
        .unwrap_or_default()
}

#[derive(Debug, PartialEq)]
pub struct Venue {
    /// Its word in links and saves.
    pub key: &'static str,
    /// What tells it from the stop's other tables, and the small print under that.
    pub sign: [&'static str; 2],
    pub game: Game,
    pub hands: u32,
    /// What it takes of each bet beyond the stop's best table, on average.
    pub toll: f64,
}

impl Game {
    pub fn discipline(self) -> Discipline {
        match self {
            Game::Blackjack(..) => Discipline::Blackjack,
            Game::Video(_) => Discipline::Video,
            Game::Draw(_) => Discipline::Draw,
            Game::Tournament(_) => Discipline::Table,
        }
    }

    /// What one more hand takes.
    pub fn least_bet(self) -> Chips {
        match self {
            Game::Blackjack(_, setup) => setup.limits.min(),
            Game::Video(_) => COIN,
            Game::Draw(_) => BET_STEP,
            Game::Tournament(_) => ENTRY,
        }
    }

    /// How much of a bankroll goes to the table.
    pub fn buy_in(self, bankroll: Chips) -> Chips {
        match self {
            Game::Draw(_) => {
                let steps = bankroll.min(STARTING_STACK).cents() / BET_STEP.cents();
                BET_STEP.scaled(steps as u32, 1)
            }
            Game::Tournament(_) => bankroll.min(ENTRY),
            _ => bankroll,
        }
    }

    pub fn is_counted(self) -> bool {
        matches!(self, Game::Blackjack(rules, _) if rules.has_cut_card())
    }

    pub fn pays(self) -> Option<Pays> {
        match self {
            Game::Video(machine) => machine.parse().ok(),
            _ => None,
        }
    }
}

impl Venue {
    /// Whether it ends by itself, long before its `hands` are played.
    pub fn is_tournament(&self) -> bool {
        matches!(self.game, Game::Tournament(_))
    }

    /// With the stop that it is at.
    pub fn all() -> impl Iterator<Item = (&'static Stop, &'static Venue)> {
        let stops = STOPS.iter().chain([&DAILY]);
        stops.flat_map(|stop| stop.tables.iter().map(move |venue| (stop, venue)))
    }

    pub fn find(key: &str) -> Option<(&'static Stop, &'static Venue)> {
        Venue::all().find(|(_, venue)| venue.key.eq_ignore_ascii_case(key))
    }
}
