//! The size of a run, as people write it.

const MOST_COUNTED: u64 = 1_000_000_000_000;

/// Reads a number of hands or rounds: `1000000`, `1,000,000`, `1_000_000` or `1e6`, up to 10^12.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let mut groups = text.split([',', '_', ' ']);
    let first = groups.next().unwrap_or_default();
    let grouped_well = groups.all(|group| group.len() == 3 && (1..=3).contains(&first.len()));
    let count = text.replace([',', '_', ' '], "").parse::<f64>().ok();
    match count.filter(|count| grouped_well && !count.is_nan()) {
        Some(count) if count > MOST_COUNTED as f64 => Err("the limit is 1,000,000,000,000".into()),
        Some(count) if count < 1.0 => Err("it must be at least 1".into()),
        Some(count) if count.fract() == 0.0 => Ok(count as u64),
        _ => Err("write a whole number, such as 5000, 1,000,000 or 1e6".into()),
    }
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
