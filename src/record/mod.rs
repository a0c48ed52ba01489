//! A table's record, for any game: totals, the money over time, and the latest hands.

mod leaks;
mod luck;
mod replay;

pub use leaks::Leaks;
pub use luck::SkillAndLuck;

use crate::chart::{
    Axis, Chart, ChartFigure, CsvButton, Mark, Series, brief, dollars, whole_number,
};
use crate::save::Record;
use crate::widget::{CardTag, Dialog, Dialogs, Figures, Frame, Gain, History, Section};
use arcade_rules::{Card, CardList, Chips};
use leptos::prelude::*;
use replay::Replay;

/// A finished hand of any game.
pub trait RecordedHand: Clone + Send + Sync + 'static {
    /// One picture of the table.
    type Scene: Clone + Send + Sync + 'static;

    fn row(&self) -> HandRow;
    fn steps(&self) -> Vec<ReplayStep<Self::Scene>>;
    fn felt(&self, shown: Signal<Self::Scene>) -> impl IntoView + use<Self>;
    fn history(&self) -> History;
}

/// A hand in one line, for the list and for a spreadsheet.
#[derive(Clone, Default, Eq, Hash, PartialEq)]
pub struct HandRow {
    pub cards: Vec<Card>,
    /// As far as the player saw them.
    pub dealers_cards: Vec<Card>,
    pub moves: String,
    pub stake: Chips,
    pub result: String,
    pub net: Chips,
    /// Whether the coach found a mistake in it.
    pub has_mistake: bool,
}

pub struct ReplayStep<S> {
    pub scene: S,
    /// What a screen reader is told.
    pub says: String,
    /// The place among the hand's moves of the decision that was made here, and the coach's word on it.
    pub remark: Option<(u8, String)>,
}

/// One of a game's tables.
pub struct Tab {
    pub title: &'static str,
    pub record_link: String,
    pub is_open: bool,
}

#[component]
pub fn RecordPage<H: RecordedHand>(
    game: &'static str,
    tabs: Vec<Tab>,
    table_link: String,
    record: Signal<Record<H>>,
    /// The game's own figures, which follow those that every game has.
    figures: Signal<Vec<(&'static str, String)>>,
    /// What the record's `balances` are, and where they start.
    money: (&'static str, Chips),
    /// The coach's notes.
    children: Children,
) -> impl IntoView {
    let tab = |tab: Tab| {
        view! {
            <a class="button" aria-current=tab.is_open.then_some("page") href=tab.record_link>
                {tab.title}
            </a>
        }
    };
    let figures = Signal::derive(move || {
        let record = record.read();
        let common = vec![
            ("Hands", whole_number(record.hands.into())),
            ("Wins", whole_number(record.wins.into())),
            ("Biggest win", record.biggest_win.to_string()),
            ("Won less lost", format!("{:+}", record.net)),
        ];
        [common, figures.get()].concat()
    });
    let chosen = Chosen(RwSignal::new(None));
    provide_context(chosen);
    let replay = move || {
        let (number, opens_at) = chosen.0.get_untracked()?;
        let (_, hand) = numbered(&record.read_untracked())
            .into_iter()
            .find(|hand| hand.0 == number)?;
        Some(view! { <Replay hand opens_at /> })
    };
    let no_hands = || view! { <p class="hint">"No hands yet. Each one you play at this table will be here."</p> };
    view! {
        <Frame title="Record" subtitle=game.to_owned()>
            <nav class="buttons" aria-label="Tables">
                {tabs.into_iter().map(tab).collect_view()}
                <a class="button primary" href=table_link>
                    "Back to the table"
                </a>
            </nav>
            <Figures figures />
            {children()}
            <Show when=move || !record.read().recent.is_empty() fallback=no_hands>
                <Section title=money.0.to_owned()>
                    <ChartFigure chart=Signal::derive(move || money_chart(&record.read(), money)) />
                </Section>
                <LatestHands record />
            </Show>
            <Dialog name="Replay">{replay()}</Dialog>
        </Frame>
    }
}

/// The number of the hand to replay, and the place of the decision to open it at.
#[derive(Clone, Copy)]
struct Chosen(RwSignal<Option<(u32, Option<u8>)>>);

impl Chosen {
    fn replay(self, number: u32, place: Option<u8>) {
        self.0.set(Some((number, place)));
        Dialogs::show("Replay");
    }
}

/// The latest first.
fn numbered<H: Clone>(record: &Record<H>) -> Vec<(u32, H)> {
    (1..=record.hands)
        .rev()
        .zip(record.recent.iter().rev().cloned())
        .collect()
}

fn money_chart<H>(record: &Record<H>, (title, start): (&'static str, Chips)) -> Chart {
    let balances = [start].into_iter().chain(record.balances.iter().copied());
    let point = |(index, balance): (usize, Chips)| {
        (
            index as f64 * f64::from(record.stride),
            balance.as_dollars(),
        )
    };
    let tick = |amount: f64| {
        if amount.abs() < 1e4 {
            dollars(amount)
        } else {
            ["$", &brief(amount)].concat().replace("$-", "-$")
        }
    };
    Chart {
        title,
        x: Axis::whole("Hands played", whole_number),
        y: Axis {
            tick,
            ..Axis::whole("Dollars", dollars)
        },
        series: vec![Series {
            name: "Dollars",
            mark: Mark::Line,
            points: balances.enumerate().map(point).collect(),
        }],
    }
}

fn spreadsheet<H: RecordedHand>(record: &Record<H>) -> Vec<Vec<String>> {
    let headings = [
        "hand",
        "cards",
        "dealer_cards",
        "moves",
        "stake",
        "result",
        "net",
    ]
    .map(String::from)
    .to_vec();
    let row = |(number, hand): (u32, H)| {
        let row = hand.row();
        let [cards, dealers] =
            [&row.cards, &row.dealers_cards].map(|cards| CardList(cards).to_string());
        let [stake, net] = [row.stake, row.net].map(|amount| amount.as_dollars().to_string());
        vec![
            number.to_string(),
            cards,
            dealers,
            row.moves,
            stake,
            row.result,
            net,
        ]
    };
    [headings]
        .into_iter()
        .chain(numbered(record).into_iter().rev().map(row))
        .collect()
}

#[component]
fn LatestHands<H: RecordedHand>(record: Signal<Record<H>>) -> impl IntoView {
    let chosen = expect_context::<Chosen>();
    let title = Signal::derive(move || match record.read().recent.len() {
        1 => "The last hand".into(),
        count => format!("The last {count} hands"),
    });
    let rows = move || {
        numbered(&record.read())
            .into_iter()
            .map(|(number, hand)| (number, hand.row()))
            .collect::<Vec<_>>()
    };
    view! {
        <Section title>
            <div class="hand-list">
                <For each=rows key=Clone::clone let((number, row))>
                    <button class="played" on:click=move |_| chosen.replay(number, None)>
                        <span class="number">{format!("#{number}")}</span>
                        <span class="tags">
                            {row.cards.into_iter().map(|card| view! { <CardTag card /> }).collect_view()}
                        </span>
                        <span class="result">{row.result} " " <b>{row.has_mistake.then_some("Mistake")}</b></span>
                        <Gain net=Some(row.net) />
                    </button>
                </For>
            </div>
            <CsvButton title="Hands" rows=move || spreadsheet(&record.read_untracked()) />
        </Section>
    }
}
