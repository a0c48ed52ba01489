//! Two hands compared.

use super::hand::{capitalised, plural};
use super::{BySeat, Category, Hand, Places, Seat};
use core::{cmp::Ordering, fmt};

/// Both hands, face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Showdown(pub BySeat<Hand>);

impl Showdown {
    /// A seat's hand.
    pub fn hand(&self, seat: Seat) -> Hand {
        self.0[seat]
    }

    /// Who has the better hand, or `None` for an exact tie.
    pub fn winner(&self) -> Option<Seat> {
        match self.0.player.strength().cmp(&self.0.dealer.strength()) {
            Ordering::Greater => Some(Seat::Player),
            Ordering::Less => Some(Seat::Dealer),
            Ordering::Equal => None,
        }
    }

    /// The cards of a hand that count here: [`Hand::counting`], and the kicker if one decided.
    pub fn counting(&self, seat: Seat) -> Places {
        let hand = self.hand(seat);
        let decider = self.deciding_rank().map(|index| hand.ranks()[index]);
        let kicker = hand.places(|card| Some(card.rank()) == decider);
        hand.counting().iter().chain(kicker.iter()).collect()
    }

    /// Between hands of one kind, where their [`Hand::ranks`] first differ.
    fn deciding_rank(&self) -> Option<usize> {
        let ranks = self.0.map(|hand| hand.ranks());
        (0..5)
            .find(|&index| ranks.player[index] != ranks.dealer[index])
            .filter(|_| self.0.player.category() == self.0.dealer.category())
    }

    /// What decided it, such as `Both have kings; ace kicker beats queen`.
    pub fn reason(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let winner = self.winner().unwrap_or(Seat::Player);
            let (best, rest) = (self.hand(winner), self.hand(winner.other()));
            let category = best.category();
            if category != rest.category() {
                let stronger = capitalised(with_article(category));
                return write!(f, "{stronger} beats {}", with_article(rest.category()));
            }
            match self.deciding_rank() {
                Some(index) => write_difference(f, best, rest, index),
                None => write!(f, "Both have {}; the hands are equal", in_common(best)),
            }
        })
    }
}

fn write_difference(
    f: &mut fmt::Formatter<'_>,
    best: Hand,
    rest: Hand,
    index: usize,
) -> fmt::Result {
    use Category::*;
    let ranks = [best, rest].map(|hand| hand.ranks()[index]);
    let ([high, low], [highs, lows]) = (ranks.map(|rank| rank.name()), ranks.map(plural));
    let kind = with_article(best.category());
    match (best.category(), index) {
        (HighCard, 0) => write!(f, "{} high beats {low} high", capitalised(high)),
        (Straight | Flush | StraightFlush, 0) => {
            write!(f, "Both have {kind}; {high} high beats {low} high")
        }
        (_, 0) | (FullHouse, _) => write!(f, "Both have {kind}; {highs} beat {lows}"),
        (TwoPair, 2) => {
            let top = plural(best.ranks()[0]);
            write!(f, "Both have {top} up; {highs} beat {lows}")
        }
        (Flush, _) => write!(f, "Both have {}; {high} beats {low}", in_common(best)),
        _ => {
            let shared = in_common(best);
            write!(f, "Both have {shared}; {high} kicker beats {low}")
        }
    }
}

/// What a hand shares with one that differs from it only in kickers.
fn in_common(hand: Hand) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let ranks = hand.ranks();
        let (high, top) = (ranks[0].name(), plural(ranks[0]));
        match hand.category() {
            Category::HighCard => write!(f, "{high} high"),
            Category::Pair => f.write_str(top),
            Category::TwoPair => write!(f, "{top} and {}", plural(ranks[2])),
            category => write!(f, "{}, {high} high", with_article(category)),
        }
    })
}

fn with_article(category: Category) -> &'static str {
    match category {
        Category::HighCard => "a high card",
        Category::Pair => "a pair",
        Category::TwoPair => "two pair",
        Category::ThreeOfAKind => "three of a kind",
        Category::Straight => "a straight",
        Category::Flush => "a flush",
        Category::FullHouse => "a full house",
        Category::FourOfAKind => "four of a kind",
        Category::StraightFlush => "a straight flush",
    }
}
