//! Which starting hands the solution plays alike, and the ways it may discard.
//!
//! A strategy file depends on both: changing either needs a new version of the format.

use crate::reading::{Reading, rank_bits, straights};
use arcade_rules::Rank;
use arcade_rules::poker::{Category, Hand, Places};

/// A rule for choosing which cards to keep.
#[derive(Clone, Copy)]
enum Plan {
    /// This many, sets first and then the highest.
    Best(usize),
    /// This many of one suit.
    Suited(u8),
    FourToAStraight,
}

const PLANS: [Plan; PLAN_COUNT] = [
    Plan::Best(5),
    Plan::Best(4),
    Plan::Best(3),
    Plan::Best(2),
    Plan::Best(1),
    Plan::Suited(4),
    Plan::FourToAStraight,
    Plan::Suited(3),
    Plan::Best(0),
];

/// How many ways of discarding the solution chooses among. The first is to stand pat.
pub const PLAN_COUNT: usize = 9;

/// What a plan discards from a hand, unless it does not apply or would break up a made hand.
pub fn planned_discards(hand: Hand, plan: usize) -> Option<Places> {
    planned_keep(&Reading::of(hand), plan).map(Places::others)
}

pub(super) fn planned_keep(reading: &Reading, plan: usize) -> Option<Places> {
    match (*PLANS.get(plan)?, reading.category) {
        (Plan::Best(0), Category::HighCard) if reading.ranks[0] >= Rank::King => None,
        (Plan::Best(count), Category::HighCard) => Some(reading.best(count)),
        (Plan::Best(count), _) => {
            (count >= reading.hand.counting().count().into()).then(|| reading.best(count))
        }
        (Plan::Suited(4), Category::Pair) => reading.suited(4),
        (Plan::Suited(count), Category::HighCard) => reading.suited(count),
        (Plan::Suited(_), _) => None,
        (Plan::FourToAStraight, _) => reading.straight_draw().map(|draw| draw.keep),
    }
}

/// Names a hand's group. Sorted by key, neighbouring groups tend to be played alike.
pub fn group_key(hand: Hand) -> u32 {
    key_of(&Reading::of(hand))
}

pub(super) fn key_of(reading: &Reading) -> u32 {
    let [first, second, third, fourth, fifth] = reading.ranks.map(|rank| rank as u32);
    let details = match reading.category {
        Category::HighCard => return high_card_key(reading),
        Category::Pair => [draw_kind(reading), first, third, 0, 0, 0],
        Category::TwoPair => [first, third, u32::from(fifth > first), 0, 0, 0],
        Category::ThreeOfAKind => [first, u32::from(fourth > first), 0, 0, 0, 0],
        Category::Flush => [first, second, 0, 0, 0, 0],
        _ => [first, 0, 0, 0, 0, 0],
    };
    pack(reading.category, details)
}

fn high_card_key(reading: &Reading) -> u32 {
    let [first, second, third, ..] = reading.ranks.map(|rank| rank as u32);
    let kind = draw_kind(reading);
    let three_suited = reading.suited(3);
    let details = if let Some(flush) = reading.suited(4) {
        let held = rank_bits(reading.hand.cards_in(flush));
        let top = held.ilog2();
        [kind, top, (held ^ 1 << top).ilog2(), first, 0, 0]
    } else if let Some(draw) = reading.straight_draw() {
        let suited = three_suited.map_or(0, |keep| straight_flush_reach(reading, keep));
        [kind, draw.top as u32, first, second, suited / 2, 0]
    } else if let Some(keep) = three_suited {
        let among_top_two = (keep.bits() & reading.best(2).bits()).count_ones();
        let reach = straight_flush_reach(reading, keep);
        [kind, 2 + reach, among_top_two, first, second, 0]
    } else {
        let mut top_two = reading
            .hand
            .cards_in(reading.best(2))
            .map(|card| card.suit());
        let suited = u32::from(top_two.next() == top_two.next());
        [kind, suited, 0, first, second, third.max(Rank::Nine as u32)]
    };
    pack(Category::HighCard, details)
}

/// How many straights these cards could be part of.
fn straight_flush_reach(reading: &Reading, keep: Places) -> u32 {
    let held = rank_bits(reading.hand.cards_in(keep));
    let holds_all = |&(straight, _): &(u16, Rank)| straight & held == held;
    straights().filter(holds_all).count() as u32
}

/// None, an inside straight or an open one; the same three with four to a flush besides; then
/// four to a straight flush.
fn draw_kind(reading: &Reading) -> u32 {
    let straight = reading.straight_draw();
    let straight = straight.map_or(0, |draw| 1 + u32::from(draw.open));
    match reading.suited(4) {
        None => straight,
        Some(flush) => match straight_flush_reach(reading, flush) {
            0 => 3 + straight,
            reach => 5 + reach,
        },
    }
}

fn pack(category: Category, details: [u32; 6]) -> u32 {
    let append = |key: u32, detail: u32| key << 4 | detail;
    details.into_iter().fold(category as u32, append)
}
