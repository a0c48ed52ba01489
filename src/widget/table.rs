//! The page round any game.

use super::card_art::{card_back, prepare_deck};
use super::{Button, DialogButton, Dialogs, For, Frame, IconLink, Layout, PreferenceButton, Show};
use crate::browser::{boot, listen, notice};
use crate::shell::Preference;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// The module that has every table with its [`Extras`].
const COACHED_MODULE: &str = "coached";

/// A table's coach and dialogs. Its first download leaves them out, and when one is wanted the page
/// is handed to a module that has them.
#[derive(Clone, Copy)]
pub struct Extras {
    pub coach: fn() -> AnyView,
    pub dialogs: fn() -> AnyView,
}

#[component]
pub fn TableFrame(
    title: &'static str,
    #[prop(into)] subtitle: Signal<String>,
    class: &'static str,
    /// The link to the table's record. A practice table has none.
    record: Option<String>,
    coach: Preference,
    /// By reference: by value, the optimiser folds them into the module that passes `None` too.
    extras: Option<&'static Extras>,
    busy: RwSignal<bool>,
    /// What a screen reader has been told.
    lines: RwSignal<Vec<String>>,
    children: Children,
) -> impl IntoView {
    let is_practice = record.is_none();
    let subtitle = Signal::derive(move || {
        [
            if is_practice { "Practice · " } else { "" },
            &subtitle.get(),
        ]
        .concat()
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
    let loader = extras.is_none().then(|| Loader::start(coach, busy));
    view! {
        <Frame title subtitle layout=Layout::Table tools>
            <Stage class lines>
                {children()}
                <Show when=move || coach.is_on()>
                    {extras.map(|extras| (extras.coach)())}
                    {loader.map(|loader| view! { <AbsentCoach loader /> })}
                </Show>
                {extras.map(|extras| (extras.dialogs)())}
                {loader.map(|loader| view! { <p class="loading" aria-live="polite">{loader.dialog_news()}</p> })}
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
    view! {
        <div class=["game ", class].concat() style=("--back", card_back())>
            {children()}
            <div class="unseen" role="log" aria-live="polite">
                <For each=move || 0..lines.read().len() key=|place| *place let:place>
                    <p>{Signal::derive(move || lines.read().get(place).cloned().unwrap_or_default())}</p>
                </For>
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

/// Fetches the coached module once it is wanted, and hands the page over.
#[derive(Clone, Copy)]
struct Loader {
    progress: RwSignal<Progress>,
    dialogs: Dialogs,
}

impl Loader {
    fn start(coach: Preference, busy: RwSignal<bool>) -> Loader {
        let loader = Loader {
            progress: RwSignal::new(Progress::NotAsked),
            dialogs: expect_context(),
        };
        listen("online", move |_| loader.retry());
        Effect::new(
            move || match (loader.progress.get(), loader.dialogs.any_is_open()) {
                (Progress::NotAsked | Progress::Failed, true) => loader.load(),
                (Progress::NotAsked, _) if coach.is_on() => loader.load(),
                (Progress::Loaded, is_awaited) if is_awaited || !busy.get() => {
                    boot::hand_over(COACHED_MODULE)
                }
                _ => {}
            },
        );
        loader
    }

    fn load(self) {
        notice::clear_refusal();
        self.progress.set(Progress::Loading);
        let loaded = Closure::once(move |_: JsValue| _ = self.progress.try_set(Progress::Loaded));
        let failed = Closure::once(move |error: JsValue| {
            if self.progress.try_set(Progress::Failed).is_none()
                && untrack(|| self.dialogs.any_is_open())
            {
                Dialogs::close();
                notice::refuse(format!(
                    "That could not be loaded ({}). Try it again.",
                    boot::cause_of(&error)
                ));
            }
        });
        _ = boot::load_module(COACHED_MODULE).then2(&loaded, &failed);
        loaded.forget();
        failed.forget();
    }

    fn retry(self) {
        if self.progress.get_untracked() == Progress::Failed {
            self.progress.set(Progress::NotAsked);
        }
    }

    fn dialog_news(self) -> Signal<String> {
        Signal::derive(move || {
            if self.dialogs.any_is_open() {
                "Loading…"
            } else {
                ""
            }
            .into()
        })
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
            <p class="advice" aria-live="polite">{Signal::derive(news)}</p>
            <Show when=has_failed>
                <Button on_press=move || loader.retry()>"Try again"</Button>
            </Show>
        </div>
    }
}
