//! `#/tour`: the road of stops, and each stop's page.

mod road;
mod stop;

use crate::browser::link::Link;
use crate::page::Page;
use crate::sitting::Diary;
use arcade_rules::Excerpt;
use arcade_tour::{STOPS, Stop};
use leptos::prelude::*;

fn link_to(stop: &Stop) -> String {
    ["#/tour?stop=", stop.key].concat()
}

pub fn page(mut link: Link) -> Page {
    let find = |key: String| {
        Stop::find(key.trim()).ok_or_else(|| {
            let keys: Vec<_> = STOPS.iter().map(|stop| stop.key).collect();
            format!(
                "stop cannot be {}: use one of {}",
                Excerpt::of(&key),
                keys.join(", ")
            )
        })
    };
    let stop = link.take("stop").map(find).transpose()?;
    link.finish()?;
    Diary::open();
    Ok(match stop {
        Some(stop) => view! { <stop::StopPage stop /> }.into_any(),
        None => view! { <road::Road /> }.into_any(),
    })
}
