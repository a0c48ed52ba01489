//! The discard tray, and the true counts that an honest look at it can give.

use leptos::prelude::*;
use std::ops::RangeInclusive;

/// How far out a judgement of the tray may be, in decks.
const TOLERANCE: f64 = 0.25;

/// True counts, rounded down.
pub fn fair_true_counts(running: i32, decks_left: f64) -> RangeInclusive<i32> {
    let [one, other] = [-TOLERANCE, TOLERANCE]
        .map(|error| (f64::from(running) / (decks_left + error).max(TOLERANCE)).floor() as i32);
    one.min(other)..=one.max(other)
}

/// It would hold the whole shoe.
#[component]
pub fn Tray(
    decks: u8,
    #[prop(into)] cards: Signal<u32>,
    #[prop(into)] is_ruled: Signal<bool>,
) -> impl IntoView {
    let share = move || (f64::from(cards.get()) / 52.0 / f64::from(decks)).to_string();
    let name = move || {
        format!(
            "Discard tray: about {} of {decks} decks",
            (f64::from(cards.get()) / 26.0).round() / 2.0
        )
    };
    view! {
        <div
            class="discards"
            class:ruled=is_ruled
            role="img"
            aria-label=name
            style=("--decks", decks.to_string())
            style=("--share", share)
        >
            <i></i>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_near_a_whole_number_may_be_read_either_way() {
        assert_eq!(
            [
                fair_true_counts(6, 3.0),
                fair_true_counts(10, 4.0),
                fair_true_counts(-3, 2.0)
            ],
            [1..=2, 2..=2, -2..=-2]
        );
    }
}
