//! The 16-bit frame buffer.

use std::convert::Infallible;

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};

pub fn colour(number: i32) -> Rgb565 {
    RawU16::new(number as u16).into()
}

/// Pixels in rows. Whatever is drawn outside them is clipped.
#[derive(Clone, Debug)]
pub struct Screen {
    size: Size,
    pub pixels: Vec<u16>,
}

impl Screen {
    pub fn new(size: Size) -> Screen {
        let pixels = vec![0; (size.width * size.height) as usize];
        Screen { size, pixels }
    }

    pub fn paint(&mut self, drawable: &impl Drawable<Color = Rgb565>) {
        let Ok(_) = drawable.draw(self);
    }

    pub fn fill(&mut self, area: &Rectangle, colour: Rgb565) {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            let row = self.row(Point::new(area.top_left.x, y), area.size.width);
            self.pixels[row].fill(colour.into_storage());
        }
    }

    /// Fills `area` from `source`, whose top left corner is laid at `origin`.
    pub fn copy(&mut self, area: &Rectangle, source: &Screen, origin: Point) {
        let area = area
            .intersection(&self.bounding_box())
            .intersection(&Rectangle::new(origin, source.size));
        for y in area.rows() {
            let start = Point::new(area.top_left.x, y);
            let row = self.row(start, area.size.width);
            self.pixels[row]
                .copy_from_slice(&source.pixels[source.row(start - origin, area.size.width)]);
        }
    }

    /// Lays `ink` over the pixels within `clip`, each as thickly as `coverage` says.
    pub fn blend(&mut self, area: &Rectangle, coverage: &[u8], ink: Rgb565, clip: &Rectangle) {
        let visible = area.intersection(clip).intersection(&self.bounding_box());
        for point in visible.points() {
            let inside = point - area.top_left;
            let share =
                u16::from(coverage[(inside.y * area.size.width as i32 + inside.x) as usize]);
            if share == 0 {
                continue;
            }
            let index = self.row(point, 1).start;
            let under = colour(self.pixels[index].into());
            let mix = |channel: fn(&Rgb565) -> u8| {
                let (ink, under) = (u16::from(channel(&ink)), u16::from(channel(&under)));
                ((ink * share + under * (255 - share) + 127) / 255) as u8
            };
            self.pixels[index] =
                Rgb565::new(mix(Rgb565::r), mix(Rgb565::g), mix(Rgb565::b)).into_storage();
        }
    }

    fn row(&self, start: Point, width: u32) -> std::ops::Range<usize> {
        if width == 0 {
            return 0..0;
        }
        let start = (start.y * self.size.width as i32 + start.x) as usize;
        start..start + width as usize
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Screen {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            if self.bounding_box().contains(point) {
                let index = self.row(point, 1).start;
                self.pixels[index] = colour.into_storage();
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb565) -> Result<(), Infallible> {
        self.fill(area, colour);
        Ok(())
    }
}
