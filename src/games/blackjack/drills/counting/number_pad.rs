//! A count, answered in one tap.

use super::super::signed;
use crate::browser::focus;
use leptos::prelude::*;

/// The most numbers that it has room for.
pub const KEYS: i32 = 12;

#[component]
pub fn NumberPad(
    label: &'static str,
    lowest: i32,
    #[prop(default = KEYS)] keys: i32,
    /// What each number's key says.
    #[prop(default = Callback::new(signed))]
    name: Callback<i32, String>,
    #[prop(into)] on_choose: Callback<(i32,)>,
) -> impl IntoView {
    let key = move |count| {
        view! {
            <button class="button" data-next-move=count == lowest on:click=move |_| on_choose.run((count,))>
                {name.run(count)}
            </button>
        }
    };
    focus::rescue();
    view! {
        <div class="controls pad" role="group" aria-label=label>
            {(lowest..lowest + keys).map(key).collect_view()}
        </div>
    }
}
