//! Actions with their chances.

use arcade_rules::Chips;
use arcade_rules::poker::{Action, BET_STEP, Board, Places, Step};
use core::fmt;

const FOLD: usize = 0;
const CALL: usize = 1;
const BETS: usize = 2;
const RAISES: usize = BETS + 6;
const DRAWS: usize = RAISES + 6;
const SLOTS: usize = DRAWS + 32;

/// Actions within a hand, each as likely as its share of the weights.
///
/// ```
/// use arcade_dealers::Mix;
/// use arcade_rules::poker::Action;
///
/// let mix = Mix::from_iter([(Action::Call, 3), (Action::Fold, 1)]);
/// assert_eq!(mix.chance(Action::Call), 0.75);
/// assert_eq!(mix.likeliest(), Some(Action::Call));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mix {
    weights: [u16; SLOTS],
    /// A bit for each slot that has weight.
    used: u64,
    total: u32,
}

impl Mix {
    /// No action: it is not this seat's turn.
    pub const EMPTY: Mix = Mix {
        weights: [0; SLOTS],
        used: 0,
        total: 0,
    };

    /// One action, always.
    pub fn only(action: Action) -> Mix {
        Mix::from_iter([(action, 1)])
    }

    /// Adds weight to an action. Dealing, and amounts that are never legal, are left out.
    pub fn add(&mut self, action: Action, weight: u16) {
        if let Some(slot) = slot_of(action).filter(|_| weight > 0) {
            let added = weight.min(u16::MAX - self.weights[slot]);
            self.weights[slot] += added;
            self.total += u32::from(added);
            self.used |= 1 << slot;
        }
    }

    /// Whether it holds no action.
    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    /// The chance of an action, from 0 to 1.
    pub fn chance(&self, action: Action) -> f64 {
        slot_of(action).map_or(0.0, |slot| self.share(self.weights[slot]))
    }

    /// The possible actions with their chances: a fold first, then by rising amount.
    pub fn iter(&self) -> impl Iterator<Item = (Action, f64)> + '_ {
        self.weighted()
            .map(|(action, weight)| (action, self.share(weight)))
    }

    /// The action with the greatest chance.
    pub fn likeliest(&self) -> Option<Action> {
        let heaviest = self.weighted().max_by_key(|&(_, weight)| weight);
        heaviest.map(|(action, _)| action)
    }

    /// The action that a uniformly random number selects.
    pub fn pick(&self, random: u32) -> Option<Action> {
        let mut place = random.checked_rem(self.total)?;
        self.weighted().find_map(|(action, weight)| {
            let inside = place < weight.into();
            place = place.saturating_sub(weight.into());
            inside.then_some(action)
        })
    }

    pub(crate) fn weighted(&self) -> impl Iterator<Item = (Action, u16)> + '_ {
        let mut left = self.used;
        core::iter::from_fn(move || {
            let slot = left.trailing_zeros() as usize;
            left &= left.checked_sub(1)?;
            Some((action_in(slot), self.weights[slot]))
        })
    }

    fn share(&self, weight: u16) -> f64 {
        f64::from(weight) / f64::from(self.total.max(1))
    }
}

impl FromIterator<(Action, u16)> for Mix {
    fn from_iter<I: IntoIterator<Item = (Action, u16)>>(weighted: I) -> Mix {
        let mut mix = Mix::EMPTY;
        for (action, weight) in weighted {
            mix.add(action, weight);
        }
        mix
    }
}

impl fmt::Debug for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.weighted()).finish()
    }
}

fn slot_of(action: Action) -> Option<usize> {
    let steps = |amount: Chips| {
        let steps = usize::try_from(amount.cents() / BET_STEP.cents()).ok()?;
        (steps <= 5 && amount.is_multiple_of(BET_STEP)).then_some(steps)
    };
    match action {
        Action::Fold => Some(FOLD),
        Action::Call => Some(CALL),
        Action::Bet(amount) => Some(BETS + steps(amount)?),
        Action::Raise(amount) => Some(RAISES + steps(amount)?),
        Action::Draw(places) => Some(DRAWS + usize::from(places.bits())),
        Action::Deal | Action::NewMatch => None,
    }
}

fn action_in(slot: usize) -> Action {
    let amount = |steps: usize| BET_STEP.scaled(steps as u32, 1);
    match slot {
        FOLD => Action::Fold,
        CALL => Action::Call,
        BETS..RAISES => Action::Bet(amount(slot - BETS)),
        RAISES..DRAWS => Action::Raise(amount(slot - RAISES)),
        _ => Action::Draw(Places::try_from((slot - DRAWS) as u8).unwrap_or_default()),
    }
}

/// The legal action nearest to staying in and adding `steps` times $10: a bet, a raise, or,
/// where nothing can be added, a check or a call.
pub(crate) fn wager(board: &Board, steps: u8) -> Action {
    let amount = BET_STEP.scaled(steps.into(), 1).min(board.max_wager());
    match board.step() {
        Step::Bet => Action::Bet(amount),
        _ if amount > Chips::ZERO => Action::Raise(amount),
        _ => Action::Call,
    }
}

/// A fold, unless staying in is free.
pub(crate) fn give_up(board: &Board) -> Action {
    match board.to_call() {
        Chips::ZERO => wager(board, 0),
        _ => Action::Fold,
    }
}
