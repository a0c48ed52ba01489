//! `#/daily`: twenty rounds of Blackjack that are the same for everyone on a date.

mod calendar;

use crate::browser::{history, link::Link};
use crate::games::blackjack::{
    carry_over_quiz,
    sitting::{Terms, perfect_play},
};
use crate::page::Page;
use crate::sitting::{
    Banner, Card, Date, Diary, SittingPage, open_sitting, read_challenger, today,
};
use crate::widget::{Button, Frame};
use arcade_rules::Chips;
use arcade_tour::{Career, Challenger, DAILY, Day, Game, Occasion, Report, Venue};
use calendar::Calendar;
use leptos::prelude::*;

const UP: (&str, &str) = ("Lobby", "#/");
/// No run of bad luck uses it up.
const PURSE: Chips = Chips::dollars(1_000);

fn venue() -> &'static Venue {
    &DAILY.tables[0]
}

fn link_to(day: Day) -> String {
    format!("#/daily?date={}", Date(day))
}

pub fn page(mut link: Link) -> Page {
    let day = link.take_parsed("date")?.map_or(today(), |Date(day)| day);
    let challenger = read_challenger(&mut link)?;
    link.finish()?;
    // It is already tomorrow for a friend further east.
    if day > today() + 1 {
        return Err(format!(
            "the shoe for {} has not been dealt yet",
            Date(day).in_words()
        ));
    }
    let (diary, occasion) = (Diary::open(), Occasion::Daily(day));
    carry_over_quiz(diary);
    let challenger = StoredValue::new(challenger);
    let note_challenger = move |career: &mut Career| {
        if let Some(challenger) = challenger.get_value() {
            career.challenge(&Occasion::Daily(day), challenger);
        }
    };
    if challenger.read_value().is_some() {
        diary.change(Box::new(note_challenger));
    }
    let begin = move || {
        // After midnight, a reload still finds this day's shoe.
        history::replace_link(&link_to(day));
        diary.change(Box::new(move |career| {
            career.begin(open_sitting(
                Occasion::Daily(day),
                venue(),
                day.into(),
                PURSE,
            ));
            note_challenger(career);
        }));
    };
    let report =
        Memo::new(move |_| diary.with(|career| career.report(&Occasion::Daily(day)).cloned()));
    let body = move || match report.get() {
        Some(report) => view! { <Outcome day report /> }.into_any(),
        None => view! { <Welcome day challenger=challenger.get_value() begin /> }.into_any(),
    };
    let page = view! {
        <SittingPage occasion up=UP>
            <Frame title=DAILY.name subtitle=Date(day).in_words() class="narrow">
                {body}
                <Calendar day />
            </Frame>
        </SittingPage>
    };
    Ok(page.into_any())
}

#[component]
fn Welcome(
    day: Day,
    challenger: Option<Challenger>,
    #[prop(into)] begin: Callback<()>,
) -> impl IntoView {
    let title = if day == today() {
        "The same cards for everyone".into()
    } else {
        ["The shoe of ", &Date(day).in_words()].concat()
    };
    let dare = challenger.map(|friend| {
        view! {
            <p>
                <bdi>
                    <b>{friend.name}</b>
                </bdi>
                {format!(" scored {} of 100 on these cards.", friend.score)}
            </p>
        }
    });
    view! {
        <section class="panel stop">
            <Banner stop=&DAILY title />
            {dare}
            <p>{DAILY.moral} " Afterwards you see your result beside perfect play."</p>
            <div class="way-in">
                <Button class="button primary" on_press=begin>
                    "Sit down"
                </Button>
            </div>
        </section>
    }
}

#[component]
fn Outcome(day: Day, report: Report) -> impl IntoView {
    let is_quiz = report.occasion == Occasion::Quiz(day);
    let perfect = match venue().game {
        Game::Blackjack(rules, setup) if !is_quiz => Some(perfect_play(
            Terms { rules, setup },
            day.into(),
            report.hands(),
            PURSE,
        )),
        _ => None,
    };
    let news = move || {
        is_quiz.then(
            || view! { <p class="news">"This is your result in that day's Daily twenty."</p> },
        )
    };
    view! {
        <Card report perfect news>
            <a class="button" href="#/tour">
                "Play the tour"
            </a>
        </Card>
    }
}
