//! Every starting hand, up to a change of suits.

use arcade_dealers::layout::{PLAN_COUNT, survey};
use arcade_rules::poker::{Hand, Places, Strength};
use arcade_rules::{Card, Rank, Suit};
use std::sync::LazyLock;

/// The 134,459 of them, sorted by group.
pub static STARTS: LazyLock<Vec<Start>> = LazyLock::new(enumerate);

/// The 24 ways to rename the suits.
static RENAMINGS: LazyLock<Vec<[usize; 4]>> = LazyLock::new(|| {
    let maps = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    maps.filter(|map| (0..4).all(|suit| map.contains(&suit)))
        .collect()
});

/// A set of cards: the ranks held in each suit.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CardSet([u16; 4]);

impl CardSet {
    pub fn contains(self, card: Card) -> bool {
        self.0[card.suit() as usize] >> card.rank() as u16 & 1 == 1
    }

    pub fn insert(&mut self, card: Card) {
        self.0[card.suit() as usize] |= 1 << card.rank() as u16;
    }

    /// The rest of the deck.
    pub fn others(self) -> Vec<Card> {
        (Card::ALL.into_iter())
            .filter(|&card| !self.contains(card))
            .collect()
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        let mut set = CardSet::default();
        cards.into_iter().for_each(|card| set.insert(card));
        set
    }
}

/// Starting hands that differ only by a change of suits.
pub struct Start {
    pub hand: Hand,
    cards: CardSet,
    /// A bit for each renaming that gives a hand that no earlier one gives.
    renamings: u32,
    /// Its place among the solution's groups.
    pub group: u16,
    /// All that a dealer who plays by rules bets on: its strength, counted from above all others
    /// if it is a strong draw.
    pub standing: u16,
    /// What each of the solution's plans discards.
    pub plans: [Option<Places>; PLAN_COUNT],
}

impl Start {
    /// A bit for each of its real hands that has none of these cards.
    pub fn hands_without(&self, seen: CardSet) -> u32 {
        let clashes = self.cards.0.map(|own| seen.0.map(|seen| own & seen != 0));
        let fits =
            |map: &[usize; 4]| !(0..4).fold(false, |any, suit| any | clashes[suit][map[suit]]);
        let bits = (0..)
            .zip(&*RENAMINGS)
            .map(|(bit, map)| u32::from(fits(map)) << bit);
        bits.sum::<u32>() & self.renamings
    }

    /// The real hand with this bit. Its cards are in the same places.
    pub fn renamed(&self, bit: u32) -> Hand {
        let map = RENAMINGS[bit as usize];
        Hand((self.hand.0).map(|card| Card::new(card.rank(), Suit::ALL[map[card.suit() as usize]])))
    }

    /// With its group's key.
    fn of(cards: CardSet) -> (u32, Start) {
        let mut held = Suit::ALL.into_iter().flat_map(|suit| {
            let ranks = bits(cards.0[suit as usize].into());
            ranks.map(move |rank| Card::new(Rank::ALL[rank as usize], suit))
        });
        let hand = Hand(std::array::from_fn(|_| {
            held.next().expect("it has five cards")
        }));
        let keeps_order = |map: &[usize; 4]| {
            (1..4).all(|suit| cards.0[suit - 1] != cards.0[suit] || map[suit - 1] < map[suit])
        };
        let renamings = (0..).zip(&*RENAMINGS);
        let (key, is_drawing, plans) = survey(hand);
        let start = Start {
            hand,
            cards,
            renamings: renamings
                .map(|(bit, map)| u32::from(keeps_order(map)) << bit)
                .sum(),
            group: 0,
            standing: (hand.strength().index() + usize::from(is_drawing) * Strength::COUNT) as u16,
            plans,
        };
        (key, start)
    }
}

/// The places of the bits that are set, lowest first.
pub fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros();
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

fn enumerate() -> Vec<Start> {
    let mut by_size: [Vec<u16>; 6] = Default::default();
    for ranks in (0..1u16 << 13).filter(|ranks| ranks.count_ones() <= 5) {
        by_size[ranks.count_ones() as usize].push(ranks);
    }
    let mut keyed = Vec::new();
    fill(&by_size, &mut Vec::new(), 5, &mut keyed);
    keyed.sort_by_cached_key(|(key, start)| (*key, start.standing));
    let mut starts = Vec::with_capacity(keyed.len());
    let (mut group, mut last_key) = (0, keyed[0].0);
    for (key, start) in keyed {
        group += u16::from(std::mem::replace(&mut last_key, key) != key);
        starts.push(Start { group, ..start });
    }
    starts
}

/// Gives the next suit some of the cards that are `left`, but never more, or as many and higher,
/// than the last suit has.
fn fill(by_size: &[Vec<u16>; 6], suits: &mut Vec<u16>, left: usize, found: &mut Vec<(u32, Start)>) {
    if let Ok(whole) = suits[..].try_into() {
        return found.push(Start::of(CardSet(whole)));
    }
    let last = suits
        .last()
        .map_or((5, u16::MAX), |&last| (last.count_ones() as usize, last));
    for size in left.div_ceil(4 - suits.len())..=left.min(last.0) {
        for &ranks in by_size[size]
            .iter()
            .take_while(|&&ranks| (size, ranks) <= last)
        {
            suits.push(ranks);
            fill(by_size, suits, left - size, found);
            suits.pop();
        }
    }
}

#[test]
fn the_starts_stand_for_every_hand_once() {
    let hands = |seen| -> u32 {
        let each = STARTS.iter().map(|start| start.hands_without(seen));
        each.map(u32::count_ones).sum()
    };
    assert_eq!(STARTS.len(), 134_459);
    assert_eq!(hands(CardSet::default()), 2_598_960);
    assert_eq!(hands(Card::ALL[3..8].iter().copied().collect()), 1_533_939);
}
