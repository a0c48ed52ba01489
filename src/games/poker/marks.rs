//! Marking cards for discard. The game hears of the marks only with the draw.

use crate::browser::memory::remembered;
use crate::shell::Sound;
use crate::widget::passing_memo;
use arcade_rules::Card;
use arcade_rules::poker::{Action, Places, Step, View};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Marks {
    view: Signal<View>,
    /// Differs from hand to hand, so that marks cannot outlive theirs.
    hand: Signal<u64>,
    are_wanted: Signal<bool>,
    /// What the coach would do.
    advised: Signal<Option<Action>>,
    /// With the hand that they were made in.
    made: RwSignal<(u64, u8)>,
}

impl Marks {
    pub fn new(
        view: Signal<View>,
        hand: Signal<u64>,
        are_wanted: Signal<bool>,
        advised: Signal<Option<Action>>,
    ) -> Marks {
        Marks {
            view,
            hand,
            are_wanted,
            advised,
            made: remembered("marks", (0, 0)),
        }
    }

    pub fn places(self) -> Places {
        let ((hand, bits), view) = (self.made.get(), self.view.get());
        let are_current = hand == self.hand.get() && view.board.step() == Step::Draw(view.seat);
        Places::try_from(bits)
            .ok()
            .filter(|_| are_current)
            .unwrap_or(Places::NONE)
    }

    fn toggle(self, place: usize) {
        if self.are_wanted.get() {
            self.made
                .set((self.hand.get(), self.places().toggled(place).bits()));
            Sound::Card.play();
        }
    }
}

/// Each of the player's cards is a button throughout, so that it keeps its place and the focus.
#[component]
pub fn Markable(
    marks: Marks,
    card: Card,
    place: usize,
    position: usize,
    children: Children,
) -> impl IntoView {
    let state = passing_memo(move || {
        let is_advised =
            matches!(marks.advised.get(), Some(Action::Draw(places)) if places.contains(place));
        (
            is_advised,
            marks
                .are_wanted
                .get()
                .then(|| marks.places().contains(place)),
        )
    });
    let (is_advised, is_marked) = (move || state.get().0, move || state.get().1);
    let key = (position + 1).to_string();
    view! {
        <button
            class=move || if is_advised() { "markable advised" } else { "markable" }
            aria-label=card.name().to_string()
            aria-pressed=move || is_marked().map(|is_marked| is_marked.to_string())
            aria-description=move || is_advised().then_some("The coach would throw it away")
            aria-disabled=move || is_marked().is_none().to_string()
            aria-keyshortcuts=key.clone()
            tabindex=move || if is_marked().is_some() { "0" } else { "-1" }
            on:click=move |_| marks.toggle(place)
        >
            {children()}
            <kbd aria-hidden="true" data-key=key.clone()></kbd>
        </button>
    }
}
