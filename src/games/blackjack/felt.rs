//! The Blackjack felt: the dealer, the result, and one spot or a full table's seven.

use super::full_table::{Furniture, Seats, seat_widths};
use super::hand::{DealersHand, Hands, Relabel, Scene};
use super::narration::situation;
use super::people::DEALER;
use super::stake::Stake;
use crate::widget::{For, Fortune, Moment};
use arcade_play::Company;
use arcade_rules::Chips;
use arcade_rules::blackjack::{FullView, Outcome, Rules};
use leptos::prelude::*;

#[component]
pub fn Felt(
    #[prop(into)] shown: Signal<FullView>,
    /// Whether changes are played out, or only appear.
    #[prop(into)]
    is_live: Signal<bool>,
    /// Who is seated. With it, this is a full table.
    #[prop(optional_no_strip)]
    company: Option<Signal<Company>>,
    /// A few words on the rim.
    #[prop(optional)]
    plaque: Signal<&'static str>,
    /// Words for the middle, in place of the usual ones and of any totals.
    #[prop(optional, into)]
    caption: Signal<Option<String>>,
    /// A line of help, in place of the usual words.
    #[prop(optional)]
    hint: Signal<Option<&'static str>>,
    /// With a caption: what stands where the totals would.
    #[prop(optional, into)]
    relabel: Signal<Relabel>,
    /// What lies on a seat between rounds. A table of one spot passes `None`.
    #[prop(optional)]
    betting: Option<fn(Option<u8>) -> AnyView>,
) -> impl IntoView {
    let blank: fn(&[_]) -> String = |_| String::new();
    let relabel = Signal::derive(move || {
        caption
            .read()
            .as_ref()
            .map(|_| relabel.get().unwrap_or(blank))
    });
    let scene = Scene {
        shown,
        is_live,
        relabel,
    };
    let result = Signal::derive(move || fortune(&shown.read()));
    let class = move || {
        let view = shown.read();
        let sides = if view.setup.side_bets {
            " with-sides"
        } else {
            ""
        };
        let kind = match (company, view.spots().len(), view.hands.len()) {
            (Some(_), 0, _) => "cloth bare",
            (Some(_), 1, _) => "cloth alone",
            (Some(_), ..) => "cloth shared",
            (None, _, 3..) => "cloth tall",
            _ => "cloth",
        };
        [kind, sides].concat()
    };
    let widths = move || {
        company
            .map(|company| seat_widths(&shown.read(), company.get()))
            .unwrap_or_default()
    };
    let spots = match company {
        Some(company) => view! {
            <Seats scene company betting />
            <Furniture shown />
        }
        .into_any(),
        None => view! {
            <Hands scene seat=None />
            <div class="stakes">
                <For each=move || 0..shown.read().hands.len().max(1) key=|index| *index let:index>
                    <Stake scene seat=None hand=Some(index) />
                </For>
            </div>
            {betting.map(|draw| draw(None))}
        }
        .into_any(),
    };
    view! {
        <div class=if company.is_some() { "felt twenty-one full" } else { "felt twenty-one" }>
            <p class="plaque">{plaque}</p>
            <div class=Signal::derive(class) style=("--widths", Signal::derive(widths))>
                <DealersHand scene person=company.map(|_| DEALER) />
                <div class="message">
                    <Moment result is_live />
                    <p class="status" role="status">
                        {Signal::derive(move || {
                            caption.get().or(hint.get().map(Into::into)).unwrap_or_else(|| situation(&shown.read()))
                        })}
                    </p>
                    <p class="motto">
                        {Signal::derive(move || {
                            company.map_or_else(|| motto(&shown.read().rules).join(" · "), |_| String::new())
                        })}
                    </p>
                </div>
                {spots}
            </div>
        </div>
    }
}

fn fortune(view: &FullView) -> Option<Fortune> {
    let mut hands = view.own_spots().flat_map(|spot| &spot.hands);
    let (net, first) = (view.net?, hands.next()?);
    let cry = match first.result.filter(|_| hands.next().is_none()) {
        Some((Outcome::PlayerNatural, _)) if net > Chips::ZERO => Some("Blackjack"),
        Some((Outcome::PlayerBust(_), _)) if net < Chips::ZERO => Some("Bust"),
        _ => None,
    };
    Some(Fortune { net, cry })
}

/// What is printed on the felt.
pub fn motto(rules: &Rules) -> [String; 2] {
    let (wins, stakes) = rules.natural.ratio();
    let seventeen = match rules.dealer_hits_soft_17 {
        true => "Dealer hits soft 17",
        false => "Dealer stands on 17",
    };
    [
        format!("Blackjack pays {wins} to {stakes}"),
        seventeen.into(),
    ]
}
