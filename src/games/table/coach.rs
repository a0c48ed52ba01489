//! The poker table's coach: the move, the pot odds, the chance of being best, and position.

use super::notes::{Lapse, advice_for, judge, name_of, percent, reason, sampled_percent, verdict};
use super::{
    open_table::OpenTable,
    save::{Kind, Request},
};
use crate::browser::focus;
use crate::chart::{dollars, signed_dollars};
use crate::ledger::Books;
use crate::shell::{Hosted, Preference};
use crate::widget::{Button, CoachBox, Dialog, DialogButton, Points, PreferenceSwitch, Show};
use arcade_coach::table::Advice;
use arcade_rules::Chips;
use arcade_rules::table::Action;
use leptos::prelude::*;

const MORE: &str = "More advice";

fn figures(advice: &Advice) -> String {
    let chance = format!("Chance of being best: {}.", sampled_percent(advice.chance));
    match advice.spot.view.board.to_call() {
        Chips::ZERO => chance,
        _ => format!("{chance} A call needs {}.", percent(advice.needed())),
    }
}

fn lessons(advice: &Advice) -> Vec<String> {
    let (spot, board) = (&advice.spot, &advice.spot.view.board);
    let others = match board.still_in().count() - 1 {
        1 => "the one player".into(),
        count => format!("all {count} players"),
    };
    let mut points = vec![format!(
        "Your chance of beating {others} still in is {}. It is measured against their ranges: the hands that fit how each has bet and drawn, in this hand and before.",
        sampled_percent(advice.chance)
    )];
    if board.to_call() > Chips::ZERO {
        let (cost, needed) = (board.to_call(), percent(advice.needed()));
        points.push(format!("Pot odds: your call of {cost} would be {needed} of the pot that you can win. So it pays if you win more than {needed} of the time."));
    }
    points.push(match spot.behind() {
        0 => "Position: you draw last and bet last after the draw, so you can play more hands.".into(),
        count => format!("Position: you draw and bet before {count} of those still in, who will know what you did. The more act after you, the better a hand you need."),
    });
    let worth = |action| {
        let worth = advice.worth(action);
        format!(
            "{} is worth {}, give or take {}.",
            name_of(spot, action),
            signed_dollars(worth.mean),
            dollars(worth.margin())
        )
    };
    let bets: Vec<_> = advice
        .bets()
        .into_iter()
        .filter(|&action| action != Action::Fold)
        .map(worth)
        .collect();
    if !bets.is_empty() {
        points.push(format!(
            "Compared with folding, and if nobody bets again: {}",
            bets.join(" ")
        ));
    }
    points.push("The figures come from sampled deals, and give or take is the sample's error. The ranges are only a guess, so I call a move a mistake only when it is clearly worse.".into());
    points
}

#[component]
pub fn Coach() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let (host, kind) = (table.host, Kind::of(&table.wanted));
    Books::<Lapse>::keep((!host.is_practice).then(|| kind.ledger()), host.backlog, ());
    let due = Memo::new(move |_| host.saved(Hosted::view).filter(|_| table.can_act()));
    let revealed = RwSignal::new(None);
    let is_hidden = move || {
        Preference::HideHints.is_on() && due.read().is_some() && revealed.get() != due.get()
    };
    let advice = Memo::new(move |_| {
        due.get()
            .filter(|_| !is_hidden())
            .map(|due| advice_for(&due.spot))
    });
    Effect::new(move || {
        table
            .advised
            .set(advice.read().as_ref().map(|advice| advice.best))
    });
    on_cleanup(move || _ = table.advised.try_set(None));

    let judged = Memo::new(move |_| match &*host.turn.read() {
        Some(turn) => match turn.action {
            Request::Play(action) => Some(judge(turn.before.as_ref()?, action)),
            _ => None,
        },
        None => None,
    });
    let last_move = move |is_mistake: bool| {
        judged
            .get()
            .filter(|made| made.is_mistake == is_mistake)
            .map(|made| verdict(&made))
    };
    let told = move |tell: fn(&Advice) -> String| advice.get().map(|advice| tell(&advice));
    let words = move || match told(reason) {
        Some(reason) => reason,
        None if kind == Kind::Friends => {
            "I keep quiet among friends: my advice would give your cards away.".into()
        }
        None if is_hidden() => "Your move. I will say what I think once you have made it.".into(),
        None if judged.read().is_none() => {
            "On your turn I will say what I would do, and why.".into()
        }
        None => last_move(false).unwrap_or_default(),
    };
    let reveal = move || {
        revealed.set(due.get_untracked());
        focus::rescue();
    };
    view! {
        <CoachBox
            verdict=Signal::derive(move || last_move(true).unwrap_or_default())
            lead=Signal::derive(move || told(|advice| name_of(&advice.spot, advice.best) + ".").unwrap_or_default())
            advice=Signal::derive(words)
            aside=Signal::derive(move || told(figures).unwrap_or_default())
        >
            <Show when=is_hidden>
                <Button class="button quiet" on_press=reveal>
                    "Hint"
                </Button>
            </Show>
            <DialogButton icon="next" label=MORE />
        </CoachBox>
        <Dialog name=MORE title="The coach says">
            <Points points=Signal::derive(move || advice.get().map_or(vec![words()], |advice| lessons(&advice))) />
            <PreferenceSwitch label="Hide advice until I have acted" preference=Preference::HideHints />
        </Dialog>
    }
}
