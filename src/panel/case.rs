//! The console's case: the panel, and a key for each of its buttons.

use super::bench::Bench;
use super::desk::Desk;
use super::readout;
use crate::widget::erased::{ActionButton, group, live, text, when};
use arcade_console::{Button, Control, Screen};
use leptos::prelude::*;
use web_sys::PointerEvent;

pub fn case(desk: Desk) -> AnyView {
    let cover = when(
        move || desk.readout.read().is_physical,
        || text("away", "The game is on the connected panel.".into()),
    );
    let lamp = Signal::derive(move || {
        if desk.readout.read().is_found {
            "lamp lit"
        } else {
            "lamp"
        }
    });
    let screen = Memo::new(move |_| desk.readout.read().screen);
    view! {
        <section class="case" aria-label="Console">
            <div class="bezel">{panel(desk)} {cover}</div>
            <div class="badge" aria-hidden="true"><i class=lamp></i> "Card Arcade" <i class="grille"></i></div>
            {live(move || {
                let screen = screen.get();
                untrack(|| keys(desk, screen))
            })}
            {readout::spoken(desk.readout)}
        </section>
    }
    .into_any()
}

fn panel(desk: Desk) -> AnyView {
    let press = move |event: PointerEvent| {
        let Some(canvas) = desk
            .canvas
            .get_untracked()
            .filter(|_| event.is_primary() && event.button() == 0)
        else {
            return;
        };
        _ = canvas.set_pointer_capture(event.pointer_id());
        let frame = canvas.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let down = (f64::from(event.client_y()) - frame.top()) / frame.height();
        desk.change(|bench| {
            let (width, height) = bench.panel.size();
            bench.panel.press(
                (across * f64::from(width)) as u16,
                (down * f64::from(height)) as u16,
            );
        });
    };
    let release = move |event: PointerEvent| {
        if event.is_primary() {
            desk.change(|bench| bench.panel.release());
        }
    };
    // The browser has taken the gesture for a scroll or a pinch, which must not play a move.
    let cancel = move |_: PointerEvent| desk.change(Bench::lift_unheard);
    view! {
        <canvas
            node_ref=desk.canvas
            role="img"
            aria-label="Nextion panel"
            on:pointerdown=press
            on:pointerup=release
            on:pointercancel=cancel
        ></canvas>
    }
    .into_any()
}

fn keys(desk: Desk, screen: Screen) -> AnyView {
    use Control::*;
    let (small, large): (&[Control], &[Control]) = match screen {
        Screen::Blackjack => (&[Menu, Less, More], &[Deal, Hit, Stand]),
        Screen::Draw => (
            &[
                Menu,
                Less,
                More,
                Mark(0),
                Mark(1),
                Mark(2),
                Mark(3),
                Mark(4),
            ],
            &[Decline, Proceed],
        ),
        _ => (&[], &[PlayBlackjack, PlayDraw]),
    };
    let row = |class, controls: &[Control], key: fn(Key) -> AnyView| {
        let present = controls
            .iter()
            .filter(|&&control| desk.readout.read().button(control).is_some());
        group(
            class,
            present.map(|&control| key(Key { desk, control })).collect(),
        )
    };
    group(
        "keypad",
        vec![
            row("actions", large, Key::large),
            row("lesser", small, Key::small),
        ],
    )
}

/// A key touches the middle of its button, so it too goes over the wire.
#[derive(Clone, Copy)]
struct Key {
    desk: Desk,
    control: Control,
}

impl Key {
    fn read<T: Default>(self, read: impl FnOnce(&Button) -> T) -> T {
        self.desk
            .readout
            .read()
            .button(self.control)
            .map(read)
            .unwrap_or_default()
    }

    fn is_enabled(self) -> bool {
        self.desk.readout.read().takes_touches && self.read(|button| button.enabled)
    }

    fn label(self) -> String {
        self.read(|button| button.label.to_string())
    }

    fn shortcut(self) -> String {
        match (self.control, self.label().as_str()) {
            (Control::Mark(place), _) => (place + 1).to_string(),
            (Control::Less, _) => "L".into(),
            (Control::More, _) => "R".into(),
            (Control::Deal, _) => "D".into(),
            (_, "Clear") => "X".into(),
            (_, label) => label.chars().take(1).collect(),
        }
    }

    fn press(self) {
        if untrack(|| self.is_enabled()) {
            let (x, y) = untrack(|| self.read(|button| button.centre));
            self.desk.change(|bench| {
                bench.panel.press(x, y);
                bench.panel.release();
            });
        }
    }

    fn large(self) -> AnyView {
        let button = ActionButton {
            class: if self.control == Control::Decline {
                ""
            } else {
                "primary"
            },
            label: Signal::derive(move || self.label()),
            key: Signal::derive(move || self.shortcut()),
            enabled: Signal::derive(move || self.is_enabled()),
            reason: Signal::stored(String::new()),
            press: Box::new(move || self.press()),
        };
        button.draw()
    }

    /// These move no money, so they may be pressed in quick succession.
    fn small(self) -> AnyView {
        let is_card = matches!(self.control, Control::Mark(_));
        let key = self.shortcut();
        let face = if is_card { key.clone() } else { self.label() };
        let name = Signal::derive(move || match self.label() {
            label if label.is_empty() => format!("Card {}", self.shortcut()),
            label => label,
        });
        let class = Signal::derive(move || {
            if self.is_enabled() {
                "button"
            } else {
                "button off"
            }
        });
        let press = move |_| {
            crate::browser::focus::rescue();
            self.press();
        };
        view! {
            <button
                class=class
                aria-label=name
                aria-keyshortcuts=key.clone()
                aria-disabled=move || (!self.is_enabled()).to_string()
                aria-pressed=move || is_card.then(|| self.read(|button| button.marked).to_string())
                on:click=press
            >
                {face}
                {(!is_card).then(|| view! { <kbd aria-hidden="true">{key.clone()}</kbd> })}
            </button>
        }
        .into_any()
    }
}
