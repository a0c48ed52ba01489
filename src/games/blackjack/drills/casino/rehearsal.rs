//! Twenty rounds at the planned table: its rules, limit and company, the player's budget, no totals.

use super::super::review::misplayed;
use super::super::{MoveButtons, course::Course};
use super::card::StrategyCard;
use super::placards::small_print;
use super::plan::{KeptPlan, Plan};
use super::signals::brief_signal;
use super::{CARD, PLAN, REHEARSAL};
use crate::browser::{link::random_seed, memory::remembered};
use crate::chart::{cost_in_words, dollars};
use crate::games::blackjack::coach::{doing, is_a_loss};
use crate::games::blackjack::{BlackjackSave, Felt, Pace, describe_others, offers};
use crate::save::Slot;
use crate::shell::{Host, sentence};
use crate::train::{DrillFrame, DrillTable, Interlude, NextStep};
use crate::widget::{Button, CoachBox, Dialog, DialogButton, Offer, RestartLink, Show, Weight};
use arcade_odds::Standard;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Action, Game, Limits, Move, Setup, Step, View};
use arcade_worker::AdviseByStandard;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const ROUNDS: u32 = 20;
/// A table's maximum is about this many minimums.
const LIMITS_SPREAD: u32 = 100;
const LOOK_AT_CARD: &str = "Strategy card";

#[derive(Clone, Default, Deserialize, Serialize)]
struct Marks {
    /// Moves that wait for the worker. They outlast a reload, so that leaving hides no mistake.
    waiting: Vec<(View, Move)>,
    marked: u32,
    /// Each with the move that was right, and what it cost in dollars.
    mistakes: Vec<(View, Move, Move, f64)>,
}

impl Marks {
    fn percent_right(&self) -> u32 {
        100 * self.marked.saturating_sub(self.mistakes.len() as u32) / self.marked.max(1)
    }
}

/// The budget may have shrunk since a table was settled on.
fn stake(plan: &Plan) -> Chips {
    plan.minimum.min(plan.budget)
}

#[component]
pub fn Rehearsal() -> impl IntoView {
    let kept = KeptPlan::open();
    // A sitting ends under the plan that it began with.
    let begun = remembered("begun", None::<Plan>);
    let briefing = move || {
        let plan = kept.plan;
        let table = move || {
            let (plan, company) = (plan.get(), describe_others(plan.get().others));
            format!(
                "{company}, with {} of play money. {}.",
                plan.budget,
                small_print(&plan.rules).join(". ")
            )
        };
        view! {
            <Interlude title=Signal::derive(move || format!("Twenty rounds at a {} table", stake(&plan.get())))>
                <p>{table}</p>
                <p>
                    {format!(
                        "As in a casino, nobody adds up your cards or coaches you. Make each signal with your hand as you press its button, and look at your strategy card whenever you like. The goal is {}% of moves right.",
                        REHEARSAL.goal,
                    )}
                </p>
                <div class="buttons">
                    <Button class="button primary" on_press=move || begun.set(Some(plan.get_untracked()))>
                        "Buy in"
                    </Button>
                    <a class="button" href=PLAN.link()>
                        "Change the plan"
                    </a>
                </div>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=REHEARSAL>
            <Show when=move || begun.read().is_some() fallback=briefing>
                <Sitting kept plan=begun.get_untracked().unwrap_or_default() />
            </Show>
        </DrillFrame>
    }
}

fn buy_in(plan: &Plan) -> Host<BlackjackSave> {
    let mut game = Game::new(plan.rules, random_seed());
    _ = game.apply(Action::SetBalance(plan.budget));
    let (mut save, mut setup) = (BlackjackSave::from(game), Setup::ALONE);
    let least = (stake(plan).cents() / 100) as u32;
    (setup.others, setup.limits) = (
        plan.others.count(),
        Limits::dollars(least, least * LIMITS_SPREAD),
    );
    _ = save.set_table(plan.rules, setup);
    let host = Host::new(Slot::practice(save));
    host.seat(Pace::Brisk);
    host
}

/// Marks each waiting move against the chart, and adds it to what the planner knows of the player.
fn keep_marks(kept: KeptPlan) -> RwSignal<Marks> {
    let marks = remembered("marks", Marks::default());
    let calculator = expect_context::<Course>().calculator;
    let first = Memo::new(move |_| marks.read().waiting.first().cloned());
    let answer = calculator.follow(move || Some(AdviseByStandard(first.get()?.0, None)));
    Effect::new(move || {
        let (Some(Ok(standards)), Some((view, chosen))) = (answer.get(), first.get_untracked())
        else {
            return;
        };
        let mut marks = marks.write();
        marks.waiting.remove(0);
        let Some(standards) = standards else { return };
        let loss = standards.cost(Standard::Chart, chosen).filter(is_a_loss);
        marks.marked += 1;
        if let Some(loss) = loss {
            let cost = loss * view.bet.as_dollars();
            marks.mistakes.push((view, chosen, standards.chart, cost));
            kept.edit(move |plan| plan.rehearsed.given_up += loss);
        }
    });
    marks
}

#[component]
fn Sitting(kept: KeptPlan, plan: Plan) -> impl IntoView {
    let (host, marks, bet) = (buy_in(&plan), keep_marks(kept), stake(&plan));
    let (presenter, has_left) = (host.presenter, remembered("left", false));
    let rounds = Memo::new(move |_| {
        let is_showing_one = presenter.busy.get() || presenter.shown.read().step != Step::Betting;
        let begun = host.saved(|save| save.latest_round().map_or(0, |round| round.0));
        begun.max(u32::from(is_showing_one))
    });
    let company = Memo::new(move |_| host.saved(BlackjackSave::company));
    let balance = move || presenter.shown.read().balance;
    let is_resting = move || !presenter.busy.get() && presenter.shown.read().step == Step::Betting;
    let is_over = move || is_resting() && (rounds.get() >= ROUNDS || balance() < bet);
    let rows = Signal::derive(move || {
        if is_resting() {
            let label = if is_over() {
                "Leave the table".into()
            } else {
                format!("Bet {bet}")
            };
            return [
                Vec::new(),
                vec![Offer::new(Action::Deal(bet), label, 'D', Weight::Main)],
            ];
        }
        let mut rows = offers(&presenter.shown.read());
        for offer in rows.iter_mut().flatten() {
            offer.is_enabled &= !presenter.busy.get();
            if let (Action::Play(choice), true) = (offer.action, offer.note.is_empty()) {
                offer.note = brief_signal(choice).into();
            }
        }
        rows
    });
    let choose = move |action| {
        if untrack(is_over) {
            return has_left.set(true);
        }
        if let Action::Play(chosen) = action {
            marks
                .write()
                .waiting
                .push((presenter.shown.read_untracked().alone(), chosen));
        }
        if let Action::Deal(_) = action {
            kept.edit(|plan| plan.rehearsed.hands += 1.0);
        }
        host.act(Action::into(action));
    };
    let caption =
        Signal::derive(move || (presenter.shown.read().step != Step::Betting).then(String::new));
    let aside = Signal::derive(move || {
        match (is_over(), is_resting(), rounds.get()) {
            (true, ..) if balance() < bet => "Your budget is gone. This is when to leave.",
            (true, ..) => "Time is up. Take your chips to the cashier.",
            (_, true, 0) => "The dealer counts your cash, and pushes you your chips.",
            (_, true, _) => "Now you may touch your chips.",
            _ => "Hands off the cards and the bet.",
        }
        .to_owned()
    });
    let ending = move || view! { <Debrief kept marks win=untrack(balance) - plan.budget rounds=rounds.get_untracked() /> };
    view! {
        <Show when=move || !has_left.get() fallback=ending>
            <DrillTable
                class="rehearsal"
                score=Signal::derive(move || format!("{} · round {} of {ROUNDS}", balance(), rounds.get().max(1)))
                done=Signal::derive(move || f64::from(rounds.get()) / f64::from(ROUNDS))
                lines=presenter.lines
            >
                <Felt shown=presenter.shown is_live=presenter.is_live company=Some(company.into()) caption />
                <CoachBox advice=aside>
                    <DialogButton icon="chart" label=LOOK_AT_CARD />
                </CoachBox>
                <MoveButtons rows on_choose=choose />
            </DrillTable>
        </Show>
        <Dialog name=LOOK_AT_CARD>
            <StrategyCard rules=plan.rules />
        </Dialog>
    }
}

#[component]
fn Debrief(kept: KeptPlan, marks: RwSignal<Marks>, win: Chips, rounds: u32) -> impl IntoView {
    let score = Memo::new(move |_| {
        marks.with(|marks| marks.waiting.is_empty().then(|| marks.percent_right()))
    });
    let is_whole = rounds >= ROUNDS;
    Effect::new(move || {
        if let Some(score) = score.get().filter(|_| is_whole) {
            kept.trainee.score(REHEARSAL, String::new(), score);
        }
    });
    let summary = move || {
        let marks = marks.read();
        let cost: f64 = marks.mistakes.iter().map(|mistake| mistake.3).sum();
        let result = match win.cents().signum() {
            0 => "You left level".into(),
            1 => format!("You left {win} up"),
            _ => format!("You left {} down", win.abs()),
        };
        let mistakes = match marks.mistakes.len() {
            0 => "You made no mistake".into(),
            count => format!(
                "You missed {count} of {} moves, which costs {} on average",
                marks.marked,
                dollars(cost)
            ),
        };
        let goal = match is_whole {
            true => format!("The goal is {}%.", REHEARSAL.goal),
            false => format!(
                "The money ran out in round {rounds}, so this one does not count for the goal."
            ),
        };
        format!("{mistakes}. {result}, which in so few rounds is mostly luck. {goal}")
    };
    let mistake = |(view, chosen, right, cost): (View, Move, Move, f64)| {
        let words = format!(
            "{} cost {}",
            doing(chosen, view.rules.table),
            cost_in_words(cost)
        );
        misplayed(&view, right, sentence(&words))
    };
    let title = move || {
        score.get().map_or("Marking your moves…".into(), |score| {
            format!("{score}% of moves right")
        })
    };
    view! {
        <Interlude title=Signal::derive(title)>
            <p>{summary}</p>
            <div class="buttons">
                <NextStep step=CARD />
                <RestartLink href=REHEARSAL.link()>"Rehearse again"</RestartLink>
            </div>
            <ol class="review">{move || marks.get().mistakes.into_iter().map(mistake).collect_view()}</ol>
        </Interlude>
    }
}
