//! What long commands share: counts, threads and a progress bar.

use crate::Outcome;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const MOST_COUNTED: u64 = 1_000_000_000_000;

/// Reads a flag such as `--hands`: `1000000`, `1,000,000`, `1_000_000` or `1e6`, up to 10^12.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let mut groups = text.split([',', '_', ' ']);
    let first = groups.next().unwrap_or_default();
    let grouped_well = groups.all(|group| group.len() == 3 && (1..=3).contains(&first.len()));
    let count = text.replace([',', '_', ' '], "").parse::<f64>().ok();
    match count.filter(|count| grouped_well && !count.is_nan()) {
        Some(count) if count > MOST_COUNTED as f64 => {
            Err(format!("the limit is {}", grouped(MOST_COUNTED)))
        }
        Some(count) if count < 1.0 => Err("it must be at least 1".into()),
        Some(count) if count.fract() == 0.0 => Ok(count as u64),
        _ => Err("write a whole number, such as 5000, 1,000,000 or 1e6".into()),
    }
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

#[cfg(test)]
mod tests {
    use super::parse_count;

    #[test]
    fn counts_are_read_as_people_write_them() {
        for text in [
            "1000000",
            "1,000,000",
            "1_000_000",
            "1 000 000",
            "1e6",
            " 1E6",
            "0.1e7",
        ] {
            assert_eq!(parse_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(parse_count("1e12"), Ok(1_000_000_000_000));
    }

    #[test]
    fn other_counts_are_refused_with_the_cause() {
        let refusals = [
            ("1000000000001", "limit"),
            ("1e400", "limit"),
            ("0", "at least 1"),
            ("-5", "at least 1"),
            ("2.5", "whole number"),
            ("1,5", "whole number"),
            ("nan", "whole number"),
            ("", "whole number"),
        ];
        for (text, cause) in refusals {
            assert!(parse_count(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
