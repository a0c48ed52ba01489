//! Fetching the solved poker strategy, the first time that it is needed.

use crate::page::asset_url;
use arcade_dealers::Solved;
use leptos::prelude::window;
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

thread_local! {
    static LOADED: Cell<Option<&'static Solved<'static>>> = const { Cell::new(None) };
}

/// The solved dealer, or why it cannot be had.
pub async fn solved() -> Result<&'static Solved<'static>, String> {
    if let Some(solved) = LOADED.get() {
        return Ok(solved);
    }
    let bytes = fetch()
        .await
        .map_err(|_| "its strategy could not be downloaded")?;
    Solved::from_bytes(&bytes).map_err(|error| error.to_string())?;
    // Only a good file is kept, and for as long as the tab is open.
    let solved = Solved::from_bytes(bytes.leak()).map_err(|error| error.to_string())?;
    let solved = &*Box::leak(Box::new(solved));
    LOADED.set(Some(solved));
    Ok(solved)
}

async fn fetch() -> Result<Vec<u8>, JsValue> {
    let request = window().fetch_with_str(&asset_url("solved.bin"));
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(JsValue::NULL);
    }
    let buffer = JsFuture::from(response.array_buffer()?).await?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}
