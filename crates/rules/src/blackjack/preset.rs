//! Rules that are typical of a kind of casino.

use super::{Doubling, Limits, Payout, Rules, Table};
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
///     "Las Vegas Strip, low limits: soft17=hit natural=6:5 surrender=none",
///     "Most American casinos: soft17=hit surrender=none",
///     "High-limit room: ",
///     "Downtown: decks=2 soft17=hit surrender=none",
///     "Atlantic City: decks=8",
///     "European: decks=2 double=9-11 hands=2 das=off surrender=none peek=off",
/// ]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Preset {
    LasVegasStrip,
    MostAmerican,
    HighLimit,
    Downtown,
    AtlanticCity,
    European,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Preset] = {
        use Preset::*;
        &[
            LasVegasStrip,
            MostAmerican,
            HighLimit,
            Downtown,
            AtlanticCity,
            European,
        ]
    };

    /// Its name as a title.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::LasVegasStrip => "Las Vegas Strip, low limits",
            Preset::MostAmerican => "Most American casinos",
            Preset::HighLimit => "High-limit room",
            Preset::Downtown => "Downtown",
            Preset::AtlanticCity => "Atlantic City",
            Preset::European => "European",
        }
    }

    /// Limits that such a table might post.
    pub const fn limits(self) -> Limits {
        match self {
            Preset::LasVegasStrip => Limits::dollars(15, 2_000),
            Preset::MostAmerican | Preset::Downtown => Limits::dollars(10, 1_000),
            Preset::HighLimit => Limits::dollars(100, 10_000),
            Preset::AtlanticCity => Limits::dollars(25, 3_000),
            Preset::European => Limits::dollars(5, 500),
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        use Preset::*;
        let mut rules = Table::Casino.rules();
        rules.surrender = matches!(self, HighLimit | AtlanticCity);
        rules.dealer_hits_soft_17 = matches!(self, LasVegasStrip | MostAmerican | Downtown);
        match self {
            LasVegasStrip => rules.natural = Payout::SixToFive,
            MostAmerican | HighLimit => {}
            Downtown => rules.decks = Decks::new(2).unwrap(),
            AtlanticCity => rules.decks = Decks::new(8).unwrap(),
            European => {
                rules.decks = Decks::new(2).unwrap();
                rules.peek = false;
                rules.double = Doubling::NineToEleven;
                rules.hands = 2;
                rules.double_after_split = false;
            }
        }
        rules
    }
}
