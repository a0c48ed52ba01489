//! The stops in order, with the stars earned at each.

use super::link_to;
use crate::sitting::{Diary, Emblem, Look, Stars};
use crate::widget::{Figures, Frame, IconLink};
use arcade_rules::Chips;
use arcade_tour::{Career, Occasion, STOPS, Stop};
use leptos::prelude::*;

fn figures(career: &Career) -> Vec<(&'static str, String)> {
    let tour = &career.tour;
    let mut figures = vec![
        ("Bankroll", career.bankroll().to_string()),
        ("Stars", format!("{} of {}", tour.stars(), 3 * STOPS.len())),
    ];
    figures.extend((tour.lent > Chips::ZERO).then(|| ("Owed to the house", tour.lent.to_string())));
    figures
}

/// Where the player is sitting, or else should sit next.
fn next_stop(career: &Career) -> Option<(&'static Stop, &'static str)> {
    match career.on_tour().and_then(|sitting| sitting.place()) {
        Some((stop, _)) => Some((stop, "Continue")),
        None if career.tour.is_finished() && career.tour.reached() + 1 == STOPS.len() => None,
        None => Some((&STOPS[career.tour.reached()], "Play")),
    }
}

#[component]
pub fn Road() -> impl IntoView {
    let diary = expect_context::<Diary>();
    let words = move || {
        diary.with(|career| match career.tour.is_finished() {
            true => format!("You have finished the tour, with {}. Every stop is still there, for its third star.", career.tour.worth()),
            false => "Play well and you move on, whatever the cards do. Stars are for good decisions, and two open the next stop. Your bankroll is the score.".into(),
        })
    };
    let stops = move || {
        diary.with(|career| {
            STOPS
                .iter()
                .map(|stop| milestone(career, stop))
                .collect_view()
        })
    };
    Effect::new(|| {
        request_animation_frame(|| {
            if let Ok(Some(next)) = document().query_selector(".road .next") {
                let options = web_sys::ScrollIntoViewOptions::new();
                options.set_block(web_sys::ScrollLogicalPosition::Nearest);
                next.scroll_into_view_with_scroll_into_view_options(&options);
            }
        });
    });
    let tools = || view! { <IconLink icon="record" label="Your ratings" href="#/ratings" /> };
    view! {
        <Frame title="The tour" class="tour" tools>
            <p>{words}</p>
            <Figures figures=Signal::derive(move || diary.with(figures)) />
            <ol class="road">{stops}</ol>
        </Frame>
    }
}

fn milestone(career: &Career, stop: &'static Stop) -> impl IntoView + use<> {
    let call = next_stop(career)
        .filter(|next| next.0.key == stop.key)
        .map(|next| next.1);
    let is_seated = career.sitting(&Occasion::Stop(stop.key.into())).is_some();
    let (is_open, earned) = (
        is_seated || career.tour.is_open(stop),
        career.tour.stars_at(stop),
    );
    view! {
        <li class:next=call.is_some() class:closed=!is_open>
            <Look stop>
                <a href=link_to(stop)>
                    <Emblem />
                    <h2>{stop.name}</h2>
                    <p>{stop.topic} <span class="unseen">{(!is_open).then_some(". Not open yet")}</span></p>
                    {(earned > 0).then(|| view! { <Stars earned /> })}
                    {call.map(|call| view! { <span class="button primary">{call}</span> })}
                </a>
            </Look>
        </li>
    }
}
