//! Can my own dealer win? Three sliders, and a match against each of ours.

use crate::browser::link::Link;
use crate::chart::{signed_to_the_cent, to_the_cent};
use crate::games::poker::{Persona, download_strategy};
use crate::lab::parts::chance::{Z_95, counted};
use crate::lab::parts::{Column, Ranking, Row, Tone};
use crate::lab::run::{Choices, Entry, Experiment, Outcome, Plan, Run, RunForm, Value};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{CopyButton, Picture, Section, full_address};
use arcade_coach::Rival;
use arcade_dealers::matches::{Score, Terms};
use arcade_dealers::{DealerName, Slider, Temperament};
use arcade_worker::PlayMatches;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const QUESTION: Question = Question {
    key: "dealer",
    title: "Can my own dealer win?",
    blurb: "Make an opponent with three sliders, then send it to a friend.",
    picture: Picture::Face("fox"),
    open,
};
const LEAD: &str =
    "With every slider in the middle, your dealer plays as Rusty does. Can you make a better one?";
/// Each slider's name, and what its ends mean.
const SLIDERS: [[&str; 3]; 3] = [
    ["How loose", "Folds a lot", "Calls a lot"],
    ["How bold", "Waits", "Bets and raises"],
    ["How often it bluffs", "Never", "Often"],
];
const COLUMNS: &[Column] = &[
    Column("Wins a hand", signed_to_the_cent),
    Column("Give or take", to_the_cent),
];

#[derive(Clone, Deserialize, Serialize)]
struct Challenge {
    /// For each of [`Slider::ALL`].
    levels: [u8; 3],
    deals: u64,
}

impl Default for Challenge {
    fn default() -> Challenge {
        Challenge {
            levels: Slider::ALL.map(|slider| Temperament::HOUSE.level(slider)),
            deals: 100_000,
        }
    }
}

impl Challenge {
    fn temperament(&self) -> Temperament {
        Slider::ALL
            .into_iter()
            .zip(self.levels)
            .fold(Temperament::HOUSE, |temperament, (slider, level)| {
                temperament.with(slider, level)
            })
    }
}

impl Choices for Challenge {
    fn read_choices(&mut self, link: Link) -> Result<(), String> {
        let mut temperament = Temperament::HOUSE;
        for (key, value) in link.rest() {
            temperament
                .set(&key, &value)
                .map_err(|cause| cause.to_string())?;
        }
        self.levels = Slider::ALL.map(|slider| temperament.level(slider));
        Ok(())
    }

    fn choices(&self) -> String {
        self.temperament().to_string()
    }

    fn describe(&self) -> String {
        let [loose, bold, bluff] = self.levels;
        format!("The sliders stood at {loose}, {bold} and {bluff}.")
    }
}

impl Plan for Challenge {
    /// Against each of [`DealerName::ALL`].
    type Results = [Score; 3];
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[Entry::<Self>::new("Deals", "deals", |plan| {
        Value::Size(&mut plan.deals, 1_000_000_000)
    })
    .extra()];

    async fn play(self, seed: u64, run: &mut Run<[Score; 3]>) -> Option<()> {
        let download = async {
            download_strategy()
                .await
                .map_err(|cause| format!("the solved dealer could not be loaded ({cause})"))
        };
        let (strategy, challenger, deals) = (
            run.wait_for(download).await?.0,
            Rival::Custom(self.temperament()),
            self.deals,
        );
        let jobs = (0..Terms::new(deals).batches()).map(|batch| PlayMatches {
            challenger,
            strategy,
            seed,
            deals,
            batch,
        });
        let add = |sums: &mut [Score; 3], batch: Result<[Score; 3], String>| {
            // The strategy, which is all that could fail, was checked as it came.
            let batch = batch.unwrap_or_default();
            *sums = std::array::from_fn(|place| sums[place] + batch[place]);
            batch[0].hands() / 2
        };
        run.each(jobs, add).await
    }
}

fn open(link: Link) -> Page {
    let experiment = Experiment::<Challenge>::open(link)?;
    let slider = move |(place, [name, least, most]): (usize, [&'static str; 3])| {
        let level = move || experiment.draft.read().levels[place];
        let slide = move |event| {
            experiment.choose(|plan| {
                plan.levels[place] = event_target_value(&event).parse().unwrap_or_default()
            })
        };
        view! {
            <div class="slider">
                <label>
                    {name} <input type="range" min="0" max=Slider::MOST.to_string() prop:value=level on:input=slide />
                </label>
                <p class="hint">
                    <span>{least}</span>
                    <b>{level}</b>
                    <span>{most}</span>
                </p>
            </div>
        }
    };
    let controls = move || {
        view! {
            {SLIDERS.into_iter().enumerate().map(slider).collect_view()}
            <RunForm experiment verb="Play the matches" />
        }
    };
    let table = Signal::derive(move || {
        format!(
            "#/draw?dealer={}&seat=alternate",
            Rival::Custom(experiment.draft.read().temperament())
        )
    });
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment let:_plan>
                <Standings experiment />
            </Outcome>
            <Section title="Sit down against it">
                <p class="lead">"It plays at a practice table, which leaves saved money alone."</p>
                <div class="buttons">
                    <a class="button" href=table>
                        "Play it yourself"
                    </a>
                    <CopyButton
                        label="Copy a link for a friend"
                        content=Signal::derive(move || full_address(&table.get()))
                    />
                </div>
            </Section>
        </Study>
    };
    Ok(page.into_any())
}

/// What it wins in a hand, and the margin of error.
fn standing(score: &Score) -> (f64, f64) {
    (score.dollars_per_hand(), Z_95 * score.standard_error())
}

#[component]
fn Standings(experiment: Experiment<Challenge>) -> impl IntoView {
    let scores = Memo::new(move |_| experiment.with_results(|scores| *scores));
    let against = move || {
        DealerName::ALL
            .map(Persona::of)
            .into_iter()
            .zip(scores.get().map(|score| standing(&score)))
    };
    let row = |(persona, (win, margin)): (Persona, (f64, f64))| {
        let tone = if win.abs() <= margin {
            Tone::Plain
        } else {
            Tone::of_gain(win)
        };
        Row::estimate(
            format!(
                "{} ({})",
                persona.name,
                persona.title.to_lowercase().replace(" dealer", "")
            ),
            [win, margin],
            win,
            margin,
            tone,
        )
    };
    let verdict = move || {
        let verb = |(win, margin): (f64, f64)| {
            if win.abs() <= margin {
                "is level with"
            } else if win > 0.0 {
                "beats"
            } else {
                "loses to"
            }
        };
        let clauses: Vec<_> = against()
            .map(|(persona, standing)| format!("{} {}", verb(standing), persona.name))
            .collect();
        format!(
            "Your dealer {}, and {}.",
            clauses[..2].join(", "),
            clauses[2]
        )
    };
    view! {
        <Show when=move || { scores.read()[0].hands() > 0 }>
            <Section title="The matches">
                <p class="conclusion">{verdict}</p>
                <Ranking
                    title="The matches"
                    names="Against"
                    columns=COLUMNS
                    rows=Signal::derive(move || against().map(row).collect())
                />
                <p class="hint">
                    {move || counted(scores.read()[0].hands(), "hand")}
                    " against each. Every deal is played from both seats, so that the luck of the cards cancels out. "
                    "The true figure lies on the line 19 times in 20."
                </p>
            </Section>
        </Show>
    }
}
