//! Opening and closing pages, and the frame round each.

use crate::link::Link;
use crate::widget::{alert, icon, icon_link, preference_button};
use crate::{keys, notice, preferences};
use leptos::prelude::*;
use std::{any::Any, cell::RefCell};
use wasm_bindgen::JsCast;

/// Draws the page that a link names, or says what is wrong with the link.
pub type Render = fn(Link) -> Result<AnyView, String>;

/// Makes a binary a page that `boot.js` can open and close.
#[macro_export]
macro_rules! page {
    ($render:path) => {
        #[wasm_bindgen::prelude::wasm_bindgen(js_name = openPage)]
        pub fn open_page(hash: &str) {
            $crate::page::open(hash, $render);
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = closePage)]
        pub fn close_page() {
            $crate::page::close();
        }

        fn main() {}
    };
}

/// Leptos's handle, which removes the page when dropped, and the owner of the page's signals.
type Mounted = (Box<dyn Any>, Option<Owner>);

thread_local! {
    static MOUNTED: RefCell<Option<Mounted>> = const { RefCell::new(None) };
}

pub fn open(hash: &str, render: Render) {
    close();
    let link = Link::parse(hash);
    mount("app", move || {
        preferences::follow();
        keys::listen();
        link.and_then(render).unwrap_or_else(bad_link)
    });
}

/// Draws into the element with this id, until [`close`].
pub fn mount(id: &str, draw: impl FnOnce() -> AnyView + 'static) {
    let Some(root) = document().get_element_by_id(id) else {
        return;
    };
    let owner = std::rc::Rc::new(RefCell::new(None));
    let handle = leptos::mount::mount_to(root.unchecked_into(), {
        let owner = owner.clone();
        move || {
            owner.replace(Owner::current());
            draw()
        }
    });
    MOUNTED.set(Some((Box::new(handle), owner.take())));
}

/// Takes the page down, with its timers and listeners.
pub fn close() {
    if let Some((handle, owner)) = MOUNTED.take() {
        drop(handle);
        if let Some(owner) = owner {
            owner.cleanup();
        }
    }
    notice::clear_all();
}

/// Rewrites the address without opening the page again or adding to the history.
pub fn replace_link(hash: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(hash));
    }
}

/// The address of a file that belongs to this release, such as a worker's script.
pub fn asset_url(name: &str) -> String {
    let folder = document()
        .document_element()
        .and_then(|root| root.get_attribute("data-assets"));
    folder.unwrap_or_default() + name
}

/// Listens to a window event until the page closes.
pub fn listen(event: &'static str, handler: impl Fn(web_sys::Event) + 'static) {
    let handler: Box<dyn Fn(web_sys::Event)> = Box::new(handler);
    let handle = window_event_listener_untyped(event, handler);
    on_cleanup(move || handle.remove());
}

/// The top bar, the notices and the main landmark.
pub struct Frame<'a> {
    pub title: &'a str,
    /// A second, smaller line. May be empty.
    pub subtitle: &'a str,
    /// The class of `<main>`: `table` fills the screen, `sheet` scrolls.
    pub class: &'static str,
    /// Icon buttons and links, before the one for settings.
    pub tools: Vec<AnyView>,
}

impl Frame<'_> {
    pub fn around(self, content: AnyView) -> AnyView {
        let Frame {
            title,
            subtitle,
            class,
            tools,
        } = self;
        let names = [subtitle, title, "Card Arcade"]
            .into_iter()
            .filter(|name| !name.is_empty());
        let is_lobby = class == "lobby";
        let names: Vec<_> = names.collect();
        document().set_title(&if is_lobby {
            title.into()
        } else {
            names.join(" · ")
        });
        let home = if is_lobby {
            icon("logo")
        } else {
            icon_link("back", "Lobby", "#/".into())
        };
        view! {
            <header class="bar">
                {home} <h1 tabindex="-1">{title.to_owned()} " " <small>{subtitle.to_owned()}</small></h1>
                {tools} {icon_link("settings", "Settings", "#/settings".into())}
            </header>
            <main class=class>{notice::list()} {content}</main>
        }
        .into_any()
    }
}

/// The frame round a game, which fills the screen and says if it is for practice.
pub fn table_frame(
    title: &str,
    table: &str,
    is_practice: bool,
    mut tools: Vec<AnyView>,
    game: AnyView,
) -> AnyView {
    tools.push(preference_button(
        "mute",
        "Mute",
        preferences::Preference::Muted,
    ));
    let subtitle = &[if is_practice { "Practice · " } else { "" }, table].concat();
    Frame {
        title,
        subtitle,
        class: "table",
        tools,
    }
    .around(game)
}

fn bad_link(cause: String) -> AnyView {
    let content = view! {
        {alert(format!("This link cannot be opened: {cause}."))}
        <p><a class="button primary" href="#/">"Go to the lobby"</a></p>
    };
    let frame = Frame {
        title: "Bad link",
        subtitle: "",
        class: "sheet",
        tools: Vec::new(),
    };
    frame.around(content.into_any())
}
