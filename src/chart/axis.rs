//! Axes that end on round numbers.

const MOST_STEPS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Linear,
    /// Linear, with ticks on whole numbers only.
    Whole,
    /// Values of zero or less have no place on it.
    Log,
    /// A slot and a tick for each whole number.
    Bins,
}

#[derive(Clone, Copy)]
pub struct Axis {
    pub label: &'static str,
    pub scale: Scale,
    /// Writes a value briefly, on the axis.
    pub tick: fn(f64) -> String,
    /// Writes a value in full, in the table.
    pub figure: fn(f64) -> String,
}

impl Axis {
    /// For whole numbers that are short enough to write in full.
    pub fn whole(label: &'static str, write: fn(f64) -> String) -> Axis {
        Axis {
            label,
            scale: Scale::Whole,
            tick: write,
            figure: write,
        }
    }

    /// Writes this ruler's ticks briefly, unless two of them would then read the same.
    pub(super) fn writer(&self, ruler: &Ruler) -> fn(f64) -> String {
        let labels: Vec<_> = ruler.ticks().map(self.tick).collect();
        let repeats = labels
            .windows(2)
            .any(|pair| pair[0] == pair[1] && !pair[0].is_empty());
        if repeats { self.figure } else { self.tick }
    }
}

/// A scale fitted to some values. On a log scale its numbers are exponents.
pub struct Ruler {
    scale: Scale,
    low: f64,
    high: f64,
    step: f64,
}

impl Ruler {
    pub fn over(scale: Scale, values: impl Iterator<Item = f64>) -> Ruler {
        let places = values
            .map(|value| place(scale, value))
            .filter(|place| place.is_finite());
        let (least, most) = places
            .map(|place| (place, place))
            .reduce(|(least, most), (place, _)| (least.min(place), most.max(place)))
            .unwrap_or_default();
        let most = if most > least { most } else { least + 1.0 };
        let rough = (most - least) / MOST_STEPS;
        let step = match scale {
            Scale::Linear => round_step(rough),
            Scale::Whole => round_step(rough.max(1.0)),
            Scale::Log => (rough * 0.8).ceil(),
            Scale::Bins => 1.0,
        };
        let (low, high) = match scale {
            Scale::Linear | Scale::Whole => {
                ((least / step).floor() * step, (most / step).ceil() * step)
            }
            Scale::Log => (least.floor(), most.ceil()),
            Scale::Bins => (least - 0.5, most + 0.5),
        };
        Ruler {
            scale,
            low,
            high,
            step,
        }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        // The slack keeps an end that rounding has moved by a hair.
        let first = (self.low / self.step - 1e-6).ceil() as i64;
        let last = (self.high / self.step + 1e-6).floor() as i64;
        (first..=last).map(|index| match index as f64 * self.step {
            exponent if self.scale == Scale::Log => 10f64.powf(exponent),
            value => value,
        })
    }

    /// How far along a value is, if it has a place.
    pub fn percent(&self, value: f64) -> Option<f64> {
        let share = (place(self.scale, value) - self.low) / (self.high - self.low);
        share.is_finite().then_some(share * 100.0)
    }
}

fn place(scale: Scale, value: f64) -> f64 {
    if scale == Scale::Log {
        value.log10()
    } else {
        value
    }
}

/// The next number that is 1, 2 or 5 times a power of ten.
fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
    steps.find(|&step| step >= rough).unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::{Ruler, Scale};

    fn ticks(scale: Scale, values: &[f64]) -> Vec<f32> {
        let ruler = Ruler::over(scale, values.iter().copied());
        ruler.ticks().map(|tick| tick as f32).collect()
    }

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        assert_eq!(
            ticks(Scale::Whole, &[485.0, 612.5]),
            [450.0, 500.0, 550.0, 600.0, 650.0]
        );
        assert_eq!(ticks(Scale::Whole, &[500.0, 500.0]), [500.0, 501.0]);
        assert_eq!(
            ticks(Scale::Linear, &[-0.07, 0.29]),
            [-0.1, 0.0, 0.1, 0.2, 0.3]
        );
        assert_eq!(ticks(Scale::Bins, &[1.0, 3.0]), [1.0, 2.0, 3.0]);
    }

    #[test]
    fn no_two_ticks_read_the_same() {
        let axis = super::Axis {
            tick: crate::chart::brief,
            ..super::Axis::whole("", crate::chart::whole_number)
        };
        let ruler = Ruler::over(Scale::Whole, [999_900.0, 1_000_100.0].into_iter());
        let labels: Vec<_> = ruler.ticks().map(axis.writer(&ruler)).collect();
        assert_eq!(
            labels,
            ["999,900", "999,950", "1,000,000", "1,000,050", "1,000,100"]
        );
    }

    #[test]
    fn a_log_scale_leaves_zero_out() {
        assert_eq!(
            ticks(Scale::Log, &[0.0, 0.5, 70.0]),
            [0.1, 1.0, 10.0, 100.0]
        );
        let ruler = Ruler::over(Scale::Log, [1.0, 100.0].into_iter());
        assert_eq!(
            (ruler.percent(10.0), ruler.percent(0.0)),
            (Some(50.0), None)
        );
    }
}
