//! One gesture, one move: the second half of a double tap reaches nothing, whatever has come under
//! the finger. Controls that are meant to be tapped quickly, such as chips, opt out with
//! `data-repeats`. It goes by when the taps were made, so a busy phone does not stretch it.

use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

/// A later tap is deliberate.
pub const DOUBLE_TAP_MS: u32 = 300;
/// How far the second tap may stray from the first, in pixels.
const REACH: i32 = 26;

struct Tap {
    time: f64,
    control: Option<Element>,
    /// `None` if it came from a key.
    point: Option<(i32, i32)>,
}

thread_local! {
    static LAST: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or_default()
}

impl Tap {
    fn of(event: &Event) -> Tap {
        let mouse: &MouseEvent = event.unchecked_ref();
        let control = |target: Element| match is(&target, "dialog") {
            true => Some(target),
            false => target.closest("button, a, summary, [role=switch]").ok()?,
        };
        Tap {
            time: event.time_stamp(),
            control: event
                .target()
                .and_then(|target| control(target.dyn_into().ok()?)),
            point: (mouse.detail() > 0).then(|| (mouse.client_x(), mouse.client_y())),
        }
    }

    fn repeats(&self, first: &Tap) -> bool {
        // A switch leaves the page as it was, so a tap on its neighbour is deliberate.
        let is_switch = first
            .control
            .as_ref()
            .is_some_and(|control| is(control, "[aria-pressed]:not(.choice)"));
        let is_near = match (self.point, first.point) {
            _ if is_switch && self.control.is_some() => false,
            (Some(one), Some(other)) => {
                (one.0 - other.0).abs().max((one.1 - other.1).abs()) < REACH
            }
            _ => false,
        };
        self.time - first.time < f64::from(DOUBLE_TAP_MS)
            && (is_near || self.control == first.control)
    }

    fn is_second(&self) -> bool {
        LAST.with_borrow(|last| last.as_ref().is_some_and(|first| self.repeats(first)))
    }
}

fn clicked(event: Event) {
    let tap = Tap::of(&event);
    let is_guarded = |control| {
        !is(
            control,
            "[data-repeats], [aria-disabled=true]:not(.resting)",
        )
    };
    if tap.is_second() {
        event.prevent_default();
        event.stop_propagation();
    } else if tap.control.as_ref().is_some_and(is_guarded) {
        LAST.set(Some(tap));
    }
}

/// The focus stays where the first tap put it.
fn pressed(event: Event) {
    if Tap::of(&event).is_second() {
        event.prevent_default();
    }
}

/// A fresh key press is deliberate. A held Enter would click the focused button again and again.
fn typed(event: Event) {
    match event.dyn_ref::<KeyboardEvent>().filter(|key| key.repeat()) {
        Some(key) if key.key() == "Enter" => event.prevent_default(),
        Some(_) => {}
        None => LAST.set(None),
    }
}

/// Listens ahead of every control, for as long as the tab is open.
pub fn guard() {
    let handlers = [
        ("click", clicked as fn(Event)),
        ("mousedown", pressed),
        ("keydown", typed),
    ];
    for (name, handler) in handlers {
        let handler = Closure::<dyn FnMut(Event)>::new(handler).into_js_value();
        _ = window().add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), true);
    }
}
