//! Exporting and importing, and the saves that were set aside.

use crate::backup::{self, MAX_BYTES, Saves};
use card_arcade::download::download;
use card_arcade::save::{SET_ASIDE, check, storage};
use card_arcade::widget::{button, group, live, problem, section, text};
use card_arcade::{focus, preferences};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

async fn read_file(file: File) -> Result<Saves, String> {
    if file.size() > MAX_BYTES {
        return Err("it is too large: the limit is 5 MB".into());
    }
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| "it could not be read")?;
    backup::read(&js_sys::Uint8Array::new(&buffer).to_vec())
}

pub fn backup_panel() -> AnyView {
    let (error, done) = (RwSignal::new(String::new()), RwSignal::new(""));
    let replaced = RwSignal::new(None::<Saves>);
    let install = move |saves: Result<Saves, String>, undoable: bool| {
        let before = backup::everything();
        let outcome = saves.and_then(|saves| backup::install(&saves));
        preferences::reload();
        done.try_set(match outcome {
            Ok(()) if undoable => "Imported. It has replaced the games that were saved here.",
            Ok(()) => "The import is undone.",
            Err(_) => "",
        });
        if outcome.is_ok() {
            replaced.try_set(undoable.then_some(before));
        }
        let cause = outcome
            .err()
            .map(|cause| format!("That file was not imported: {cause}. Nothing has changed."));
        error.try_set(cause.unwrap_or_default());
    };
    let import = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                install(read_file(file).await, true);
                // So that choosing the same file again counts as a change.
                input.set_value("");
            });
        }
    };
    let export = || {
        download(
            "card-arcade.json",
            "application/json",
            &backup::export(backup::everything()),
        )
    };
    let undo = live(move || {
        let undo = |saves: Saves| {
            button("button", None, "Undo the import".into_any(), move || {
                focus::rescue();
                install(Ok(saves.clone()), false);
            })
        };
        replaced.get().map(undo).into_any()
    });
    let picker = view! {
        <label class="button">"Import" <input type="file" accept=".json,application/json" on:change=import /></label>
    };
    let parts = vec![
        text("hint", "Money, records and settings stay in this browser. One file carries them all to another.".into()),
        group("buttons", vec![button("button", None, "Export".into_any(), export), picker.into_any(), undo]),
        problem(error),
        view! { <p role="status">{done}</p> }.into_any(),
    ];
    section("Your data", parts)
}

pub fn set_aside_panel() -> AnyView {
    let changed = RwSignal::new(());
    live(move || {
        changed.track();
        let kept = backup::everything()
            .into_iter()
            .filter(|(name, _)| name.starts_with(SET_ASIDE));
        let mut rows: Vec<_> = kept
            .map(|(name, saved)| set_aside_row(name, saved, changed))
            .collect();
        if rows.is_empty() {
            return ().into_any();
        }
        rows.insert(
            0,
            text(
                "hint",
                "These were kept as they were found. An export includes them.".into(),
            ),
        );
        section("Saves set aside", rows)
    })
}

fn set_aside_row(name: String, saved: String, changed: RwSignal<()>) -> AnyView {
    let numbered = name.trim_start_matches(SET_ASIDE);
    let home = numbered
        .trim_end_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '+')
        .to_owned();
    let parts = match check(&home, &saved) {
        Err(why) => vec![text("", format!("{home} {why}."))],
        Ok(()) => {
            let label = text("", format!("{home} can be read by this version."));
            let swap = move || {
                let current = storage::read(&home);
                // The game now in use takes its place here, so neither is lost.
                let made_room = current
                    .as_ref()
                    .is_none_or(|current| storage::write(&name, current));
                if made_room && !storage::write(&home, &saved) {
                    storage::write(&name, &saved);
                } else if made_room && current.is_none() {
                    storage::remove(&name);
                }
                focus::rescue();
                changed.notify();
            };
            vec![label, button("button", None, "Swap it in".into_any(), swap)]
        }
    };
    group("field", parts)
}
