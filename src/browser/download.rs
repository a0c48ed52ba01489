//! Handing the visitor a file.

use super::{notice, timer::later};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// The browser may ask where to save before it reads the content.
const LIFETIME_MS: i32 = 60_000;

pub fn download(name: &str, media_type: &str, content: &str) {
    let offer = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(
            &js_sys::Array::of1(&content.into()),
            &options,
        )?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link = document().create_element("a")?;
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.unchecked_into::<HtmlElement>().click();
        later(
            LIFETIME_MS,
            Box::new(move || _ = Url::revoke_object_url(&url)),
        );
        Ok(())
    };
    if offer().is_err() {
        notice::refuse(format!("This browser would not save {name}."));
    }
}
