//! What the poker table shows, and how it moves on from event to event.

use super::narration::announce;
use crate::shell::{Beat, CARD_PAUSE_MS, CLEAR_PAUSE_MS, Sound};
use arcade_rules::Chips;
use arcade_rules::poker::{BySeat, Event, Hand, Places, Seat, View};

/// Long enough to read what the last move was.
const DEALER_PAUSE_MS: u32 = 750;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    /// The player's.
    pub view: View,
    /// Places whose cards have been thrown away and not yet replaced.
    pub gaps: BySeat<Places>,
    /// False while new cards still lie where the discards did.
    pub is_sorted: bool,
}

impl From<View> for Scene {
    fn from(view: View) -> Scene {
        Scene {
            view,
            gaps: BySeat::from_fn(|_| Places::NONE),
            is_sorted: true,
        }
    }
}

/// A hand's places in the order in which a player holds the cards: matched ranks first, then the highest.
pub fn sorted_places(hand: Hand) -> [usize; 5] {
    let weight = |place: usize| {
        (
            hand.places(|card| card.rank() == hand.0[place].rank())
                .count(),
            hand.0[place],
        )
    };
    let mut places = [0; 5];
    for place in 0..5 {
        places[(0..5)
            .filter(|&other| weight(other) > weight(place))
            .count()] = place;
    }
    places
}

impl Scene {
    /// The places of the player's cards, from the left.
    pub fn order(&self) -> Option<[usize; 5]> {
        self.view.holding.map(|holding| {
            sorted_places(if self.is_sorted {
                holding.hand
            } else {
                holding.dealt
            })
        })
    }
}

/// The beats that lead on from a view, given each event and the player's view after it.
/// `name` is the opponent's.
pub fn beats(
    mut before: View,
    steps: impl Iterator<Item = (Event, View)>,
    name: &str,
) -> Vec<Beat<Scene>> {
    let mut beats = Vec::new();
    for (event, view) in steps {
        let mut pause = match event {
            Event::Dealt => CLEAR_PAUSE_MS,
            _ if beats.is_empty() => 0,
            Event::MatchOver { .. } => 0,
            _ => DEALER_PAUSE_MS,
        };
        let mut scene = Scene::from(view);
        if let Event::Drew {
            seat,
            count: count @ 1..,
        } = event
        {
            let mut emptied = Scene::from(before);
            emptied.gaps[seat] = match view.holding.filter(|_| seat == view.seat) {
                Some(holding) => holding.discards,
                // Which cards the dealer threw is not public, only how many.
                None => (5 - usize::from(count)..5).collect(),
            };
            beats.push(Beat {
                pause,
                scene: emptied,
                says: String::new(),
                sound: None,
            });
            (pause, scene.is_sorted) = (CARD_PAUSE_MS, seat != view.seat);
        }
        beats.push(Beat {
            pause,
            scene,
            says: announce(event, &view, name),
            sound: sound(event, view.seat),
        });
        before = view;
    }
    if beats.last().is_some_and(|beat| !beat.scene.is_sorted) {
        beats.push(Beat {
            pause: CARD_PAUSE_MS,
            scene: before.into(),
            says: String::new(),
            sound: None,
        });
    }
    beats
}

fn sound(event: Event, seat: Seat) -> Option<Sound> {
    match event {
        Event::Dealt | Event::Drew { count: 1.., .. } | Event::Shown(_) | Event::Folded(_) => {
            Some(Sound::Card)
        }
        Event::Bet(amount) | Event::Raised(amount) | Event::Called { amount, .. } => {
            (amount > Chips::ZERO).then_some(Sound::Chips)
        }
        Event::Settled(outcome) if outcome.net_for(seat) > Chips::ZERO => Some(Sound::Win),
        Event::Anted | Event::Settled(_) => Some(Sound::Chips),
        _ => None,
    }
}
