//! The Blackjack felt: both sides' cards, the stake and the result.

use super::situation;
use crate::widget::{
    Entrance, card_image, card_row, chip_stack, gain, group, hand_group, live, status, text,
};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Hand, Rules, Step, Table, Total, View};
use leptos::prelude::*;

pub fn felt(shown: RwSignal<View>) -> AnyView {
    let part = |draw: fn(&View) -> AnyView| live(move || draw(&shown.read()));
    let message = vec![
        status(Signal::derive(move || situation(&shown.read()))),
        part(|view| text("motto", motto(&view.rules))),
    ];
    let middle = group(
        "middle",
        vec![part(stake), group("message", message), part(winnings)],
    );
    group("felt", vec![part(dealer_hand), middle, part(player_hands)])
}

fn places(view: &View) -> usize {
    match view.rules.table {
        _ if view.hands.len() > 1 => 2,
        Table::Classic => 6,
        Table::Console => 5,
        _ => 2,
    }
}

fn dealer_hand(view: &View) -> AnyView {
    let image = |(place, &card)| match place {
        0 => card_image(Some(card), Entrance::Dealt(1)),
        1 => card_image(Some(card), Entrance::Turned),
        _ => card_image(Some(card), Entrance::Dealt(0)),
    };
    let mut cards: Vec<_> = view.dealer.iter().enumerate().map(image).collect();
    if view.hole_down {
        cards.push(card_image(None, Entrance::Dealt(3)));
    }
    let mut caption = vec![text("who", "Dealer".into())];
    if !view.dealer.is_empty() {
        caption.push(total_badge(view.dealer_total()));
    }
    hand_group(
        "Dealer's hand".into(),
        "hand dealer",
        caption,
        card_row(cards, places(view)),
    )
}

fn total_badge(total: Total) -> AnyView {
    let class = match total.is_bust() {
        true => "total bust",
        false => "total",
    };
    text(class, total.to_string())
}

fn player_hands(view: &View) -> AnyView {
    let mut hands: Vec<_> = (0..)
        .zip(&view.hands)
        .map(|(index, hand)| player_hand(view, index, hand))
        .collect();
    if hands.is_empty() {
        hands.push(player_hand(view, 0, &Hand::default()));
    }
    group(
        ["hands single", "hands two", "hands many"][hands.len().min(3) - 1],
        hands,
    )
}

fn player_hand(view: &View, index: u8, hand: &Hand) -> AnyView {
    let split = view.hands.len() > 1;
    let image = |(place, &card)| {
        let is_second_of_deal = place == 1 && !split;
        card_image(
            Some(card),
            Entrance::Dealt(if is_second_of_deal { 2 } else { 0 }),
        )
    };
    let cards = hand.cards.iter().enumerate().map(image).collect();
    let (name, who) = match split {
        true => (format!("Your hand {}", index + 1), hand.stake.to_string()),
        false => ("Your hand".into(), "You".into()),
    };
    let mut caption = vec![text("who", who)];
    if !hand.cards.is_empty() {
        caption.push(total_badge(hand.total()));
    }
    if let Some((_, net)) = hand.result.filter(|_| split) {
        caption.push(gain(net));
    }
    let is_active = split && view.step == Step::Playing && index == view.active;
    let class = if is_active { "hand active" } else { "hand" };
    hand_group(name, class, caption, card_row(cards, places(view)))
}

fn winnings(view: &View) -> AnyView {
    group("side", view.net.map(gain).into_iter().collect())
}

fn stake(view: &View) -> AnyView {
    let on_hands: Chips = view.hands.iter().map(|hand| hand.stake).sum();
    let (amount, motion) = match view.net {
        Some(net) if net < Chips::ZERO => (-net, "to-dealer"),
        Some(net) => (on_hands + net, "to-player"),
        None => (on_hands + view.insurance, ""),
    };
    let mut parts = vec![chip_stack(amount, motion)];
    if view.step != Step::Betting {
        parts.push(text("stake", amount.to_string()));
    }
    group("side spot", parts)
}

fn motto(rules: &Rules) -> String {
    let (wins, stakes) = rules.natural.ratio();
    let seventeen = if rules.dealer_hits_soft_17 {
        "hits soft 17"
    } else {
        "stands on 17"
    };
    format!("Blackjack pays {wins} to {stakes} · Dealer {seventeen}")
}
