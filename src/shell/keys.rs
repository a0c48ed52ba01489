//! Keyboard shortcuts. A key clicks the control whose `aria-keyshortcuts` names it.

use super::Preference;
use crate::browser;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

pub fn listen() {
    browser::listen("keydown", |event| {
        // Autofill sends a plain event of this name.
        if let Some(event) = event.dyn_ref() {
            pressed(event);
        }
    });
}

/// The letter typed or, on a layout without Latin letters or unshifted digits, the key's place.
fn shortcut<'a>(key: &'a str, code: &'a str) -> Option<&'a str> {
    match key.as_bytes() {
        b"Escape" => Some(key),
        [typed] if typed.is_ascii_alphanumeric() => Some(key),
        [_] => code.strip_prefix("Digit"),
        _ if key.is_ascii() => None,
        _ => code.strip_prefix("Digit").or(code.strip_prefix("Key")),
    }
}

fn pressed(event: &KeyboardEvent) {
    let (key, code) = (event.key(), event.code());
    let Some(key) = shortcut(&key, &code) else {
        return;
    };
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_in = |selector| {
        target
            .as_ref()
            .is_some_and(|t| matches!(t.closest(selector), Ok(Some(_))))
    };
    let is_for_typing = is_in("input, select, textarea, [data-no-shortcuts]")
        || Preference::NoShortcuts.is_on_now();
    let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
    if event.repeat() || is_chord || is_in("dialog") || (is_for_typing && key != "Escape") {
        return;
    }
    if let Ok(Some(control)) = document().query_selector(&format!("[aria-keyshortcuts='{key}' i]"))
    {
        event.prevent_default();
        control.unchecked_into::<HtmlElement>().click();
    }
}

#[cfg(test)]
mod tests {
    use super::shortcut;

    #[test]
    fn every_layout_reaches_the_shortcuts() {
        for (key, code, meant) in [
            ("h", "KeyJ", Some("h")),
            ("в", "KeyD", Some("D")),
            ("&", "Digit1", Some("1")),
            ("é", "Digit2", Some("2")),
            (",", "KeyM", None),
            ("Shift", "ShiftLeft", None),
        ] {
            assert_eq!(shortcut(key, code), meant);
        }
    }
}
