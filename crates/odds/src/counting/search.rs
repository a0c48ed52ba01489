//! Deriving index plays from the exact analyser.
//!
//! The average shoe at each of a range of counts is analysed exactly. That gives what a yes to each
//! of a playbook's questions gains at each count, and the index is the one that gains most over
//! the counts that a player meets.
//!
//! The shoes are of full size, however deep the table deals. The cards that are gone are known
//! only by their count, so an ace on the table is one of a whole shoe's aces, not one of the two
//! that a half-dealt deck would hold. What depth does change is that each card drawn moves the true
//! count further, and [`gain_at`] allows for that.

use super::frequencies::{Level, levels, richness, typical_shoe};
use super::indices::{IndexPlay, Indices};
use super::system::{System, Uncountable};
use crate::chart::key::CellKey;
use crate::chart::playbook::{Playbook, Question, page, row_for};
use crate::composition::{ACE, ByUp, Composition, KINDS, TEN, face_value};
use crate::exact::analysis::{Analysis, best};
use arcade_rules::blackjack::{Move, Rules};
use std::collections::BTreeMap;

/// The shoes run from this richness below zero to as far above, in steps of 1.
const RICHEST: i32 = 12;
/// How many shoes either side give the bend of a gain.
const REACH: usize = 6;
/// A play worth less, as [`IndexPlay::worth`], is left out.
const LEAST_WORTH: f64 = 1e-5;

/// One question in one shoe, summed over the hands that ask it.
#[derive(Clone, Copy)]
struct Sample {
    chance: f64,
    /// What a yes gains on the best alternative, per round.
    gain: f64,
    /// That of the unseen cards, which lack the hand and the up card, times the chance.
    richness: f64,
    alternative: Move,
    /// The chance of the chart's answer being yes.
    by_chart: f64,
}

/// `None` is the question of insurance.
type Topic = Option<(CellKey, Question)>;

/// The work of deriving [`Indices`], a step at a time.
///
/// ```
/// use arcade_odds::{IndexSearch, System};
///
/// let rules = arcade_rules::blackjack::Table::Casino.rules();
/// let indices = IndexSearch::new(&rules, System::HI_LO)?.finish();
/// assert_eq!(indices.insurance, Some(3));
/// # Ok::<(), arcade_odds::Uncountable>(())
/// ```
pub struct IndexSearch {
    rules: Rules,
    system: System,
    decks: u8,
    chart: Playbook,
    steps_done: u32,
    /// From the poorest shoe to the richest.
    samples: BTreeMap<Topic, Vec<Sample>>,
}

impl IndexSearch {
    /// How many steps it takes. Each is one exact analysis.
    pub const STEPS: u32 = 2 * RICHEST as u32 + 1;

    /// Begins a search.
    pub fn new(rules: &Rules, system: System) -> Result<IndexSearch, Uncountable> {
        Ok(IndexSearch {
            rules: *rules,
            system,
            decks: Uncountable::check(rules)?,
            chart: Playbook::new(rules, &Analysis::of(rules).chart()),
            steps_done: 0,
            samples: BTreeMap::new(),
        })
    }

    /// Takes a step, if one is left, and tells how many are done.
    pub fn step(&mut self) -> u32 {
        if self.steps_done < Self::STEPS {
            let size = 52.0 * f64::from(self.decks);
            let richness = f64::from(self.steps_done) - f64::from(RICHEST);
            let shoe = typical_shoe(self.system, size, richness);
            for (topic, sample) in self.sample(&Analysis::of_shoe(&self.rules, shoe)) {
                self.samples.entry(topic).or_default().push(sample);
            }
            self.steps_done += 1;
        }
        self.steps_done
    }

    /// Takes the steps that are left, and chooses the indices.
    pub fn finish(mut self) -> Indices {
        while self.step() < Self::STEPS {}
        let levels = levels(self.system, self.decks, self.dealt());
        let mut indices = Indices::none(self.system);
        for (topic, samples) in &self.samples {
            match (*topic, best_switch(*topic, samples, &levels)) {
                (None, Some(switch)) if switch.yes_above => {
                    (indices.insurance, indices.insurance_worth) =
                        (Some(switch.index), switch.worth);
                }
                (Some((cell, question)), Some(switch)) => {
                    let (yes, no) = (question.choice(), switch.alternative);
                    let (at_or_above, below) = if switch.yes_above {
                        (yes, no)
                    } else {
                        (no, yes)
                    };
                    let Switch { index, worth, .. } = switch;
                    indices.plays.push(IndexPlay {
                        cell,
                        index,
                        at_or_above,
                        below,
                        unless: None,
                        worth,
                    });
                }
                _ => {}
            }
        }
        indices.plays.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let playbook = self.chart.with_indices(&indices);
        for play in &mut indices.plays {
            play.unless = playbook.move_before(play);
        }
        indices
    }

    fn dealt(&self) -> i32 {
        52 * i32::from(self.decks) * i32::from(self.rules.penetration) / 100
    }

    /// The richness of what is unseen when the dealer shows each card from this shoe.
    fn richness_by_up(&self, shoe: &Composition) -> ByUp {
        let tags = self.system.tags();
        let sum: f64 = shoe
            .counts
            .iter()
            .zip(tags)
            .map(|(count, tag)| count * tag)
            .sum();
        tags.map(|up| richness(self.system, (sum - up) / (shoe.size - 1.0).max(1.0)))
    }

    fn sample(&self, analysis: &Analysis) -> BTreeMap<Topic, Sample> {
        let (rules, values) = (&self.rules, &analysis.values);
        let mut samples = BTreeMap::<Topic, Sample>::new();
        let mut add = |topic, part: Sample| {
            let join = |sum: &mut Sample| {
                sum.chance += part.chance;
                sum.gain += part.gain;
                sum.richness += part.richness;
                sum.by_chart += part.by_chart;
            };
            samples.entry(topic).and_modify(join).or_insert(part);
        };
        // By hand and up card: the chance of coming to hold it, with the best play for this shoe.
        let mut reach = vec![[0.0; KINDS]; values.hands.len()];
        reach[0] = [1.0; KINDS];
        for (index, hand) in values.hands.iter().enumerate() {
            let (shoe, here) = (values.shoe_after(index), reach[index]);
            if here == [0.0; KINDS] {
                continue;
            }
            let (played, richness) = (shoe.played(rules.peek), self.richness_by_up(&shoe));
            if hand.cards == 2 && rules.insurance {
                let chance = here[ACE] * shoe.chances()[ACE];
                let gain = 0.5 * (3.0 * shoe.without(ACE, 1.0).chances()[TEN] - 1.0);
                add(
                    None,
                    Sample {
                        chance,
                        gain: chance * gain,
                        richness: chance * richness[ACE],
                        alternative: Move::Decline,
                        by_chart: 0.0,
                    },
                );
            }
            if hand.is_two_card_21() || rules.hand_ends(hand.total, hand.cards) {
                continue;
            }
            let options = analysis.options(index);
            let page = page(rules, hand.total, hand.cards, hand.pair());
            for up in (0..KINDS).filter(|&up| here[up] > 0.0) {
                let asked = if hand.cards < 2 {
                    Vec::new()
                } else {
                    questions(&options, up)
                };
                for &(question, gain, alternative) in &asked {
                    let chart_splits = self.chart.says(page, up, Question::Split, 0);
                    let is_about_pair = question == Question::Split
                        || (question == Question::Surrender && chart_splits);
                    let pair = hand.pair().filter(|_| is_about_pair);
                    let row = row_for(rules, hand.total, hand.cards, pair);
                    let chance = here[up] * played[up];
                    add(
                        Some((row.against(face_value(up)), question)),
                        Sample {
                            chance,
                            gain: here[up] * gain,
                            richness: chance * richness[up],
                            alternative,
                            by_chart: chance * f64::from(self.chart.says(page, up, question, 0)),
                        },
                    );
                }
                if asked.last().is_none_or(|&(_, gain, _)| gain <= 0.0) {
                    let chances = shoe.chances();
                    hand.draws()
                        .for_each(|(kind, next)| reach[next][up] += here[up] * chances[kind]);
                }
            }
        }
        samples.retain(|_, sample| sample.chance > 0.0);
        samples
    }
}

/// The questions that the best play asks of a hand, up to its first yes: each with what a yes
/// gains on the best of the moves that come after it, and that move.
fn questions(options: &[(Move, ByUp)], up: usize) -> Vec<(Question, f64, Move)> {
    let mut asked = Vec::new();
    for question in Question::ALL {
        let Some((_, yes)) = options.iter().find(|option| option.0 == question.choice()) else {
            continue;
        };
        let is_later = |choice| choice == Move::Hit || Question::between([choice; 2]) > question;
        let (alternative, no) = best(options, up, is_later);
        asked.push((question, yes[up] - no, alternative));
        if yes[up] > no {
            break;
        }
    }
    asked
}

struct Switch {
    index: i16,
    /// Whether the answer is yes from the index up, and not below it.
    yes_above: bool,
    alternative: Move,
    worth: f64,
}

/// How fast the slope of a decision's gain changes with richness, around one of the samples.
fn bend(samples: &[Sample], near: usize) -> f64 {
    if samples.len() <= 2 * REACH {
        return 0.0;
    }
    let middle = near.clamp(REACH, samples.len() - 1 - REACH);
    let point = |it: Sample| (it.richness / it.chance, it.gain / it.chance);
    let [low, middle, high] = [middle - REACH, middle, middle + REACH].map(|it| point(samples[it]));
    let slope = |from: (f64, f64), to: (f64, f64)| (to.1 - from.1) / (to.0 - from.0);
    2.0 * (slope(middle, high) - slope(low, middle)) / (high.0 - low.0)
}

/// The gain at a level: a blend of the neighbouring samples, or the last one beyond the ends.
///
/// A full shoe plays as the average of the short shoes that could be cut from it, whose richness
/// varies. Taking away what that variance adds to a bent curve leaves the short shoe's own gain.
fn gain_at(topic: Topic, samples: &[Sample], level: &Level) -> (f64, Move) {
    let (richness, place) = (level.richness, |it: &Sample| it.richness / it.chance);
    let above = samples.partition_point(|sample| place(sample) < richness);
    let (low, high) = (
        samples[above.saturating_sub(1)],
        samples[above.min(samples.len() - 1)],
    );
    let along = (richness - place(&low)) / (place(&high) - place(&low)).max(1e-9);
    // A split's bend comes from resplitting, which a counter gives up as the count falls.
    let variance = match topic {
        Some((_, Question::Split)) => 0.0,
        _ => level.variance,
    };
    let blend = |low: f64, high: f64| low + (high - low) * along.clamp(0.0, 1.0);
    let blurred = variance / 2.0 * bend(samples, above) * blend(low.chance, high.chance);
    (
        blend(low.gain, high.gain) - blurred,
        if low.gain < high.gain {
            low.alternative
        } else {
            high.alternative
        },
    )
}

/// The count at which changing the answer gains most on the chart, if that is worth anything.
fn best_switch(topic: Topic, samples: &[Sample], levels: &[Level]) -> Option<Switch> {
    let gains = levels
        .iter()
        .map(|level| 100.0 * level.weight * gain_at(topic, samples, level).0);
    let gains: Vec<f64> = gains.collect();
    let always: f64 = gains.iter().sum();
    let is_charted = samples
        .iter()
        .map(|sample| 2.0 * sample.by_chart - sample.chance)
        .sum::<f64>()
        > 0.0;
    let by_chart = if is_charted { always } else { 0.0 };
    let mut below = 0.0;
    let mut switches = Vec::new();
    for (level, gain) in levels.iter().zip(gains) {
        if level.richness.abs() < f64::from(RICHEST) {
            let alternative = gain_at(topic, samples, level).1;
            switches.extend(
                [(true, always - below), (false, below)].map(|(yes_above, gain)| Switch {
                    index: level.count,
                    yes_above,
                    alternative,
                    worth: gain - by_chart,
                }),
            );
        }
        below += gain;
    }
    let best = switches
        .into_iter()
        .max_by(|a, b| a.worth.total_cmp(&b.worth));
    best.filter(|switch| switch.worth >= LEAST_WORTH)
}
