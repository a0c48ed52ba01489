//! `#/sitting`: a match or a friend's deals, with nothing at stake; or the card of a free table.

use super::{Card, Diary, SittingPage, free, open_sitting, read_challenger};
use crate::browser::history;
use crate::browser::link::{Link, parse_seed, random_number};
use crate::page::Page;
use crate::widget::Frame;
use arcade_rules::{Chips, Excerpt};
use arcade_tour::{Career, DAILY, Game, Occasion, Venue};
use leptos::prelude::*;

/// Enough for the largest bet in most hands.
const PURSE: Chips = Chips::dollars(2_000);

pub fn page(mut link: Link) -> Page {
    let Some(key) = link.take("at") else {
        return free::page(link);
    };
    let places = || Venue::all().filter(|place| *place.0 != DAILY);
    let (stop, venue) = places()
        .find(|place| place.1.key.eq_ignore_ascii_case(key.trim()))
        .ok_or_else(|| {
            let keys: Vec<_> = places().map(|place| place.1.key).collect();
            format!(
                "at cannot be {}: use one of {}",
                Excerpt::of(&key),
                keys.join(", ")
            )
        })?;
    let seed = link.take("seed").as_deref().map(parse_seed).transpose()?;
    let challenger = read_challenger(&mut link)?;
    link.finish()?;
    let diary = Diary::open();
    let seed = seed.unwrap_or_else(|| {
        let seed = untrack(|| diary.with(|career| unfinished(career, venue)))
            .unwrap_or_else(random_number);
        history::replace_link(&format!("#/sitting?at={}&seed={seed}", venue.key));
        seed
    });
    let occasion = StoredValue::new(Occasion::Friendly(venue.key.into(), seed));
    diary.change(Box::new(move |career| {
        career.begin(open_sitting(
            occasion.get_value(),
            venue,
            seed,
            venue.game.buy_in(PURSE),
        ));
        if let Some(challenger) = challenger.clone() {
            career.challenge(&occasion.read_value(), challenger);
        }
    }));
    let up = match venue.game {
        Game::Draw(_) | Game::Tournament(_) => ("Poker", "#/tables?game=poker"),
        _ => ("Lobby", "#/"),
    };
    let card = move || {
        let report = diary.with(|career| career.report(&occasion.read_value()).cloned())?;
        Some(view! {
            <Card report>
                <a class="button primary" href=["#/sitting?at=", venue.key].concat()>
                    "Play new cards"
                </a>
            </Card>
        })
    };
    let page = view! {
        <SittingPage occasion=occasion.get_value() up>
            <Frame title=stop.name class="narrow" up>
                {card}
            </Frame>
        </SittingPage>
    };
    Ok(page.into_any())
}

/// The seed of the player's own match there, if one has begun.
fn unfinished(career: &Career, venue: &Venue) -> Option<u64> {
    let mut sittings = career.sittings().iter();
    let found = sittings.rfind(|it| {
        matches!(it.occasion, Occasion::Friendly(..))
            && it.venue == venue.key
            && it.challenger.is_none()
    });
    Some(found?.seed)
}
