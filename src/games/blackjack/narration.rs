//! A round in words.

use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, Move, Step, View, Winner};
use std::cmp::Ordering;

/// One event, given the view after it. Empty if it needs no words of its own.
pub fn announce(event: Event, view: &View) -> String {
    let hand = view
        .active_hand()
        .map(|hand| hand.total())
        .unwrap_or_default();
    let dealer = view.dealer_total();
    let split = view.hands.len() > 1;
    match event {
        Event::BalanceSet(balance) => format!("You have {balance}."),
        Event::Started(bet) => format!("You bet {bet}."),
        Event::Shuffled if view.rules.has_cut_card() => "The shoe is shuffled.".into(),
        Event::PlayerCard(card) => format!("You get the {}: {hand}.", card.name()),
        Event::DealerCard(card) => format!("Dealer gets the {}: {dealer}.", card.name()),
        Event::HoleDealt => "Dealer gets a card face down.".into(),
        Event::HoleTurned(card) => format!("Dealer turns the {}: {dealer}.", card.name()),
        Event::InsuranceSettled(net) => format!("Insurance: {net:+}."),
        Event::Turn(hand) if split => format!("Now hand {}.", hand + 1),
        Event::Moved(Move::Decline) => "You decline insurance.".into(),
        Event::Moved(choice) => format!(
            "You {}.",
            choice.label(view.rules.table).to_ascii_lowercase()
        ),
        Event::HandSettled { hand, outcome, net } if split => {
            format!("Hand {}: {outcome}, {net:+}.", hand + 1)
        }
        Event::RoundOver(_) => format!("You have {}.", view.balance),
        _ => String::new(),
    }
}

/// The result of the round, or what the table is waiting for.
pub fn situation(view: &View) -> String {
    let Some(hand) = view.active_hand() else {
        return "Place your bet, then deal".into();
    };
    match (view.step, view.net) {
        (Step::Betting, Some(net)) => result(view, net),
        (Step::Insurance, _) if view.offers_even_money() => {
            "You have blackjack, against an ace. Take even money?".into()
        }
        (Step::Insurance, _) if hand.is_natural() => format!(
            "You have blackjack, against an ace. Insure for {}?",
            view.cost(Move::Insure)
        ),
        (Step::Insurance, _) => format!(
            "Dealer shows an ace. Insure for {}?",
            view.cost(Move::Insure)
        ),
        (Step::Playing, _)
            if view.insurance_net.is_some() && view.hands.len() == 1 && hand.cards.len() == 2 =>
        {
            format!(
                "No blackjack: your insurance is lost. You have {}",
                hand.total()
            )
        }
        (Step::Playing, _) if view.hands.len() > 1 => {
            format!("Hand {} has {}", view.active + 1, hand.total())
        }
        (Step::Playing, _) => format!("You have {} against {}", hand.total(), up_card(view)),
        _ if view.hole_down || view.dealer.is_empty() => "Dealing…".into(),
        _ => "Dealer's turn".into(),
    }
}

pub fn up_card(view: &View) -> String {
    match view.dealer_total() {
        total if total.soft => "an ace".into(),
        total => total.to_string(),
    }
}

fn result(view: &View, net: Chips) -> String {
    let mut text = match view.hands.as_slice() {
        [only] => only
            .result
            .map(|(outcome, _)| outcome.to_string())
            .unwrap_or_default(),
        hands => {
            let on_hands = net - view.insurance_net.unwrap_or_default();
            let winner = match on_hands.cmp(&Chips::ZERO) {
                Ordering::Greater => Winner::Player,
                Ordering::Equal => Winner::Tie,
                Ordering::Less => Winner::Dealer,
            };
            format!("{winner} over {} hands", hands.len())
        }
    };
    if let Some(net) = view.insurance_net {
        text += &format!(". Insurance {net:+}");
    }
    text
}
