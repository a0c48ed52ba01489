//! Shrinking a decision to a few runs of hands that share a mix.
//!
//! An opponent can tell two strategies apart only by how often each option comes with a hand
//! weaker than its own. So the runs keep the running total of every option, from the weakest hand
//! up, within a tolerance of the solver's: common hands get exact mixes, and rare ones rough ones.

use arcade_dealers::layout::{FOLD, PLAN_COUNT};
use std::{array, ops::Range};

/// A number for each option.
pub type ByOption<T = f64> = [T; PLAN_COUNT];

/// How finely a mix may be divided. Coarse mixes take less room.
const DENOMINATORS: [u16; 11] = [1, 2, 4, 8, 16, 32, 64, 127, 256, 1024, 4096];
/// Runs end at a multiple of this where it hardly matters, because repeats compress well.
const ROUND_END: usize = 8;

#[derive(Clone, Copy)]
pub struct Row {
    /// The chance of holding the hand and getting to the decision. Never quite zero.
    pub reach: f64,
    pub mix: ByOption,
}

#[derive(Clone, Copy)]
pub struct Tolerance {
    /// For running totals of the chance of getting here and taking an option.
    pub chance: f64,
    /// The same, for what is lost in rounding a mix. That shifts every later total, so it costs more.
    pub rounding: f64,
    /// For the same totals within a run, with each hand counting 1, however rare. It keeps play
    /// sensible where the solution itself never goes.
    pub hands: f64,
    /// In counting hands, options from this many on count as the last of them: bets of any size.
    pub distinct_options: usize,
}

#[derive(Clone)]
pub struct Run {
    pub length: usize,
    pub weights: ByOption<u16>,
}

/// Folds as often as before, but only the weakest hands, and moves each other option up to a hand
/// at least as strong. With no cards to come, that cannot do worse against any opponent.
pub fn fold_the_weakest(rows: &mut [Row]) {
    let staying = |row: &Row| {
        let mut mix = row.mix;
        mix[FOLD] = 0.0;
        let share: f64 = mix.iter().sum();
        let (reach, mix) = (row.reach * share, mix.map(|part| part / share));
        (reach > 0.0).then_some(Row { reach, mix })
    };
    let mut stays: Vec<Row> = rows.iter().filter_map(staying).collect();
    for row in rows.iter_mut().rev() {
        let mut room = row.reach;
        row.mix = ByOption::default();
        while let Some(stay) = stays.last_mut().filter(|_| room > 0.0) {
            let moved = stay.reach.min(room);
            row.mix =
                array::from_fn(|option| row.mix[option] + stay.mix[option] * moved / row.reach);
            room -= moved;
            stay.reach -= moved;
            stays.pop_if(|stay| stay.reach <= 0.0);
        }
        row.mix[FOLD] = room / row.reach;
    }
}

/// Where runs must end, so that no hand more than `margin` above the last that folds ever folds,
/// and none that far below the first that stays ever stays.
pub fn fold_fences(rows: &mut [Row], margin: usize) -> Vec<usize> {
    const SELDOM: f64 = 0.01;
    const WORST: usize = 4;
    const BEST: usize = 16;
    let Some(last_fold) = rows.iter().rposition(|row| row.mix[FOLD] > SELDOM) else {
        rows.iter_mut().for_each(never_fold);
        return Vec::new();
    };
    let first_stay = rows
        .iter()
        .take_while(|row| row.mix[FOLD] > 1.0 - SELDOM)
        .count();
    rows[last_fold + 1..].iter_mut().for_each(never_fold);
    let low = first_stay.saturating_sub(margin) / ROUND_END * ROUND_END;
    let high = (last_fold + 1 + margin).next_multiple_of(ROUND_END);
    vec![
        low.max(first_stay.min(WORST)),
        high.min((last_fold + 1).max(rows.len() - BEST)),
    ]
}

fn never_fold(row: &mut Row) {
    let staying = 1.0 - std::mem::take(&mut row.mix[FOLD]);
    row.mix = row.mix.map(|share| share / staying);
}

/// No run crosses a fence.
pub fn runs(rows: &[Row], fences: &[usize], tolerance: Tolerance) -> Vec<Run> {
    let mut spans = Vec::new();
    for &end in fences.iter().chain([&rows.len()]) {
        let start = spans.last().map_or(0, |span: &Range<usize>| span.end);
        if start < end {
            split(rows, start..end, tolerance, &mut spans);
        }
    }
    // An early split may have turned out needless.
    spans.dedup_by(|next, span| {
        let joined = &rows[span.start..next.end];
        let joins = !fences.contains(&next.start) && misfit(joined, tolerance).0 <= 1.0;
        span.end = if joins { next.end } else { span.end };
        joins
    });
    rounded(rows, spans.iter().map(Range::len), tolerance)
}

/// Runs of these lengths, each with the mean mix of its hands.
pub fn rounded(
    mut rows: &[Row],
    lengths: impl Iterator<Item = usize>,
    tolerance: Tolerance,
) -> Vec<Run> {
    let mut owed = ByOption::default();
    let run = |length| Run {
        length,
        weights: round(
            rows.split_off(..length).unwrap_or_default(),
            &mut owed,
            tolerance,
        ),
    };
    let mut runs: Vec<Run> = lengths.map(run).collect();
    runs.dedup_by(|next, run| {
        let same = next.weights == run.weights;
        run.length += if same { next.length } else { 0 };
        same
    });
    runs
}

/// Splits at the worst fit until every span fits, as Douglas and Peucker simplify a line.
fn split(rows: &[Row], span: Range<usize>, tolerance: Tolerance, spans: &mut Vec<Range<usize>>) {
    let (misfit, length) = misfit(&rows[span.clone()], tolerance);
    if misfit <= 1.0 {
        return spans.push(span);
    }
    let exact = span.start + length;
    let round = (exact + ROUND_END / 2) / ROUND_END * ROUND_END;
    let is_harmless = || reach(&rows[round.min(exact)..round.max(exact)]) < tolerance.chance / 4.0;
    let inside = span.start < round && round < span.end;
    let middle = if inside && is_harmless() {
        round
    } else {
        exact
    };
    split(rows, span.start..middle, tolerance, spans);
    split(rows, middle..span.end, tolerance, spans);
}

fn reach(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.reach).sum()
}

/// The mean mix, with a little say for hands that are never here.
fn mean(rows: &[Row], tolerance: Tolerance) -> ByOption {
    let least = tolerance.rounding / 2.0 / rows.len() as f64;
    let totals: ByOption = array::from_fn(|option| {
        rows.iter()
            .map(|row| (row.reach + least) * row.mix[option])
            .sum()
    });
    let total: f64 = totals.iter().sum();
    totals.map(|part| part / total)
}

/// If these hands shared their mean mix: the worst error, as a multiple of the tolerance, and the
/// best length at which to split them.
fn misfit(rows: &[Row], tolerance: Tolerance) -> (f64, usize) {
    if rows.len() == 1 {
        return (0.0, 1);
    }
    let shared = mean(rows, tolerance);
    let (mut by_chance, mut by_hands) = (ByOption::default(), ByOption::default());
    let mut errors = Vec::with_capacity(rows.len());
    for row in rows {
        for option in 0..PLAN_COUNT {
            let missed = row.mix[option] - shared[option];
            by_chance[option] += row.reach * missed / tolerance.chance;
            by_hands[option.min(tolerance.distinct_options - 1)] += missed / tolerance.hands;
        }
        errors.push((largest(by_chance), by_hands));
    }
    let worst = errors
        .iter()
        .map(|&(chance, hands)| chance.max(largest(hands)));
    // The count of hands need not come back to zero, so the split is where it bends the most.
    let bend = |length: usize| {
        let (chance, hands) = errors[length - 1];
        let along = length as f64 / rows.len() as f64;
        chance.max(largest(array::from_fn(|option| {
            hands[option] - along * by_hands[option]
        })))
    };
    let split = (1..rows.len()).max_by(|&a, &b| bend(a).total_cmp(&bend(b)));
    (worst.fold(0.0, f64::max), split.unwrap_or(1))
}

fn largest(errors: ByOption) -> f64 {
    errors.into_iter().map(f64::abs).fold(0.0, f64::max)
}

/// The coarsest weights that will do for a run. What they miss is `owed` to the next run.
fn round(rows: &[Row], owed: &mut ByOption, tolerance: Tolerance) -> ByOption<u16> {
    let (reach, shared) = (reach(rows), mean(rows, tolerance));
    let due: ByOption = array::from_fn(|option| {
        owed[option]
            + rows
                .iter()
                .map(|row| row.reach * row.mix[option])
                .sum::<f64>()
    });
    // A debt must not bring in an option that these hands seldom take.
    let wanted: ByOption = array::from_fn(|option| {
        let repaid =
            (owed[option] / (reach + tolerance.rounding)).clamp(-shared[option], shared[option]);
        shared[option] + repaid
    });
    let total: f64 = wanted.iter().sum();
    let wanted = if total > 0.5 {
        wanted.map(|share| share / total)
    } else {
        shared
    };
    let will_do = |&denominator: &u16| {
        let weights = apportion(wanted, denominator);
        let mut by_hands = ByOption::default();
        let missed: ByOption = array::from_fn(|option| {
            let missed = wanted[option] - f64::from(weights[option]) / f64::from(denominator);
            by_hands[option.min(tolerance.distinct_options - 1)] += missed;
            missed
        });
        largest(missed) * reach <= tolerance.rounding
            && largest(by_hands) * rows.len() as f64 <= tolerance.hands
    };
    let finest = DENOMINATORS[DENOMINATORS.len() - 1];
    let denominator = DENOMINATORS.into_iter().find(will_do).unwrap_or(finest);
    let weights = apportion(wanted, denominator);
    *owed = array::from_fn(|option| {
        due[option] - reach * f64::from(weights[option]) / f64::from(denominator)
    });
    weights
}

/// Whole weights that total `denominator`, by largest remainders.
fn apportion(shares: ByOption, denominator: u16) -> ByOption<u16> {
    let exact = shares.map(|share| share * f64::from(denominator));
    let mut weights = exact.map(|weight| weight as u16);
    let mut options: ByOption<usize> = array::from_fn(|option| option);
    options.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    let missing = denominator - weights.iter().sum::<u16>();
    options[..missing.into()]
        .iter()
        .for_each(|&option| weights[option] += 1);
    weights
}
