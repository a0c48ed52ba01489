//! How the dealer's hand ends, for many shoes at once.
//!
//! Every order of the same cards is equally likely, so the chance of an ending is the chance of
//! one order times the number of orders in which the dealer would draw it. Those numbers depend
//! only on the rules. The chances form a tree with one multiplication to a node, which serves
//! all ten up cards and is walked for [`LANES`] shoes side by side in vector registers.

use super::hands::{EMPTY, Hands};
use crate::composition::{ByUp, Composition, KINDS};
use arcade_rules::blackjack::{Rules, Total};

const LANES: usize = 32;
/// More than the cards in any hand that is not bust.
const DEPTH: usize = 23;
/// Compares above every total.
pub const FIVE_CARD_SCORE: u8 = 22;

/// The score on which the dealer stops with this hand, which is not bust, or `None` to draw.
pub fn score(rules: &Rules, total: Total, cards: usize) -> Option<u8> {
    if rules.dealer_has_five_cards(total, cards) {
        Some(FIVE_CARD_SCORE)
    } else {
        (!rules.dealer_draws(total, cards)).then_some(total.points)
    }
}

/// A set of cards: its parent's, and one more of the highest kind in it.
struct Node {
    cards: u8,
    kind: u8,
    /// How many of that kind the parent has.
    repeats: u8,
    /// How many of the next entries in `endings` are this set's.
    endings: u8,
    /// What the dealer has on stopping here, or 0.
    score: u8,
}

struct Ending {
    /// `KINDS` times the place of its score, plus the up card.
    slot: usize,
    orders: f64,
}

pub struct Dealer {
    /// The scores that the dealer can stop on.
    scores: Vec<u8>,
    /// Depth first.
    nodes: Vec<Node>,
    endings: Vec<Ending>,
}

impl Dealer {
    pub fn new(rules: &Rules, hands: &Hands) -> Dealer {
        let mut orders = vec![[0.0; KINDS]; hands.len()];
        for (up, hand) in hands[EMPTY].draws() {
            orders[hand][up] = 1.0;
        }
        let mut dealer = Dealer {
            scores: Vec::new(),
            nodes: Vec::new(),
            endings: Vec::new(),
        };
        for (index, hand) in hands.iter().enumerate().skip(1) {
            let (ways, before) = (orders[index], dealer.endings.len());
            let score = score(rules, hand.total, hand.cards);
            match score {
                None => {
                    for (_, next) in hand.draws() {
                        orders[next] = std::array::from_fn(|up| orders[next][up] + ways[up]);
                    }
                }
                Some(_) if hand.is_two_card_21() => {}
                Some(score) => dealer.add_endings(score, ways),
            }
            let kind = hand
                .counts
                .iter()
                .rposition(|&count| count > 0)
                .unwrap_or(0);
            dealer.prune_back_to(hand.cards as u8);
            dealer.nodes.push(Node {
                cards: hand.cards as u8,
                kind: kind as u8,
                repeats: hand.counts[kind] - 1,
                endings: (dealer.endings.len() - before) as u8,
                score: score.unwrap_or(0),
            });
        }
        dealer
    }

    fn add_endings(&mut self, score: u8, orders: ByUp) {
        for (up, orders) in orders
            .into_iter()
            .enumerate()
            .filter(|&(_, orders)| orders > 0.0)
        {
            let place = self
                .scores
                .iter()
                .position(|&known| known == score)
                .unwrap_or_else(|| {
                    self.scores.push(score);
                    self.scores.len() - 1
                });
            self.endings.push(Ending {
                slot: place * KINDS + up,
                orders,
            });
        }
    }

    /// Drops the branch just finished, as far as it leads to no ending.
    fn prune_back_to(&mut self, cards: u8) {
        while self
            .nodes
            .pop_if(|node| node.cards >= cards && node.endings == 0)
            .is_some()
        {}
    }

    /// Works out how the dealer ends from each of these shoes. `fewest_points` is the least that
    /// a player stands on with the shoe at that place; lower scores may be left out.
    pub fn play(&self, shoes: &[Composition], fewest_points: impl Fn(usize) -> u8) -> Endings {
        let mut chances = Vec::with_capacity(shoes.len() * self.scores.len());
        let mut sums = vec![Lanes::ZERO; self.scores.len() * KINDS];
        for (start, shoes) in (0..).step_by(LANES).zip(shoes.chunks(LANES)) {
            let lowest = (start..start + shoes.len()).map(&fewest_points).min();
            sums.fill(Lanes::ZERO);
            walk(self, shoes, lowest.unwrap_or(0), &mut sums);
            for lane in 0..shoes.len() {
                let by_score = sums.as_chunks::<KINDS>().0.iter();
                chances.extend(by_score.map(|by_up| by_up.each_ref().map(|sum| sum.0[lane])));
            }
        }
        Endings {
            scores: self.scores.clone(),
            chances,
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

impl Lanes {
    const ZERO: Lanes = Lanes([0.0; LANES]);

    #[inline(always)]
    fn from_fn(mut value: impl FnMut(usize) -> f64) -> Lanes {
        let mut lanes = Lanes::ZERO;
        for (lane, slot) in lanes.0.iter_mut().enumerate() {
            *slot = value(lane);
        }
        lanes
    }
}

// No fused multiply-add, so that every processor gives the same bits.
#[cfg_attr(
    all(target_arch = "x86_64", not(feature = "no-avx512")),
    multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))
)]
#[cfg_attr(
    all(target_arch = "x86_64", feature = "no-avx512"),
    multiversion::multiversion(targets("x86_64+avx2"))
)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn walk(dealer: &Dealer, shoes: &[Composition], lowest_score: u8, sums: &mut [Lanes]) {
    let mut endings = &dealer.endings[..];
    let depletion = shoes[0].depletion;
    let shoe = |lane: usize| &shoes[lane.min(shoes.len() - 1)];
    let counts: [Lanes; KINDS] =
        std::array::from_fn(|kind| Lanes::from_fn(|lane| shoe(lane).counts[kind]));
    let sizes = Lanes::from_fn(|lane| shoe(lane).size);
    let mut per_card = [Lanes::ZERO; DEPTH];
    for (dealt, lanes) in per_card.iter_mut().enumerate() {
        *lanes = Lanes::from_fn(|lane| 1.0 / (sizes.0[lane] - dealt as f64 * depletion).max(1.0));
    }
    let mut path = [Lanes([1.0; LANES]); DEPTH];
    for node in &dealer.nodes {
        let parent = usize::from(node.cards) - 1;
        let (held, gone) = (
            &counts[usize::from(node.kind)],
            f64::from(node.repeats) * depletion,
        );
        let chance = Lanes::from_fn(|lane| {
            path[parent].0[lane] * ((held.0[lane] - gone) * per_card[parent].0[lane])
        });
        path[parent + 1] = chance;
        let (own, later) = endings.split_at(node.endings.into());
        endings = later;
        if node.score < lowest_score {
            continue;
        }
        for ending in own {
            let (sum, orders) = (&mut sums[ending.slot], ending.orders);
            for (sum, chance) in sum.0.iter_mut().zip(chance.0) {
                *sum += chance * orders;
            }
        }
    }
}

/// For each of some shoes and each score, the chance of that score and each up card together.
pub struct Endings {
    scores: Vec<u8>,
    chances: Vec<ByUp>,
}

impl Endings {
    /// Each score that the dealer can stop on, with its chance from one of the shoes.
    pub fn by_score(&self, shoe: usize) -> impl Iterator<Item = (u8, &ByUp)> {
        let chances = &self.chances[shoe * self.scores.len()..];
        self.scores.iter().copied().zip(chances)
    }

    /// What a bet of 1 pays back, stake included, to a player who stands on `points`. `live` is
    /// [`Composition::live`] for the same shoe.
    pub fn payback(&self, shoe: usize, points: u8, live: ByUp) -> ByUp {
        let mut payback = live.map(|live| 2.0 * live);
        for (score, chances) in self.by_score(shoe) {
            let cost = f64::from(u8::from(score >= points) + u8::from(score > points));
            payback = std::array::from_fn(|up| payback[up] - cost * chances[up]);
        }
        payback
    }
}
