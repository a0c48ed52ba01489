//! The poker coach: the sound play, why, and a tip against the opponent who is at the table.

mod consultation;
mod details;
mod notes;
mod range_bar;
mod wording;

pub use consultation::Consultation;
pub use details::Prices;
pub use notes::{Choice, Habit, Notes};
pub use range_bar::RangeBar;
pub use wording::{aside, name_of, verdict};

use super::{open_table::OpenTable, save::Unpriced};
use crate::browser::{focus, worker::Calculator};
use crate::ledger::Books;
use crate::save::decode;
use crate::shell::Preference;
use crate::widget::{Button, CoachBox, Dialog, DialogButton, PreferenceSwitch};
use details::Review;
use leptos::prelude::*;

#[component]
pub fn Coach() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let name = table.opponent.persona().name;
    let decision = Memo::new(move |_| {
        Some(table.view()).filter(|view| table.is_at_rest() && view.is_to_act())
    });
    let consultation = Consultation::follow(
        Calculator::default(),
        table.opponent.rival(),
        decision.into(),
    );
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
    let advice = Memo::new(move |_| consultation.advice.get().filter(|_| !is_hidden()));
    let failure = move || consultation.failure();
    Effect::new(move || {
        table
            .advised
            .set(advice.read().as_ref().map(|(_, advice)| advice.sound));
        table.is_advising.set(!is_hidden() && failure().is_none());
    });
    on_cleanup(move || {
        table.advised.try_set(None);
        table.is_advising.try_set(false);
    });
    // It stays while the opponent moves, so that the bar narrows from where it was.
    let holds = Memo::new(move |last: Option<&Option<_>>| {
        let is_in_play = table.view().board.to_act().is_some() && !is_hidden();
        let now = advice.read().as_ref().map(|(_, advice)| advice.here.holds);
        now.or(last.copied().flatten()).filter(|_| is_in_play)
    });

    let is_over = move || table.is_at_rest() && table.view().board.outcome().is_some();
    let last_word = move || match choices.read().last() {
        Some(choice) if !is_over() && (choice.is_mistake || Preference::HideHints.is_on()) => {
            verdict(choice)
        }
        _ => String::new(),
    };
    let turns = move || {
        let view = table.view();
        view.board
            .moves()
            .filter(|event| event.seat() == Some(view.seat))
            .count()
    };
    let lead = move || {
        advice
            .read()
            .as_ref()
            .map(|(view, advice)| name_of(view, advice.sound) + ".")
            .unwrap_or_default()
    };
    let words = move || match (&*advice.read(), failure()) {
        (Some((_, advice)), _) => advice.explain(name),
        (_, Some(cause)) => cause,
        _ if is_hidden() => "Your move. I will say what I think once you have made it.".into(),
        _ if decision.read().is_some() => "Working it out…".into(),
        _ if is_over() && !is_judged() => "Going over that hand…".into(),
        _ if is_over() && !choices.read().is_empty() => wording::summary(&choices.read(), turns()),
        _ if table.is_at_rest() => {
            format!("Deal, and I will show you the sound play, with tips against {name}.")
        }
        _ => String::new(),
    };
    let tip = move || {
        advice
            .read()
            .as_ref()
            .map(|(view, advice)| aside(view, advice, name))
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
            aside=Signal::derive(tip)
        >
            <Show when=move || failure().is_some()>
                <Button class="button quiet" on_press=move || consultation.retry()>
                    "Try again"
                </Button>
            </Show>
            <Show when=is_hidden>
                <Button class="button quiet" on_press=reveal>
                    "Hint"
                </Button>
            </Show>
            <DialogButton icon="next" label="More advice" />
            <RangeBar name holds=holds.into() />
        </CoachBox>
        <Dialog name="More advice" title="The coach says">
            {move || advice.get().map(|(view, advice)| view! { <Prices view advice name /> })}
            <Review choices />
            <PreferenceSwitch label="Hide advice until I have acted" preference=Preference::HideHints />
            <p class="hint">
                "The coach sees only what you see. Its advice is the plainest move that does about as well as any against a good player. "
                "A move is a mistake only if it loses $1 or more both there and at this table. "
                "Prices after the draw are exact, and before it good to about $0.25."
            </p>
        </Dialog>
    }
}
