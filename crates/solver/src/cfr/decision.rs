//! One public decision, for every hand at once.

use super::{Mode, ties::Ties};

/// What is left of a negative regret after each iteration.
const NEGATIVE_KEPT: f32 = 0.5;
/// Enough to start every allowed option equal, and too little to matter afterwards.
const FIRST_REGRET: f32 = 1e-20;
/// Larger regrets move more slowly, and a tied decision starts close to where it should end.
const TIED_INERTIA: f32 = 4.0;

/// Every table here has a row for each option and a column for each hand.
#[derive(Clone)]
pub struct Decision {
    hands: usize,
    pub regrets: Vec<f32>,
    /// The chance of holding the hand, getting here and taking the option, summed over the
    /// iterations by their weights.
    pub played: Vec<f32>,
    freedom: Freedom,
}

/// What learning may change.
#[derive(Clone)]
enum Freedom {
    Free,
    Tied(Ties),
    Frozen,
}

impl Decision {
    /// The first option must be allowed for every hand.
    pub fn new(options: usize, hands: usize, allowed: impl Fn(usize, usize) -> bool) -> Decision {
        let first_regret = |cell| FIRST_REGRET * f32::from(allowed(cell / hands, cell % hands));
        Decision {
            hands,
            regrets: (0..options * hands).map(first_regret).collect(),
            played: vec![0.0; options * hands],
            freedom: Freedom::Free,
        }
    }

    pub fn cells(&self) -> usize {
        self.regrets.len()
    }

    pub fn restart_average(&mut self) {
        self.played.fill(0.0);
    }

    /// Makes a hand play its options in these proportions.
    pub fn set_mix(&mut self, hand: usize, mix: &[f32]) {
        for (row, &weight) in self.regrets.chunks_mut(self.hands).zip(mix) {
            row[hand] = weight;
        }
    }

    /// Stops learning.
    pub fn freeze(&mut self) {
        self.freedom = Freedom::Frozen;
    }

    /// From now on each run of hands plays alike, starting from a mix and keeping to the options
    /// in it. The regrets' sizes carry over, because they set the pace of learning.
    pub fn tie(&mut self, runs: impl Iterator<Item = (usize, Vec<f32>)>) {
        let mut sizes = vec![0.0; self.hands];
        positive_totals(&self.regrets, &mut sizes);
        let (mut ties, mut start) = (Ties { runs: Vec::new() }, 0);
        for (length, mix) in runs {
            let total: f32 = mix.iter().sum();
            for (row, weight) in self.regrets.chunks_mut(self.hands).zip(&mix) {
                for hand in start..start + length {
                    row[hand] = TIED_INERTIA * sizes[hand].max(1e-12) * weight / total;
                }
            }
            let used = (0..mix.len()).filter(|&option| mix[option] > 0.0);
            ties.runs
                .push((length, used.map(|option| 1 << option).sum()));
            start += length;
        }
        ties.level(&mut self.regrets, &self.played, FIRST_REGRET, &mut sizes);
        self.freedom = Freedom::Tied(ties);
    }

    /// The opponent's turn: divides its `reach` among the options, into `shares`.
    pub fn divide(&mut self, mode: Mode, reach: &[f32], shares: &mut [f32], spare: &mut [f32]) {
        let table = match mode {
            Mode::Learn { .. } => &self.regrets,
            Mode::Respond => &self.played,
        };
        let scales = &mut spare[..self.hands];
        positive_totals(table, scales);
        for ((scale, share), &reach) in scales.iter_mut().zip(&mut *shares).zip(reach) {
            // With nothing to go by, take the first option.
            *share = if *scale > 0.0 { 0.0 } else { reach };
            *scale = reach / scale.max(f32::MIN_POSITIVE);
        }
        shares[self.hands..].fill(0.0);
        for (shares, row) in shares.chunks_mut(self.hands).zip(table.chunks(self.hands)) {
            for ((share, &cell), &scale) in shares.iter_mut().zip(row).zip(&*scales) {
                *share += positive(cell) * scale;
            }
        }
        if let Mode::Learn { weight, .. } = mode {
            for (played, share) in self.played.iter_mut().zip(shares) {
                *played += weight * *share;
            }
        }
    }

    /// The seat's own turn: finds each hand's `values` from those of its `options`.
    pub fn choose(&mut self, mode: Mode, options: &[f32], values: &mut [f32], spare: &mut [f32]) {
        let rows = || options.chunks(self.hands);
        let Mode::Learn { kept, .. } = mode else {
            values.fill(f32::MIN);
            for row in rows() {
                for (value, &option) in values.iter_mut().zip(row) {
                    *value = value.max(option);
                }
            }
            return;
        };
        let totals = &mut spare[..self.hands];
        positive_totals(&self.regrets, totals);
        values.fill(0.0);
        for (row, regrets) in rows().zip(self.regrets.chunks(self.hands)) {
            for ((value, &option), &regret) in values.iter_mut().zip(row).zip(regrets) {
                *value += option * positive(regret);
            }
        }
        for ((value, &total), &first) in values.iter_mut().zip(&*totals).zip(options) {
            let mean = *value / total;
            *value = if total > 0.0 { mean } else { first };
        }
        let (kept, negative_kept) = match self.freedom {
            Freedom::Free => (kept, NEGATIVE_KEPT),
            Freedom::Tied(_) => (1.0, 1.0),
            Freedom::Frozen => return,
        };
        for (row, regrets) in rows().zip(self.regrets.chunks_mut(self.hands)) {
            for ((regret, &option), &value) in regrets.iter_mut().zip(row).zip(&*values) {
                let sum = *regret + (option - value);
                *regret = sum * if sum > 0.0 { kept } else { negative_kept };
            }
        }
        if let Freedom::Tied(ties) = &self.freedom {
            ties.level(&mut self.regrets, &self.played, FIRST_REGRET, totals);
        }
    }
}

/// Regrets this small are dropped, so that no product of them underflows.
#[inline]
fn positive(cell: f32) -> f32 {
    if cell >= FIRST_REGRET { cell } else { 0.0 }
}

fn positive_totals(table: &[f32], totals: &mut [f32]) {
    totals.fill(0.0);
    for row in table.chunks(totals.len()) {
        for (total, &cell) in totals.iter_mut().zip(row) {
            *total += positive(cell);
        }
    }
}
