//! Final strengths, gathered into bands that a plan plays alike.

use arcade_rules::Card;
use arcade_rules::poker::{Category, Hand, Places, Strength};
use std::sync::LazyLock;

pub struct Bands {
    /// By strength.
    band_of: Vec<u16>,
    /// The middle strength of each.
    pub middles: Vec<u16>,
}

/// Every strength on its own.
pub static EXACT: LazyLock<Bands> = LazyLock::new(|| Bands::of_widths([1; 9]));
/// Narrowest where most hands end: five for each pair.
pub static COARSE: LazyLock<Bands> =
    LazyLock::new(|| Bands::of_widths([80, 44, 33, 66, 3, 250, 52, 156, 10]));

impl Bands {
    /// Each category's bands hold so many strengths.
    fn of_widths(widths: [usize; Category::ALL.len()]) -> Bands {
        let firsts = Category::ALL.map(|category| category.weakest().index());
        let ends = firsts[1..].iter().chain([&Strength::COUNT]);
        let mut bands = Bands {
            band_of: Vec::new(),
            middles: Vec::new(),
        };
        for ((&first, &end), width) in firsts.iter().zip(ends).zip(widths) {
            for weakest in (first..end).step_by(width) {
                let end = end.min(weakest + width);
                bands.band_of.resize(end, bands.middles.len() as u16);
                bands.middles.push(weakest.midpoint(end - 1) as u16);
            }
        }
        bands
    }

    pub fn count(&self) -> usize {
        self.middles.len()
    }

    #[inline]
    pub fn of(&self, strength: Strength) -> usize {
        self.band_of[strength.index()].into()
    }

    /// The chance of ending in each band, over every draw from `deck`.
    pub fn after_drawing(&self, hand: Hand, discards: Places, deck: &[Card]) -> Vec<f64> {
        let mut cards = hand.0;
        (cards.iter_mut().rev().zip(hand.cards_in(discards.others())))
            .for_each(|(card, kept)| *card = kept);
        let mut ways = vec![0; self.count()];
        self.fill(&mut cards, discards.count().into(), deck, &mut ways);
        let total = f64::from(ways.iter().sum::<u32>());
        ways.into_iter()
            .map(|ways| f64::from(ways) / total)
            .collect()
    }

    fn fill(&self, cards: &mut [Card; 5], gaps: usize, deck: &[Card], ways: &mut [u32]) {
        if gaps == 0 {
            return ways[self.of(Strength::of(cards))] += 1;
        }
        for (place, &card) in deck.iter().enumerate() {
            cards[gaps - 1] = card;
            match gaps {
                1 => ways[self.of(Strength::of(cards))] += 1,
                _ => self.fill(cards, gaps - 1, &deck[..place], ways),
            }
        }
    }
}
