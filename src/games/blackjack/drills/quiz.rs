//! One hand, one tap. A right answer brings the next hand at once; a wrong one has to be put right.

use super::Question;
use crate::browser::focus;
use crate::games::blackjack::{Felt, offers};
use crate::shell::{Sound, sentence};
use crate::widget::{CoachBox, Moves, Offer};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Action, Move, Table, View};
use leptos::prelude::*;

/// The table's own two rows of buttons.
#[component]
pub fn MoveButtons(
    #[prop(into)] rows: Signal<[Vec<Offer<Action>>; 2]>,
    #[prop(into)] on_choose: Callback<(Action,)>,
) -> impl IntoView {
    view! {
        <div class="controls">
            <div class="upper">
                <Moves class="moves" offers=Signal::derive(move || rows.read()[0].clone()) on_choose />
            </div>
            <Moves class="moves actions" offers=Signal::derive(move || rows.read()[1].clone()) on_choose />
        </div>
    }
}

#[component]
pub fn Quiz(
    /// The question of each number.
    ask: impl Fn(usize) -> Option<Question> + Send + Sync + 'static,
    /// Goes up by one when a question is done with.
    number: RwSignal<usize>,
    /// Hears the first answer to each.
    #[prop(into)]
    on_answer: Callback<(Question, Move)>,
    /// What the coach says before the first.
    opening: &'static str,
    /// Tools for the coach's strip.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let question = Memo::new(move |_| {
        let number = number.get();
        untrack(|| ask(number))
    });
    // Each is kept with its question's number, which another tab may move on.
    let (miss, praised) = (
        RwSignal::new(None::<(usize, Move)>),
        RwSignal::new(None::<(usize, Question)>),
    );
    let run = RwSignal::new(0);
    let missed = Memo::new(move |_| Some(miss.get().filter(|miss| miss.0 == number.get())?.1));
    let praise = move || {
        Some(
            praised
                .get()
                .filter(|praised| praised.0 + 1 == number.get())?
                .1,
        )
    };
    let choose = move |action| {
        let (Action::Play(chosen), Some(asked)) = (action, question.get_untracked()) else {
            return;
        };
        let is_first = missed.get_untracked().is_none();
        if is_first {
            run.update(|run| *run = if chosen == asked.right { *run + 1 } else { 0 });
            on_answer.run((asked.clone(), chosen));
        }
        if chosen == asked.right {
            praised.set(is_first.then_some((number.get_untracked(), asked)));
            *number.write() += 1;
            Sound::Card.play();
        } else if is_first {
            miss.set(Some((number.get_untracked(), chosen)));
        }
        focus::rescue();
    };
    let correction = move || question.get().zip(missed.get());
    let rows = Signal::derive(move || {
        let mut rows = question
            .read()
            .as_ref()
            .map(|question| offers(&question.view))
            .unwrap_or_default();
        if let Some((question, _)) = correction() {
            for offer in rows.iter_mut().flatten() {
                offer.is_advised = offer.action == question.right.into();
                offer.is_enabled = offer.is_advised;
            }
        }
        rows
    });
    let words = Memo::new(move |_| match (correction(), praise()) {
        (Some((question, chosen)), _) => [
            question.reproof(chosen),
            [question.label(question.right), "."].concat(),
            question.correction(chosen),
        ],
        (_, Some(last)) => [
            String::new(),
            match run.get() {
                0 | 1 => "Right.".into(),
                run => format!("Right: {run} in a row."),
            },
            sentence(&last.why),
        ],
        _ => [String::new(), String::new(), opening.into()],
    });
    let part = move |place: usize| Signal::derive(move || words.read()[place].clone());
    let shown = Signal::derive(move || {
        question
            .get()
            .map_or(View::new(Table::Casino.rules(), Chips::ZERO), |question| {
                question.view
            })
            .into()
    });
    let caption = Signal::derive(move || {
        question
            .read()
            .as_ref()
            .filter(|question| question.count.is_some())
            .map(|question| sentence(&question.subject()))
    });
    view! {
        <Felt shown is_live=true caption />
        <CoachBox verdict=part(0) lead=part(1) advice=part(2)>
            {children.map(|children| children())}
        </CoachBox>
        <MoveButtons rows on_choose=choose />
    }
}
