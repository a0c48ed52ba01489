//! Money: as chips, and as labelled text.

use arcade_rules::Chips;
use leptos::prelude::*;
use std::cmp::Ordering;

const DENOMINATIONS: [i64; 7] = [500, 100, 50, 25, 10, 5, 1];
const TALLEST_STACK: usize = 6;

fn chip_markup(dollars: i64) -> String {
    format!(r#"<i class="chip chip-{dollars}" data-value="{dollars}"></i>"#)
}

/// One chip, seen from above.
#[component]
pub fn Chip(dollars: i64) -> impl IntoView {
    view! { <span class="chip-face" aria-hidden="true" inner_html=chip_markup(dollars)></span> }
}

/// A pile of about this much.
#[component]
pub fn ChipStack(
    amount: Signal<Chips>,
    #[prop(default = "stack")] class: &'static str,
) -> impl IntoView {
    let markup = Signal::derive(move || {
        let mut left = amount.get().cents() / 100;
        let top = || {
            DENOMINATIONS
                .into_iter()
                .find(|&dollars| dollars <= left)
                .inspect(|dollars| left -= dollars)
        };
        std::iter::from_fn(top)
            .take(TALLEST_STACK)
            .map(chip_markup)
            .collect::<String>()
    });
    view! { <span class=class aria-hidden="true" inner_html=markup></span> }
}

/// An amount that screen readers find by `name`, under a short `caption`.
#[component]
pub fn Money(name: &'static str, caption: &'static str, amount: Signal<Chips>) -> impl IntoView {
    view! {
        <div class="money">
            <span aria-hidden="true">{caption}</span>
            <b role="group" aria-label=name>
                {Signal::derive(move || amount.get().to_string())}
            </b>
        </div>
    }
}

/// An amount short enough for a badge: `$1,250`, `$25k`, `$15M`.
pub fn brief_amount(amount: Chips) -> String {
    let dollars = amount.cents() / 100;
    match dollars.abs() {
        10_000_000.. => format!("{}M", Chips::dollars(dollars / 1_000_000)),
        10_000.. => format!("{}k", Chips::dollars(dollars / 1_000)),
        1_000.. => Chips::dollars(dollars).to_string(),
        _ => amount.to_string(),
    }
}

/// What a hand won or lost, in a badge.
#[component]
pub fn Gain(
    #[prop(into)] net: Signal<Option<Chips>>,
    #[prop(optional)] brief: bool,
) -> impl IntoView {
    let look = move || {
        let Some(net) = net.get() else {
            return ("gain", String::new());
        };
        let amount = if brief {
            brief_amount(net)
        } else {
            net.to_string()
        };
        match net.cmp(&Chips::ZERO) {
            Ordering::Greater => ("gain won", ["+", &amount].concat()),
            Ordering::Equal => ("gain", "Even".into()),
            Ordering::Less => ("gain lost", amount),
        }
    };
    view! { <p class=Signal::derive(move || look().0.to_owned())>{Signal::derive(move || look().1)}</p> }
}
