//! Keeping the keyboard focus somewhere useful. Buttons are disabled with `aria-disabled`, so
//! they keep it; this is for controls that come and go.

use crate::timer::after_render;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

fn focus_first(selector: &str) -> bool {
    let found = document().query_selector(selector).ok().flatten();
    found.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn move_to(selector: &'static str) {
    after_render(move || _ = focus_first(selector));
}

/// If the focused control is about to go, passes the focus to the first action on offer.
pub fn rescue() {
    let Some(focused) = document().active_element() else {
        return;
    };
    after_render(move || {
        let now = document().active_element();
        let is_lost = now.is_none_or(|now| now == focused || now.tag_name() == "BODY");
        if !is_lost {
            return;
        }
        if !focused.is_connected() || matches!(focused.closest("[inert]"), Ok(Some(_))) {
            let places = [".actions [aria-disabled=false]", ".actions button", "h1"];
            _ = places.into_iter().any(focus_first);
        }
    });
}
