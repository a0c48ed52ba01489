//! The pieces that pages are made of. They take plain data and know no game.
//!
//! They return `AnyView` and take boxed closures, so each is compiled once: every distinct view
//! type and closure type in a template costs bytes of wasm.

mod button;
mod card;
mod chips;
mod dialog;
mod field;
mod hand;
mod history;
mod sheet;

pub(crate) use button::release_held_button;
pub use button::{ActionButton, button, icon, icon_button, icon_link, preference_button};
pub use card::{Entrance, card_image, card_row, card_tag};
pub use chips::{chip_face, chip_stack, money};
pub use dialog::dialog;
pub use field::{amount_input, preference_switch, select, switch};
pub use hand::{gain, hand_group};
pub use history::{History, last_hand};
pub use sheet::{figures, section};

use leptos::prelude::*;

/// A part of the page that is drawn again when a signal that `draw` reads changes.
///
/// If that is often, keep reactive closures out of what it draws: each one that is replaced stays
/// subscribed to its signals until the page closes, so memory would grow with every move.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Box::new(draw))
}

/// A part of the page that is there only while `condition` holds, and is drawn once each time.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    type Shared<T> = Box<dyn Fn() -> T + Send + Sync>;
    fn erased(condition: Shared<bool>, draw: Shared<AnyView>) -> AnyView {
        let holds = Memo::new(move |_| condition());
        live(move || {
            if holds.get() {
                untrack(&draw)
            } else {
                ().into_any()
            }
        })
    }
    erased(Box::new(condition), Box::new(draw))
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn text(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// The line that says what just happened, or what the table is waiting for.
pub fn status(text: Signal<String>) -> AnyView {
    view! { <p class="status" role="status">{text}</p> }.into_any()
}

/// Makes a message from the rules crate a sentence.
pub fn sentence(message: &dyn std::fmt::Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// An alert beside a form, there while `message` is not empty.
pub fn problem(message: RwSignal<String>) -> AnyView {
    live(move || match message.get() {
        message if message.is_empty() => ().into_any(),
        message => alert(message),
    })
}

pub fn alert(message: String) -> AnyView {
    view! { <p class="problem" role="alert">{message}</p> }.into_any()
}
