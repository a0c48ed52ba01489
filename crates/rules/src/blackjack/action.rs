//! What a player can ask for, and why it may be refused.

use super::{Table, setting::choices};
use crate::{Chips, Excerpt, StackError};
use core::{fmt, str::FromStr};

/// A decision during a round. It displays and parses as `hit`, `stand` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a move: use {}", .0, choices(Move::ALL.iter().map(|choice| choice.key())))]
pub struct ParseMoveError(Excerpt);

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
    /// Choose the balance.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It must wait until the round is over.
    #[error("the round is not over")]
    RoundInProgress,
    /// A move needs a round.
    #[error("no round is being played")]
    NoRound,
    /// The offer of insurance must be answered first.
    #[error("insurance is offered: insure or decline first")]
    InsuranceFirst,
    /// The rules do not allow this move with this hand.
    #[error("the rules do not allow {0} here")]
    NotAllowed(Move),
    /// The amount is below this minimum.
    #[error("the amount must be at least {0}")]
    BelowMinimum(Chips),
    /// The amount is above [`Chips::LIMIT`].
    #[error("the amount is over the limit of {}", Chips::LIMIT)]
    AboveLimit,
    /// The bet is not a multiple of this step.
    #[error(fmt = write_step)]
    OffStep(Chips),
    /// The stake is more than the balance.
    #[error("{stake} is more than your balance of {balance}")]
    CannotCover {
        /// What the action would stake.
        stake: Chips,
        /// What the player has.
        balance: Chips,
    },
    /// A fresh start is only for a player who cannot bet.
    #[error("the balance still covers a bet")]
    CanStillBet,
    /// The new shoe cannot hold the stacked cards.
    #[error(transparent)]
    Stack(StackError),
    /// The bet is above the table's maximum, which is this.
    #[error("the table's maximum is {0}")]
    AboveMaximum(Chips),
    /// No spot has a bet.
    #[error("nobody has a bet on the table")]
    NoBets,
    /// The player has bet on more than [`MOST_OWN_SPOTS`](super::MOST_OWN_SPOTS).
    #[error("a player may take three spots at most")]
    TooManySpots,
    /// The table takes no side bets.
    #[error("this table takes no side bets")]
    NoSideBets,
    /// A side bet is above its spot's bet, which is this.
    #[error("a side bet may not exceed its spot's bet of {0}")]
    SideAboveBet(Chips),
}

fn write_step(step: &Chips, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if *step == Chips::dollars(1) {
        return f.write_str("bets are in whole dollars");
    }
    write!(f, "bets are in steps of {step}")
}
