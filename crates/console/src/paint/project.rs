//! How a look becomes the attributes of a component in our own project.

use crate::{
    look::Style,
    scene::Scene,
    slot::{Content, Slot},
};

/// The panel's project, as a layout for [`arcade_nextion`]'s emulator.
/// It is too long for a 16-bit chip, which has no use for it.
#[cfg(not(target_pointer_width = "16"))]
pub const PROJECT: &str = include_str!("../../arcade.layout");

/// The numeric attributes that a style sets, in the order of [`numbers`].
pub const ATTRIBUTES: [&str; 3] = ["pco", "pic", "pic2"];

/// The widths that a button may have. Each has four pictures, from picture 12 on.
pub const BUTTON_WIDTHS: [i16; 6] = [56, 106, 162, 76, 202, 146];

/// The style that a slot has, with no text, when its page opens. `None` if it never changes.
pub fn designed_style(slot: &Slot) -> Option<Style> {
    match slot.content {
        Content::Place(..) => Some(Style::EmptyPlace),
        Content::Caption(..) | Content::Waiting(_) => Some(Style::Plain),
        Content::Summary(_) => Some(Style::Golden),
        Content::Button(_) => Some(Style::Disabled),
        Content::Picture { blank, .. } => Some(Style::Picture(blank)),
        Content::Hotspot(_) | Content::Heading(..) | Content::Emblem(..) => None,
    }
}

/// The ink, the picture and the pressed picture. Those that a slot lacks are always 0.
pub fn numbers(scene: &Scene, slot: &Slot, style: Style) -> [u16; 3] {
    let button = |normal, pressed| {
        let size = BUTTON_WIDTHS.iter().position(|&width| width == slot.area.w);
        let first = 12 + 4 * size.unwrap_or(0) as u16;
        (first + normal, first + pressed)
    };
    let (picture, pressed) = match style {
        Style::Plain | Style::Quiet | Style::Golden | Style::Loss => (0, 0),
        Style::EmptyPlace => (2, 0),
        Style::Back => (3, 0),
        Style::Face(suit) => (4 + suit as u16, 0),
        Style::MarkedFace(suit) => (8 + suit as u16, 0),
        Style::Hidden | Style::Disabled => button(0, 0),
        Style::Enabled => button(1, 3),
        Style::Suggested => button(2, 3),
        Style::Picture(own) => return [0, (scene.artist(slot).first_picture() + own).into(), 0],
    };
    [style.ink(), picture, pressed]
}
