//! Opening and closing pages.

use crate::browser::{link::Link, notice};
use crate::save::retry_unsaved;
use crate::shell::{keys, preferences};
use crate::widget::{self, Frame};
use arcade_rules::Excerpt;
use leptos::prelude::*;
use std::{any::Any, cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;

/// The page that a link names, or what is wrong with the link.
pub type Page = Result<AnyView, String>;

/// Makes a binary a module that `js/boot.js` can open at these pages.
#[macro_export]
macro_rules! pages {
    ($($name:pat => $open:expr),+ $(,)?) => {
        #[wasm_bindgen::prelude::wasm_bindgen(js_name = openPage)]
        pub fn open_page(page: &str, query: &str) {
            $crate::page::open(page, query, |link| match link.page.as_str() {
                $($name => $open(link),)+
                #[allow(unreachable_patterns)]
                other => Err($crate::page::no_such_page(other)),
            });
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = closePage)]
        pub fn close_page() {
            $crate::page::close();
        }

        fn main() {}
    };
}

pub fn no_such_page(name: &str) -> String {
    format!("there is no page called {}", Excerpt::of(name))
}

/// Leptos's handle, which removes the page when dropped, and the owner of the page's signals.
type Mounted = (Box<dyn Any>, Option<Owner>);

thread_local! {
    static MOUNTED: RefCell<Option<Mounted>> = const { RefCell::new(None) };
}

pub fn open(page: &str, query: &str, route: fn(Link) -> Page) {
    let link = Link::parse(page, query);
    mount("app", move || {
        retry_unsaved();
        preferences::follow();
        keys::listen();
        widget::provide_dialogs();
        link.and_then(route)
            .unwrap_or_else(|cause| view! { <BadLink cause /> }.into_any())
    });
}

/// Draws into the element with this id, until [`close`].
pub fn mount(id: &str, draw: impl FnOnce() -> AnyView + 'static) {
    let Some(root) = document().get_element_by_id(id) else {
        return;
    };
    let owner = Rc::new(RefCell::new(None));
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
        if let Some(owner) = owner {
            owner.cleanup();
        }
        drop(handle);
    }
    notice::clear_refusal();
}

#[component]
fn BadLink(cause: String) -> impl IntoView {
    view! {
        <Frame title="Bad link">
            <p class="problem" role="alert">{format!("This link cannot be opened: {cause}.")}</p>
            <a class="button primary" href="#/">"Go to the lobby"</a>
        </Frame>
    }
}
