//! Exporting and importing.

use super::backup::{self, MAX_BYTES, Saves};
use super::{catalogue::describe, import};
use crate::browser::{boot, download::download, file::read_text, focus, keeping::Keeping};
use crate::save;
use crate::shell::preferences;
use crate::widget::{Button, Dialog, Dialogs, Problem, Section};
use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

const CONFIRMATION: &str = "Replace these saves?";

fn not_imported(cause: String) -> String {
    format!("That file was not imported: {cause}. Nothing has changed.")
}

async fn read_file(file: File) -> Result<Saves, String> {
    if file.size() > MAX_BYTES {
        return Err("it is too large: the limit is 5 MB".into());
    }
    backup::read(&read_text(&file).await.ok_or("it could not be read")?)
}

#[component]
pub fn DataPanel(saves_changed: Trigger) -> impl IntoView {
    let (outcome, offered) = (RwSignal::new(Ok("")), RwSignal::new(Saves::new()));
    let change = move |task: Box<dyn FnOnce() -> Result<&'static str, String>>| {
        boot::take_turn(Box::new(move || {
            outcome.try_set(task());
            preferences::reload();
            saves_changed.notify();
            focus::rescue();
        }));
    };
    let install = move |saves: Saves| {
        Dialogs::close();
        change(Box::new(move || {
            import::install(&saves)
                .map(|()| "Imported.")
                .map_err(not_imported)
        }));
    };
    let consider = move |saves: Saves| match import::news(saves) {
        saves if saves.is_empty() => {
            outcome.set(Ok("That file holds nothing new, so nothing has changed."))
        }
        saves if import::would_replace(&saves).is_empty() => install(saves),
        saves => {
            offered.set(saves);
            Dialogs::show(CONFIRMATION);
        }
    };
    let choose_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        outcome.set(Ok(""));
        spawn_local(async move {
            match read_file(file).await {
                Ok(saves) if !offered.is_disposed() => consider(saves),
                Ok(_) => {}
                Err(cause) => _ = outcome.try_set(Err(not_imported(cause))),
            }
            // So that choosing the same file again counts as a change.
            input.set_value("");
        });
    };
    let export = move || {
        outcome.set(Ok(""));
        download(
            "card-arcade.json",
            "application/json",
            &backup::export(save::everything()),
        );
    };
    let undo = move || {
        let refusal = |cause| format!("The import was not undone: {cause}.");
        change(Box::new(move || {
            import::undo()
                .map(|()| "The import is undone.")
                .map_err(refusal)
        }));
    };
    let can_undo = move || {
        saves_changed.track();
        import::can_undo()
    };
    let replaced = move || {
        import::would_replace(&offered.read())
            .iter()
            .map(|(name, text)| view! { <li>{describe(name, text)}</li> })
            .collect_view()
    };
    let keeping = Keeping::follow();
    view! {
        <Section title="Your data".to_owned()>
            <p class="hint">
                "Money, records and settings stay in this browser. One file carries them all to another."
            </p>
            <Show when=move || keeping.saves_are_at_risk()>
                <p class="hint">
                    "This browser has not promised to keep them: Safari, for one, may delete them after a week without a visit. "
                    "Export a copy now and then. An app on the Home Screen has saves of its own, so import the file there."
                </p>
            </Show>
            <div class="buttons">
                <Button on_press=export>"Export"</Button>
                <label class="button">
                    "Import" <input type="file" accept=".json,application/json" on:change=choose_file />
                </label>
                <Show when=can_undo>
                    <Button on_press=undo>"Undo the import"</Button>
                </Show>
            </div>
            <Problem message=Signal::derive(move || outcome.get().err().unwrap_or_default()) />
            <p role="status">{move || outcome.get().unwrap_or_default()}</p>
            <p class="hint">{move || keeping.offline_state()}</p>
        </Section>
        <Dialog name=CONFIRMATION>
            <p>"The file has its own version of these, which are saved here:"</p>
            <ul>{replaced}</ul>
            <p class="hint">
                "Yours will be set aside, not deleted, and Undo brings them back. Other saves stay as they are."
            </p>
            <div class="buttons">
                <Button on_press=Dialogs::close>"Cancel"</Button>
                <Button class="button primary" on_press=move || install(offered.get_untracked())>
                    "Replace them"
                </Button>
            </div>
        </Dialog>
    }
}
