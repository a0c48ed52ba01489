//! What a player calls a hold.

use arcade_rules::Rank;
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::{Family, Line, STRAIGHTS};
use std::fmt;

const ROYAL: u16 = STRAIGHTS[9];
/// Jacks to aces, whose pairs pay.
const HIGH: u16 = 0x1e00;
const ACE: u16 = 0x1000;

/// Saves hold a shape's place in this list, so add at the end. Numbers count the cards held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Shape {
    /// All five.
    Made(Line),
    Four,
    Three,
    ThreeAces,
    TwoPair,
    Aces,
    HighPair,
    LowPair,
    /// Where no pair pays.
    Pair,
    Royal(u8),
    StraightFlush(u8),
    /// With more gaps than high cards.
    ThinStraightFlush(u8),
    Flush(u8),
    OpenStraight,
    /// With so many high cards.
    InsideStraight(u8),
    SuitedHighs,
    SuitedWithTen,
    Highs(u8),
    Ace,
    /// No card but the wild ones.
    Nothing,
    PairAndKicker,
    ThreeAndKicker,
    Loose(u8),
    DropsADeuce,
}

/// A kind of hold, such as four to a flush. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Kind {
    /// The wild cards held.
    deuces: u8,
    shape: Shape,
}

/// The cards held, apart from wild ones.
struct Kept {
    ranks: u16,
    cards: u8,
    most: u8,
    is_suited: bool,
}

impl Kind {
    /// Names the cards in these places.
    pub fn of(family: Family, hand: &Hand, places: Places) -> Kind {
        let (mut counts, mut ranks, mut suits, mut cards, mut most) = ([0; 13], 0, 0u8, 0, 0);
        for card in hand
            .cards_in(places)
            .filter(|card| !family.is_wild(card.rank()))
        {
            counts[card.rank() as usize] += 1;
            most = counts[card.rank() as usize].max(most);
            (ranks, suits, cards) = (
                ranks | 1 << card.rank() as u8,
                suits | 1 << card.suit() as u8,
                cards + 1,
            );
        }
        let (size, kept) = (
            places.count(),
            Kept {
                ranks,
                cards,
                most,
                is_suited: suits.is_power_of_two(),
            },
        );
        let drops_a_wild = hand
            .cards_in(places.others())
            .any(|card| family.is_wild(card.rank()));
        let shape = match size {
            0 if drops_a_wild => Shape::Loose(0),
            _ if drops_a_wild => Shape::DropsADeuce,
            5 => family
                .line(hand)
                .filter(|&line| is_pat(line))
                .map_or(Shape::Loose(5), Shape::Made),
            _ => kept
                .set(family, size)
                .or_else(|| kept.draw(family, size))
                .unwrap_or(Shape::Loose(size)),
        };
        Kind {
            deuces: size - cards,
            shape,
        }
    }

    /// Whether a player who knows the game would think of it.
    pub(super) fn is_sensible(self) -> bool {
        !matches!(
            self.shape,
            Shape::Loose(_) | Shape::PairAndKicker | Shape::ThreeAndKicker | Shape::DropsADeuce
        )
    }

    /// Whether a player might really choose it over the other.
    pub(super) fn tempts_beside(self, best: Kind) -> bool {
        self != best && self.is_sensible()
    }

    /// Such as `four to a flush beats a low pair`.
    pub fn beats(self, other: Kind) -> String {
        let is_plural = match self.shape {
            Shape::Nothing => self.deuces != 1,
            Shape::Highs(size) | Shape::Loose(size) => size != 1,
            shape => matches!(
                shape,
                Shape::SuitedHighs | Shape::SuitedWithTen | Shape::ThreeAces
            ),
        };
        format!(
            "{self} {} {other}",
            if is_plural { "beat" } else { "beats" }
        )
    }

    /// How many wild cards it keeps.
    pub fn deuces(self) -> u8 {
        self.deuces
    }

    pub(super) fn is_made(self) -> bool {
        matches!(self.shape, Shape::Made(_))
    }

    /// Whether it keeps no card that is not wild.
    pub(super) fn is_last_resort(self) -> bool {
        self.shape == Shape::Nothing
    }
}

/// Whether the row takes all five cards, or is as good with the fifth as without.
fn is_pat(line: Line) -> bool {
    !matches!(
        line,
        Line::ThreeOfAKind | Line::TwoPair | Line::JacksOrBetter
    )
}

impl Kept {
    fn set(&self, family: Family, size: u8) -> Option<Shape> {
        let has_bonus = family == Family::DoubleDouble && self.ranks == ACE;
        let wild = size - self.cards;
        Some(match (self.ranks.count_ones(), self.most + wild) {
            (0, _) => Shape::Nothing,
            _ if self.most == 1 => return None,
            (1, 4) => Shape::Four,
            (1, 3) if has_bonus => Shape::ThreeAces,
            (1, 3) => Shape::Three,
            (1, _) if has_bonus => Shape::Aces,
            (1, _) if family.is_wild(Rank::Two) => Shape::Pair,
            (1, _) if self.ranks & HIGH != 0 => Shape::HighPair,
            (1, _) => Shape::LowPair,
            (2, 2) if size == 4 => Shape::TwoPair,
            (_, 2) => Shape::PairAndKicker,
            _ => Shape::ThreeAndKicker,
        })
    }

    fn draw(&self, family: Family, size: u8) -> Option<Shape> {
        let has_wilds = family.is_wild(Rank::Two);
        let highs = if has_wilds {
            0
        } else {
            (self.ranks & HIGH).count_ones() as u8
        };
        let straights = STRAIGHTS
            .iter()
            .filter(|&&straight| self.ranks & !straight == 0)
            .count() as u8;
        let is_royal = self.ranks & !ROYAL == 0;
        Some(match (size, self.is_suited) {
            _ if self.cards == 1 && has_wilds => return None,
            (3.., true) if is_royal => Shape::Royal(size),
            // Each gap, and each end of the ranks that it touches, takes a straight away.
            (4, true) if straights > 0 && !has_wilds => Shape::StraightFlush(4),
            (3.., true) if straights > 0 && straights + highs >= 6 - self.cards => {
                Shape::StraightFlush(size)
            }
            (3.., true) if straights > 0 => Shape::ThinStraightFlush(size),
            (3.., true) => Shape::Flush(size),
            (4, _) if straights > 1 => Shape::OpenStraight,
            (4, _) if straights > 0 => Shape::InsideStraight(highs),
            (2, true) if is_royal && has_wilds => Shape::Royal(2),
            (2, true) if highs == 2 => Shape::SuitedHighs,
            (2, true) if is_royal => Shape::SuitedWithTen,
            (1, _) if self.ranks == ACE && family == Family::DoubleDouble => Shape::Ace,
            _ if highs == size => Shape::Highs(size),
            _ => return None,
        })
    }
}

fn number(count: u8) -> &'static str {
    ["no", "one", "two", "three", "four", "five"][usize::from(count.min(5))]
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self.shape {
            Shape::Made(Line::FourAcesWithKicker) => "four aces with a paying kicker",
            Shape::Made(Line::FourLowWithKicker) => "four 2s, 3s or 4s with a paying kicker",
            Shape::Made(Line::FourAces | Line::FourLow | Line::FourOfAKind | Line::FourDeuces) => {
                "four of a kind with its fifth card"
            }
            Shape::Made(Line::FiveOfAKind) => "five of a kind",
            Shape::Made(line) => return write!(f, "a {}", line.name().to_lowercase()),
            Shape::Four => "four of a kind",
            Shape::Three => "three of a kind",
            Shape::ThreeAces => "three aces",
            Shape::TwoPair => "two pair",
            Shape::Aces => "a pair of aces",
            Shape::HighPair => "a high pair",
            Shape::LowPair => "a low pair",
            Shape::Pair => "one pair",
            Shape::Royal(size) => return write!(f, "{} to a royal flush", number(size)),
            Shape::StraightFlush(size) => return write!(f, "{} to a straight flush", number(size)),
            Shape::ThinStraightFlush(size) => {
                return write!(f, "{} to a weak straight flush", number(size));
            }
            Shape::Flush(size) => return write!(f, "{} to a flush", number(size)),
            Shape::OpenStraight => "four to an open straight",
            Shape::InsideStraight(0) => "four to an inside straight",
            Shape::InsideStraight(1) => "four to an inside straight with one high card",
            Shape::InsideStraight(highs) => {
                return write!(
                    f,
                    "four to an inside straight with {} high cards",
                    number(highs)
                );
            }
            Shape::SuitedHighs => "two high cards of one suit",
            Shape::SuitedWithTen => "a ten and a high card of its suit",
            Shape::Highs(1) => "one high card",
            Shape::Highs(size) => return write!(f, "{} unsuited high cards", number(size)),
            Shape::Ace => "an ace",
            Shape::Nothing => ["five new cards", "the deuce alone", "the deuces alone"]
                [usize::from(self.deuces.min(2))],
            Shape::PairAndKicker => "a pair with a kicker",
            Shape::ThreeAndKicker => "three of a kind with a kicker",
            Shape::DropsADeuce => "a hold that drops a deuce",
            Shape::Loose(0) => "five new cards",
            Shape::Loose(1) => "one odd card",
            Shape::Loose(5) => "all five",
            Shape::Loose(_) if self.deuces == 1 => "odd cards beside the deuce",
            Shape::Loose(_) if self.deuces > 1 => "odd cards beside the deuces",
            Shape::Loose(size) => return write!(f, "{} odd cards", number(size)),
        };
        f.write_str(words)
    }
}
