//! The poker coach. It works from the player's view, and so from no hidden card.

use crate::seat::Seat;
use arcade_dealers::coach::{GAME_VALUE, PotOdds, Verdict, describe, draw_chances, review};
use arcade_dealers::{Dealer, DealerName};
use arcade_rules::poker::{Step, Transcript, View};
use card_arcade::draw::{Opponent, summon};
use card_arcade::widget::{dialog, group, icon_button, live, text};
use leptos::prelude::*;

pub fn cost_of_acting_first() -> String {
    format!(
        "You act first and can never raise. Against the solved dealer that costs even a perfect player about {} a hand.",
        GAME_VALUE.abs()
    )
}

pub fn coach(seat: Seat) -> AnyView {
    let adviser = summon(DealerName::Solved);
    let lines = move |in_full| {
        live(move || {
            let lines = advice(seat, &adviser.read(), in_full);
            lines
                .into_iter()
                .map(|line| text("", line))
                .collect::<Vec<_>>()
                .into_any()
        })
    };
    let open = RwSignal::new(false);
    view! {
        <section class="coach-box coached" aria-label="Advice">
            <div class="advice" aria-live="polite" tabindex="0">{lines(false)}</div>
            {icon_button("next", "More advice", move || open.set(true))}
        </section>
        {dialog(open, "The coach says", move |_| group("points", vec![lines(true)]))}
    }
    .into_any()
}

fn advice(seat: Seat, adviser: &Opponent, in_full: bool) -> Vec<String> {
    let view = seat.presenter.shown.read().view;
    let mut lines = Vec::new();
    if seat.presenter.busy.get() {
        return lines;
    }
    match adviser {
        Opponent::Loading => lines.push("Fetching the solution…".into()),
        Opponent::Missing(cause) => lines.push(format!("The solution is missing: {cause}.")),
        Opponent::Seated(solution) if view.is_to_act() => {
            lines.push(format!(
                "Solution: {}.",
                describe(&view, &solution.mix(&view))
            ));
        }
        Opponent::Seated(solution) => {
            if let Some(hand) = seat.last_hand().filter(|_| view.board.outcome().is_some()) {
                lines.extend(looking_back(*solution, &hand.transcript, in_full));
            }
        }
    }
    lines.extend(odds(seat, &view));
    if in_full || lines.is_empty() {
        lines.push(cost_of_acting_first());
    }
    lines
}

fn odds(seat: Seat, view: &View) -> Option<String> {
    let hand = view.hand().filter(|_| view.is_to_act())?;
    match view.board.step() {
        Step::Draw(_) => {
            let marks = seat.marks.get();
            let chances = draw_chances(hand, marks);
            let kinds: Vec<_> = chances
                .iter()
                .map(|(kind, chance)| format!("{kind} {}", percent(chance)))
                .collect();
            Some(format!("Drawing {}: {}.", marks.count(), kinds.join(", ")))
        }
        Step::Bet => Some(format!(
            "Nothing to call, and {} in the pot.",
            view.board.pot()
        )),
        _ => PotOdds::of(&view.board).map(|odds| format!("{odds}.")),
    }
}

/// With more decimals for a rare hand, so that none shows as 0%.
fn percent(chance: f64) -> String {
    let decimals = [0.01, 0.001, 0.0001, 0.0]
        .iter()
        .position(|&least| chance >= least)
        .unwrap_or(0)
        + 1;
    format!("{:.decimals$}%", chance * 100.0)
}

fn looking_back(solution: &dyn Dealer, hand: &Transcript, in_full: bool) -> Vec<String> {
    let remarks: Vec<_> = review(solution, hand).collect();
    let is_sound = |verdict| matches!(verdict, Verdict::Agrees | Verdict::InTheMix);
    let sound = remarks
        .iter()
        .filter(|remark| is_sound(remark.verdict))
        .count();
    let summary = format!(
        "Review: the solution agrees with you on {sound} of {}.",
        remarks.len()
    );
    let worth_saying = remarks
        .iter()
        .filter(|remark| in_full || !is_sound(remark.verdict));
    [summary]
        .into_iter()
        .chain(worth_saying.map(ToString::to_string))
        .collect()
}
