//! One position, laid open.

use super::advice::{Advice, HandError, advise_posed, cards_to_come, pose};
use super::dealer::{Dealer, FIVE_CARD_SCORE};
use super::hands::Hands;
use crate::composition::kind;
use arcade_rules::Card;
use arcade_rules::blackjack::Rules;

/// How the dealer's hand can end. It displays as `17`, `Five cards`, `Natural` or `Bust`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum DealerFinish {
    /// The dealer stands on this total.
    #[strum(to_string = "{0}")]
    Total(u8),
    /// The dealer wins by a five-card rule.
    #[strum(to_string = "Five cards")]
    FiveCards,
    /// 21 in two cards, at a table where the dealer does not peek.
    Natural,
    /// Over 21.
    Bust,
}

/// What [`explore`] finds.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Exploration {
    /// Each move's value.
    pub advice: Advice,
    /// The chance of each way that the dealer can finish, if the player stands. They add up to 1.
    pub dealer: Vec<(DealerFinish, f64)>,
}

/// [`advise_hand`](crate::advise_hand), with how the dealer's hand ends.
pub fn explore(
    rules: &Rules,
    hand: &[Card],
    up: Card,
    seen: &[Card],
) -> Result<Exploration, HandError> {
    let (view, up) = (pose(rules, hand, up, seen)?, kind(up));
    let shoe = cards_to_come(&view, false).0.without(up, -1.0);
    let played = shoe.played(rules.peek)[up];
    if played < 1e-12 {
        return Err(HandError::CertainNatural);
    }
    let endings = Dealer::new(rules, &Hands::all()).play(&[shoe], |_| 0);
    let finish = |score| match score {
        FIVE_CARD_SCORE => DealerFinish::FiveCards,
        points => DealerFinish::Total(points),
    };
    let stands = endings
        .by_score(0)
        .map(|(score, chances)| (finish(score), chances[up] / played));
    let natural = (DealerFinish::Natural, 1.0 - shoe.live()[up] / played);
    let mut dealer: Vec<_> = stands.chain([natural]).collect();
    dealer.push((
        DealerFinish::Bust,
        dealer.iter().fold(1.0, |left, part| left - part.1),
    ));
    dealer.retain(|&(_, chance)| chance > 1e-12);
    dealer.sort_by_key(|&(finish, _)| finish);
    Ok(Exploration {
        advice: advise_posed(&view)?,
        dealer,
    })
}
