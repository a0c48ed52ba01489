//! What a seat may do, and what everyone sees happen.

use super::stakes::DOLLAR;
use super::{Betting, Board, Phase, Pot, Seats};
use crate::Chips;
use crate::poker::Places;

const MOST_LIMIT_WAGERS: u8 = 4;

/// A move by whichever seat is to act.
// Saves store a variant by its position: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Give up the pot.
    Fold,
    /// Match the bet, as far as the stack goes. With nothing to match, it is a check.
    Call,
    /// Bet or raise, so that the seat has this much in for the round.
    RaiseTo(Chips),
    /// Replace the cards in these places.
    Draw(Places),
}

/// Something that the whole table sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    /// The blinds are in, and each seat has five cards.
    Dealt,
    Folded {
        seat: usize,
    },
    /// An amount of nothing is a check.
    Called {
        seat: usize,
        amount: Chips,
    },
    /// It `opens` if there was no bet to raise.
    Raised {
        seat: usize,
        to: Chips,
        opens: bool,
    },
    /// The part of a bet that nobody called goes back.
    Returned {
        seat: usize,
        amount: Chips,
    },
    /// The round's bets go into the pot.
    Collected,
    /// The deck has run out, and the cards thrown away take its place.
    Reshuffled,
    Drew {
        seat: usize,
        count: u8,
    },
    /// The hands that are still in are turned up.
    Shown,
    /// The main pot is number 0, and is paid last.
    Won {
        number: usize,
        pot: Pot,
        winners: Seats,
    },
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("no hand is in play")]
    NoHand,
    #[error("it is time to draw, not to bet")]
    DrawIsDue,
    #[error("it is time to bet, not to draw")]
    BetIsDue,
    #[error("there is nothing to call, so check instead of folding")]
    FreeToCheck,
    #[error("a call takes the whole stack, so there is no raise")]
    CannotCover,
    #[error("nobody else has chips to call a raise with")]
    NobodyToRaise,
    #[error("a limit round has four bets at most")]
    Capped,
    #[error("an all-in for less than a full raise does not reopen the betting")]
    NotReopened,
    #[error("the only bet or raise now is to {0}")]
    Exactly(Chips),
    #[error("a bet or raise now is to between {least} and {most}, in whole dollars")]
    Amount { least: Chips, most: Chips },
}

impl Board {
    /// The least and the most that the seat to act may bet or raise to, or why it may not.
    pub fn raise_limits(&self) -> Result<(Chips, Chips), Refusal> {
        let (seat, round) = match (self.to_act(), self.phase()) {
            (Some(seat), Phase::Betting(round)) => (seat, round),
            (Some(_), _) => return Err(Refusal::DrawIsDue),
            (None, _) => return Err(Refusal::NoHand),
        };
        let (player, high) = (&self.players()[seat], self.high_bet());
        let full = self.last_raise.max(self.stakes().least_bet(round));
        let is_limit = self.stakes().betting == Betting::Limit;
        let can_pass = |other: usize| self.players()[other].all_in_at() > high;
        if !can_pass(seat) {
            return Err(Refusal::CannotCover);
        } else if !self.still_in().without(seat).iter().any(can_pass) {
            return Err(Refusal::NobodyToRaise);
        } else if is_limit && self.wagers() >= MOST_LIMIT_WAGERS {
            return Err(Refusal::Capped);
        } else if player.has_acted(round) && high - player.bet < full {
            return Err(Refusal::NotReopened);
        }
        let most = if is_limit {
            full
        } else {
            full.max(self.pot() + self.to_call())
        };
        Ok((
            (high + full).min(player.all_in_at()),
            (high + most).min(player.all_in_at()),
        ))
    }

    /// The allowed bet or raise that is nearest to this fraction of the pot after calling.
    pub fn raise_of_pot(&self, numerator: u32, denominator: u32) -> Option<Chips> {
        let (least, most) = self.raise_limits().ok()?;
        let size = (self.pot() + self.to_call()).scaled(numerator, denominator);
        Some((self.high_bet() + Chips::dollars(size.cents() / 100)).clamp(least, most))
    }

    /// Whether the action is allowed now, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.to_act().ok_or(Refusal::NoHand)?;
        match (self.phase(), action) {
            (Phase::Draw, Action::Draw(_)) => Ok(()),
            (Phase::Draw, _) => Err(Refusal::DrawIsDue),
            (_, Action::Draw(_)) => Err(Refusal::BetIsDue),
            (_, Action::Fold) if self.to_call() == Chips::ZERO => Err(Refusal::FreeToCheck),
            (_, Action::Fold | Action::Call) => Ok(()),
            (_, Action::RaiseTo(to)) => match self.raise_limits()? {
                (least, most) if (least..=most).contains(&to) && to.is_multiple_of(DOLLAR) => {
                    Ok(())
                }
                (least, most) if least == most => Err(Refusal::Exactly(least)),
                (least, most) => Err(Refusal::Amount { least, most }),
            },
        }
    }
}
