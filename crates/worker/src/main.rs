//! The wasm module that `js/worker.js` runs.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn work(message: &[u8]) -> Option<Vec<u8>> {
    arcade_worker::answer(message)
}

fn main() {}
