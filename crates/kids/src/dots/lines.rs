//! Which lines are drawn, whoever drew them.

pub const MOST_BOXES: usize = 25;
pub const MOST_LINES: usize = 60;

/// How many boxes there are along each side of a board. It numbers the lines and the boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub(super) u8);

impl Size {
    /// The boxes along one side.
    pub const fn side(self) -> u8 {
        self.0
    }

    /// How many boxes there are.
    pub const fn boxes(self) -> u8 {
        self.0 * self.0
    }

    const fn across(self) -> u8 {
        self.0 * (self.0 + 1)
    }

    /// How many lines there are.
    pub const fn lines(self) -> u8 {
        2 * self.across()
    }

    /// The column and row of the dot that a line starts from, and whether it runs down from it.
    pub fn start_of(self, line: u8) -> (u8, u8, bool) {
        match line.checked_sub(self.across()) {
            None => (line % self.0, line / self.0, false),
            Some(upright) => (upright % (self.0 + 1), upright / (self.0 + 1), true),
        }
    }

    /// Writes a line's name, such as `B1 to B2`: columns are lettered, and rows numbered.
    pub fn name_line(self, line: u8, out: &mut impl core::fmt::Write) -> core::fmt::Result {
        let (column, row, upright) = self.start_of(line);
        let [from, to] =
            [column, column + u8::from(!upright)].map(|column| char::from(b'A' + column));
        write!(
            out,
            "{from}{} to {to}{}",
            row + 1,
            row + 1 + u8::from(upright)
        )
    }

    /// The one or two boxes that a line borders: above or to its left first.
    pub fn boxes_beside(self, line: u8) -> impl Iterator<Item = u8> + Clone {
        let (side, none) = (self.0, self.boxes());
        let (before, after) = match line.checked_sub(self.across()) {
            None => (line.wrapping_sub(side), line),
            Some(upright) => match (upright / (side + 1) * side, upright % (side + 1)) {
                (row, 0) => (none, row),
                (row, column) if column == side => (row + side - 1, none),
                (row, column) => (row + column - 1, row + column),
            },
        };
        [before, after]
            .into_iter()
            .filter(move |&square| square < none)
    }

    fn lines_around(self, square: u8) -> [u8; 4] {
        let left = self.across() + square + square / self.0;
        [square, square + self.0, left, left + 1]
    }
}

#[derive(Clone)]
pub struct Lines {
    size: Size,
    drawn: [bool; MOST_LINES],
    sides: [u8; MOST_BOXES],
}

impl Lines {
    pub fn of(size: Size, is_drawn: impl Fn(u8) -> bool) -> Lines {
        let mut lines = Lines {
            size,
            drawn: [false; MOST_LINES],
            sides: [0; MOST_BOXES],
        };
        for line in (0..size.lines()).filter(|&line| is_drawn(line)) {
            lines.draw(line);
        }
        lines
    }

    pub fn boxes_beside(&self, line: u8) -> impl Iterator<Item = u8> + Clone + use<> {
        self.size.boxes_beside(line)
    }

    /// Returns how many boxes it closed.
    pub fn draw(&mut self, line: u8) -> u8 {
        self.drawn[usize::from(line)] = true;
        let mut closed = 0;
        for square in self.boxes_beside(line) {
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
        (0..self.size.lines()).filter(|&line| self.is_free(line))
    }

    pub(super) fn free_around(&self, square: u8) -> impl Iterator<Item = u8> {
        let around = self.size.lines_around(square).into_iter();
        around.filter(|&line| self.is_free(line))
    }

    pub fn closes(&self, line: u8) -> bool {
        self.boxes_beside(line)
            .any(|square| self.sides(square) == 3)
    }

    /// The last side of each box that has three.
    pub fn closing(&self) -> impl Iterator<Item = u8> {
        let offered = (0..self.size.boxes()).filter(|&square| self.sides(square) == 3);
        offered.filter_map(|square| self.free_around(square).next())
    }
}
