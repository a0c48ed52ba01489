//! Putting a page on the screen, and taking it down.

use crate::browser::{link::Link, notice};
use leptos::prelude::*;
use std::{any::Any, cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;

/// The page that a link names, or what is wrong with the link.
pub type Page = Result<AnyView, String>;

pub type OpenPage = fn(Link) -> Page;

/// Leptos's handle, which removes the page when dropped, and the owner of the page's signals.
type Mounted = (Box<dyn Any>, Option<Owner>);

thread_local! {
    static MOUNTED: RefCell<Option<Mounted>> = const { RefCell::new(None) };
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
