//! Ranks a hand with no tables, by counting the hands below it. For chips with little memory.

use super::Category;
use crate::Card;

/// A bit for each rank.
type Ranks = u16;

const WHEEL: Ranks = 0b1_0000_0000_1111;

/// The class of the ranks alone, and whether the cards are all of one suit.
#[inline(never)]
pub fn classify(cards: &[Card; 5]) -> (u16, bool) {
    // The ranks held at least once, twice, three times and four times.
    let mut held: [Ranks; 4] = [0; 4];
    for card in cards {
        let bit = 1 << card.rank() as u8;
        if let Some(ranks) = held.iter_mut().find(|ranks| **ranks & bit == 0) {
            *ranks |= bit;
        }
    }
    let [any, pairs, threes, fours] = held;
    let sets_then_kickers = |sets: Ranks, kinds_of_kicker: u16| {
        place(sets, 0) * kinds_of_kicker + place(any & !sets, sets)
    };
    let (category, above) = match (any.count_ones(), threes, fours) {
        (5, ..) => match straights().position(|straight| straight == any) {
            Some(above) => (Category::Straight, above as u16),
            None => {
                let skipped = straights().filter(|&straight| straight < any).count();
                (Category::HighCard, place(any, 0) - skipped as u16)
            }
        },
        (4, ..) => (Category::Pair, sets_then_kickers(pairs, 220)),
        (3, 0, _) => (Category::TwoPair, sets_then_kickers(pairs, 11)),
        (3, ..) => (Category::ThreeOfAKind, sets_then_kickers(threes, 66)),
        (_, _, 0) => (Category::FullHouse, sets_then_kickers(threes, 12)),
        _ => (Category::FourOfAKind, sets_then_kickers(fours, 12)),
    };
    let suited = cards.iter().all(|card| card.suit() == cards[0].suit());
    (category.weakest().index() as u16 + above, suited)
}

fn straights() -> impl Iterator<Item = Ranks> {
    core::iter::once(WHEEL).chain((0..9).map(|low| 0b11111 << low))
}

/// How many sets of as many ranks, none of them `excluded`, are weaker than `ranks`.
fn place(mut ranks: Ranks, mut excluded: Ranks) -> u16 {
    // A row of Pascal's triangle: the ways to choose none to five of the ranks passed so far.
    let mut ways = [1, 0, 0, 0, 0, 0];
    let (mut taken, mut weaker) = (0, 0);
    while ranks != 0 {
        if ranks & 1 == 1 {
            taken += 1;
            weaker += ways[taken];
        }
        if excluded & 1 == 0 {
            for chosen in (1..ways.len()).rev() {
                ways[chosen] += ways[chosen - 1];
            }
        }
        (ranks, excluded) = (ranks >> 1, excluded >> 1);
    }
    weaker
}

#[test]
fn counting_agrees_with_the_tables_on_every_set_of_ranks() {
    use crate::{Rank, Suit};
    let mut compared = 0;
    for digits in 0..13usize.pow(5) {
        let ranks = [0, 1, 2, 3, 4].map(|place| digits / 13usize.pow(place) % 13);
        if ranks.is_sorted() && ranks[0] != ranks[4] {
            let cards =
                [0, 1, 2, 3, 4].map(|at| Card::new(Rank::ALL[ranks[at]], Suit::ALL[at % 4]));
            let class = super::Strength::of(&cards).index() as u16;
            assert_eq!(classify(&cards), (class, false), "{cards:?}");
            compared += 1;
        }
    }
    assert_eq!(compared, 6175);
}
