//! Reading a file that the visitor has chosen.

use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReader};

/// The browser decodes it: as UTF-8, or as its byte order mark says.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let finished = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(finished).await.ok()?;
    reader.result().ok()?.as_string()
}
