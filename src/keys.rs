//! Keyboard shortcuts. A key clicks the control whose `aria-keyshortcuts` names it.

use crate::preferences::Preference;
use crate::{page, widget};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

pub fn listen() {
    page::listen("keydown", |event| {
        // Autofill sends a plain event of this name.
        if let Some(event) = event.dyn_ref() {
            pressed(event);
        }
    });
}

fn pressed(event: &KeyboardEvent) {
    let key = event.key();
    if event.repeat() {
        // A held Enter would click the focused button again and again.
        if key == "Enter" {
            event.prevent_default();
        }
        return;
    }
    widget::release_held_button();
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_in = |selector| {
        target
            .as_ref()
            .is_some_and(|t| matches!(t.closest(selector), Ok(Some(_))))
    };
    let is_shortcut = match key.as_bytes() {
        b"Escape" => true,
        [letter] if letter.is_ascii_alphanumeric() => {
            !is_in("input, select, textarea") && !Preference::NoShortcuts.is_on_now()
        }
        _ => false,
    };
    if !is_shortcut || is_in("dialog") || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    if let Ok(Some(control)) = document().query_selector(&format!("[aria-keyshortcuts='{key}' i]"))
    {
        event.prevent_default();
        control.unchecked_into::<HtmlElement>().click();
    }
}
