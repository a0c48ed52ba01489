//! The wasm module that `js/worker.js` runs.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn work(message: &[u8]) -> Option<Vec<u8>> {
    arcade_worker::answer(message)
}

#[wasm_bindgen]
pub fn attach(file: Vec<u8>) {
    arcade_worker::attach(file);
}

fn main() {}
