//! The parts of a screen. Each slot is a component of our project, whose id is its index plus one.

use core::fmt;

use arcade_rules::{Card, poker::Seat};

use crate::{
    area::Area,
    catalogue::Screen,
    look::{Caption, Control, Style},
};

/// The most slots that a screen may have.
pub const MAX_SLOTS: usize = 67;
/// Only a screen's first so many slots may hold words that change.
pub const MAX_TEXT_SLOTS: usize = 25;

/// The project's fonts, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Body,
    Small,
    Rank,
    Money,
    Title,
    Narrow,
}

/// Where words lie across their slot, numbered as a component's `xcen` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub enum Content {
    Place(Seat, u8),
    Caption(Caption, Font),
    /// Words that never change.
    Heading(&'static str, Style, Font),
    Button(Control),
    Hotspot(Control),
    /// One of the game's pictures, which is `blank` when the page opens.
    Picture {
        part: u8,
        blank: u8,
        control: Option<Control>,
    },
    /// On a menu: a card, or else picture 0, that opens a game.
    Emblem(Screen, Option<Card>),
    /// On a menu: a game's money or score.
    Summary(Screen),
    /// On a menu: whether a game is waiting to be finished.
    Waiting(Screen),
}

/// A component's name: a stem, and perhaps a number or a letter.
#[derive(Clone, Copy, Debug)]
pub enum Name {
    Word(&'static str),
    Numbered(&'static str, u8),
    Lettered(&'static str, u8),
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Name::Word(word) => f.write_str(word),
            Name::Numbered(stem, number) => write!(f, "{stem}{number}"),
            Name::Lettered(stem, letter) => write!(f, "{stem}{}", char::from(letter)),
        }
    }
}

impl From<&'static str> for Name {
    fn from(word: &'static str) -> Name {
        Name::Word(word)
    }
}

impl From<(&'static str, u8)> for Name {
    fn from((stem, number): (&'static str, u8)) -> Name {
        Name::Numbered(stem, number)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub name: Name,
    pub area: Area,
    pub content: Content,
    /// A touch this far outside still counts, if no other control is nearer.
    pub reach: u8,
    /// For a caption or a heading.
    pub align: Align,
}

impl Slot {
    pub fn new(name: impl Into<Name>, area: impl Into<Area>, content: Content) -> Slot {
        Slot {
            name: name.into(),
            area: area.into(),
            content,
            reach: 0,
            align: Align::Centre,
        }
    }

    pub fn aligned(self, align: Align) -> Slot {
        Slot { align, ..self }
    }

    /// The button that leads back to the menu, in the same corner in every game.
    pub fn menu_button() -> Slot {
        Slot::new("menu", [6, 3, 76, 28], Content::Button(Control::Menu))
    }

    pub fn control(&self) -> Option<Control> {
        match self.content {
            Content::Button(control) | Content::Hotspot(control) => Some(control),
            Content::Picture { control, .. } => control,
            Content::Emblem(game, _) => Some(Control::Open(game)),
            _ => None,
        }
    }
}
