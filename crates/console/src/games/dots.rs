//! Dots and Boxes. A touch anywhere on the board draws the nearest line.

use core::fmt;

use arcade_kids::{Board, Side, dots::Dots as Sheet};

use super::{
    playroom::{CYAN, FIRST_OWN_PICTURE, ORANGE, SLATE},
    versus::{Drawn, Versus},
};
use crate::{
    area::{Area, Point},
    catalogue::Screen,
    look::{Caption, Control, NIGHT, PAPER, SOOT},
    menu::EMBLEM_SIDE,
    pen::Pen,
    slot::{Content, Font, Slot},
};

/// Dots and Boxes on the panel.
pub type Dots = Versus<Sheet>;

const SIDE: u8 = Sheet::SIZE.side();
const BOXES: u8 = Sheet::SIZE.boxes();
/// A dot's side, which is also a line's breadth; and a box's side, which is a line's length.
const DOT: i16 = 16;
const BOX: i16 = 56;
const PITCH: i16 = DOT + BOX;
const BOARD: Area = Area::new(166, 8, SIDE as i16 * PITCH + DOT, SIDE as i16 * PITCH + DOT);

const LINES_ACROSS: u8 = Sheet::SPOTS / 2;
/// The lines are parts too, under their own numbers.
const FIRST_BOX_PART: u8 = Sheet::SPOTS;
const DOTS_PART: u8 = FIRST_BOX_PART + BOXES;

const DOTS: u8 = FIRST_OWN_PICTURE;
/// Each of these is followed by the child's and the robot's; a line, then by the robot's newest.
const OPEN_BOX: u8 = DOTS + 1;
const FREE_ACROSS: u8 = OPEN_BOX + 3;
const FREE_UPRIGHT: u8 = FREE_ACROSS + 4;
const END: u8 = FREE_UPRIGHT + 4;

fn corner(column: u8, row: u8) -> Point {
    (
        BOARD.x + PITCH * i16::from(column),
        BOARD.y + PITCH * i16::from(row),
    )
}

fn free_picture(line: u8) -> u8 {
    if line < LINES_ACROSS {
        FREE_ACROSS
    } else {
        FREE_UPRIGHT
    }
}

fn line_slot(line: u8) -> Slot {
    let (column, row, upright) = Sheet::SIZE.start_of(line);
    let (x, y) = corner(column, row);
    let area = if upright {
        [x, y + DOT, DOT, BOX]
    } else {
        [x + DOT, y, BOX, DOT]
    };
    let control = Some(Control::Spot(line));
    let content = Content::Picture {
        part: line,
        blank: free_picture(line),
        control,
    };
    Slot {
        reach: (BOX / 2) as u8,
        ..Slot::new(("l", line), area, content)
    }
}

fn draw_line(pen: &mut dyn Pen, state: u8, upright: bool) {
    let turned = |along: i16, across: i16| {
        if upright {
            (across, along)
        } else {
            (along, across)
        }
    };
    let mut bar = |margin: i16, breadth: i16, colour, is_first: bool| {
        if is_first {
            pen.sheet(turned(BOX, DOT), NIGHT, NIGHT);
        }
        let ((x, y), (w, h)) = (
            turned(margin, (DOT - breadth) / 2),
            turned(BOX - 2 * margin, breadth),
        );
        pen.fill(Area::new(x, y, w, h), colour);
    };
    match state {
        0 => bar(6, 4, SLATE, true),
        1 => bar(0, 10, ORANGE, true),
        2 => bar(0, 10, CYAN, true),
        _ => {
            bar(0, DOT, PAPER, true);
            bar(0, 10, CYAN, false);
        }
    }
}

/// A closed box has its closer's colour, and the shape of its face.
fn draw_box(pen: &mut dyn Pen, state: u8) {
    pen.sheet((BOX, BOX), [NIGHT, ORANGE, CYAN][usize::from(state)], NIGHT);
    match state {
        1 => pen.disc((BOX / 2, BOX / 2), 12, SOOT),
        2 => pen.fill(Area::new(0, 0, BOX, BOX).inset(17), SOOT),
        _ => {}
    }
}

fn draw_dots(pen: &mut dyn Pen, count: i16, first: i16, pitch: i16, radius: i16) {
    for dot in 0..count * count {
        pen.disc(
            (first + pitch * (dot % count), first + pitch * (dot / count)),
            radius,
            PAPER,
        );
    }
}

impl Drawn for Sheet {
    const SCREEN: Screen = Screen::Dots;
    const HARD_LABEL: &'static str = "Good";

    fn slot(index: u8) -> Option<Slot> {
        let picture = |part, blank| Content::Picture {
            part,
            blank,
            control: None,
        };
        let wins = Content::Caption(Caption::Wins, Font::Small);
        Some(match index.checked_sub(2) {
            None if index == 0 => Slot::new("wins", [84, 7, 70, 20], wins),
            None => Slot::new("grid", BOARD, picture(DOTS_PART, DOTS)),
            Some(line @ ..FIRST_BOX_PART) => line_slot(line),
            Some(part @ ..DOTS_PART) => {
                let square = part - FIRST_BOX_PART;
                let (x, y) = corner(square % SIDE, square / SIDE);
                Slot::new(
                    ("x", square),
                    [x + DOT, y + DOT, BOX, BOX],
                    picture(part, OPEN_BOX),
                )
            }
            _ => return None,
        })
    }

    fn picture(&self, part: u8, last_move: Option<(Side, u8)>) -> u8 {
        let taken_by = |side: Option<Side>| side.map_or(0, |side| 1 + side as u8);
        match part {
            DOTS_PART => DOTS,
            FIRST_BOX_PART.. => OPEN_BOX + taken_by(self.closer(part - FIRST_BOX_PART)),
            line if last_move == Some((Side::Computer, line)) => free_picture(line) + 3,
            line => free_picture(line) + taken_by(self.owner(line)),
        }
    }

    fn draw(picture: u8, pen: &mut dyn Pen) {
        match picture {
            0 => {
                pen.sheet((EMBLEM_SIDE, EMBLEM_SIDE), SLATE, NIGHT);
                pen.fill(Area::new(14, 14, 32, 32), ORANGE);
                pen.fill(Area::new(44, 41, 28, 6), CYAN);
                pen.fill(Area::new(69, 44, 6, 28), CYAN);
                draw_dots(pen, 3, 16, 28, 5);
            }
            DOTS => {
                pen.sheet((BOARD.w, BOARD.h), NIGHT, NIGHT);
                draw_dots(pen, SIDE as i16 + 1, DOT / 2, PITCH, DOT / 2 - 1);
            }
            OPEN_BOX..FREE_ACROSS => draw_box(pen, picture - OPEN_BOX),
            FREE_ACROSS..FREE_UPRIGHT => draw_line(pen, picture - FREE_ACROSS, false),
            FREE_UPRIGHT..END => draw_line(pen, picture - FREE_UPRIGHT, true),
            _ => {}
        }
    }

    /// Dots are named as on a map: columns A to E, rows 1 to 5.
    fn name_spot(line: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet::SIZE.name_line(line, f)
    }

    fn points(&self, side: Side) -> Option<u8> {
        Some(self.score(side))
    }

    fn describe(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match [Side::Player, Side::Computer].map(|side| self.score(side)) {
            [0, 0] => Ok(()),
            [own, other] => write!(f, ". Boxes: you {own}, robot {other}"),
        }
    }
}
