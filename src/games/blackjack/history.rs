//! A finished round, as text and as a practice link.

use super::rules_query;
use crate::widget::History;
use arcade_rules::CardList;
use arcade_rules::blackjack::{Event, Move, Transcript, View};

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
            "#/blackjack?{}&cards={:#}",
            rules_query(rules),
            CardList(&round.cards)
        ),
    }
}

fn line(event: Event, view: &View) -> Option<String> {
    let hand = view.active_hand()?;
    let name = |index: u8| match view.hands.len() {
        1 => "Player".into(),
        _ => format!("Hand {}", index + 1),
    };
    let player = format!(
        "{} has {} ({})",
        name(view.active),
        CardList(&hand.cards),
        hand.total()
    );
    let dealer = view.dealer_total();
    Some(match event {
        Event::Started(bet) => format!("Player bets {bet} of {}", view.balance + bet),
        Event::HoleDealt => format!("{player}\nDealer shows {}", CardList(&view.dealer)),
        Event::PlayerCard(_) if view.hole_down => player,
        Event::Moved(Move::Decline) => "Player declines insurance".into(),
        Event::Moved(choice) => format!("Player {choice}s"),
        Event::HoleTurned(card) => format!("Dealer turns {card} ({dealer})"),
        Event::DealerCard(card) if view.dealer.len() > 2 => {
            format!("Dealer draws {card} ({dealer})")
        }
        Event::InsuranceSettled(net) => format!("Insurance {net:+}"),
        Event::HandSettled { outcome, .. } if view.hands.len() == 1 => outcome.to_string(),
        Event::HandSettled { hand, outcome, net } => format!("{}: {outcome} ({net:+})", name(hand)),
        Event::RoundOver(net) => format!("Result {net:+}: balance {}", view.balance),
        _ => return None,
    })
}
