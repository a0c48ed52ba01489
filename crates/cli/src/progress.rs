//! What long commands share: counts, seeds, threads and a progress bar.

use crate::Outcome;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use arcade_odds::parse_count;

pub fn parse_seed(text: &str) -> Result<u64, String> {
    let seed = text.trim().parse();
    seed.map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

/// A count with commas between thousands.
pub fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Runs `work` with rayon held to the chosen number of threads.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Outcome<T> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build()?;
        Ok(pool.install(work))
    }
}

/// A bar on standard error, drawn only on a terminal and wiped when dropped.
pub fn bar(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(
        "{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left {msg}",
    )
    .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_prefix(unit)
        .with_finish(ProgressFinish::AndClear)
}
