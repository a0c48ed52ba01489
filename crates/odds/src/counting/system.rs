//! Counting systems, as data.

use crate::composition::{ACE, KINDS, per_deck};
use arcade_rules::blackjack::Rules;
use arcade_rules::{Card, Excerpt};
use std::{fmt, str::FromStr};

/// The largest tag, either way.
const LARGEST_TAG: f64 = 10.0;
const NINE: usize = 8;

/// What each card adds to the running count.
///
/// It displays and parses as a name, such as `hi-lo`, or as ten tags from the ace to the ten, such
/// as `-1,1,1,1,1,1,0,0,0,-1`.
///
/// ```
/// let zen: arcade_odds::System = "Zen".parse()?;
/// assert_eq!(zen.tag("Kh".parse()?), -2.0);
/// assert_eq!("-1,1,1,2,2,2,1,0,0,-2".parse(), Ok(zen));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct System {
    /// Twice each tag, by kind.
    halves: [i8; KINDS],
}

const NAMED: [(&str, &str, System); 6] = [
    ("hi-lo", "Hi-Lo", System::HI_LO),
    (
        "ko",
        "KO",
        System {
            halves: [-2, 2, 2, 2, 2, 2, 2, 0, 0, -2],
        },
    ),
    (
        "zen",
        "Zen",
        System {
            halves: [-2, 2, 2, 4, 4, 4, 2, 0, 0, -4],
        },
    ),
    (
        "omega-ii",
        "Omega II",
        System {
            halves: [0, 2, 2, 4, 4, 4, 2, 0, -2, -4],
        },
    ),
    (
        "hi-opt-ii",
        "Hi-Opt II",
        System {
            halves: [0, 2, 2, 4, 4, 2, 2, 0, 0, -4],
        },
    ),
    (
        "halves",
        "Halves",
        System {
            halves: [-2, 1, 2, 2, 3, 2, 1, 0, -1, -2],
        },
    ),
];

impl System {
    /// Twos to sixes count 1; tens and aces count −1.
    pub const HI_LO: System = System {
        halves: [-2, 2, 2, 2, 2, 2, 0, 0, 0, -2],
    };

    /// Hi-Lo, KO, Zen, Omega II, Hi-Opt II and Halves.
    pub fn named() -> impl Iterator<Item = System> {
        NAMED.into_iter().map(|(.., system)| system)
    }

    /// Its name as a title, or `Your own tags`.
    pub fn title(self) -> &'static str {
        let named = NAMED.iter().find(|named| named.2 == self);
        named.map_or("Your own tags", |named| named.1)
    }

    /// The tags of the ace, the two to the nine, and the ten.
    pub fn tags(self) -> [f64; KINDS] {
        self.halves.map(|halves| f64::from(halves) / 2.0)
    }

    /// What a card adds to the running count.
    pub fn tag(self, card: Card) -> f64 {
        self.tags()[crate::composition::kind(card)]
    }

    /// Whether a deck's tags add up to zero. If not, the system goes by the running count.
    pub fn is_balanced(self) -> bool {
        self.deck_halves() == 0
    }

    /// The running count after a shuffle: 0 if balanced, and otherwise such that a whole shoe ends
    /// on what one deck adds up to, as KO's ends on +4.
    pub fn starting_count(self, decks: u8) -> f64 {
        f64::from(self.starting_halves(decks)) / 2.0
    }

    pub(crate) fn halves(self) -> [i32; KINDS] {
        self.halves.map(i32::from)
    }

    pub(crate) fn starting_halves(self, decks: u8) -> i32 {
        self.deck_halves() * (1 - i32::from(decks))
    }

    fn deck_halves(self) -> i32 {
        (0..KINDS)
            .map(|kind| self.halves()[kind] * i32::from(per_deck(kind)))
            .sum()
    }

    /// The mean tag of a deck's cards.
    pub(crate) fn mean(self) -> f64 {
        f64::from(self.deck_halves()) / 2.0 / 52.0
    }

    /// The standard deviation of the tags of a deck's cards.
    pub(crate) fn deviation(self) -> f64 {
        let square =
            |kind: usize| (self.tags()[kind] - self.mean()).powi(2) * f64::from(per_deck(kind));
        ((0..KINDS).map(square).sum::<f64>() / 52.0).sqrt()
    }

    fn from_tags(text: &str) -> Result<System, SystemError> {
        let words = text.split(|c: char| matches!(c, ',' | ';') || c.is_whitespace());
        let halves = words.filter(|word| !word.is_empty()).map(|word| {
            let tag = word.replace('−', "-").parse::<f64>().ok();
            tag.filter(|tag| tag.abs() <= LARGEST_TAG && (tag * 2.0).fract() == 0.0)
                .map(|tag| (tag * 2.0) as i8)
                .ok_or_else(|| SystemError::Tag(Excerpt::of(word)))
        });
        let halves = halves.collect::<Result<Vec<_>, _>>()?;
        let halves: [i8; KINDS] =
            (halves.as_slice().try_into()).map_err(|_| SystemError::Length(halves.len()))?;
        if halves == [halves[ACE]; KINDS] {
            return Err(SystemError::AllEqual);
        }
        if halves[ACE] > 0 && halves[NINE] < 0 {
            let mut halves = halves;
            halves.rotate_right(1);
            return Err(SystemError::Order(System { halves }));
        }
        Ok(System { halves })
    }
}

impl Default for System {
    fn default() -> System {
        System::HI_LO
    }
}

/// With `{:#}`, always the tags.
impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED
            .iter()
            .find(|named| named.2 == *self && !f.alternate())
        {
            Some(named) => f.pad(named.0),
            None => f.pad(&self.tags().map(|tag| tag.to_string()).join(",")),
        }
    }
}

impl FromStr for System {
    type Err = SystemError;

    fn from_str(text: &str) -> Result<System, SystemError> {
        if !text.trim().starts_with(char::is_alphabetic) {
            return System::from_tags(text);
        }
        let letters = |name: &str| {
            let name = name.to_lowercase().replace('2', "ii");
            name.replace(|c: char| !c.is_alphanumeric(), "")
        };
        let named = NAMED.iter().find(|named| letters(named.0) == letters(text));
        named
            .map(|named| named.2)
            .ok_or_else(|| SystemError::Name(Excerpt::of(text)))
    }
}

/// Why text is not a counting system.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SystemError {
    /// It is no system's name.
    #[error("{0} is not a system: use hi-lo, ko, zen, omega-ii, hi-opt-ii, halves, or ten tags")]
    Name(Excerpt),
    /// A word is not a tag.
    #[error("{0} is not a tag: use a whole or half number from -10 to 10, such as -1 or 0.5")]
    Tag(Excerpt),
    /// It has this many tags.
    #[error("a system has ten tags, for the ace, the 2 to the 9 and the ten, not {0}")]
    Length(usize),
    /// Every card has the same tag.
    #[error("the tags are all equal, so they would count nothing")]
    AllEqual,
    /// The tags seem to run from the two to the ace, and would then be this system.
    #[error("the ace's tag comes first, and these seem to start with the two's: write {0:#}")]
    Order(System),
}

/// A table at which the cards already seen tell nothing about the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Uncountable {
    /// Its shoe is infinite.
    #[error("an infinite shoe cannot be counted: choose 1 to 8 decks and a penetration above 0")]
    InfiniteShoe,
    /// Its penetration is 0.
    #[error(
        "this table shuffles for every deal, so it cannot be counted: set a penetration above 0"
    )]
    AlwaysShuffled,
}

impl Uncountable {
    /// The cause alone, for a page, where the settings have other names.
    pub fn reason(self) -> &'static str {
        match self {
            Self::InfiniteShoe => "an infinite shoe never changes, so there is nothing to count",
            Self::AlwaysShuffled => {
                "this table shuffles for every deal, so there is nothing to count"
            }
        }
    }

    /// The number of decks, if the table can be counted.
    pub fn check(rules: &Rules) -> Result<u8, Uncountable> {
        let decks = rules.decks.count().ok_or(Uncountable::InfiniteShoe)?;
        rules
            .has_cut_card()
            .then_some(decks)
            .ok_or(Uncountable::AlwaysShuffled)
    }
}
