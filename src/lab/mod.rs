//! The odds lab: a list of questions, and a page that answers each.

mod blackjack;
mod parts;
mod poker;
mod question;
mod run;

use crate::browser::link::Link;
use crate::page::Page;
use crate::widget::{Frame, Tile, TileLink};
use arcade_rules::Excerpt;
use leptos::prelude::*;
use question::Question;

const TITLE: &str = "Odds lab";
const GAMES: [(&str, &[Question]); 2] = [
    ("Blackjack", blackjack::QUESTIONS),
    ("Five Card Draw", poker::QUESTIONS),
];

pub fn page(mut link: Link) -> Page {
    let named = link.take("run");
    let keys = link.rest();
    // The first release's links could leave out `run`.
    let key = match named {
        Some(key) => key,
        None if keys.is_empty() => return Ok(view! { <Contents /> }.into_any()),
        None if keys.iter().any(|(key, _)| key == "table") => "simulate".into(),
        None => "histogram".into(),
    };
    let answer = (find(&key)?.open)(Link::new("lab", keys))?;
    Ok(
        view! { <Frame title=TITLE class="lab" up=("All questions", "#/lab")>{answer}</Frame> }
            .into_any(),
    )
}

fn find(key: &str) -> Result<&'static Question, String> {
    let questions = || GAMES.into_iter().flat_map(|game| game.1);
    questions()
        .find(|question| question.key.eq_ignore_ascii_case(key.trim()))
        .ok_or_else(|| {
            let keys: Vec<_> = questions().map(|question| question.key).collect();
            format!(
                "run cannot be {}: use one of {}",
                Excerpt::of(key),
                keys.join(", ")
            )
        })
}

#[component]
fn Contents() -> impl IntoView {
    let tile = |question: &Question| {
        let link = format!("#/lab?run={}", question.key);
        view! { <TileLink tile=Tile::new(question.title, question.blurb, &link, question.picture) /> }
    };
    let game = move |(name, questions): (&'static str, &'static [Question])| {
        view! {
            <section class="questions">
                <h2 class="group-name">{name}</h2>
                <div class="tiles">{questions.iter().map(tile).collect_view()}</div>
            </section>
        }
    };
    view! { <Frame title=TITLE class="lab">{GAMES.map(game).collect_view()}</Frame> }
}
