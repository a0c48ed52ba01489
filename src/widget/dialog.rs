//! Modal dialogs.

use super::{icon_button, when};
use crate::timer::after_render;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

fn with_dialog(act: impl FnOnce(HtmlDialogElement)) {
    if let Ok(Some(dialog)) = document().query_selector("dialog") {
        act(dialog.unchecked_into());
    }
}

/// A dialog that is on the page while `open` is true. The browser traps the focus in it, closes
/// it on Escape and gives the focus back. `content` gets a function that closes it.
pub fn dialog(
    open: RwSignal<bool>,
    title: &'static str,
    content: impl Fn(fn()) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    when(
        move || open.get(),
        move || frame(open, title, content(close)),
    )
}

fn close() {
    with_dialog(|dialog| dialog.close());
}

fn frame(open: RwSignal<bool>, title: &'static str, content: AnyView) -> AnyView {
    after_render(|| with_dialog(|dialog| _ = dialog.show_modal()));
    let on_backdrop = |event: web_sys::MouseEvent| {
        // The second click of a double click on the opener lands here too.
        if event.target() == event.current_target() && event.detail() < 2 {
            close();
        }
    };
    view! {
        <dialog aria-label=title on:close=move |_| _ = open.try_set(false) on:click=on_backdrop>
            <div class="dialog-title"><h2>{title}</h2> {icon_button("close", "Close", close)}</div>
            <div class="dialog-body" tabindex="0">{content}</div>
        </dialog>
    }
    .into_any()
}
