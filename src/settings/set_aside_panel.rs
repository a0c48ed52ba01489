//! The saves that were set aside: swapping one in, or deleting it.

use super::catalogue::{check, describe};
use super::import;
use crate::browser::{boot, focus, notice};
use crate::save::set_aside::{self, Kept};
use crate::shell::{preferences, sentence};
use crate::widget::{Button, Section};
use leptos::prelude::*;

#[component]
pub fn SetAsidePanel(saves_changed: Trigger) -> impl IntoView {
    let kept = Memo::new(move |_| {
        saves_changed.track();
        set_aside::all()
    });
    view! {
        <Show when=move || !kept.read().is_empty()>
            <Section title="Saves set aside".to_owned()>
                <p class="hint">
                    "These could not be read, or made way for others. They are kept until you delete them, and an export includes them."
                </p>
                <For each=move || kept.get() key=|kept| (kept.place.clone(), kept.text.clone()) let:kept>
                    <KeptSave kept saves_changed />
                </For>
            </Section>
        </Show>
    }
}

#[component]
fn KeptSave(kept: Kept, saves_changed: Trigger) -> impl IntoView {
    let (title, readable) = (
        describe(&kept.home, &kept.text),
        check(&kept.home, &kept.text),
    );
    let words = readable.map_or_else(
        |why| format!("{title} {why}."),
        |()| format!("{title} can be read by this version."),
    );
    let (kept, is_asking) = (StoredValue::new(kept), RwSignal::new(false));
    let change = move |task: fn(&Kept) -> Result<(), String>| {
        let kept = kept.get_value();
        boot::take_turn(Box::new(move || {
            if let Err(cause) = task(&kept) {
                notice::refuse(sentence(&cause));
            }
            preferences::reload();
            saves_changed.notify();
            focus::rescue();
        }));
    };
    let delete = move || match is_asking.get_untracked() {
        true => change(|kept| {
            import::discard(kept);
            Ok(())
        }),
        false => is_asking.set(true),
    };
    view! {
        <div class="kept">
            <p>{words}</p>
            {readable.is_ok().then(|| view! { <Button on_press=move || change(import::swap_in)>"Swap it in"</Button> })}
            <Button on_press=delete>{move || if is_asking.get() { "Delete for good?" } else { "Delete" }}</Button>
        </div>
    }
}
