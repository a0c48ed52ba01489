//! Where everything is. A slot's name, place and id (its index plus one) are those of its
//! component in `arcade.layout`.

use arcade_rules::{
    Card, Rank, Suit,
    poker::Seat::{self, Dealer, Player},
};

use crate::look::{Caption, Control, Style};

/// The screen that the slots are laid out for. Other panels get them scaled.
pub const DESIGN_SIZE: (u16, u16) = (480, 320);
pub const TOP_RAIL: Area = Area::new(0, 0, 480, 34);
pub const BOTTOM_RAIL: Area = Area::new(0, 260, 480, 60);
pub const MAX_SLOTS: usize = DRAW.len();

/// One of the console's screens. `screen as u8` is its page in the project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The choice of games.
    Menu,
    /// The Blackjack table.
    Blackjack,
    /// The poker table.
    Draw,
}

impl Screen {
    pub(crate) fn slots(self) -> &'static [Slot] {
        match self {
            Screen::Menu => &MENU,
            Screen::Blackjack => &BLACKJACK,
            Screen::Draw => &DRAW,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i16,
    pub y: i16,
    pub w: i16,
    pub h: i16,
}

impl Area {
    pub const fn new(x: i16, y: i16, w: i16, h: i16) -> Area {
        Area { x, y, w, h }
    }

    pub fn scaled_to(self, (width, height): (u16, u16)) -> Area {
        let scale = |length: i16, to: u16, from: u16| {
            (i32::from(length) * i32::from(to) / i32::from(from)) as i16
        };
        let across = |length| scale(length, width, DESIGN_SIZE.0);
        let down = |length| scale(length, height, DESIGN_SIZE.1);
        Area::new(across(self.x), down(self.y), across(self.w), down(self.h))
    }

    pub fn inset(self, by: i16) -> Area {
        Area::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    pub fn centre(self) -> (i16, i16) {
        (self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn contains(self, x: u16, y: u16) -> bool {
        let within = |at: u16, start: i16, length: i16| {
            (0..i32::from(length)).contains(&(i32::from(at) - i32::from(start)))
        };
        within(x, self.x, self.w) && within(y, self.y, self.h)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Content {
    Place(Seat, u8),
    Caption(Caption),
    /// With the first of its four pictures in the project.
    Button(Control, u8),
    Hotspot(Control),
    /// Words that never change.
    Heading(&'static str, Style),
    /// A card on the menu, which opens its game.
    Emblem(Card, Control),
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub name: &'static str,
    pub area: Area,
    pub content: Content,
}

impl Slot {
    pub fn control(&self) -> Option<Control> {
        match self.content {
            Content::Button(control, _)
            | Content::Hotspot(control)
            | Content::Emblem(_, control) => Some(control),
            _ => None,
        }
    }
}

const fn slot(name: &'static str, [x, y, w, h]: [i16; 4], content: Content) -> Slot {
    let area = Area::new(x, y, w, h);
    Slot {
        name,
        area,
        content,
    }
}

const fn place(name: &'static str, seat: Seat, index: u8) -> Slot {
    let y = if matches!(seat, Dealer) { 40 } else { 170 };
    slot(
        name,
        [126 + 70 * index as i16, y, 62, 84],
        Content::Place(seat, index),
    )
}

const fn mark(name: &'static str, index: u8) -> Slot {
    slot(
        name,
        [126 + 70 * index as i16, 170, 62, 50],
        Content::Hotspot(Control::Mark(index)),
    )
}

const fn emblem(name: &'static str, x: i16, rank: Rank, suit: Suit, control: Control) -> Slot {
    slot(
        name,
        [x, 128, 62, 84],
        Content::Emblem(Card::new(rank, suit), control),
    )
}

/// Slots are sent in this order, so the cards come first.
#[rustfmt::skip]
const TABLE: [Slot; 22] = [
    place("p0", Player, 0), place("p1", Player, 1), place("p2", Player, 2), place("p3", Player, 3), place("p4", Player, 4),
    place("d0", Dealer, 0), place("d1", Dealer, 1), place("d2", Dealer, 2), place("d3", Dealer, 3), place("d4", Dealer, 4),
    slot("pv",    [6, 192, 114, 26],  Content::Caption(Caption::PlayerHand)),
    slot("dv",    [6, 62, 114, 26],   Content::Caption(Caption::DealerHand)),
    slot("say",   [0, 126, 480, 24],  Content::Caption(Caption::Status)),
    slot("why",   [0, 150, 480, 18],  Content::Caption(Caption::Detail)),
    slot("pm",    [6, 222, 114, 28],  Content::Caption(Caption::Balance)),
    slot("dm",    [6, 92, 114, 28],   Content::Caption(Caption::DealerBalance)),
    slot("bet",   [346, 4, 130, 26],  Content::Caption(Caption::Stake)),
    slot("less",  [12, 266, 56, 48],  Content::Button(Control::Less, 12)),
    slot("more",  [74, 266, 56, 48],  Content::Button(Control::More, 12)),
    slot("menu",  [6, 3, 76, 28],     Content::Button(Control::Menu, 24)),
    slot("you",   [6, 173, 114, 16],  Content::Heading("YOU", Style::Quiet)),
    slot("house", [6, 43, 114, 16],   Content::Heading("DEALER", Style::Quiet)),
];

#[rustfmt::skip]
static BLACKJACK: [Slot; 26] = table_with([
    slot("deal",  [138, 266, 106, 48], Content::Button(Control::Deal, 16)),
    slot("hit",   [250, 266, 106, 48], Content::Button(Control::Hit, 16)),
    slot("stand", [362, 266, 106, 48], Content::Button(Control::Stand, 16)),
    slot("title", [136, 4, 208, 26],   Content::Heading("Blackjack", Style::Plain)),
]);

#[rustfmt::skip]
static DRAW: [Slot; 30] = table_with([
    slot("no",    [138, 266, 162, 48], Content::Button(Control::Decline, 20)),
    slot("go",    [306, 266, 162, 48], Content::Button(Control::Proceed, 20)),
    slot("title", [136, 4, 208, 26],   Content::Heading("Five Card Draw", Style::Plain)),
    mark("m0", 0), mark("m1", 1), mark("m2", 2), mark("m3", 3), mark("m4", 4),
]);

#[rustfmt::skip]
static MENU: [Slot; 11] = [
    slot("title", [20, 38, 440, 52],   Content::Heading("Card Arcade", Style::Golden)),
    slot("hint",  [20, 92, 440, 22],   Content::Heading("Touch a game to play", Style::Quiet)),
    slot("bj",    [24, 266, 202, 48],  Content::Button(Control::PlayBlackjack, 28)),
    slot("fcd",   [254, 266, 202, 48], Content::Button(Control::PlayDraw, 28)),
    slot("bjm",   [24, 222, 202, 28],  Content::Caption(Caption::BlackjackBalance)),
    slot("fcdm",  [254, 222, 202, 28], Content::Caption(Caption::DrawBalance)),
    emblem("e0", 59, Rank::Ace, Suit::Spades, Control::PlayBlackjack),
    emblem("e1", 129, Rank::Jack, Suit::Hearts, Control::PlayBlackjack),
    emblem("e2", 254, Rank::Queen, Suit::Diamonds, Control::PlayDraw),
    emblem("e3", 324, Rank::Queen, Suit::Clubs, Control::PlayDraw),
    emblem("e4", 394, Rank::Queen, Suit::Hearts, Control::PlayDraw),
];

const fn table_with<const OWN: usize, const ALL: usize>(own: [Slot; OWN]) -> [Slot; ALL] {
    assert!(ALL == TABLE.len() + OWN);
    let mut slots = [TABLE[0]; ALL];
    let (shared, rest) = slots.split_at_mut(TABLE.len());
    shared.copy_from_slice(&TABLE);
    rest.copy_from_slice(&own);
    slots
}
