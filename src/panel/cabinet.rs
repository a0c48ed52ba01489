//! The console's case: the panel, and a key for each of its buttons.

use super::cable::Cable;
use super::keypad::Keypad;
use super::readout::Spoken;
use super::runner::Runner;
use super::spots::Spots;
use leptos::prelude::*;
use web_sys::PointerEvent;

#[component]
pub fn Cabinet(runner: Runner) -> impl IntoView {
    let readout = runner.readout;
    view! {
        <section class="case" aria-label="Console">
            <div class="bezel">
                <div class="glass">
                    <TouchPanel runner />
                    <Spots runner />
                </div>
                <Show when=move || readout.read().is_physical>
                    <p class="away">"The game is on the connected panel."</p>
                </Show>
            </div>
            <div class="badge" aria-hidden="true">
                <i class="lamp" class:lit=move || readout.read().is_found></i>
                "Card Arcade"
                <i class="grille"></i>
            </div>
            <Keypad runner />
            <Spoken readout />
        </section>
    }
}

#[component]
fn TouchPanel(runner: Runner) -> impl IntoView {
    let point = move |event: &PointerEvent| {
        let canvas = runner
            .canvas
            .get_untracked()
            .filter(|_| event.is_primary())?;
        let (frame, (width, height)) = (
            canvas.get_bounding_client_rect(),
            runner.readout.read_untracked().size,
        );
        let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let down = (f64::from(event.client_y()) - frame.top()) / frame.height();
        let is_on = [across, down]
            .iter()
            .all(|share| (0.0..1.0).contains(share));
        is_on.then(|| {
            (
                (across * f64::from(width)) as u16,
                (down * f64::from(height)) as u16,
            )
        })
    };
    let press = move |event: PointerEvent| {
        if let Some((x, y)) = point(&event).filter(|_| event.button() == 0) {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            runner.touch(|cable| cable.panel.press(x, y));
        }
    };
    let release = move |event: PointerEvent| match point(&event) {
        Some((x, y)) => runner.touch(|cable| {
            cable.panel.slide(x, y);
            cable.panel.release();
        }),
        None if event.is_primary() => runner.change(Cable::lift_unheard),
        None => {}
    };
    // The browser has taken the gesture for a scroll or a pinch, which must not play a move.
    let cancel = move |_| runner.change(Cable::lift_unheard);
    view! {
        <canvas
            node_ref=runner.canvas
            role="img"
            aria-label="Nextion panel"
            on:pointerdown=press
            on:pointerup=release
            on:pointercancel=cancel
        ></canvas>
    }
}
