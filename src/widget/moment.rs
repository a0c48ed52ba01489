//! How a hand's end looks from across the room.

use arcade_rules::Chips;
use leptos::prelude::*;
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub enum Fortune {
    Blackjack,
    BigPot,
    Win,
    Tie,
    Loss,
    Bust,
}

impl Fortune {
    pub fn of(net: Chips) -> Fortune {
        match net.cmp(&Chips::ZERO) {
            Ordering::Greater => Fortune::Win,
            Ordering::Equal => Fortune::Tie,
            Ordering::Less => Fortune::Loss,
        }
    }

    fn headline(self, net: Chips) -> String {
        let amount = net.abs();
        match self {
            Fortune::Blackjack => format!("Blackjack! +{amount}"),
            Fortune::BigPot => format!("Big pot! +{amount}"),
            Fortune::Win => format!("You win {amount}"),
            Fortune::Tie => "You break even".into(),
            Fortune::Loss => format!("You lose {amount}"),
            Fortune::Bust => format!("Bust! −{amount}"),
        }
    }
}

/// The result as a headline, with a flourish if it has only just happened.
#[component]
pub fn Moment(result: Signal<Option<(Fortune, Chips)>>, is_live: Signal<bool>) -> impl IntoView {
    let result = Memo::new(move |_| result.get());
    let class = move || {
        let looks = ["blackjack", "big-pot", "win", "tie", "loss", "bust"];
        let look = result
            .get()
            .map_or("none", |(fortune, _)| looks[fortune as usize]);
        [
            "moment is-",
            look,
            if is_live.get_untracked() {
                " fresh"
            } else {
                ""
            },
        ]
        .concat()
    };
    let headline = move || {
        result
            .get()
            .map(|(fortune, net)| fortune.headline(net))
            .unwrap_or_default()
    };
    view! {
        <p class=Signal::derive(class)>
            <b>{Signal::derive(headline)}</b>
        </p>
    }
}
