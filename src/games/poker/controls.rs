//! The buttons under the poker table: only those of the present step.

use super::wager::{Wager, WagerSizes};
use super::{
    Arrival, dialogs::OtherDealers, marks::Marks, open_table::OpenTable, save::MatchTally,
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
    /// Something that is asked about before it is done.
    Ask(Action),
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

fn offers(
    table: OpenTable,
    wager: Wager,
    marks: Marks,
    asking: Option<Action>,
) -> Vec<Offer<Choice>> {
    let view = table.view();
    let make = |action, choice, weight| Offer {
        is_advised: table.advised.get() == Some(action),
        ..offer(&view, action, choice, weight)
    };
    let take = |action, weight| make(action, Choice::Take(action), weight);
    let passive = if view.board.step() == Step::Bet {
        Action::CHECK
    } else {
        Action::Call
    };
    let is_free = view.board.to_call() == Chips::ZERO;
    let mut offers = match (view.board.step(), asking) {
        _ if table.host.presenter.busy.get() => Vec::new(),
        (_, Some(Action::Fold)) => vec![
            take(passive, Weight::Main),
            Offer {
                label: "Fold anyway".into(),
                ..take(Action::Fold, Weight::Plain)
            },
        ],
        (_, Some(action)) => vec![
            Offer::new(Choice::Cancel, "Play on", 'P', Weight::Main),
            Offer::new(Choice::Take(action), "Restart", 'R', Weight::Plain),
        ],
        (Step::Deal, _) => vec![take(Action::Deal, Weight::Main)],
        (Step::MatchOver, _) => vec![take(Action::NewMatch, Weight::Main)],
        (Step::Draw(_), _) => vec![take(Action::Draw(marks.places()), Weight::Main)],
        _ => {
            let fold = if is_free {
                Choice::Ask(Action::Fold)
            } else {
                Choice::Take(Action::Fold)
            };
            vec![
                take(passive, Weight::Main),
                make(Action::Fold, fold, Weight::Plain),
            ]
        }
    };
    if wager.is_possible() && asking.is_none() {
        let mut stake = make(
            wager.of(wager.amount().unwrap_or(Chips::LIMIT)),
            Choice::Stake,
            Weight::Plain,
        );
        // A bad amount can still be pressed, to learn what is wrong with it.
        if wager.amount().is_err() {
            stake.label = if is_free { "Bet" } else { "Raise" }.into();
        }
        offers.insert(0, stake);
    }
    offers
        .iter_mut()
        .for_each(|offer| offer.is_enabled = table.is_at_rest());
    offers
}

#[component]
pub fn Controls(marks: Marks) -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let wager = Wager::new(table);
    // With the view that it was asked at, so that a question lapses when the table moves on.
    let question = RwSignal::new(None::<(Action, View)>);
    let asking = move || {
        question
            .get()
            .filter(|&(_, view)| view == table.view())
            .map(|(action, _)| action)
    };
    let choose = move |choice| {
        question.set(None);
        match choice {
            Choice::Take(action) => table.act(action),
            Choice::Stake => wager.place(),
            Choice::Ask(action) => question.set(Some((action, table.view()))),
            Choice::Cancel => {}
        }
        focus::rescue();
    };
    let tally = move || table.host.saved(|save| save.tally);
    let words = move || match (
        asking(),
        table.view().board.step(),
        &*table.opponent.arrival.read(),
    ) {
        (Some(Action::Fold), ..) => "Checking is free. Give up the hand anyway?".into(),
        (Some(_), ..) => "Start again from $500 each? Your record is kept.".into(),
        (_, Step::MatchOver, _) if table.is_at_rest() => summary(tally()),
        (.., Arrival::Loading) => "The dealer is on the way…".into(),
        _ => String::new(),
    };
    let can_restart = move || asking().is_none() && table.allows(Action::Deal) && tally().hands > 0;
    view! {
        <div class="controls">
            <div class="upper">
                <Show when=move || wager.is_possible() && asking().is_none()>
                    <WagerSizes wager />
                </Show>
                <Show when=can_restart>
                    <Button class="button quiet restart" on_press=move || choose(Choice::Ask(Action::NewMatch))>
                        "Restart match"
                    </Button>
                </Show>
                <p class="question" aria-live="polite">
                    {words}
                </p>
            </div>
            <Moves
                class="moves actions"
                offers=Signal::derive(move || offers(table, wager, marks, asking()))
                on_choose=choose
            />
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
            format!("This dealer could not be loaded: {cause}. Your match is kept.")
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
