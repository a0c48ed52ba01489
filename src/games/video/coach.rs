//! The video poker coach: the best hold, what it beats, and what a mistake cost.

use super::notes::{Notes, Pick, holds_of, judge, reason, verdict};
use super::{open_table::OpenTable, wording::name_of};
use crate::browser::{focus, worker::Calculator};
use crate::chart::to_the_cent;
use crate::ledger::Books;
use crate::shell::Preference;
use crate::widget::{Button, CoachBox, Dialog, DialogButton, PreferenceSwitch};
use arcade_odds::video::{Hold, Holds, Payback};
use arcade_rules::video::{MOST_COINS, Play};
use arcade_worker::PlayEveryHand;
use leptos::prelude::*;

#[component]
pub fn Coach() -> impl IntoView {
    let (table, calculator) = (expect_context::<OpenTable>(), Calculator::default());
    Books::<Pick>::keep(
        (!table.host.is_practice).then(|| Notes::NAME.into()),
        table.host.backlog,
        (),
    );
    let dealt = Memo::new(move |_| table.view.get().play.map(Play::as_dealt));
    let priced = Memo::new(move |_| dealt.get().map(|play| (play, holds_of(&play))));
    let is_waiting = move || table.view.get().waiting().is_some();

    let revealed = RwSignal::new(None);
    let is_hidden =
        move || Preference::HideHints.is_on() && is_waiting() && revealed.get() != dealt.get();
    let advice = Memo::new(move |_| priced.get().filter(|_| is_waiting() && !is_hidden()));
    Effect::new(move || {
        table
            .advised
            .set(advice.read().as_ref().map(|(_, holds)| holds.best().places))
    });
    on_cleanup(move || _ = table.advised.try_set(None));

    let judged = Memo::new(move |_| {
        let ((held, _), (play, holds)) = (table.view.get().play?.draw?, priced.get()?);
        Some(judge(&play, &holds, held))
    });
    let words = move |is_mistake: bool| {
        judged
            .get()
            .filter(|made| made.is_mistake == is_mistake)
            .map(|made| verdict(&made))
    };
    let lead = move || {
        advice
            .get()
            .map(|(play, holds)| name_of(play.dealt, holds.best().places) + ".")
            .unwrap_or_default()
    };
    let advice_words = move || match advice.get() {
        Some((play, holds)) => reason(&play, &holds),
        None if is_hidden() => "Your move. I will say what I think once you have made it.".into(),
        None if dealt.read().is_none() => "Deal, and I will mark the cards to hold.".into(),
        None => words(false).unwrap_or_default(),
    };

    let is_short = move || table.coins() < MOST_COINS;
    let [full, short] = [MOST_COINS, 1].map(|coins| {
        calculator.follow(move || is_short().then(|| PlayEveryHand(table.shown_pays().at(coins))))
    });
    let aside = move || {
        let mean = |answer: Option<Result<Payback, String>>| Some(answer?.ok()?.mean());
        let loss = (mean(full.get())? - mean(short.get())?) * 100.0;
        (loss > 0.0 && !is_waiting()).then(|| {
            format!(
                "Under five coins a royal flush pays less. That costs {} of every $100 bet.",
                to_the_cent(loss)
            )
        })
    };
    let reveal = move || {
        revealed.set(dealt.get_untracked());
        focus::rescue();
    };
    view! {
        <CoachBox
            verdict=Signal::derive(move || words(true).unwrap_or_default())
            lead=Signal::derive(lead)
            advice=Signal::derive(advice_words)
            aside=Signal::derive(move || aside().unwrap_or_default())
        >
            <Show when=is_hidden>
                <Button class="button quiet" on_press=reveal>
                    "Hint"
                </Button>
            </Show>
            <DialogButton icon="next" label="More advice" />
        </CoachBox>
        <Dialog name="More advice" title="The coach says">
            {move || priced.get().filter(|_| !is_hidden()).map(|(play, holds)| view! { <EveryHold play holds /> })}
            <p class="hint">
                "Each figure is exact: it counts every card that the draw could bring. Holds that are worth the same are all right."
            </p>
            <PreferenceSwitch label="Hide advice until I have acted" preference=Preference::HideHints />
        </Dialog>
    }
}

#[component]
pub fn EveryHold(play: Play, holds: Holds) -> impl IntoView {
    let row = |hold: &Hold| {
        view! {
            <tr>
                <th scope="row">{name_of(play.dealt, hold.places)} " " <small>{hold.kind.to_string()}</small></th>
                <td>{to_the_cent(hold.value() * play.stake().as_dollars())}</td>
            </tr>
        }
    };
    view! {
        <table class="values holds">
            <caption>{format!("What each hold pays back on average, for your {} bet", play.stake())}</caption>
            <tbody>{holds.all().iter().map(row).collect_view()}</tbody>
        </table>
    }
}
