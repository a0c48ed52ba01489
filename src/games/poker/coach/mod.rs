//! The poker coach: the play, why, and what it is worth against the dealer who is at the table.

mod details;
mod notes;
mod wording;

pub use details::Prices;
pub use notes::{Choice, Habit, Notes};
pub use wording::{advice_in_words, name_of, verdict};

use super::opponent::{Opponent, strategy_file};
use super::{open_table::OpenTable, save::Unpriced};
use crate::browser::{focus, worker::Calculator};
use crate::ledger::Books;
use crate::save::decode;
use crate::shell::{Preference, sentence};
use crate::widget::{Button, CoachBox, Dialog, DialogButton, PreferenceSwitch};
use arcade_coach::{Advice, Rival, Spot};
use arcade_dealers::DealerName;
use arcade_rules::poker::View;
use arcade_worker::AdvisePoker;
use details::Review;
use leptos::prelude::*;

/// The job that prices a decision. The solution is quoted too, once its file has come.
pub fn question(rival: Rival, view: &View) -> Option<AdvisePoker> {
    Some(AdvisePoker {
        rival,
        spot: Spot::of(view)?,
        strategy: strategy_file(),
    })
}

#[component]
pub fn Coach() -> impl IntoView {
    let (table, calculator) = (expect_context::<OpenTable>(), Calculator::default());
    Opponent::invite(DealerName::Solved);
    let persona = table.opponent.persona();
    let decision = Memo::new(move |_| {
        Some(table.view()).filter(|view| table.is_at_rest() && view.is_to_act())
    });
    let answer = calculator.follow(move || question(table.opponent.rival(), &decision.get()?));
    let priced: Memo<Option<(View, Advice)>> = Memo::new(move |_| {
        let advice = answer.get()?.ok()?.ok()?;
        Some((decision.get_untracked()?, advice))
    });
    let notes = (!table.host.is_practice).then(|| Notes::name(table.opponent.name));
    let books = Books::<Habit>::keep(notes, table.host.backlog, table.opponent.rival());
    let hand = Memo::new(move |_| table.host.saved(|save| save.latest_hand()));
    let choices = Signal::derive(move || books.with(|notes| notes.of_hand(hand.get())));
    let is_judged = move || {
        let is_of_this_hand =
            |item: &Vec<u8>| decode::<Unpriced>(item).is_some_and(|item| item.hand == hand.get());
        !books
            .backlog
            .with(|items| items.last().is_some_and(is_of_this_hand))
    };

    let revealed = RwSignal::new(None);
    let is_hidden = move || {
        Preference::HideHints.is_on()
            && decision.read().is_some()
            && revealed.get() != decision.get()
    };
    let advice = Memo::new(move |_| {
        priced
            .get()
            .filter(|(view, _)| decision.get() == Some(*view) && !is_hidden())
    });
    Effect::new(move || {
        table
            .advised
            .set(advice.read().as_ref().map(|(_, advice)| advice.best()))
    });
    on_cleanup(move || _ = table.advised.try_set(None));

    let is_over = move || table.is_at_rest() && table.view().board.outcome().is_some();
    let last_word = move || match choices.read().last() {
        Some(choice) if !is_over() && (choice.is_mistake || Preference::HideHints.is_on()) => {
            verdict(choice)
        }
        _ => String::new(),
    };
    let failure = move || answer.get()?.and_then(|answer| answer).err();
    let lead = move || {
        advice
            .read()
            .as_ref()
            .map(|(view, advice)| name_of(view, advice.best()) + ".")
            .unwrap_or_default()
    };
    let words = move || match (&*advice.read(), failure()) {
        (Some((view, advice)), _) => advice_in_words(view, advice),
        (_, Some(cause)) => sentence(&cause),
        _ if is_hidden() => "Your move. I will say what I think once you have made it.".into(),
        _ if decision.read().is_some() => "Working it out…".into(),
        _ if is_over() && !is_judged() => "Going over that hand…".into(),
        _ if is_over() && !choices.read().is_empty() => wording::summary(&choices.read()),
        _ if table.is_at_rest() => format!(
            "Deal, and I will price each of your choices against {}.",
            persona.name
        ),
        _ => String::new(),
    };
    let aside = move || {
        advice
            .read()
            .as_ref()
            .map(|(view, advice)| wording::exploit(view, advice, persona.name))
            .unwrap_or_default()
    };
    let reveal = move || {
        revealed.set(decision.get_untracked());
        focus::rescue();
    };
    view! {
        <CoachBox
            verdict=Signal::derive(last_word)
            lead=Signal::derive(lead)
            advice=Signal::derive(words)
            aside=Signal::derive(aside)
        >
            <Show when=move || failure().is_some()>
                <Button class="button quiet" on_press=move || calculator.retry()>
                    "Try again"
                </Button>
            </Show>
            <Show when=is_hidden>
                <Button class="button quiet" on_press=reveal>
                    "Hint"
                </Button>
            </Show>
            <DialogButton icon="next" label="More advice" />
        </CoachBox>
        <Dialog name="More advice" title="The coach says">
            {move || advice.get().map(|(view, advice)| view! { <Prices view advice /> })}
            <Review choices />
            <PreferenceSwitch label="Hide advice until I have acted" preference=Preference::HideHints />
            <p class="hint">
                "The coach knows this dealer's habits, but sees only what you see. "
                "Prices after the draw are exact. Before it they come from sampled deals, so a gap under $0.25 is no mistake."
            </p>
        </Dialog>
    }
}
