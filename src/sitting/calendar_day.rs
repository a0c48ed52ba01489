//! Days on the player's own calendar.

use arcade_rules::Excerpt;
use arcade_tour::Day;
use std::{fmt, str::FromStr};

const DAY_MS: f64 = 86_400_000.0;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as Day
}

/// Displays and parses as in `2026-12-31`.
#[derive(Clone, Copy, PartialEq)]
pub struct Date(pub Day);

impl Date {
    fn midnight(self) -> js_sys::Date {
        js_sys::Date::new(&(f64::from(self.0) * DAY_MS).into())
    }

    pub fn of_month(self) -> u32 {
        self.midnight().get_utc_date()
    }

    /// From 0 for Monday.
    pub fn of_week(self) -> u32 {
        (self.0 + 3) % 7
    }

    pub fn first_of_month(self) -> Date {
        Date(self.0 + 1 - self.of_month())
    }

    /// Such as `December 2026`.
    pub fn month(self) -> String {
        let date = self.midnight();
        format!(
            "{} {}",
            MONTHS[date.get_utc_month() as usize % 12],
            date.get_utc_full_year()
        )
    }

    /// Such as `31 December 2026`.
    pub fn in_words(self) -> String {
        format!("{} {}", self.of_month(), self.month())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(self.midnight().to_iso_string())[..10])
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Date, String> {
        let days = js_sys::Date::parse(text) / DAY_MS;
        // Browsers read many forms, and roll 31 June over. Only a date that reads back is taken.
        let date = (0.0..1e6).contains(&days).then_some(Date(days as Day));
        date.filter(|date| date.to_string() == text).ok_or_else(|| {
            format!(
                "date cannot be {}: write it as in 2026-12-31",
                Excerpt::of(text)
            )
        })
    }
}
