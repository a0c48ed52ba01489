//! Handing long work to a web worker.

use super::boot::cause_of;
use arcade_worker::Job;
use js_sys::{Promise, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const ANSWERS_KEPT: usize = 8;

#[wasm_bindgen]
extern "C" {
    /// From js/workers.js.
    type Thread;
    #[wasm_bindgen(js_namespace = cardArcade, js_name = spawnWorker)]
    fn spawn_thread() -> Thread;
    #[wasm_bindgen(method)]
    fn attach(this: &Thread, file: Uint8Array);
    #[wasm_bindgen(method)]
    fn ask(this: &Thread, job: Uint8Array) -> Promise;
    #[wasm_bindgen(method)]
    fn stop(this: &Thread);
}

thread_local! {
    /// The latest jobs that are worth doing only once, with their answers, which may be to come.
    static SHARED: RefCell<Vec<(Vec<u8>, Promise)>> = const { RefCell::new(Vec::new()) };
}

/// One worker. It starts with its first job, and if it could not, tries again with the next.
/// Dropping it stops it, and fails the jobs it has not finished.
pub struct Worker {
    thread: Thread,
    has_attachment: Cell<bool>,
}

impl Worker {
    pub fn spawn() -> Worker {
        Worker {
            thread: spawn_thread(),
            has_attachment: Cell::new(false),
        }
    }

    /// Sends the job at once. Answers come in the order of asking.
    pub fn ask<J: Job>(&self, job: &J) -> impl Future<Output = Result<J::Answer, String>> + use<J> {
        let answer = JsFuture::from(self.send(job.message(), job.attachment(), J::IS_SHARED));
        async move {
            postcard::from_bytes(&bytes_of(answer).await?).map_err(|_| {
                SHARED.take();
                "the odds calculator gave no answer".into()
            })
        }
    }

    fn send(&self, message: Vec<u8>, attachment: &[u8], is_shared: bool) -> Promise {
        SHARED.with_borrow_mut(|shared| {
            if let Some((_, answer)) = shared.iter().find(|job| job.0 == message) {
                return answer.clone();
            }
            if !attachment.is_empty() && !self.has_attachment.replace(true) {
                self.thread.attach(attachment.into());
            }
            let answer = self.thread.ask(message.as_slice().into());
            if is_shared {
                shared.truncate(ANSWERS_KEPT - 1);
                shared.insert(0, (message, answer.clone()));
            }
            answer
        })
    }
}

async fn bytes_of(answer: JsFuture) -> Result<Vec<u8>, String> {
    let answer = answer.await.map_err(|error| {
        SHARED.take();
        format!(
            "the odds calculator could not be loaded ({})",
            cause_of(&error)
        )
    })?;
    Ok(answer.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default())
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.stop();
        SHARED.take();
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
    /// Sends the job at once, unless the page has closed.
    pub fn answer<J: Job>(
        self,
        job: &J,
    ) -> impl Future<Output = Result<J::Answer, String>> + use<J> {
        let answer = self.worker.try_with_value(|worker| worker.ask(job));
        async move { answer.ok_or("the page has closed")?.await }
    }

    /// Calls `done` with the answer, unless the page has closed by then.
    pub fn ask<J: Job + 'static>(
        self,
        job: &J,
        done: impl FnOnce(Result<J::Answer, String>) + 'static,
    ) {
        let answer = self.answer(job);
        spawn_local(async move {
            let answer = answer.await;
            if !self.worker.is_disposed() {
                done(answer);
            }
        });
    }

    /// The answer to whatever job `question` now gives, and never to an earlier one. Questions that
    /// come and go while the worker is busy with one are never sent.
    pub fn follow<J>(self, question: impl Fn() -> Option<J> + 'static) -> Pending<J::Answer>
    where
        J: Job<Answer: Send + Sync> + 'static,
    {
        let (answer, set_answer) = signal(None);
        let (wanted, is_busy) = (StoredValue::new(None), StoredValue::new(false));
        let overtaken = RwSignal::new(());
        Effect::new(move || {
            self.retried.track();
            overtaken.track();
            let job = question();
            let message = job.as_ref().map(Job::message);
            if *wanted.read_value() != message || matches!(*answer.read_untracked(), Some(Err(_))) {
                wanted.set_value(message.clone());
                set_answer.set(None);
            }
            let Some(job) =
                job.filter(|_| answer.read_untracked().is_none() && !is_busy.get_value())
            else {
                return;
            };
            is_busy.set_value(true);
            self.ask(&job, move |result| {
                is_busy.try_set_value(false);
                match wanted.try_get_value() {
                    Some(wanted) if wanted == message => set_answer.set(Some(result)),
                    Some(_) => overtaken.notify(),
                    None => {}
                }
            });
        });
        answer
    }

    /// Asks again whatever failed.
    pub fn retry(self) {
        self.retried.notify();
    }
}
