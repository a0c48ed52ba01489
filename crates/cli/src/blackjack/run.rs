//! Sharing a seed's batches among threads.

use crate::Outcome;
use crate::progress::{self, Threads, parse_seed};
use arcade_odds::{Batch, Batches};
use rayon::prelude::*;
use std::{ops::Add, time::Instant};

#[derive(clap::Args)]
pub struct RunFlags {
    /// The same seed deals the same cards, here and in the lab
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = parse_seed)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
}

impl RunFlags {
    /// The sum of `play` over the batches of a run of `total`, and the seconds that it took.
    pub fn sum<T: Add<Output = T> + Default + Send>(
        &self,
        total: u64,
        unit: &'static str,
        play: impl Fn(Batch) -> T + Sync,
    ) -> Outcome<(T, f64)> {
        let (batches, bar) = (Batches::new(self.seed, total), progress::bar(total, unit));
        let play = |index| {
            let batch = batches.get(index);
            let played = play(batch);
            bar.inc(batch.size());
            played
        };
        let start = Instant::now();
        let sum = self.threads.run(|| {
            let played = (0..batches.count()).into_par_iter().map(play);
            played.reduce(T::default, T::add)
        })?;
        Ok((sum, start.elapsed().as_secs_f64()))
    }
}
