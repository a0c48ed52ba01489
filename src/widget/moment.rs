//! How a hand's end looks from across the room.

use arcade_rules::Chips;
use leptos::prelude::*;
use std::cmp::Ordering;

/// A hand's result.
#[derive(Clone, Copy, PartialEq)]
pub struct Fortune {
    pub net: Chips,
    /// What its game exclaims at it, if it is out of the ordinary.
    pub cry: Option<&'static str>,
}

impl Fortune {
    /// Its class and its words.
    fn headline(self) -> (&'static str, String) {
        let amount = self.net.abs();
        match (self.net.cmp(&Chips::ZERO), self.cry) {
            (Ordering::Greater, Some(cry)) => ("is-triumph", format!("{cry}! +{amount}")),
            (Ordering::Greater, None) => ("is-win", format!("You win {amount}")),
            (Ordering::Equal, _) => ("is-tie", "You break even".into()),
            (Ordering::Less, None) => ("is-loss", format!("You lose {amount}")),
            (Ordering::Less, Some(cry)) => ("is-disaster", format!("{cry}! −{amount}")),
        }
    }
}

/// The result as a headline, with a flourish if it has only just happened.
#[component]
pub fn Moment(result: Signal<Option<Fortune>>, is_live: Signal<bool>) -> impl IntoView {
    let headline = Memo::new(move |_| {
        result
            .get()
            .map_or(("is-none", String::new()), Fortune::headline)
    });
    let class = move || {
        let fresh = if is_live.get_untracked() {
            " fresh"
        } else {
            ""
        };
        ["moment ", headline.read().0, fresh].concat()
    };
    view! {
        <p class=Signal::derive(class)>
            <b>{Signal::derive(move || headline.get().1)}</b>
        </p>
    }
}
