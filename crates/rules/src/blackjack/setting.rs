//! The rules as `key=value` text, for links and the command line.

use super::{Doubling, FiveCard, Payout, Rules, Table};
use crate::{Decks, Excerpt};
use core::{fmt, str::FromStr};

/// One rule that can be set by name.
#[derive(Debug)]
pub struct Setting {
    key: &'static str,
    /// Empty for a percentage.
    words: &'static [&'static str],
    /// Both work on a place in `words`, or on the percentage itself.
    read: fn(&Rules) -> u8,
    write: fn(&mut Rules, u8),
}

const MAX_PENETRATION: u8 = 90;
const OFF_ON: &[&str] = &["off", "on"];

macro_rules! switch {
    ($key:literal, $words:expr, $field:ident) => {
        Setting {
            key: $key,
            words: $words,
            read: |rules| rules.$field.into(),
            write: |rules, place| rules.$field = place == 1,
        }
    };
}

macro_rules! choice {
    ($key:literal, $field:ident, $($word:literal => $value:expr),+) => {
        Setting {
            key: $key,
            words: &[$($word),+],
            read: |rules| rules.$field as u8,
            write: |rules, place| rules.$field = [$($value),+][usize::from(place)],
        }
    };
}

impl Setting {
    /// Every setting.
    pub const ALL: &'static [Setting] = &[
        Setting {
            key: "decks",
            words: &["1", "2", "3", "4", "5", "6", "7", "8", "inf"],
            read: |rules| rules.decks.count().map_or(8, |count| count - 1),
            write: |rules, place| rules.decks = Decks::new(place + 1).unwrap_or(Decks::INFINITE),
        },
        Setting {
            key: "penetration",
            words: &[],
            read: |rules| rules.penetration,
            write: |rules, percent| rules.penetration = percent,
        },
        switch!("soft17", &["stand", "hit"], dealer_hits_soft_17),
        choice!("natural", natural,
            "3:2" => Payout::ThreeToTwo, "6:5" => Payout::SixToFive, "1:1" => Payout::Even),
        choice!("five-card", five_card,
            "off" => FiveCard::Off, "player" => FiveCard::Player, "both" => FiveCard::Both),
        switch!("dealer-stop", &["off", "5"], dealer_stops_at_five),
        choice!("double", double,
            "none" => Doubling::None, "any" => Doubling::Any,
            "9-11" => Doubling::NineToEleven, "10-11" => Doubling::TenOrEleven),
        Setting {
            key: "hands",
            words: &["1", "2", "3", "4"],
            read: |rules| rules.hands.clamp(1, 4) - 1,
            write: |rules, place| rules.hands = place + 1,
        },
        switch!("das", OFF_ON, double_after_split),
        switch!("resplit-aces", OFF_ON, resplit_aces),
        switch!("hit-split-aces", OFF_ON, hit_split_aces),
        switch!("surrender", &["none", "late"], surrender),
        switch!("insurance", OFF_ON, insurance),
        switch!("peek", OFF_ON, peek),
    ];

    /// Its name, such as `soft17`.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The values it takes. Empty for `penetration`, which takes a percentage from 0 to 90.
    pub const fn values(&self) -> &'static [&'static str] {
        self.words
    }

    /// Its value in `rules`, as [`Rules::set`] reads it.
    pub fn value(&self, rules: &Rules) -> impl fmt::Display + use<> {
        let place = (self.read)(rules);
        let word = self.words.get(usize::from(place));
        fmt::from_fn(move |f| match word {
            Some(word) => f.write_str(word),
            None => write!(f, "{place}"),
        })
    }

    fn allowed(&self) -> impl fmt::Display {
        fmt::from_fn(|f| match self.words {
            [] => write!(f, "a whole percentage from 0 to {MAX_PENETRATION}"),
            words => write!(f, "{}", choices(words.iter().copied())),
        })
    }

    fn parse(&self, value: &str) -> Option<u8> {
        if self.words.is_empty() {
            let percent = value.trim_end_matches('%').parse().ok();
            return percent.filter(|&percent| percent <= MAX_PENETRATION);
        }
        let mut words = self.words.iter();
        words
            .position(|word| word.eq_ignore_ascii_case(value))
            .map(|place| place as u8)
    }
}

impl Rules {
    /// Changes one setting. Letter case does not matter.
    ///
    /// ```
    /// let mut rules = arcade_rules::blackjack::Table::Casino.rules();
    /// rules.set("soft17", "hit")?;
    /// assert!(rules.dealer_hits_soft_17);
    /// # Ok::<(), arcade_rules::blackjack::SettingError>(())
    /// ```
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let setting = Setting::ALL
            .iter()
            .find(|setting| setting.key.eq_ignore_ascii_case(key.trim()))
            .ok_or_else(|| SettingError::UnknownKey(Excerpt::of(key)))?;
        let place = setting
            .parse(value.trim())
            .ok_or_else(|| SettingError::BadValue(setting, Excerpt::of(value)))?;
        (setting.write)(self, place);
        Ok(())
    }

    /// The settings that differ from the table's own.
    pub fn changes(&self) -> impl Iterator<Item = &'static Setting> + use<> {
        let (rules, usual) = (*self, self.table.rules());
        Setting::ALL
            .iter()
            .filter(move |setting| (setting.read)(&rules) != (setting.read)(&usual))
    }
}

impl FromStr for Table {
    type Err = SettingError;

    fn from_str(name: &str) -> Result<Table, SettingError> {
        let mut tables = Table::ALL.iter().copied();
        tables
            .find(|table| table.key().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| SettingError::UnknownTable(Excerpt::of(name)))
    }
}

/// Why text does not name a table, a setting or one of its values.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SettingError {
    #[error("{} is not a table: use {}", .0, choices(Table::ALL.iter().map(|table| table.key())))]
    UnknownTable(Excerpt),
    #[error("{} is not a setting: use {}", .0, choices(Setting::ALL.iter().map(Setting::key)))]
    UnknownKey(Excerpt),
    #[error("{} cannot be {}: use {}", .0.key, .1, .0.allowed())]
    BadValue(&'static Setting, Excerpt),
}

/// `a, b or c`.
pub(super) fn choices(
    words: impl ExactSizeIterator<Item = &'static str> + Clone,
) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut words = words.clone();
        while let Some(word) = words.next() {
            f.write_str(word)?;
            f.write_str(["", " or ", ", "][words.len().min(2)])?;
        }
        Ok(())
    })
}
