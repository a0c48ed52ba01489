//! Ten poker decisions against the house dealer, each priced by the coach.

use super::steps;
use crate::browser::{focus, link::random_number, memory::remembered};
use crate::chart::dollars;
use crate::games::poker::coach::{Choice, Prices, advice_in_words, name_of, question, verdict};
use crate::games::poker::{Felt, Marks, Persona, Scene, offer};
use crate::shell::sentence;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, Trainee};
use crate::widget::{Button, CoachBox, Dialog, DialogButton, Moves, Offer, RestartLink, Weight};
use arcade_dealers::{Dealer, DealerName, Dice, House};
use arcade_play::{Poker, Seating, TableGame};
use arcade_rules::poker::{self, Action, BET_STEP, View};
use arcade_rules::{Chips, Deck, Seed};
use leptos::prelude::*;

const LENGTH: usize = 10;
const DEALER: DealerName = DealerName::House;

/// One of the player's decisions in a hand that `house` plays from both seats.
fn spot(mut luck: Luck) -> View {
    let seed = luck.below(1 << 30) as u64;
    let mut poker = Poker::new(
        Deck::single(Seed::from_number(seed)),
        Dice(seed),
        [Seating::First, Seating::Second][luck.below(2)],
    );
    let (mut spots, mut action) = (Vec::new(), Some(Action::Deal));
    while action.is_some_and(|action| poker.act(action, &House, |_| {}).is_ok())
        && poker.view().is_to_act()
    {
        spots.push(poker.view());
        action = House.choose(&poker.view(), luck.below(1 << 30) as u32);
    }
    // The opponent may fold before the player has anything to decide.
    spots
        .get(luck.below(spots.len()))
        .copied()
        .unwrap_or_else(|| spot(luck))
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
    let passive = if opens { Action::CHECK } else { Action::Call };
    [
        (1..).zip('1'..='9').map_while(size).collect(),
        vec![
            take(passive, Weight::Main),
            take(Action::Fold, Weight::Plain),
        ],
    ]
}

#[component]
pub fn Decisions() -> impl IntoView {
    let made = remembered("choices", Vec::<Choice>::new());
    let number = remembered("number", 0);
    view! {
        <DrillFrame step=steps::DECISIONS>
            <Show
                when=move || { number.get() < LENGTH }
                fallback=move || view! { <Outcome choices=made.get_untracked() /> }
            >
                <Spots made number />
            </Show>
        </DrillFrame>
    }
}

fn sound_in(choices: &[Choice]) -> usize {
    choices.iter().filter(|choice| !choice.is_mistake).count()
}

#[component]
fn Spots(made: RwSignal<Vec<Choice>>, number: RwSignal<usize>) -> impl IntoView {
    let (calculator, seed, persona) = (
        expect_context::<Trainee>().calculator,
        remembered("seed", random_number()).get_untracked(),
        Persona::of(DEALER),
    );
    let view = Memo::new(move |_| spot(Luck::new(seed, number.get())));
    let answer = calculator.follow(move || question(DEALER.into(), &view.get()));
    let chosen = remembered("chosen", None::<Action>);
    let marked = Memo::new(move |_| Some((chosen.get()?, answer.get()?.ok()?.ok()?)));
    Effect::new(move || {
        if let Some((action, advice)) = marked
            .get()
            .filter(|_| made.read_untracked().len() == number.get_untracked())
        {
            made.write()
                .push(Choice::new(&view.get_untracked(), action, &advice));
        }
    });
    let advised = Signal::derive(move || marked.read().as_ref().map(|(_, advice)| advice.best()));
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
    let failure = move || answer.get()?.and_then(|answer| answer).err();
    let words = Memo::new(move |_| match (marked.get(), failure(), view.get()) {
        (Some((action, advice)), _, view) => [
            verdict(&Choice::new(&view, action, &advice)),
            name_of(&view, advice.best()) + ".",
            advice_in_words(&view, &advice),
        ],
        (_, Some(cause), _) => [String::new(), String::new(), sentence(&cause)],
        (.., view) => [String::new(), String::new(), story(&view, persona)],
    });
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
            <CoachBox verdict=part(0) lead=part(1) advice=part(2)>
                <Show when=move || failure().is_some()>
                    <Button class="button quiet" on_press=move || calculator.retry()>
                        "Try again"
                    </Button>
                </Show>
                <Show when=move || marked.read().is_some()>
                    <DialogButton icon="next" label="Every choice's price" />
                </Show>
            </CoachBox>
            <div class="controls">
                <div class="upper">
                    <Moves class="moves sizes" offers=Signal::derive(move || rows.read()[0].clone()) on_choose=choose />
                </div>
                <Moves class="moves actions" offers=Signal::derive(move || rows.read()[1].clone()) on_choose=choose />
            </div>
            <Dialog name="Every choice's price">
                {marked.get_untracked().map(|(_, advice)| view! { <Prices view=view.get_untracked() advice /> })}
            </Dialog>
        </DrillTable>
    }
}

/// How the hand has gone.
fn story(view: &View, dealer: Persona) -> String {
    let moves: String = view
        .board
        .moves()
        .map(|event| format!("{}. ", view.describe(event)))
        .collect();
    if moves.is_empty() {
        format!(
            "You act first, against {}. {} What is your play?",
            dealer.name, dealer.manner
        )
    } else {
        format!("So far: {moves}What is your play?")
    }
}

#[component]
fn Outcome(choices: Vec<Choice>) -> impl IntoView {
    let (right, mistakes) = (
        sound_in(&choices),
        choices.iter().filter(|choice| choice.is_mistake),
    );
    expect_context::<Trainee>().score(steps::DECISIONS, String::new(), right as u32);
    let cost = dollars(mistakes.clone().map(|choice| choice.cost).sum());
    let review = mistakes
        .map(|choice| {
            view! {
                <li class="mistake">
                    <b>{format!("{}:", choice.habit.stage)}</b>
                    " "
                    {verdict(choice)}
                </li>
            }
        })
        .collect_view();
    view! {
        <Interlude title=format!("{right} of {LENGTH} right")>
            <p>{format!("Your mistakes gave up {cost} in all. The goal is {} right.", steps::DECISIONS.goal)}</p>
            <div class="buttons">
                <RestartLink class="button primary" href=steps::DECISIONS.link()>
                    "Ten more"
                </RestartLink>
                <a class="button" href="#/draw?dealer=house&seat=alternate">
                    "Play Rusty"
                </a>
            </div>
            <ol class="review">{review}</ol>
        </Interlude>
    }
}
