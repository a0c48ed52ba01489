//! The size of a run, as people write it.

use arcade_rules::Chips;

const MOST_COUNTED: f64 = 1e12;

/// Reads a number of hands or rounds, up to 10^12. Its digits are written as an amount's are, and
/// may have an exponent: `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.trim().replace('_', ",");
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let count = match digits.contains(['e', 'E']) {
        true => digits.parse::<f64>().ok(),
        false => Chips::from_digits(digits).map(Chips::as_dollars),
    };
    match count.map(|count| if text.starts_with('-') { -count } else { count }) {
        Some(count) if count > MOST_COUNTED => Err("the limit is 1,000,000,000,000".into()),
        Some(count) if count < 1.0 => Err("it must be at least 1".into()),
        Some(count) if count.fract() == 0.0 => Ok(count as u64),
        None if Chips::from_digits(&digits.replace('.', ",")).is_some() && digits.contains('.') => {
            Err(format!(
                "a point could mean thousands or a fraction: write {} if you mean thousands",
                digits.replace('.', ",")
            ))
        }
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
            "1\u{202f}000\u{a0}000",
            "1,000,000.00",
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
            ("10.000", "write 10,000 if you mean thousands"),
            ("1.000.000", "write 1,000,000"),
            ("nan", "whole number"),
            ("", "whole number"),
        ];
        for (text, cause) in refusals {
            assert!(parse_count(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
