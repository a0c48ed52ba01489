//! A count, answered in one tap.

use super::super::signed;
use crate::browser::focus;
use leptos::prelude::*;

/// How many numbers it offers.
pub const KEYS: i32 = 12;

#[component]
pub fn NumberPad(
    label: &'static str,
    lowest: i32,
    #[prop(into)] on_choose: Callback<(i32,)>,
) -> impl IntoView {
    let key = move |count| {
        view! {
            <button class="button" data-next-move=count == lowest on:click=move |_| on_choose.run((count,))>
                {signed(count)}
            </button>
        }
    };
    focus::rescue();
    view! {
        <div class="controls pad" role="group" aria-label=label>
            {(lowest..lowest + KEYS).map(key).collect_view()}
        </div>
    }
}
