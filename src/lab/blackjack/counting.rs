//! Can counting cards beat this table? The counter's plan, and playing it.

use super::counter_report::CounterReport;
use crate::browser::link::Link;
use crate::games::blackjack::rules_query;
use crate::lab::parts::{TableChoice, describe_table, take_rules};
use crate::lab::question::{Question, Study};
use crate::lab::run::{
    Choices, Entry, Experiment, LARGEST_RUN, Outcome, Plan, Run, RunForm, Value, pieces,
};
use crate::page::Page;
use crate::widget::{Picture, Select, Switch};
use arcade_odds::{Batches, CountResults, Indices, Ramp, System, Uncountable};
use arcade_rules::blackjack::{Rules, Table};
use arcade_rules::{Chips, Excerpt};
use arcade_worker::{FindIndices, IndexProgress, PlayCounted};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

pub const QUESTION: Question = Question {
    key: "count",
    title: "Can counting cards beat this table?",
    blurb: "Plan your bets, and see the win, the swings and the risk.",
    picture: Picture::Icon("count"),
    open,
};
const LEAD: &str = "A counter keeps track of the cards dealt, and bets more when those left favour the player. \
    The bankroll is all the money that you could bear to lose.";

#[derive(Clone, Deserialize, Serialize)]
pub struct Counting {
    pub rules: Rules,
    named_system: System,
    own_tags: Option<System>,
    uses_indices: bool,
    pub bankroll: Chips,
    pub unit: Chips,
    pub spread: u64,
    pub own_ramp: Option<Ramp>,
    leave_below: Option<Level>,
    pub rounds_per_hour: u64,
    pub hours: u64,
    rounds: u64,
}

/// A value of the count.
#[derive(Clone, Copy, Deserialize, Serialize)]
struct Level(i32);

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        let level = text.trim().replace('−', "-").parse();
        level.map(Level).map_err(|_| {
            format!(
                "{} is not a count: use a whole number, such as -1",
                Excerpt::of(text)
            )
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Default for Counting {
    fn default() -> Counting {
        Counting {
            rules: Table::Casino.rules(),
            named_system: System::HI_LO,
            own_tags: None,
            uses_indices: true,
            bankroll: Chips::dollars(10_000),
            unit: Chips::dollars(10),
            spread: 12,
            own_ramp: None,
            leave_below: None,
            rounds_per_hour: 100,
            hours: 400,
            rounds: 50_000_000,
        }
    }
}

impl Counting {
    pub fn system(&self) -> System {
        self.own_tags.unwrap_or(self.named_system)
    }

    async fn find_indices(&self, run: &Run<Counted>) -> Option<Indices> {
        let none = Indices::none(self.system());
        if !self.uses_indices {
            return Some(none);
        }
        loop {
            match run.ask(&FindIndices(self.rules, self.system())).await? {
                IndexProgress::Working(share) => run.announce("Working out the index plays", share),
                IndexProgress::Done(indices) => return Some(indices),
                IndexProgress::Uncountable(_) => return Some(none),
            }
        }
    }
}

#[derive(Default, Deserialize, Serialize)]
pub struct Counted {
    pub indices: Option<Indices>,
    pub by_count: CountResults,
}

impl Choices for Counting {
    fn read_choices(&mut self, mut link: Link) -> Result<(), String> {
        match link.take_parsed::<System>("system")?.unwrap_or_default() {
            system if System::named().any(|named| named == system) => self.named_system = system,
            tags => self.own_tags = Some(tags),
        }
        self.uses_indices = match link
            .take("indices")
            .map(|word| word.to_ascii_lowercase())
            .as_deref()
        {
            None | Some("all") => true,
            Some("none") => false,
            Some(other) => {
                return Err(format!(
                    "indices cannot be {}: use all or none",
                    Excerpt::of(other)
                ));
            }
        };
        take_rules(link).map(|rules| self.rules = rules)
    }

    fn choices(&self) -> String {
        let indices = if self.uses_indices { "all" } else { "none" };
        format!(
            "{}&system={}&indices={indices}",
            rules_query(&self.rules),
            self.named_system
        )
    }

    fn describe(&self) -> String {
        let indices = if self.uses_indices { "with" } else { "without" };
        format!(
            "{}, {indices} index plays. {}",
            self.system().title(),
            describe_table(&self.rules)
        )
    }
}

impl Plan for Counting {
    type Results = Counted;
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[
        Entry::new("Bankroll", "bankroll", |plan| {
            Value::Dollars(&mut plan.bankroll)
        }),
        Entry::new("Smallest bet", "bet", |plan| Value::Dollars(&mut plan.unit)),
        Entry::new("Largest bet, in smallest bets", "spread", |plan| {
            Value::Count(&mut plan.spread, Ramp::LARGEST_BET.into())
        }),
        Entry::<Self>::new("Your own bets, as in 1,2,4,8,12", "ramp", |plan| {
            Value::Optional(&mut plan.own_ramp)
        })
        .extra(),
        Entry::<Self>::new("Your own ten tags, ace first", "tags", |plan| {
            Value::Optional(&mut plan.own_tags)
        })
        .extra(),
        Entry::<Self>::new("Leave the table below a count of", "leave-below", |plan| {
            Value::Optional(&mut plan.leave_below)
        })
        .extra(),
        Entry::<Self>::new("Rounds an hour", "rounds-per-hour", |plan| {
            Value::Count(&mut plan.rounds_per_hour, 1_000)
        })
        .extra(),
        Entry::<Self>::new("Hours to look ahead", "hours", |plan| {
            Value::Count(&mut plan.hours, 100_000)
        })
        .extra(),
        Entry::<Self>::new("Rounds to simulate", "rounds", |plan| {
            Value::Size(&mut plan.rounds, LARGEST_RUN)
        })
        .extra(),
    ];

    fn check(&self) -> Result<(), String> {
        let decks = Uncountable::check(&self.rules).map_err(|cause| why_not(cause).to_owned())?;
        let start = self.system().starting_count(decks);
        match self.leave_below {
            _ if self.unit <= Chips::ZERO => Err("the smallest bet must be more than $0".into()),
            _ if self.bankroll < self.unit => Err(format!(
                "a bankroll of {} does not cover a bet of {}",
                self.bankroll, self.unit
            )),
            Some(Level(level)) if f64::from(level) > start => Err(format!(
                "you would leave every fresh shoe, whose count is {start}"
            )),
            _ => Ok(()),
        }
    }

    async fn play(self, seed: u64, run: &mut Run<Counted>) -> Option<()> {
        let (indices, leave_below) = (
            self.find_indices(run).await?,
            self.leave_below.map(|level| level.0),
        );
        run.note(|counted| counted.indices = Some(indices.clone()));
        let job = |piece| PlayCounted {
            rules: self.rules,
            indices: indices.clone(),
            leave_below,
            piece,
        };
        let add = |counted: &mut Counted, piece: CountResults| {
            let added = piece.total().rounds();
            counted.by_count = std::mem::take(&mut counted.by_count) + piece;
            added
        };
        run.each(pieces(Batches::new(seed, self.rounds)).map(job), add)
            .await
    }
}

fn why_not(cause: Uncountable) -> &'static str {
    match cause {
        Uncountable::InfiniteShoe => "an infinite shoe never changes, so there is nothing to count",
        _ => "this table shuffles for every deal, so there is nothing to count",
    }
}

fn open(link: Link) -> Page {
    let experiment = Experiment::<Counting>::open(link)?;
    let draft = experiment.draft;
    let rules = Signal::derive(move || draft.read().rules);
    let systems = System::named()
        .map(|system| (system, system.title().to_owned()))
        .collect();
    let refusal = move || {
        Uncountable::check(&rules.get())
            .err()
            .map(|cause| view! { <p class="conclusion">"No: " {why_not(cause)} "."</p> })
    };
    let controls = move || {
        view! {
            <TableChoice rules on_change=move |rules| experiment.choose(|plan| plan.rules = rules) />
            <div aria-live="polite">{refusal}</div>
            <div>
                <Select label="Counting system" options=systems value=Signal::derive(move || draft.read().named_system)
                    on_change=move |system| experiment.choose(|plan| plan.named_system = system) />
                <Switch label="Change plays with the count" on=Signal::derive(move || draft.read().uses_indices)
                    on_change=move |on| experiment.choose(|plan| plan.uses_indices = on) />
            </div>
            <RunForm experiment verb="Plan my bets" />
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment let:plan><CounterReport experiment plan /></Outcome>
        </Study>
    };
    Ok(page.into_any())
}
