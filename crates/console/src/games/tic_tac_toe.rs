//! Tic Tac Toe: the child's crosses and the robot's rings.

use core::fmt;

use arcade_kids::{Board, Side, tic_tac_toe::Grid};

use super::{
    playroom::{CYAN, FIRST_OWN_PICTURE, ORANGE, SLATE},
    versus::{Drawn, Versus},
};
use crate::{
    area::Point,
    catalogue::Screen,
    look::{Control, GOLD, NIGHT, SOOT},
    menu::EMBLEM_SIDE,
    pen::Pen,
    slot::{Content, Slot},
};

/// Tic Tac Toe on the panel.
pub type TicTacToe = Versus<Grid>;

const SIDE: i16 = 96;

const FREE: u8 = FIRST_OWN_PICTURE;
const CROSS: u8 = FREE + 1;
const RING: u8 = FREE + 2;
const WINNING_CROSS: u8 = FREE + 3;
const WINNING_RING: u8 = FREE + 4;

fn cross(pen: &mut dyn Pen, (x, y): Point, reach: i16, colour: u16) {
    pen.stroke(
        (x - reach, y - reach),
        (x + reach, y + reach),
        reach / 3,
        colour,
    );
    pen.stroke(
        (x + reach, y - reach),
        (x - reach, y + reach),
        reach / 3,
        colour,
    );
}

fn ring(pen: &mut dyn Pen, centre: Point, radius: i16, colour: u16, behind: u16) {
    pen.disc(centre, radius, colour);
    pen.disc(centre, radius * 5 / 9, behind);
}

impl Drawn for Grid {
    const SCREEN: Screen = Screen::TicTacToe;
    const HARD_LABEL: &'static str = "Perfect";

    fn slot(square: u8) -> Option<Slot> {
        let (column, row) = (i16::from(square % 3), i16::from(square / 3));
        let area = [168 + 102 * column, 10 + 102 * row, SIDE, SIDE];
        let control = Some(Control::Spot(square));
        let content = Content::Picture {
            part: square,
            blank: FREE,
            control,
        };
        (square < Grid::SPOTS).then(|| Slot::new(("s", square), area, content))
    }

    fn picture(&self, square: u8, _: Option<(Side, u8)>) -> u8 {
        match (self.owner(square), self.is_in_winning_line(square)) {
            (None, _) => FREE,
            (Some(Side::Player), false) => CROSS,
            (Some(Side::Computer), false) => RING,
            (Some(Side::Player), true) => WINNING_CROSS,
            (Some(Side::Computer), true) => WINNING_RING,
        }
    }

    fn draw(picture: u8, pen: &mut dyn Pen) {
        let (size, middle) = ((SIDE, SIDE), (SIDE / 2, SIDE / 2));
        match picture {
            0 => pen.sheet((EMBLEM_SIDE, EMBLEM_SIDE), SLATE, NIGHT),
            FREE | CROSS | RING => pen.sheet(size, SLATE, NIGHT),
            WINNING_CROSS => pen.sheet(size, GOLD, NIGHT),
            WINNING_RING => pen.sheet(size, CYAN, NIGHT),
            _ => {}
        }
        match picture {
            0 => {
                cross(pen, (27, 27), 13, ORANGE);
                ring(pen, (61, 61), 18, CYAN, SLATE);
            }
            CROSS => cross(pen, middle, 25, ORANGE),
            RING => ring(pen, middle, 34, CYAN, SLATE),
            WINNING_CROSS => cross(pen, middle, 25, SOOT),
            WINNING_RING => ring(pen, middle, 34, SOOT, CYAN),
            _ => {}
        }
    }

    fn name_spot(square: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grid::name_square(square, f)
    }

    fn key(square: u8) -> Option<char> {
        Some(char::from(b'1' + square))
    }
}
