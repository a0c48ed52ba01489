//! What the card games' screens share: five places a side, the captions, and the dealer's pause.

use arcade_rules::{Chips, poker::Seat};

use crate::{
    area::Area,
    catalogue::Screen,
    look::{Caption, Control, Look, Style},
    slot::{Content, Font, Slot},
};

/// How many slots [`slot`] gives. A game's own come after them.
pub const SHARED_SLOTS: u8 = 22;

const PAUSE_MS: u32 = 500;

pub fn place_area(seat: Seat, index: u8) -> Area {
    let y = if seat == Seat::Dealer { 40 } else { 170 };
    Area::new(126 + 70 * i16::from(index), y, 62, 84)
}

/// Slots are sent in order, so the cards come first. `hand_font` is for a total or a kind of hand.
pub fn slot(index: u8, hand_font: Font) -> Option<Slot> {
    let place =
        |stem, seat, at| Slot::new((stem, at), place_area(seat, at), Content::Place(seat, at));
    let caption =
        |name, area, caption, font| Slot::new(name, area, Content::Caption(caption, font));
    let heading = |name, area, words| {
        Slot::new(
            name,
            area,
            Content::Heading(words, Style::Quiet, Font::Small),
        )
    };
    Some(match index {
        0..5 => place("p", Seat::Player, index),
        5..10 => place("d", Seat::Dealer, index - 5),
        10 => caption("pv", [6, 192, 114, 26], Caption::PlayerHand, hand_font),
        11 => caption("dv", [6, 62, 114, 26], Caption::DealerHand, hand_font),
        12 => caption("say", [0, 125, 480, 24], Caption::Status, Font::Body),
        13 => caption("why", [0, 149, 480, 20], Caption::Detail, Font::Small),
        14 => caption("pm", [6, 222, 114, 28], Caption::Balance, Font::Money),
        15 => caption("dm", [6, 92, 114, 28], Caption::DealerBalance, Font::Money),
        16 => caption("bet", [346, 4, 130, 26], Caption::Stake, Font::Body),
        17 => button("less", 12, 56, Control::Less),
        18 => button("more", 74, 56, Control::More),
        19 => Slot::menu_button(),
        20 => heading("you", [6, 172, 114, 20], "YOU"),
        21 => heading("house", [6, 42, 114, 20], "DEALER"),
        _ => return None,
    })
}

/// A button on the lower rail.
pub fn button(name: &'static str, x: i16, width: i16, control: Control) -> Slot {
    Slot::new(name, [x, 266, width, 48], Content::Button(control))
}

pub fn title(screen: Screen) -> Slot {
    let words = Content::Heading(screen.title(), Style::Plain, Font::Body);
    Slot::new("title", [136, 4, 208, 26], words)
}

/// The button that changes a bet by `step`.
pub fn step_button(legal: bool, step: Chips) -> Look {
    Look::button(legal, Style::Enabled, format_args!("{step:+}"))
}

pub fn step_key(control: Control) -> Option<char> {
    match control {
        Control::Less => Some('L'),
        Control::More => Some('R'),
        _ => None,
    }
}

pub fn waiting(is_mid_hand: bool, is_revealing: bool) -> Option<&'static str> {
    match (is_mid_hand, is_revealing) {
        (true, _) => Some("Hand waiting"),
        (_, true) => Some("Result waiting"),
        _ => None,
    }
}

/// The half second between two things that the dealer does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pause {
    began: u32,
}

impl Pause {
    pub fn begin(&mut self, now: u32) {
        self.began = now;
    }

    /// Whether it has run out, in which case the next begins.
    pub fn is_over(&mut self, now: u32) -> bool {
        let is_over = now.wrapping_sub(self.began) >= PAUSE_MS;
        if is_over {
            self.begin(now);
        }
        is_over
    }
}
