//! Ramps as people write them.

use super::ramp::Ramp;
use arcade_rules::{Chips, Excerpt};
use std::{fmt, str::FromStr};

const MOST_STEPS: usize = 600;
const MOST_DOLLARS: f64 = 100_000.0;

/// Why text is not a ramp.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RampError {
    /// A word is not a bet.
    #[error("{0} is not a bet: use whole units from 0 to 1000, as in 1,2,4,8,12")]
    Bet(Excerpt),
    /// A word is not a bet, in a ramp of dollars.
    #[error(
        "{0} is not a bet: use whole dollars up to $100,000, each with its $, as in $15,$30,$100"
    )]
    Dollars(Excerpt),
    /// What comes before the colon is not a count.
    #[error("{0} is not a count to start from: use a whole number, as in -4:1,2,4")]
    Count(Excerpt),
    /// Nothing stands between two separators.
    #[error("a step of the ramp is empty: write a bet for each count, and 0 to sit one out")]
    EmptyStep,
    /// A comma may separate two bets, or the thousands of one.
    #[error(
        "{0},{1} could be one bet or two: write ${0},{1} with a $ before every bet, or {0}, {1} with a space"
    )]
    Thousands(u32, u32),
    /// Two numbers and a dash, which is how a spread is written.
    #[error("{0}-{1} reads as a spread: list a bet for each count, as in 1,2,4,8,12")]
    Spread(u32, u32),
    /// An `x` does not stand between a number of spots and a bet.
    #[error(
        "write a step of several spots as 2x4, or 2x$50: from 1 to 3 spots, then the bet on each"
    )]
    Spots,
    /// It has no bet above zero.
    #[error("the ramp never bets: list the units at each count, as in 1,2,4,8,12")]
    NoBet,
    /// It has too many steps.
    #[error("a ramp has at most 600 steps")]
    TooLong,
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first_count != 0 {
            write!(f, "{}:", self.first_count)?;
        }
        let sign = if self.is_in_dollars { "$" } else { "" };
        for (place, bet) in self.bets.iter().enumerate() {
            let comma = match place {
                0 => "",
                _ if sign.is_empty() && could_be_thousands(&self.bets[..=place]) => ", ",
                _ => ",",
            };
            match self.spots[place] {
                1 => write!(f, "{comma}{sign}{bet}")?,
                spots => write!(f, "{comma}{spots}x{sign}{bet}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Ramp {
    type Err = RampError;

    fn from_str(text: &str) -> Result<Ramp, RampError> {
        let text = text.replace(['−', '–'], "-");
        let (count, bets) = text.split_once(':').unwrap_or(("0", &text));
        let first_count = count.trim().parse::<i16>();
        let first_count = first_count.map_err(|_| RampError::Count(Excerpt::of(count)))?;
        let (bets, spread_over) = take_spots(bets)?;
        let (bets, is_in_dollars) = (bets.trim().trim_end_matches([',', ';']), bets.contains('$'));
        let numbers = if is_in_dollars { dollars } else { units }(bets)?;
        let mut spots = vec![1; numbers.len()];
        for (place, count) in spread_over {
            let bet = numbers.get(place).ok_or(RampError::Spots)?;
            spots[place] = if *bet == 0 { 1 } else { count };
        }
        match numbers[..] {
            _ if numbers.len() > MOST_STEPS => Err(RampError::TooLong),
            _ if numbers.iter().all(|&bet| bet == 0) => Err(RampError::NoBet),
            [low, high] if bets.contains('-') => Err(RampError::Spread(low, high)),
            _ => Ok(Ramp {
                first_count: first_count.into(),
                bets: numbers,
                spots,
                is_in_dollars,
            }),
        }
    }
}

/// The text without its `2x` and the like, and the place of each such step with its spots.
fn take_spots(text: &str) -> Result<(String, Vec<(usize, u8)>), RampError> {
    let (mut plain, mut found, mut steps) = (String::new(), Vec::new(), 0);
    let (mut pieces, is_in_dollars) = (text.split(['x', 'X', '×']).peekable(), text.contains('$'));
    while let Some(piece) = pieces.next() {
        // An x that follows no number is left, to be refused as a bet.
        if pieces.peek().is_some()
            && !piece
                .trim_end()
                .ends_with(|last: char| last.is_ascii_digit())
        {
            return Ok((text.into(), Vec::new()));
        }
        if pieces.peek().is_none() {
            plain += piece;
            break;
        }
        let before = piece
            .trim_end()
            .trim_end_matches(|letter: char| letter.is_ascii_digit());
        let count = piece[before.len()..].trim().parse().ok();
        let begins_a_step = match before.trim() {
            "" => found.is_empty(),
            _ => before.ends_with([',', ';', '-', ' ']),
        };
        let count = count.filter(|count| begins_a_step && (1..=Ramp::MOST_SPOTS).contains(count));
        let words = before
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|word| !word.is_empty());
        steps += if is_in_dollars {
            before.matches('$').count()
        } else {
            words.count()
        };
        found.push((steps, count.ok_or(RampError::Spots)?));
        plain += before;
    }
    Ok((plain, found))
}

/// Whether the bets end as `100,1,500` does: with a fall, and then three digits.
fn could_be_thousands(bets: &[u32]) -> bool {
    matches!(*bets, [.., before, fallen, 100..=999] if (1..before).contains(&fallen))
}

fn units(text: &str) -> Result<Vec<u32>, RampError> {
    let has_dashes = !text.contains([',', ';']) && !text.starts_with('-');
    let separators: &[char] = if has_dashes { &['-'] } else { &[',', ';'] };
    let mut bets = Vec::new();
    for step in text.split(separators) {
        if step.trim().is_empty() && !text.is_empty() {
            return Err(RampError::EmptyStep);
        }
        for word in step.split_whitespace() {
            // In 1,000 the zeros are not a bet of their own.
            let is_padded = word.len() > 1 && word.starts_with('0');
            let bet = word.parse().ok();
            let bet = bet.filter(|&bet| bet <= Ramp::LARGEST_BET && !is_padded);
            bets.push(bet.ok_or_else(|| RampError::Bet(Excerpt::of(word)))?);
            if let [.., thousands, rest] = bets[..]
                && could_be_thousands(&bets)
                && text.contains(&format!("{thousands},{rest}"))
            {
                return Err(RampError::Thousands(thousands, rest));
            }
        }
    }
    Ok(bets)
}

/// Each `$` begins a bet, so a comma within one is for thousands.
fn dollars(text: &str) -> Result<Vec<u32>, RampError> {
    let refusal = |word: &str| RampError::Dollars(Excerpt::of(word));
    let steps = text.strip_prefix('$').ok_or_else(|| refusal(text))?;
    let bet = |step: &str| {
        let digits = step
            .trim()
            .strip_suffix([',', ';', '-'])
            .unwrap_or(step)
            .trim();
        if digits.is_empty() || digits.ends_with([',', ';', '-']) {
            return Err(RampError::EmptyStep);
        }
        // By itself, $25,100 is more likely two bets than one.
        let is_clear = !digits.contains(' ') && (steps.contains('$') || !digits.contains(','));
        let bet = Chips::from_digits(digits).map(Chips::as_dollars);
        let bet = bet.filter(|bet| is_clear && bet.fract() == 0.0 && *bet <= MOST_DOLLARS);
        bet.map(|bet| bet as u32).ok_or_else(|| refusal(digits))
    };
    steps.split('$').map(bet).collect()
}
