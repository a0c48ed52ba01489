//! What the kids' games share: a side rail that needs no reading, and short tunes.

use arcade_nextion::rgb565;

use crate::{
    area::{Area, Point},
    look::{Caption, Control, GOLD, PAPER, RAIL, SOOT},
    pen::Pen,
    slot::{Content, Font, Slot},
};

/// The child's colour, and the computer's.
pub const ORANGE: u16 = rgb565(0xff9830);
pub const CYAN: u16 = rgb565(0x48d0f0);
/// A place on the board that is free.
pub const SLATE: u16 = rgb565(0x34488c);

/// The rail's pictures. Picture 0 is the game's emblem, and its own follow these.
#[derive(Clone, Copy, PartialEq)]
pub enum RailPicture {
    Child = 1,
    Robot,
    Trophy,
    Sad,
    Level,
    PlayOff,
    PlayOn,
    Menu,
    SmallChild,
    /// Beside the score to beat. The game draws it, 28 pixels a side.
    SmallRival,
}

pub const FIRST_OWN_PICTURE: u8 = RailPicture::SmallRival as u8 + 1;

/// The rail's parts that show pictures. A game numbers its own from 0.
pub const FIRST_PART: u8 = 251;
const FACE: u8 = FIRST_PART;
const PLAY: u8 = FIRST_PART + 1;
const SMALL_CHILD: u8 = FIRST_PART + 2;
const SMALL_RIVAL: u8 = FIRST_PART + 3;
const MENU: u8 = FIRST_PART + 4;

/// How many slots [`slot`] gives.
pub const RAIL_SLOTS: u8 = 8;

pub fn slot(index: u8) -> Option<Slot> {
    let caption =
        |name, area, caption, font| Slot::new(name, area, Content::Caption(caption, font));
    let picture = |name, area, part, blank: RailPicture| {
        let control = match part {
            PLAY => Some(Control::Proceed),
            MENU => Some(Control::Menu),
            _ => None,
        };
        Slot::new(
            name,
            area,
            Content::Picture {
                part,
                blank: blank as u8,
                control,
            },
        )
    };
    Some(match index {
        0 => picture("face", [34, 64, 88, 88], FACE, RailPicture::Child),
        1 => caption("say", [2, 36, 152, 26], Caption::Status, Font::Body),
        2 => caption("ps", [34, 160, 44, 28], Caption::Score, Font::Money),
        3 => caption("cs", [110, 160, 44, 28], Caption::RivalScore, Font::Money),
        4 => picture("go", [12, 252, 132, 60], PLAY, RailPicture::PlayOff),
        5 => picture("menu", [6, 3, 76, 28], MENU, RailPicture::Menu),
        6 => picture("pi", [6, 160, 28, 28], SMALL_CHILD, RailPicture::SmallChild),
        7 => picture(
            "ci",
            [82, 160, 28, 28],
            SMALL_RIVAL,
            RailPicture::SmallRival,
        ),
        _ => return None,
    })
}

/// The picture in one of the rail's parts.
pub fn picture(part: u8, face: RailPicture, can_play: bool) -> u8 {
    let picture = match part {
        FACE => face,
        PLAY if can_play => RailPicture::PlayOn,
        PLAY => RailPicture::PlayOff,
        MENU => RailPicture::Menu,
        SMALL_CHILD => RailPicture::SmallChild,
        _ => RailPicture::SmallRival,
    };
    picture as u8
}

/// Draws one of the rail's pictures. `rival` draws on the sheet of [`RailPicture::SmallRival`].
pub fn draw(picture: u8, pen: &mut dyn Pen, rival: fn(&mut dyn Pen)) {
    use RailPicture::*;
    let all = [
        Child, Robot, Trophy, Sad, Level, PlayOff, PlayOn, Menu, SmallChild, SmallRival,
    ];
    let Some(picture) = all.into_iter().find(|&known| known as u8 == picture) else {
        return;
    };
    match picture {
        PlayOff => pen.sheet((132, 60), RAIL, RAIL),
        PlayOn => pen.sheet((132, 60), rgb565(0x28b848), RAIL),
        Menu => pen.sheet((76, 28), SLATE, RAIL),
        SmallChild | SmallRival => pen.sheet((28, 28), RAIL, RAIL),
        _ => pen.sheet((88, 88), RAIL, RAIL),
    }
    match picture {
        Child => child(pen, 88, Mouth::Smile),
        Sad => child(pen, 88, Mouth::Frown),
        Level => child(pen, 88, Mouth::Flat),
        Robot => robot(pen, 88),
        Trophy => trophy(pen, 88),
        PlayOn => pen.triangle([(50, 10), (50, 50), (90, 30)], PAPER),
        PlayOff => {}
        Menu => {
            pen.triangle([(38, 2), (24, 14), (52, 14)], PAPER);
            pen.fill(Area::new(29, 14, 19, 11), PAPER);
            pen.fill(Area::new(36, 17, 5, 8), SLATE);
        }
        SmallChild => child(pen, 28, Mouth::Smile),
        SmallRival => rival(pen),
    }
}

enum Mouth {
    Smile,
    Flat,
    Frown,
}

/// Draws on a grid of 88 a side, at any size.
struct Scaled<'a>(&'a mut dyn Pen, i16);

impl Scaled<'_> {
    fn at(&self, length: i16) -> i16 {
        (length * self.1 + 44) / 88
    }

    fn disc(&mut self, (x, y): Point, radius: i16, colour: u16) {
        self.0
            .disc((self.at(x), self.at(y)), self.at(radius), colour);
    }

    fn fill(&mut self, area: [i16; 4], colour: u16) {
        self.0
            .fill(Area::from(area.map(|length| self.at(length))), colour);
    }
}

fn child(pen: &mut dyn Pen, side: i16, mouth: Mouth) {
    let mut pen = Scaled(pen, side);
    pen.disc((43, 43), 39, ORANGE);
    match mouth {
        Mouth::Smile => {
            pen.disc((43, 48), 22, SOOT);
            pen.fill([18, 22, 52, 28], ORANGE);
        }
        Mouth::Flat => pen.fill([26, 56, 36, 6], SOOT),
        Mouth::Frown => {
            pen.disc((43, 62), 14, SOOT);
            pen.disc((43, 67), 14, ORANGE);
        }
    }
    pen.disc((29, 33), 6, SOOT);
    pen.disc((57, 33), 6, SOOT);
}

pub fn robot(pen: &mut dyn Pen, side: i16) {
    let mut pen = Scaled(pen, side);
    pen.fill([41, 8, 6, 14], CYAN);
    pen.disc((44, 9), 6, PAPER);
    pen.fill([10, 22, 68, 60], CYAN);
    pen.fill([22, 36, 14, 14], SOOT);
    pen.fill([52, 36, 14, 14], SOOT);
    pen.fill([26, 62, 36, 8], SOOT);
}

pub fn trophy(pen: &mut dyn Pen, side: i16) {
    let mut pen = Scaled(pen, side);
    for x in [18, 69] {
        pen.disc((x, 26), 14, GOLD);
        pen.disc((x, 26), 8, RAIL);
    }
    pen.disc((43, 34), 23, GOLD);
    pen.fill([20, 4, 47, 30], GOLD);
    pen.fill([38, 54, 11, 20], GOLD);
    pen.fill([22, 72, 43, 12], GOLD);
    pen.disc((43, 28), 8, PAPER);
}

/// Notes in hertz, one after another.
#[derive(Clone, Copy, Debug)]
pub enum Tune {
    ChildMoved,
    RobotMoved,
    Won,
    Lost,
    Tied,
}

impl Tune {
    const NOTE_MS: u32 = 140;

    pub fn note(self, elapsed_ms: u32) -> Option<u16> {
        let notes: &[u16] = match self {
            Tune::ChildMoved => &[660],
            Tune::RobotMoved => &[440],
            Tune::Won => &[523, 659, 784, 1047, 1047],
            Tune::Lost => &[220, 185, 147, 147],
            Tune::Tied => &[392, 494, 392],
        };
        let index = elapsed_ms.min(10 * Tune::NOTE_MS) as u16 / Tune::NOTE_MS as u16;
        notes.get(usize::from(index)).copied()
    }
}
