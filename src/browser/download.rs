//! Handing the visitor a file.

use super::{notice, timer::later};
use leptos::{prelude::document, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, Url,
};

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
        follow(name, &url)?;
        later(
            LIFETIME_MS,
            Box::new(move || _ = Url::revoke_object_url(&url)),
        );
        Ok(())
    };
    if offer().is_err() {
        refuse(name);
    }
}

/// Saves a drawing in SVG as a PNG of this many pixels.
pub fn download_picture(name: &'static str, svg: &str, (width, height): (u32, u32)) {
    let source = format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg));
    let offer = async move {
        let image = HtmlImageElement::new()?;
        image.set_src(&source);
        JsFuture::from(image.decode()).await?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        context
            .unchecked_into::<CanvasRenderingContext2d>()
            .draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        follow(name, &canvas.to_data_url()?)
    };
    spawn_local(async move { offer.await.unwrap_or_else(|_| refuse(name)) });
}

fn follow(name: &str, url: &str) -> Result<(), JsValue> {
    let link = document().create_element("a")?;
    link.set_attribute("href", url)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

fn refuse(name: &str) {
    notice::refuse(format!("This browser would not save {name}."));
}
