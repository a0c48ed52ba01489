//! Averaging over deals until the average can be trusted.

use crate::deal::{Deal, Dealing};

const BATCH: usize = 2048;
/// Enough to tell how much batches differ.
const FEWEST_BATCHES: f64 = 12.0;
/// A bound on the time. The largest pot needs about half as many.
const MOST_BATCHES: f64 = 800.0;

/// The mean of some batches' means.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    batches: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn value(&self) -> f64 {
        self.sum / self.batches
    }

    pub fn standard_error(&self) -> f64 {
        let spread = (self.squares - self.sum * self.value()).max(0.0);
        (spread / (self.batches - 1.0) / self.batches).sqrt()
    }

    fn is_settled(&self, allowed_error: f64) -> bool {
        self.batches >= MOST_BATCHES
            || (self.batches >= FEWEST_BATCHES && self.standard_error() <= allowed_error)
    }
}

/// The mean of `value` for each of several figures, to within the standard error that each is
/// allowed. They share their deals, so the differences between them are known better still.
pub fn means(
    dealing: &mut Dealing,
    allowed_errors: &[f64],
    value: impl Fn(usize, &Deal) -> f32,
) -> Vec<Mean> {
    let mut means = vec![Mean::default(); allowed_errors.len()];
    loop {
        let is_open = |&figure: &usize| !means[figure].is_settled(allowed_errors[figure]);
        let open: Vec<usize> = (0..means.len()).filter(is_open).collect();
        if open.is_empty() {
            return means;
        }
        let deals = dealing.batch(BATCH);
        for figure in open {
            let sum: f64 = deals
                .iter()
                .map(|deal| f64::from(value(figure, deal)))
                .sum();
            let (mean, batch) = (&mut means[figure], sum / BATCH as f64);
            mean.batches += 1.0;
            mean.sum += batch;
            mean.squares += batch * batch;
        }
    }
}
