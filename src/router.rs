//! Opens the page that the address names, whenever the history moves.

use crate::browser::lazy::{Lazy, lazy, ready};
use crate::browser::{boot, focus, history, link::Link, memory};
use crate::page::{self, OpenPage};
use crate::save::retry_unsaved;
use crate::shell::{keys, preferences, taps};
use crate::widget::{Button, Frame};
use crate::{daily, games, kids, lab, lobby, panel, ratings, settings, sitting, tour, train};
use arcade_rules::Excerpt;
use leptos::prelude::*;
use std::cell::Cell;
use wasm_bindgen_futures::spawn_local;

fn route(page: &str) -> Lazy<OpenPage> {
    match page {
        "" => ready(lobby::lobby),
        "tables" => ready(lobby::tables),
        "more" => ready(lobby::more),
        "tour" => lazy!(tour, OpenPage, tour::page),
        "daily" => lazy!(tour, OpenPage, daily::page),
        "sitting" => lazy!(tour, OpenPage, sitting::page),
        "ratings" => lazy!(tour, OpenPage, ratings::page),
        "record" => lazy!(details, OpenPage, games::record),
        "settings" => lazy!(details, OpenPage, settings::settings),
        "train" => lazy!(train, OpenPage, train::train),
        "lab" => lazy!(lab, OpenPage, lab::page),
        "kids" => lazy!(kids, OpenPage, kids::page),
        "console" => lazy!(console, OpenPage, panel::page),
        _ => games::table(page).unwrap_or_else(|| {
            ready(|link| {
                Err(format!(
                    "there is no page called {}",
                    Excerpt::of(&link.page)
                ))
            })
        }),
    }
}

thread_local! {
    /// Counts the arrivals, so that a page that is slow to load cannot open over a later one.
    static ARRIVALS: Cell<u32> = const { Cell::new(0) };
    static HAS_OPENED: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    memory::keep_over_reloads();
    preferences::follow();
    keys::listen();
    taps::guard();
    history::follow(arrive);
}

fn arrive() {
    let arrival = ARRIVALS.get() + 1;
    ARRIVALS.set(arrival);
    page::close();
    history::begin_visit();
    let link = Link::current().map(Link::followed);
    let loading = route(link.as_ref().map_or("", |link| &link.page));
    // The first time, what index.html shows stays until there is a page to take its place.
    if arrival > 1 {
        cover(true);
    }
    spawn_local(async move {
        let open = loading.await;
        if ARRIVALS.get() != arrival {
            return;
        }
        retry_unsaved();
        page::mount("app", move || match open {
            Ok(open) => link
                .and_then(open)
                .unwrap_or_else(|cause| view! { <BadLink cause /> }.into_any()),
            Err(cause) => view! { <NotLoaded cause /> }.into_any(),
        });
        cover(false);
        // Not sooner: the copy would compete with the page's own downloads.
        if !HAS_OPENED.replace(true) {
            boot::keep_offline();
        }
        if arrival > 1 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::first("#app h1");
        }
    });
}

/// Shows or hides the splash. Either way, the lobby's stand-in in index.html has done its job.
fn cover(is_loading: bool) {
    if let Some(splash) = document().get_element_by_id("splash") {
        _ = splash.toggle_attribute_with_force("hidden", !is_loading);
    }
    if let Some(stand_in) = document().get_element_by_id("stand-in") {
        stand_in.remove();
    }
}

#[component]
fn BadLink(cause: String) -> impl IntoView {
    view! {
        <Frame title="Bad link">
            <p class="problem" role="alert">
                {format!("This link cannot be opened: {cause}.")}
            </p>
            <a class="button primary" href="#/">
                "Go to the lobby"
            </a>
        </Frame>
    }
}

#[component]
fn NotLoaded(cause: String) -> impl IntoView {
    view! {
        <Frame title="Not loaded">
            <p class="problem" role="alert">
                {format!("Card Arcade could not load this page ({cause}). Your saved games are safe.")}
            </p>
            <Button class="button primary" on_press=history::reopen>
                "Try again"
            </Button>
        </Frame>
    }
}
