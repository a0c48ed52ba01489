//! The exact figures for this table, worked out in a worker.

use arcade_odds::{Advice, Chart};
use arcade_rules::blackjack::{Rules, View};
use arcade_worker::{Advise, Analyse, Job};
use card_arcade::worker::Worker;
use leptos::{prelude::*, task::spawn_local};

/// `None` while it is being worked out, or if there is nothing to work out.
pub type Pending<T> = RwSignal<Option<Result<T, String>>>;

#[derive(Clone, Copy)]
pub struct Calculator {
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl Calculator {
    pub fn new() -> Calculator {
        Calculator {
            worker: StoredValue::new_local(None),
        }
    }

    /// Calls `done` with the answer, unless the table has closed by then.
    pub fn ask<J: Job + 'static>(
        self,
        job: J,
        done: impl FnOnce(Result<J::Answer, String>) + 'static,
    ) {
        let answer = self
            .worker
            .write_value()
            .get_or_insert_with(Worker::spawn)
            .ask(&job);
        spawn_local(async move {
            let answer = answer.await;
            if !self.worker.is_disposed() {
                done(answer);
            }
        });
    }

    /// Keeps a signal filled with the answer to whatever `question` now gives.
    fn follow<Q, J>(
        self,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
        job: fn(Q) -> J,
    ) -> Pending<J::Answer>
    where
        Q: Clone + PartialEq + Send + Sync + 'static,
        J: Job<Answer: Send + Sync> + 'static,
    {
        let (question, answer) = (Memo::new(move |_| question()), RwSignal::new(None));
        Effect::new(move || {
            answer.set(None);
            if let Some(asked) = question.get() {
                self.ask(job(asked.clone()), move |result| {
                    if question.try_get_untracked() == Some(Some(asked)) {
                        answer.set(Some(result));
                    }
                });
            }
        });
        answer
    }

    pub fn advice(
        self,
        view: impl Fn() -> Option<View> + Send + Sync + 'static,
    ) -> Pending<Option<Advice>> {
        self.follow(view, Advise)
    }

    /// The house edge and the chart.
    pub fn analysis(
        self,
        rules: impl Fn() -> Rules + Send + Sync + 'static,
    ) -> Pending<(f64, Chart)> {
        self.follow(move || Some(rules()), Analyse)
    }
}

/// A house edge in words.
pub fn describe_edge(edge: f64) -> String {
    let side = if edge < 0.0 {
        "Player's edge"
    } else {
        "House edge"
    };
    format!("{side} {:.3}%", edge.abs() * 100.0)
}
