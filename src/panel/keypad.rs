//! The keys on the case. A key touches the middle of its button, so it too goes over the wire.

use super::runner::Runner;
use crate::browser::focus;
use arcade_console::{Button, Control};
use leptos::prelude::*;

/// One control of the screen, followed as it changes.
#[derive(Clone, Copy)]
pub struct Key {
    runner: Runner,
    pub button: Memo<Option<Button>>,
}

impl Key {
    pub fn of(runner: Runner, control: Control) -> Key {
        let button = Memo::new(move |_| runner.readout.read().button(control).cloned());
        Key { runner, button }
    }

    pub fn read<T: Default>(self, read: impl FnOnce(&Button) -> T) -> T {
        self.button.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn is_enabled(self) -> bool {
        self.runner.readout.read().takes_touches && self.read(|button| button.enabled)
    }

    pub fn label(self) -> String {
        self.read(|button| button.label.to_string())
    }

    pub fn shortcut(self) -> Option<String> {
        self.read(|button| button.key.map(String::from))
    }

    pub fn press(self) {
        if let Some(centre) =
            untrack(|| self.is_enabled().then(|| self.read(|button| button.centre)))
        {
            self.runner.touch(|cable| cable.touch_for_key(centre));
            focus::rescue();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Moves,
    Settings,
    Cards,
}

impl Row {
    /// `None` for a spot on a board, whose key lies on the panel itself.
    fn of(control: Control) -> Option<Row> {
        match control {
            Control::Spot(_) => None,
            Control::Mark(_) => Some(Row::Cards),
            Control::Menu | Control::Less | Control::More | Control::Level => Some(Row::Settings),
            _ => Some(Row::Moves),
        }
    }
}

#[component]
pub fn Keypad(runner: Runner) -> impl IntoView {
    view! {
        <div class="keypad">
            <KeyRow runner row=Row::Moves class="keys moves-row" />
            <KeyRow runner row=Row::Settings class="keys lesser" />
            <KeyRow runner row=Row::Cards class="keys cards-row" />
        </div>
    }
}

#[component]
fn KeyRow(runner: Runner, row: Row, class: &'static str) -> impl IntoView {
    let controls = Memo::new(move |_| {
        let readout = runner.readout.read();
        let controls = readout.buttons.iter().map(|button| button.control);
        controls
            .filter(|&control| Row::of(control) == Some(row))
            .collect::<Vec<_>>()
    });
    view! {
        <div class=class>
            <For each=move || controls.get() key=|&control| control let(control)>
                <CaseKey runner control />
            </For>
        </div>
    }
}

#[component]
fn CaseKey(runner: Runner, control: Control) -> impl IntoView {
    let (key, row) = (Key::of(runner, control), Row::of(control));
    let is_card = row == Some(Row::Cards);
    let is_main = row == Some(Row::Moves) && control != Control::Decline;
    let card_name = move || match key.label() {
        name if name.is_empty() => format!("Card {}", key.shortcut().unwrap_or_default()),
        name => name,
    };
    view! {
        <button
            class="button"
            class:primary=is_main
            class:off=move || !key.is_enabled()
            data-repeats=matches!(control, Control::Less | Control::More).then_some("")
            data-next-move=move || (is_main && key.is_enabled()).then_some("")
            aria-label=move || is_card.then(card_name)
            aria-keyshortcuts=move || key.shortcut()
            aria-disabled=move || (!key.is_enabled()).to_string()
            aria-pressed=move || is_card.then(|| key.read(|button| button.marked).to_string())
            on:click=move |_| key.press()
        >
            {move || if is_card { key.shortcut().unwrap_or_default() } else { key.label() }}
            {(!is_card).then(|| view! { <kbd aria-hidden="true" data-key=move || key.shortcut()></kbd> })}
        </button>
    }
}
