//! Handing long work to a web worker.

use super::boot::cause_of;
use arcade_worker::Job;
use js_sys::{Promise, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// From js/workers.js.
    type Thread;
    #[wasm_bindgen(js_namespace = cardArcade, js_name = spawnWorker)]
    fn spawn_thread() -> Thread;
    #[wasm_bindgen(method)]
    fn ask(this: &Thread, job: Uint8Array) -> Promise;
    #[wasm_bindgen(method)]
    fn stop(this: &Thread);
}

/// One worker. It starts with its first job, and if it could not, tries again with the next.
/// Dropping it stops it, and fails the jobs it has not finished.
pub struct Worker(Thread);

impl Worker {
    pub fn spawn() -> Worker {
        Worker(spawn_thread())
    }

    /// Sends the job at once. Answers come in the order of asking.
    pub fn ask<J: Job>(&self, job: &J) -> impl Future<Output = Result<J::Answer, String>> + use<J> {
        let answer = JsFuture::from(self.0.ask(job.message().as_slice().into()));
        async move {
            let bytes = answer.await.map_err(|error| {
                format!(
                    "the odds calculator could not be loaded ({})",
                    cause_of(&error)
                )
            })?;
            let bytes = bytes
                .dyn_into::<Uint8Array>()
                .map(|bytes| bytes.to_vec())
                .unwrap_or_default();
            postcard::from_bytes(&bytes).map_err(|_| "the odds calculator gave no answer".into())
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// `None` while it is being worked out, or if there is nothing to work out.
pub type Pending<T> = ReadSignal<Option<Result<T, String>>>;

/// A worker that lasts as long as the page.
#[derive(Clone, Copy)]
pub struct Calculator {
    worker: StoredValue<Worker, LocalStorage>,
    retried: RwSignal<()>,
}

impl Default for Calculator {
    fn default() -> Calculator {
        let calculator = Calculator {
            worker: StoredValue::new_local(Worker::spawn()),
            retried: RwSignal::new(()),
        };
        super::listen("online", move |_| calculator.retry());
        calculator
    }
}

impl Calculator {
    /// Calls `done` with the answer, unless the page has closed by then.
    pub fn ask<J: Job + 'static>(
        self,
        job: &J,
        done: impl FnOnce(Result<J::Answer, String>) + 'static,
    ) {
        let answer = self.worker.read_value().ask(job);
        spawn_local(async move {
            let answer = answer.await;
            if !self.worker.is_disposed() {
                done(answer);
            }
        });
    }

    /// The answer to whatever job `question` now gives, and never to an earlier one.
    pub fn follow<J>(self, question: impl Fn() -> Option<J> + 'static) -> Pending<J::Answer>
    where
        J: Job<Answer: Send + Sync> + 'static,
    {
        let (answer, set_answer) = signal(None);
        let asked = StoredValue::new(None);
        Effect::new(move || {
            self.retried.track();
            let job = question();
            let message = job.as_ref().map(Job::message);
            let has_failed = matches!(*answer.read_untracked(), Some(Err(_)));
            if *asked.read_value() == message && !has_failed {
                return;
            }
            asked.set_value(message.clone());
            set_answer.set(None);
            if let Some(job) = job {
                self.ask(&job, move |result| {
                    if asked.try_get_value() == Some(message) {
                        set_answer.set(Some(result));
                    }
                });
            }
        });
        answer
    }

    /// Asks again whatever failed.
    pub fn retry(self) {
        self.retried.notify();
    }
}
