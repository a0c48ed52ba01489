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
    /// As chosen now. [`Experiment::planned`] adds what is typed.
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

    pub fn is_running(self) -> bool {
        self.runner.is_running()
    }

    /// Tracked. A stop shows what was dealt since the last redraw, too.
    pub fn with_results<T>(self, look: impl FnOnce(&P::Results) -> T) -> T {
        self.runner.state.track();
        self.results.with(look)
    }

    /// The draft with whatever is typed and can be read, and the first thing that cannot. Tracked.
    fn read_form(self) -> (P, Result<Option<u64>, String>) {
        let (mut plan, mut read) = (self.draft.get(), Ok(()));
        for (entry, text) in P::ENTRIES.iter().zip(self.texts.get_value()) {
            if (entry.is_used)(&plan) {
                read = read.and(entry.read(&mut plan, entry.label, &text.read()));
            }
        }
        let seed = self.seed_text.get();
        let seed = (!seed.trim().is_empty()).then(|| parse_seed(&seed));
        (plan, read.and(seed.transpose()))
    }

    /// The plan as the form now has it. Tracked.
    pub fn planned(self) -> P {
        self.read_form().0
    }

    /// Whether the form has changed since the run.
    pub fn is_outdated(self) -> bool {
        let (planned, typed_seed) = self.read_form();
        self.ran.read().as_ref().is_some_and(|(plan, seed)| {
            // A stopped run's link, and so the form that it opens, has the size that was dealt.
            let sizes = [plan.size(), self.runner.done.get_value()];
            !sizes
                .map(|size| plan.query(size))
                .contains(&planned.query(planned.size()))
                || !typed_seed.is_ok_and(|typed| typed.is_none_or(|typed| typed == *seed))
        })
    }

    /// The run's choices, and each entry that has been changed since, in sentences.
    pub(super) fn describe_run(self) -> Option<String> {
        let (plan, planned) = (self.ran.get()?.0, self.planned());
        let changed = P::ENTRIES
            .iter()
            .filter(|entry| (entry.is_used)(&plan) && entry.text(&plan) != entry.text(&planned));
        let changed = changed.map(|entry| match entry.text(&plan) {
            text if text.is_empty() => format!(" {}: nothing.", entry.label),
            text => format!(" {}: {text}.", entry.label),
        });
        Some(plan.describe() + &changed.collect::<String>())
    }

    /// Repeats the results on show: for a run that is unfinished, as far as it has got.
    pub(super) fn run_query(self) -> Option<String> {
        self.with_results(|_| ());
        let (plan, seed) = self.ran.get()?;
        Some(self.runner.done.get_value())
            .filter(|&done| done > 0)
            .map(|done| format!("{}&seed={seed}", plan.query(done)))
    }

    /// The run's plan and seed, in a link that waits to be started.
    pub(super) fn waiting_query(self) -> Option<String> {
        let (plan, seed) = self.ran.get()?;
        Some(waiting(&plan, seed))
    }

    /// For the address bar. Reloading it never starts more than was seen to finish.
    pub fn query(self) -> Signal<String> {
        Signal::derive(move || {
            let ended = || (!self.runner.is_running()).then(|| self.run_query())?;
            let run = (!self.is_outdated()).then(|| ended().or_else(|| self.waiting_query()));
            run.flatten().unwrap_or_else(|| match self.read_form() {
                (plan, Ok(Some(seed))) => waiting(&plan, seed),
                (plan, _) => plan.query(plan.size()),
            })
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
        let (plan, seed) = untrack(|| self.read_form());
        let seed = seed?.unwrap_or_else(|| random_number() % SEEDS);
        plan.check().map(|()| (plan, seed))
    }
}

fn waiting(plan: &impl Plan, seed: u64) -> String {
    format!("{}&seed={seed}&start=no", plan.query(plan.size()))
}
