//! What a draw can make.

use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::{Card, Rank, Suit};

/// How many of the equally likely draws end in each kind of hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawChances([u32; Category::ALL.len()]);

impl DrawChances {
    /// The draws that end in this kind of hand.
    pub fn ways(&self, category: Category) -> u32 {
        self.0[category as usize]
    }

    /// All the draws.
    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The chance of ending with this kind of hand, from 0 to 1.
    pub fn chance(&self, category: Category) -> f64 {
        f64::from(self.ways(category)) / f64::from(self.total())
    }

    /// The kinds of hand that can come, with their chances, weakest first.
    pub fn iter(&self) -> impl Iterator<Item = (Category, f64)> + '_ {
        let possible = Category::ALL
            .into_iter()
            .filter(|&kind| self.ways(kind) > 0);
        possible.map(|kind| (kind, self.chance(kind)))
    }
}

/// Counts every draw from the 47 cards that the seat has not seen.
///
/// It goes by ranks, with flushes counted apart, so even a draw of five takes only 6,175 steps.
///
/// ```
/// use arcade_rules::poker::{Category, Places};
///
/// let chances = arcade_coach::draw_chances("Ah 9h 6h 2h Kc".parse()?, Places::from_iter([4]));
/// assert_eq!((chances.ways(Category::Flush), chances.total()), (9, 47));
/// # Ok::<(), arcade_rules::poker::ParseHandError>(())
/// ```
pub fn draw_chances(hand: Hand, discards: Places) -> DrawChances {
    let mut count = Count {
        unseen: [EVERY_SUIT; 13],
        kept: [0; 13],
        ways: Default::default(),
    };
    let mut flush_suits = EVERY_SUIT;
    for (place, card) in hand.0.into_iter().enumerate() {
        let suit = 1 << card.suit() as u8;
        count.unseen[card.rank() as usize] &= !suit;
        if !discards.contains(place) {
            count.kept[card.rank() as usize] += 1;
            flush_suits &= suit;
        }
    }
    let start = Partial {
        hand,
        filled: 0,
        to_draw: discards.count(),
        ways: 1,
        flush_suits,
    };
    count.extend(start, 0);
    DrawChances(count.ways)
}

const EVERY_SUIT: u8 = 0b1111;
/// `CHOOSE[n][k]` is the number of ways to take `k` of `n`.
const CHOOSE: [&[u32]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];

struct Count {
    /// By rank, a bit for each suit.
    unseen: [u8; 13],
    /// By rank, how many.
    kept: [u8; 13],
    ways: [u32; Category::ALL.len()],
}

/// A final hand whose lower ranks have been chosen.
#[derive(Clone, Copy)]
struct Partial {
    /// The ranks so far, in mixed suits.
    hand: Hand,
    filled: usize,
    to_draw: u8,
    ways: u32,
    /// The suits that all the cards could still be of.
    flush_suits: u8,
}

impl Count {
    fn extend(&mut self, partial: Partial, rank: usize) {
        if partial.filled == 5 {
            return self.record(partial);
        }
        let Some(&unseen) = self.unseen.get(rank) else {
            return;
        };
        for (drawn, ways) in (0..=partial.to_draw).zip(CHOOSE[unseen.count_ones() as usize]) {
            let mut next = partial;
            next.to_draw -= drawn;
            next.ways *= ways;
            next.flush_suits &= match (drawn, self.kept[rank]) {
                (0, _) => EVERY_SUIT,
                (1, 0) => unseen,
                _ => 0,
            };
            for _ in 0..drawn + self.kept[rank] {
                next.hand.0[next.filled] = Card::new(Rank::ALL[rank], Suit::ALL[next.filled % 4]);
                next.filled += 1;
            }
            self.extend(next, rank + 1);
        }
    }

    fn record(&mut self, whole: Partial) {
        let flushes = whole.flush_suits.count_ones();
        let unsuited = whole.hand.category();
        let suited = match unsuited {
            Category::Straight => Category::StraightFlush,
            _ => Category::Flush,
        };
        self.ways[unsuited as usize] += whole.ways - flushes;
        self.ways[suited as usize] += flushes;
    }
}
