//! The rules of Five Card Draw, in words.

use arcade_dealers::DealerName;
use arcade_rules::poker::{ANTE, BET_STEP, Category, MAX_BET, STARTING_STACK};
use card_arcade::draw::dealer_title;
use card_arcade::widget::{group, text};
use leptos::prelude::*;

pub fn explanation(current: DealerName) -> AnyView {
    let ranking: Vec<_> = Category::ALL
        .iter()
        .rev()
        .map(|kind| kind.name().to_lowercase())
        .collect();
    let lines = [
        format!("You and the dealer start with {STARTING_STACK} each, ante {ANTE}, and get five cards."),
        format!(
            "You check, fold, or bet up to {MAX_BET} in steps of {BET_STEP}. The dealer folds, calls or raises. After a raise you call or fold."
        ),
        "Tap the cards you do not want, or press 1 to 5, and draw new ones. The dealer then draws, and each sees how many the other took.".into(),
        "You bet once more in the same way. Then the better hand takes the pot, and an exact tie splits it.".into(),
        format!("From best to worst: {}. The ace is high, or low in A-2-3-4-5. Suits never break a tie.", ranking.join(", ")),
        "No bet may exceed what the poorer side can match. The match ends when one side cannot ante.".into(),
        "The dealer sees its own cards and what you do, nothing else.".into(),
 crate::coach::cost_of_acting_first(),
    ];
    let points = group(
        "points",
        lines.into_iter().map(|line| text("", line)).collect(),
    );
    view! { {points} <h3>"Other dealers"</h3> {other_dealers(current)} }.into_any()
}

pub fn other_dealers(current: DealerName) -> AnyView {
    let others = DealerName::ALL
        .into_iter()
        .filter(|&dealer| dealer != current);
    let link = |dealer| {
        view! { <a class="button" href=format!("#/draw?dealer={dealer}")>{dealer_title(dealer)}</a> }.into_any()
    };
    group("buttons", others.map(link).collect())
}
