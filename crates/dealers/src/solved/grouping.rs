//! Which starting hands the solution plays alike, and the ways it may discard.
//!
//! A strategy file depends on both: changing either needs a new version of the format.

use crate::reading::{Reading, rank_bits, straights};
use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::{Card, Rank};

/// A rule for choosing which cards to keep.
#[derive(Clone, Copy)]
enum Plan {
    /// This many, sets first and then the highest.
    Best(usize),
    /// This many of one suit.
    Suited(u8),
    FourToAStraight,
    /// The highest unpaired card, with the next one of a pair hand or else the next of its suit.
    OtherTwo,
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
    Plan::OtherTwo,
];

/// How many ways of discarding the solution chooses among. The first is to stand pat.
pub const PLAN_COUNT: usize = 10;

/// What a plan discards from a hand, if it applies.
pub fn planned_discards(hand: Hand, plan: usize) -> Option<Places> {
    planned_keep(&Reading::of(hand), plan).map(Places::others)
}

/// All that the coach needs to know of a starting hand, from one reading of it: its group's key,
/// whether it has four to a flush or an open straight, and what each plan discards.
pub fn survey(hand: Hand) -> (u32, bool, [Option<Places>; PLAN_COUNT]) {
    let reading = Reading::of(hand);
    let discards = |plan| planned_keep(&reading, plan).map(Places::others);
    let is_drawing = reading.category == Category::HighCard && reading.strong_draw().is_some();
    (key_of(&reading), is_drawing, core::array::from_fn(discards))
}

// Even a pair may draw five: an opponent that never met that in training could be bluffed by it.
pub(super) fn planned_keep(reading: &Reading, plan: usize) -> Option<Places> {
    let (hand, ranks) = (reading.hand, reading.ranks);
    let of_ranks = |wanted: &[Rank]| hand.places(|card| wanted.contains(&card.rank()));
    match (*PLANS.get(plan)?, reading.category) {
        (Plan::Best(1), Category::Pair) if ranks[2] > ranks[0] => Some(of_ranks(&ranks[2..3])),
        (Plan::Best(count), Category::HighCard | Category::Pair) => Some(reading.best(count)),
        (Plan::Best(3), Category::FullHouse) => Some(reading.best(3)),
        (Plan::Best(count), _) => {
            (count >= hand.counting().count().into()).then(|| reading.best(count))
        }
        (Plan::Suited(count), Category::HighCard | Category::Pair) => reading.suited(count),
        (Plan::FourToAStraight, _) => reading.straight_draw().map(|draw| draw.keep),
        (Plan::OtherTwo, Category::Pair) => is_low_pair(reading).then(|| of_ranks(&ranks[2..4])),
        (Plan::OtherTwo, Category::HighCard) => {
            suited_partner(reading).map(|partner| of_ranks(&[ranks[0], partner]))
        }
        _ => None,
    }
}

/// Low enough that the hand's other cards may be worth more.
fn is_low_pair(reading: &Reading) -> bool {
    reading.ranks[0] <= Rank::Five
}

/// The second or third card of a hand without a pair, if it is of the top card's suit.
fn suited_partner(reading: &Reading) -> Option<Rank> {
    let top = reading.hand.cards_in(reading.best(1)).next()?;
    let is_suited = |&rank: &Rank| reading.hand.0.contains(&Card::new(rank, top.suit()));
    reading.ranks[1..3].iter().copied().find(is_suited)
}

/// Names a hand's group. Sorted by key, neighbouring groups tend to be played alike.
pub fn group_key(hand: Hand) -> u32 {
    key_of(&Reading::of(hand))
}

pub(super) fn key_of(reading: &Reading) -> u32 {
    let [first, second, third, fourth, fifth] = reading.ranks.map(|rank| rank as u32);
    let details = match reading.category {
        Category::HighCard => return high_card_key(reading),
        Category::Pair => match draw_kind(reading) {
            0 if is_low_pair(reading) => {
                let suited = u32::from(reading.suited(3).is_some());
                [0, first, suited, third, fourth.max(Rank::Ten as u32), 0]
            }
            kind => [kind, first, 0, third, 0, 0],
        },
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
    let partner = suited_partner(reading).map_or(0, |rank| 1 + u32::from(rank as u32 == third));
    let details = if let Some(flush) = reading.suited(4) {
        let held = rank_bits(reading.hand.cards_in(flush));
        let top = held.ilog2();
        [kind, top, (held ^ 1 << top).ilog2(), first, 0, 0]
    } else if let Some(draw) = reading.straight_draw() {
        let suited = three_suited.map_or(0, |keep| 1 + straight_flush_reach(reading, keep) / 2);
        [
            kind,
            suited * 3 + partner,
            draw.top as u32,
            first,
            second,
            third,
        ]
    } else if let Some(keep) = three_suited {
        let reach = straight_flush_reach(reading, keep);
        let with_second =
            u32::from(keep.bits() & (reading.best(2).bits() ^ reading.best(1).bits()) != 0);
        let among = if with_second == 1 {
            2 + partner % 2
        } else {
            partner / 2
        };
        [
            kind,
            3 + reach,
            among,
            first,
            second,
            third.max(Rank::Eight as u32),
        ]
    } else {
        [kind, partner, 0, first, second, third]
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
