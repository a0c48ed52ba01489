//! The console's case: the panel, and a key for each of its buttons.

use super::fingers::Fingers;
use super::keypad::Keypad;
use super::readout::Spoken;
use super::runner::Runner;
use super::spots::Spots;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// How far beyond the glass a finger may lift, as a share of its size.
const MARGIN: f64 = 0.1;

#[component]
pub fn Cabinet(runner: Runner) -> impl IntoView {
    let readout = runner.readout;
    view! {
        <section class="case" aria-label="Console">
            <div class="bezel">
                <div class="touch-pane">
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
    // Off the edge, a point is taken to be on it: a finger may lift just beyond the glass.
    let point = move |event: &PointerEvent| {
        let frame = event_target::<web_sys::Element>(event).get_bounding_client_rect();
        let (width, height) = runner.readout.read_untracked().size;
        let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let down = (f64::from(event.client_y()) - frame.top()) / frame.height();
        let is_near = [across, down]
            .iter()
            .all(|share| (-MARGIN..1.0 + MARGIN).contains(share));
        let scaled = |share: f64, whole: u16| ((share * f64::from(whole)) as u16).min(whole - 1);
        is_near.then(|| (scaled(across, width), scaled(down, height)))
    };
    let fingers = StoredValue::new(Fingers::default());
    let press = move |event: PointerEvent| {
        if let Some(at) = point(&event).filter(|_| event.button() == 0) {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            runner.touch(|cable| {
                fingers
                    .write_value()
                    .land(cable, event.pointer_id(), at, event.time_stamp())
            });
        }
    };
    let lift = move |event: PointerEvent, at| {
        runner.touch(|cable| {
            fingers
                .write_value()
                .lift(cable, event.pointer_id(), at, event.time_stamp())
        });
    };
    view! {
        <canvas
            node_ref=runner.canvas
            role="img"
            aria-label="Nextion panel"
            on:pointerdown=press
            on:pointerup=move |event| lift(event.clone(), point(&event))
            on:pointercancel=move |event| lift(event, None)
        ></canvas>
    }
}
