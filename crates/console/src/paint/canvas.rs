//! Boxes and discs, which are all that a panel with no fonts or pictures can be relied on to draw.

use core::fmt;

use super::lettering;
use crate::{
    area::{Area, DESIGN_SIZE, Point},
    link::Link,
    pen::Pen,
    slot::Align,
    surface::Surface,
};

/// Below this rate a slope is drawn in few steps, so that a picture still comes on time.
const SMOOTH_BAUD: u32 = 57_600;

/// It displays as the instruction that draws it.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Clear(u16),
    Box(Area, u16),
    Disc(Point, i16, u16),
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Shape::Clear(colour) => write!(f, "cls {colour}"),
            Shape::Box(Area { x, y, w, h }, colour) => write!(f, "fill {x},{y},{w},{h},{colour}"),
            Shape::Disc((x, y), radius, colour) => write!(f, "cirs {x},{y},{radius},{colour}"),
        }
    }
}

/// There is no memory for a list of shapes, so a drawing is gone through again for each, and the
/// canvas keeps only the one that is wanted. It measures in the panel's pixels, in landscape.
pub struct Canvas {
    pub surface: Surface,
    most_steps: i16,
    skip: u16,
    picked: Option<Shape>,
}

impl Canvas {
    /// Shape number `index` of a drawing, for the panel on `link`.
    pub fn pick(index: u16, link: &Link, drawing: impl FnOnce(&mut Canvas)) -> Option<Shape> {
        let mut canvas = Canvas {
            surface: link.surface(),
            most_steps: if link.baud < SMOOTH_BAUD { 3 } else { 16 },
            skip: index,
            picked: None,
        };
        drawing(&mut canvas);
        canvas.picked
    }

    /// How many pixels stand for one of the design's, to the nearest whole number.
    pub fn unit(&self) -> i16 {
        ((self.surface.size.1 + DESIGN_SIZE.1 / 2) / DESIGN_SIZE.1) as i16
    }

    pub fn clear(&mut self, colour: u16) {
        self.add(|_| Shape::Clear(colour));
    }

    pub fn fill(&mut self, area: Area, colour: u16) {
        if area.w > 0 && area.h > 0 {
            self.add(|surface| Shape::Box(surface.turned(area), colour));
        }
    }

    pub fn disc(&mut self, (x, y): Point, radius: i16, colour: u16) {
        self.add(|surface| {
            Shape::Disc(
                surface.turned(Area::new(x, y, 1, 1)).centre(),
                radius,
                colour,
            )
        });
    }

    pub fn rounded(&mut self, area: Area, colour: u16) {
        let Area { x, y, w, h } = area;
        let radius = (h / 8).min(6 * self.unit());
        self.fill(Area::new(x, y + radius, w, h - 2 * radius), colour);
        self.fill(Area::new(x + radius, y, w - 2 * radius, h), colour);
        for x in [x + radius, x + w - 1 - radius] {
            for y in [y + radius, y + h - 1 - radius] {
                self.disc((x, y), radius, colour);
            }
        }
    }

    /// Writes `text` in `area`, in the largest whole pixels that fit.
    pub fn write(
        &mut self,
        text: &str,
        area: Area,
        tallest: i16,
        narrow: bool,
        align: Align,
        colour: u16,
    ) {
        let columns = (text.bytes().map(lettering::advance).sum::<i16>() - 1).max(1);
        let down = (tallest / lettering::HEIGHT).max(1);
        let widest = if narrow { down * 3 / 4 } else { down };
        let across = (area.w / columns).min(widest).max(1);
        let down = down.min(2 * across);
        // Large letters would look spindly with strokes one cell thick.
        let bold = across / 4 * 2;
        let mut x = area.x + (area.w - columns * across - bold).max(0) * align as i16 / 2;
        let y = area.y + (area.h - lettering::HEIGHT * down) / 2;
        for letter in text.bytes() {
            let next = x + lettering::advance(letter) * across;
            if self.picked.is_some() || next - across + bold > area.x + area.w {
                return;
            }
            if !self.skips(lettering::count(letter)) {
                for part in lettering::boxes(letter) {
                    let (w, h) = (part.w * across + bold, part.h * down + bold / 2);
                    self.fill(
                        Area::new(x + part.x * across, y + part.y * down, w, h),
                        colour,
                    );
                }
            }
            x = next;
        }
    }

    /// A pen for a picture that fills this area of the design.
    pub fn pen(&mut self, area: Area) -> impl Pen {
        ShapePen { canvas: self, area }
    }

    /// Passes over this many shapes without working them out, if none of them is the one wanted.
    pub fn skips(&mut self, count: u16) -> bool {
        let left = self.skip.checked_sub(count);
        self.skip = left.unwrap_or(self.skip);
        left.is_some() || self.picked.is_some()
    }

    /// Adds `count` boxes or discs, and works out only the one that is wanted.
    pub fn series(&mut self, count: i16, draw: impl FnOnce(&mut Canvas, i16)) {
        if !self.skips(count as u16) {
            let wanted = core::mem::take(&mut self.skip);
            draw(self, wanted as i16);
        }
    }

    fn add(&mut self, shape: impl FnOnce(Surface) -> Shape) {
        if !self.skips(1) {
            self.picked = Some(shape(self.surface));
        }
    }
}

struct ShapePen<'a> {
    canvas: &'a mut Canvas,
    area: Area,
}

impl ShapePen<'_> {
    fn point(&self, (x, y): Point) -> Point {
        self.canvas
            .surface
            .scaled_point((self.area.x + x, self.area.y + y))
    }

    /// Rounded down, so that no disc strays from its picture.
    fn radius(&self, radius: i16) -> i16 {
        let (across, down) = self.canvas.surface.scaled_point((radius, radius));
        across.min(down)
    }
}

/// The number that is `part` of `whole` of the way from one to another.
fn between(from: i16, to: i16, part: i16, whole: i16) -> i16 {
    from + (i32::from(to - from) * i32::from(part) / i32::from(whole.max(1))) as i16
}

impl Pen for ShapePen<'_> {
    fn sheet(&mut self, (w, h): Point, colour: u16, _: u16) {
        self.fill(Area::new(0, 0, w, h), colour);
    }

    fn fill(&mut self, Area { x, y, w, h }: Area, colour: u16) {
        let placed = Area::new(self.area.x + x, self.area.y + y, w, h);
        self.canvas
            .add(|surface| Shape::Box(surface.turned(surface.scaled(placed)), colour));
    }

    fn disc(&mut self, centre: Point, radius: i16, colour: u16) {
        if !self.canvas.skips(1) {
            self.canvas
                .disc(self.point(centre), self.radius(radius), colour);
        }
    }

    fn stroke(&mut self, from: Point, to: Point, radius: i16, colour: u16) {
        let length = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        let steps = (2 * length / radius.max(1)).max(1);
        if self.canvas.skips(steps as u16 + 1) {
            return;
        }
        let (from, to, radius) = (self.point(from), self.point(to), self.radius(radius));
        self.canvas.series(steps + 1, |canvas, step| {
            let centre = (
                between(from.0, to.0, step, steps),
                between(from.1, to.1, step, steps),
            );
            canvas.disc(centre, radius, colour);
        });
    }

    fn triangle(&mut self, corners: [Point; 3], colour: u16) {
        let span = |corners: [Point; 3]| {
            let [a, b, c] = corners.map(|(_, y)| y);
            (a.min(b).min(c), a.max(b).max(c))
        };
        let (top, bottom) = span(corners);
        let steps = ((bottom - top) / 2).clamp(1, self.canvas.most_steps);
        if self.canvas.skips(steps as u16) {
            return;
        }
        let [a, b, c] = corners.map(|corner| self.point(corner));
        let (top, bottom) = span([a, b, c]);
        self.canvas.series(steps, |canvas, step| {
            let [upper, lower] = [step, step + 1].map(|step| between(top, bottom, step, steps));
            let y = upper.midpoint(lower);
            let (mut left, mut right) = (i16::MAX, i16::MIN);
            for (from, to) in [(a, b), (b, c), (c, a)] {
                let (from, to) = if from.1 < to.1 {
                    (from, to)
                } else {
                    (to, from)
                };
                if (from.1..=to.1).contains(&y) {
                    let x = between(from.0, to.0, y - from.1, to.1 - from.1);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            canvas.fill(
                Area::new(left, upper, right - left + 1, (lower - upper).max(1)),
                colour,
            );
        });
    }
}
