//! A player's mistakes by kind, the dearest first.

use super::Chosen;
use crate::chart::dollars;
use crate::widget::Section;
use leptos::prelude::*;

const SHOWN: usize = 10;

#[derive(Clone, PartialEq)]
pub struct LeakRow {
    /// A sentence, without its full stop.
    pub what: String,
    pub times: u32,
    /// In dollars.
    pub cost: f64,
    /// The number of the latest hand with this mistake, if the record still has it.
    pub latest: Option<u32>,
}

#[component]
pub fn Leaks(leaks: Signal<Vec<LeakRow>>, children: ChildrenFn) -> impl IntoView {
    let (chosen, children) = (expect_context::<Chosen>(), StoredValue::new(children));
    let row = move |leak: LeakRow| {
        let times = if leak.times == 1 {
            "once".into()
        } else {
            format!("{} times", leak.times)
        };
        view! {
            <li>
                <b>{dollars(leak.cost)}</b>
                <p>{format!("{} ({times}).", leak.what)}</p>
                {leak.latest.map(|number| view! { <button class="button quiet" on:click=move |_| chosen.replay(number)>"Replay"</button> })}
            </li>
        }
    };
    view! {
        <Show when=move || !leaks.read().is_empty()>
            <Section title="Your leaks".to_owned()>
                <p class="hint">"A leak is a mistake, priced at what it loses on average. The dearest are first."</p>
                <ol class="leaks">{move || leaks.get().into_iter().take(SHOWN).map(row).collect_view()}</ol>
                {children.read_value()()}
            </Section>
        </Show>
    }
}
