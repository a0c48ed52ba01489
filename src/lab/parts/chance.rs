//! Chances measured by counting, in words.

use crate::chart::{significant, whole_number};

/// The standard errors either side of an estimate that hold the truth 95 times in 100.
pub const Z_95: f64 = 1.959_964;

pub fn percent(fraction: f64) -> String {
    significant(fraction * 100.0, 4) + "%"
}

/// Such as `1 hand` or `2,500 hands`.
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", whole_number(count as f64))
}

pub fn one_in(chance: f64) -> String {
    format!("1 in {}", whole_number(1.0 / chance))
}

/// Wilson's 95% interval, which stays sound when the count is small or zero.
fn wilson(count: u64, total: u64) -> [f64; 2] {
    let (count, total, z2) = (count as f64, total as f64, Z_95 * Z_95);
    let reach = Z_95 * (count * (total - count) / total + z2 / 4.0).sqrt();
    let end = |reach: f64| (count + z2 / 2.0 + reach) / (total + z2);
    [
        if count == 0.0 { 0.0 } else { end(-reach) },
        end(reach).min(1.0),
    ]
}

/// Such as `5.38% (95% confidence interval 5.34% to 5.42%)`, to the digits that the count supports.
pub fn measured(count: u64, total: u64) -> String {
    let [low, high] = wilson(count, total);
    let decimals = (1.0 - ((high - low) * 100.0).log10().floor()).max(0.0) as usize;
    let [share, low, high] = [count as f64 / total as f64, low, high]
        .map(|share| format!("{:.decimals$}%", share * 100.0));
    format!("{share} (95% confidence interval {low} to {high})")
}

#[cfg(test)]
mod tests {
    use super::wilson;

    /// Newcombe, "Two-sided confidence intervals for the single proportion" (1998), table I.
    #[test]
    fn intervals_match_the_published_ones() {
        let rounded = |count, total| wilson(count, total).map(|end| (end * 1e4).round());
        assert_eq!(rounded(81, 263), [2553.0, 3662.0]);
        assert_eq!(rounded(0, 20), [0.0, 1611.0]);
        assert_eq!(rounded(1, 29), [61.0, 1718.0]);
    }
}
