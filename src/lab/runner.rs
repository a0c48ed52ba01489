//! Spreading a run over a worker for each core, with progress and a way to stop.

use crate::browser::worker::Worker;
use arcade_odds::Batches;
use arcade_worker::{Job, Piece};
use leptos::prelude::*;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

const MOST_WORKERS: usize = 64;
/// Jobs given to each worker ahead of time, so that none waits for the page to draw.
const JOBS_AHEAD: usize = 6;
const REDRAW_MS: f64 = 150.0;
/// About 40 ms of work.
const LARGEST_PIECE: u64 = 20;

#[derive(Clone, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    Running,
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
    /// The only lasting hold on the workers: dropping it, or leaving the page, ends them.
    workers: StoredValue<Option<Rc<Vec<Worker>>>, LocalStorage>,
}

impl Runner {
    pub fn new() -> Runner {
        Runner {
            state: RwSignal::default(),
            progress: RwSignal::default(),
            workers: StoredValue::new_local(None),
        }
    }

    pub fn is_running(self) -> bool {
        self.state.get() == State::Running
    }

    pub fn stop(self) {
        if self.state.get_untracked() == State::Running {
            self.workers.set_value(None);
            self.state.set(State::Stopped);
        }
    }

    pub fn reset(self) {
        self.stop();
        self.state.set(State::Idle);
        self.progress.set(0.0);
    }

    /// Replaces any run with one of `total` units of work.
    pub fn start(self, total: u64, work: impl AsyncFnOnce(&mut Run) -> Option<()> + 'static) {
        self.reset();
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        let workers = self.workers.get_value();
        let workers =
            workers.unwrap_or_else(|| Rc::new((0..cores).map(|_| Worker::spawn()).collect()));
        let started = now();
        let mut run = Run {
            runner: self,
            workers: Rc::downgrade(&workers),
            total,
            done: 0,
            drawn: started,
        };
        self.workers.set_value(Some(workers));
        self.state.set(State::Running);
        wasm_bindgen_futures::spawn_local(async move {
            if work(&mut run).await.is_some() {
                let seconds = (now() - started) / 1e3;
                self.progress.set(1.0);
                self.state.set(State::Finished {
                    seconds,
                    workers: cores,
                });
            }
        });
    }
}

pub struct Run {
    runner: Runner,
    workers: Weak<Vec<Worker>>,
    total: u64,
    done: u64,
    drawn: f64,
}

impl Run {
    /// Adds the jobs' answers to `results` in order, so the number of workers cannot change
    /// what is shown. `add` gives the units of work in an answer. `None` if the run was cut short.
    pub async fn each<J: Job, T: Send + Sync + 'static>(
        &mut self,
        jobs: impl Iterator<Item = J>,
        results: RwSignal<T>,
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
                results.notify();
                return Some(());
            };
            let answer = answer.await;
            self.workers.upgrade()?;
            let answer = answer.map_err(|cause| self.fail(cause)).ok()?;
            self.done += results.try_update_untracked(|results| add(results, answer))?;
            if now() - self.drawn > REDRAW_MS {
                self.drawn = now();
                self.runner
                    .progress
                    .set(self.done as f64 / self.total as f64);
                results.notify();
            }
        }
    }

    fn fail(&self, cause: String) {
        self.runner.workers.set_value(None);
        self.runner.state.set(State::Failed(cause));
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

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
