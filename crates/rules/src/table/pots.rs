//! The main pot and the side pots, and who can win each.

use super::{Board, MOST_SEATS};
use crate::Chips;

/// Some of a table's seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    /// Whether the seat is one of them.
    pub fn contains(self, seat: usize) -> bool {
        seat < MOST_SEATS && self.0 >> seat & 1 == 1
    }

    /// How many they are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// All but this one.
    #[must_use]
    pub fn without(self, seat: usize) -> Seats {
        self.iter().filter(|&other| other != seat).collect()
    }

    /// From the button's left.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let seat = left.trailing_zeros() as usize;
            left &= left.checked_sub(1)?;
            Some(seat)
        })
    }
}

impl FromIterator<usize> for Seats {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Seats {
        Seats(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}

/// The main pot or a side pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    /// What is in it.
    pub amount: Chips,
    /// The seats that paid it in full and have not folded.
    pub contenders: Seats,
}

impl Pot {
    /// Each winner with its share. Odd dollars go one each to those nearest the button's left.
    pub fn shares(self, winners: Seats) -> impl Iterator<Item = (usize, Chips)> {
        let (dollars, ways) = (self.amount.cents() / 100, winners.count() as i64);
        let share =
            move |place: i64| Chips::dollars(dollars / ways + i64::from(place < dollars % ways));
        winners.iter().zip((0..).map(share))
    }
}

impl Board {
    /// The pots made of the rounds that have ended, the main pot first. They stay listed once paid.
    pub fn pots(&self) -> heapless::Vec<Pot, MOST_SEATS> {
        let paid = |seat: usize| self.players[seat].staked - self.players[seat].bet;
        let up_to = |level: Chips| {
            (0..MOST_SEATS)
                .map(|seat| paid(seat).min(level))
                .sum::<Chips>()
        };
        let (mut pots, mut floor) = (heapless::Vec::new(), Chips::ZERO);
        loop {
            let contenders: Seats = self
                .still_in()
                .iter()
                .filter(|&seat| paid(seat) > floor)
                .collect();
            let Some(level) = contenders.iter().map(paid).min() else {
                return pots;
            };
            // Each pot has fewer contenders than the last, so there is room.
            _ = pots.push(Pot {
                amount: up_to(level) - up_to(floor),
                contenders,
            });
            floor = level;
        }
    }

    /// Who takes a pot, once the hand is over.
    pub fn winners(&self, pot: Pot) -> Seats {
        let strength = |seat: usize| self.players[seat].shown.map(|hand| hand.strength());
        let best = pot.contenders.iter().filter_map(strength).max();
        pot.contenders
            .iter()
            .filter(|&seat| strength(seat) == best)
            .collect()
    }
}
