//! Numbers as axes, tables and sentences show them.

use arcade_rules::Chips;

pub fn dollars(amount: f64) -> String {
    Chips::from_cents((amount * 100.0).round() as i64).to_string()
}

/// For a sentence, in which a real cost must not read as `$0`.
pub fn cost_in_words(cost: f64) -> String {
    if cost < 0.005 {
        "under a cent".into()
    } else {
        dollars(cost)
    }
}

/// With a plus sign for a gain.
pub fn signed_dollars(amount: f64) -> String {
    format!("{:+}", Chips::from_cents((amount * 100.0).round() as i64))
}

/// With its cents even when they are zero, so that a column lines up.
pub fn to_the_cent(amount: f64) -> String {
    with_cents(dollars(amount))
}

pub fn signed_to_the_cent(amount: f64) -> String {
    with_cents(signed_dollars(amount))
}

fn with_cents(amount: String) -> String {
    if amount.contains('.') {
        amount
    } else {
        amount + ".00"
    }
}

/// With commas between thousands.
pub fn whole_number(number: f64) -> String {
    dollars(number.round()).replace('$', "")
}

/// To this many significant digits, without trailing zeros or an exponent.
pub fn significant(number: f64, digits: i32) -> String {
    if number == 0.0 {
        return "0".into();
    }
    let decimals = digits - 1 - number.abs().log10().floor() as i32;
    if decimals <= 0 {
        return whole_number(number);
    }
    let text = format!("{number:.*}", decimals as usize);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// Such as `2.5M`.
pub fn brief(number: f64) -> String {
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let unit = units.into_iter().find(|unit| number.abs() >= unit.0);
    let (size, letter) = unit.unwrap_or((1.0, ""));
    significant(number / size, 4) + letter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_leading_digits() {
        let written = [0.0, -0.30000000000000004, 6.6221e-9, 99.99996, 1234567.8]
            .map(|number| significant(number, 4));
        assert_eq!(written, ["0", "-0.3", "0.000000006622", "100", "1,234,568"]);
        assert_eq!(
            [0.01, 500.0, 2.5e6, 1e12].map(brief),
            ["0.01", "500", "2.5M", "1T"]
        );
    }
}
