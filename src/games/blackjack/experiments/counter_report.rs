//! What a counter should bet, and what comes of it.

use super::counting::Counting;
use crate::chart::{
    Axis, Chart, ChartFigure, brief, dollars, signed_dollars, significant, to_the_cent,
    whole_number,
};
use crate::lab::parts::chance::{Z_95, counted};
use crate::lab::parts::{Column, Ranking, Row, Tone, fan};
use crate::lab::run::Experiment;
use crate::widget::{Figures, Section};
use arcade_odds::{CountResults, Earnings, IndexPlay, Indices, Ramp, Verdict};
use leptos::prelude::*;

/// Counts that begin fewer of the rounds than this are listed with their neighbours.
const RARE: f64 = 0.01;
/// With fewer rounds at a count, luck is most of its edge.
const FEWEST_FOR_EDGE: u64 = 10_000;
/// The normal curve's 5th, 25th, 50th, 75th and 95th percentiles.
const PERCENTILES: [f64; 5] = [-1.644_854, -0.674_490, 0.0, 0.674_490, 1.644_854];
const TOO_SHORT: &str = "Too few rounds to tell. A counter's win is small beside the luck, and takes at least 1,000,000 rounds to show.";
const TOO_FEW_BETS: &str =
    "These bets sit out nearly every round, so this run cannot tell what they win.";
const UNKNOWN: &str = "Unknown";
const RAMP: &[Column] = &[
    Column("Bet", dollars),
    Column("Rounds, %", |percent| format!("{percent:.1}")),
    Column("Your edge, %", |percent| {
        if percent.is_nan() {
            "–".into()
        } else {
            format!("{percent:+.2}")
        }
    }),
];
const PLAYS: &[Column] = &[
    Column("Index", |index| {
        if index == 0.0 {
            "0".into()
        } else {
            format!("{index:+}")
        }
    }),
    Column("Worth per 100 rounds", to_the_cent),
];

/// To two digits, which is all that a run can support.
fn significant_whole(amount: f64) -> String {
    let step = 10f64.powf(amount.log10().floor() - 1.0).max(1.0);
    whole_number((amount / step).round() * step)
}

/// A ramp and what it earns, in dollars and hours.
#[derive(Clone, PartialEq)]
struct Prospects {
    ramp: Ramp,
    earnings: Earnings,
    unit: f64,
    /// In units.
    bankroll: f64,
    pace: f64,
    hours: u64,
    /// Whether the bankroll, and not the spread, limited the best ramp.
    is_capped: bool,
}

impl Prospects {
    /// An error says why the run supports no figures.
    fn of(plan: &Counting, results: &CountResults) -> Result<Prospects, &'static str> {
        let unit = plan.unit();
        let bankroll = plan.bankroll.as_dollars() / unit;
        let best = || Ramp::best(results, plan.spread as u32, Some(bankroll));
        let ramp = plan.ramp().cloned().or_else(best).ok_or(TOO_SHORT)?;
        let earnings = ramp.earnings(results);
        match earnings.verdict() {
            Verdict::TooShort => Err(TOO_SHORT),
            Verdict::TooFewBets => Err(TOO_FEW_BETS),
            _ => Ok(Prospects {
                pace: plan.rounds_per_hour(earnings.average_spots) as f64,
                earnings,
                ramp,
                unit,
                bankroll,
                hours: plan.hours,
                is_capped: plan.ramp().is_none() && 2.0 * plan.spread as f64 > bankroll,
            }),
        }
    }

    /// The expected win, and its standard deviation.
    fn over(&self, hours: f64) -> (f64, f64) {
        let (win, deviation) = self.earnings.over(hours * self.pace);
        (win * self.unit, deviation * self.unit)
    }

    /// Of the hourly win.
    fn margin(&self) -> f64 {
        Z_95 * self.earnings.win.standard_error * self.pace * self.unit
    }

    fn verdict(&self) -> String {
        let (win, swing) = self.over(1.0);
        let answer = match self.earnings.verdict() {
            Verdict::TooClose => format!(
                "Too close to call: {} an hour is within this run's error.",
                signed_dollars(win)
            ),
            Verdict::Loses => format!(
                "No. With these bets the table cannot be beaten: you would lose {} an hour.",
                dollars(-win)
            ),
            _ => format!(
                "Yes, slowly: you would win {} an hour on average.",
                dollars(win)
            ),
        };
        format!(
            "{answer} One hour in three will be more than {} better or worse than that.",
            dollars(swing.round())
        )
    }

    /// Where the run's error could make the risk far higher, only its upper end is given.
    fn risk(&self) -> Option<String> {
        let risk = 100.0 * self.earnings.risk_of_ruin(self.bankroll)?.value;
        Some(match 100.0 * self.earnings.highest_risk(self.bankroll) {
            ..0.01 => "Under 0.01%".into(),
            highest if highest > 3.0 * risk => format!("Up to {}%", significant(highest, 2)),
            _ => significant(risk, 2) + "%",
        })
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let never = (self.earnings.verdict() == Verdict::Loses).then(|| "Never".into());
        let hours = self
            .earnings
            .n0()
            .map(|rounds| whole_number(rounds.value / self.pace));
        let score = self
            .earnings
            .score()
            .map(|score| format!("{:.1}", score.value));
        let figures = [
            ("Win an hour", Some(signed_dollars(self.over(1.0).0))),
            ("Risk of ever losing the bankroll", self.risk()),
            ("Hours until 5 in 6 are ahead (N0)", hours.or(never)),
            ("SCORE, to rank games by", score),
        ];
        figures
            .map(|(name, figure)| (name, figure.unwrap_or(UNKNOWN.into())))
            .into()
    }

    fn bankroll_needed(&self) -> String {
        let needed = |risk| {
            Some(format!(
                "${}",
                significant_whole(self.earnings.bankroll_for(risk)?.value * self.unit)
            ))
        };
        match (needed(0.05), needed(0.01), needed(0.2)) {
            (Some(usual), Some(safe), Some(bold)) => format!(
                "About {usual}. With that much and these bets, 1 counter in 20 loses it all at some time. \
                 For a 1% risk it is {safe}, and for 20%, {bold}."
            ),
            _ if self.earnings.verdict() == Verdict::Loses => {
                "No bankroll is enough: these bets lose, so in the end they lose any amount.".into()
            }
            _ => "This run cannot tell whether these bets win, so it cannot say. Simulate more rounds.".into(),
        }
    }

    fn percentiles(&self, hours: f64) -> [f64; 5] {
        let (win, deviation) = self.over(hours);
        PERCENTILES.map(|deviations| (win + deviations * deviation).round())
    }

    fn outlook(&self) -> String {
        let [low, .., high] = self.percentiles(self.hours as f64).map(signed_dollars);
        format!(
            "After {}, 9 in 10 counters are between {low} and {high}, if they can play on through any loss.",
            counted(self.hours, "hour")
        )
    }

    fn chart(&self) -> Chart {
        // Closer together at first, where the curves bend.
        let mut hours: Vec<f64> = (0..=30)
            .map(|step| (self.hours * step * step / 900) as f64)
            .collect();
        hours.dedup();
        let points: Vec<_> = hours
            .into_iter()
            .map(|hours| (hours, self.percentiles(hours)))
            .collect();
        fan(
            "The range of likely outcomes",
            Axis {
                tick: brief,
                ..Axis::whole("Hours played", whole_number)
            },
            "Won, $",
            &points,
        )
    }

    fn bets(&self, results: &CountResults) -> Vec<Row> {
        let pooled = self.ramp.pooled(results, RARE);
        let (lowest, highest) = pooled.usual_counts(0.0);
        let row = |(count, part): (i32, arcade_odds::Results)| {
            let beyond = if count == lowest {
                " or less"
            } else if count == highest {
                " or more"
            } else {
                ""
            };
            let spots = match self.ramp.spots(count) {
                1 => String::new(),
                spots => format!(", on each of {spots} spots"),
            };
            let (share, edge) = (
                part.rounds() as f64 / results.total().rounds() as f64,
                self.ramp.edge(count, part).value,
            );
            let is_known = part.rounds() >= FEWEST_FOR_EDGE;
            let bet = f64::from(self.ramp.bet(count)) * self.unit;
            Row::bar(
                format!("{count}{beyond}{spots}"),
                [
                    bet,
                    100.0 * share,
                    if is_known { 100.0 * edge } else { f64::NAN },
                ],
                if is_known { edge } else { 0.0 },
                Tone::of_gain(edge),
            )
        };
        pooled.iter().map(row).collect()
    }
}

#[component]
pub fn CounterReport(experiment: Experiment<Counting>, plan: Counting) -> impl IntoView {
    let (system, unit) = (plan.system(), plan.smallest_bet());
    let count = match system.is_balanced() {
        true => "Add up the tags of the cards seen, divide by the decks left, and round down: that is the count.".into(),
        false => format!("The count starts at {}, and each card seen adds its tag.", system.starting_count(plan.rules.decks.count().unwrap_or(1))),
    };
    let tags = format!(
        "Each card has a number, its tag: from the ace to the ten, {}. {count}",
        format!("{system:#}").replace(',', ", ")
    );
    let prospects = Memo::new(move |_| {
        experiment.with_results(|counted| Prospects::of(&plan, &counted.by_count))
    });
    let indices = Memo::new(move |_| experiment.with_results(|counted| counted.indices.clone()));
    let report = move |first: Prospects| {
        let now = Memo::new(move |_| prospects.get().unwrap_or_else(|_| first.clone()));
        let bets = Signal::derive(move || {
            experiment.with_results(|counted| now.read().bets(&counted.by_count))
        });
        let tags = tags.clone();
        view! {
            <Section title="What you would win">
                <p class="conclusion">{move || now.read().verdict()}</p>
                <Figures figures=Signal::derive(move || now.read().figures()) />
                <p class="answer">{move || now.read().outlook()}</p>
                <ChartFigure chart=Signal::derive(move || now.read().chart()) />
                <p class="hint">
                    "At " {move || whole_number(now.read().pace)} " rounds an hour, the win is known to within "
                    {move || dollars(now.read().margin())}
                    ". SCORE is what $10,000, bet at its best, wins in 100 rounds. "
                    "All this is for a player who makes no mistakes and is never asked to leave."
                </p>
            </Section>
            <Section title="What bankroll do I need for a 5% risk?">
                <p class="answer">{move || now.read().bankroll_needed()}</p>
            </Section>
            <Section title="What to bet">
                <p class="lead">{tags}</p>
                <Ranking title="What to bet" names="Count" columns=RAMP rows=bets />
                <Show when=move || now.read().is_capped>
                    <p class="hint">"This bankroll is too small for your largest bet: it has to cover a double."</p>
                </Show>
            </Section>
        }
    };
    let has_figures = Memo::new(move |_| prospects.read().is_ok());
    let lack = move || prospects.get().err().filter(|_| !experiment.is_running());
    view! {
        {move || {
            lack()
                .map(|words| {
                    view! {
                        <Section title="What you would win">
                            <p class="conclusion">{words}</p>
                        </Section>
                    }
                })
        }}
        {move || has_figures.get().then(|| prospects.get_untracked().ok()).flatten().map(&report)}
        {move || {
            indices
                .get()
                .filter(|indices| !indices.plays.is_empty())
                .map(|indices| view! { <IndexPlays indices unit /> })
        }}
    }
}

#[component]
fn IndexPlays(indices: Indices, unit: f64) -> impl IntoView {
    let row = |name: String, index: i16, worth: f64| {
        Row::bar(name, [index.into(), worth * unit], worth, Tone::Plain)
    };
    let play = |play: &IndexPlay| {
        row(
            format!(
                "{}: {}, or below it {}",
                play.hands(),
                play.at_or_above,
                play.below
            ),
            play.index,
            play.worth,
        )
    };
    let insurance = indices
        .insurance
        .map(|index| row("Take insurance".into(), index, indices.insurance_worth));
    let rows: Vec<_> = insurance
        .into_iter()
        .chain(indices.plays.iter().map(play))
        .collect();
    let lead = format!(
        "Make the first move when the count is at its index or above. The win above is with these {}. Each is priced for bets from 1 to 12 units.",
        counted(rows.len() as u64, "play")
    );
    view! {
        <Section title="Plays that change with the count">
            <p class="lead">{lead}</p>
            <Ranking title="Index plays" names="Play" columns=PLAYS rows />
        </Section>
    }
}
