//! The shapes that a layout draws its pictures from.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use zeno::{Cap, Command, Join, Mask, PathData, Stroke, Style, Transform};

use super::{
    layout_line::Line,
    picture::MAX_SIDE,
    screen::{Screen, colour},
};

/// No part of a shape may lie further than this from the corner of its picture.
const REACH: f32 = 4096.0;

pub struct Shape {
    path: String,
    scale: f32,
    corner: (i32, i32),
    fill: Option<i32>,
    stroke: Option<i32>,
    pen_width: f32,
}

impl Shape {
    /// The shape that a `box`, `disc` or `path` line describes, on a picture of this size.
    pub fn read(line: &mut Line, size: Size) -> Result<Shape, String> {
        let mut length = |key| {
            line.number(key, 0..=MAX_SIDE)
                .map(Option::unwrap_or_default)
        };
        let corner = (length("x")?, length("y")?);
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
                without_exponents(&line.take("d").ok_or("a path needs d=\"…\"")?)
            }
        };
        check_path(&path, scale)?;
        let shape = Shape {
            path,
            scale,
            corner,
            fill: line.number("fill", 0..=65535)?,
            stroke: line.number("stroke", 0..=65535)?,
            pen_width: line.number("width", 1..=64)?.unwrap_or(1) as f32,
        };
        if shape.fill.or(shape.stroke).is_none() {
            return Err("a shape needs fill= or stroke=".into());
        }
        Ok(shape)
    }

    /// Roughly how long drawing takes, in visits to a pixel. The whole picture is visited once,
    /// and each pixel of the outline is sorted among the others in its row.
    pub fn work(&self, size: Size) -> u64 {
        let (mut at, mut length, mut pieces) = (zeno::Point::ZERO, 0.0, 0.0);
        for point in points(&self.path) {
            (at, length, pieces) = (point, length + at.distance_to(point), pieces + 1.0);
        }
        let joins = self.stroke.map_or(0.0, |_| pieces * self.pen_width * 4.0);
        let outline = (2.0 * length + joins) * self.scale;
        let in_a_row = outline.min(size.width as f32);
        u64::from(size.width * size.height) + (outline * (4.0 + in_a_row / 4.0)) as u64
    }

    pub fn draw(&self, picture: &mut Screen) {
        let (x, y) = self.corner;
        let transform = Transform::scale(self.scale, self.scale).then_translate(x as f32, y as f32);
        let mut pen = Stroke::new(self.pen_width);
        pen.cap(Cap::Round).join(Join::Round);
        let whole = Rectangle::new(Point::zero(), picture.size());
        for (ink, style) in [(self.fill, Style::default()), (self.stroke, pen.into())] {
            let Some(ink) = ink else { continue };
            let (coverage, _) = Mask::new(self.path.as_str())
                .style(style)
                .transform(Some(transform))
                .size(whole.size.width, whole.size.height)
                .render();
            picture.blend(&whole, &coverage, colour(ink), &whole);
        }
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

/// Writes out numbers such as `1e-3`, which SVG allows and `zeno` does not read.
fn without_exponents(path: &str) -> String {
    let mut parts = path.split(['e', 'E']);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_digit = |c: char| c.is_ascii_digit();
        let before_fraction = plain.trim_end_matches(is_digit);
        let start = match before_fraction.strip_suffix('.') {
            // In `1.5.2e1`, the digits before the second point belong to the first number.
            Some(whole) if whole.trim_end_matches(is_digit).ends_with('.') => whole.len(),
            Some(whole) => whole.trim_end_matches(is_digit).len(),
            None => before_fraction.len(),
        };
        let rest = part
            .strip_prefix(['+', '-'])
            .unwrap_or(part)
            .trim_start_matches(is_digit);
        let number = format!("{}e{}", &plain[start..], &part[..part.len() - rest.len()]);
        let Ok(value) = number.parse::<f32>() else {
            return path.into();
        };
        plain.truncate(start);
        let gap = if plain.ends_with(['+', '-']) { "" } else { " " };
        plain += &format!("{gap}{value:.6} {rest}");
    }
    plain
}

/// Every end and control point.
fn points(path: &str) -> Vec<zeno::Point> {
    let of = |command| match command {
        Command::MoveTo(a) | Command::LineTo(a) => vec![a],
        Command::QuadTo(a, b) => vec![a, b],
        Command::CurveTo(a, b, c) => vec![a, b, c],
        Command::Close => Vec::new(),
    };
    path.commands().flat_map(of).collect()
}

fn check_path(path: &str, scale: f32) -> Result<(), String> {
    zeno::validate_svg(path).map_err(|at| format!("d is not SVG path data, at byte {at}"))?;
    let is_near =
        |point: &zeno::Point| (point.x * scale).abs() <= REACH && (point.y * scale).abs() <= REACH;
    points(path)
        .iter()
        .all(is_near)
        .then_some(())
        .ok_or_else(|| format!("the path goes further than {REACH} pixels from its corner"))
}
