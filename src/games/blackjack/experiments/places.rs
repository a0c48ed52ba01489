//! Is six places enough? How many cards a hand takes.

use crate::browser::{link::Link, worker::Calculator};
use crate::chart::{
    Axis, Chart, ChartFigure, Mark, Scale, Series, brief, significant, whole_number,
};
use crate::lab::parts::Awaited;
use crate::lab::parts::chance::{counted, measured, one_in, percent};
use crate::lab::run::{
    Choices, Entry, Experiment, LARGEST_RUN, Outcome, Plan, Run, RunForm, Value, pieces,
};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Picture, Section, Select, Switch};
use arcade_odds::{Batches, ExactLengths, Lengths};
use arcade_rules::Decks;
use arcade_rules::blackjack::Table;
use arcade_worker::{CountCards, ExactCards, Style};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const QUESTION: Question = Question {
    key: "histogram",
    title: "Is six places enough?",
    blurb: "How many cards a hand can take.",
    picture: Picture::Cards("2c 3h 2s 4d"),
    open,
};
const LEAD: &str = "The Classic table has six places for your cards. Deal hands, each from a fresh \
    shuffle, and see how often that is too few.";
/// The bin for hands of this many cards or more.
const LAST_BIN: usize = 11;

#[derive(Clone, Deserialize, Serialize)]
struct Histogram {
    decks: Decks,
    hands: u64,
}

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram {
            decks: Decks::ONE,
            hands: 10_000_000,
        }
    }
}

impl Choices for Histogram {
    fn read_choices(&mut self, mut link: Link) -> Result<(), String> {
        if link.take("table").is_some() {
            return Err("the histogram takes decks, not a table".into());
        }
        if let Some(decks) = link.take("decks") {
            let mut rules = Table::Classic.rules();
            rules
                .set("decks", &decks)
                .map_err(|cause| cause.to_string())?;
            self.decks = rules.decks;
        }
        link.finish()
    }

    fn choices(&self) -> String {
        format!("decks={}", spell(self.decks))
    }

    fn describe(&self) -> String {
        format!("Decks: {}.", spell(self.decks))
    }
}

impl Plan for Histogram {
    /// For each of [`Style::BOTH`].
    type Results = [Lengths; 2];
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[Entry::new("Hands", "hands", |plan| {
        Value::Size(&mut plan.hands, LARGEST_RUN)
    })];

    async fn play(self, seed: u64, run: &mut Run<[Lengths; 2]>) -> Option<()> {
        let jobs =
            pieces(Batches::new(seed, self.hands)).map(|piece| CountCards(self.decks, piece));
        let add = |sums: &mut [Lengths; 2], piece: [Lengths; 2]| {
            *sums = [sums[0] + piece[0], sums[1] + piece[1]];
            piece[0].at_least(0)
        };
        run.each(jobs, add).await
    }
}

fn spell(decks: Decks) -> String {
    decks
        .count()
        .map_or("inf".into(), |count| count.to_string())
}

fn open(link: Link) -> Page {
    let (experiment, calculator) = (Experiment::<Histogram>::open(link)?, Calculator::default());
    let options = (1..=8)
        .filter_map(Decks::new)
        .chain([Decks::INFINITE])
        .map(|decks| (decks, spell(decks)))
        .collect();
    let value = Signal::derive(move || experiment.draft.read().decks);
    let controls = move || {
        view! {
            <Select label="Decks" options value on_change=move |decks| experiment.choose(|plan| plan.decks = decks) />
            <RunForm experiment verb="Deal" />
        }
    };
    let panels = move |plan: Histogram| {
        let panel = |style| {
            let answer = calculator.follow(move || Some(ExactCards(style, plan.decks)));
            let hands = Memo::new(move |_| experiment.planned().hands);
            let dealt = Memo::new(move |_| experiment.with_results(|dealt| dealt[style as usize]));
            view! {
                <Section title=title(style)>
                    <Awaited answer calculator let:exact>
                        <Findings style exact dealt hands />
                    </Awaited>
                </Section>
            }
        };
        Style::BOTH.map(panel).collect_view()
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment previews=true children=panels />
        </Study>
    };
    Ok(page.into_any())
}

fn title(style: Style) -> &'static str {
    match style {
        Style::Pass21 => "Drawing until past 21",
        Style::BasicStrategy => "Following basic strategy",
    }
}

#[component]
fn Findings(
    style: Style,
    exact: ExactLengths,
    dealt: Memo<Lengths>,
    hands: Memo<u64>,
) -> impl IntoView {
    let is_log = RwSignal::new(false);
    let (verdict, held_five) = match style {
        Style::Pass21 => (
            "No:",
            "held five without busting, the very ones that took a sixth",
        ),
        Style::BasicStrategy => ("Nearly always:", "held five without busting"),
    };
    let chance = move |name: &'static str,
                       count: fn(&Lengths) -> u64,
                       what: &'static str,
                       chance: f64| {
        let seen = move |dealt: Lengths| {
            let (count, hands) = (count(&dealt), dealt.at_least(0));
            format!(
                "{} of {} {what}: {}. ",
                whole_number(count as f64),
                counted(hands, "hand"),
                measured(count, hands)
            )
        };
        view! { <Finding name dealt seen exact=format!("Exact chance: {}, or {}.", percent(chance), one_in(chance)) /> }
    };
    let longest = |dealt: Lengths| format!("The longest seen had {} cards. ", dealt.longest());
    view! {
        <p class="conclusion">{format!("{verdict} {} hands needs a seventh place.", one_in(exact.at_least(7)))}</p>
        <ChartFigure chart=Signal::derive(move || chart(style, &dealt.get(), &exact, hands.get(), is_log.get())) />
        <Switch label="Log scale" on=is_log.into() on_change=move |on| is_log.set(on) />
        <dl class="findings">
            {chance("Six or more cards", |dealt| dealt.at_least(6), "took six or more", exact.at_least(6))}
            {chance("Five cards at 21 or less", |dealt| dealt.five_card_hands, held_five, exact.five_cards)}
            {chance("A seventh place", |dealt| dealt.at_least(7), "needed one", exact.at_least(7))}
            <Finding
                name="The longest hand"
                dealt
                seen=longest
                exact=format!("The longest possible has {} cards.", exact.longest())
            />
        </dl>
    }
}

#[component]
fn Finding(
    name: &'static str,
    dealt: Memo<Lengths>,
    seen: impl Fn(Lengths) -> String + Send + 'static,
    exact: String,
) -> impl IntoView {
    let seen = move || {
        Some(dealt.get())
            .filter(|dealt| dealt.at_least(0) > 0)
            .map(&seen)
    };
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{seen} <span class="exact">{exact}</span></dd>
        </div>
    }
}

/// The expectation is for the hands dealt so far, or before any for those `planned`.
fn chart(style: Style, dealt: &Lengths, exact: &ExactLengths, planned: u64, is_log: bool) -> Chart {
    let series = |name, mark, height: &dyn Fn(usize) -> f64| {
        let bin = |cards| match cards {
            LAST_BIN => (cards..dealt.counts.len()).map(height).sum(),
            _ => height(cards),
        };
        Series {
            name,
            mark,
            points: (1..=LAST_BIN)
                .map(|cards| (cards as f64, bin(cards)))
                .collect(),
        }
    };
    let expected = |mark, hands| {
        series("Exact expectation", mark, &|cards| {
            exact.chances[cards] * hands as f64
        })
    };
    let bin_name =
        |cards: f64| format!("{cards}{}", if cards == LAST_BIN as f64 { "+" } else { "" });
    Chart {
        title: title(style),
        x: Axis {
            label: "Cards in the hand",
            scale: Scale::Bins,
            tick: bin_name,
            figure: bin_name,
        },
        y: Axis {
            label: "Hands",
            scale: if is_log { Scale::Log } else { Scale::Whole },
            tick: |hands| {
                if hands > 0.0 && hands < 1e-3 {
                    format!("{hands:.0e}")
                } else {
                    brief(hands)
                }
            },
            figure: |hands| significant(hands, 3),
        },
        series: match dealt.at_least(0) {
            0 => vec![expected(Mark::Bars, planned)],
            hands => vec![
                series("Dealt", Mark::Bars, &|cards| dealt.counts[cards] as f64),
                expected(Mark::Dots, hands),
            ],
        },
    }
}
