//! How the balances of many players spread, and how many go broke.

use super::chance::{counted, measured};
use super::form::Form;
use super::plan::{LONGEST_SESSION, Plan};
use super::runner::{Runner, State};
use crate::chart::{Axis, Chart, Mark, Scale, Series, brief, dollars, significant, whole_number};
use crate::widget::erased::figure;
use crate::widget::erased::{live, section, text, when};
use arcade_rules::Chips;
use arcade_rules::blackjack::Rules;
use arcade_worker::PlaySessions;
use leptos::prelude::*;

const PLAYERS: u64 = 10_000;
/// How many times in a session the balances are noted, after the start.
const STOPS: u64 = 40;
const ROUNDS_PER_JOB: u64 = 500_000;
const MOST_PLAYERS_PER_JOB: u64 = 500;

/// The players who have finished so far.
struct Crowd {
    plan: Plan,
    /// Numbers of rounds, from 0.
    stops: Vec<u64>,
    /// By stop, then by player.
    balances: Vec<Vec<Chips>>,
}

/// The players at one stop.
#[derive(Clone, PartialEq)]
struct Spread {
    rounds: u64,
    players: u64,
    broke: u64,
    ahead: u64,
    /// The 5th, 25th, 50th, 75th and 95th.
    percentiles: [Chips; 5],
}

impl Crowd {
    fn new(plan: Plan) -> Crowd {
        let mut stops: Vec<_> = (0..=STOPS).map(|stop| plan.count * stop / STOPS).collect();
        stops.dedup();
        Crowd {
            plan,
            balances: vec![Vec::new(); stops.len()],
            stops,
        }
    }

    fn jobs(&self, seed: u64) -> impl Iterator<Item = PlaySessions> + use<> {
        let (plan, stops) = (self.plan, self.stops.clone());
        let size = (ROUNDS_PER_JOB / plan.count).clamp(1, MOST_PLAYERS_PER_JOB);
        (0..PLAYERS)
            .step_by(size as usize)
            .map(move |first| PlaySessions {
                rules: plan.rules,
                seed,
                players: first..PLAYERS.min(first + size),
                balance: plan.balance,
                bet: plan.bet,
                stops: stops.clone(),
            })
    }

    fn add(&mut self, players: Vec<Vec<Chips>>) -> u64 {
        for player in &players {
            for (balances, &balance) in self.balances.iter_mut().zip(player) {
                balances.push(balance);
            }
        }
        players.len() as u64
    }

    fn spreads(&self) -> Vec<Spread> {
        let spread = |(&rounds, balances): (&u64, &Vec<Chips>)| {
            let last = balances.len().checked_sub(1)?;
            let count = |test: &dyn Fn(Chips) -> bool| {
                balances.iter().filter(|&&balance| test(balance)).count() as u64
            };
            let mut ranked = balances.clone();
            Some(Spread {
                rounds,
                players: balances.len() as u64,
                broke: count(&|balance| balance < self.plan.bet),
                ahead: count(&|balance| balance > self.plan.balance),
                percentiles: [5, 25, 50, 75, 95]
                    .map(|percent| *ranked.select_nth_unstable(last * percent / 100).1),
            })
        };
        self.stops
            .iter()
            .zip(&self.balances)
            .filter_map(spread)
            .collect()
    }
}

pub fn panel(plan: Plan, rules: RwSignal<Rules>, runner: Runner) -> AnyView {
    let crowd = RwSignal::new(Crowd::new(plan));
    let start = move |plan: Plan, seed| {
        crowd.set(Crowd::new(plan));
        let jobs = crowd.read_untracked().jobs(seed);
        runner.start(PLAYERS, async move |run| {
            run.each(jobs, crowd, Crowd::add).await
        });
    };
    let spreads = Memo::new(move |_| {
        runner.state.track();
        crowd.read().spreads()
    });
    let results = move || {
        vec![
            figure(Signal::derive(move || fan(&spreads.read()))),
            live(move || spreads.read().last().map(answer).into_any()),
            figure(Signal::derive(move || ruin(&spreads.read()))),
        ]
        .into_any()
    };
    let introduction = format!(
        "{} sit down with the same balance. Each bets flat, with basic strategy, for up to {}, or \
         until the balance no longer covers the bet.",
        counted(PLAYERS, "player"),
        counted(LONGEST_SESSION, "round"),
    );
    let boxes = &[
        ("Starting balance", "balance"),
        ("Bet", "bet"),
        ("Rounds each", "rounds"),
    ];
    let form = Form {
        plan,
        rules,
        boxes,
        verb: "Play sessions",
        runner,
    };
    let parts = vec![
        text("lead", introduction),
        form.draw(start),
        when(move || runner.state.get() != State::Idle, results),
    ];
    section("Going broke", parts)
}

const ROUNDS: Axis = Axis {
    label: "Rounds played",
    scale: Scale::Whole,
    tick: brief,
    figure: whole_number,
};

fn points(spreads: &[Spread], height: impl Fn(&Spread) -> f64) -> Vec<(f64, f64)> {
    spreads
        .iter()
        .map(|spread| (spread.rounds as f64, height(spread)))
        .collect()
}

fn fan(spreads: &[Spread]) -> Chart {
    let series = |name, mark, place: usize| Series {
        name,
        mark,
        points: points(spreads, |spread| spread.percentiles[place].as_dollars()),
    };
    Chart {
        title: "The spread of balances",
        x: ROUNDS,
        y: Axis {
            label: "Balance, $",
            scale: Scale::Whole,
            tick: |amount| format!("${}", brief(amount)),
            figure: dollars,
        },
        series: vec![
            series("5th percentile", Mark::Floor, 0),
            series("95th percentile", Mark::Band("9 in 10 players"), 4),
            series("25th percentile", Mark::Floor, 1),
            series("75th percentile", Mark::Band("Half"), 3),
            series("Median", Mark::Line, 2),
        ],
    }
}

fn ruin(spreads: &[Spread]) -> Chart {
    let percent = |percent| significant(percent, 4) + "%";
    Chart {
        title: "The chance of going broke",
        x: ROUNDS,
        y: Axis {
            label: "Players broke, %",
            scale: Scale::Linear,
            tick: percent,
            figure: percent,
        },
        series: vec![Series {
            name: "Broke, %",
            mark: Mark::Line,
            points: points(spreads, |spread| {
                100.0 * spread.broke as f64 / spread.players as f64
            }),
        }],
    }
}

fn answer(end: &Spread) -> AnyView {
    let [low, _, median, _, high] = end.percentiles;
    let words = format!(
        "Within {}, {} of {} went broke: {}. {} finished ahead. The middle player ended with \
         {median}, and 9 in 10 with between {low} and {high}.",
        counted(end.rounds, "round"),
        whole_number(end.broke as f64),
        counted(end.players, "player"),
        measured(end.broke, end.players),
        counted(end.ahead, "player"),
    );
    text("answer", words)
}
