//! The solver's view of the cards: groups of starting hands, bands of final strength, and the
//! exact chance of drawing from each to each.

use crate::deals::{DEALS, DRAWS, Start};
use crate::measure::draws::final_ranges;
use crate::position::{after, dealt};
use arcade_dealers::layout::{PLAN_COUNT, group_key, planned_discards};
use arcade_dealers::{Baseline, Dealer};
use arcade_rules::Rank;
use arcade_rules::poker::{Action, Category, Hand, Holding, Seat, Strength, View};
use rayon::prelude::*;
use std::collections::BTreeMap;

/// The share of all final hands that one band should hold, at most.
const WIDEST_BAND: f64 = 0.0035;

/// What following one plan does for one group.
#[derive(Clone)]
pub struct Draw {
    pub count: usize,
    /// The chance of ending in each band that can be reached.
    pub outcomes: Vec<(u32, f32)>,
}

#[derive(Clone)]
pub struct Groups {
    pub keys: Vec<u32>,
    /// A hand of each group.
    pub examples: Vec<Hand>,
    /// The chance of being dealt each group.
    pub chances: Vec<f32>,
    /// The weakest strength of each band.
    pub bands: Vec<usize>,
    /// By plan, then by group. `None` where the plan does not apply or repeats another.
    pub draws: Vec<Option<Draw>>,
}

impl Groups {
    pub fn new() -> Groups {
        let mut members = BTreeMap::<u32, Vec<&Start>>::new();
        for start in &DEALS.starts {
            members
                .entry(group_key(start.hand))
                .or_default()
                .push(start);
        }
        let (keys, members): (Vec<u32>, Vec<Vec<&Start>>) = members.into_iter().unzip();
        let bands = bands();
        let ways = ways_by_part(&bands);
        let draw = |cell: usize| draw(&members[cell % keys.len()], cell / keys.len(), &ways);
        Groups {
            draws: (0..PLAN_COUNT * keys.len())
                .into_par_iter()
                .map(draw)
                .collect(),
            chances: members
                .iter()
                .map(|starts| chance_of(starts) as f32)
                .collect(),
            examples: members.iter().map(|starts| starts[0].hand).collect(),
            keys,
            bands,
        }
    }
}

fn chance_of(starts: &[&Start]) -> f64 {
    starts.iter().map(|start| start.chance).sum()
}

/// The weakest strength of each band. A band that many hands end in is cut into several.
fn bands() -> Vec<usize> {
    let traits: Vec<_> = DEALS.examples.iter().map(band_traits).collect();
    let chances = final_chances();
    let (mut bands, mut start) = (Vec::new(), 0);
    for alike in traits.chunk_by(|a, b| a == b) {
        let chances = &chances[start..start + alike.len()];
        let total: f64 = chances.iter().sum();
        let piece = total / (total / WIDEST_BAND).ceil();
        let (mut below, mut last_piece) = (0.0, None);
        for (strength, chance) in (start..).zip(chances) {
            let this_piece = Some(((below + chance / 2.0) / piece) as usize);
            if std::mem::replace(&mut last_piece, this_piece) != this_piece {
                bands.push(strength);
            }
            below += chance;
        }
        start += alike.len();
    }
    bands
}

/// The chance of ending with each strength, for a player who draws by the book.
fn final_chances() -> Vec<f64> {
    let board = after(after(dealt(), Action::CHECK), Action::Call);
    let dealt: Vec<f64> = DEALS.starts.iter().map(|start| start.chance).collect();
    let by_count = final_ranges(&dealt, |hand| {
        let (seat, holding) = (Seat::Player, Some(Holding::new(hand)));
        Baseline::AlwaysCall.mix(&View {
            seat,
            board,
            holding,
        })
    });
    let chance = |strength| by_count.iter().map(|range| range[strength]).sum();
    (0..Strength::COUNT).map(chance).collect()
}

/// What hands of one band share. Kickers count where many hands are held and contested.
fn band_traits(hand: &Hand) -> (Category, [Rank; 3]) {
    let [first, second, third, fourth, _] = hand.ranks();
    let ignored = Rank::Two;
    let ranks = match hand.category() {
        Category::HighCard if first < Rank::Queen => [first, ignored, ignored],
        Category::HighCard if second < Rank::King => [first, second.max(Rank::Eight), ignored],
        Category::HighCard => [first, second, third.max(Rank::Nine)],
        Category::Pair if first < Rank::Nine => [first, third.max(Rank::Jack), ignored],
        Category::Pair if first < Rank::Queen || third < Rank::King => {
            [first, third.max(Rank::Nine), ignored]
        }
        Category::Pair => [first, third, fourth.max(Rank::Ten)],
        Category::TwoPair => [first, third, ignored],
        Category::Flush if first >= Rank::King => [first, second.max(Rank::Nine), ignored],
        Category::FourOfAKind | Category::StraightFlush => [ignored; 3],
        _ => [first, ignored, ignored],
    };
    (hand.category(), ranks)
}

/// For each part, how many of the hands that contain it fall in each band.
fn ways_by_part(bands: &[usize]) -> Vec<Vec<f32>> {
    let mut ways = vec![Vec::with_capacity(bands.len()); DEALS.parts()];
    for (band, &weakest) in bands.iter().enumerate() {
        let end = bands.get(band + 1).copied().unwrap_or(Strength::COUNT);
        let mut inside = vec![0.0; Strength::COUNT];
        inside[weakest..end].fill(1.0);
        // Whole numbers below 2^24, so that sums of them are exact.
        for (ways, sum) in ways.iter_mut().zip(DEALS.sums(&inside)) {
            ways.push(sum.round() as f32);
        }
    }
    ways
}

fn draw(starts: &[&Start], plan: usize, ways: &[Vec<f32>]) -> Option<Draw> {
    let discards = |plan| {
        let each = starts
            .iter()
            .map(|start| planned_discards(start.hand, plan));
        each.collect::<Option<Vec<_>>>()
    };
    let planned = discards(plan)?;
    if (0..plan).any(|earlier| discards(earlier).as_ref() == Some(&planned)) {
        return None;
    }
    let count = usize::from(planned[0].count());
    let scale = 1.0 / (chance_of(starts) * DRAWS[count]);
    let mut chances = vec![0.0; ways[0].len()];
    for (start, &discards) in starts.iter().zip(&planned) {
        let mut drawn = vec![0.0; chances.len()];
        for (part, sign) in start.terms(discards) {
            for (drawn, ways) in drawn.iter_mut().zip(&ways[part]) {
                *drawn += sign as f32 * ways;
            }
        }
        for (chance, drawn) in chances.iter_mut().zip(drawn) {
            *chance += f64::from(drawn) * start.chance * scale;
        }
    }
    let outcomes = (0..).zip(chances).filter(|&(_, chance)| chance > 0.0);
    let outcomes = outcomes
        .map(|(band, chance)| (band, chance as f32))
        .collect();
    Some(Draw { count, outcomes })
}
