//! Modal dialogs. The open one is an entry in the browser's history, so Back closes it.

use super::{Icon, IconButton, Show};
use crate::browser::{focus, history};
use leptos::{html, prelude::*};

/// The page's dialogs, of which one at most is open.
pub struct Dialogs;

impl Dialogs {
    pub fn show(name: &str) {
        history::show_dialog(Some(name));
    }

    pub fn close() {
        history::show_dialog(None);
    }

    /// Tracked.
    pub fn is_open(name: &str) -> bool {
        history::dialog().as_deref() == Some(name)
    }
}

/// An icon that opens the dialog named by its label, and gets the focus back from it.
#[component]
pub fn DialogButton(
    icon: &'static str,
    label: &'static str,
    #[prop(optional)] shows_label: bool,
) -> impl IntoView {
    view! {
        <button class="tool" aria-label=label title=label data-opens=label on:click=move |_| Dialogs::show(label)>
            <Icon name=icon />
            {shows_label.then(|| view! { <span class="label">{label}</span> })}
        </button>
    }
}

/// On the page while [`Dialogs::show`] has its name. The browser traps the focus in it.
#[component]
pub fn Dialog(
    name: &'static str,
    #[prop(optional)] title: Option<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    view! {
        <Show when=move || Dialogs::is_open(name)>
            <Modal name title=title.unwrap_or(name)>
                {children.read_value()()}
            </Modal>
        </Show>
    }
}

#[component]
fn Modal(name: &'static str, title: &'static str, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    on_cleanup(move || focus::move_to(format!("[data-opens='{name}']")));
    let closed = move |_| {
        if !dialog.is_disposed() && Dialogs::is_open(name) {
            Dialogs::close();
        }
    };
    // A drag that selects text may end on the backdrop. Only a press that began there closes.
    let began_outside = StoredValue::new(false);
    let is_outside = |event: &web_sys::Event| event.target() == event.current_target();
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=closed
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if is_outside(&event) && began_outside.get_value() {
                    Dialogs::close();
                }
            }
        >
            <div class="dialog-title">
                <h2>{title}</h2>
                <IconButton icon="close" label="Close" on_press=Dialogs::close />
            </div>
            <div class="dialog-body" tabindex="0">
                {children()}
            </div>
        </dialog>
    }
}
