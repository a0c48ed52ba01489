//! How a look is drawn on a panel with no fonts or pictures: from boxes and discs alone.

use core::fmt;

use arcade_nextion::rgb565;
use arcade_rules::Suit;

use crate::{
    lettering,
    look::{FELT, GOLD, Look, PAPER, RAIL, Style},
    screen::{Area, BOTTOM_RAIL, Content, DESIGN_SIZE, Slot, TOP_RAIL},
};

const HOLLOW: u16 = rgb565(0x084830);
const CRIMSON: u16 = rgb565(0xa02030);
const BRASS: u16 = rgb565(0xb08c38);

/// It displays as the instruction that draws it.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Clear(u16),
    Box(Area, u16),
    Disc {
        x: i16,
        y: i16,
        radius: i16,
        colour: u16,
    },
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Shape::Clear(colour) => write!(f, "cls {colour}"),
            Shape::Box(Area { x, y, w, h }, colour) => write!(f, "fill {x},{y},{w},{h},{colour}"),
            Shape::Disc {
                x,
                y,
                radius,
                colour,
            } => write!(f, "cirs {x},{y},{radius},{colour}"),
        }
    }
}

/// There is no memory for a list of shapes, so a drawing is gone through again for each, and the
/// canvas keeps only the one that is wanted.
pub struct Canvas {
    size: (u16, u16),
    skip: u16,
    picked: Option<Shape>,
}

impl Canvas {
    /// Shape number `index` of a drawing, on a panel of this size.
    pub fn pick(index: u16, size: (u16, u16), drawing: impl FnOnce(&mut Canvas)) -> Option<Shape> {
        let mut canvas = Canvas {
            size,
            skip: index,
            picked: None,
        };
        drawing(&mut canvas);
        canvas.picked
    }

    pub fn backdrop(&mut self) {
        self.add(Shape::Clear(FELT));
        let (top, bottom) = (
            TOP_RAIL.scaled_to(self.size),
            BOTTOM_RAIL.scaled_to(self.size),
        );
        self.fill(top, RAIL);
        self.fill(bottom, RAIL);
        self.fill(Area::new(0, top.h, top.w, 1), BRASS);
        self.fill(Area::new(0, bottom.y - 1, bottom.w, 1), BRASS);
    }

    pub fn slot(&mut self, slot: &Slot, look: &Look) {
        let area = slot.area.scaled_to(self.size);
        let ink = look.style.ink();
        match look.style {
            Style::Hidden => {}
            Style::Plain | Style::Quiet | Style::Golden | Style::Sorry => {
                self.fill(area, if slot.area.y < TOP_RAIL.h { RAIL } else { FELT });
                // Small print keeps its narrow letters whatever its length.
                let narrow = matches!(slot.content, Content::Caption(crate::Caption::Detail));
                let tallest = if area.h <= 20 {
                    area.h - 2
                } else {
                    area.h * 3 / 4
                };
                self.write(&look.text, area, tallest, narrow, ink);
            }
            Style::EmptyPlace => self.rounded(area, HOLLOW),
            Style::Back => self.card_back(area),
            Style::Face(suit) => {
                self.card(area, PAPER, look);
                self.suit(
                    suit,
                    area.centre().0,
                    area.y + area.h * 18 / 25,
                    area.h / 5,
                    ink,
                );
            }
            Style::MarkedFace(suit) => {
                self.card(area, GOLD, look);
                self.suit(
                    suit,
                    area.centre().0,
                    area.y + area.h * 3 / 5,
                    area.h / 8,
                    ink,
                );
                let band = Area::new(area.x, area.y + area.h * 3 / 4, area.w, area.h / 4);
                self.rounded(band.inset(1), RAIL);
                self.write("SWAP", band, band.h - 4, false, GOLD);
            }
            Style::Disabled | Style::Enabled | Style::Suggested => {
                let colour = match look.style {
                    Style::Disabled => rgb565(0x10382c),
                    Style::Enabled => rgb565(0x28705c),
                    _ => GOLD,
                };
                self.rounded(area, colour);
                self.write(&look.text, area.inset(2), self.unit() * 16, false, ink);
            }
        }
    }

    fn card(&mut self, area: Area, paper: u16, look: &Look) {
        self.rounded(area, paper);
        let rank = Area::new(area.x, area.y + area.h / 16, area.w, area.h * 3 / 7);
        self.write(&look.text, rank, area.h * 3 / 8, false, look.style.ink());
    }

    fn card_back(&mut self, area: Area) {
        let (x, y) = area.centre();
        self.rounded(area, PAPER);
        self.fill(area.inset(area.w / 15), CRIMSON);
        self.suit(Suit::Diamonds, x, y, area.h / 4, GOLD);
        self.suit(Suit::Diamonds, x, y, area.h / 7, CRIMSON);
    }

    /// A suit centred on `x`, `y`, reaching `half` above and below.
    fn suit(&mut self, suit: Suit, x: i16, y: i16, half: i16, colour: u16) {
        let radius = half / 2;
        let mut disc = |dx: i16, dy: i16, radius| {
            self.add(Shape::Disc {
                x: x + dx,
                y: y + dy,
                radius,
                colour,
            })
        };
        match suit {
            Suit::Diamonds => {
                self.wedge(x, y, half * 4 / 5, -half, colour);
                self.wedge(x, y, half * 4 / 5, half, colour);
            }
            Suit::Hearts => {
                disc(-radius, -radius + 1, radius);
                disc(radius, -radius + 1, radius);
                self.wedge(x, y - half / 4, radius * 2, half + half / 4, colour);
            }
            Suit::Spades => {
                let radius = half * 7 / 16;
                disc(-radius - 1, half / 4, radius);
                disc(radius + 1, half / 4, radius);
                self.wedge(x, y + half / 8, radius * 2 + 1, -half - half / 8, colour);
            }
            Suit::Clubs => {
                let radius = half * 7 / 16;
                disc(0, radius - half, radius);
                disc(-radius - half / 8, half / 5, radius);
                disc(radius + half / 8, half / 5, radius);
                disc(0, 0, radius / 2 + 1);
            }
        }
        if !suit.is_red() {
            let stem = (half / 12).max(1);
            self.fill(Area::new(x - stem, y, 2 * stem + 1, half), colour);
            self.fill(
                Area::new(x - 2 * stem, y + half - 3 * stem, 4 * stem + 1, 2 * stem),
                colour,
            );
            self.fill(
                Area::new(x - 4 * stem, y + half - stem, 8 * stem + 1, 2 * stem),
                colour,
            );
        }
    }

    /// A triangle in steps, from a base at `y` to a tip `height` below it, or above if negative.
    fn wedge(&mut self, x: i16, y: i16, half_base: i16, height: i16, colour: u16) {
        let steps = half_base.clamp(1, 14);
        for step in 1..=steps {
            let reach = half_base * (steps - step) / steps;
            let end = y + height * step / steps;
            self.fill(
                Area::new(x - reach, y.min(end), 2 * reach + 1, (end - y).abs()),
                colour,
            );
        }
    }

    fn rounded(&mut self, area: Area, colour: u16) {
        let radius = (area.h / 8).min(6 * self.unit());
        self.fill(
            Area::new(area.x, area.y + radius, area.w, area.h - 2 * radius),
            colour,
        );
        self.fill(
            Area::new(area.x + radius, area.y, area.w - 2 * radius, area.h),
            colour,
        );
        for x in [area.x + radius, area.x + area.w - 1 - radius] {
            for y in [area.y + radius, area.y + area.h - 1 - radius] {
                self.add(Shape::Disc {
                    x,
                    y,
                    radius,
                    colour,
                });
            }
        }
    }

    /// Centres `text` in `area`, in the largest whole pixels that fit.
    fn write(&mut self, text: &str, area: Area, tallest: i16, narrow: bool, colour: u16) {
        let columns = (text.bytes().map(lettering::advance).sum::<i16>() - 1).max(1);
        let down = (tallest / lettering::HEIGHT).max(1);
        let across = (area.w / columns)
            .min(if narrow { down / 2 } else { down })
            .max(1);
        let down = down.min(2 * across);
        // Large letters would look spindly with strokes one cell thick.
        let bold = across / 4 * 2;
        let mut x = area.x + (area.w - columns * across - bold).max(0) / 2;
        let y = area.y + (area.h - lettering::HEIGHT * down) / 2;
        for letter in text.bytes() {
            let next = x + lettering::advance(letter) * across;
            if self.picked.is_some() || next - across + bold > area.x + area.w {
                return;
            }
            for part in lettering::boxes(letter) {
                self.fill(
                    Area::new(
                        x + part.x * across,
                        y + part.y * down,
                        part.w * across + bold,
                        part.h * down + bold / 2,
                    ),
                    colour,
                );
            }
            x = next;
        }
    }

    /// How many pixels stand for one of the design's, to the nearest whole number.
    fn unit(&self) -> i16 {
        ((self.size.1 + DESIGN_SIZE.1 / 2) / DESIGN_SIZE.1) as i16
    }

    fn fill(&mut self, area: Area, colour: u16) {
        if area.w > 0 && area.h > 0 {
            self.add(Shape::Box(area, colour));
        }
    }

    fn add(&mut self, shape: Shape) {
        match self.skip.checked_sub(1) {
            Some(skip) => self.skip = skip,
            None => self.picked = self.picked.or(Some(shape)),
        }
    }
}
