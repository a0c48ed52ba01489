//! Taps as small hands make them. A browser drops a tap that slides, or is made beside another
//! finger. Here each finger presses the control that it came down on, when it is lifted.

use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

/// A finger that stays down longer is resting.
const LONGEST_TAP_MS: f64 = 2_000.0;
/// The browser's own click comes within this of a finger's lifting.
const CLICK_FOLLOWS_MS: f64 = 500.0;

struct Finger {
    id: i32,
    control: HtmlElement,
    since: f64,
}

#[derive(Clone, Copy)]
pub struct Fingers {
    down: StoredValue<Vec<Finger>, LocalStorage>,
    last_lifted: StoredValue<f64>,
}

fn control_under(event: &Event) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest("button, a").ok()??.dyn_into().ok()
}

impl Fingers {
    pub fn new() -> Fingers {
        Fingers {
            down: StoredValue::new_local(Vec::new()),
            last_lifted: StoredValue::new(0.0),
        }
    }

    /// A control with `data-at-once`, such as a key that sounds a note, does not wait for the lift.
    pub fn land(self, event: PointerEvent) {
        self.down
            .write_value()
            .retain(|finger| finger.id != event.pointer_id());
        match control_under(&event).filter(|_| event.button() == 0) {
            Some(control) if control.has_attribute("data-at-once") => control.click(),
            Some(control) if !control.has_attribute("data-held") => {
                self.down.write_value().push(Finger {
                    id: event.pointer_id(),
                    control,
                    since: Date::now(),
                })
            }
            _ => {}
        }
    }

    pub fn lift(self, event: PointerEvent) {
        self.last_lifted.set_value(Date::now());
        let is_tap = |finger: &&Finger| {
            finger.id == event.pointer_id() && Date::now() - finger.since < LONGEST_TAP_MS
        };
        let tapped = self
            .down
            .read_value()
            .iter()
            .find(is_tap)
            .map(|finger| finger.control.clone());
        if let Some(control) = tapped {
            // Any other finger that is down was resting, or came down with this one.
            if control.get_attribute("aria-disabled").as_deref() != Some("true") {
                self.down.write_value().clear();
            }
            control.click();
        }
    }

    /// Stops the browser's own click, whose work has been done.
    pub fn clicked(self, event: MouseEvent) {
        if event.detail() > 0 && Date::now() - self.last_lifted.get_value() < CLICK_FOLLOWS_MS {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

/// An arrow key moves the focus to the nearest control that way.
pub fn steer(event: KeyboardEvent) {
    let (right, down) = match event.key().as_str() {
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return,
    };
    let centre = |element: &Element| {
        let edges = element.get_bounding_client_rect();
        (
            edges.x() + edges.width() / 2.0,
            edges.y() + edges.height() / 2.0,
        )
    };
    let (Some(from), Ok(controls)) = (
        document().active_element(),
        document().query_selector_all(".kids :is(button, a)"),
    ) else {
        return;
    };
    let distance = |control: &HtmlElement| {
        let (x, y) = (
            centre(control).0 - centre(&from).0,
            centre(control).1 - centre(&from).1,
        );
        let (ahead, aside) = (x * right + y * down, (x * down + y * right).abs());
        (ahead > 4.0).then_some(ahead + 0.9 * aside + 0.01 * aside * aside)
    };
    let controls = (0..controls.length()).filter_map(|place| controls.get(place)?.dyn_into().ok());
    let ahead = controls.filter_map(|control: HtmlElement| Some((distance(&control)?, control)));
    if let Some((_, nearest)) = ahead.min_by(|one, other| one.0.total_cmp(&other.0)) {
        event.prevent_default();
        _ = nearest.focus();
    }
}
