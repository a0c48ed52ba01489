//! The figures behind a piece of poker advice, and the review of a hand.

use super::{Choice, name_of, verdict};
use crate::chart::signed_dollars;
use arcade_coach::{Advice, Price};
use arcade_rules::poker::{Action, View};
use leptos::prelude::*;

/// Of the 32 ways to draw, these many are listed at first.
const PRICES_SHOWN: usize = 7;

#[component]
pub fn Prices(view: View, advice: Advice, name: &'static str) -> impl IntoView {
    let row = |price: &Price| {
        let here = advice
            .here
            .of(price.action)
            .map(|price| signed_dollars(price.dollars));
        view! {
            <tr class:sound=price.action == advice.sound>
                <th scope="row">{name_of(&view, price.action)}</th>
                <td>{advice.strong.is_some().then(|| signed_dollars(price.dollars))}</td>
                <td>{here}</td>
            </tr>
        }
    };
    let mut prices = advice.basis().list.clone();
    prices.retain(|price| price.action != Action::Fold || view.board.to_call().cents() > 0);
    if let Some(place) = prices.iter().position(|price| price.action == advice.sound) {
        prices[..=place].rotate_right(1);
    }
    let (first, rest) = prices.split_at(prices.len().min(PRICES_SHOWN));
    let others = (!rest.is_empty()).then(|| {
        view! {
            <details>
                <summary>"The other ways to draw"</summary>
                <table class="values prices">
                    <tbody>{rest.iter().map(row).collect_view()}</tbody>
                </table>
            </details>
        }
    });
    let mix = advice
        .solution
        .iter()
        .filter(|(_, chance)| *chance >= 0.005);
    let mix: Vec<_> = mix
        .map(|&(action, chance)| format!("{} ({:.0}%)", name_of(&view, action), chance * 100.0))
        .collect();
    let solution = (!mix.is_empty()).then(|| {
        format!(
            "The solution, a strategy that no habit can be read from, plays: {}.",
            mix.join(", ")
        )
    });
    view! {
        <table class="values prices">
            <caption>"What each choice wins from here, on average"</caption>
            <thead>
                <tr>
                    <th scope="col">"Against"</th>
                    <th scope="col">{if advice.strong.is_some() { "A good player" } else { "(None plays so)" }}</th>
                    <th scope="col">{name}</th>
                </tr>
            </thead>
            <tbody>{first.iter().map(row).collect_view()}</tbody>
        </table>
        {others}
        <p>
            {format!(
                "Your equity is {:.0}%: how often your hand wins against all that {name} may hold now.",
                advice.here.equity * 100.0,
            )}
        </p>
        {solution.map(|solution| view! { <p>{solution}</p> })}
        {advice
            .here
            .is_surprise()
            .then(|| {
                view! { <p>{format!("That is something {name} never does, so the coach reads nothing into it.")}</p> }
            })}
    }
}

#[component]
pub fn Review(choices: Signal<Vec<Choice>>) -> impl IntoView {
    let row = |choice: &Choice| {
        view! {
            <li class:mistake=choice.is_mistake>
                <b>{format!("{}:", choice.habit.stage)}</b>
                " "
                {verdict(choice)}
            </li>
        }
    };
    view! {
        <Show when=move || !choices.read().is_empty()>
            <h3>"Review of this hand"</h3>
            <ol class="review">{move || choices.read().iter().map(row).collect_view()}</ol>
        </Show>
    }
}
