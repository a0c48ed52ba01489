//! Choosing how many other players a calculation allows for.

use crate::widget::Select;
use arcade_odds::Others;
use leptos::prelude::*;

pub fn describe_others(others: Others) -> String {
    match others.count() {
        0 => "You alone".into(),
        1 => "You and 1 other".into(),
        count => format!("You and {count} others"),
    }
}

#[component]
pub fn OthersSelect(
    value: Signal<Others>,
    #[prop(into)] on_change: Callback<(Others,)>,
) -> impl IntoView {
    let options = Others::all()
        .map(|others| (others, describe_others(others)))
        .collect();
    view! { <Select label="At the table" options value on_change /> }
}
