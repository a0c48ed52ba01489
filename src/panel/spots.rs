//! A board's squares, lines or pads, for the keyboard: unseen buttons that lie over the panel.
//! One is in the tab order, and the arrows lead to the rest.

use super::keypad::Key;
use super::runner::Runner;
use crate::browser::focus;
use arcade_console::{Button, Control};
use leptos::prelude::*;

/// The spots' numbers, in rows from the top left.
fn rows(buttons: &[Button]) -> Vec<Vec<u8>> {
    let placed = |button: &Button| match button.control {
        Control::Spot(spot) => Some((button.centre.1, button.centre.0, spot)),
        _ => None,
    };
    let mut spots: Vec<_> = buttons.iter().filter_map(placed).collect();
    spots.sort();
    let rows = spots.chunk_by(|a, b| a.0 == b.0);
    rows.map(|row| row.iter().map(|&(.., spot)| spot).collect())
        .collect()
}

/// Where an arrow key leads. It stops at the edge.
fn neighbour(rows: &[Vec<u8>], spot: u8, key: &str) -> Option<u8> {
    let row = rows.iter().position(|row| row.contains(&spot))?;
    let column = rows[row].iter().position(|&other| other == spot)?;
    let (row, column) = match key {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => ((row + 1).min(rows.len() - 1), column),
        _ => return None,
    };
    rows[row].get(column).or(rows[row].last()).copied()
}

#[component]
pub fn Spots(runner: Runner) -> impl IntoView {
    let rows = Memo::new(move |_| rows(&runner.readout.read().buttons));
    let chosen = RwSignal::new(0);
    Effect::new(move || {
        rows.track();
        chosen.set(0);
    });
    let steer = move |event: web_sys::KeyboardEvent| {
        if let Some(next) = neighbour(&rows.read(), chosen.get(), &event.key()) {
            event.prevent_default();
            chosen.set(next);
            focus::move_to(".spots [tabindex='0']");
        }
    };
    view! {
        <Show when=move || !rows.read().is_empty()>
            <div class="spots" role="group" aria-label="Board. Use the arrow keys" on:keydown=steer>
                <For each=move || rows.get().concat() key=|&spot| spot let(spot)>
                    <Spot runner spot chosen />
                </For>
            </div>
        </Show>
    }
}

#[component]
fn Spot(runner: Runner, spot: u8, chosen: RwSignal<u8>) -> impl IntoView {
    let key = Key::of(runner, Control::Spot(spot));
    let (width, height) = runner.readout.read_untracked().size;
    let percent = move |whole: u16, part: fn(&Button) -> u16| {
        move || format!("{}%", f32::from(key.read(part)) * 100.0 / f32::from(whole))
    };
    let is_chosen = move || chosen.get() == spot;
    view! {
        <button
            style:left=percent(width, |button| button.centre.0)
            style:top=percent(height, |button| button.centre.1)
            style:width=percent(width, |button| button.size.0)
            style:height=percent(height, |button| button.size.1)
            tabindex=move || if is_chosen() { "0" } else { "-1" }
            data-repeats=""
            data-next-move=move || is_chosen().then_some("")
            aria-label=move || key.label()
            aria-keyshortcuts=move || key.shortcut()
            aria-disabled=move || (!key.is_enabled()).to_string()
            on:focus=move |_| chosen.set(spot)
            on:click=move |_| key.press()
        ></button>
    }
}
