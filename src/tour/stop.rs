//! One stop: what it asks, the sitting, and what came of it.

use super::link_to;
use crate::browser::{link::random_number, memory::remembered};
use crate::sitting::{Banner, Card, Diary, SittingPage, Stars, open_sitting};
use crate::widget::{Button, Frame};
use arcade_rules::Chips;
use arcade_tour::{
    Award, Closed, ENTRY, Game, Occasion, PRIZES, Report, STARS_TO_PASS, STOPS, Stop, Venue,
};
use leptos::prelude::*;

const UP: (&str, &str) = ("The tour", "#/tour");

fn occasion(stop: &Stop) -> Occasion {
    Occasion::Stop(stop.key.into())
}

#[component]
pub fn StopPage(stop: &'static Stop) -> impl IntoView {
    let diary = expect_context::<Diary>();
    let latest = Memo::new(move |_| diary.with(|career| career.report(&occasion(stop)).cloned()));
    // A card is for the sitting that ended during this visit. An older one is history.
    let filed = move || latest.read_untracked().as_ref().map(|report| report.filed);
    let read = remembered("card read", filed());
    let body = move || {
        match latest.get().filter(|report| Some(report.filed) != read.get()) {
        Some(report) => view! { <Outcome stop report again=move || read.set(filed()) /> }.into_any(),
        None => view! { <Welcome stop last_card=latest.read().is_some().then(|| Callback::new(move |()| read.set(None))) /> }.into_any(),
    }
    };
    let subtitle = move || format!("Stop {} of {}", stop.number(), STOPS.len());
    view! {
        <SittingPage occasion=occasion(stop) up=UP>
            <Frame title=stop.name subtitle=subtitle() class="narrow" up=UP>
                {body}
            </Frame>
        </SittingPage>
    }
}

fn stakes(venue: &Venue) -> String {
    match venue.game {
        Game::Blackjack(_, setup) => format!("Bets are {}.", setup.limits),
        Game::Video(_) => "Bets are $1 to $5.".into(),
        Game::Draw(_) => {
            "You bring up to $500, and the match ends early if either side runs out.".into()
        }
        Game::Tournament(_) => format!(
            "A seat costs {ENTRY}. First place pays {}, and second {}.",
            PRIZES[0], PRIZES[1]
        ),
    }
}

#[component]
fn Welcome(
    stop: &'static Stop,
    /// Shows the card of the last sitting here, if there has been one.
    last_card: Option<Callback<()>>,
) -> impl IntoView {
    let diary = expect_context::<Diary>();
    let ([two, three], first) = (stop.bars, &stop.tables[0]);
    let sit = move |venue: &'static Venue| {
        diary.change(Box::new(move |career| {
            if let Ok(buy_in) = career.buy_in(stop, venue) {
                career.begin(open_sitting(occasion(stop), venue, random_number(), buy_in));
            }
        }));
    };
    let seat = move |venue: &'static Venue| match venue.sign {
        ["", _] => view! {
            <Button class="button primary" on_press=move || sit(venue)>
                "Sit down"
            </Button>
        }
        .into_any(),
        [name, print] => view! {
            <Button class="sign" on_press=move || sit(venue)>
                <b>{name}</b>
                " "
                <small>{print}</small>
            </Button>
        }
        .into_any(),
    };
    let entry = Memo::new(move |_| diary.with(|career| career.buy_in(stop, first).err()));
    let way_in = move || {
        let (words, other) = match entry.get() {
            None => return stop.tables.iter().map(seat).collect_view().into_any(),
            Some(Closed::Locked) => (
                "Not open yet. First earn two stars at",
                diary.with(|career| &STOPS[career.tour.reached()]),
            ),
            Some(Closed::Seated) => (
                "Your bankroll is on another table. First finish or leave",
                diary
                    .with(|career| career.on_tour()?.place())
                    .map_or(stop, |place| place.0),
            ),
        };
        view! { <p>{words} " " <a href=link_to(other)>{other.name}</a> "."</p> }.into_any()
    };
    let goals = [
        (1, "for finishing".to_owned()),
        (2, format!("for a score of {two}: you move on")),
        (3, format!("for a score of {three}")),
    ];
    let length = if first.is_tournament() {
        "the tournament".into()
    } else {
        format!("{} hands", first.hands)
    };
    // Where the choice is the lesson, it comes afterwards.
    let tip = (stop.tables.len() == 1).then(|| {
        view! {
            <p>
                <b>"Remember: "</b>
                {stop.moral}
            </p>
        }
    });
    view! {
        <section class="panel stop">
            <Banner stop title=stop.topic.to_owned() />

            <p>{format!("Play {length} as well as you can. With no mistakes you score 100, win or lose.")}</p>
            <ul class="goals">
                {goals
                    .map(|(earned, words)| {
                        view! {
                            <li>
                                <Stars earned />
                                " "
                                {words}
                            </li>
                        }
                    })}
            </ul>
            <div class="way-in">{way_in}</div>
            {tip}
            <p class="hint">
                {move || {
                    format!(
                        "{} Each new star pays {}. Your bankroll is {}.",
                        stakes(first),
                        stop.prize(),
                        diary.with(|career| career.bankroll()),
                    )
                }}
            </p>
            <div class="buttons">
                <a class="button quiet" href=stop.drill>
                    "Practise first"
                </a>
                {last_card
                    .map(|show| {
                        view! {
                            <Button class="button quiet" on_press=show>
                                "Your last card here"
                            </Button>
                        }
                    })}
            </div>
        </section>
    }
}

fn news(stop: &Stop, award: Award, is_finished: bool) -> String {
    let next = STOPS.get(stop.number());
    let prize = if award.prize > Chips::ZERO {
        format!("You win a prize of {}. ", award.prize)
    } else {
        String::new()
    };
    let progress = match award.stars {
        _ if award.loan > Chips::ZERO => {
            format!(
                "You are broke, so you go back one stop and keep your stars. The house lends you {}, which counts against your score.",
                award.loan
            )
        }
        0 => "You left early, so there are no stars this time.".into(),
        1 => format!("A score of {} earns the second star.", stop.bars[0]),
        _ => match next.filter(|_| award.opens_next) {
            Some(next) => format!("Now open: {}.", next.name),
            None if next.is_none() && is_finished => {
                "That was the last stop: you have finished the tour!".into()
            }
            None => String::new(),
        },
    };
    prize + &progress
}

#[component]
fn Outcome(
    stop: &'static Stop,
    report: Report,
    #[prop(into)] again: Callback<()>,
) -> impl IntoView {
    let (award, tour) = (
        report.award.unwrap_or_default(),
        untrack(|| expect_context::<Diary>().with(|career| career.tour.clone())),
    );
    let words = StoredValue::new(format!(
        "{} Your bankroll is {}.",
        news(stop, award, tour.is_finished()),
        tour.bankroll
    ));
    let onward = match STOPS.get(stop.number()) {
        _ if award.loan > Chips::ZERO => Some(("Back to the tour", UP.1.to_owned())),
        _ if award.stars < STARS_TO_PASS => None,
        Some(next) if tour.is_open(next) => Some(("Next stop", link_to(next))),
        _ => Some(("Back to the tour", UP.1.to_owned())),
    };
    let class = if onward.is_some() {
        "button"
    } else {
        "button primary"
    };
    let can_replay = tour.is_open(stop);
    view! {
        <Card report news=move || view! { <p class="news">{words.get_value()}</p> }>
            {onward
                .map(|(label, href)| {
                    view! {
                        <a class="button primary" href=href>
                            {label}
                        </a>
                    }
                })}
            {can_replay
                .then(|| {
                    view! {
                        <Button class on_press=again>
                            "Play again"
                        </Button>
                    }
                })}
        </Card>
    }
}
