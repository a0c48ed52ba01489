//! A plan being edited, and the last run, which outlasts any edit.

use super::plan::{Opening, Plan};
use super::runner::{Runner, State};
use crate::browser::link::{Link, parse_seed, random_number};
use crate::browser::memory::{on_leaving, recall, remember};
use crate::shell::sentence;
use leptos::prelude::*;

/// A seed that is chosen for the visitor is short enough to copy by hand.
const SEEDS: u64 = 1_000_000;
const MEMORY: &str = "run";

pub struct Experiment<P: Plan> {
    /// As chosen now, with what was typed when it was last run.
    pub draft: RwSignal<P>,
    /// The plan and the seed that the results come from.
    pub ran: RwSignal<Option<(P, u64)>>,
    results: RwSignal<P::Results>,
    pub(super) runner: Runner,
    /// One for each of [`Plan::ENTRIES`].
    pub(super) texts: StoredValue<Vec<RwSignal<String>>>,
    pub(super) seed_text: RwSignal<String>,
    pub(super) fault: RwSignal<String>,
}

impl<P: Plan> Copy for Experiment<P> {}

impl<P: Plan> Clone for Experiment<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Plan> Experiment<P> {
    /// Coming back by the history, the visitor finds the run as it was left.
    pub fn open(link: Link) -> Result<Self, String> {
        let Opening { plan, seed, starts } = Opening::<P>::read(link)?;
        let (ran, results, state, done): (Option<_>, _, _, _) = recall(MEMORY).unwrap_or_default();
        let starts = starts && ran.is_none();
        let experiment = Experiment {
            texts: StoredValue::new(
                P::ENTRIES
                    .iter()
                    .map(|entry| RwSignal::new(entry.text(&plan)))
                    .collect(),
            ),
            seed_text: RwSignal::new(seed.map(|seed| seed.to_string()).unwrap_or_default()),
            draft: RwSignal::new(plan),
            ran: RwSignal::new(ran),
            results: RwSignal::new(results),
            runner: Runner::new(state, done),
            fault: RwSignal::default(),
        };
        on_leaving(move || _ = experiment.leave());
        if starts {
            experiment.start();
        }
        Ok(experiment)
    }

    fn leave(self) -> Option<()> {
        let state = match self.runner.state.try_get_untracked()? {
            State::Running(_) => State::Stopped,
            state => state,
        };
        let (ran, done) = (
            self.ran.try_get_untracked()?,
            self.runner.done.try_get_value()?,
        );
        self.results
            .try_with_untracked(|results| remember(MEMORY, &(ran, results, state, done)))
    }

    pub fn choose(self, change: impl FnOnce(&mut P)) {
        self.fault.set(String::new());
        self.draft.update(change);
    }

    /// Tracked. A stop shows what was dealt since the last redraw, too.
    pub fn with_results<T>(self, look: impl FnOnce(&P::Results) -> T) -> T {
        self.runner.state.track();
        self.results.with(look)
    }

    /// Whether the choices have changed since the run.
    pub fn is_outdated(self) -> bool {
        self.ran
            .read()
            .as_ref()
            .is_some_and(|(plan, _)| plan.choices() != self.draft.read().choices())
    }

    /// Repeats the results on show: for a run that is unfinished, as far as it has got.
    pub(super) fn run_query(self) -> Option<String> {
        self.with_results(|_| ());
        let (plan, seed) = self.ran.get()?;
        Some(self.runner.done.get_value())
            .filter(|&done| done > 0)
            .map(|done| format!("{}&seed={seed}", plan.query(done)))
    }

    /// For the address bar. Reloading it never starts more than was seen to finish.
    pub fn query(self) -> Signal<String> {
        Signal::derive(move || {
            let draft = self.draft.with(|plan| plan.query(plan.size()));
            match self.ran.get().filter(|_| !self.is_outdated()) {
                None => draft,
                Some((_, seed)) => {
                    let ended = (!self.runner.is_running()).then(|| self.run_query());
                    ended
                        .flatten()
                        .unwrap_or(format!("{draft}&seed={seed}&start=no"))
                }
            }
        })
    }

    /// Tells whether the form was good.
    pub(super) fn start(self) -> bool {
        let typed = self.typed();
        self.fault.set(
            typed
                .as_ref()
                .err()
                .map(|cause| sentence(cause))
                .unwrap_or_default(),
        );
        let Ok((plan, seed)) = typed else {
            return false;
        };
        self.draft.set(plan.clone());
        self.ran.set(Some((plan.clone(), seed)));
        self.results.set(P::Results::default());
        self.runner
            .start(plan.size(), self.results, async move |run| {
                plan.play(seed, run).await
            });
        true
    }

    fn typed(self) -> Result<(P, u64), String> {
        let mut plan = self.draft.get_untracked();
        for (entry, text) in P::ENTRIES.iter().zip(self.texts.get_value()) {
            entry.read(&mut plan, &text.get_untracked())?;
        }
        let seed = match self.seed_text.get_untracked().trim() {
            "" => random_number() % SEEDS,
            text => parse_seed(text)?,
        };
        plan.check().map(|()| (plan, seed))
    }
}
