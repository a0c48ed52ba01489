//! The kinds of component, and the attributes of each.

use std::ops::{Index, IndexMut, RangeInclusive};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use strum::{EnumCount, EnumString, VariantArray};

/// The longest text that a component can be designed to hold, in bytes.
const MAX_TEXT: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[strum(disabled)]
    Page,
    Text,
    Number,
    Button,
    DualButton,
    Picture,
    Hotspot,
    Progress,
}

/// A numeric attribute, under the vendor's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Attribute {
    Id,
    X,
    Y,
    W,
    H,
    TxtMaxl,
    Sta,
    Font,
    Xcen,
    Ycen,
    Val,
    Lenth,
    Isbr,
    Pco,
    Pco2,
    Bco,
    Bco0,
    Bco1,
    Bco2,
    Pic,
    Pic0,
    Pic1,
    Pic2,
    Picc,
    Picc0,
    Picc1,
    Picc2,
}

use Attribute::*;

/// The value of a picture attribute that names no picture.
pub const NO_PICTURE: i32 = 65535;

impl Attribute {
    /// Whether only the layout can set it.
    pub fn is_fixed(self) -> bool {
        matches!(self, Id | X | Y | W | H | TxtMaxl | Sta)
    }

    pub fn is_picture(self) -> bool {
        matches!(
            self,
            Pic | Pic0 | Pic1 | Pic2 | Picc | Picc0 | Picc1 | Picc2
        )
    }

    fn default(self) -> i32 {
        match self {
            TxtMaxl => 10,
            Sta | Xcen | Ycen => 1,
            Bco => 0xffff,
            Bco0 => 0xc618,
            Bco1 | Bco2 => 0x0400,
            Pco2 => 0xffff,
            _ if self.is_picture() => NO_PICTURE,
            _ => 0,
        }
    }
}

impl Kind {
    pub fn has_text(self) -> bool {
        matches!(self, Kind::Text | Kind::Button | Kind::DualButton)
    }

    pub fn has(self, attribute: Attribute) -> bool {
        use Kind::*;
        let lettered = self.has_text() || self == Number;
        match attribute {
            Id | X | Y | W | H => true,
            TxtMaxl => self.has_text(),
            Font | Xcen | Ycen | Isbr => lettered,
            Sta => lettered || self == Page,
            Pco => lettered || self == Progress,
            Val => matches!(self, Number | DualButton | Progress),
            Lenth => self == Number,
            Bco => matches!(self, Page | Text | Number | Button | Progress),
            Pic => matches!(self, Page | Text | Number | Button | Picture),
            Picc => matches!(self, Text | Number | Button),
            Pco2 | Bco2 | Pic2 | Picc2 => self == Button,
            Bco0 | Bco1 | Pic0 | Pic1 | Picc0 | Picc1 => self == DualButton,
        }
    }

    pub fn attribute(self, name: &[u8]) -> Option<Attribute> {
        let attribute = str::from_utf8(name).ok()?.parse().ok()?;
        self.has(attribute).then_some(attribute)
    }

    pub fn range(self, attribute: Attribute) -> RangeInclusive<i32> {
        match (attribute, self) {
            (Val, Kind::Number) => i32::MIN..=i32::MAX,
            (Val, Kind::Progress) => 0..=100,
            (Val | Isbr, _) => 0..=1,
            (Xcen, _) => 0..=2,
            (Ycen | Sta, _) => 0..=3,
            (Lenth, _) => 0..=15,
            (TxtMaxl, _) => 0..=MAX_TEXT,
            _ => 0..=65535,
        }
    }
}

/// A component, or with id 0 the page itself. Index it by [`Attribute`].
#[derive(Clone, Debug)]
pub struct Component {
    pub kind: Kind,
    pub name: String,
    pub global: bool,
    pub sends_press: bool,
    pub sends_release: bool,
    pub visible: bool,
    pub touchable: bool,
    pub text: Vec<u8>,
    numbers: [i32; Attribute::COUNT],
}

impl Component {
    pub fn new(kind: Kind, name: &str) -> Component {
        let mut component = Component {
            kind,
            name: name.to_owned(),
            global: false,
            sends_press: false,
            sends_release: false,
            visible: true,
            touchable: true,
            text: Vec::new(),
            numbers: [0; Attribute::COUNT],
        };
        for &attribute in Attribute::VARIANTS {
            component[attribute] = attribute.default();
        }
        component
    }

    pub fn area(&self) -> Rectangle {
        let size = Size::new(self[W] as u32, self[H] as u32);
        Rectangle::new(Point::new(self[X], self[Y]), size)
    }
}

impl Index<Attribute> for Component {
    type Output = i32;
    fn index(&self, attribute: Attribute) -> &i32 {
        &self.numbers[attribute as usize]
    }
}

impl IndexMut<Attribute> for Component {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i32 {
        &mut self.numbers[attribute as usize]
    }
}
