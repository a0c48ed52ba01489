//! The drill: hold the right cards of hands where two ideas compete. What is missed comes back.

use super::super::machine::{Holding, Machine};
use super::super::notes::{Pick, holds_of, judge, reason, verdict};
use super::super::{coach::EveryHold, save::Scene};
use super::{Fact, HOLDS, LIST, Learning, learn};
use crate::browser::{link::random_number, memory::remembered};
use crate::ledger::Decision;
use crate::shell::{Sound, sentence};
use crate::train::{DrillFrame, DrillTable, Luck, Trainee};
use crate::widget::{Answered, CoachBox, Dialog, DialogButton, IconLink, Moves, Offer, Weight};
use arcade_odds::video::Dilemma;
use arcade_rules::poker::Hand;
use arcade_rules::video::{MOST_COINS, Pays, Play};
use arcade_rules::{Card, Chips, Suit};
use arcade_worker::FindDilemmas;
use leptos::prelude::*;

#[component]
pub fn HardHands(pays: Pays) -> impl IntoView {
    let calculator = expect_context::<Trainee>().calculator;
    let answer = calculator.follow(move || Some(FindDilemmas(pays)));
    view! {
        <DrillFrame step=HOLDS subtitle=pays.title().to_string()>
            <Answered answer calculator let:dilemmas>
                <Quiz pays dilemmas />
            </Answered>
        </DrillFrame>
    }
}

fn shuffled<T, const N: usize>(mut items: [T; N], luck: &mut Luck) -> [T; N] {
    for place in 1..N {
        items.swap(place, luck.below(place + 1));
    }
    items
}

/// One of a dilemma's hands, in other suits and another order.
fn disguise(dilemma: &Dilemma, luck: &mut Luck) -> Hand {
    let (hand, suits) = (
        dilemma.examples[luck.below(dilemma.examples.len())],
        shuffled(Suit::ALL, luck),
    );
    Hand(shuffled(
        hand.0
            .map(|card| Card::new(card.rank(), suits[card.suit() as usize])),
        luck,
    ))
}

#[component]
fn Quiz(pays: Pays, dilemmas: Vec<Dilemma>) -> impl IntoView {
    let trainee = expect_context::<Trainee>();
    let facts: Vec<(Fact, f64)> = dilemmas
        .iter()
        .map(|dilemma| ((pays.family(), dilemma.kinds), dilemma.worth))
        .collect();
    let ask = Callback::new(move |()| {
        let (mut luck, learning) = (
            Luck::new(random_number(), 0),
            trainee.progress.read_untracked().notes::<Learning>(),
        );
        let place = learning.memory.choose(&facts, &mut luck)?;
        Some((
            facts[place].0,
            Play::new(pays, MOST_COINS, disguise(&dilemmas[place], &mut luck)),
        ))
    });
    let (question, run) = (remembered("question", ask.run(())), remembered("run", 0u32));
    let (miss, praise) = (
        remembered("miss", None::<Decision<Pick>>),
        RwSignal::new(String::new()),
    );
    let priced = Memo::new(move |_| question.get().map(|(_, play)| (play, holds_of(&play))));
    let advised = Signal::derive(move || {
        miss.get()
            .and(priced.get())
            .map(|(_, holds)| holds.best().places)
    });
    let holding = Holding::new(
        Signal::derive(move || Some(question.get()?.1.dealt)),
        advised,
    );
    let next = move || {
        holding.clear();
        miss.set(None);
        question.set(ask.run(()));
        Sound::Card.play();
    };
    let answer = move |()| {
        let (Some((fact, _)), Some((play, holds)), None) =
            (question.get(), priced.get(), miss.get())
        else {
            praise.set(String::new());
            return next();
        };
        let made = judge(&play, &holds, holding.places());
        let cost = made.is_mistake.then(|| holds.cost(holding.places()));
        learn(trainee, move |learning| learning.memory.add(fact, cost));
        run.update(|run| *run = if made.is_mistake { 0 } else { *run + 1 });
        if made.is_mistake {
            return miss.set(Some(made));
        }
        trainee.score(HOLDS, pays.to_string(), run.get());
        praise.set(reason(&play, &holds));
        next();
    };
    let offers = Signal::derive(move || {
        let label = match (miss.read().is_some(), holding.places().count()) {
            (true, _) => "Next".into(),
            (_, 0) => "Hold nothing".into(),
            (_, count) => format!("Hold {count}"),
        };
        vec![Offer::new((), label, 'D', Weight::Main)]
    });
    let words = Memo::new(move |_| match (miss.get(), praise.get()) {
        (Some(made), _) => [verdict(&made), String::new(), String::new()],
        (_, why) if !why.is_empty() => [String::new(), "Right.".into(), why],
        _ if question.read().is_none() => [
            String::new(),
            String::new(),
            sentence(&"this pay table has no choices to practise"),
        ],
        _ => [
            String::new(),
            String::new(),
            "Tap the cards that you would keep. What you miss comes back.".into(),
        ],
    });
    let part = move |place: usize| Signal::derive(move || words.read()[place].clone());
    let shown = Signal::derive(move || Scene {
        play: question.get().map(|question| question.1),
        number: run.get(),
        credits: Chips::ZERO,
    });
    let score = Signal::derive(move || match run.get() {
        run if run >= HOLDS.goal => format!("{run} in a row · Goal reached"),
        run => format!("{run} in a row · Goal {}", HOLDS.goal),
    });
    view! {
        <DrillTable
            class="video quiz"
            next=LIST
            score
            done=Signal::derive(move || f64::from(run.get()) / f64::from(HOLDS.goal))
        >
            <Machine
                shown
                is_live=true
                pays
                coins=MOST_COINS
                holding
                caption=Some("Which cards do you hold?".to_owned())
            />
            <CoachBox verdict=part(0) lead=part(1) advice=part(2)>
                <Show
                    when=move || miss.read().is_some()
                    fallback=move || {
                        view! { <IconLink icon="chart" label=LIST.title href=format!("{}&pays={pays}", LIST.link()) /> }
                    }
                >
                    <DialogButton icon="next" label="Every hold's value" />
                </Show>
            </CoachBox>
            <div class="controls">
                <Moves class="moves actions" offers on_choose=move |action| untrack(|| answer(action)) />
            </div>
            <Dialog name="Every hold's value">
                {priced.get_untracked().map(|(play, holds)| view! { <EveryHold play holds /> })}
            </Dialog>
        </DrillTable>
    }
}
