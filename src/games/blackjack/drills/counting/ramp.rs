//! The player's ramp of bets, as the whole-shoe drill takes it.

use super::super::signed;
use crate::shell::sentence;
use arcade_odds::Ramp;
use arcade_rules::Chips;
use std::fmt;

pub const UNIT: Chips = Chips::dollars(10);
/// As many as there is room for buttons.
const MOST_BETS: usize = 6;
const LARGEST_BET: u32 = 50;

/// One step of a ramp. It displays as `$40` or `2 × $40`.
#[derive(Clone, Copy, PartialEq)]
pub struct Stake {
    pub spots: u8,
    pub each: Chips,
}

impl Stake {
    pub fn at(ramp: &Ramp, count: i32) -> Stake {
        let each = match ramp.is_in_dollars() {
            true => Chips::dollars(ramp.bet(count).into()),
            false => UNIT.scaled(ramp.bet(count), 1),
        };
        Stake {
            spots: ramp.spots(count),
            each,
        }
    }

    pub fn total(self) -> Chips {
        self.each.scaled(self.spots.into(), 1)
    }
}

impl fmt::Display for Stake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spots {
            1 => self.each.fmt(f),
            spots => write!(f, "{spots} × {}", self.each),
        }
    }
}

/// Its different steps, the smallest first.
pub fn stakes_of(ramp: &Ramp) -> Vec<Stake> {
    let mut stakes: Vec<_> = ramp
        .steps()
        .map(|(count, _)| Stake::at(ramp, count))
        .collect();
    stakes.sort_unstable_by_key(|stake| (stake.total(), stake.spots));
    stakes.dedup();
    stakes
}

pub fn read_ramp(text: &str) -> Result<Ramp, String> {
    let ramp: Ramp = text.parse().map_err(|error| sentence(&error))?;
    let stakes = stakes_of(&ramp);
    if stakes.iter().any(|stake| stake.each == Chips::ZERO) {
        Err("Every round of this drill is played, so no bet can be 0.".into())
    } else if stakes
        .iter()
        .any(|stake| stake.each > UNIT.scaled(LARGEST_BET, 1))
    {
        Err(format!(
            "The largest bet here is {LARGEST_BET} units of {UNIT}."
        ))
    } else if stakes.len() > MOST_BETS {
        Err(format!("Use at most {MOST_BETS} different bets."))
    } else {
        Ok(ramp)
    }
}

pub fn describe(ramp: &Ramp) -> String {
    let last = ramp.steps().count() - 1;
    let step = |(place, (count, _)): (usize, (i32, u32))| match place {
        _ if last == 0 => format!("{} at any count", Stake::at(ramp, count)),
        0 => format!("{} up to {}", Stake::at(ramp, count), signed(count)),
        _ => format!(
            "{} {} {}",
            Stake::at(ramp, count),
            if place == last { "from" } else { "at" },
            signed(count)
        ),
    };
    ramp.steps()
        .enumerate()
        .map(step)
        .collect::<Vec<_>>()
        .join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ramp_is_read_back_in_dollars_or_refused_with_its_cause() {
        assert_eq!(
            describe(&read_ramp("1, 2, 4").unwrap()),
            "$10 up to 0, $20 at +1, $40 from +2"
        );
        assert_eq!(
            describe(&read_ramp("1,2x4").unwrap()),
            "$10 up to 0, 2 × $40 from +1"
        );
        for (text, cause) in [
            ("0,1,2", "no bet can be 0"),
            ("1,99", "50 units"),
            ("1,2,3,4,5,6,7", "at most 6"),
            ("1,x", "not a bet"),
        ] {
            assert!(read_ramp(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
