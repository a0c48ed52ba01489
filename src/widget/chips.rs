//! Money: as chips, and as labelled text.

use arcade_rules::Chips;
use leptos::prelude::*;

const DENOMINATIONS: [i64; 7] = [500, 100, 50, 25, 10, 5, 1];
const TALLEST_STACK: usize = 6;

fn chip_markup(dollars: i64) -> String {
    format!(
        r##"<svg class="chip chip-{dollars}" viewBox="-24 -24 48 48"><use href="#chip"/><text y="4.5">{dollars}</text></svg>"##
    )
}

fn picture(class: String, markup: String) -> AnyView {
    view! { <span class=class aria-hidden="true" inner_html=markup></span> }.into_any()
}

pub fn chip_face(dollars: i64) -> AnyView {
    picture("chip-face".into(), chip_markup(dollars))
}

/// A pile of about this much. `motion` is a class: `to-player`, `to-dealer` or nothing.
pub fn chip_stack(amount: Chips, motion: &str) -> AnyView {
    let mut left = amount.cents() / 100;
    let mut markup = String::new();
    for _ in 0..TALLEST_STACK {
        if let Some(dollars) = DENOMINATIONS.into_iter().find(|&dollars| dollars <= left) {
            left -= dollars;
            markup += &chip_markup(dollars);
        }
    }
    picture(format!("stack {motion}"), markup)
}

/// An amount that screen readers and tests find by `name`, under a short `caption`.
pub fn money(name: &'static str, caption: &'static str, amount: Chips) -> AnyView {
    view! {
        <div class="money">
            <span aria-hidden="true">{caption}</span>
            <b role="group" aria-label=name>{amount.to_string()}</b>
        </div>
    }
    .into_any()
}
