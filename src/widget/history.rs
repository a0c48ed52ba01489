//! Copying a hand.

use super::RestartLink;
use leptos::{either::Either, prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

#[derive(Clone)]
pub struct History {
    pub text: String,
    /// A practice link, from its `#`.
    pub link: String,
}

/// The text, which can be selected by hand if the clipboard is closed to us, and the buttons.
#[component]
pub fn HandHistory(history: History) -> impl IntoView {
    let History { text, link } = history;
    let (copied_text, address) = (text.clone(), full_address(&link));
    view! {
        <div class="buttons">
            <CopyButton label="Copy as text" content=copied_text />
            <CopyButton label="Copy practice link" content=address />
        </div>
        <p class="history">{text}</p>
        <RestartLink href=link>"Practise this hand"</RestartLink>
    }
}

/// The latest hand at a table that keeps no record.
#[component]
pub fn LastHand(history: Option<History>) -> impl IntoView {
    match history {
        Some(history) => Either::Left(view! { <HandHistory history /> }),
        None => Either::Right(view! { <p>"Finish a hand, and it can be copied here."</p> }),
    }
}

/// A link from its `#`, as it would be sent to someone.
pub fn full_address(link: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned() + link
}

/// Says on its own face, where the eye already is, whether it worked.
#[component]
pub fn CopyButton(label: &'static str, #[prop(into)] content: Signal<String>) -> impl IntoView {
    let outcome = RwSignal::new("");
    let copy = move |_| {
        // Pages served over plain HTTP have no clipboard.
        let clipboard = window().navigator().clipboard();
        let writing = (!JsValue::is_undefined(&clipboard))
            .then(|| clipboard.write_text(&content.get_untracked()));
        spawn_local(async move {
            let copied = match writing {
                Some(writing) => JsFuture::from(writing).await.is_ok(),
                None => false,
            };
            outcome.try_set(if copied {
                "Copied."
            } else {
                "Not allowed: select it by hand."
            });
        });
    };
    view! {
        <button class="button" aria-label=label on:click=copy on:blur=move |_| _ = outcome.try_set("")>
            {label}
            <small aria-live="polite">{outcome}</small>
        </button>
    }
}
