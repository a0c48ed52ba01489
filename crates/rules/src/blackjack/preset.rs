//! Rules that are typical of a kind of casino.

use super::{Doubling, Payout, Rules, Table};
use crate::Decks;

/// Typical rules, as changes to the Casino table. Real casinos vary, so show
/// [`Rules::changes`] beside the name.
///
/// ```
/// use arcade_rules::blackjack::Preset;
///
/// let settings = Preset::ALL.iter().map(|preset| {
///     let rules = preset.rules();
///     let changes = rules.changes().map(|set| format!("{}={}", set.key(), set.value(&rules)));
///     format!("{}: {}", preset.name(), changes.collect::<Vec<_>>().join(" "))
/// });
/// assert!(settings.eq([
///     "Las Vegas Strip: decks=4 surrender=none",
///     "Downtown: decks=2 soft17=hit surrender=none",
///     "Atlantic City: decks=8",
///     "European: decks=2 double=9-11 hands=2 das=off surrender=none peek=off",
///     "6:5: soft17=hit natural=6:5 surrender=none",
/// ]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Preset {
    LasVegasStrip,
    Downtown,
    AtlanticCity,
    European,
    SixToFive,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Preset] = {
        use Preset::*;
        &[LasVegasStrip, Downtown, AtlanticCity, European, SixToFive]
    };

    /// Its name as a title.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::LasVegasStrip => "Las Vegas Strip",
            Preset::Downtown => "Downtown",
            Preset::AtlanticCity => "Atlantic City",
            Preset::European => "European",
            Preset::SixToFive => "6:5",
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        let mut rules = Table::Casino.rules();
        rules.surrender = matches!(self, Preset::AtlanticCity);
        match self {
            Preset::LasVegasStrip => rules.decks = Decks::new(4).unwrap(),
            Preset::Downtown => {
                rules.decks = Decks::new(2).unwrap();
                rules.dealer_hits_soft_17 = true;
            }
            Preset::AtlanticCity => rules.decks = Decks::new(8).unwrap(),
            Preset::European => {
                rules.decks = Decks::new(2).unwrap();
                rules.peek = false;
                rules.double = Doubling::NineToEleven;
                rules.hands = 2;
                rules.double_after_split = false;
            }
            Preset::SixToFive => {
                rules.natural = Payout::SixToFive;
                rules.dealer_hits_soft_17 = true;
            }
        }
        rules
    }
}
