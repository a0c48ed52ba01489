//! A short paper of questions, each answered by one tap and explained at once.

use crate::browser::{focus, link::random_number, memory::remembered};
use crate::train::{Luck, NextStep, Step, Trainee};
use crate::widget::{Button, Frame, Section, Show};
use leptos::prelude::*;

/// One question. The first of its answers is the right one; they are shown in any order.
pub struct Asked {
    pub question: &'static str,
    pub answers: Vec<AnyView>,
    pub lesson: &'static str,
}

#[component]
pub fn Picks(
    step: Step,
    next: Step,
    count: usize,
    /// The question of a number. The signal says whether it has been answered.
    ask: fn(usize, Signal<bool>) -> Asked,
    /// What to read first.
    briefing: fn() -> AnyView,
) -> impl IntoView {
    let trainee = expect_context::<Trainee>();
    // 0 is the briefing, and `count + 1` the result.
    let page = remembered("page", 0);
    let (given, seed) = (remembered("given", Vec::new()), remembered("seed", 0));
    let right = move || given.read().iter().filter(|&&place| place == 0).count() as u32;
    let start = move || {
        given.set(Vec::new());
        seed.set(random_number());
        page.set(1);
    };
    let question = move |number: usize| {
        let picked = Memo::new(move |_| given.read().get(number).copied());
        let is_answered = Signal::derive(move || picked.get().is_some());
        let Asked {
            question,
            answers,
            lesson,
        } = ask(number, is_answered);
        let pick = move |place: usize| {
            if !is_answered.get_untracked() {
                given.write().push(place);
                if number + 1 == count {
                    trainee.score(step, String::new(), untrack(right));
                }
                focus::move_to(".picks .primary");
            }
        };
        let answer = |(place, answer): (usize, AnyView)| {
            view! {
                <button
                    class="pick"
                    class:right=move || is_answered.get() && place == 0
                    class:wrong=move || place != 0 && picked.get() == Some(place)
                    disabled=is_answered
                    on:click=move |_| pick(place)
                >
                    {answer}
                </button>
            }
        };
        let mut answers: Vec<_> = answers.into_iter().enumerate().map(answer).collect();
        let turn = Luck::new(seed.get_untracked(), number).below(answers.len());
        answers.rotate_left(turn);
        let verdict = move |picked| {
            view! {
                <b class:praise=picked == 0>{if picked == 0 { "Right." } else { "Not that one." }}</b>
                " "
                {lesson}
            }
        };
        view! {
            <p class="hint">{format!("{} of {count}", number + 1)}</p>
            <Section title=question.to_owned()>
                <div class="answers">{answers}</div>
                <p role="status">{move || picked.get().map(verdict)}</p>
                <Show when=move || is_answered.get()>
                    <Button class="button primary" on_press=move || page.set(number + 2)>
                        "Next"
                    </Button>
                </Show>
            </Section>
        }
    };
    let result = move || {
        let is_earned = right() >= step.goal;
        view! {
            <Section title=format!("{} of {count} right", right())>
                <p>{format!("{} {}.", if is_earned { "You reached the goal of" } else { "The goal is" }, step.goal)}</p>
                <div class="buttons">
                    <NextStep step=next is_earned />
                    <Button class=if is_earned { "button" } else { "button primary" } on_press=move || page.set(0)>
                        "Again"
                    </Button>
                </div>
            </Section>
        }
    };
    let opening = move || {
        view! {
            {briefing()}
            <Button class="button primary" on_press=start>
                "Start"
            </Button>
        }
    };
    let screen = move || {
        let page = page.get();
        untrack(|| match page {
            0 => opening().into_any(),
            _ if page > count => result().into_any(),
            _ => question(page - 1).into_any(),
        })
    };
    Effect::watch(
        move || page.get(),
        |_, _, _| focus::move_to(".picks h2"),
        false,
    );
    view! {
        <Frame title=step.title class="narrow picks" up=("Train", "#/train")>
            {screen}
        </Frame>
    }
}
