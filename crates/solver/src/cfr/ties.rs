//! Holding hands to a shared mix while learning goes on.

/// Which hands of a decision must play alike, and the options that each such run may use.
#[derive(Clone)]
pub struct Ties {
    /// In order of hand: each run's length, and a bit for each option allowed.
    pub runs: Vec<(usize, u16)>,
}

impl Ties {
    /// Gives each run the mean regret of its hands, weighted by how often they have been held here,
    /// and never less than `floor`.
    pub fn level(&self, regrets: &mut [f32], played: &[f32], floor: f32, weights: &mut [f32]) {
        let hands = weights.len();
        // Hands never held count equally, where there are no others.
        weights.fill(1e-10);
        for row in played.chunks(hands) {
            weights
                .iter_mut()
                .zip(row)
                .for_each(|(weight, played)| *weight += played);
        }
        let mut start = 0;
        for &(length, allowed) in &self.runs {
            let weights = &weights[start..start + length];
            let total: f32 = weights.iter().sum();
            for (option, row) in regrets.chunks_mut(hands).enumerate() {
                let cells = &mut row[start..start + length];
                if allowed >> option & 1 == 0 {
                    cells.fill(0.0);
                } else {
                    let sum: f32 = cells
                        .iter()
                        .zip(weights)
                        .map(|(cell, weight)| cell * weight)
                        .sum();
                    cells.fill((sum / total).max(floor));
                }
            }
            start += length;
        }
    }
}
