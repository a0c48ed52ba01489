//! The chips on a spot. Winnings are set beside them, and then all go to whoever won.

use super::hand::{Scene, spot_at};
use crate::widget::{ChipStack, brief_amount, passing_memo};
use arcade_rules::Chips;
use arcade_rules::blackjack::Spot;
use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
struct Pile {
    stake: Chips,
    insurance: Chips,
    net: Option<Chips>,
}

fn pile(spot: &Spot, hand: Option<usize>) -> Pile {
    let hands = || {
        spot.hands
            .iter()
            .skip(hand.unwrap_or(0))
            .take(hand.map_or(4, |_| 1))
    };
    Pile {
        stake: hands().map(|hand| hand.stake).sum(),
        insurance: if hand > Some(0) {
            Chips::ZERO
        } else {
            spot.insurance
        },
        net: hands().map(|hand| Some(hand.result?.1)).sum(),
    }
}

#[component]
pub fn Stake(
    scene: Scene,
    seat: Option<u8>,
    /// One hand's chips, or all the spot's.
    hand: Option<usize>,
) -> impl IntoView {
    let pile = passing_memo(move || {
        spot_at(&scene.shown.read(), seat)
            .map(|spot| pile(spot, hand))
            .unwrap_or_default()
    });
    let class = move || {
        match pile.get() {
            Pile {
                stake: Chips::ZERO, ..
            } => "stake gone",
            Pile { net: None, .. } => "stake",
            _ if !scene.is_live.get_untracked() => "stake gone",
            Pile { net, .. } if net < Some(Chips::ZERO) => "stake to-dealer",
            _ => "stake to-player",
        }
        .to_owned()
    };
    let label = move || match pile.get() {
        Pile { net: Some(_), .. }
        | Pile {
            stake: Chips::ZERO, ..
        } => String::new(),
        Pile {
            stake, insurance, ..
        } if insurance > Chips::ZERO && seat.is_none() => {
            [brief_amount(stake), brief_amount(insurance)].join(" + ")
        }
        Pile {
            stake, insurance, ..
        } => brief_amount(stake + insurance),
    };
    view! {
        <div class=Signal::derive(class)>
            <div class="circle">
                <ChipStack amount=Signal::derive(move || pile.get().stake) />
                <ChipStack class="stack winnings" amount=Signal::derive(move || pile.get().net.unwrap_or_default()) />
            </div>
            <p class="amount-staked">{Signal::derive(label)}</p>
        </div>
    }
}
