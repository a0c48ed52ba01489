//! The hands that pay.

/// A row of a pay table. Saves hold its place in this list, so add at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Line {
    /// With no wild card.
    RoyalFlush,
    FourDeuces,
    WildRoyalFlush,
    FiveOfAKind,
    StraightFlush,
    FourAcesWithKicker,
    FourLowWithKicker,
    FourAces,
    /// Twos, threes or fours.
    FourLow,
    /// Any that has no row of its own.
    FourOfAKind,
    FullHouse,
    Flush,
    Straight,
    ThreeOfAKind,
    TwoPair,
    JacksOrBetter,
}

impl Line {
    /// As a pay table prints it.
    pub const fn name(self) -> &'static str {
        match self {
            Line::RoyalFlush => "Royal flush",
            Line::FourDeuces => "Four deuces",
            Line::WildRoyalFlush => "Wild royal flush",
            Line::FiveOfAKind => "Five of a kind",
            Line::StraightFlush => "Straight flush",
            Line::FourAcesWithKicker => "Four aces + 2-4",
            Line::FourLowWithKicker => "Four 2s-4s + A-4",
            Line::FourAces => "Four aces",
            Line::FourLow => "Four 2s-4s",
            Line::FourOfAKind => "Four of a kind",
            Line::FullHouse => "Full house",
            Line::Flush => "Flush",
            Line::Straight => "Straight",
            Line::ThreeOfAKind => "Three of a kind",
            Line::TwoPair => "Two pair",
            Line::JacksOrBetter => "Jacks or better",
        }
    }
}
