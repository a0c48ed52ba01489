//! What `js/boot.js` gives the app: downloads, and turns at the saves.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = cardArcade)]
extern "C" {
    /// Resolves to the bytes of one of the release's files.
    #[wasm_bindgen(js_name = downloadBytes)]
    pub fn download_bytes(file: &str) -> Promise;

    #[wasm_bindgen(js_name = loadStyles)]
    pub(super) fn load_styles() -> Promise;

    /// Why the latest download to fail did so.
    #[wasm_bindgen(js_name = lastFailure)]
    pub(super) fn last_failure() -> String;

    #[wasm_bindgen(js_name = takeTurn)]
    fn take_turn_js(task: JsValue);

    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();

    /// Starts the service worker, which copies the whole release.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline();
}

/// Runs `task` while no other tab is changing the saves: at once, or when the other has finished.
pub fn take_turn(task: Box<dyn FnOnce()>) {
    take_turn_js(Closure::once_into_js(task));
}

/// Why one of these promises was rejected.
pub fn cause_of(error: &JsValue) -> String {
    let message = js_sys::Reflect::get(error, &"message".into()).ok();
    message
        .and_then(|message| message.as_string())
        .unwrap_or_default()
}
