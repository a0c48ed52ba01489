//! The side bets at the table: their circles, what they cost, and what they have cost.

use super::bet::Bet;
use super::hand::{Scene, spot_at};
use crate::widget::{brief_amount, passing_memo};
use arcade_odds::SideOdds;
use arcade_rules::blackjack::{FullView, SideBet};
use arcade_rules::{Chips, Decks};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// As it is printed in its circle.
const SHORT_NAMES: [&str; 2] = ["Pairs", "21+3"];

/// The house edge in hundredths of a percent. A shoe too low to deal from is refilled first.
pub fn edge(bet: SideBet, decks: Decks, gone: &[u8; 52]) -> i64 {
    let odds = SideOdds::of(bet, decks, gone).or_else(|| SideOdds::of(bet, decks, &[0; 52]));
    odds.map_or(0, |odds| (odds.house_edge() * 10_000.0).round() as i64)
}

/// Such as `6.11%`, without its sign.
pub fn percent(hundredths: i64) -> String {
    format!("{}.{:02}%", hundredths.abs() / 100, hundredths.abs() % 100)
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct SideTotals {
    pub staked: Chips,
    pub net: Chips,
    /// Each stake times its house edge off a full shoe, in hundredths of a percent.
    cost: i64,
}

impl SideTotals {
    /// What such bets lose on average.
    pub fn expected_cost(&self) -> Chips {
        Chips::from_cents(self.cost / 10_000)
    }
}

/// By [`SideBet`], over all the rounds played.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct SideRecord(pub [SideTotals; 2]);

impl SideRecord {
    pub fn add(&mut self, end: &FullView) {
        for (bet, totals) in SideBet::ALL.into_iter().zip(&mut self.0) {
            let sides = || end.own_spots().map(|spot| spot.sides[bet as usize]);
            let staked: Chips = sides().map(|side| side.stake).sum();
            if staked > Chips::ZERO {
                let cost = staked.cents() * edge(bet, end.rules.decks, &[0; 52]);
                totals.staked += staked;
                totals.net += sides().filter_map(|side| side.net()).sum();
                totals.cost = totals.cost.saturating_add(cost);
            }
        }
    }
}

/// A side bet's circle between rounds. Each tap raises the stake, until it comes off again.
#[component]
pub fn SideCircle(side: SideBet) -> impl IntoView {
    let bet = expect_context::<Bet>();
    let state = passing_memo(move || (bet.side(side), bet.side_edges.get()[side as usize]));
    let text = move |write: fn(SideBet, Chips, i64) -> String| {
        Signal::derive(move || write(side, state.get().0, state.get().1))
    };
    let name = text(|side, stake, edge| {
        let verb = if edge < 0 { "gains" } else { "costs" };
        format!("{side}, {stake}. It {verb} {} on average", percent(edge))
    });
    let class = text(|side, stake, edge| {
        let place = ["side first", "side second"][side as usize];
        let staked = if stake > Chips::ZERO { " staked" } else { "" };
        [place, staked, if edge < 0 { " favourable" } else { "" }].concat()
    });
    let staked = text(|_, stake, _| {
        if stake > Chips::ZERO {
            brief_amount(stake)
        } else {
            String::new()
        }
    });
    view! {
        <div class=class>
            <button aria-label=name title=name data-repeats on:click=move |_| bet.raise_side(side)>
                <span>{SHORT_NAMES[side as usize]}</span>
                <b>{staked}</b>
            </button>
            <p aria-hidden="true">{text(|_, _, edge| [if edge < 0 { "+" } else { "−" }, &percent(edge)].concat())}</p>
        </div>
    }
}

/// What a spot's side bets have won or lost, while its round is played.
#[component]
pub fn SideResults(scene: Scene, seat: u8) -> impl IntoView {
    let markup = Memo::new(move |_| {
        let view = scene.shown.read();
        let spot = spot_at(&view, Some(seat)).filter(|_| view.net.is_none());
        let sides = spot
            .into_iter()
            .flat_map(|spot| spot.sides)
            .zip(SHORT_NAMES)
            .zip(["first", "second"]);
        let staked = sides.filter(|((side, _), _)| side.stake > Chips::ZERO);
        let mark = |((side, name), place): ((arcade_rules::blackjack::Side, &str), &str)| {
            let (fate, sign) = match side.net() {
                Some(net) if net > Chips::ZERO => ("hit", "+"),
                Some(_) => ("missed", ""),
                None => ("", ""),
            };
            let amount = brief_amount(side.net().unwrap_or(side.stake));
            format!(r#"<p class="side-result {place} {fate}">{name} <b>{sign}{amount}</b></p>"#)
        };
        staked.map(mark).collect::<String>()
    });
    view! { <div class="side-results" inner_html=Signal::derive(move || markup.get())></div> }
}
