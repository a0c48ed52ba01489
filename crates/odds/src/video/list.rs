//! A short ranked list of holds, derived from the exact values.

use super::payback::{HANDS, best_of};
use super::{Kind, PARTS, classes::each_class, subsets::Subsets};
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::{Family, Pays};
use std::collections::BTreeMap;

/// A line that saves less than this share of each bet is left off.
const LEAST_GAIN: f64 = 0.000_1;
/// But the list must not break up a rare made hand, such as a straight flush.
const LEAST_GAIN_IF_MADE: f64 = 1e-9;

/// Play the first line that the hand has. Where it has that line twice, keep the lower cards.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct HoldList {
    /// The best first. With wild cards, hands with the most of them come first.
    pub kinds: Vec<Kind>,
    /// What following it gives up against perfect play, for each coin bet.
    pub cost: f64,
}

/// The hands that have the same kinds of hold: what always taking each kind gives up on them.
type Choice = Vec<(Kind, f64)>;

/// The hold that each kind of a hand stands for. Its cards must be in order, and so the first hold
/// of a kind has the lowest.
fn named_holds(family: Family, hand: &Hand) -> Vec<(Kind, Places)> {
    let mut holds: Vec<(Kind, Places)> = Vec::new();
    for (kind, places) in Places::every().map(|places| (Kind::of(family, hand, places), places)) {
        if let (true, Err(place)) = (
            kind.is_sensible(),
            holds.binary_search_by_key(&kind, |hold| hold.0),
        ) {
            holds.insert(place, (kind, places));
        }
    }
    holds
}

/// The most that each kind is ever worth.
type Worths = BTreeMap<Kind, i64>;

fn choices(pays: &Pays) -> (Vec<Choice>, Worths) {
    let mut worths = Worths::new();
    let (subsets, mut groups) = (Subsets::new(pays), BTreeMap::<Vec<Kind>, Vec<f64>>::new());
    each_class(|hand, hands| {
        let (values, holds) = (
            subsets.values(&subsets.dealt(&hand)),
            named_holds(pays.family(), &hand),
        );
        let (best, share) = (
            values[best_of(&values)],
            f64::from(hands) / (HANDS * PARTS) as f64,
        );
        let kinds = holds.iter().map(|hold| hold.0).collect();
        let costs = groups
            .entry(kinds)
            .or_insert_with(|| vec![0.0; holds.len()]);
        for (cost, (kind, places)) in costs.iter_mut().zip(holds) {
            let (value, worth) = (
                values[usize::from(places.bits())],
                worths.entry(kind).or_default(),
            );
            *cost += (best - value) as f64 * share;
            *worth = value.max(*worth);
        }
    });
    let choice = |(kinds, costs): (Vec<_>, Vec<_>)| kinds.into_iter().zip(costs).collect();
    (groups.into_iter().map(choice).collect(), worths)
}

/// What a list gives up at a choice. Every hand has a last resort, which is always on the list.
fn cost_at(choice: &Choice, list: &[Kind]) -> f64 {
    let taken = list
        .iter()
        .find_map(|&kind| choice.iter().find(|option| option.0 == kind));
    taken.map_or(0.0, |option| option.1)
}

/// The place in a list that lacks this kind where it does the most good, and the good it does.
fn best_place(choices: &[Choice], list: &[Kind], kind: Kind) -> (usize, f64) {
    let mut gains = vec![0.0; list.len()];
    for choice in choices {
        let cost_of = |kind| {
            choice
                .iter()
                .find(|option| option.0 == kind)
                .map(|option| option.1)
        };
        let taken = |(place, &other)| Some((place, cost_of(other)?));
        if let Some(own) = cost_of(kind)
            && let Some((place, cost)) = list.iter().enumerate().find_map(taken)
        {
            gains[..=place]
                .iter_mut()
                .for_each(|gain| *gain += cost - own);
        }
    }
    gains
        .into_iter()
        .enumerate()
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap_or_default()
}

/// The most valuable first, wherever no hand has both and so the order makes no difference.
fn in_natural_order(choices: &[Choice], mut left: Vec<Kind>, worths: &Worths) -> Vec<Kind> {
    let has = |choice: &Choice, kind| choice.iter().any(|option| option.0 == kind);
    let meet = |one, other| {
        choices
            .iter()
            .any(|choice| has(choice, one) && has(choice, other))
    };
    let mut ordered = Vec::new();
    loop {
        let is_free = |&place: &usize| !left[..place].iter().any(|&above| meet(above, left[place]));
        let rank = |&place: &usize| (left[place].deuces(), worths[&left[place]]);
        match (0..left.len()).filter(is_free).max_by_key(rank) {
            Some(place) => ordered.push(left.remove(place)),
            None => return ordered,
        }
    }
}

impl HoldList {
    /// Puts each kind in turn where it does the most good, or leaves it off, until none moves.
    pub fn of(pays: &Pays) -> HoldList {
        const MOST_PASSES: usize = 20;
        let (choices, worths) = choices(pays);
        let (mut kinds, others): (Vec<Kind>, Vec<Kind>) =
            worths.keys().partition(|kind| kind.is_last_resort());
        for _ in 0..MOST_PASSES {
            let before = kinds.clone();
            for &kind in others.iter().rev() {
                kinds.retain(|&other| other != kind);
                let (place, gain) = best_place(&choices, &kinds, kind);
                if gain >= LEAST_GAIN || (kind.is_made() && gain >= LEAST_GAIN_IF_MADE) {
                    kinds.insert(place, kind);
                }
            }
            if kinds == before {
                break;
            }
        }
        let kinds = in_natural_order(&choices, kinds, &worths);
        let cost = choices.iter().map(|choice| cost_at(choice, &kinds)).sum();
        HoldList { kinds, cost }
    }

    /// The places that the list holds of a hand.
    pub fn hold(&self, family: Family, hand: Hand) -> Places {
        let mut sorted = hand;
        sorted.0.sort_unstable();
        let holds = named_holds(family, &sorted);
        let found = self
            .kinds
            .iter()
            .find_map(|&kind| holds.iter().find(|hold| hold.0 == kind));
        let places = found.map_or(Places::NONE, |hold| hold.1);
        hand.places(|card| sorted.cards_in(places).any(|kept| kept == card))
    }
}
