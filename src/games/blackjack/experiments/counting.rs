//! Can counting cards beat this table? The counter's plan, and playing it.

use super::counter_report::CounterReport;
use super::table_choice::{TableChoice, describe_table, take_rules};
use crate::browser::link::Link;
use crate::chart::dollars;
use crate::games::blackjack::{OthersSelect, describe_others, rules_query};
use crate::lab::run::{
    Choices, Entry, Experiment, LARGEST_RUN, Outcome, Plan, Run, RunForm, Value, pieces,
};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Picture, Select};
use arcade_odds::{Batches, CountResults, Indices, Others, Ramp, System, Uncountable, parse_count};
use arcade_rules::blackjack::{Rules, Table};
use arcade_rules::{Chips, Excerpt};
use arcade_worker::{FindIndices, IndexProgress, PlayCounted};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

pub const QUESTION: Question = Question {
    key: "count",
    title: "Can counting cards beat this table?",
    blurb: "Plan your bets, and see the win, the swings and the bankroll you need.",
    picture: Picture::Icon("count"),
    open,
};
const LEAD: &str = "A counter keeps track of the cards dealt, and bets more when those left favour the player. \
    The bankroll is all the money that you could bear to lose.";

#[derive(Clone, Deserialize, Serialize)]
pub struct Counting {
    pub rules: Rules,
    /// `None` for the visitor's own tags.
    named_system: Option<System>,
    own_tags: Option<System>,
    pub plays: Plays,
    pub bankroll: Chips,
    unit: Chips,
    pub spread: u64,
    has_own_ramp: bool,
    own_ramp: Option<Ramp>,
    leave_below: Option<Level>,
    others: Others,
    /// `None` to follow the number of players.
    pace: Option<Pace>,
    pub hours: u64,
    rounds: u64,
}

/// Which plays change with the count.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Plays {
    None,
    Top,
    All,
}

/// Each with its value in a link, and its words in the form.
const PLAYS: [(Plays, &str, &str); 3] = [
    (Plays::None, "none", "None"),
    (Plays::Top, "top", "The best 20"),
    (Plays::All, "all", "All of them"),
];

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

/// Rounds an hour.
#[derive(Clone, Copy, Deserialize, Serialize)]
struct Pace(u64);

impl FromStr for Pace {
    type Err = String;

    fn from_str(text: &str) -> Result<Pace, String> {
        match parse_count(text).map_err(|cause| cause.to_string())? {
            1_001.. => Err("the most is 1,000".into()),
            rounds => Ok(Pace(rounds)),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Default for Counting {
    fn default() -> Counting {
        Counting {
            rules: Table::Casino.rules(),
            named_system: Some(System::HI_LO),
            own_tags: None,
            plays: Plays::Top,
            bankroll: Chips::dollars(10_000),
            unit: Chips::dollars(10),
            spread: 12,
            has_own_ramp: false,
            own_ramp: None,
            leave_below: None,
            others: Others::default(),
            pace: None,
            hours: 400,
            rounds: 50_000_000,
        }
    }
}

impl Counting {
    pub fn system(&self) -> System {
        self.named_system.or(self.own_tags).unwrap_or_default()
    }

    /// `None` if the best one is to be found.
    pub fn ramp(&self) -> Option<&Ramp> {
        self.own_ramp.as_ref().filter(|_| self.has_own_ramp)
    }

    pub fn rounds_per_hour(&self, average_spots: f64) -> u64 {
        self.pace
            .map_or(self.others.rounds_per_hour(average_spots), |pace| pace.0)
    }

    fn is_in_dollars(&self) -> bool {
        self.ramp().is_some_and(Ramp::is_in_dollars)
    }

    /// In dollars.
    pub fn unit(&self) -> f64 {
        if self.is_in_dollars() {
            1.0
        } else {
            self.unit.as_dollars()
        }
    }

    /// In dollars.
    pub fn smallest_bet(&self) -> f64 {
        let bets = self
            .ramp()
            .into_iter()
            .flat_map(Ramp::steps)
            .map(|step| step.1);
        self.unit() * f64::from(bets.filter(|&bet| bet > 0).min().unwrap_or(1))
    }

    async fn find_indices(&self, run: &Run<Counted>) -> Option<Indices> {
        let none = Indices::none(self.system());
        if self.plays == Plays::None {
            return Some(none);
        }
        loop {
            match run.ask(&FindIndices(self.rules, self.system())).await? {
                IndexProgress::Working(share) => run.announce("Working out the index plays", share),
                IndexProgress::Done(indices) if self.plays == Plays::Top => {
                    return Some(indices.top(Indices::TOP));
                }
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
        let system = link.take_parsed::<System>("system")?.unwrap_or_default();
        if System::named().all(|named| named != system) {
            self.own_tags = Some(system);
        }
        self.named_system = self.own_tags.is_none().then_some(system);
        self.has_own_ramp = self.own_ramp.is_some();
        self.others = link.take_parsed("others")?.unwrap_or_default();
        if let Some(word) = link.take("indices") {
            let named = PLAYS
                .iter()
                .find(|it| it.1.eq_ignore_ascii_case(word.trim()));
            let refusal = || {
                format!(
                    "indices cannot be {}: use top, all or none",
                    Excerpt::of(&word)
                )
            };
            self.plays = named.ok_or_else(refusal)?.0;
        }
        take_rules(link).map(|rules| self.rules = rules)
    }

    fn choices(&self) -> String {
        let system = self.named_system.map(|system| format!("&system={system}"));
        let (rules, indices) = (rules_query(&self.rules), PLAYS[self.plays as usize].1);
        format!(
            "{rules}{}&indices={indices}&others={}",
            system.unwrap_or_default(),
            self.others
        )
    }

    fn describe(&self) -> String {
        let plays = ["no", "the best 20", "all the"][self.plays as usize];
        let bets = if self.has_own_ramp {
            "your own"
        } else {
            "the best"
        };
        let (system, table) = (self.system().title(), describe_table(&self.rules));
        let company = describe_others(self.others);
        format!("{system}, with {plays} index plays and {bets} bets. {company}. {table}")
    }
}

impl Plan for Counting {
    type Results = Counted;
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[
        Entry::<Self>::new("Your ten tags, ace first", "tags", |plan| {
            Value::Optional(&mut plan.own_tags)
        })
        .list()
        .only_if(|plan| plan.named_system.is_none()),
        Entry::<Self>::new(
            "Your bets, as in 1,2,4,8,12 or $15,$30,$100. 2x4 is two spots of 4",
            "ramp",
            |plan| Value::Optional(&mut plan.own_ramp),
        )
        .list()
        .only_if(|plan| plan.has_own_ramp),
        Entry::new("Bankroll", "bankroll", |plan| {
            Value::Dollars(&mut plan.bankroll)
        }),
        Entry::<Self>::new("Smallest bet (one unit)", "bet", |plan| {
            Value::Dollars(&mut plan.unit)
        })
        .only_if(|plan| !plan.is_in_dollars()),
        Entry::<Self>::new("Largest bet, in units", "spread", |plan| {
            Value::Count(&mut plan.spread, Ramp::LARGEST_BET.into())
        })
        .only_if(|plan| !plan.has_own_ramp),
        Entry::<Self>::new("Leave the table below a count of", "leave-below", |plan| {
            Value::Optional(&mut plan.leave_below)
        })
        .extra(),
        Entry::<Self>::new("Rounds an hour, if you know", "rounds-per-hour", |plan| {
            Value::Optional(&mut plan.pace)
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
        let decks = Uncountable::check(&self.rules).map_err(|cause| cause.reason())?;
        let spots = self.ramp().map_or(1, Ramp::most_spots);
        self.others
            .leave_room_for(spots)
            .map_err(|cause| cause.to_string())?;
        let start = self.system().starting_count(decks);
        let top_bet = self.unit() * f64::from(self.ramp().map_or(1, Ramp::top_bet));
        match self.leave_below {
            _ if self.named_system.or(self.own_tags).is_none() => {
                Err("type your ten tags, or choose a counting system".into())
            }
            _ if self.has_own_ramp && self.own_ramp.is_none() => {
                Err("type your bets, or let the best be found".into())
            }
            _ if top_bet <= 0.0 => Err("the smallest bet must be more than $0".into()),
            _ if self.bankroll.as_dollars() < top_bet => Err(format!(
                "a bankroll of {} does not cover a bet of {}",
                self.bankroll,
                dollars(top_bet)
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
            others: self.others,
            ramp: self.ramp().cloned(),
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

fn open(link: Link) -> Page {
    let experiment = Experiment::<Counting>::open(link)?;
    let draft = experiment.draft;
    let rules = Signal::derive(move || draft.read().rules);
    let systems = System::named()
        .map(|system| (Some(system), system.title().to_owned()))
        .chain([(None, "Your own tags".into())])
        .collect();
    let plays = PLAYS
        .map(|(plays, _, words)| (plays, words.to_owned()))
        .into();
    let bets = vec![
        (false, "Find the best".to_owned()),
        (true, "Your own".into()),
    ];
    let refusal = move || {
        Uncountable::check(&rules.get())
            .err()
            .map(|cause| view! { <p class="conclusion">"No: " {cause.reason()} "."</p> })
    };
    let controls = move || {
        view! {
            <TableChoice rules on_change=move |rules| experiment.choose(|plan| plan.rules = rules) />
            <div aria-live="polite">{refusal}</div>
            <div>
                <Select
                    label="Counting system"
                    options=systems
                    value=Signal::derive(move || draft.read().named_system)
                    on_change=move |system| experiment.choose(|plan| plan.named_system = system)
                />
                <Select
                    label="Plays that change with the count"
                    options=plays
                    value=Signal::derive(move || draft.read().plays)
                    on_change=move |plays| experiment.choose(|plan| plan.plays = plays)
                />
                <OthersSelect
                    value=Signal::derive(move || draft.read().others)
                    on_change=move |others| experiment.choose(|plan| plan.others = others)
                />
                <Select
                    label="Bets"
                    options=bets
                    value=Signal::derive(move || draft.read().has_own_ramp)
                    on_change=move |is_own| experiment.choose(|plan| plan.has_own_ramp = is_own)
                />
            </div>
            <RunForm experiment verb="Plan my bets" />
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment let:plan>
                <CounterReport experiment plan />
            </Outcome>
        </Study>
    };
    Ok(page.into_any())
}
