//! A finished round, as text and as a practice link.

use super::narration::hand_number;
use super::people::neighbour;
use super::rules_link::{rules_query, seating_query};
use crate::widget::History;
use arcade_rules::CardList;
use arcade_rules::blackjack::{Event, FullView, Move, Spot, Transcript};

pub fn history(round: &Transcript) -> History {
    let rules = &round.rules;
    let changes = rules
        .changes()
        .map(|setting| format!(", {}={}", setting.key(), setting.value(rules)));
    let mut text = format!(
        "Blackjack: {} table{}\n",
        rules.table.title(),
        changes.collect::<String>()
    );
    if let Err(refusal) =
        round.replay(|event, view| text.extend(line(event, view).map(|line| line + "\n")))
    {
        text += &format!("The rest cannot be replayed: {refusal}\n");
    }
    History {
        text,
        link: format!(
            "#/blackjack?{}{}&cards={:#}",
            rules_query(rules),
            seating_query(round.setup, &round.wagers),
            CardList(&round.cards)
        ),
    }
}

fn name(view: &FullView, spot: &Spot, hand: u8) -> String {
    match (neighbour(spot.owner), hand_number(view, spot, hand)) {
        (Some(person), _) => person.name.into(),
        (_, Some(number)) => format!("Hand {number}"),
        _ => "Player".into(),
    }
}

fn holding(view: &FullView, spot: &Spot) -> Option<String> {
    let (hand, name) = (spot.active_hand()?, name(view, spot, spot.active));
    Some(format!(
        "{name} has {} ({})",
        CardList(&hand.cards),
        hand.total()
    ))
}

fn line(event: Event, view: &FullView) -> Option<String> {
    let who = neighbour(view.owner).map_or("Player", |person| person.name);
    let dealer = view.dealer_total();
    Some(match event {
        Event::Placed { bet, .. } if view.is_own() => {
            format!("Player bets {bet} of {}", view.balance + bet)
        }
        Event::SidePlaced(side, stake) => format!("{who} bets {stake} on {side}"),
        Event::HoleDealt => {
            let hands = view
                .spots()
                .iter()
                .filter_map(|spot| Some(holding(view, spot)? + "\n"));
            format!(
                "{}Dealer shows {}",
                hands.collect::<String>(),
                CardList(&view.dealer)
            )
        }
        Event::SideSettled(side, line) => {
            format!(
                "{side}: {} ({:+})",
                line.name(),
                line.net(view.sides[side as usize].stake)
            )
        }
        Event::PlayerCard(_) if view.hole_down => holding(view, view)?,
        Event::Moved(Move::Decline) => format!("{who} declines insurance"),
        Event::Moved(choice) => format!("{who} {choice}s"),
        Event::HoleTurned(card) => format!("Dealer turns {card} ({dealer})"),
        Event::DealerCard(card) if view.dealer.len() > 2 => {
            format!("Dealer draws {card} ({dealer})")
        }
        Event::InsuranceSettled(net) => format!("Insurance {net:+}"),
        Event::HandSettled { hand, outcome, net } if view.is_own() => {
            match hand_number(view, view, hand) {
                Some(number) => format!("Hand {number}: {outcome} ({net:+})"),
                None => outcome.to_string(),
            }
        }
        Event::RoundOver(net) => format!("Result {net:+}: balance {}", view.balance),
        _ => return None,
    })
}
