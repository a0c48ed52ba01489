//! What will my draw become? Each kind of hand, dealt beside its exact chance.

use crate::browser::link::{Link, random_seed};
use crate::browser::worker::Calculator;
use crate::chart::{significant, whole_number};
use crate::lab::parts::chance::{counted, percent};
use crate::lab::parts::{Awaited, Column, Ranking, Row, Tone};
use crate::lab::run::{
    Choices, Entry, Experiment, FromRun, LARGEST_RUN, Plan, Run, RunForm, Value, pieces,
};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::shell::sentence;
use crate::widget::{Button, CardImage, Field, Picture, Problem, Section};
use arcade_coach::draw_chances;
use arcade_odds::Batches;
use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::{Card, CardList, CardSource, Deck, parse_cards};
use arcade_worker::{ByCategory, CountAllHands, DealAndDraw};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const QUESTION: Question = Question {
    key: "draws",
    title: "What will my draw become?",
    blurb: "The chance of every poker hand, before and after the draw.",
    picture: Picture::Cards("7h 9h Kh"),
    open,
};
const LEAD: &str =
    "Tap the cards to throw away. Then deal, and see how near luck comes to the exact figures.";
const COLUMNS: &[Column] = &[
    Column("Exact, %", |percent| significant(percent, 3)),
    Column("1 in", |hands| significant(hands, 2)),
    Column("Dealt, %", |percent| significant(percent, 3)),
];

#[derive(Clone, Deserialize, Serialize)]
struct Draws {
    cards: [Card; 5],
    discards: Places,
    hands: u64,
}

impl Default for Draws {
    fn default() -> Draws {
        let Hand(cards) = "2h 7h 9h Kh 4s".parse().expect("these are five cards");
        Draws {
            cards,
            discards: Places::from_iter([4]),
            hands: 1_000_000,
        }
    }
}

impl Draws {
    fn thrown(&self) -> Vec<Card> {
        Hand(self.cards).cards_in(self.discards).collect()
    }

    fn hold(&mut self, hand: Hand) {
        (self.cards, self.discards) = (hand.0, Places::NONE);
    }
}

impl Choices for Draws {
    fn read_choices(&mut self, mut link: Link) -> Result<(), String> {
        if let Some(hand) = link.take_parsed("hand")? {
            self.hold(hand);
        }
        if let Some(thrown) = link.take("discard") {
            let thrown: Vec<Card> = parse_cards(&thrown)
                .collect::<Result<_, _>>()
                .map_err(|cause| cause.to_string())?;
            if let Some(stranger) = thrown.iter().find(|card| !self.cards.contains(card)) {
                return Err(format!("{stranger} is not in the hand to discard"));
            }
            self.discards = Hand(self.cards).places(|card| thrown.contains(&card));
        }
        link.finish()
    }

    fn choices(&self) -> String {
        format!(
            "hand={:#}&discard={:#}",
            CardList(&self.cards),
            CardList(&self.thrown())
        )
    }

    fn describe(&self) -> String {
        format!(
            "{}, drawing {}.",
            Hand(self.cards).name(),
            self.discards.count()
        )
    }
}

impl Plan for Draws {
    /// Fresh hands, then draws.
    type Results = [ByCategory; 2];
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[Entry::<Self>::new("Hands", "hands", |plan| {
        Value::Size(&mut plan.hands, LARGEST_RUN)
    })
    .extra()];

    async fn play(self, seed: u64, run: &mut Run<Self::Results>) -> Option<()> {
        let jobs = pieces(Batches::new(seed, self.hands)).map(|piece| DealAndDraw {
            hand: self.cards,
            discards: self.discards,
            piece,
        });
        let add = |sums: &mut Self::Results, piece: Self::Results| {
            sums.as_flattened_mut()
                .iter_mut()
                .zip(piece.as_flattened())
                .for_each(|(sum, count)| *sum += count);
            piece[0].iter().sum()
        };
        run.each(jobs, add).await
    }
}

fn open(link: Link) -> Page {
    let (experiment, calculator) = (Experiment::<Draws>::open(link)?, Calculator::default());
    let answer = calculator.follow(|| Some(CountAllHands));
    let ways = Memo::new(move |_| {
        let chances = experiment
            .draft
            .with(|plan| draw_chances(Hand(plan.cards), plan.discards));
        Category::ALL.map(|category| u64::from(chances.ways(category)))
    });
    let dealt = Memo::new(move |_| experiment.with_results(|results| results[0]));
    let is_same_draw = Memo::new(move |_| {
        let ran = experiment.ran.read();
        (ran.as_ref()).is_some_and(|ran| ran.0.choices() == experiment.draft.read().choices())
    });
    let drawn = Memo::new(move |_| match is_same_draw.get() {
        true => experiment.with_results(|results| results[1]),
        false => ByCategory::default(),
    });
    let verdict = move || {
        let (held, ways) = (Hand(experiment.draft.read().cards).category(), ways.get());
        let (better, all): (u64, u64) = (ways[held as usize + 1..].iter().sum(), ways.iter().sum());
        match experiment.draft.read().discards.count() {
            0 => format!("{}, since you keep all five.", held.name()),
            _ => format!(
                "A better kind of hand {} of the time: {} of {}.",
                percent(better as f64 / all as f64),
                whole_number(better as f64),
                counted(all, "possible draw")
            ),
        }
    };
    let controls = move || {
        view! {
            <HandPicker experiment />
            <p class="conclusion" aria-live="polite">
                {verdict}
            </p>
            <RunForm experiment verb="Deal" />
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Section title="After this draw">
                <FromRun experiment holds_figures=is_same_draw>
                    <Chances title="After this draw" exact=ways dealt=drawn />
                </FromRun>
            </Section>
            <Section title="How often each hand is dealt">
                <FromRun experiment>
                    <Awaited answer calculator let:exact>
                        <Chances title="How often each hand is dealt" exact dealt />
                    </Awaited>
                </FromRun>
            </Section>
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn HandPicker(experiment: Experiment<Draws>) -> impl IntoView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let hold = move |hand| {
        fault.set(String::new());
        experiment.choose(|plan| plan.hold(hand));
    };
    let read = move || {
        typed
            .get_untracked()
            .parse()
            .map_or_else(|cause| fault.set(sentence(&cause)), hold)
    };
    let deal = move || {
        let mut deck = Deck::single(random_seed());
        hold(Hand(std::array::from_fn(|_| deck.draw())));
    };
    let place = move |place: usize| {
        let card = Memo::new(move |_| experiment.draft.read().cards[place]);
        view! {
            <button
                aria-label=move || card.get().name().to_string()
                aria-pressed=move || experiment.draft.read().discards.contains(place).to_string()
                on:click=move |_| experiment.choose(|plan| plan.discards = plan.discards.toggled(place))
            >
                {move || view! { <CardImage card=Some(card.get()) /> }}
            </button>
        }
    };
    view! {
        <div class="own-hand" role="group" aria-label="Your hand">
            {(0..5).map(place).collect_view()}
        </div>
        <Button on_press=deal>"Another hand"</Button>
        <details on:change=move |_| read()>
            <summary>"Type a hand"</summary>
            <Field label="Five cards, as in As Kd 7c 7h 2s" text=typed on_enter=read />
        </details>
        <Problem message=fault />
    }
}

/// The dealt column is there once something has been dealt.
#[component]
fn Chances(
    title: &'static str,
    #[prop(into)] exact: Signal<ByCategory>,
    dealt: Memo<ByCategory>,
) -> impl IntoView {
    let hands = Memo::new(move |_| dealt.read().iter().sum::<u64>());
    let columns = Memo::new(move |_| if hands.get() > 0 { 3 } else { 2 });
    let rows = Signal::derive(move || {
        let all = exact.read().iter().sum::<u64>() as f64;
        let row = |category: Category| {
            let (chance, count) = (
                exact.read()[category as usize] as f64 / all,
                dealt.read()[category as usize],
            );
            let figures = [
                100.0 * chance,
                1.0 / chance,
                100.0 * count as f64 / hands.get() as f64,
            ];
            (chance > 0.0).then(|| {
                Row::share(
                    category.name(),
                    &figures[..columns.get()],
                    chance,
                    Tone::Plain,
                )
            })
        };
        Category::ALL.into_iter().filter_map(row).collect()
    });
    view! {
        {move || view! { <Ranking title names="Hand" columns=&COLUMNS[..columns.get()] rows /> }}
        <Show when=move || { hands.get() > 0 }>
            <p class="hint">"Dealt " {move || counted(hands.get(), "time")} "."</p>
        </Show>
    }
}
