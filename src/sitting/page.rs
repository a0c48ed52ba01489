//! One occasion's page: its table while a sitting lasts, and otherwise whatever its owner shows.

use super::marker::{Marker, Marking};
use super::{Diary, Seat};
use crate::browser::focus;
use crate::games;
use crate::widget::{Frame, Problem, Show};
use arcade_tour::Occasion;
use leptos::prelude::*;

#[component]
pub fn SittingPage(
    occasion: Occasion,
    /// The name and link of the page above.
    up: (&'static str, &'static str),
    /// While there is no sitting.
    children: ChildrenFn,
) -> impl IntoView {
    let (diary, occasion) = (expect_context::<Diary>(), StoredValue::new(occasion));
    let is_at_table = RwSignal::new(false);
    let current = Memo::new(move |_| {
        diary.with(|career| {
            let sitting = career.sitting(&occasion.read_value())?;
            Some((sitting.seed, sitting.place()?))
        })
    });
    // A sitting that has closed stays for as long as its last hand is on show.
    let shown = Memo::new(move |before: Option<&Option<_>>| {
        let lingering = before.copied().flatten().filter(|_| is_at_table.get());
        current.get().or(lingering)
    });
    Effect::watch(
        move || (shown.get(), is_at_table.get()),
        |_, _, _| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::move_to("#app h1");
        },
        false,
    );
    move || match shown.get() {
        Some((seed, (stop, venue))) => {
            let seat = Seat {
                diary,
                occasion,
                seed,
                stop,
                venue,
                up,
                is_at_table,
            };
            view! { <Seated seat /> }.into_any()
        }
        None => untrack(|| children()),
    }
}

#[component]
fn Seated(seat: Seat) -> impl IntoView {
    let marker = Marker::new();
    marker.follow(seat);
    seat.is_at_table.set(!untrack(|| seat.is_over()));
    let table = move || {
        let game = untrack(|| seat.with(|sitting| sitting.game.clone())).unwrap_or_default();
        untrack(|| games::croupier(seat.venue.game).table(&game, seat)).unwrap_or_else(|| {
            let message =
                "This sitting comes from a newer version of Card Arcade. Reload to go on with it."
                    .to_owned();
            view! {
                <Frame title=seat.stop.name up=seat.up>
                    <Problem message />
                </Frame>
            }
            .into_any()
        })
    };
    let progress = Signal::derive(move || {
        seat.with(|it| (it.marks.len() as u32, it.hands))
            .unwrap_or((1, 1))
    });
    let marking = move || {
        view! {
            <Frame title=seat.stop.name class="narrow" up=seat.up>
                <Marking marker progress />
            </Frame>
        }
    };
    view! {
        <Show when=move || seat.is_at_table.get() fallback=marking>
            {table()}
        </Show>
    }
}
