//! A hand on the felt, and what it won.

use super::{group, text};
use arcade_rules::Chips;
use leptos::prelude::*;
use std::cmp::Ordering;

pub fn hand_group(
    name: String,
    class: &'static str,
    caption: Vec<AnyView>,
    row: AnyView,
) -> AnyView {
    view! {
        <div class=class role="group" aria-label=name>
            {group("caption", caption)} {group("cards", vec![row])}
        </div>
    }
    .into_any()
}

pub fn gain(net: Chips) -> AnyView {
    match net.cmp(&Chips::ZERO) {
        Ordering::Greater => text("gain won", format!("{net:+}")),
        Ordering::Equal => text("gain", "Even".into()),
        Ordering::Less => text("gain lost", net.to_string()),
    }
}
