//! When each event of a round appears, and how it sounds.

use super::narration::announce;
use crate::shell::{
    Beat, CARD_PAUSE_MS, CLEAR_PAUSE_MS, DEALER_PAUSE_MS, Preference, Presenter, Sound,
};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, FullView, Move};
use serde::{Deserialize, Serialize};

const SLOW: Preference = Preference::OfGame(20);
const FAST: Preference = Preference::OfGame(21);

/// How quickly cards go round a full table, and the neighbours decide.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
pub enum Pace {
    Slow,
    #[default]
    Brisk,
    Fast,
}

impl Pace {
    pub fn options() -> Vec<(Pace, String)> {
        let all = [
            (Pace::Slow, "Slow"),
            (Pace::Brisk, "Brisk"),
            (Pace::Fast, "Fast"),
        ];
        all.map(|(pace, name)| (pace, name.to_owned())).into()
    }

    /// The player's setting. Tracked.
    pub fn chosen() -> Pace {
        match (SLOW.is_on(), FAST.is_on()) {
            (true, _) => Pace::Slow,
            (_, true) => Pace::Fast,
            _ => Pace::Brisk,
        }
    }

    pub fn choose(self) {
        SLOW.set(self == Pace::Slow);
        FAST.set(self == Pace::Fast);
    }

    /// A neighbour's thinking. A card of the deal takes a third of it.
    pub fn decision_ms(self) -> u32 {
        [950, 420, 180][self as usize]
    }
}

pub fn beats(mut view: FullView, events: &[Event], pace: Pace) -> Vec<Beat<FullView>> {
    let mut beats = Vec::new();
    let (mut card_is_new, mut settling) = (false, false);
    for &event in events {
        let is_shared = view.spots().len() > 1;
        let is_split = view
            .active_hand()
            .is_some_and(|hand| hand.cards.len() == 1 && hand.split);
        let is_dealing = !view.hole_down && view.dealer.len() < 2;
        let pause = match event {
            Event::PlayerCard(_) if view.face_up().next().is_none() => CLEAR_PAUSE_MS,
            Event::PlayerCard(_) | Event::DealerCard(_) | Event::HoleDealt if is_dealing => {
                u32::from(is_shared) * pace.decision_ms() / 3
            }
            Event::PlayerCard(_) if is_split => CARD_PAUSE_MS,
            Event::Moved(Move::Decline) => 0,
            Event::Moved(_) if !view.is_own() => pace.decision_ms(),
            Event::Turn(1..) if !view.is_own() => 0,
            Event::Turn(1..) | Event::HoleTurned(_) if card_is_new => DEALER_PAUSE_MS,
            // On a phone the next spot takes this one's place, so its last card needs a moment.
            Event::Spot(_) if card_is_new && view.hole_down && view.is_own() => DEALER_PAUSE_MS,
            Event::DealerCard(_) => DEALER_PAUSE_MS,
            Event::InsuranceSettled(_) | Event::HandSettled { .. }
                if !view.hole_down && !settling =>
            {
                settling = true;
                CARD_PAUSE_MS
            }
            _ => 0,
        };
        card_is_new = match event {
            Event::PlayerCard(_) => true,
            Event::HoleDealt | Event::Spot(_) if is_shared => false,
            _ => card_is_new,
        };
        view.apply(event);
        beats.push(Beat {
            pause,
            says: announce(event, &view),
            scene: view.clone(),
            sound: sound(event, &view),
        });
    }
    beats
}

/// Skips to the player's turn or the dealer's, at a table that is shared.
pub fn hurry(presenter: Presenter<FullView>) {
    presenter.hurry(|view| view.spots().len() > 1 && view.dealer.len() < 2);
}

fn sound(event: Event, view: &FullView) -> Option<Sound> {
    match event {
        Event::PlayerCard(_) | Event::DealerCard(_) | Event::HoleTurned(_) => Some(Sound::Card),
        Event::RoundOver(net) if net > Chips::ZERO => Some(Sound::Win),
        Event::SideSettled(_, line) if line.pays() > 0 && view.is_own() => Some(Sound::Win),
        Event::Cleared | Event::RoundOver(_) | Event::Moved(Move::Split | Move::Insure) => {
            Some(Sound::Chips)
        }
        _ => None,
    }
}
