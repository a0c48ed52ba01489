//! The page round any game.

use super::card_art::{card_back, prepare_deck};
use super::{Button, DialogButton, Dialogs, For, Frame, IconLink, Layout, PreferenceButton, Show};
use crate::browser::{history, lazy::Lazy, listen, memory::remembered, notice};
use crate::shell::Preference;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// After so many hands, the way out of a table leads past the card.
const SHORTEST_SITTING: u32 = 5;

/// A table's coach and dialogs, which are downloaded when one of them is first wanted.
#[derive(Clone, Copy)]
pub struct Extras {
    pub coach: fn() -> AnyView,
    pub dialogs: fn() -> AnyView,
}

#[component]
pub fn TableFrame(
    title: &'static str,
    subtitle: &'static str,
    class: &'static str,
    /// The link to the table's record. A practice table has none.
    record: Option<String>,
    /// How many hands that record has.
    hands: Signal<u32>,
    coach: Preference,
    extras: fn() -> Lazy<Extras>,
    /// What a screen reader has been told.
    lines: RwSignal<Vec<String>>,
    children: Children,
) -> impl IntoView {
    let is_practice = record.is_none();
    let subtitle = [if is_practice { "Practice · " } else { "" }, subtitle].concat();
    let hands_before = remembered("hands before", hands.get_untracked()).get_untracked();
    let card = record.as_ref().map(|record| {
        format!(
            "{}&after={hands_before}",
            record.replacen("record", "sitting", 1)
        )
    });
    let finish = Signal::derive(move || {
        card.clone()
            .filter(|_| hands.get() >= hands_before + SHORTEST_SITTING)
    });
    let tools = move || {
        view! {
            <PreferenceButton icon="coach" label="Coach" preference=coach />
            <DialogButton icon="rules" label="Rules" />
            {record.clone().map(|href| view! { <IconLink icon="record" label="Record" href /> })}
            {is_practice.then(|| view! { <DialogButton icon="record" label="Last hand" /> })}
            <PreferenceButton icon="mute" label="Mute" preference=Preference::Muted />
        }
    };
    let loader = Loader::start(extras, coach);
    let is_loaded = move || loader.progress.get() == Progress::Loaded;
    let part = move |part: fn(Extras) -> fn() -> AnyView| {
        loader.extras.get_value().map(|extras| part(extras)())
    };
    let news = move || {
        if !is_loaded() && history::dialog().is_some() {
            "Loading…"
        } else {
            ""
        }
        .to_owned()
    };
    view! {
        <Frame title subtitle layout=Layout::Table finish tools>
            <Stage class lines>
                {children()}
                <Show when=move || coach.is_on()>
                    <Show when=is_loaded fallback=move || view! { <AbsentCoach loader /> }>
                        {part(|extras| extras.coach)}
                    </Show>
                </Show>
                <Show when=is_loaded>{part(|extras| extras.dialogs)}</Show>
                <p class="loading" aria-live="polite">
                    {Signal::derive(news)}
                </p>
            </Stage>
        </Frame>
    }
}

/// Lays out a felt, a coach and controls, and announces what happens there.
#[component]
pub fn Stage(
    class: &'static str,
    lines: RwSignal<Vec<String>>,
    children: Children,
) -> impl IntoView {
    prepare_deck();
    let rows = move || lines.get().into_iter().enumerate();
    // The list is emptied now and then, and a place is then used again.
    let key = |(place, line): &(usize, String)| {
        line.bytes().fold(*place, |key, byte| {
            key.wrapping_mul(257).wrapping_add(byte.into())
        })
    };
    view! {
        <div class=["game ", class].concat() style=("--back", card_back())>
            {children()}
            <div class="unseen" role="log" aria-live="polite">
                <For each=rows key children=|(_, line)| view! { <p>{line}</p> } />
            </div>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NotAsked,
    Loading,
    Loaded,
    Failed,
}

#[derive(Clone, Copy)]
struct Loader {
    progress: RwSignal<Progress>,
    extras: StoredValue<Option<Extras>>,
}

impl Loader {
    fn start(fetch: fn() -> Lazy<Extras>, coach: Preference) -> Loader {
        let loader = Loader {
            progress: RwSignal::new(Progress::NotAsked),
            extras: StoredValue::new(None),
        };
        listen("online", move |_| loader.retry());
        Effect::new(move || match (loader.progress.get(), history::dialog()) {
            (Progress::NotAsked | Progress::Failed, Some(_)) => loader.load(fetch()),
            (Progress::NotAsked, _) if coach.is_on() => loader.load(fetch()),
            _ => {}
        });
        loader
    }

    fn load(self, extras: Lazy<Extras>) {
        notice::clear_refusal();
        self.progress.set(Progress::Loading);
        spawn_local(async move {
            match extras.await {
                _ if self.progress.is_disposed() => {}
                Ok(extras) => {
                    self.extras.set_value(Some(extras));
                    self.progress.set(Progress::Loaded);
                }
                Err(cause) => {
                    if history::dialog().is_some() {
                        Dialogs::close();
                        notice::refuse(format!(
                            "That could not be loaded ({cause}). Try it again."
                        ));
                    }
                    self.progress.set(Progress::Failed);
                }
            }
        });
    }

    fn retry(self) {
        if self.progress.get_untracked() == Progress::Failed {
            self.progress.set(Progress::NotAsked);
        }
    }
}

#[component]
fn AbsentCoach(loader: Loader) -> impl IntoView {
    let has_failed = move || loader.progress.get() == Progress::Failed;
    let news = move || {
        if has_failed() {
            "The coach could not be loaded."
        } else {
            "The coach is on the way…"
        }
        .to_owned()
    };
    view! {
        <div class="coach-box">
            <p class="advice" aria-live="polite">
                {Signal::derive(news)}
            </p>
            <Show when=has_failed>
                <Button on_press=move || loader.retry()>"Try again"</Button>
            </Show>
        </div>
    }
}
