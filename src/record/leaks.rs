//! A player's mistakes by kind, the dearest first.

use super::Chosen;
use crate::chart::{dollars, whole_number};
use crate::ledger::{Books, Habit, Leak};
use crate::save::HandId;
use crate::widget::Section;
use leptos::prelude::*;

const SHOWN: usize = 10;

#[component]
pub fn Leaks<H: Habit>(
    books: Books<H>,
    /// The hands that the record still has.
    kept: Signal<Vec<HandId>>,
    /// A sentence about a habit, without its full stop.
    #[prop(into)]
    describe: Callback<(H,), String>,
    children: ChildrenFn,
) -> impl IntoView {
    let (chosen, children) = (expect_context::<Chosen>(), StoredValue::new(children));
    let row = move |leak: Leak<H>| {
        let times = match leak.times {
            1 => "once".into(),
            times => format!("{times} times"),
        };
        let kept = kept.read();
        let latest = books.with(|ledger| {
            let mut mistakes = ledger
                .latest
                .iter()
                .filter(|made| made.is_mistake && made.habit == leak.habit);
            let latest = mistakes.rfind(|made| kept.iter().any(|&hand| made.hand.is(hand)))?;
            Some((latest.hand.number, Some(latest.place)))
        });
        let replay = |(number, place)| {
            view! {
                <button class="button quiet" on:click=move |_| chosen.replay(number, place)>
                    "Replay"
                </button>
            }
        };
        view! {
            <li>
                <b>{dollars(leak.cost)}</b>
                <p>{format!("{} ({times}).", describe.run((leak.habit,)))}</p>
                {latest.map(replay)}
            </li>
        }
    };
    let leaks = Memo::new(move |_| {
        books.with(|ledger| ledger.leaks.iter().take(SHOWN).copied().collect::<Vec<_>>())
    });
    let waiting = move || match books.backlog.with(<[_]>::len) {
        0 => String::new(),
        count => format!(
            "The coach is still pricing your latest play: {} to go.",
            whole_number(count as f64)
        ),
    };
    view! {
        <Show when=move || !waiting().is_empty()>
            <p class="hint">{waiting}</p>
        </Show>
        <Show when=move || !leaks.read().is_empty()>
            <Section title="Your leaks".to_owned()>
                <p class="hint">"A leak is a mistake, priced at what it loses on average. The dearest are first."</p>
                <ol class="leaks">{move || leaks.get().into_iter().map(row).collect_view()}</ol>
                {children.read_value()()}
            </Section>
        </Show>
    }
}
