//! What splitting is worth, resplits included.
//!
//! Each split hand is played as the same cards would be without a split. Since its play ignores
//! the other hands, the cards that they draw cancel out, except for their second cards, which
//! decide how many hands there are. Writing "not a pair card" as "any card, less a pair card"
//! turns every sequence of second cards into a sum of terms, each of them one hand played from
//! a shoe that lacks some more pair cards. At most five such shoes are needed.

use super::dealer::Endings;
use super::hands::BUST;
use super::values::{Values, after_a_card, choose, gain, standing};
use crate::composition::{ACE, ByUp, KINDS};

/// Shoes that lack from none to four more pair cards.
const SHOES: usize = 5;

/// The best way to split one pair against each up card.
#[derive(Clone, Copy)]
pub struct Split {
    /// Joint with the up card, as [`Values::gain`].
    pub gain: ByUp,
    /// How many hands it pays to make, by resplitting at every chance.
    pub hands: [u8; KINDS],
}

/// How a split hand is played, by hand and up card.
pub struct Decisions<'a> {
    pub hits: &'a [[bool; KINDS]],
    /// For a hand of two cards.
    pub doubles: &'a dyn Fn(usize) -> [bool; KINDS],
}

/// Splits a pair of this kind into at most `most_hands`, which is from 2 to 4.
pub fn split(values: &Values, pair: usize, most_hands: u8) -> Split {
    let decisions = Decisions {
        hits: &values.hits,
        doubles: &|hand| values.doubles(hand),
    };
    let mut best = Split {
        gain: [f64::MIN; KINDS],
        hands: [2; KINDS],
    };
    for (limit, gains) in (2..).zip(gains_by_limit(values, &decisions, pair, most_hands)) {
        for (up, gain) in gains.into_iter().enumerate() {
            if gain > best.gain[up] {
                (best.gain[up], best.hands[up]) = (gain, limit);
            }
        }
    }
    best
}

/// The gain from resplitting at every chance up to two hands, then three, and so on.
pub fn gains_by_limit(
    values: &Values,
    decisions: &Decisions,
    pair: usize,
    most_hands: u8,
) -> Vec<ByUp> {
    let most_hands = if pair == ACE && !values.rules.resplit_aces {
        2
    } else {
        most_hands
    };
    let shoes = 2 * usize::from(most_hands) - 3;
    let hands = one_hand_from_each_shoe(values, decisions, pair, shoes);
    let gain = |limit| {
        let mut terms = Terms::default();
        terms.add_sequences(limit, 0, 0);
        let mut shoe = values.shoe.without(pair, 2.0);
        let (mut sum, mut all_pair_cards) = ([0.0; KINDS], 1.0);
        for (hand, (unpaired, paired)) in hands
            .iter()
            .zip(terms.unpaired.into_iter().zip(terms.paired))
        {
            let term = |up: usize| unpaired * hand.unpaired[up] + paired * hand.paired[up];
            sum = std::array::from_fn(|up| sum[up] + all_pair_cards * term(up));
            all_pair_cards *= shoe.chances()[pair];
            shoe = shoe.without(pair, 1.0);
        }
        sum
    };
    (2..=most_hands).map(gain).collect()
}

/// How many times each shoe's [`OneHand`] counts, before the chance of reaching that shoe.
#[derive(Default)]
struct Terms {
    unpaired: [f64; SHOES],
    paired: [f64; SHOES],
}

impl Terms {
    /// Adds every way to go on, after second cards that made `resplits` more hands and left
    /// `settled` hands without a pair.
    fn add_sequences(&mut self, limit: u8, resplits: u8, settled: u8) {
        let hands = 2 + resplits;
        if hands < limit && settled < hands {
            self.add_sequences(limit, resplits + 1, settled);
            return self.add_sequences(limit, resplits, settled + 1);
        }
        if settled > 0 {
            expand(&mut self.unpaired, settled.into(), resplits, settled - 1);
        }
        // At the limit, the hands still waiting take whatever comes.
        if settled < hands {
            for terms in [&mut self.unpaired, &mut self.paired] {
                expand(terms, (hands - settled).into(), resplits, settled);
            }
        }
    }
}

/// Adds `times` × x^`pairs` × (1 − x)^`others` to a polynomial.
fn expand(polynomial: &mut [f64; SHOES], times: f64, pairs: u8, others: u8) {
    if others == 0 {
        polynomial[usize::from(pairs)] += times;
    } else {
        expand(polynomial, times, pairs, others - 1);
        expand(polynomial, -times, pairs + 1, others - 1);
    }
}

/// The gain of one split hand, joint with its second card being another kind, or the same.
#[derive(Default)]
struct OneHand {
    unpaired: ByUp,
    paired: ByUp,
}

/// Where the dealer's endings for a shoe are: among those of unsplit hands, or the extra ones.
#[derive(Clone, Copy)]
enum Row {
    Known(usize),
    Extra(usize),
}

fn one_hand_from_each_shoe(
    values: &Values,
    decisions: &Decisions,
    pair: usize,
    shoes: usize,
) -> Vec<OneHand> {
    let Values { rules, hands, .. } = values;
    let may_draw = pair != ACE || rules.hit_split_aces;
    let starts: [usize; KINDS] = std::array::from_fn(|second| hands.of_two(pair, second));
    let doubles = starts.map(|start| match may_draw && rules.double_after_split {
        true => (decisions.doubles)(start),
        false => [false; KINDS],
    });
    let hits = |hand: usize| {
        if may_draw {
            decisions.hits[hand]
        } else {
            [false; KINDS]
        }
    };
    let reached = reachable(values, starts, doubles, hits);
    let (rows, extra) = rows(values, pair, shoes, &reached);

    let mut stand = vec![[0.0; KINDS]; hands.len()];
    let mut best = stand.clone();
    let one_hand = |lacking: usize| {
        // The other half of the pair is gone too.
        let shoe = values.shoe.without(pair, lacking as f64 + 1.0);
        for (&index, rows) in reached.iter().zip(&rows).rev() {
            let (hand, left) = (&hands[index], shoe.without_hand(&hands[index].counts));
            stand[index] = match rows[lacking] {
                Row::Known(row) => standing(rules, hand, &left, &values.endings, row),
                Row::Extra(row) => standing(rules, hand, &left, &extra, row),
            };
            best[index] = choose(hits(index), after_a_card(hand, &left, &best), stand[index]);
        }
        let mut one = OneHand::default();
        for (second, chance) in shoe.without(pair, 1.0).chances().into_iter().enumerate() {
            let hand = &hands[starts[second]];
            let left = shoe.without_hand(&hand.counts);
            let played = left.played(rules.peek);
            let doubled = gain(after_a_card(hand, &left, &stand), 2.0, played);
            let gain = choose(
                doubles[second],
                doubled,
                gain(best[starts[second]], 1.0, played),
            );
            let sum = if second == pair {
                &mut one.paired
            } else {
                &mut one.unpaired
            };
            *sum = std::array::from_fn(|up| sum[up] + chance * gain[up]);
        }
        one
    };
    (0..shoes).map(one_hand).collect()
}

/// The hands that a split hand can become against some up card, in order.
fn reachable(
    values: &Values,
    starts: [usize; KINDS],
    doubles: [[bool; KINDS]; KINDS],
    hits: impl Fn(usize) -> [bool; KINDS],
) -> Vec<usize> {
    let mut reached = vec![false; values.hands.len()];
    let mut doubled = reached.clone();
    for (start, doubles) in starts.into_iter().zip(doubles) {
        (reached[start], doubled[start]) = (true, doubles.contains(&true));
    }
    for (index, hand) in values.hands.iter().enumerate() {
        if reached[index] && (doubled[index] || hits(index).contains(&true)) {
            hand.draws().for_each(|(_, next)| reached[next] = true);
        }
    }
    (0..reached.len()).filter(|&index| reached[index]).collect()
}

/// The dealer cannot tell a pair card in this hand from one in another, so many shoes coincide.
fn rows(
    values: &Values,
    pair: usize,
    shoes: usize,
    reached: &[usize],
) -> (Vec<[Row; SHOES]>, Endings) {
    let mut extra = Vec::new();
    let mut known = vec![[None; SHOES]; values.hands.len()];
    let mut fewest_points = Vec::new();
    let mut rows = vec![[Row::Known(0); SHOES]; reached.len()];
    // Lowest first, so that a shoe's first hand is the one that the most scores beat.
    let points = |hand: usize| values.hands[hand].total.points;
    let mut by_points: Vec<_> = reached.iter().zip(&mut rows).collect();
    by_points.sort_by_key(|&(&start, _)| points(start));
    for (&start, rows) in by_points {
        let (mut hand, mut beyond) = (start, 0);
        for row in &mut rows[..shoes] {
            let next = values.hands[hand].next[pair];
            *row = if next == BUST {
                beyond += 1;
                Row::Extra(*known[hand][beyond - 1].get_or_insert_with(|| {
                    extra.push(values.shoe_after(hand).without(pair, beyond as f64));
                    fewest_points.push(points(start));
                    extra.len() - 1
                }))
            } else {
                hand = next.into();
                Row::Known(hand)
            };
        }
    }
    (rows, values.dealer.play(&extra, |row| fewest_points[row]))
}
