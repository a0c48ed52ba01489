//! One typeface of rounded strokes, drawn at whatever height a layout asks for.

use std::sync::OnceLock;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use zeno::{Cap, Join, Mask, Stroke};

use super::screen::Screen;

/// A line for each character from `!` to `~`: itself, its width and its SVG path.
/// Capitals run from 0 down to 14, in a line that runs from -4 to 20.
const GLYPHS: &str = include_str!("glyphs.txt");
const LINE_TOP: f32 = -4.0;
const LINE_HEIGHT: f32 = 24.0;
const GAP: f32 = 1.7;
const SPACE: (f32, &str) = (2.0, "");
const MISSING: (f32, &str) = (8.0, "M0 0H8V14H0Z");
/// The printable ASCII characters, then one box for all others.
const SLOTS: usize = 96;

#[derive(Clone, Debug)]
struct Glyph {
    advance: i32,
    area: Rectangle,
    coverage: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Font {
    height: i32,
    bold: bool,
    glyphs: Vec<OnceLock<Glyph>>,
}

/// Where text sits in its box: 0 at the start, 1 in the middle, more at the end.
#[derive(Clone, Copy)]
pub struct Alignment {
    pub across: i32,
    pub down: i32,
    /// Whether a line that is too long goes on below.
    pub wraps: bool,
}

impl Font {
    pub fn new(height: i32, bold: bool) -> Font {
        let glyphs = vec![OnceLock::new(); SLOTS];
        Font {
            height,
            bold,
            glyphs,
        }
    }

    /// Writes `text`, clipped to `area`. CR LF starts a new line.
    pub fn write(
        &self,
        screen: &mut Screen,
        text: &[u8],
        area: &Rectangle,
        ink: Rgb565,
        alignment: Alignment,
    ) {
        let offset = |room: u32, used: i32, place: i32| (room as i32 - used) * place.min(2) / 2;
        let text = String::from_utf8_lossy(text);
        let room = if alignment.wraps {
            area.size.width as i32
        } else {
            i32::MAX
        };
        let lines: Vec<&str> = text
            .split("\r\n")
            .flat_map(|line| self.wrapped(line, room))
            .collect();
        let height = lines.len() as i32 * self.height;
        let mut y = offset(area.size.height, height, alignment.down);
        for line in lines {
            let glyphs = line.chars().map(|character| self.glyph(character));
            let width = glyphs.clone().map(|glyph| glyph.advance).sum();
            let mut x = offset(area.size.width, width, alignment.across);
            for glyph in glyphs {
                let place = glyph.area.translate(area.top_left + Point::new(x, y));
                screen.blend(&place, &glyph.coverage, ink, area);
                x += glyph.advance;
            }
            y += self.height;
        }
    }

    /// Breaks a line before each character that would not fit, as the device does.
    fn wrapped<'a>(&self, line: &'a str, room: i32) -> Vec<&'a str> {
        let (mut parts, mut start, mut used) = (Vec::new(), 0, 0);
        for (at, character) in line.char_indices() {
            let advance = self.glyph(character).advance;
            if at > start && used + advance > room {
                parts.push(&line[start..at]);
                (start, used) = (at, 0);
            }
            used += advance;
        }
        parts.push(&line[start..]);
        parts
    }

    fn glyph(&self, character: char) -> &Glyph {
        let slot = match character {
            ' '..='~' => character as usize - ' ' as usize,
            _ => SLOTS - 1,
        };
        self.glyphs[slot].get_or_init(|| self.rasterise(slot))
    }

    fn rasterise(&self, slot: usize) -> Glyph {
        let (width, path) = match slot {
            0 => SPACE,
            _ => outline(slot - 1).unwrap_or(MISSING),
        };
        let weight = if self.bold { 2.6 } else { 1.8 };
        let scale = self.height as f32 / LINE_HEIGHT;
        let advance = ((width + weight + GAP) * scale).round();
        let left = (advance - width * scale) / 2.0;
        let transform =
            zeno::Transform::scale(scale, scale).then_translate(left, -LINE_TOP * scale);
        let (coverage, placement) = Mask::new(path)
            .style(Stroke::new(weight).cap(Cap::Round).join(Join::Round))
            .transform(Some(transform))
            .render();
        Glyph {
            advance: advance as i32,
            area: Rectangle::new(
                Point::new(placement.left, placement.top),
                Size::new(placement.width, placement.height),
            ),
            coverage,
        }
    }
}

fn outline(line: usize) -> Option<(f32, &'static str)> {
    let (width, path) = GLYPHS.lines().nth(line)?.get(2..)?.split_once(' ')?;
    Some((width.parse().ok()?, path))
}

#[test]
fn every_printable_character_has_its_own_outline() {
    for (line, character) in ('!'..='~').enumerate() {
        assert!(GLYPHS.lines().nth(line).unwrap().starts_with(character));
        let (_, path) = outline(line).unwrap();
        assert_eq!(zeno::validate_svg(path), Ok(()), "{character}");
    }
}
