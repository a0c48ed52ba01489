//! The instructions that draw straight onto the screen.

use embedded_graphics::{
    prelude::*,
    primitives::{Circle, Line, PrimitiveStyle, Rectangle},
};

use super::{font::Alignment, machine::Machine, paint::Backdrop, screen::colour, syntax::exactly};
use crate::Failure;

/// Coordinates are clamped to this, so that no instruction takes long or overflows.
const REACH: i32 = 4095;

fn point(x: i32, y: i32) -> Point {
    Point::new(x.clamp(-REACH, REACH), y.clamp(-REACH, REACH))
}

fn area(x: i32, y: i32, w: i32, h: i32) -> Rectangle {
    let size = Size::new(w.clamp(0, REACH) as u32, h.clamp(0, REACH) as u32);
    Rectangle::new(point(x, y), size)
}

impl Machine {
    pub(super) fn draw(&mut self, word: &[u8], arguments: &[&[u8]]) -> Result<(), Failure> {
        let pen = |ink| PrimitiveStyle::with_stroke(colour(ink), 1);
        let brush = |ink| PrimitiveStyle::with_fill(colour(ink));
        let whole = self.screen.bounding_box();
        match word {
            b"cls" => {
                let [ink] = self.numbers(arguments)?;
                self.screen.paint(&whole.into_styled(brush(ink)));
            }
            b"fill" => {
                let [x, y, w, h, ink] = self.numbers(arguments)?;
                self.screen.paint(&area(x, y, w, h).into_styled(brush(ink)));
            }
            b"line" | b"draw" => {
                let [x1, y1, x2, y2, ink] = self.numbers(arguments)?;
                let (from, to) = (point(x1, y1), point(x2, y2));
                match word {
                    b"line" => self
                        .screen
                        .paint(&Line::new(from, to).into_styled(pen(ink))),
                    _ => self
                        .screen
                        .paint(&Rectangle::with_corners(from, to).into_styled(pen(ink))),
                }
            }
            b"cir" | b"cirs" => {
                let [x, y, radius, ink] = self.numbers(arguments)?;
                let circle =
                    Circle::with_center(point(x, y), 2 * radius.clamp(0, REACH / 2) as u32 + 1);
                let style = if word == b"cir" { pen(ink) } else { brush(ink) };
                self.screen.paint(&circle.into_styled(style));
            }
            b"pic" => {
                let [x, y, id] = self.numbers(arguments)?;
                self.copy_picture(id, &whole, point(x, y))?;
            }
            b"picq" => {
                let [x, y, w, h, id] = self.numbers(arguments)?;
                self.copy_picture(id, &area(x, y, w, h), Point::zero())?;
            }
            b"xpic" => {
                let [x, y, w, h, from_x, from_y, id] = self.numbers(arguments)?;
                self.copy_picture(id, &area(x, y, w, h), point(x, y) - point(from_x, from_y))?;
            }
            b"xstr" => self.write(arguments)?,
            _ => return Err(Failure::Name),
        }
        self.revision += 1;
        Ok(())
    }

    fn numbers<const N: usize>(&self, arguments: &[&[u8]]) -> Result<[i32; N], Failure> {
        let mut numbers = [0; N];
        for (number, source) in numbers.iter_mut().zip(exactly::<N>(arguments)?) {
            *number = self.number(source)?;
        }
        Ok(numbers)
    }

    fn copy_picture(&mut self, id: i32, area: &Rectangle, origin: Point) -> Result<(), Failure> {
        let picture = &self.layout.pictures[self.picture_by_id(id)?];
        self.screen.copy(area, &picture.0, origin);
        Ok(())
    }

    fn write(&mut self, arguments: &[&[u8]]) -> Result<(), Failure> {
        let (text, numbers) = arguments.split_last().ok_or(Failure::ArgumentCount)?;
        let [x, y, w, h, font, ink, behind, across, down, sta] = self.numbers(numbers)?;
        let text = self.evaluate(text)?.text()?;
        let font = &self.layout.fonts[self.font_by_id(font)?];
        if matches!(sta, 0 | 2) {
            self.picture_by_id(behind)?;
        }
        let area = area(x, y, w, h);
        let alignment = Alignment {
            across: across.max(0),
            down: down.max(0),
            wraps: false,
        };
        Backdrop::new(sta, [behind; 3]).paint(&mut self.screen, &self.layout, &area);
        font.write(&mut self.screen, &text, &area, colour(ink), alignment);
        Ok(())
    }
}
