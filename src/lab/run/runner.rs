//! Spreading a run over a worker for each core, with progress and a way to stop.

use crate::browser::worker::Worker;
use arcade_odds::Batches;
use arcade_worker::{Job, Piece};
use leptos::{prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::{Rc, Weak};

const MOST_WORKERS: usize = 64;
/// Jobs given to each worker ahead of time, so that none waits for the page to draw.
const JOBS_AHEAD: usize = 6;
const REDRAW_MS: f64 = 150.0;
/// About 40 ms of work.
const LARGEST_PIECE: u64 = 20;

#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
pub enum State {
    #[default]
    Idle,
    /// With what it is doing.
    Running(String),
    Stopped,
    Finished {
        seconds: f64,
        workers: usize,
    },
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub state: RwSignal<State>,
    /// From 0 to 1.
    pub progress: RwSignal<f64>,
    /// How much of the run's size is in its results.
    pub done: StoredValue<u64>,
    /// The only lasting hold on the workers: dropping it, or leaving the page, ends them.
    workers: StoredValue<Option<Rc<Vec<Worker>>>, LocalStorage>,
}

impl Runner {
    pub fn new(state: State, done: u64) -> Runner {
        Runner {
            state: RwSignal::new(state),
            progress: RwSignal::default(),
            done: StoredValue::new(done),
            workers: StoredValue::new_local(None),
        }
    }

    pub fn is_running(self) -> bool {
        matches!(*self.state.read(), State::Running(_))
    }

    pub fn stop(self) {
        if untrack(|| self.is_running()) {
            self.end(State::Stopped);
        }
    }

    fn end(self, state: State) {
        self.workers.set_value(None);
        self.state.set(state);
    }

    /// Replaces any run with one of this size.
    pub fn start<T: 'static>(
        self,
        size: u64,
        results: RwSignal<T>,
        work: impl AsyncFnOnce(&mut Run<T>) -> Option<()> + 'static,
    ) {
        self.stop();
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        let workers = self.workers.get_value();
        let workers =
            workers.unwrap_or_else(|| Rc::new((0..cores).map(|_| Worker::spawn()).collect()));
        let started = now();
        let mut run = Run {
            runner: self,
            workers: Rc::downgrade(&workers),
            results,
            size,
            drawn: started,
        };
        self.workers.set_value(Some(workers));
        self.done.set_value(0);
        run.announce("Dealing", 0.0);
        spawn_local(async move {
            if work(&mut run).await.is_some() {
                self.state.set(State::Finished {
                    seconds: (now() - started) / 1e3,
                    workers: cores,
                });
            }
        });
    }
}

/// A run's own handle. Its methods give `None` once it has been cut short.
pub struct Run<T: 'static> {
    runner: Runner,
    workers: Weak<Vec<Worker>>,
    results: RwSignal<T>,
    size: u64,
    drawn: f64,
}

impl<T> Run<T> {
    pub fn announce(&self, doing: &str, progress: f64) {
        let state = State::Running(doing.into());
        if self.runner.state.get_untracked() != state {
            self.runner.state.set(state);
        }
        self.runner.progress.set(progress);
    }

    /// Waits for something that can fail, and fails the run if it does.
    pub async fn wait_for<A>(&self, answer: impl Future<Output = Result<A, String>>) -> Option<A> {
        let answer = answer.await;
        self.workers.upgrade()?;
        answer
            .map_err(|cause| self.runner.end(State::Failed(cause)))
            .ok()
    }

    /// Always of the same worker.
    pub async fn ask<J: Job>(&self, job: &J) -> Option<J::Answer> {
        let answer = self.workers.upgrade()?[0].ask(job);
        self.wait_for(answer).await
    }
}

impl<T: Send + Sync> Run<T> {
    pub fn note(&self, change: impl FnOnce(&mut T)) {
        self.results.update(change);
    }

    /// Adds the jobs' answers to the results in order, so the number of workers cannot change
    /// what is shown. `add` tells how much of the run's size an answer held.
    pub async fn each<J: Job>(
        &mut self,
        jobs: impl Iterator<Item = J>,
        mut add: impl FnMut(&mut T, J::Answer) -> u64,
    ) -> Option<()> {
        let (mut jobs, mut pending) = (jobs.enumerate(), VecDeque::new());
        loop {
            let workers = self.workers.upgrade()?;
            for (number, job) in jobs
                .by_ref()
                .take(workers.len() * JOBS_AHEAD - pending.len())
            {
                pending.push_back(workers[number % workers.len()].ask(&job));
            }
            drop(workers);
            let Some(answer) = pending.pop_front() else {
                self.results.notify();
                return Some(());
            };
            let answer = self.wait_for(answer).await?;
            let added = self
                .results
                .try_update_untracked(|results| add(results, answer))?;
            *self.runner.done.write_value() += added;
            if now() - self.drawn > REDRAW_MS {
                self.drawn = now();
                self.announce(
                    "Dealing",
                    self.runner.done.get_value() as f64 / self.size as f64,
                );
                self.results.notify();
            }
        }
    }
}

/// A run's batches in order, in pieces that start small so that results show early.
pub fn pieces(run: Batches) -> impl Iterator<Item = Piece> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        next = run.count().min(start + (start / 8).clamp(1, LARGEST_PIECE));
        (start < next).then_some(Piece {
            run,
            batches: start..next,
        })
    })
}

/// Numbered players in order, in groups that are each a moment's work.
pub fn groups(players: u64, rounds_each: u64) -> impl Iterator<Item = Range<u64>> {
    let size = (500_000 / rounds_each).clamp(1, 2_000);
    (0..players)
        .step_by(size as usize)
        .map(move |first| first..players.min(first + size))
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
