//! A chart of how amounts of money spread out over time.

use crate::chart::{Axis, Chart, Mark, Scale, Series, brief, dollars};

/// Each point has the 5th, 25th, 50th, 75th and 95th percentiles.
pub fn fan(title: &'static str, x: Axis, label: &'static str, points: &[(f64, [f64; 5])]) -> Chart {
    let series = |name, mark, place: usize| Series {
        name,
        mark,
        points: points
            .iter()
            .map(|(x, amounts)| (*x, amounts[place]))
            .collect(),
    };
    let tick = |amount: f64| {
        format!(
            "{}${}",
            if amount < 0.0 { "-" } else { "" },
            brief(amount.abs())
        )
    };
    Chart {
        title,
        x,
        y: Axis {
            label,
            scale: Scale::Whole,
            tick,
            figure: dollars,
        },
        series: vec![
            series("5th percentile", Mark::Floor, 0),
            series("95th percentile", Mark::Band("9 in 10 players"), 4),
            series("25th percentile", Mark::Floor, 1),
            series("75th percentile", Mark::Band("Half"), 3),
            series("Middle player", Mark::Line, 2),
        ],
    }
}
