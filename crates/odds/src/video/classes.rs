//! The 134,459 hands that differ by more than a change of suits.

use arcade_rules::{Card, poker::Hand};

/// Calls `visit` with a hand of each class, its cards in order, and the number of hands in the class.
pub fn each_class(mut visit: impl FnMut(Hand, u32)) {
    let mut by_size: [Vec<u16>; 6] = Default::default();
    for ranks in (0..1u16 << 13).filter(|ranks| ranks.count_ones() <= 5) {
        by_size[ranks.count_ones() as usize].push(ranks);
    }
    fill(&by_size, &mut [0; 4], 0, 5, &mut visit);
}

/// Gives each suit a set of ranks, no larger and no later than the suit before has.
fn fill(
    by_size: &[Vec<u16>; 6],
    suits: &mut [u16; 4],
    suit: usize,
    wanted: usize,
    visit: &mut dyn FnMut(Hand, u32),
) {
    if wanted == 0 {
        suits[suit..].fill(0);
        return visit(hand_of(suits), arrangements(suits));
    }
    let order = |ranks: u16| (ranks.count_ones(), ranks);
    let before = suit
        .checked_sub(1)
        .map_or((5, u16::MAX), |before| order(suits[before]));
    for size in (1..=wanted).filter(|size| size * (4 - suit) >= wanted) {
        for &ranks in by_size[size]
            .iter()
            .take_while(|&&ranks| order(ranks) <= before)
        {
            suits[suit] = ranks;
            fill(by_size, suits, suit + 1, wanted - size, visit);
        }
    }
}

fn hand_of(suits: &[u16; 4]) -> Hand {
    let mut cards = Card::ALL
        .into_iter()
        .filter(|card| suits[card.index() % 4] >> (card.index() / 4) & 1 == 1);
    Hand(std::array::from_fn(|_| {
        cards.next().unwrap_or(Card::ALL[0])
    }))
}

/// The ways to hand these sets of ranks to the four suits.
fn arrangements(suits: &[u16; 4]) -> u32 {
    let alike_so_far = |suit: usize| {
        suits[..=suit]
            .iter()
            .filter(|&&ranks| ranks == suits[suit])
            .count() as u32
    };
    24 / (0..4).map(alike_so_far).product::<u32>()
}

#[test]
fn the_classes_make_up_the_deck() {
    let (mut classes, mut hands) = (0, 0);
    each_class(|_, weight| (classes, hands) = (classes + 1, hands + weight));
    assert_eq!((classes, hands), (134_459, 2_598_960));
}
