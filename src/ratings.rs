//! `#/ratings`: how well each game has been played lately, and over time.

use crate::browser::link::Link;
use crate::chart::{Axis, Chart, ChartFigure, Mark, Series, to_the_cent, whole_number};
use crate::page::Page;
use crate::sitting::Diary;
use crate::widget::Frame;
use arcade_rules::poker::ANTE;
use arcade_tour::{Discipline, RATED_HANDS, Rating};
use leptos::prelude::*;

fn meaning(discipline: Discipline, rating: Rating) -> String {
    let cost = match discipline {
        _ if rating.loss_a_hand == 0.0 => "you made no mistakes".into(),
        Discipline::Blackjack | Discipline::Video => format!(
            "mistakes cost {} of each $100 you bet",
            to_the_cent(100.0 * rating.loss_a_hand)
        ),
        Discipline::Draw => format!(
            "mistakes cost you {} a hand",
            to_the_cent(ANTE.as_dollars() * rating.loss_a_hand)
        ),
        Discipline::Table => format!(
            "clear mistakes cost you {:.1} big blinds in 100 hands",
            100.0 * rating.loss_a_hand
        ),
    };
    format!(
        "In your last {} rated hands, {cost}.",
        rating.hands.min(RATED_HANDS)
    )
}

fn plot(ratings: &[Rating]) -> Chart {
    let points = ratings
        .iter()
        .map(|rating| (rating.hands.into(), rating.score.into()));
    Chart {
        title: "Your rating after each sitting",
        x: Axis::whole("Hands rated", whole_number),
        y: Axis::whole("Rating", whole_number),
        series: vec![Series {
            name: "Rating",
            mark: Mark::Line,
            points: points.collect(),
        }],
    }
}

fn section(discipline: Discipline, ratings: Vec<Rating>) -> impl IntoView {
    let latest = ratings.last().copied();
    let words = latest.map_or("Not rated yet.".into(), |rating| {
        meaning(discipline, rating)
    });
    let dial = |rating: Rating| {
        view! {
            <p class="score" style=("--score", rating.score.to_string())>
                <b>{rating.score}</b>
                " "
                <small>"of 100"</small>
            </p>
        }
    };
    view! {
        <section class="panel sitting-card" aria-label=discipline.title()>
            <header>
                {latest.map(dial)} <div>
                    <h2>{discipline.title()}</h2>
                    <p>{words}</p>
                </div>
            </header>
            {(ratings.len() > 1).then(|| view! { <ChartFigure chart=Signal::stored(plot(&ratings)) /> })}
        </section>
    }
}

pub fn page(link: Link) -> Page {
    link.finish()?;
    let diary = Diary::open();
    let sections = move || {
        Discipline::ALL
            .map(|discipline| section(discipline, diary.with(|career| career.ratings(discipline))))
    };
    let page = view! {
        <Frame title="Your ratings" class="narrow">
            <p>
                "A rating is 100 with no mistakes, and falls with what they cost on average. Winning and losing do not move it."
            </p>
            {sections}
            <p class="hint">
                "Every sitting that ends with a card is rated: on the tour, in today's shoe, in a match, or at any table that you leave by Finish."
            </p>
        </Frame>
    };
    Ok(page.into_any())
}
