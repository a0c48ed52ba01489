//! The table's rules in words, and the means to change them.

use crate::seat::Seat;
use arcade_rules::blackjack::{Doubling, FiveCard, Move, Rules, Table};
use card_arcade::blackjack::rules_editor;
use card_arcade::widget::{button, dialog, group, live, problem, switch, text};
use leptos::prelude::*;

pub fn rules_dialog(seat: Seat, open: RwSignal<bool>) -> AnyView {
    dialog(open, "Rules of this table", move |_| {
        let error = RwSignal::new(String::new());
        let change = move |rules| error.set(seat.set_rules(rules).err().unwrap_or_default());
        let mut parts = Vec::new();
        if seat.table == Table::Classic {
            let is_on = Signal::derive(move || seat.rules.get().five_card != FiveCard::Off);
            let flip = move |on| {
                let mut rules = seat.rules.get_untracked();
                rules.five_card = if on { FiveCard::Both } else { FiveCard::Off };
                change(rules);
            };
            parts.push(switch("Five-card rule", is_on, Box::new(flip)));
        }
        parts.extend([
            live(move || {
                let mut lines = explain(&seat.rules.get());
                if seat.view(|view| view.rules) != seat.rules.get() {
                    lines.insert(0, "These rules begin with the next round.".into());
                }
                group(
                    "points",
                    lines.into_iter().map(|line| text("", line)).collect(),
                )
            }),
            view! { <h3>"Change the rules"</h3> }.into_any(),
            problem(error),
            rules_editor(seat.rules.into(), change),
            button(
                "button",
                None,
                "Restore the usual rules".into_any(),
                move || change(seat.table.rules()),
            ),
        ]);
        parts.into_any()
    })
}

fn explain(rules: &Rules) -> Vec<String> {
    let stand = Move::Stand.label(rules.table);
    let (wins, stakes) = rules.natural.ratio();
    let seventeen = if rules.dealer_hits_soft_17 {
        "also to a soft 17"
    } else {
        "stands on every 17"
    };
    let pick = |condition, yes, no| if condition { yes } else { no };
    let mut lines = vec![
        format!(
            "Get closer to 21 than the dealer, without going over. Hit takes a card; {stand} keeps your hand."
        ),
        "Faces count 10. An ace counts 11 (a soft total), or 1 if that would bust.".into(),
        format!(
            "The dealer draws below 17, and {seventeen}. A win pays even money; equal totals tie."
        ),
        format!(
            "Blackjack, 21 in your first two cards, pays {wins} to {stakes}. The dealer's blackjack {}.",
            pick(
                rules.peek,
                "ends the round at once",
                "shows after you have played, and takes doubles and splits too"
            ),
        ),
        shoe(rules),
        format!("Bets are in steps of {}.", rules.table.bet_step()),
    ];
    match rules.five_card {
        FiveCard::Player => lines.push("Five cards at 21 or less win for you at once.".into()),
        FiveCard::Both => {
            lines.push("Five cards at 21 or less win for either side, you first.".into())
        }
        _ => {}
    }
    if rules.dealer_stops_at_five {
        lines.push("The dealer stops at five cards and keeps that total, even below 17.".into());
    }
    if rules.double != Doubling::None {
        let hands = match rules.double {
            Doubling::NineToEleven => "a hard 9, 10 or 11",
            Doubling::TenOrEleven => "a hard 10 or 11",
            _ => "any two cards",
        };
        lines.push(format!(
            "Double the bet on {hands}, for exactly one more card."
        ));
    }
    if rules.hands > 1 {
        lines.push(format!(
            "Split two cards of equal value, into up to {} hands, which {} be doubled. Split aces {}, and {} be split again.",
            rules.hands,
            pick(rules.double_after_split, "may", "may not"),
            pick(rules.hit_split_aces, "may draw", "get one card each"),
            pick(rules.resplit_aces, "may", "may not"),
        ));
    }
    if rules.surrender {
        lines.push("Surrender your first two cards to get half the bet back, unless the dealer has blackjack.".into());
    }
    if rules.insurance {
        lines.push("Against an ace, insurance costs half the bet and pays 2 to 1 if the dealer has blackjack.".into());
    }
    lines
}

fn shoe(rules: &Rules) -> String {
    let decks = match rules.decks.count() {
        None => return "The shoe is infinite: each card is independent of the others.".into(),
        Some(1) => "One deck".into(),
        Some(count) => format!("{count} decks"),
    };
    match rules.penetration {
        0 => format!("{decks}, shuffled for every round."),
        percent => {
            format!("{decks}, shuffled after the round that passes the cut card, {percent}% in.")
        }
    }
}
