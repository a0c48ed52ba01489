//! Ten poker decisions against the house dealer, each graded by the coach.

use super::{lesson::RulesOfThumb, steps};
use crate::browser::{focus, link::random_number, memory::remembered};
use crate::chart::dollars;
use crate::games::poker::coach::{Choice, Consultation, Prices, RangeBar, aside, name_of, verdict};
use crate::games::poker::{Felt, Marks, Persona, Scene, offer};
use crate::games::poker::{controls::stay_or_fold, narration::moves, scene::sorted_places};
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, Trainee};
use crate::widget::{
    Button, CardImage, CoachBox, Dialog, DialogButton, Moves, Offer, RestartLink, Weight,
};
use arcade_coach::Lesson;
use arcade_dealers::DealerName;
use arcade_rules::Chips;
use arcade_rules::poker::{self, Action, BET_STEP, View};
use leptos::prelude::*;

const LENGTH: usize = 10;
const DEALER: DealerName = DealerName::House;

fn spot(seed: u64, number: usize) -> View {
    let mut luck = Luck::new(seed, number);
    Lesson::spot(|bound| luck.below(bound))
}

/// The sizes of bet or raise, and the other moves.
fn offers(view: &View, marks: Marks) -> [Vec<Offer<Option<Action>>>; 2] {
    let take = |action, weight| offer(view, action, Some(action), weight);
    if let poker::Step::Draw(_) = view.board.step() {
        return [
            Vec::new(),
            vec![take(Action::Draw(marks.places()), Weight::Main)],
        ];
    }
    let opens = view.board.step() == poker::Step::Bet;
    let size = |(steps, key): (u32, char)| {
        let amount = BET_STEP.scaled(steps, 1);
        let action = if opens {
            Action::Bet(amount)
        } else {
            Action::Raise(amount)
        };
        let verb = if view.board.to_call() == Chips::ZERO {
            "Bet"
        } else {
            "Raise"
        };
        view.board.check(action).is_ok().then(|| Offer {
            label: format!("{verb} {amount}"),
            key,
            ..take(action, Weight::Plain)
        })
    };
    [
        (1..).zip('1'..='9').map_while(size).collect(),
        stay_or_fold(view)
            .map(|(action, weight)| take(action, weight))
            .collect(),
    ]
}

#[component]
pub fn Decisions() -> impl IntoView {
    let made = remembered("choices", Vec::<Choice>::new());
    let number = remembered("number", 0);
    let seed = remembered("seed", random_number()).get_untracked();
    view! {
        <DrillFrame step=steps::DECISIONS>
            <Show
                when=move || { number.get() < LENGTH }
                fallback=move || view! { <Outcome seed choices=made.get_untracked() /> }
            >
                <Spots seed made number />
            </Show>
        </DrillFrame>
    }
}

fn sound_in(choices: &[Choice]) -> usize {
    choices.iter().filter(|choice| !choice.is_mistake).count()
}

#[component]
fn Spots(seed: u64, made: RwSignal<Vec<Choice>>, number: RwSignal<usize>) -> impl IntoView {
    let (calculator, persona) = (expect_context::<Trainee>().calculator, Persona::of(DEALER));
    let view = Memo::new(move |_| spot(seed, number.get()));
    let consultation = Consultation::follow(
        calculator,
        DEALER.into(),
        Signal::derive(move || Some(view.get())),
    );
    let chosen = remembered("chosen", None::<Action>);
    let marked = Memo::new(move |_| Some((chosen.get()?, consultation.advice.get()?.1)));
    Effect::new(move || {
        if let Some((action, advice)) = marked
            .get()
            .filter(|_| made.read_untracked().len() == number.get_untracked())
        {
            made.write()
                .push(Choice::new(&view.get_untracked(), action, &advice));
        }
    });
    let advised = Signal::derive(move || marked.read().as_ref().map(|(_, advice)| advice.sound));
    let is_drawing = Signal::derive(move || {
        chosen.read().is_none() && matches!(view.get().board.step(), poker::Step::Draw(_))
    });
    let marks = Marks::new(
        view.into(),
        Signal::derive(move || seed ^ number.get() as u64),
        is_drawing,
        advised,
    );
    let rows = Memo::new(move |_| match chosen.get() {
        None => offers(&view.get(), marks),
        Some(_) => [
            Vec::new(),
            vec![Offer {
                is_enabled: marked.read().is_some(),
                ..Offer::new(None, "Next", 'N', Weight::Main)
            }],
        ],
    });
    let choose = move |action: Option<Action>| {
        chosen.set(action);
        if action.is_none() {
            *number.write() += 1;
        }
        focus::rescue();
    };
    let failure = move || consultation.failure();
    let words = Memo::new(move |_| {
        let only = |words| [String::new(), String::new(), words, String::new()];
        match (marked.get(), failure(), view.get()) {
            (Some((action, advice)), _, view) => [
                verdict(&Choice::new(&view, action, &advice)),
                name_of(&view, advice.sound) + ".",
                advice.explain(persona.name),
                aside(&view, &advice, persona.name),
            ],
            (_, Some(cause), _) => only(cause),
            _ if chosen.read().is_some() => only("Working it out…".into()),
            (.., view) => only(story(&view) + " What is your play?"),
        }
    });
    let holds = Signal::derive(move || marked.read().as_ref().map(|(_, advice)| advice.here.holds));
    let part = move |place: usize| Signal::derive(move || words.read()[place].clone());
    let score = Signal::derive(move || {
        format!(
            "Spot {} of {LENGTH} · {} right",
            (number.get() + 1).min(LENGTH),
            sound_in(&made.read())
        )
    });
    view! {
        <DrillTable class="draw" score done=Signal::derive(move || number.get() as f64 / LENGTH as f64)>
            <Felt shown=Signal::derive(move || Scene::from(view.get())) is_live=true persona marks />
            <CoachBox verdict=part(0) lead=part(1) advice=part(2) aside=part(3)>
                <Show when=move || failure().is_some()>
                    <Button class="button quiet" on_press=move || consultation.retry()>
                        "Try again"
                    </Button>
                </Show>
                <Show when=move || marked.read().is_some()>
                    <DialogButton icon="next" label="Every choice's price" />
                </Show>
                <RangeBar name=persona.name holds />
            </CoachBox>
            <div class="controls">
                <div class="upper">
                    <Moves class="moves sizes" offers=Signal::derive(move || rows.read()[0].clone()) on_choose=choose />
                </div>
                <Moves class="moves actions" offers=Signal::derive(move || rows.read()[1].clone()) on_choose=choose />
            </div>
            <Dialog name="Every choice's price">
                {marked
                    .get_untracked()
                    .map(|(_, advice)| view! { <Prices view=view.get_untracked() advice name=persona.name /> })}
            </Dialog>
        </DrillTable>
    }
}

/// How the hand has gone.
fn story(view: &View) -> String {
    let name = Persona::of(DEALER).name;
    match moves(view, name, ". ") {
        moves if moves.is_empty() => format!("You act first, against {name}."),
        moves => moves + ".",
    }
}

/// A mistake, with the cards that it was made with.
#[component]
fn Mistake(view: View, choice: Choice) -> impl IntoView {
    let cards = view
        .hand()
        .into_iter()
        .flat_map(|hand| sorted_places(hand).map(|place| hand.0[place]));
    view! {
        <li class="mistake with-cards">
            <div class="strip">{cards.map(|card| view! { <CardImage card=Some(card) /> }).collect_view()}</div>
            <p>
                <small>{story(&view)}</small>
                <b>{format!("{}: ", choice.habit.stage)}</b>
                {verdict(&choice)}
            </p>
        </li>
    }
}

#[component]
fn Outcome(seed: u64, choices: Vec<Choice>) -> impl IntoView {
    let (right, goal) = (sound_in(&choices), steps::DECISIONS.goal);
    expect_context::<Trainee>().score(steps::DECISIONS, String::new(), right as u32);
    let is_passed = right as u32 >= goal;
    let mistakes = choices
        .into_iter()
        .enumerate()
        .filter(|(_, choice)| choice.is_mistake);
    let cost = match mistakes.clone().map(|(_, choice)| choice.cost).sum() {
        _ if right == LENGTH => "No mistakes at all.".into(),
        cost => format!("Your mistakes gave up {} in all.", dollars(cost)),
    };
    let review =
        mistakes.map(move |(number, choice)| view! { <Mistake view=spot(seed, number) choice /> });
    view! {
        <Interlude title=format!("{right} of {LENGTH} right")>
            <p>{format!("{cost} The goal is {goal} right.")}</p>
            <div class="buttons">
                <RestartLink class=if is_passed { "button" } else { "button primary" } href=steps::DECISIONS.link()>
                    "Ten more"
                </RestartLink>
                <a class="button" class:primary=is_passed href="#/draw?dealer=house&seat=alternate">
                    "Next: play Rusty"
                </a>
            </div>
            <ol class="review">{review.collect_view()}</ol>
            <RulesOfThumb />
        </Interlude>
    }
}
