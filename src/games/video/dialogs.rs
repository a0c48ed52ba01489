//! Video poker's dialogs: the rules, the machines, and the last hand.

use super::{open_table::OpenTable, record::history};
use crate::browser::worker::Calculator;
use crate::chart::to_the_cent;
use crate::shell::sentence;
use crate::widget::{Dialog, Dialogs, LastHand, Points};
use arcade_rules::video::{Family, Pays};
use arcade_worker::PlayEveryHand;
use leptos::prelude::*;

pub const MACHINES: &str = "Choose a machine";

pub fn rules(family: Family) -> Vec<String> {
    let special = match family {
        Family::Deuces => {
            "Every two, or deuce, is wild: it counts as whichever card suits you best. The least that pays is three of a kind."
        }
        Family::DoubleDouble => {
            "Jacks or better is a pair of jacks, queens, kings or aces. Four aces, or four twos, threes or fours, pay more, and more again with the fifth card that their row names."
        }
        _ => {
            "Jacks or better is a pair of jacks, queens, kings or aces. A lower pair pays nothing."
        }
    };
    [
        "Bet one to five coins, and get five cards from a freshly shuffled deck.",
        "Tap the cards to hold, or press 1 to 5. Draw replaces the others, once.",
        "The table at the top says what comes back, your bet included. Only a hand's best row pays.",
        special,
        "A royal flush is 10, J, Q, K and A of one suit. It pays far more for each coin at five coins.",
    ]
    .map(String::from)
    .into()
}

#[component]
pub fn VideoDialogs() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let last_hand = move || {
        table
            .host
            .saved(|save| save.record.recent.last().map(history))
    };
    view! {
        <Dialog name="Rules" title="How to play">
            <Points points=Signal::derive(move || rules(table.shown_pays().family())) />
            <a class="button" href=move || format!("#/train?step=holds&pays={}", table.pays.get())>
                "Practise the hard hands"
            </a>
        </Dialog>
        <Dialog name=MACHINES>
            <Machines />
        </Dialog>
        <Dialog name="Last hand">
            <LastHand history=untrack(last_hand) />
        </Dialog>
    }
}

/// Such as `Returns 99.54%: it keeps $0.46 of every $100 bet.`
pub fn describe_return(mean: f64) -> String {
    let (percent, gap) = (mean * 100.0, to_the_cent((mean - 1.0).abs() * 100.0));
    match mean > 1.0 {
        true => format!("Returns {percent:.2}%: you gain {gap} on every $100 bet."),
        false => format!("Returns {percent:.2}%: it keeps {gap} of every $100 bet."),
    }
}

/// The usual machines, after this one if it is not among them.
pub fn machines_with(pays: Pays) -> Vec<Pays> {
    let own = Some(pays).filter(|pays| !Pays::machines().contains(pays));
    own.into_iter().chain(Pays::machines()).collect()
}

#[component]
fn Machines() -> impl IntoView {
    let (table, calculator) = (expect_context::<OpenTable>(), Calculator::default());
    let machine = move |pays: Pays| {
        let payback = calculator.follow(move || Some(PlayEveryHand(pays)));
        let words = move || match payback.get() {
            None => "Working out its return…".into(),
            Some(Ok(payback)) => describe_return(payback.mean()),
            Some(Err(cause)) => sentence(&cause),
        };
        let choose = move |_| {
            table.choose_machine(pays);
            Dialogs::close();
        };
        view! {
            <button class="choice" aria-pressed=move || (table.pays.get() == pays).to_string() on:click=choose>
                <b>{pays.title().to_string()}</b>
                " "
                <small>{words}</small>
            </button>
        }
    };
    view! {
        <p class="hint">
            "A return is what comes back on average, at five coins and with the best holds. 9/6 means that a full house pays 9 and a flush 6."
        </p>
        <div class="choices">{machines_with(table.pays.get_untracked()).into_iter().map(machine).collect_view()}</div>
        <Show when=move || table.view.get().waiting().is_some()>
            <p>"The hand in front of you is finished on its own machine first."</p>
        </Show>
        <a class="button" href=move || format!("#/lab?run=video&pays={}", table.pays.get())>
            "Edit a pay table in the lab"
        </a>
    }
}
