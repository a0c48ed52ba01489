//! The Blackjack coach: the move, why, and what it is worth.

mod count_quiz;
mod details;
mod indices;
mod judge;
mod strategy_chart;
mod wording;

pub use count_quiz::read_count;
pub use details::{Settings, standard};
pub use indices::{IndexState, find_indices, follow_indices};
pub use strategy_chart::{NoCell, SectionHeadings, StrategyChart};
pub use wording::{describe_edge, doing, gravity, lesson, tempting};

use super::{
    bet::Bet,
    open_table::OpenTable,
    skill::{Situation, Skill},
};
use crate::browser::{focus, worker::Calculator};
use crate::ledger::Books;
use crate::shell::{Preference, sentence};
use crate::widget::{Answered, Button, CoachBox, Dialog, DialogButton};
use arcade_odds::{Count, Standard, System};
use arcade_rules::blackjack::{FullView, SideBet, Step};
use arcade_worker::{AdviseByStandard, Analyse};
use count_quiz::CountQuiz;
use details::Details;
use judge::RoundsMoves;
use leptos::prelude::*;

const SHOW_COUNT: Preference = Preference::OfGame(6);

/// Whether a move that gives up this share of the bet is worse than the best.
pub fn is_a_loss(cost: &f64) -> bool {
    *cost > wording::TIE
}

/// Between rounds, the count is the one to bet by: a fresh shoe's, once the cut card is out.
fn count_at(view: &FullView) -> Option<Count> {
    let view = &view.alone();
    if view.step == Step::Betting {
        Count::for_next_round(System::HI_LO, view)
    } else {
        Count::of(view)
    }
}

#[component]
pub fn Coach() -> impl IntoView {
    let (table, calculator) = (expect_context::<OpenTable>(), Calculator::default());
    let bet = expect_context::<Bet>();
    let rules = Memo::new(move |_| table.view(|view| view.rules));
    let decision = Memo::new(move |_| {
        table.view(|view| {
            (!table.is_busy() && view.legal_moves().next().is_some()).then(|| view.alone())
        })
    });
    let analysis = calculator.follow(move || Some(Analyse(rules.get())));
    let index_state = follow_indices(Signal::derive(move || {
        (standard() == Standard::Indices).then(|| rules.get())
    }));
    let indices = Signal::derive(move || index_state.read().indices().cloned());
    let answer = calculator.follow(move || Some(AdviseByStandard(decision.get()?, indices.get())));
    let chart = Memo::new(move |_| Some(analysis.get()?.ok()?.1));
    let moves = RoundsMoves::follow(table, calculator, indices);
    let books = Books::<Situation>::keep(
        (!table.host.is_practice).then(|| Skill::name(table.kind)),
        table.host.backlog,
        (),
    );

    let mistake = Memo::new(move |_| moves.last_mistake());
    let verdict = Memo::new(move |_| {
        let reproof = |made| {
            wording::reproof(
                made,
                made.loss().unwrap_or_default(),
                standard(),
                chart.read().as_ref(),
            )
        };
        // The run is known once the ledger has caught up.
        let run = books
            .backlog
            .with(<[_]>::is_empty)
            .then(|| books.with(Skill::run));
        let praise = || Some(wording::praise(&moves.last()?, run?));
        mistake
            .read()
            .as_ref()
            .map(reproof)
            .or_else(praise)
            .unwrap_or_default()
    });

    let revealed = RwSignal::new(None);
    let is_hidden = move || {
        Preference::HideHints.is_on()
            && decision.read().is_some()
            && revealed.get() != decision.get()
    };
    let advice = Memo::new(move |_| {
        Some((decision.get()?, answer.get()?.ok()??))
            .filter(|_| !is_hidden() && chart.read().is_some())
    });
    Effect::new(move || {
        table.advised.set(
            advice
                .read()
                .as_ref()
                .map(|(_, standards)| standards.best(standard())),
        )
    });
    on_cleanup(move || _ = table.advised.try_set(None));

    let failure = move || {
        answer
            .get()
            .and_then(Result::err)
            .or_else(|| analysis.read().as_ref()?.as_ref().err().cloned())
    };
    let lead = move || {
        table
            .advised
            .get()
            .map(|choice| [choice.label(table.kind), "."].concat())
            .unwrap_or_default()
    };
    let side_bets = move || {
        let stakes = SideBet::ALL.map(|side| bet.side(side).scaled(bet.spots() as u32, 1));
        wording::side_bets(stakes, bet.side_edges.get())
    };
    let words = move || match (&*advice.read(), failure(), &*analysis.read()) {
        (Some((view, standards)), _, Some(Ok((_, chart)))) => {
            wording::advice(view, standards, standard(), chart)
        }
        (_, Some(cause), _) => sentence(&cause),
        (.., Some(Ok((edge, _)))) if table.is_betting() && moves.is_empty() => {
            match (
                table.view(|view| view.net.filter(|_| view.own_spots().next().is_some())),
                side_bets(),
            ) {
                (_, Some(words)) => words,
                (Some(_), _) if table.host.turn.read().is_some() => {
                    "There was nothing to decide in that hand.".into()
                }
                _ => wording::edge_per_hundred(*edge),
            }
        }
        _ if table.is_betting() && mistake.read().is_none() => side_bets().unwrap_or_default(),
        _ if is_hidden() && verdict.read().is_empty() => {
            "Your move. I will say what I think once you have made it.".into()
        }
        _ => String::new(),
    };
    let count = Signal::derive(move || table.view(count_at));
    let aside = move || match (
        &*index_state.read(),
        count.get().filter(|_| SHOW_COUNT.is_on()),
    ) {
        (IndexState::Working(share), _) => {
            format!("Working out the index plays: {:.0}%", share * 100.0)
        }
        (_, count) => count.map(count_quiz::describe).unwrap_or_default(),
    };
    let reveal = move || {
        revealed.set(decision.get_untracked());
        focus::rescue();
    };
    // A mistake is the hand to look up, until a later move has been made and another is due.
    let studied = move || match (mistake.get(), moves.last(), decision.get()) {
        (Some(missed), last, due) if due.is_none() || last.as_ref() == Some(&missed) => {
            Some(missed.view)
        }
        (_, last, due) => due.or(last.map(|made| made.view)),
    };
    view! {
        <CoachBox
            verdict
            is_praise=Signal::derive(move || mistake.read().is_none())
            lead=Signal::derive(lead)
            advice=Signal::derive(words)
            aside=Signal::derive(aside)
        >
            <Show when=move || failure().is_some()>
                <Button class="button quiet" on_press=move || calculator.retry()>
                    "Try again"
                </Button>
            </Show>
            <Show when=is_hidden fallback=|| view! { <DialogButton icon="chart" label="Strategy chart" /> }>
                <Button class="button quiet" on_press=reveal>
                    "Hint"
                </Button>
            </Show>
            <DialogButton icon="next" label="More advice" />
        </CoachBox>
        <Dialog name="Strategy chart" title="Basic strategy">
            <Answered answer=analysis calculator let((edge, chart))>
                <p class="hint">{describe_edge(edge)} " with the best play."</p>
                <StrategyChart lit=studied().and_then(|view| chart.key_for(&view)) chart rules=rules.get() />
            </Answered>
        </Dialog>
        <Dialog name="More advice" title="The coach says">
            <Details advice />
            <Show when=move || count.read().is_some()>
                <h3>"The Hi-Lo count"</h3>
                <CountQuiz count />
            </Show>
            <a class="button quiet" href="#/settings">
                "Change how the coach grades, in Settings"
            </a>
        </Dialog>
    }
}
