//! Dots and Boxes, on four by four boxes.
//!
//! Boxes are numbered 0 to 15 in rows. Lines 0 to 19 lie across, in five rows of four; lines 20 to
//! 39 stand upright, in four rows of five.
//!
//! The easy opponent takes any box that is offered, and otherwise draws anywhere. The good one also
//! gives away as little as it can, declines the end of a chain when that keeps control, and plays
//! the last [`EXACT_LINES`] lines perfectly.

mod chains;
mod endgame;
mod lines;

pub use endgame::EXACT_LINES;
pub use lines::{BOXES, SIDE, boxes_beside};

use crate::{Board, Dice, IllegalMove, Level, Side};
use lines::{LINES, Lines};

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Dots {
    /// For each side, a bit for each line that it drew.
    drawn: [[u8; 5]; 2],
    /// For each side, a bit for each box that it closed.
    closed: [u16; 2],
    turn: Side,
}

impl Dots {
    /// How many boxes a side has closed.
    pub fn score(&self, side: Side) -> u8 {
        self.closed[side as usize].count_ones() as u8
    }

    /// Who closed a box, if anyone has.
    pub fn closer(&self, square: u8) -> Option<Side> {
        let mut sides = [Side::Player, Side::Computer].into_iter();
        sides.find(|&side| square < BOXES && self.closed[side as usize] >> square & 1 == 1)
    }

    fn lines(&self) -> Lines {
        Lines::of(|line| self.owner(line).is_some())
    }
}

impl Board for Dots {
    const SPOTS: u8 = LINES;
    const HARD: &'static str = "good";

    fn new(first: Side) -> Dots {
        Dots {
            drawn: [[0; 5]; 2],
            closed: [0; 2],
            turn: first,
        }
    }

    fn to_move(&self) -> Option<Side> {
        let [own, other] = &self.drawn;
        let has_room = own.iter().zip(other).any(|(a, b)| a | b != u8::MAX);
        has_room.then_some(self.turn)
    }

    fn owner(&self, line: u8) -> Option<Side> {
        let drew = |&side: &Side| {
            let bits = self.drawn[side as usize].get(usize::from(line / 8));
            bits.is_some_and(|bits| bits >> (line % 8) & 1 == 1)
        };
        [Side::Player, Side::Computer].into_iter().find(drew)
    }

    fn play(&mut self, line: u8) -> Result<(), IllegalMove> {
        if !self.is_open(line) {
            return Err(IllegalMove);
        }
        let (lines, mover) = (self.lines(), self.turn as usize);
        self.drawn[mover][usize::from(line / 8)] |= 1 << (line % 8);
        for square in boxes_beside(line).filter(|&square| lines.sides(square) == 3) {
            self.closed[mover] |= 1 << square;
        }
        if !lines.closes(line) {
            self.turn = self.turn.other();
        }
        Ok(())
    }

    fn winner(&self) -> Option<Side> {
        let leads = |&side: &Side| self.score(side) > self.score(side.other());
        let leader = [Side::Player, Side::Computer].into_iter().find(leads);
        leader.filter(|_| self.to_move().is_none())
    }

    fn choose(&self, level: Level, dice: &mut Dice) -> Option<u8> {
        let lines = self.lines();
        match level {
            Level::Easy => lines.closing().next().or_else(|| dice.choose(lines.free())),
            Level::Hard => endgame::best_line(&lines).or_else(|| chains::good_line(&lines, dice)),
        }
    }
}
