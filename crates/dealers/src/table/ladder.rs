//! Hands sorted onto 32 rungs, few enough to reason about every one at each decision.

use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::{Card, Rank, Suit};

const RUNGS: usize = 32;
/// A number for each rung, from the weakest.
pub type ByRung = [f32; RUNGS];

const NOTHING: usize = 0;
/// King or ace high.
const HIGH: usize = 1;
/// The draws lie among the pairs, where they are played. No finished hand is on their rungs.
const STRAIGHT_DRAW: usize = 7;
const FLUSH_DRAW: usize = 8;
/// These three are by the rank that names the hand.
const PAIR: [usize; 13] = [2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14, 15, 16];
const TWO_PAIR: [usize; 13] = [17, 17, 17, 17, 17, 18, 18, 19, 19, 20, 21, 22, 23];
const THREE: [usize; 13] = [24, 24, 24, 24, 25, 25, 25, 26, 26, 26, 27, 27, 27];
const STRAIGHT: usize = 28;
const FLUSH: usize = 29;
const FULL_HOUSE: usize = 30;
const FOUR_OR_BETTER: usize = 31;

/// Where a hand stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(usize);

/// The ranks in some cards as bits, and those that come more than once.
fn rank_bits(cards: &[Card]) -> (u16, u16) {
    cards.iter().fold((0, 0), |(seen, matched), card| {
        let bit = 1 << card.rank() as u16;
        (seen | bit, matched | seen & bit)
    })
}

/// In a hand with no pair: the rung of four to a flush or to an open straight, and the odd card.
fn strong_draw(hand: Hand) -> Option<(usize, Places)> {
    let odd_suit = |suit: Suit| hand.places(|card| card.suit() != suit);
    let mut odd_cards = [0, 1]
        .into_iter()
        .map(|place| odd_suit(hand.0[place].suit()));
    if let Some(odd) = odd_cards.find(|odd| odd.count() == 1) {
        return Some((FLUSH_DRAW, odd));
    }
    // Four in a row that end in the ace are open at one end only.
    let ranks = rank_bits(&hand.0).0 & !(1 << Rank::Ace as u16);
    let lowest = (ranks & ranks >> 1 & ranks >> 2 & ranks >> 3).checked_ilog2()?;
    let odd = hand.places(|card| !(lowest..lowest + 4).contains(&(card.rank() as u32)));
    Some((STRAIGHT_DRAW, odd))
}

/// What the books throw away: all but the matched cards, a strong draw, or the highest card or two.
pub fn standard_discards(hand: Hand) -> Places {
    let (seen, matched) = rank_bits(&hand.0);
    let outside = |kept: u16| hand.places(|card| kept >> card.rank() as u16 & 1 == 0);
    match hand.category() {
        Category::HighCard => strong_draw(hand).map_or_else(
            || {
                let top = 1 << seen.ilog2();
                let second = 1 << (seen ^ top).checked_ilog2().unwrap_or(0);
                outside(if second >= 1 << Rank::Queen as u16 {
                    top | second
                } else {
                    top
                })
            },
            |(_, odd)| odd,
        ),
        Category::Straight | Category::Flush | Category::StraightFlush => Places::NONE,
        _ => outside(matched),
    }
}

impl Rung {
    /// Of a hand that has no more cards to come.
    pub fn finished(hand: Hand) -> Rung {
        let (seen, matched) = rank_bits(&hand.0);
        let named = matched.checked_ilog2().unwrap_or(0) as usize;
        Rung(match hand.category() {
            Category::HighCard if seen >= 1 << Rank::King as u16 => HIGH,
            Category::HighCard => NOTHING,
            Category::Pair => PAIR[named],
            Category::TwoPair => TWO_PAIR[named],
            Category::ThreeOfAKind => THREE[named],
            Category::Straight => STRAIGHT,
            Category::Flush => FLUSH,
            Category::FullHouse => FULL_HOUSE,
            Category::FourOfAKind | Category::StraightFlush => FOUR_OR_BETTER,
        })
    }

    /// Of a hand before the draw.
    pub fn dealt(hand: Hand) -> Rung {
        match Rung::finished(hand) {
            Rung(rung @ ..=HIGH) => Rung(strong_draw(hand).map_or(rung, |draw| draw.0)),
            made => made,
        }
    }

    /// Its place in a [`ByRung`].
    pub fn index(self) -> usize {
        self.0
    }

    /// Whether it is four to a flush or to an open straight.
    pub fn is_draw(self) -> bool {
        matches!(self.0, STRAIGHT_DRAW | FLUSH_DRAW)
    }

    pub(super) fn alone(self) -> ByRung {
        core::array::from_fn(|rung| f32::from(rung == self.0))
    }
}

/// How often each rung is dealt.
pub(super) const DEALT: ByRung = {
    let mut chances = [0.0; RUNGS];
    (chances[NOTHING], chances[HIGH]) = (0.155, 0.293);
    (chances[STRAIGHT_DRAW], chances[FLUSH_DRAW]) = (0.0235, 0.0295);
    let mut rank = 0;
    while rank < 13 {
        chances[PAIR[rank]] = 0.0325;
        chances[TWO_PAIR[rank]] += 0.00061 * rank as f32;
        chances[THREE[rank]] += 0.001625;
        rank += 1;
    }
    (chances[STRAIGHT], chances[FLUSH]) = (0.0039, 0.002);
    (chances[FULL_HOUSE], chances[FOUR_OR_BETTER]) = (0.0014, 0.00026);
    chances
};

/// How likely a hand on a rung is to draw one to five cards.
pub(super) fn chance_of_drawing(rung: usize, count: u8) -> f32 {
    let chances = match rung {
        NOTHING | HIGH => [0.06, 0.04, 0.3, 0.5, 0.1],
        STRAIGHT_DRAW | FLUSH_DRAW => [0.96, 0.01, 0.01, 0.01, 0.01],
        _ if rung < TWO_PAIR[0] => [0.02, 0.06, 0.92, 0.001, 0.001],
        _ if rung < THREE[0] => [0.98, 0.005, 0.01, 0.0, 0.0],
        _ if rung < STRAIGHT => [0.15, 0.85, 0.0, 0.0, 0.0],
        FOUR_OR_BETTER => [0.5, 0.0, 0.0, 0.0, 0.0],
        _ => [0.0; 5],
    };
    chances[usize::from(count.clamp(1, 5)) - 1]
}

pub(super) fn is_pat(rung: usize) -> bool {
    rung >= STRAIGHT
}

/// Where hands on these rungs finish if they draw nothing.
pub(super) fn as_they_are(dealt: &ByRung) -> ByRung {
    let mut finished = *dealt;
    for rung in [STRAIGHT_DRAW, FLUSH_DRAW] {
        let missed = core::mem::take(&mut finished[rung]);
        finished[NOTHING] += missed / 2.0;
        finished[HIGH] += missed / 2.0;
    }
    finished
}

/// Where hands on these rungs finish after the standard draw.
pub(super) fn after_drawing(dealt: &ByRung) -> ByRung {
    let mut finished = *dealt;
    let mut improve = |from: usize, to: usize, chance: f32| {
        finished[from] -= dealt[from] * chance;
        finished[to] += dealt[from] * chance;
    };
    for rank in 0..13 {
        // The second pair names the hand only if it is the higher.
        improve(PAIR[rank], TWO_PAIR[rank], 0.160 / 12.0 * rank as f32);
        for &higher in &TWO_PAIR[rank + 1..] {
            improve(PAIR[rank], higher, 0.160 / 12.0);
        }
        improve(PAIR[rank], THREE[rank], 0.114);
        improve(PAIR[rank], FULL_HOUSE, 0.010);
        improve(PAIR[rank], FOUR_OR_BETTER, 0.003);
        // The card that is kept is the likeliest to pair.
        for (from, lowest, kept) in [
            (NOTHING, 8, [0.16, 0.31, 0.53]),
            (HIGH, 10, [0.2, 0.39, 0.41]),
        ] {
            let as_kept = rank.checked_sub(lowest).and_then(|place| kept.get(place));
            let share = 0.45 * as_kept.unwrap_or(&0.0) + 0.55 / 13.0;
            improve(from, PAIR[rank], 0.42 * share);
            improve(from, TWO_PAIR[rank], 0.05 * share);
            improve(from, THREE[rank], 0.024 * share);
        }
        improve(STRAIGHT_DRAW, PAIR[rank], 0.255 / 13.0);
        improve(FLUSH_DRAW, PAIR[rank], 0.255 / 13.0);
    }
    for rung in TWO_PAIR[0]..THREE[0] {
        improve(rung, FULL_HOUSE, 0.085);
    }
    for rung in THREE[0]..STRAIGHT {
        improve(rung, FULL_HOUSE, 0.061);
        improve(rung, FOUR_OR_BETTER, 0.043);
    }
    improve(NOTHING, HIGH, 0.27);
    improve(STRAIGHT_DRAW, STRAIGHT, 0.170);
    improve(FLUSH_DRAW, FLUSH, 0.191);
    as_they_are(&finished)
}

#[test]
fn the_ladders_chances_are_those_of_real_cards() {
    use arcade_rules::{CardSource, Deck, Seed};
    const HANDS: usize = 100_000;
    let mut deck = Deck::single(Seed::from_number(1));
    let (mut dealt, mut finished) = ([0.0; RUNGS], [0.0; RUNGS]);
    for _ in 0..HANDS {
        deck.begin_round();
        let mut hand = Hand(core::array::from_fn(|_| deck.draw()));
        dealt[Rung::dealt(hand).0] += 1.0;
        standard_discards(hand)
            .iter()
            .for_each(|place| hand.0[place] = deck.draw());
        finished[Rung::finished(hand).0] += 1.0;
    }
    for (counted, expected) in [(dealt, DEALT), (finished, after_drawing(&DEALT))] {
        for (rung, (count, chance)) in counted.into_iter().zip(expected).enumerate() {
            let share = count / HANDS as f32;
            assert!(
                (share - chance).abs() < 0.003 + chance * 0.1,
                "{rung}: {share}, not {chance}"
            );
        }
    }
}
