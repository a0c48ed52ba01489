//! The card at the end of a sitting: how well it was played, apart from how it came out.

use super::{Diary, share::Share};
use crate::chart::{cost_in_words, signed_dollars};
use crate::widget::Figures;
use arcade_tour::{Discipline, Fix, Grade, Occasion, Report};
use leptos::prelude::*;

#[component]
pub fn Stars(earned: u8) -> impl IntoView {
    view! {
        <span class="stars" role="img" aria-label=format!("{earned} of 3 stars")>
            {(0..3).map(|star| view! { <i class:lit={star < earned}>"★"</i> }).collect_view()}
        </span>
    }
}

/// Play first, then luck, and never one for the other.
fn verdict(report: &Report) -> String {
    let play = match (report.mistakes, report.score()) {
        (0, _) => "Flawless",
        (_, 90..) => "Very well played",
        (_, 70..) => "Soundly played",
        (_, 45..) => "Some dear mistakes",
        _ => "Mistakes cost you a lot",
    };
    let (is_good, net) = (report.score() >= 70, report.net.cents());
    let turn = match report.occasion {
        Occasion::Quiz(_) => "",
        _ if is_good && net < 0 && report.luck() < -report.cost => ", and the cards were unkind",
        _ if !is_good && net > 0 => ", but luck covered for you",
        _ => "",
    };
    [play, turn, "."].concat()
}

fn figures(report: &Report) -> Vec<(&'static str, String)> {
    let luck = match report.discipline {
        Discipline::Blackjack | Discipline::Video => "Luck",
        Discipline::Draw => "Luck, and their play",
        Discipline::Table => "Luck, and the rest",
    };
    let is_played_out = !matches!(report.occasion, Occasion::Quiz(_));
    let edge = if report.expected > 0.0 {
        "Your edge"
    } else {
        "The house's edge"
    };
    let figures = [
        Some(("Hands", report.hands().to_string())),
        Some(("Played right", format!("{}%", report.share_right()))),
        Some((
            "Mistakes cost",
            signed_dollars(-report.cost).replace(['+', '-', '−'], ""),
        )),
        (report.expected != 0.0).then(|| (edge, signed_dollars(report.expected))),
        is_played_out.then(|| (luck, signed_dollars(report.luck()))),
        is_played_out.then(|| ("Result", format!("{:+}", report.net))),
    ];
    figures.into_iter().flatten().collect()
}

#[component]
pub fn Card(
    report: Report,
    /// What perfect play came to on the same cards.
    #[prop(optional_no_strip)]
    perfect: Option<arcade_rules::Chips>,
    /// What the occasion has to say, and where to go next.
    #[prop(optional, into)]
    news: ViewFn,
    children: Children,
) -> impl IntoView {
    let ratings =
        untrack(|| expect_context::<Diary>().with(|career| career.ratings(report.discipline)));
    let rating = ratings.last().map(|rating| {
        format!(
            "Your rating at {} is {}",
            report.discipline.title(),
            rating.score
        )
    });
    let square =
        |grade: &Grade| view! { <i class=["right", "slip", "wrong"][*grade as usize]></i> };
    let count = |grade| {
        report
            .grades
            .iter()
            .filter(|&&other| other == grade)
            .count()
    };
    let squares = format!(
        "Hands played right: {}. With a small slip: {}. With a mistake: {}.",
        count(Grade::Right),
        count(Grade::Slip),
        count(Grade::Mistake)
    );
    let others = [
        report
            .challenger
            .clone()
            .map(|friend| (friend.name, friend.score, friend.net)),
        perfect.map(|net| ("Perfect play".into(), 100, net)),
    ];
    let mut rows: Vec<_> = others.into_iter().flatten().collect();
    rows.splice(
        ..0,
        (!rows.is_empty()).then(|| ("You".into(), report.score(), report.net)),
    );
    let stored = StoredValue::new(report.clone());
    view! {
        <section class="panel sitting-card" aria-label="How you played">
            <header>
                <p class="score" style=("--score", report.score().to_string())>
                    <b>{report.score()}</b>
                    " "
                    <small>"of 100"</small>
                </p>
                <div>
                    {report.award.filter(|award| award.stars > 0).map(|award| view! { <Stars earned=award.stars /> })}
                    <h2>{verdict(&report)}</h2>
                </div>
            </header>
            {news.run()}
            <p class="squares" role="img" aria-label=squares.clone() title=squares>
                {report.grades.iter().map(square).collect_view()}
            </p>
            <Figures figures=Signal::stored(figures(&report)) />
            {(!rows.is_empty()).then(|| view! { <SameCards rows /> })}
            {report.fix.clone().map(|fix| view! { <OneThing fix /> })}
            <div class="buttons">{children()} <Share report=stored /></div>
            <p class="hint">
                "The score is for your decisions alone. It falls with what your mistakes cost on average, whatever the cards did. Each mark under it is a hand: green was right, yellow a small slip, red a mistake. "
                <a href="#/ratings">{rating}</a>
            </p>
        </section>
    }
}

#[component]
fn SameCards(rows: Vec<(String, u8, arcade_rules::Chips)>) -> impl IntoView {
    let row = |(name, score, net): (String, u8, _)| {
        view! {
            <tr>
                <th scope="row">
                    <bdi>{name}</bdi>
                </th>
                <td>{score}</td>
                <td>{format!("{net:+}")}</td>
            </tr>
        }
    };
    view! {
        <table class="same-cards">
            <thead>
                <tr>
                    <th scope="col">"On the same cards"</th>
                    <th scope="col">"Score"</th>
                    <th scope="col">"Result"</th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn OneThing(fix: Fix) -> impl IntoView {
    let Fix { slip, times } = fix;
    let cost = match times {
        1 => format!("That cost you {}.", cost_in_words(slip.cost)),
        _ => format!(
            "With {} more for the same drill, that cost you {}.",
            times - 1,
            cost_in_words(slip.cost)
        ),
    };
    // An imported file could hold any address.
    let drill = slip.drill.starts_with("#/").then(|| {
        view! {
            <a class="button" href=slip.drill>
                "Drill this"
            </a>
        }
    });
    view! {
        <div class="one-thing">
            <h3>"One thing to fix"</h3>
            <p>{slip.lesson} " " {cost}</p>
            {drill}
        </div>
    }
}
