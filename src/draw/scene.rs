//! What the poker table shows, and how it moves on from event to event.

use super::narration::announce;
use crate::presenter::{Beat, CARD_PAUSE_MS, CLEAR_PAUSE_MS};
use crate::sound::Sound;
use arcade_rules::Chips;
use arcade_rules::poker::{Board, BySeat, Event, Places, Seat, View};

/// Long enough to read what the last move was.
const DEALER_PAUSE_MS: u32 = 750;

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    /// The player's.
    pub view: View,
    /// Places whose cards have been thrown away and not yet replaced.
    pub gaps: BySeat<Places>,
}

impl From<View> for Scene {
    fn from(view: View) -> Scene {
        Scene {
            view,
            gaps: BySeat::from_fn(|_| Places::NONE),
        }
    }
}

/// The beats that lead from a board to the player's view after some events.
pub fn beats(before: Board, events: &[Event], after: View) -> Vec<Beat<Scene>> {
    let mut view = after;
    view.board = before;
    let mut beats = Vec::new();
    for &event in events {
        let mut pause = match event {
            Event::Dealt => CLEAR_PAUSE_MS,
            _ if beats.is_empty() => 0,
            Event::MatchOver { .. } => 0,
            _ => DEALER_PAUSE_MS,
        };
        if let Event::Drew {
            seat,
            count: count @ 1..,
        } = event
        {
            let mut scene = Scene::from(view);
            scene.gaps[seat] = match (seat, view.holding) {
                (Seat::Player, Some(holding)) => holding.discards,
                // Which cards the dealer threw is not public, only how many.
                _ => (5 - usize::from(count)..5).fold(Places::NONE, Places::toggled),
            };
            beats.push(Beat {
                pause,
                view: scene,
                says: String::new(),
                sound: None,
            });
            pause = CARD_PAUSE_MS;
        }
        view.board.apply(event);
        beats.push(Beat {
            pause,
            view: view.into(),
            says: announce(event, &view),
            sound: sound(event),
        });
    }
    beats
}

fn sound(event: Event) -> Option<Sound> {
    match event {
        Event::Dealt | Event::Drew { count: 1.., .. } | Event::Shown(_) | Event::Folded(_) => {
            Some(Sound::Card)
        }
        Event::Bet(amount) | Event::Raised(amount) | Event::Called { amount, .. } => {
            (amount > Chips::ZERO).then_some(Sound::Chips)
        }
        Event::Settled(outcome) if outcome.net > Chips::ZERO => Some(Sound::Win),
        Event::Anted | Event::Settled(_) => Some(Sound::Chips),
        _ => None,
    }
}
