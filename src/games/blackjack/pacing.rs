//! When each event of a round appears, and how it sounds.

use super::narration::announce;
use crate::shell::{Beat, CARD_PAUSE_MS, CLEAR_PAUSE_MS, DEALER_PAUSE_MS, Sound};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, Move, View};

pub fn beats(mut view: View, events: &[Event]) -> Vec<Beat<View>> {
    let mut beats = Vec::new();
    let mut player_card_is_new = false;
    let mut settling = false;
    for &event in events {
        let pause = match event {
            Event::PlayerCard(_) if view.dealer.is_empty() => CLEAR_PAUSE_MS,
            Event::PlayerCard(_)
                if view
                    .active_hand()
                    .is_some_and(|hand| hand.cards.len() == 1 && hand.split) =>
            {
                CARD_PAUSE_MS
            }
            Event::Turn(1..) | Event::HoleTurned(_) if player_card_is_new => DEALER_PAUSE_MS,
            Event::DealerCard(_) if !view.dealer.is_empty() => DEALER_PAUSE_MS,
            Event::InsuranceSettled(_) | Event::HandSettled { .. }
                if !view.hole_down && !settling =>
            {
                settling = true;
                CARD_PAUSE_MS
            }
            _ => 0,
        };
        player_card_is_new |= matches!(event, Event::PlayerCard(_));
        view.apply(event);
        beats.push(Beat {
            pause,
            says: announce(event, &view),
            scene: view.clone(),
            sound: sound(event),
        });
    }
    beats
}

fn sound(event: Event) -> Option<Sound> {
    match event {
        Event::PlayerCard(_) | Event::DealerCard(_) | Event::HoleTurned(_) => Some(Sound::Card),
        Event::RoundOver(net) if net > Chips::ZERO => Some(Sound::Win),
        Event::Started(_) | Event::RoundOver(_) | Event::Moved(Move::Split | Move::Insure) => {
            Some(Sound::Chips)
        }
        _ => None,
    }
}
