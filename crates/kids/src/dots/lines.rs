//! Which lines are drawn, whoever drew them.

/// How many boxes there are along each side of the board.
pub const SIDE: u8 = 4;
/// How many boxes there are.
pub const BOXES: u8 = SIDE * SIDE;
const ACROSS: u8 = SIDE * (SIDE + 1);
pub const LINES: u8 = 2 * ACROSS;

/// The one or two boxes that a line borders: above or to its left first.
pub fn boxes_beside(line: u8) -> impl Iterator<Item = u8> + Clone {
    let (before, after) = match line.checked_sub(ACROSS) {
        None => (line.wrapping_sub(SIDE), line),
        Some(upright) => match (upright / (SIDE + 1) * SIDE, upright % (SIDE + 1)) {
            (row, 0) => (BOXES, row),
            (row, SIDE) => (row + SIDE - 1, BOXES),
            (row, column) => (row + column - 1, row + column),
        },
    };
    [before, after].into_iter().filter(|&square| square < BOXES)
}

fn lines_around(square: u8) -> [u8; 4] {
    let left = ACROSS + square + square / SIDE;
    [square, square + SIDE, left, left + 1]
}

#[derive(Clone)]
pub struct Lines {
    drawn: [bool; LINES as usize],
    sides: [u8; BOXES as usize],
}

impl Lines {
    pub fn of(is_drawn: impl Fn(u8) -> bool) -> Lines {
        let mut lines = Lines {
            drawn: [false; LINES as usize],
            sides: [0; BOXES as usize],
        };
        for line in (0..LINES).filter(|&line| is_drawn(line)) {
            lines.draw(line);
        }
        lines
    }

    /// Returns how many boxes it closed.
    pub fn draw(&mut self, line: u8) -> u8 {
        self.drawn[usize::from(line)] = true;
        let mut closed = 0;
        for square in boxes_beside(line) {
            self.sides[usize::from(square)] += 1;
            closed += u8::from(self.sides(square) == 4);
        }
        closed
    }

    /// How many of a box's sides are drawn.
    pub fn sides(&self, square: u8) -> u8 {
        self.sides[usize::from(square)]
    }

    pub fn is_free(&self, line: u8) -> bool {
        !self.drawn[usize::from(line)]
    }

    pub fn free(&self) -> impl Iterator<Item = u8> + Clone {
        (0..LINES).filter(|&line| self.is_free(line))
    }

    pub(super) fn free_around(&self, square: u8) -> impl Iterator<Item = u8> {
        let around = lines_around(square).into_iter();
        around.filter(|&line| self.is_free(line))
    }

    pub fn closes(&self, line: u8) -> bool {
        boxes_beside(line).any(|square| self.sides(square) == 3)
    }

    /// The last side of each box that has three.
    pub fn closing(&self) -> impl Iterator<Item = u8> {
        let offered = (0..BOXES).filter(|&square| self.sides(square) == 3);
        offered.filter_map(|square| self.free_around(square).next())
    }
}
