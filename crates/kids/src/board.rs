//! What the games for two have in common.

use crate::Dice;

/// The child, or the opponent: the computer, or a friend who plays its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Side {
    Player,
    Computer,
}

impl Side {
    /// The opponent.
    pub const fn other(self) -> Side {
        match self {
            Side::Player => Side::Computer,
            Side::Computer => Side::Player,
        }
    }

    /// The side with the higher score, unless they are level.
    pub(crate) fn leading(score: impl Fn(Side) -> u8) -> Option<Side> {
        let mut sides = [Side::Player, Side::Computer].into_iter();
        sides.find(|&side| score(side) > score(side.other()))
    }
}

/// How well the computer plays. Each game has its own name for the better level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Level {
    Easy,
    Hard,
}

/// A move that the rules do not allow now. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that move is not open now")]
pub struct IllegalMove;

/// One game in which two sides take numbered spots in turn.
pub trait Board: Copy {
    /// How many spots there are.
    const SPOTS: u8;
    /// What [`Level::Hard`] is called.
    const HARD: &'static str;

    /// An empty board.
    fn new(first: Side) -> Self;

    /// The board ready to be played on, if that takes luck.
    #[must_use]
    fn shuffled(self, _dice: &mut Dice) -> Self {
        self
    }

    /// Whose turn it is, or `None` once the game is over.
    fn to_move(&self) -> Option<Side>;

    /// Who took a spot, if anyone has.
    fn owner(&self, spot: u8) -> Option<Side>;

    /// Takes a spot for the side to move.
    fn play(&mut self, spot: u8) -> Result<(), IllegalMove>;

    /// Who has won. `None` during the game, and after a tie.
    fn winner(&self) -> Option<Side>;

    /// The spot that an opponent of this level takes for the side to move.
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<u8>;

    /// The spots that nobody has taken.
    fn free_spots(&self) -> impl Iterator<Item = u8> + Clone {
        (0..Self::SPOTS).filter(|&spot| self.owner(spot).is_none())
    }

    /// Whether the side to move may take this spot.
    fn is_open(&self, spot: u8) -> bool {
        spot < Self::SPOTS && self.owner(spot).is_none() && self.to_move().is_some()
    }
}
