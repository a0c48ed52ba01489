//! The buttons under the poker table: only those of the present step.

use super::wager::{Wager, WagerSize};
use super::{
    Arrival, dialogs::OtherDealers, marks::Marks, narration::keeping, open_table::OpenTable,
    save::MatchTally,
};
use crate::browser::focus;
use crate::widget::{Button, Moves, Offer, Problem, Show, Weight};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Places, Step, View};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Take(Action),
    /// Whatever amount has been chosen.
    Stake,
    Cancel,
}

/// The offer of an action, with its first letter as its key.
pub fn offer<A>(view: &View, action: Action, meaning: A, weight: Weight) -> Offer<A> {
    let label = view.label(action).to_string();
    let key = if label == "Check" {
        'K'
    } else {
        char::from(label.as_bytes()[0])
    };
    let note = match action {
        Action::Draw(Places::NONE) => "Keep all five",
        _ if view.is_to_act() && view.goes_all_in(action) && key != 'K' => "All in",
        _ => "",
    };
    Offer {
        note: note.into(),
        ..Offer::new(meaning, label, key, weight)
    }
}

/// Checking or calling, and folding unless there is nothing to call.
pub fn stay_or_fold(view: &View) -> impl Iterator<Item = (Action, Weight)> + use<> {
    let stay = if view.board.step() == Step::Bet {
        Action::CHECK
    } else {
        Action::Call
    };
    let fold = (view.board.to_call() > Chips::ZERO).then_some((Action::Fold, Weight::Plain));
    [(stay, Weight::Main)].into_iter().chain(fold)
}

/// Makes the coach's draw, whatever is marked. It has its place before the advice has come.
fn advised_draw(view: &View, advised: Option<Action>) -> Offer<Choice> {
    match advised {
        Some(action @ Action::Draw(discards)) => Offer {
            is_advised: true,
            note: view.label(action).to_string(),
            ..Offer::new(
                Choice::Take(action),
                keeping(view, discards),
                'K',
                Weight::Plain,
            )
        },
        _ => Offer {
            is_enabled: false,
            ..Offer::new(Choice::Cancel, "Keep…", 'K', Weight::Plain)
        },
    }
}

fn offers(table: OpenTable, wager: Wager, marks: Marks) -> Vec<Offer<Choice>> {
    let (view, advised) = (table.view(), table.advised.get());
    let make = |action, choice, weight| Offer {
        is_advised: advised == Some(action),
        ..offer(&view, action, choice, weight)
    };
    let take = |(action, weight)| make(action, Choice::Take(action), weight);
    let mut offers = match view.board.step() {
        _ if table.host.presenter.busy.get() => Vec::new(),
        _ if table.is_asking_to_restart() => vec![
            Offer::new(Choice::Cancel, "Play on", 'P', Weight::Main),
            Offer::new(
                Choice::Take(Action::NewMatch),
                "Restart",
                'R',
                Weight::Plain,
            ),
        ],
        Step::Deal => vec![take((Action::Deal, Weight::Main))],
        Step::MatchOver => vec![take((Action::NewMatch, Weight::Main))],
        Step::Draw(_) => {
            let marked = Action::Draw(marks.places());
            let own = offer(&view, marked, Choice::Take(marked), Weight::Main);
            let coachs = table
                .is_advising
                .get()
                .then(|| advised_draw(&view, advised));
            coachs.into_iter().chain([own]).collect()
        }
        _ => stay_or_fold(&view).map(take).collect(),
    };
    if wager.is_possible() {
        let amount = wager.amount();
        let action = wager.of(*amount.as_ref().unwrap_or(&Chips::LIMIT));
        let mut stake = make(action, Choice::Stake, Weight::Plain);
        // A bad amount can still be pressed, to learn what is wrong with it.
        if amount.is_err() {
            stake.label = if view.board.to_call() == Chips::ZERO {
                "Bet"
            } else {
                "Raise"
            }
            .into();
        }
        offers.insert(0, stake);
    }
    offers
        .iter_mut()
        .for_each(|offer| offer.is_enabled &= table.is_at_rest());
    offers
}

#[component]
pub fn Controls(marks: Marks) -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let (wager, name) = (Wager::new(table), table.opponent.persona().name);
    let choose = move |choice| {
        table.restart_asked.set(None);
        match choice {
            Choice::Take(action) => table.act(action),
            Choice::Stake => wager.place(),
            Choice::Cancel => {}
        }
        focus::rescue();
    };
    let words = move || match (table.view().board.step(), &*table.opponent.arrival.read()) {
        _ if table.is_asking_to_restart() => {
            "Start again from $500 each? Your record is kept.".into()
        }
        (Step::MatchOver, _) if table.is_at_rest() => summary(table.host.saved(|save| save.tally)),
        (_, Arrival::Loading) => [name, " is on the way…"].concat(),
        _ => String::new(),
    };
    view! {
        <div class="controls">
            <div class="upper">
                <Show when=move || wager.is_possible()>
                    <WagerSize wager />
                </Show>
                <p class="question" aria-live="polite">
                    {words}
                </p>
            </div>
            <Moves class="moves actions" offers=Signal::derive(move || offers(table, wager, marks)) on_choose=choose />
        </div>
        <Absence />
    }
}

fn summary(tally: MatchTally) -> String {
    let MatchTally {
        hands,
        wins,
        biggest_win,
    } = tally;
    let best = if wins > 0 {
        format!(" Your best hand made {biggest_win}.")
    } else {
        String::new()
    };
    format!(
        "You won {wins} of this match's {hands} hand{}.{best}",
        if hands == 1 { "" } else { "s" }
    )
}

#[component]
fn Absence() -> impl IntoView {
    let opponent = expect_context::<OpenTable>().opponent;
    let message = Signal::derive(move || match &*opponent.arrival.read() {
        Arrival::Missing(cause) => {
            format!(
                "{} could not be loaded: {cause}. Your match is kept.",
                opponent.persona().name
            )
        }
        _ => String::new(),
    });
    view! {
        <Show when=move || !message.read().is_empty()>
            <div class="absence">
                <Problem message />
                <Button class="button primary" on_press=move || opponent.fetch_if_missing()>
                    "Try again"
                </Button>
                <OtherDealers current=opponent.name />
            </div>
        </Show>
    }
}
