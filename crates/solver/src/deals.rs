//! Every starting hand up to suits, and exact sums over every draw to it.
//!
//! Drawing to the kept cards gives any hand that contains them and none of the discards. So a sum
//! over the draws is, by inclusion and exclusion, a signed sum of sums over all the hands that
//! contain some *part* of the starting hand, and those are found once for every part.

use arcade_rules::poker::{Hand, Places, Strength};
use arcade_rules::{Card, Rank, Suit};
use std::collections::{BTreeMap, HashMap};
use std::{cmp::Reverse, sync::LazyLock};

/// The number of five-card hands.
pub const HANDS: f64 = 2_598_960.0;
/// The ways to draw each number of cards from the 47 unseen.
pub const DRAWS: [f64; 6] = [1.0, 47.0, 1081.0, 16_215.0, 178_365.0, 1_533_939.0];

pub static DEALS: LazyLock<Deals> = LazyLock::new(Deals::enumerate);

/// Starting hands that differ only by a change of suits.
pub struct Start {
    pub hand: Hand,
    /// The chance of being dealt one of them.
    pub chance: f64,
    /// The part that each set of its places holds, by [`Places::bits`].
    pub parts: [u16; 32],
}

/// Parts are numbered with the sets of up to four cards first, smallest first, and then the five-card
/// hands by strength alone.
pub struct Deals {
    /// Weakest first.
    pub starts: Vec<Start>,
    /// A hand of each strength.
    pub examples: Vec<Hand>,
    /// For each part of up to four cards, the parts one card larger, each weighted so that a hand
    /// that contains the smaller part is counted once.
    larger: Vec<Vec<(u16, f64)>>,
    start_of: HashMap<Pattern, usize>,
}

/// The ranks held in each suit, sorted: equal for sets that differ by a change of suits.
type Pattern = [u16; 4];

fn suit_ranks(cards: impl IntoIterator<Item = Card>) -> [u16; 4] {
    let mut suits = [0; 4];
    for card in cards {
        suits[card.suit() as usize] |= 1 << card.rank() as u16;
    }
    suits
}

fn pattern(cards: impl IntoIterator<Item = Card>) -> Pattern {
    let mut suits = suit_ranks(cards);
    suits.sort_unstable_by_key(|&ranks| Reverse(ranks));
    suits
}

fn cards_of(pattern: Pattern) -> Vec<Card> {
    let cards = Suit::ALL.into_iter().flat_map(|suit| {
        let held = move |rank: &Rank| pattern[suit as usize] >> *rank as u16 & 1 == 1;
        let ranks = Rank::ALL.into_iter().filter(held);
        ranks.map(move |rank| Card::new(rank, suit))
    });
    cards.collect()
}

fn hand_of(pattern: Pattern) -> Hand {
    Hand(cards_of(pattern).try_into().expect("it has five cards"))
}

/// The patterns made by adding one card, in every way.
fn extensions(smaller: Pattern) -> impl Iterator<Item = Pattern> {
    let cards = cards_of(smaller);
    let mut others = Card::ALL.to_vec();
    others.retain(|card| !cards.contains(card));
    let with = move |card| pattern(cards.iter().copied().chain([card]));
    others.into_iter().map(with)
}

impl Deals {
    fn enumerate() -> Deals {
        // Each pattern with the number of sets of cards that have it.
        let mut sized = vec![BTreeMap::from([(Pattern::default(), 1)])];
        for size in 1..=5 {
            let mut counts = BTreeMap::<Pattern, u32>::new();
            for (&smaller, count) in &sized[size - 1] {
                extensions(smaller).for_each(|larger| *counts.entry(larger).or_default() += count);
            }
            counts.values_mut().for_each(|count| *count /= size as u32);
            sized.push(counts);
        }
        let small: Vec<Pattern> = sized[..5]
            .iter()
            .flat_map(BTreeMap::keys)
            .copied()
            .collect();
        let whole =
            |&pattern: &Pattern| (pattern, small.len() + hand_of(pattern).strength().index());
        let numbered = small
            .iter()
            .copied()
            .zip(0..)
            .chain(sized[5].keys().map(whole));
        let part_of: HashMap<Pattern, u16> =
            numbered.map(|(key, part)| (key, part as u16)).collect();

        let larger = small.iter().map(|&smaller| {
            let missing = 5 - cards_of(smaller).len();
            let mut counts = BTreeMap::<u16, f64>::new();
            extensions(smaller).for_each(|next| *counts.entry(part_of[&next]).or_default() += 1.0);
            let weighted = |(part, count)| (part, count / missing as f64);
            counts.into_iter().map(weighted).collect()
        });
        let start = |(&whole, &count): (&Pattern, &u32)| {
            let hand = hand_of(whole);
            let mut parts = [0; 32];
            for (part, places) in parts.iter_mut().zip(Places::every()) {
                *part = part_of[&pattern(hand.cards_in(places))];
            }
            let chance = f64::from(count) / HANDS;
            Start {
                hand,
                chance,
                parts,
            }
        };
        let mut starts: Vec<Start> = sized[5].iter().map(start).collect();
        starts.sort_by_key(|start| start.hand.strength());
        let mut examples: Vec<Hand> = starts.iter().map(|start| start.hand).collect();
        examples.dedup_by_key(|hand| hand.strength());
        Deals {
            start_of: starts
                .iter()
                .map(|start| pattern(start.hand.0))
                .zip(0..)
                .collect(),
            larger: larger.collect(),
            starts,
            examples,
        }
    }

    /// How many parts there are.
    pub fn parts(&self) -> usize {
        self.larger.len() + Strength::COUNT
    }

    /// Which of [`Deals::starts`] a hand is, and the place in the hand of each of that one's cards.
    pub fn identify(&self, hand: Hand) -> (usize, [usize; 5]) {
        let suits = suit_ranks(hand.0);
        let mut places = [0, 1, 2, 3, 4];
        places.sort_unstable_by_key(|&place| {
            let card = hand.0[place];
            (
                Reverse(suits[card.suit() as usize]),
                card.suit(),
                card.rank(),
            )
        });
        (self.start_of[&pattern(hand.0)], places)
    }

    /// For each part, the sum of a value, given by strength, over the hands that contain it.
    pub fn sums(&self, by_strength: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.larger.len()];
        sums.extend(by_strength);
        for (part, larger) in self.larger.iter().enumerate().rev() {
            let terms = larger
                .iter()
                .map(|&(next, weight)| weight * sums[usize::from(next)]);
            sums[part] = terms.sum();
        }
        sums
    }

    /// The reverse: gives each part's weight to every hand that contains it, totalled by strength.
    pub fn spread(&self, mut weights: Vec<f64>) -> Vec<f64> {
        for (part, larger) in self.larger.iter().enumerate() {
            let own = weights[part];
            if own != 0.0 {
                for &(next, weight) in larger {
                    weights[usize::from(next)] += weight * own;
                }
            }
        }
        weights.split_off(self.larger.len())
    }
}

impl Start {
    /// The parts, with their signs, whose sums add up to the sum over the draws.
    pub fn terms(&self, discards: Places) -> impl Iterator<Item = (usize, f64)> + '_ {
        let (thrown, kept) = (discards.bits(), discards.others().bits());
        let subsets = std::iter::successors(Some(thrown), move |&back| {
            back.checked_sub(1).map(|fewer| fewer & thrown)
        });
        subsets.map(move |back| {
            let sign = if back.count_ones() % 2 == 0 {
                1.0
            } else {
                -1.0
            };
            (usize::from(self.parts[usize::from(kept | back)]), sign)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_coach::draw_chances;
    use arcade_rules::poker::Category;

    #[test]
    fn there_are_134459_starting_hands_up_to_suits() {
        assert_eq!(DEALS.starts.len(), 134_459);
        assert_eq!(DEALS.examples.len(), 7462);
        let total: f64 = DEALS.starts.iter().map(|start| start.chance).sum();
        assert!((total - 1.0).abs() < 1e-9);
    }

    #[test]
    fn a_hand_is_matched_card_for_card_with_its_example() {
        let hand: Hand = "7h Ks 7s 2d Kh".parse().unwrap();
        let (index, places) = DEALS.identify(hand);
        let example = DEALS.starts[index].hand;
        for chosen in Places::every() {
            let own = chosen.iter().map(|place| hand.0[places[place]]);
            assert_eq!(pattern(own), pattern(example.cards_in(chosen)));
        }
    }

    /// The coach counts the same draws by another method.
    #[test]
    fn sums_and_spreads_agree_with_the_coach() {
        for category in Category::ALL {
            let is_it = |hand: &Hand| f64::from(hand.category() == category);
            let indicator: Vec<f64> = DEALS.examples.iter().map(is_it).collect();
            let sums = DEALS.sums(&indicator);
            for (start, discards) in DEALS
                .starts
                .iter()
                .step_by(2100)
                .zip(Places::every().cycle())
            {
                let expected = f64::from(draw_chances(start.hand, discards).ways(category));
                let summed: f64 = start
                    .terms(discards)
                    .map(|(part, sign)| sign * sums[part])
                    .sum();
                assert!((summed - expected).abs() < 1e-6, "{}", start.hand);

                let mut weights = vec![0.0; DEALS.parts()];
                start
                    .terms(discards)
                    .for_each(|(part, sign)| weights[part] += sign);
                let ways = DEALS.spread(weights).into_iter().zip(&indicator);
                let spread: f64 = ways.map(|(ways, is_it)| ways * is_it).sum();
                assert!((spread - expected).abs() < 1e-6, "{}", start.hand);
            }
        }
    }
}
