//! Dots and Boxes, on three, four or five boxes a side.
//!
//! Boxes are numbered in rows. So are the lines that lie across, and then those that stand upright.
//!
//! The easy opponent takes any box that is offered, and otherwise draws anywhere. The good one also
//! gives away as little as it can, declines the end of a chain when that keeps control, and plays
//! the last [`EXACT_LINES`] lines perfectly.

mod chains;
mod endgame;
mod lines;

pub use endgame::EXACT_LINES;
pub use lines::Size;

use crate::{Board, Dice, IllegalMove, Level, Side};
use lines::Lines;

/// A bit for each line of a board, which fixes its size.
pub trait LineBits: Copy + Default + AsRef<[u8]> + AsMut<[u8]> {
    /// That board's.
    const SIZE: Size;
}

impl LineBits for [u8; 3] {
    const SIZE: Size = Size(3);
}

impl LineBits for [u8; 5] {
    const SIZE: Size = Size(4);
}

impl LineBits for [u8; 8] {
    const SIZE: Size = Size(5);
}

/// Three boxes a side.
pub type SmallDots = Sheet<[u8; 3]>;
/// Four boxes a side.
pub type Dots = Sheet<[u8; 5]>;
/// Five boxes a side.
pub type LargeDots = Sheet<[u8; 8]>;

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sheet<L> {
    /// For each side, a bit for each line that it drew.
    drawn: [L; 2],
    /// For each side, a bit for each box that it closed.
    closed: [u32; 2],
    turn: Side,
}

impl<L: LineBits> Sheet<L> {
    /// Of the board.
    pub const SIZE: Size = L::SIZE;

    /// How many boxes a side has closed.
    pub fn score(&self, side: Side) -> u8 {
        self.closed[side as usize].count_ones() as u8
    }

    /// Who closed a box, if anyone has.
    pub fn closer(&self, square: u8) -> Option<Side> {
        let mut sides = [Side::Player, Side::Computer].into_iter();
        sides
            .find(|&side| square < L::SIZE.boxes() && self.closed[side as usize] >> square & 1 == 1)
    }

    fn lines(&self) -> Lines {
        Lines::of(L::SIZE, |line| self.owner(line).is_some())
    }
}

impl<L: LineBits> Board for Sheet<L> {
    const SPOTS: u8 = L::SIZE.lines();
    const HARD: &'static str = "good";

    fn new(first: Side) -> Self {
        Sheet {
            drawn: [L::default(); 2],
            closed: [0; 2],
            turn: first,
        }
    }

    fn to_move(&self) -> Option<Side> {
        let closed = self.closed[0] | self.closed[1];
        (closed != (1 << L::SIZE.boxes()) - 1).then_some(self.turn)
    }

    fn owner(&self, line: u8) -> Option<Side> {
        let drew = |&side: &Side| {
            let bits = self.drawn[side as usize]
                .as_ref()
                .get(usize::from(line / 8));
            bits.is_some_and(|bits| bits >> (line % 8) & 1 == 1)
        };
        [Side::Player, Side::Computer].into_iter().find(drew)
    }

    fn play(&mut self, line: u8) -> Result<(), IllegalMove> {
        if !self.is_open(line) {
            return Err(IllegalMove);
        }
        let (lines, mover) = (self.lines(), self.turn as usize);
        self.drawn[mover].as_mut()[usize::from(line / 8)] |= 1 << (line % 8);
        for square in lines
            .boxes_beside(line)
            .filter(|&square| lines.sides(square) == 3)
        {
            self.closed[mover] |= 1 << square;
        }
        if !lines.closes(line) {
            self.turn = self.turn.other();
        }
        Ok(())
    }

    fn winner(&self) -> Option<Side> {
        Side::leading(|side| self.score(side)).filter(|_| self.to_move().is_none())
    }

    fn choose(&self, level: Level, dice: &mut Dice) -> Option<u8> {
        let lines = self.lines();
        match level {
            Level::Easy => lines.closing().next().or_else(|| dice.choose(lines.free())),
            Level::Hard => endgame::best_line(&lines).or_else(|| chains::good_line(&lines, dice)),
        }
    }
}
