//! What `js/boot.js` gives every wasm module. It outlives them, so it holds what they share.

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Lasts until the tab closes.
    #[wasm_bindgen(thread_local_v2, js_namespace = cardArcade, js_name = tab)]
    pub static TAB: Map;
}

#[wasm_bindgen(js_namespace = cardArcade)]
extern "C" {
    /// Resolves to the bytes of one of the release's files.
    #[wasm_bindgen(js_name = downloadBytes)]
    pub fn download_bytes(file: &str) -> Promise;

    #[wasm_bindgen(js_name = loadModule)]
    pub fn load_module(name: &str) -> Promise;

    /// Draws the open page again with another module.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(name: &str);

    /// Runs a task while no other tab is changing the saves.
    #[wasm_bindgen(js_name = takeTurn)]
    fn take_turn_js(task: JsValue);

    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();

    pub(super) fn recall(name: &str) -> Option<Vec<u8>>;

    pub(super) fn remember(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = openDialog)]
    pub fn open_dialog() -> Option<String>;

    /// Opens the dialog of this name, or closes the open one. Back closes it too.
    #[wasm_bindgen(js_name = showDialog)]
    pub fn show_dialog(name: Option<&str>);

    /// Rewrites the address without opening the page again or adding to the history.
    #[wasm_bindgen(js_name = replaceLink)]
    pub fn replace_link(link: &str);

    /// Returns to the page before, or to the lobby if that was another site's.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back();

    /// Opens the current link afresh.
    pub fn restart();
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
