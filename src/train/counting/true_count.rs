//! Judging the discard tray, and dividing.

use super::super::drill::{DrillFrame, DrillTable, Interlude, NextStep, signed};
use super::super::{course::Course, luck::Luck, step::Step};
use super::tray::{Tray, fair_true_counts};
use super::{OtherRulesNote, countable_rules, number_pad::NumberPad};
use crate::browser::{focus, link::random_number, memory::remembered};
use crate::widget::{Button, CoachBox};
use leptos::prelude::*;

const LOWEST: i32 = -5;

#[derive(Clone, Copy, PartialEq)]
struct Sum {
    discards: u32,
    decks_left: f64,
    running: i32,
}

impl Sum {
    /// Its true count is on the number pad.
    fn new(decks: u8, penetration: u8, mut luck: Luck) -> Sum {
        let size = 52 * i32::from(decks);
        let discards = luck.between(
            size / 12,
            (size * i32::from(penetration) / 100).max(size / 12),
        );
        let decks_left = f64::from(size - discards) / 52.0;
        let running = (f64::from(luck.between(-35, 65)) / 10.0 * decks_left) as i32;
        Sum {
            discards: discards as u32,
            decks_left,
            running,
        }
    }

    fn working(self) -> String {
        let exact = f64::from(self.running) / self.decks_left;
        let (in_tray, running) = (f64::from(self.discards) / 52.0, signed(self.running));
        let sum = format!("{running} ÷ {:.1} is {exact:+.1}", self.decks_left).replace('-', "−");
        format!(
            "The tray held {in_tray:.1} decks, which left {:.1}. {sum}, which rounds down to {}.",
            self.decks_left,
            signed(exact.floor() as i32)
        )
    }
}

#[component]
pub fn TrueCount() -> impl IntoView {
    let (has_begun, run) = (remembered("begun", false), remembered("run", 0));
    let briefing = move || {
        let is_done = run.get_untracked() >= Step::True.goal();
        let start = move || {
            run.set(0);
            has_begun.set(true);
        };
        view! {
            <Interlude title={if is_done { "Ten in a row" } else { "Divide by the decks left" }.to_owned()}>
                <p>"A running count of +6 means a lot with one deck left, and little with six. So divide it by the decks left, and round down. That is the true count."</p>
                <p>"Nobody tells you how many are left. Judge the cards in the discard tray, and take them from the size of the shoe. Within a quarter of a deck is good enough."</p>
                <OtherRulesNote />
                <div class="buttons">
                    <Button class=if is_done { "button" } else { "button primary" } on_press=start>{if is_done { "Again" } else { "Start" }}</Button>
                    {is_done.then(|| view! { <NextStep step=Step::Indices /> })}
                </div>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=Step::True>
            <Show when=move || has_begun.get() && run.get() < Step::True.goal() fallback=briefing>
                <Trays run />
            </Show>
        </DrillFrame>
    }
}

/// `run` counts the right answers in a row.
#[component]
fn Trays(run: RwSignal<u32>) -> impl IntoView {
    let (course, (rules, decks), seed) = (
        expect_context::<Course>(),
        countable_rules(),
        random_number(),
    );
    let (number, is_missed) = (RwSignal::new(0), RwSignal::new(false));
    let sum = Memo::new(move |_| Sum::new(decks, rules.penetration, Luck::new(seed, number.get())));
    let opening = "What is the true count? The marks on the tray are decks, and go after three right answers.";
    let (lead, words) = (
        RwSignal::new(String::new()),
        RwSignal::new(opening.to_owned()),
    );
    let answer = move |count| {
        let sum = sum.get_untracked();
        let is_right = fair_true_counts(sum.running, sum.decks_left).contains(&count);
        let is_exact = count == (f64::from(sum.running) / sum.decks_left).floor() as i32;
        lead.set(
            if is_exact {
                "Right."
            } else if is_right {
                "Close enough."
            } else {
                ""
            }
            .into(),
        );
        words.set(sum.working());
        is_missed.set(!is_right);
        run.set(if is_right { run.get_untracked() + 1 } else { 0 });
        if is_right {
            course.score(Step::True, run.get_untracked());
            *number.write() += 1;
        }
        focus::rescue();
    };
    let go_on = move |_| {
        is_missed.set(false);
        words.set("What is the true count?".into());
        *number.write() += 1;
    };
    let goal = Step::True.goal();
    let pad = move || view! { <NumberPad label="True count" lowest=LOWEST on_choose=answer /> };
    view! {
        <DrillTable score=Signal::derive(move || format!("{} of {goal} in a row", run.get())) done=Signal::derive(move || f64::from(run.get()) / f64::from(goal))>
            <div class="felt judging">
                <Tray decks cards=Signal::derive(move || sum.get().discards) is_ruled=Signal::derive(move || run.get() < 3) />
                <p role="status">"Running count " <b>{move || signed(sum.get().running)}</b> {format!(" in a {decks}-deck shoe")}</p>
            </div>
            <CoachBox verdict=Signal::derive(move || if is_missed.get() { "Not quite." } else { "" }.to_owned()) lead advice=words />
            <Show when=move || is_missed.get() fallback=pad>
                <div class="controls whole"><button class="button primary" data-next-move on:click=go_on>"Next"</button></div>
            </Show>
        </DrillTable>
    }
}

#[cfg(test)]
mod tests {
    use super::super::number_pad::KEYS;
    use super::*;

    #[test]
    fn the_answer_is_always_on_the_pad() {
        for number in 0..2_000 {
            let sum = Sum::new(
                1 + number as u8 % 8,
                5 + number as u8 % 86,
                Luck::new(1, number),
            );
            assert!(
                (LOWEST..LOWEST + KEYS)
                    .contains(&((f64::from(sum.running) / sum.decks_left).floor() as i32))
            );
        }
    }
}
