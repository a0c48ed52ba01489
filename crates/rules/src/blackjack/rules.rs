//! A table, as data.

use super::Total;
use crate::{Chips, Decks};
use core::fmt;

/// What a player starts with, and gets again with a fresh start.
pub const STARTING_BALANCE: Chips = Chips::dollars(500);

/// One of the named tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Table {
    /// One deck, hit or pass.
    #[default]
    Classic,
    /// The infinite shoe and two five-card rules, as on a hobby console.
    Console,
    /// Six decks, with doubling, splitting, surrender and insurance.
    Casino,
}

impl Table {
    /// Every table.
    pub const ALL: &'static [Table] = &[Table::Classic, Table::Console, Table::Casino];

    /// Its name in links and on the command line.
    pub const fn key(self) -> &'static str {
        ["classic", "console", "casino"][self as usize]
    }

    /// Its name as a title.
    pub const fn title(self) -> &'static str {
        ["Classic", "Console", "Casino"][self as usize]
    }

    /// The smallest bet. Every bet is a multiple of it.
    pub const fn bet_step(self) -> Chips {
        Chips::dollars(if matches!(self, Table::Console) {
            10
        } else {
            1
        })
    }

    /// Its rules, before any setting is changed.
    pub const fn rules(self) -> Rules {
        let classic = Rules {
            table: self,
            decks: Decks::ONE,
            penetration: 0,
            dealer_hits_soft_17: false,
            natural: Payout::ThreeToTwo,
            five_card: FiveCard::Off,
            dealer_stops_at_five: false,
            double: Doubling::None,
            hands: 1,
            double_after_split: false,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: false,
            insurance: false,
            peek: true,
        };
        match self {
            Table::Classic => classic,
            Table::Console => Rules {
                decks: Decks::INFINITE,
                five_card: FiveCard::Player,
                dealer_stops_at_five: true,
                ..classic
            },
            Table::Casino => Rules {
                decks: Decks::new(6).unwrap(),
                penetration: 75,
                double: Doubling::Any,
                hands: 4,
                double_after_split: true,
                surrender: true,
                insurance: true,
                ..classic
            },
        }
    }
}

/// What a player's natural pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Payout {
    ThreeToTwo,
    SixToFive,
    Even,
}

impl Payout {
    /// Winnings per bet, as numerator and denominator.
    pub const fn ratio(self) -> (u32, u32) {
        [(3, 2), (6, 5), (1, 1)][self as usize]
    }
}

/// Who wins with five cards at 21 or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FiveCard {
    Off,
    Player,
    Both,
}

/// Which first two cards may be doubled. The ranges are of hard totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Doubling {
    None,
    Any,
    NineToEleven,
    TenOrEleven,
}

/// The rules in force. Start from [`Table::rules`], and change fields or call [`Rules::set`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The table that these rules started from. It decides the stakes.
    pub table: Table,
    /// The size of the shoe.
    pub decks: Decks,
    /// The shoe is shuffled after the round in which this percentage, 0 to 90, is passed.
    pub penetration: u8,
    /// Whether the dealer draws to a soft 17.
    pub dealer_hits_soft_17: bool,
    /// What a natural pays.
    pub natural: Payout,
    /// Who wins with five cards.
    pub five_card: FiveCard,
    /// Whether the dealer keeps any five-card total, even below 17.
    pub dealer_stops_at_five: bool,
    /// Which hands may be doubled.
    pub double: Doubling,
    /// How many hands splitting may make, from 1 (no split) to 4.
    pub hands: u8,
    /// Whether a split hand may be doubled.
    pub double_after_split: bool,
    /// Whether split aces may be split again.
    pub resplit_aces: bool,
    /// Whether split aces may take more than one card.
    pub hit_split_aces: bool,
    /// Whether late surrender is offered.
    pub surrender: bool,
    /// Whether insurance is offered against an ace.
    pub insurance: bool,
    /// Whether the dealer's natural ends the round before the player acts.
    pub peek: bool,
}

impl Rules {
    /// What is printed on the felt, such as `Blackjack pays 3 to 2. Five cards win.`
    pub fn motto(&self) -> impl fmt::Display + use<> {
        let ((won, bet), five_card) = (self.natural.ratio(), self.five_card);
        fmt::from_fn(move |f| {
            write!(f, "Blackjack pays {won} to {bet}.")?;
            match five_card {
                FiveCard::Off => Ok(()),
                _ => f.write_str(" Five cards win."),
            }
        })
    }

    /// Whether the shoe lasts from round to round, so that its cards can be counted.
    pub fn has_cut_card(&self) -> bool {
        self.penetration > 0 && self.decks.count().is_some()
    }

    /// Whether a player's hand of this many cards has won by the five-card rule, unless the
    /// dealer turns out to have a natural.
    #[inline]
    pub fn player_has_five_cards(&self, total: Total, cards: usize) -> bool {
        self.five_card != FiveCard::Off && cards >= 5 && !total.is_bust()
    }

    /// Whether the dealer's hand has won by the five-card rule.
    #[inline]
    pub fn dealer_has_five_cards(&self, total: Total, cards: usize) -> bool {
        self.five_card == FiveCard::Both && cards >= 5 && !total.is_bust()
    }

    /// Whether a player's hand is over without a decision: bust, at 21, or five cards.
    #[inline]
    pub fn hand_ends(&self, total: Total, cards: usize) -> bool {
        // Soft 21 cannot bust, so it may still be worth playing for five cards.
        let may_draw_to_21 = total.soft && self.five_card != FiveCard::Off;
        (total.points >= 21 && !may_draw_to_21) || self.player_has_five_cards(total, cards)
    }

    /// Whether the dealer takes another card.
    #[inline]
    pub fn dealer_draws(&self, total: Total, cards: usize) -> bool {
        let wants_one =
            total.points < 17 || (total.points == 17 && total.soft && self.dealer_hits_soft_17);
        let stops_at_five = self.dealer_stops_at_five || self.five_card == FiveCard::Both;
        wants_one && !(stops_at_five && cards >= 5)
    }

    /// Whether two cards of this total may be doubled.
    #[inline]
    pub fn allows_double(&self, total: Total) -> bool {
        match self.double {
            Doubling::None => false,
            Doubling::Any => true,
            Doubling::NineToEleven => !total.soft && (9..=11).contains(&total.points),
            Doubling::TenOrEleven => !total.soft && (10..=11).contains(&total.points),
        }
    }
}
