//! Counting cards. `System`, `Count`, `Playbook` and `Ramp` are cheap, and need no worker.

use crate::cache::{Last, with_last};
use crate::{Job, Piece};
use arcade_odds::{
    Analysis, Correlations, CountResults, Counter, IndexSearch, Indices, Others, Ramp, System,
    Uncountable,
};
use arcade_rules::blackjack::Rules;
use serde::{Deserialize, Serialize};

/// Takes one step towards a system's index plays. Ask the same worker the same thing again until
/// the answer is no longer [`IndexProgress::Working`]. Other jobs may come in between.
#[derive(Deserialize, Serialize)]
pub struct FindIndices(pub Rules, pub System);

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub enum IndexProgress {
    /// The share done, from 0 to 1.
    Working(f64),
    Done(Indices),
    /// It displays as a message for the player.
    Uncountable(Uncountable),
}

impl Job for FindIndices {
    type Answer = IndexProgress;

    fn run(self) -> IndexProgress {
        /// The search, until it is over, and the last answer.
        type Search = (Option<IndexSearch>, IndexProgress);
        thread_local! {
            static LAST: Last<(Rules, System), Search> = const { Last::new(None) };
        }
        let begin = |(rules, system): &_| match IndexSearch::new(rules, *system) {
            Ok(search) => (Some(search), IndexProgress::Working(0.0)),
            Err(cause) => (None, IndexProgress::Uncountable(cause)),
        };
        with_last(&LAST, (self.0, self.1), begin, |(search, progress)| {
            if let Some(done) = search.as_mut().map(IndexSearch::step) {
                *progress = match search.take_if(|_| done == IndexSearch::STEPS) {
                    Some(search) => IndexProgress::Done(search.finish()),
                    None => IndexProgress::Working(f64::from(done) / f64::from(IndexSearch::STEPS)),
                };
            }
            progress.clone()
        })
    }
}

/// How well each of these systems fits a table.
#[derive(Deserialize, Serialize)]
pub struct Correlate(pub Rules, pub Vec<System>);

impl Job for Correlate {
    type Answer = Vec<Correlations>;

    fn run(self) -> Vec<Correlations> {
        let effects = Analysis::effects_of_removal(&self.0);
        self.1
            .iter()
            .map(|system| system.correlations(&effects))
            .collect()
    }
}

/// Plays part of a run as a counter. Add the answers up, and give the sum to `Ramp::best` or
/// `Ramp::earnings`.
#[derive(Deserialize, Serialize)]
pub struct PlayCounted {
    pub rules: Rules,
    /// They name the system too: `Indices::none(system)` plays by the chart.
    pub indices: Indices,
    pub leave_below: Option<i32>,
    pub others: Others,
    /// For its spots. Without one, the counter plays one.
    pub ramp: Option<Ramp>,
    pub piece: Piece,
}

impl Job for PlayCounted {
    /// Empty at a table that cannot be counted, or has too few spots.
    type Answer = CountResults;

    fn run(self) -> CountResults {
        type Player = (Rules, Indices, Option<i32>, Others, Option<Ramp>);
        thread_local! {
            static LAST: Last<Player, Option<Counter>> = const { Last::new(None) };
        }
        let make = |(rules, indices, leave_below, others, ramp): &Player| {
            let analysis = Analysis::of(rules);
            let counter = Counter::new(&analysis, indices).ok()?;
            let counter = counter.among(&analysis, *others, ramp.as_ref()).ok()?;
            Some(counter.leaving_below(leave_below.unwrap_or(i32::MIN)))
        };
        with_last(
            &LAST,
            (
                self.rules,
                self.indices,
                self.leave_below,
                self.others,
                self.ramp,
            ),
            make,
            |counter| {
                let played = counter
                    .as_ref()
                    .map(|it| self.piece.sum(|batch| it.play(batch)));
                played.unwrap_or_default()
            },
        )
    }
}
