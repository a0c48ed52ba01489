//! A project's pictures: given as pixels, or drawn from shapes.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use zeno::{Cap, Command, Join, Mask, PathData, Stroke, Style, Transform};

use super::{
    layout_line::Line,
    screen::{Screen, colour},
};

/// The widest and tallest picture, which is the width of the largest panel.
pub const MAX_SIDE: i32 = 1024;
/// No part of a shape may lie further than this from the corner of its picture.
const REACH: f32 = 4096.0;

/// An opaque picture in 16-bit colour.
#[derive(Clone, Debug)]
pub struct Picture(pub(super) Screen);

impl Picture {
    /// A picture from rows of RGB565 pixels, or `None` if they are not `width` by `height`, or a
    /// side is not from 1 to 1024.
    pub fn new(width: u32, height: u32, pixels: Vec<u16>) -> Option<Picture> {
        let fits = |side| (1..=MAX_SIDE as u32).contains(&side);
        (fits(width) && fits(height) && pixels.len() == (width * height) as usize).then(|| {
            let mut screen = Screen::new(Size::new(width, height));
            screen.pixels = pixels;
            Picture(screen)
        })
    }

    /// Draws the shape that a `box`, `disc` or `path` line describes.
    pub(super) fn draw_shape(&mut self, line: &mut Line) -> Result<(), String> {
        let mut length =
            |key, default| line.number(key, 0..=MAX_SIDE).map(|n| n.unwrap_or(default));
        let (x, y) = (length("x", 0)?, length("y", 0)?);
        let size = self.0.size();
        let mut scale = 1.0;
        let path = match line.keyword.as_str() {
            "box" => {
                let w = line.number("w", 1..=MAX_SIDE)?.unwrap_or(size.width as i32);
                let h = line
                    .number("h", 1..=MAX_SIDE)?
                    .unwrap_or(size.height as i32);
                let radius = line.number("r", 0..=w.min(h) / 2)?.unwrap_or(0);
                rounded_box(0, w, h, radius)
            }
            "disc" => {
                let radius = line.required("r", 1..=MAX_SIDE)?;
                rounded_box(-radius, 2 * radius, 2 * radius, radius)
            }
            _ => {
                scale = line.number("scale", 1..=1000)?.unwrap_or(100) as f32 / 100.0;
                line.take("d").ok_or("a path needs d=\"…\"")?
            }
        };
        check_path(&path, scale)?;
        let transform = Transform::scale(scale, scale).then_translate(x as f32, y as f32);
        let (fill, stroke) = (
            line.number("fill", 0..=65535)?,
            line.number("stroke", 0..=65535)?,
        );
        let mut pen = Stroke::new(line.number("width", 1..=64)?.unwrap_or(1) as f32);
        pen.cap(Cap::Round).join(Join::Round);
        if fill.or(stroke).is_none() {
            return Err("a shape needs fill= or stroke=".into());
        }
        for (ink, style) in [(fill, Style::default()), (stroke, pen.into())] {
            let Some(ink) = ink else { continue };
            let (coverage, _) = Mask::new(path.as_str())
                .style(style)
                .transform(Some(transform))
                .size(size.width, size.height)
                .render();
            let whole = Rectangle::new(Point::zero(), size);
            self.0.blend(&whole, &coverage, colour(ink), &whole);
        }
        Ok(())
    }
}

fn rounded_box(start: i32, w: i32, h: i32, r: i32) -> String {
    let (across, down) = (w - 2 * r, h - 2 * r);
    let arc = format!("a{r} {r} 0 0 1");
    let left = start + r;
    format!(
        "M{left} {start}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}\
         h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}Z"
    )
}

fn check_path(path: &str, scale: f32) -> Result<(), String> {
    zeno::validate_svg(path).map_err(|at| format!("d is not SVG path data, at byte {at}"))?;
    let near =
        |point: &zeno::Point| (point.x * scale).abs() <= REACH && (point.y * scale).abs() <= REACH;
    let within_reach = path.commands().all(|command| match command {
        Command::MoveTo(a) | Command::LineTo(a) => near(&a),
        Command::QuadTo(a, b) => [a, b].iter().all(near),
        Command::CurveTo(a, b, c) => [a, b, c].iter().all(near),
        Command::Close => true,
    });
    within_reach
        .then_some(())
        .ok_or_else(|| format!("the path goes further than {REACH} pixels from its corner"))
}
