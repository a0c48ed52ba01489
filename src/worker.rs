//! Handing long work to a web worker.

use crate::page::asset_url;
use arcade_worker::Job;
use js_sys::{Function, Promise, Reflect, Uint8Array};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{WorkerOptions, WorkerType};

const FAILED: &str = "the odds calculator could not be loaded";

/// Whom to give each coming answer, oldest first. `None` once the worker has failed or stopped.
type Waiting = Rc<RefCell<Option<VecDeque<Function>>>>;

/// One worker. Dropping it stops it, and fails the jobs it has not finished.
pub struct Worker {
    worker: Option<web_sys::Worker>,
    waiting: Waiting,
    _listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Worker {
    pub fn spawn() -> Worker {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&asset_url("worker.js"), &options).ok();
        let waiting = Rc::new(RefCell::new(worker.as_ref().map(|_| VecDeque::new())));
        let listener = Closure::new({
            let waiting = waiting.clone();
            move |event: web_sys::Event| {
                if event.type_() == "error" {
                    return fail_all(&waiting);
                }
                let answer = Reflect::get(&event, &"data".into()).unwrap_or_default();
                if let Some(resolve) = waiting.borrow_mut().as_mut().and_then(VecDeque::pop_front) {
                    _ = resolve.call1(&JsValue::NULL, &answer);
                }
            }
        });
        if let Some(worker) = &worker {
            worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
            worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        }
        Worker {
            worker,
            waiting,
            _listener: listener,
        }
    }

    /// Sends the job at once. Answers come in the order of asking.
    pub fn ask<J: Job>(&self, job: &J) -> impl Future<Output = Result<J::Answer, String>> + use<J> {
        let answer = self.send(&job.message());
        async move {
            let bytes = answer
                .await
                .ok()
                .and_then(|bytes| bytes.dyn_into::<Uint8Array>().ok());
            bytes
                .and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok())
                .ok_or(FAILED.into())
        }
    }

    fn send(&self, message: &[u8]) -> JsFuture {
        JsFuture::from(Promise::new(&mut |resolve, _| match (
            &self.worker,
            &mut *self.waiting.borrow_mut(),
        ) {
            (Some(worker), Some(waiting))
                if worker.post_message(&Uint8Array::from(message)).is_ok() =>
            {
                waiting.push_back(resolve);
            }
            _ => _ = resolve.call0(&JsValue::NULL),
        }))
    }
}

fn fail_all(waiting: &Waiting) {
    for resolve in waiting.take().into_iter().flatten() {
        _ = resolve.call0(&JsValue::NULL);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        fail_all(&self.waiting);
    }
}
