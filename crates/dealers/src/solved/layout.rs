//! The strategy file, as the solver writes it and [`Solved`](super::Solved) reads it.
//!
//! Numbers are little-endian. In order:
//!
//! | Bytes | Holds |
//! | --- | --- |
//! | 4, 1 | [`MAGIC`], [`VERSION`] |
//! | 4, 4 | the file's length; the [`checksum`] of all that follows these |
//! | 8, 8 | the lower and upper bounds on the game's value, in dollars, as floats |
//! | 2, 2 | the number of starting groups, and of bands of final strength |
//! | 4 each | the groups' keys, rising |
//! | 2 each | the weakest strength of each band, rising |
//! | 4 each | where each of the [`BLOCKS`] starts among the decisions |
//! | the rest | the decisions |
//!
//! A decision is a list of runs of groups or bands that share a mix. A run is LEB128 numbers: its
//! length, or 0 for all that are left; a bit for each option it uses; and, if it uses several,
//! their weights. An option is a plan at the draw, and otherwise [`FOLD`], or [`STAY`] plus the
//! number of $10 steps added. A run with no options is a place that the strategy never comes to.

pub use super::grouping::{PLAN_COUNT, group_key, planned_discards, survey};
use arcade_rules::Chips;
use arcade_rules::poker::{BET_STEP, Board, Round, Seat, Step};

/// How the file begins.
pub const MAGIC: [u8; 4] = *b"DRAW";
/// The version of this layout, and of the groups and plans.
pub const VERSION: u8 = 1;
/// Where the checksummed part begins.
pub const HEADER: usize = 13;

/// The option of folding.
pub const FOLD: usize = 0;
/// The option of checking or calling.
pub const STAY: usize = 1;

/// A bet, six answers to it, and a call or fold after each of thirty raises.
const DECISIONS_IN_A_ROUND: usize = 37;
/// Six bets, each called or raised in five ways.
const LINES: usize = 36;
const FIRST_DRAW: usize = DECISIONS_IN_A_ROUND;
const FIRST_AFTER_DRAW: usize = FIRST_DRAW + LINES * 7;
/// One for each decision up to the draw, then one for each second round.
pub const BLOCKS: usize = FIRST_AFTER_DRAW + LINES * 36;

/// Where a decision is stored: in a block, after `skip` others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    /// Which block.
    pub block: usize,
    /// How many decisions come before it there.
    pub skip: usize,
}

impl Address {
    /// The decision that a board is waiting for. Stacks play no part.
    pub fn of(board: &Board) -> Option<Address> {
        let wagers = |round| {
            let betting = board.betting(round);
            (steps(betting.bet()), steps(betting.raise()))
        };
        let (bet, raise) = wagers(Round::BeforeDraw);
        let line = bet * 6 + raise;
        let drew = |seat| board.drew(seat).map_or(0, usize::from);
        let alone = |block| Address { block, skip: 0 };
        let (bet, raise) = wagers(board.round());
        let in_round = match board.step() {
            Step::Bet => 0,
            Step::Answer => 1 + bet,
            Step::CallOrFold => 6 + bet * 5 + raise,
            Step::Draw(Seat::Player) => return Some(alone(FIRST_DRAW + line * 7)),
            Step::Draw(_) => return Some(alone(FIRST_DRAW + line * 7 + 1 + drew(Seat::Player))),
            _ => return None,
        };
        Some(match board.round() {
            Round::BeforeDraw => alone(in_round),
            Round::AfterDraw => Address {
                block: FIRST_AFTER_DRAW + line * 36 + drew(Seat::Player) * 6 + drew(Seat::Dealer),
                skip: in_round,
            },
        })
    }
}

/// An amount in $10 steps.
pub fn steps(amount: Option<Chips>) -> usize {
    (amount.unwrap_or_default().cents() / BET_STEP.cents()).clamp(0, 5) as usize
}

/// 32-bit FNV-1a.
pub fn checksum(bytes: &[u8]) -> u32 {
    let stir = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, stir)
}
