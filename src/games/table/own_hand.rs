//! The cards at the foot of the table. Among friends they show only while they are held down.

use super::open_table::OpenTable;
use super::scene::Scene;
use super::seat::{Deeds, Look, Plate};
use crate::browser::{history, listen};
use crate::games::poker::sorted_places;
use crate::widget::{CardImage, Entrance};
use arcade_rules::poker::Hand;
use arcade_rules::table::Action;
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

/// A longer press is a look, and marks nothing.
const LONGEST_TAP_MS: f64 = 300.0;

/// What is holding the cards down.
#[derive(Clone, Copy)]
struct Grip {
    /// The turn in which it began.
    turn: RwSignal<Option<(u32, usize, i64)>>,
    pressed_at: StoredValue<f64>,
}

impl Grip {
    fn new(table: Option<OpenTable>) -> Grip {
        let grip = Grip {
            turn: RwSignal::new(None),
            pressed_at: StoredValue::new(0.0),
        };
        let Some(table) = table.filter(|table| table.wanted.is_shared()) else {
            return grip;
        };
        let is_look_key = |event: &web_sys::Event| {
            event
                .dyn_ref::<KeyboardEvent>()
                .is_some_and(|key| key.code() == "KeyL" || key.key().eq_ignore_ascii_case("l"))
        };
        listen("keydown", move |event| {
            let is_repeat = event.dyn_ref().is_some_and(KeyboardEvent::repeat);
            if is_look_key(&event) && !is_repeat && untrack(history::dialog).is_none() {
                grip.take(table);
            }
        });
        for name in [
            "keyup",
            "pointerup",
            "pointercancel",
            "blur",
            "visibilitychange",
        ] {
            listen(name, move |event| {
                let is_second_finger = event
                    .dyn_ref::<PointerEvent>()
                    .is_some_and(|pointer| !pointer.is_primary());
                if !is_second_finger && (name != "keyup" || is_look_key(&event)) {
                    grip.turn.set(None);
                }
            });
        }
        grip
    }

    fn take(self, table: OpenTable) {
        self.turn
            .set(untrack(|| table.can_act().then(|| table.turn.get())));
    }
}

#[component]
pub fn OwnHand(
    shown: Signal<Scene>,
    is_live: Signal<bool>,
    table: Option<OpenTable>,
) -> impl IntoView {
    let look = Memo::new(move |_| shown.with(|scene| Look::of(scene, scene.viewer)));
    let is_shared = shown.read_untracked().room.setup.is_shared();
    let grip = Grip::new(table);
    let is_held = move || {
        table.is_some_and(|table| table.can_act() && grip.turn.get() == Some(table.turn.get()))
    };
    let holding = Memo::new(move |_| shown.read().holding);
    let face_up = Memo::new(move |_| {
        let own = holding.get().filter(|_| !is_shared || is_held());
        look.read().shown.or(own.map(|own| own.hand))
    });
    let card = move |position: usize| {
        let place_in = move |hand: Hand| sorted_places(hand)[position];
        let place = move || holding.get().map(|own| place_in(own.hand));
        let mark = Memo::new(move |_| Some(table?.marks()?.contains(place()?)));
        let is_advised = move || {
            let advised = table.and_then(|table| table.advised.get()).zip(place());
            matches!(advised, Some((Action::Draw(discards), place)) if discards.contains(place))
        };
        let card = Memo::new(move |_| face_up.get().map(|hand| hand.0[place_in(hand)]));
        let toggle = move || {
            if let Some((table, place)) = table.zip(untrack(place)) {
                table.toggle_mark(place);
            }
        };
        let press = move |pointer: PointerEvent| match table.filter(|_| is_shared) {
            // A second finger makes no click.
            Some(_) if !pointer.is_primary() => toggle(),
            Some(table) => {
                grip.pressed_at.set_value(Date::now());
                grip.take(table);
            }
            None => {}
        };
        let click = move |click: MouseEvent| {
            if !is_shared
                || click.detail() == 0
                || Date::now() - grip.pressed_at.get_value() < LONGEST_TAP_MS
            {
                toggle();
            }
        };
        let image = move || {
            let card = card.get();
            let is_kept = holding
                .get_untracked()
                .zip(card)
                .is_some_and(|(own, card)| own.hand != own.dealt && own.dealt.0.contains(&card));
            let entrance = if is_shared || is_kept {
                Entrance::None
            } else {
                Entrance::Dealt(position as u8).only_if(is_live)
            };
            view! { <CardImage card entrance /> }
        };
        let key = (position + 1).to_string();
        view! {
            <button
                class=move || if is_advised() { "markable advised" } else { "markable" }
                aria-label=move || card.get().map_or("Face-down card".into(), |card| card.name().to_string())
                aria-pressed=move || mark.get().map(|is_marked| is_marked.to_string())
                aria-description=move || is_advised().then_some("The coach would throw it away")
                aria-disabled=move || (mark.get().is_none() && !is_shared).to_string()
                aria-keyshortcuts=key.clone()
                tabindex=move || if mark.get().is_some() { "0" } else { "-1" }
                on:pointerdown=press
                on:click=click
                on:contextmenu=move |menu| menu.prevent_default()
            >
                {image}
                <kbd aria-hidden="true" data-key=key.clone()></kbd>
            </button>
        }
    };
    let caption = move || match face_up.get() {
        Some(hand) => hand.name().to_string(),
        None if table.is_some_and(OpenTable::can_act) => {
            "Hold the cards down to look, or hold L".into()
        }
        None => String::new(),
    };
    view! {
        <div
            class=move || ["chair at-0", &look.read().class].concat()
            role="group"
            aria-label=move || if is_shared { format!("{}'s hand", look.read().name) } else { "Your hand".into() }
        >
            <Plate look />
            <Deeds look />
            <div class="own-cards" hidden=move || !look.read().has_cards && face_up.read().is_none()>
                {(0..5).map(card).collect_view()}
            </div>
            <p class="holding" aria-live=if is_shared { "polite" } else { "off" }>
                {Signal::derive(caption)}
            </p>
        </div>
    }
}
