//! The card for the hands just played at a free table.

use super::marker::{Marker, Marking};
use super::{Card, Diary, diary::now};
use crate::browser::link::Link;
use crate::games;
use crate::page::Page;
use crate::save::{self, Recent};
use crate::widget::Frame;
use arcade_rules::Excerpt;
use arcade_tour::{Career, Discipline, Game, Mark, Occasion, Report};
use leptos::prelude::*;

/// A table that keeps its own balance.
pub struct FreeTable {
    /// The names of its save and its ledger.
    pub save: String,
    pub ledger: String,
    pub game: Game,
    /// The way back to it, if it has not been played by another.
    pub link: String,
}

/// The latest so many are marked. Poker takes the coach far longer.
fn most_hands(discipline: Discipline) -> u32 {
    match discipline {
        Discipline::Blackjack | Discipline::Video => 200,
        Discipline::Draw | Discipline::Table => 40,
    }
}

/// The latest report of that table's hands, with the number of its last.
fn last_report<'a>(career: &'a Career, save: &str, hands: u32) -> Option<(u32, &'a Report)> {
    career
        .reports()
        .iter()
        .rev()
        .find_map(|report| match &report.occasion {
            Occasion::Free(name, last) if name == save && *last <= hands => Some((*last, report)),
            _ => None,
        })
}

/// Takes `after`, the hands that had been played before this sitting, and the keys of a record.
pub fn page(mut link: Link) -> Page {
    let after = link.take("after").unwrap_or("0".into());
    let after: u32 = after.parse().map_err(|_| {
        format!(
            "after cannot be {}: use a number of hands",
            Excerpt::of(&after)
        )
    })?;
    let FreeTable {
        save,
        ledger,
        game,
        link,
    } = games::free_table(link)?;
    let (diary, marker, discipline) = (Diary::open(), Marker::new(), game.discipline());
    let link = Recent::open()
        .value
        .link_to(&save)
        .map_or(link, String::from);
    let text = save::text(&save).unwrap_or_default();
    let last = games::croupier(game).hands(&text).unwrap_or(0);
    let save = StoredValue::new(save);
    let latest = Memo::new(move |_| {
        diary.with(|career| {
            last_report(career, &save.read_value(), last)
                .map(|(through, report)| (through, report.clone()))
        })
    });
    // No hand is rated twice.
    let marked_before = latest
        .read_untracked()
        .as_ref()
        .map_or(0, |latest| latest.0);
    let before = after
        .max(marked_before)
        .max(last.saturating_sub(most_hands(discipline)));
    let (count, marks) = (
        last.saturating_sub(before),
        RwSignal::new(Vec::<Mark>::new()),
    );
    Effect::new(move || match marks.read().len() as u32 {
        _ if count == 0 || !marker.is_free() => {}
        done if done < count => {
            let marked = games::croupier(game).mark(
                &text,
                before + done + 1,
                Some(&ledger),
                marker.calculator,
            );
            let keep = move |mark| {
                marks.write().push(mark);
                marker.release();
            };
            marker.take_on(marked, Box::new(keep));
        }
        _ => diary.change(Box::new(move |career| {
            career.file(Report::of(
                Occasion::Free(save.get_value(), last),
                discipline,
                &marks.read_untracked(),
                now(),
            ));
        })),
    });
    let progress = Signal::derive(move || (marks.read().len() as u32, count));
    let body = move || {
        let link = link.clone();
        let back = view! {
            <a class="button primary" href="#/">
                "Lobby"
            </a>
            <a class="button" href=link>
                "Back to the table"
            </a>
        };
        match latest.get().filter(|latest| count == 0 || latest.0 == last) {
            Some((_, report)) => view! { <Card report>{back}</Card> }.into_any(),
            None if count > 0 => view! { <Marking marker progress /> }.into_any(),
            None => view! {
                <p class="hint">"Play a few hands at this table, and your card will be here."</p>
                <div class="buttons">{back}</div>
            }
            .into_any(),
        }
    };
    Ok(view! {
        <Frame title="This sitting" subtitle=discipline.title().to_owned() class="narrow">
            {body}
        </Frame>
    }
    .into_any())
}
