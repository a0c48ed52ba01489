//! What a player can ask for, and why it may be refused.

use super::{Table, setting::write_choices};
use crate::{Chips, Excerpt, StackError};
use core::{fmt, str::FromStr};

/// A decision during a round. It displays and parses as `hit`, `stand` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Move {
    /// Take a card.
    Hit,
    /// Take no more cards. The Classic table calls it Pass.
    Stand,
    /// Double the stake and take exactly one card.
    Double,
    /// Make two hands of a pair.
    Split,
    /// Give up half the bet.
    Surrender,
    /// Stake half the bet on the dealer having a natural.
    Insure,
    /// Turn insurance down.
    Decline,
}

impl Move {
    /// Every move, in the order of `choice as usize`.
    pub const ALL: &'static [Move] = {
        use Move::*;
        &[Hit, Stand, Double, Split, Surrender, Insure, Decline]
    };

    /// Its name in links and on the command line.
    pub const fn key(self) -> &'static str {
        [
            "hit",
            "stand",
            "double",
            "split",
            "surrender",
            "insure",
            "decline",
        ][self as usize]
    }

    /// What its button says at this table.
    pub const fn label(self, table: Table) -> &'static str {
        match (self, table) {
            (Move::Stand, Table::Classic) => "Pass",
            _ => [
                "Hit",
                "Stand",
                "Double",
                "Split",
                "Surrender",
                "Insure",
                "No insurance",
            ][self as usize],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseMoveError(Excerpt);

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a move: use ", self.0)?;
        write_choices(f, &mut Move::ALL.iter().map(|choice| choice.key()))
    }
}

impl core::error::Error for ParseMoveError {}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let is = |word: &str| word.eq_ignore_ascii_case(text.trim());
        let mut moves = Move::ALL.iter().copied();
        moves
            .find(|choice| is(choice.key()) || is(choice.label(Table::Classic)))
            .ok_or_else(|| ParseMoveError(Excerpt::of(text)))
    }
}

/// Anything that a player can do at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Bet this much and start a round.
    Deal(Chips),
    /// Make a move in the round.
    Play(Move),
    /// Choose the balance, at a table that allows it.
    SetBalance(Chips),
    /// Go back to the starting balance, when the smallest bet is out of reach.
    FreshStart,
}

impl From<Move> for Action {
    fn from(choice: Move) -> Action {
        Action::Play(choice)
    }
}

/// Why an action was refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It must wait until the round is over.
    RoundInProgress,
    /// A move needs a round.
    NoRound,
    /// The offer of insurance must be answered first.
    InsuranceFirst,
    /// The rules do not allow this move with this hand.
    NotAllowed(Move),
    /// The amount is below this minimum.
    BelowMinimum(Chips),
    /// The amount is above [`Chips::LIMIT`].
    AboveLimit,
    /// The bet is not a multiple of this step.
    OffStep(Chips),
    /// The stake is more than the balance.
    CannotCover {
        /// What the action would stake.
        stake: Chips,
        /// What the player has.
        balance: Chips,
    },
    /// This table does not let the player set the balance.
    FixedBalance,
    /// A fresh start is only for a player who cannot bet.
    CanStillBet,
    /// The new shoe cannot hold the stacked cards.
    Stack(StackError),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RoundInProgress => f.write_str("the round is not over"),
            Self::NoRound => f.write_str("no round is being played"),
            Self::InsuranceFirst => f.write_str("insurance is offered: insure or decline first"),
            Self::NotAllowed(choice) => write!(f, "the rules do not allow {choice} here"),
            Self::BelowMinimum(least) => write!(f, "the amount must be at least {least}"),
            Self::AboveLimit => write!(f, "the amount is over the limit of {}", Chips::LIMIT),
            Self::OffStep(step) if step == Chips::dollars(1) => {
                f.write_str("bets are in whole dollars")
            }
            Self::OffStep(step) => write!(f, "bets are in steps of {step}"),
            Self::CannotCover { stake, balance } => {
                write!(f, "{stake} is more than your balance of {balance}")
            }
            Self::FixedBalance => f.write_str("the balance cannot be set at this table"),
            Self::CanStillBet => f.write_str("the balance still covers a bet"),
            Self::Stack(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for Refusal {}
