//! Copying a hand.

use super::{button, group, text};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

pub struct History {
    pub text: String,
    /// A practice link, from its `#`.
    pub link: String,
}

impl History {
    /// The text, which can be selected by hand if the clipboard is closed to us, and the buttons.
    pub fn draw(self) -> AnyView {
        let address = window().location().href().unwrap_or_default();
        let link = address.split('#').next().unwrap_or_default().to_owned() + &self.link;
        let outcome = RwSignal::new("");
        let copy_button = |label: &'static str, content: String| {
            button("button", None, label.into_any(), move || {
                copy(&content, outcome)
            })
        };
        let buttons = vec![
            copy_button("Copy as text", self.text.clone()),
            copy_button("Copy practice link", link.clone()),
        ];
        view! {
            {group("buttons", buttons)}
            <p class="hint" aria-live="polite">{outcome}</p>
            {text("history", self.text)}
            <a class="button" href=link>"Practise this hand"</a>
        }
        .into_any()
    }
}

/// The latest hand at a table that keeps no record.
pub fn last_hand(history: Option<History>) -> AnyView {
    history.map_or_else(
        || text("", "Finish a hand, and it can be copied here.".into()),
        History::draw,
    )
}

fn copy(content: &str, outcome: RwSignal<&'static str>) {
    // Pages served over plain HTTP have no clipboard.
    let clipboard = window().navigator().clipboard();
    let writing = (!JsValue::is_undefined(&clipboard)).then(|| clipboard.write_text(content));
    spawn_local(async move {
        let copied = match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        };
        outcome.try_set(match copied {
            true => "Copied.",
            false => "This browser would not copy it. Select the text, or copy the link below.",
        });
    });
}
