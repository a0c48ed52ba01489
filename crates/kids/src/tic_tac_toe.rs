//! Tic Tac Toe. The squares are numbered 0 to 8, in rows from the top left.
//!
//! The easy opponent takes a win, but blocks only every other time and never plans. The perfect one
//! searches to the end, and picks at random among its best moves.

use crate::{Board, Dice, IllegalMove, Level, Side};

/// A bit for each square.
type Squares = u16;

const ALL: Squares = 0o777;
const LINES: [Squares; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    marks: [Squares; 2],
    turn: Side,
}

fn bit(square: u8) -> Squares {
    if square < Grid::SPOTS { 1 << square } else { 0 }
}

fn has_line(marks: Squares) -> bool {
    LINES.iter().any(|&line| line & !marks == 0)
}

/// What the side to move, which holds `own`, gets with best play: 0 for a tie, and for a win more
/// the sooner it comes. A value at or beyond `floor` or `ceiling` is only a bound.
fn value(own: Squares, other: Squares, mut floor: i8, ceiling: i8) -> i8 {
    let mut free = ALL & !(own | other);
    if has_line(other) {
        return -1 - free.count_ones() as i8;
    }
    if free == 0 {
        return 0;
    }
    while free != 0 && floor < ceiling {
        let square = free & free.wrapping_neg();
        free ^= square;
        floor = floor.max(-value(other, own | square, -ceiling, -floor));
    }
    floor
}

impl Grid {
    /// Whether a square is part of a finished line of three.
    pub fn is_in_winning_line(&self, square: u8) -> bool {
        let is_held = |line: Squares| self.marks.iter().any(|&marks| line & !marks == 0);
        let mut lines = LINES.iter();
        lines.any(|&line| line & bit(square) != 0 && is_held(line))
    }

    /// Writes a square's name, such as `top left`.
    pub fn name_square(square: u8, out: &mut impl core::fmt::Write) -> core::fmt::Result {
        let row = ["top", "middle", "bottom"][usize::from(square / 3 % 3)];
        match square {
            4 => out.write_str("centre"),
            _ => write!(
                out,
                "{row} {}",
                ["left", "middle", "right"][usize::from(square % 3)]
            ),
        }
    }

    /// Every move that the perfect opponent might make.
    pub fn best_moves(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        let (own, other) = (self.held_by(self.turn), self.held_by(self.turn.other()));
        let mut values = [i8::MIN; Grid::SPOTS as usize];
        for square in self.free_spots() {
            // Every opening ties, and to find that out would keep a microcontroller busy.
            values[usize::from(square)] = match own | other {
                0 => 0,
                _ => -value(other, own | bit(square), -10, 10),
            };
        }
        let best = values.into_iter().max().filter(|&best| best > i8::MIN);
        (0..Grid::SPOTS).filter(move |&square| Some(values[usize::from(square)]) == best)
    }

    fn held_by(&self, side: Side) -> Squares {
        self.marks[side as usize]
    }

    fn completing(&self, side: Side) -> Option<u8> {
        let mut free = self.free_spots();
        free.find(|&square| has_line(self.held_by(side) | bit(square)))
    }
}

impl Board for Grid {
    const SPOTS: u8 = 9;
    const HARD: &'static str = "perfect";

    fn new(first: Side) -> Grid {
        Grid {
            marks: [0; 2],
            turn: first,
        }
    }

    fn to_move(&self) -> Option<Side> {
        let has_room = ALL & !(self.marks[0] | self.marks[1]) != 0;
        (has_room && self.winner().is_none()).then_some(self.turn)
    }

    fn owner(&self, square: u8) -> Option<Side> {
        let mut sides = [Side::Player, Side::Computer].into_iter();
        sides.find(|&side| self.held_by(side) & bit(square) != 0)
    }

    fn play(&mut self, square: u8) -> Result<(), IllegalMove> {
        if !self.is_open(square) {
            return Err(IllegalMove);
        }
        self.marks[self.turn as usize] |= bit(square);
        self.turn = self.turn.other();
        Ok(())
    }

    fn winner(&self) -> Option<Side> {
        let mut sides = [Side::Player, Side::Computer].into_iter();
        sides.find(|&side| has_line(self.held_by(side)))
    }

    fn choose(&self, level: Level, dice: &mut Dice) -> Option<u8> {
        let side = self.to_move()?;
        match level {
            Level::Hard => dice.choose(self.best_moves()),
            Level::Easy => self
                .completing(side)
                .or_else(|| self.completing(side.other()).filter(|_| dice.roll(2) == 0))
                .or_else(|| dice.choose(self.free_spots())),
        }
    }
}
