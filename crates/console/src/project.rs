//! How a look becomes the attributes of a component in our own project.

use crate::{
    look::Style,
    screen::{Content, Slot},
};

/// The panel's project, as a layout for [`arcade_nextion`]'s emulator.
pub const PROJECT: &str = include_str!("../arcade.layout");

/// What the project puts in `sys2`, by which the console knows it.
pub const SIGNATURE: i32 = 210_501;

/// The numeric attributes that a style sets, in the order of [`numbers`].
pub const ATTRIBUTES: [&str; 3] = ["pco", "pic", "pic2"];

/// The style that a slot has, with no text, when its page opens. `None` if it never changes.
pub fn designed_style(slot: &Slot) -> Option<Style> {
    match slot.content {
        Content::Place(..) => Some(Style::EmptyPlace),
        Content::Caption(_) => Some(Style::Plain),
        Content::Button(..) => Some(Style::Disabled),
        Content::Hotspot(_) | Content::Heading(..) | Content::Emblem(..) => None,
    }
}

/// The ink, the picture and the pressed picture. Those that a slot lacks are always 0.
pub fn numbers(slot: &Slot, style: Style) -> [u16; 3] {
    let first = match slot.content {
        Content::Button(_, first) => u16::from(first),
        _ => 0,
    };
    let (picture, pressed) = match style {
        Style::Plain | Style::Quiet | Style::Golden | Style::Sorry => (0, 0),
        Style::EmptyPlace => (2, 0),
        Style::Back => (3, 0),
        Style::Face(suit) => (4 + suit as u16, 0),
        Style::MarkedFace(suit) => (8 + suit as u16, 0),
        Style::Hidden | Style::Disabled => (first, first),
        Style::Enabled => (first + 1, first + 3),
        Style::Suggested => (first + 2, first + 3),
    };
    [style.ink(), picture, pressed]
}

#[cfg(test)]
mod tests {
    extern crate std;

    use arcade_nextion::{Reply, emulator::Panel};
    use std::{format, vec::Vec};

    use super::*;
    use crate::Screen;

    #[test]
    fn the_layout_has_every_slot_in_its_place_and_designed_style() {
        let mut panel = Panel::new(PROJECT.parse().unwrap());
        for screen in [Screen::Menu, Screen::Blackjack, Screen::Draw] {
            panel.receive(&[b"page ", &[b'0' + screen as u8][..], b"\xff\xff\xff"].concat());
            panel.take_output();
            for (id, slot) in (1..).zip(screen.slots()) {
                let mut expect = |attribute: &str, reply: Reply<'_>| {
                    let mut wanted = Vec::new();
                    reply.encode(&mut wanted);
                    panel.receive(format!("get {}.{attribute}", slot.name).as_bytes());
                    panel.receive(b"\xff\xff\xff");
                    assert_eq!(
                        panel.take_output(),
                        wanted,
                        "{screen:?} {}.{attribute}",
                        slot.name
                    );
                };
                let area = slot.area;
                for (attribute, value) in [
                    ("id", id),
                    ("x", area.x),
                    ("y", area.y),
                    ("w", area.w),
                    ("h", area.h),
                ] {
                    expect(attribute, Reply::Number(value.into()));
                }
                let Some(style) = designed_style(slot) else {
                    continue;
                };
                expect("txt", Reply::Text(b""));
                for (attribute, value) in ATTRIBUTES.into_iter().zip(numbers(slot, style)) {
                    if value != 0 {
                        expect(attribute, Reply::Number(value.into()));
                    }
                }
            }
        }
    }
}
