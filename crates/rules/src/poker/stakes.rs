//! The fixed amounts of the game.

use super::BySeat;
use crate::Chips;

/// What each side puts in before the deal.
pub const ANTE: Chips = Chips::dollars(10);
/// Every bet, raise and stack is a multiple of this.
pub const BET_STEP: Chips = Chips::dollars(10);
/// The largest bet, and the largest raise.
pub const MAX_BET: Chips = Chips::dollars(50);
/// What each side has at the start of a match.
pub const STARTING_STACK: Chips = Chips::dollars(500);

/// An amount in [`BET_STEP`]s. All the money in a match fits in a byte.
pub(super) type Steps = u8;

pub(super) const fn steps(amount: Chips) -> Steps {
    (amount.cents() / BET_STEP.cents()) as Steps
}

pub(super) const fn chips(steps: Steps) -> Chips {
    Chips::from_cents(steps as i64 * BET_STEP.cents())
}

/// Stacks that no match can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "stacks of {} and {} are impossible: they share {} between them, in steps of {BET_STEP}",
    .0.player, .0.dealer, STARTING_STACK + STARTING_STACK
)]
pub struct StacksError(BySeat<Chips>);

pub(super) fn stacks_in_steps(stacks: BySeat<Chips>) -> Result<BySeat<Steps>, StacksError> {
    let whole = |stack: Chips| stack >= Chips::ZERO && stack.is_multiple_of(BET_STEP);
    let total = stacks.player + stacks.dealer;
    (whole(stacks.player) && whole(stacks.dealer) && total == STARTING_STACK + STARTING_STACK)
        .then(|| stacks.map(steps))
        .ok_or(StacksError(stacks))
}
