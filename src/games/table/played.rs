//! A hand as the record keeps it: enough to play it over.

use crate::save::HandId;
use arcade_dealers::table::{Reputation, Spot};
use arcade_play::table::{Room, Setup, Table};
use arcade_rules::table::{Action, Event, Game, Listed, MOST_SEATS, Stakes};
use arcade_rules::{Card, Chips};
use serde::{Deserialize, Serialize};

#[derive(Clone, Deserialize, Serialize)]
pub struct Played {
    setup: Setup,
    small_blind: Chips,
    button: u8,
    /// By chair.
    stacks: [Chips; MOST_SEATS],
    cards: Vec<Card>,
    actions: Vec<Action>,
    /// By seat, as the hand began. Only the latest hands keep them.
    pub reputations: Option<[Reputation; MOST_SEATS]>,
}

/// A decision of the first chair's.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub struct Due {
    pub hand: HandId,
    /// How many moves of that hand came before it.
    pub place: u8,
    pub spot: Spot,
}

/// Hears each event, with the number of moves before its own, and the table just after it.
type Listener<'a> = &'a mut dyn FnMut(usize, Event, &Room, &Game);

impl Played {
    /// From the table as it has just been dealt.
    pub fn begin(table: &Table) -> Played {
        let room = table.room();
        Played {
            setup: room.setup,
            small_blind: room
                .board
                .map(|board| board.stakes().small_blind)
                .unwrap_or_default(),
            button: room.button as u8,
            stacks: room.starting_stacks,
            cards: Vec::new(),
            actions: Vec::new(),
            reputations: Some(table.reputations()),
        }
    }

    pub fn note(&mut self, event: Event, game: &Game) {
        self.cards = game.cards().collect();
        self.actions.extend(match event {
            Event::Folded { .. } => Some(Action::Fold),
            Event::Called { .. } => Some(Action::Call),
            Event::Raised { to, .. } => Some(Action::RaiseTo(to)),
            Event::Drew { seat, .. } => Some(Action::Draw(game.view(seat).holding.discards())),
            _ => None,
        });
    }

    pub fn id(number: u32, played: &Played) -> HandId {
        HandId::new(
            number,
            played
                .cards
                .iter()
                .take(5)
                .fold(0, |deal, card| deal * 52 + card.index() as u32),
        )
    }

    /// The decision that follows the moves so far.
    pub fn due(&self, number: u32, spot: Spot) -> Due {
        Due {
            hand: Played::id(number, self),
            place: self.actions.len() as u8,
            spot,
        }
    }

    /// Gives the table as the hand ended. A hand that breaks the rules is `None`.
    pub fn replay(&self, tell: Listener) -> Option<(Room, Game)> {
        let mut room = Room {
            button: self.button.into(),
            starting_stacks: self.stacks,
            ..Room::new(self.setup)
        };
        let stacks: Vec<_> = room.seated().map(|chair| self.stacks[chair]).collect();
        let (stakes, deck) = (
            Stakes {
                betting: self.setup.betting,
                small_blind: self.small_blind,
            },
            &mut Listed(&self.cards),
        );
        let mut game = Game::deal(stakes, &stacks, deck).ok()?;
        let mut show = |place, event, game: &Game| {
            room.board = Some(*game.board());
            tell(place, event, &room, game);
        };
        show(0, Event::Dealt, &game);
        for (place, &action) in self.actions.iter().enumerate() {
            game.apply(action, deck, &mut |event, game| show(place, event, game))
                .ok()?;
        }
        Some((room, game))
    }

    pub fn end(&self) -> Option<(Room, Game)> {
        self.replay(&mut |_, _, _, _| {})
    }

    /// What the first chair was asked and what it did, in the hand of this number.
    pub fn decisions(&self, number: u32) -> Vec<(Due, Action)> {
        let (mut made, mut reputations) = (Vec::new(), self.reputations.unwrap_or_default());
        let mut before: Option<(usize, Game)> = None;
        self.replay(&mut |place, event, room, game| {
            let is_a_move = matches!(
                event,
                Event::Folded { .. }
                    | Event::Called { .. }
                    | Event::Raised { .. }
                    | Event::Drew { .. }
            );
            if let Some((seat, before)) = before.filter(|_| is_a_move) {
                let (spot, action) = (
                    Spot {
                        view: before.view(seat),
                        reputations,
                    },
                    self.actions[place],
                );
                if room.chair(seat) == 0 {
                    made.push((
                        Due {
                            place: place as u8,
                            ..self.due(number, spot)
                        },
                        action,
                    ));
                }
                reputations[seat].note(before.board(), action);
            }
            if event != Event::Reshuffled {
                before = game.board().to_act().map(|seat| (seat, *game));
            }
        });
        made
    }
}
