//! The odds lab: a list of questions, and a page that answers each. This is the frame: the
//! questions are each game's [`WebGame::EXPERIMENTS`](games::WebGame::EXPERIMENTS).

pub mod parts;
mod question;
pub mod run;

pub use question::{Question, Study};

use crate::browser::link::Link;
use crate::games;
use crate::page::Page;
use crate::widget::{Frame, Tile, TileLink};
use arcade_rules::Excerpt;
use leptos::prelude::*;

const TITLE: &str = "Odds lab";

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
    Ok(view! {
        <Frame title=TITLE class="lab" up=("All questions", "#/lab")>
            {answer}
        </Frame>
    }
    .into_any())
}

fn find(key: &str) -> Result<&'static Question, String> {
    let questions = || games::experiments().into_iter().flat_map(|game| game.1);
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
    view! {
        <Frame title=TITLE class="lab">
            {games::experiments().into_iter().map(game).collect_view()}
        </Frame>
    }
}
