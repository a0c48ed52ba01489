//! A dealer made with three sliders.

use crate::{Dealer, Mix, house};
use arcade_rules::Excerpt;
use arcade_rules::poker::View;
use core::{fmt, str::FromStr};

/// One of a [`Temperament`]'s sliders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slider {
    /// How weak a hand it calls with.
    Loose,
    /// How weak a hand it bets and raises with, believing it the best.
    Bold,
    /// How often it bets or raises with nothing.
    Bluff,
}

impl Slider {
    /// All three.
    pub const ALL: [Slider; 3] = [Slider::Loose, Slider::Bold, Slider::Bluff];
    /// Each runs from 0 to this.
    pub const MOST: u8 = 10;

    /// Its name in a link: `loose`, `bold` or `bluff`.
    pub const fn key(self) -> &'static str {
        match self {
            Slider::Loose => "loose",
            Slider::Bold => "bold",
            Slider::Bluff => "bluff",
        }
    }
}

/// [`House`](crate::House), made more or less loose, bold and given to bluffing.
///
/// It displays and parses as `loose=8&bold=5&bluff=2`. Commas may stand for `&`, and a slider that
/// is left out stays at 5, where `House` has it.
///
/// ```
/// use arcade_dealers::{Slider, Temperament};
///
/// let honest: Temperament = "bluff=0".parse()?;
/// assert_eq!(honest.level(Slider::Bluff), 0);
/// assert_eq!(honest.to_string(), "loose=5&bold=5&bluff=0");
/// # Ok::<(), arcade_dealers::TemperamentError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Temperament([u8; Slider::ALL.len()]);

impl Temperament {
    /// Every slider in the middle.
    pub const HOUSE: Temperament = Temperament([Slider::MOST / 2; Slider::ALL.len()]);

    /// Where a slider stands.
    pub const fn level(self, slider: Slider) -> u8 {
        self.0[slider as usize]
    }

    /// With a slider moved, no further than [`Slider::MOST`].
    #[must_use]
    pub fn with(mut self, slider: Slider, level: u8) -> Temperament {
        self.0[slider as usize] = level.min(Slider::MOST);
        self
    }

    /// Moves a slider as one of a link's settings says.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), TemperamentError> {
        let is_named = |slider: &Slider| slider.key().eq_ignore_ascii_case(key.trim());
        let slider = Slider::ALL.into_iter().find(is_named);
        let slider = slider.ok_or_else(|| TemperamentError::Slider(Excerpt::of(key)))?;
        match value.trim().parse() {
            Ok(level @ 0..=Slider::MOST) => *self = self.with(slider, level),
            _ => return Err(TemperamentError::Level(slider, Excerpt::of(value))),
        }
        Ok(())
    }

    /// How much weaker a hand this slider makes do, in the house's levels: a pair and a half a step.
    pub(crate) fn leaning(self, slider: Slider) -> i16 {
        12 * (i16::from(self.level(slider)) - i16::from(Temperament::HOUSE.level(slider)))
    }
}

impl Default for Temperament {
    fn default() -> Temperament {
        Temperament::HOUSE
    }
}

impl Dealer for Temperament {
    fn mix(&self, view: &View) -> Mix {
        house::mix(view, *self)
    }
}

/// With `{:#}`, commas stand for `&`, which suits a command line.
impl fmt::Display for Temperament {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let between = if f.alternate() { "," } else { "&" };
        for (separator, slider) in ["", between, between].into_iter().zip(Slider::ALL) {
            write!(f, "{separator}{}={}", slider.key(), self.level(slider))?;
        }
        Ok(())
    }
}

impl FromStr for Temperament {
    type Err = TemperamentError;

    fn from_str(text: &str) -> Result<Temperament, TemperamentError> {
        let mut temperament = Temperament::HOUSE;
        for setting in text.split(['&', ',']).filter(|it| !it.trim().is_empty()) {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            temperament.set(key, value)?;
        }
        Ok(temperament)
    }
}

/// Why text is not a temperament.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TemperamentError {
    /// It names no slider.
    #[error("{0} is not a slider: use loose, bold or bluff")]
    Slider(Excerpt),
    /// A slider cannot stand there.
    #[error("{key} is a whole number from 0 to 10, not {1}", key = .0.key())]
    Level(Slider, Excerpt),
}
