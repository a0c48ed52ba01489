//! An axis that ends on round numbers.

const MOST_STEPS: f64 = 4.0;

pub struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    /// The steps are whole, and 1, 2 or 5 times a power of ten.
    pub fn over(values: impl Iterator<Item = f64> + Clone) -> Axis {
        let least = values.clone().reduce(f64::min).unwrap_or(0.0);
        let most = values.fold(least + 1.0, f64::max);
        let rough = ((most - least) / MOST_STEPS).max(1.0);
        let power = 10f64.powf(rough.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
        let step = steps
            .into_iter()
            .find(|&step| step >= rough)
            .unwrap_or(10.0 * power);
        Axis {
            low: (least / step).floor() * step,
            high: (most / step).ceil() * step,
            step,
        }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        let steps = ((self.high - self.low) / self.step).round() as u32;
        (0..=steps).map(|index| self.low + f64::from(index) * self.step)
    }

    pub fn percent(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low) * 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        let ticks = |values: &[f64]| {
            Axis::over(values.iter().copied())
                .ticks()
                .collect::<Vec<_>>()
        };
        assert_eq!(ticks(&[485.0, 612.5]), [450.0, 500.0, 550.0, 600.0, 650.0]);
        assert_eq!(ticks(&[500.0, 500.0]), [500.0, 501.0]);
    }
}
