//! Keeping the keyboard focus somewhere useful while controls come and go.

use super::timer::after_render;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// Returns whether there was one.
pub fn first(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let found = document().query_selector(selector).ok().flatten();
    found.is_some_and(|found| {
        found
            .unchecked_into::<HtmlElement>()
            .focus_with_options(&options)
            .is_ok()
    })
}

pub fn move_to(selector: impl Into<String>) {
    let selector = selector.into();
    after_render(move || _ = first(&selector));
}

/// If the focused control has gone once the page is drawn, the likeliest next move takes the focus.
pub fn rescue() {
    after_render(|| {
        let is_lost = document()
            .active_element()
            .is_none_or(|now| now.tag_name() == "BODY");
        if is_lost && !first("[data-next-move]") {
            first(".sheet h2, .lobby h2");
        }
    });
}
