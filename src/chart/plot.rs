//! A chart as SVG. Places are percentages, so text and marks keep their size at any width.
//! Only numbers go into the markup.

use super::axis::Ruler;
use super::{Chart, Mark};

/// The share of its slot that a bar covers.
const BAR_WIDTH: f64 = 0.78;

impl Chart {
    pub(super) fn svg(&self) -> String {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let has_bars = self.series.iter().any(|series| series.mark == Mark::Bars);
        // Bars stand on zero, or on a log scale just short of one.
        let footing = match self.y.scale {
            super::Scale::Log => 0.5,
            _ => 0.0,
        };
        let heights = points()
            .map(|point| point.1)
            .chain(has_bars.then_some(footing));
        let across = Ruler::over(self.x.scale, points().map(|point| point.0));
        let up = Ruler::over(self.y.scale, heights);
        let place = |&(x, y): &(f64, f64)| Some((across.percent(x)?, 100.0 - up.percent(y)?));

        let mut svg = format!(r#"<svg aria-hidden="true">{}"#, self.grid(&across, &up));
        let mut floor = Vec::new();
        for series in &self.series {
            let places: Vec<_> = series.points.iter().filter_map(place).collect();
            let marks = match series.mark {
                Mark::Line | Mark::Dashed if places.len() > 1 => shape("polyline", places.iter()),
                Mark::Line | Mark::Dashed | Mark::Dots => places.iter().map(dot).collect(),
                Mark::Bars => {
                    let width = BAR_WIDTH * 100.0 / series.points.len() as f64;
                    places.iter().map(|place| bar(place, width)).collect()
                }
                Mark::Floor => String::new(),
                Mark::Band(_) => shape("polygon", places.iter().chain(floor.iter().rev())),
            };
            svg += &format!(r#"<g class="{}">{marks}</g>"#, series.mark.class());
            floor = places;
        }
        svg + "</svg>"
    }

    fn grid(&self, across: &Ruler, up: &Ruler) -> String {
        let (write_across, write_up) = (self.x.writer(across), self.y.writer(up));
        let level = |tick| {
            let (y, label) = (100.0 - up.percent(tick)?, write_up(tick));
            Some(format!(
                r#"<line x2="100%" y1="{y}%" y2="{y}%"/><text class="up" x="-6" y="{y}%" dy="4">{label}</text>"#
            ))
        };
        let upright = |tick| {
            let (x, label) = (across.percent(tick)?, write_across(tick));
            Some(format!(r#"<text x="{x}%" y="100%" dy="18">{label}</text>"#))
        };
        let levels = up.ticks().filter_map(level);
        levels.chain(across.ticks().filter_map(upright)).collect()
    }
}

fn shape<'a>(tag: &str, places: impl Iterator<Item = &'a (f64, f64)>) -> String {
    let points: String = places.map(|(x, y)| format!("{x:.2},{y:.2} ")).collect();
    format!(
        r#"<svg viewBox="0 0 100 100" preserveAspectRatio="none"><{tag} points="{points}"/></svg>"#
    )
}

fn dot((x, y): &(f64, f64)) -> String {
    format!(r#"<circle cx="{x:.2}%" cy="{y:.2}%" r="4"/>"#)
}

fn bar((x, y): &(f64, f64), width: f64) -> String {
    let (left, height) = (x - width / 2.0, 100.0 - y);
    format!(
        r#"<rect x="{left:.2}%" y="{y:.2}%" width="{width:.2}%" height="{height:.2}%" rx="2"/>"#
    )
}
