//! The dealer that plays the solver's strategy.

mod file;
mod grouping;
pub mod layout;

pub use file::StrategyError;

use crate::mix::{give_up, wager};
use crate::reading::Reading;
use crate::{Dealer, House, Mix};
use arcade_rules::poker::{Action, Board, Round, Seat, Step, View};
use core::fmt;
use file::{File, Weights};
use layout::{Address, FOLD, STAY};

/// The strategy file that ships with the arcade.
#[cfg(feature = "strategy")]
pub const STRATEGY: &[u8] = include_bytes!("../../strategy/solved.bin");

/// Plays a strategy file, in either seat.
///
/// The strategy is for deep stacks. With short ones it bets as much of each amount as it may, and
/// once a side is all in, when there is nobody left to deceive, it discards as [`House`] does.
///
/// ```
/// use arcade_dealers::{STRATEGY, Solved, StrategyError};
///
/// assert!(Solved::from_bytes(STRATEGY).is_ok());
/// assert_eq!(Solved::from_bytes(&STRATEGY[..1000]).unwrap_err(), StrategyError::Cut);
/// ```
#[derive(Clone, Copy)]
pub struct Solved<'a>(File<'a>);

impl<'a> Solved<'a> {
    /// Checks a strategy file, in one pass over it, and plays from it in place.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Solved<'a>, StrategyError> {
        File::read(bytes).map(Solved)
    }

    /// The bounds on the game's value that the solver recorded, the lower first.
    pub fn recorded_value(&self) -> [f64; 2] {
        self.0.value
    }

    /// The runs of a decision up to the draw, each with its first group and its
    /// weights. The weights are all zero where the strategy never comes.
    pub fn stored_runs(&self, board: &Board) -> impl Iterator<Item = (usize, Weights)> + use<'a> {
        let file = self.0;
        (Address::of(board).into_iter()).flat_map(move |address| file.runs(address))
    }

    /// The runs of a betting decision, each with its first group or, after the
    /// draw, its first strength.
    pub fn stored_bets(&self, board: Board) -> impl Iterator<Item = (usize, Mix)> + use<'a> {
        let file = self.0;
        self.stored_runs(&board).map(move |(first, weights)| {
            let first = match board.round() {
                Round::BeforeDraw => first,
                Round::AfterDraw => file.band_start(first),
            };
            (first, bets(&board, weights))
        })
    }

    fn stored_mix(&self, view: &View) -> Option<Mix> {
        let board = &view.board;
        let hand = view.hand().filter(|_| view.is_to_act())?;
        let address = Address::of(board)?;
        let index = match board.round() {
            Round::BeforeDraw => self.0.group(layout::group_key(hand)),
            Round::AfterDraw => self.0.band(hand.strength()),
        };
        let weights = self.0.weights(address, index)?;
        if let Step::Draw(_) = board.step() {
            if Seat::BOTH.iter().any(|&seat| board.is_all_in(seat)) {
                return None;
            }
            let reading = Reading::of(hand);
            let draw = |(plan, weight)| {
                let keep = grouping::planned_keep(&reading, plan)?;
                Some((Action::Draw(keep.others()), weight))
            };
            return Some(used(weights).filter_map(draw).collect());
        }
        Some(bets(board, weights))
    }
}

fn used(weights: Weights) -> impl Iterator<Item = (usize, u16)> {
    let options = weights.into_iter().enumerate();
    options.filter(|&(_, weight)| weight > 0)
}

fn bets(board: &Board, weights: Weights) -> Mix {
    let action = |option| match option {
        FOLD => give_up(board),
        _ => wager(board, (option - STAY) as u8),
    };
    used(weights)
        .map(|(option, weight)| (action(option), weight))
        .collect()
}

impl Dealer for Solved<'_> {
    fn mix(&self, view: &View) -> Mix {
        let stored = self.stored_mix(view).filter(|mix| !mix.is_empty());
        stored.unwrap_or_else(|| House.mix(view))
    }
}

impl fmt::Debug for Solved<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solved").finish_non_exhaustive()
    }
}
