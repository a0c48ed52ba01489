//! One picture of the poker table, its words, and how long it waits for the next.

use super::people::{Names, ordinal};
use crate::shell::{Beat, CARD_PAUSE_MS, DEALER_PAUSE_MS, Sound};
use arcade_play::table::{Room, Sitter};
use arcade_rules::Chips;
use arcade_rules::table::{Event, Game, Holding, Phase};

/// Long enough to read a hand that has been shown, or who has won a pot.
const READING_PAUSE_MS: u32 = 1_100;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub room: Room,
    /// The chair at the foot of the screen.
    pub viewer: usize,
    /// That chair's cards. Among friends they are here only on its turn.
    pub holding: Option<Holding>,
    /// The latest that was worth words, if it was seen to happen.
    pub event: Option<Event>,
    pub names: Names,
}

impl Scene {
    pub fn new(room: &Room, game: Option<&Game>, viewer: usize, names: Names) -> Scene {
        let seat = room
            .seat(viewer)
            .filter(|_| !room.setup.is_shared() || room.to_act() == Some(viewer));
        Scene {
            room: *room,
            viewer,
            holding: game.zip(seat).map(|(game, seat)| game.view(seat).holding),
            event: None,
            names,
        }
    }

    pub fn is_viewers_turn(&self) -> bool {
        self.room.to_act() == Some(self.viewer)
    }

    pub fn is_viewers_draw(&self) -> bool {
        self.is_viewers_turn()
            && self
                .room
                .board
                .is_some_and(|board| board.phase() == Phase::Draw)
    }

    /// Whether all that is left of the hand is to watch the characters.
    pub fn people_have_folded(&self) -> bool {
        self.room.setup.people().all(|chair| {
            self.room
                .player(chair)
                .is_none_or(|player| player.has_folded)
        })
    }

    pub fn describe(&self, event: Event) -> String {
        let names: Vec<&str> = self
            .room
            .seated()
            .map(|chair| self.names[chair].as_str())
            .collect();
        let you = self.room.seat(0).filter(|_| !self.room.setup.is_shared());
        self.room
            .board
            .map(|board| board.describe(event, &names, you).to_string())
            .unwrap_or_default()
    }

    /// Who took each pot of a finished hand, the main pot first.
    fn results(&self) -> Vec<String> {
        let Some(board) = self.room.board.filter(|_| !self.room.is_mid_hand()) else {
            return Vec::new();
        };
        let result = |(number, pot)| {
            self.describe(Event::Won {
                number,
                pot,
                winners: board.winners(pot),
            })
        };
        board.pots().into_iter().enumerate().map(result).collect()
    }

    /// How a tournament came out.
    fn ending(&self) -> Option<String> {
        let (room, placed) = (&self.room, |chair: usize| {
            Some((self.room.places[chair]?, chair))
        });
        let (place, chair) = room
            .setup
            .people()
            .filter_map(placed)
            .min()
            .filter(|_| room.is_finished())?;
        let (name, ending) = (
            &self.names[chair],
            if room.setup.is_shared() {
                ["s", "es"]
            } else {
                [""; 2]
            },
        );
        Some(match place {
            1 => format!("{name} win{} the tournament!", ending[0]),
            _ => format!(
                "{name} finish{} {} of {}",
                ending[1],
                ordinal(place),
                room.setup.sitters().len()
            ),
        })
    }

    fn prompt(&self) -> String {
        let Some(board) = self.room.board.filter(|_| self.is_viewers_turn()) else {
            return String::new();
        };
        let turn = match self.room.setup.is_shared() {
            true => format!("{}'s turn", self.names[self.viewer]),
            false => "Your turn".into(),
        };
        match board.to_call() {
            _ if board.phase() == Phase::Draw => format!("{turn}: tap the cards to throw away"),
            Chips::ZERO => turn,
            amount => format!("{turn}: {amount} to call"),
        }
    }

    /// A headline, and a smaller line under it.
    pub fn words(&self) -> (String, String) {
        let lines = match self.room.board {
            None => vec!["Deal when you are ready".into()],
            Some(_) if self.room.is_mid_hand() => {
                let event = self.event.filter(|event| *event != Event::Dealt);
                event
                    .map(|event| self.describe(event))
                    .into_iter()
                    .chain([self.prompt()])
                    .collect()
            }
            Some(_) => self.ending().into_iter().chain(self.results()).collect(),
        };
        let mut lines = lines.into_iter().filter(|line| !line.is_empty());
        (
            lines.next().unwrap_or_default(),
            lines.collect::<Vec<_>>().join(". "),
        )
    }

    /// Shows an event. The first of a show answers a tap, and so does not wait.
    pub fn beat(self, event: Event, is_first: bool) -> Beat<Scene> {
        let is_a_person = |seat| self.room.setup.sitters()[self.room.chair(seat)] == Sitter::Person;
        let is_showdown = self
            .room
            .board
            .is_some_and(|board| board.still_in().count() > 1);
        let (pause, sound) = match event {
            Event::Dealt | Event::Folded { .. } | Event::Reshuffled => {
                (DEALER_PAUSE_MS, Some(Sound::Card))
            }
            Event::Called {
                amount: Chips::ZERO,
                ..
            } => (DEALER_PAUSE_MS, None),
            Event::Called { .. } | Event::Raised { .. } => {
                (DEALER_PAUSE_MS + 200, Some(Sound::Chips))
            }
            Event::Returned { .. } => (DEALER_PAUSE_MS, None),
            Event::Collected => (CARD_PAUSE_MS, None),
            Event::Drew { .. } | Event::Shown => (DEALER_PAUSE_MS + 100, Some(Sound::Card)),
            Event::Won { winners, .. } => (
                if is_showdown { READING_PAUSE_MS } else { 0 },
                Some(if winners.iter().any(is_a_person) {
                    Sound::Win
                } else {
                    Sound::Chips
                }),
            ),
        };
        let mut says = self.describe(event);
        for (chair, name) in self.names.iter().enumerate() {
            let shown = self
                .room
                .player(chair)
                .and_then(|player| player.shown)
                .filter(|_| event == Event::Shown);
            says.extend(shown.map(|hand| format!(". {name}: {}", hand.name())));
        }
        let is_news = matches!(event, Event::Dealt)
            || matches!(event, Event::Drew { seat, .. } if self.room.chair(seat) == self.viewer);
        let own = self
            .holding
            .filter(|_| is_news && !self.room.setup.is_shared());
        says.extend(own.map(|own| format!(". You hold: {}", own.hand.name())));
        says.extend((!says.is_empty()).then_some('.'));
        let event =
            Some(event).filter(|event| !matches!(event, Event::Collected | Event::Returned { .. }));
        Beat {
            pause: if is_first { 0 } else { pause },
            scene: Scene { event, ..self },
            says,
            sound,
        }
    }

    /// Ends a show. Among friends the table turns here, to face whoever is next.
    pub fn at_rest(self, last: Option<&Beat<Scene>>) -> Beat<Scene> {
        let has_turned = last.is_some_and(|last| last.scene.viewer != self.viewer);
        Beat {
            pause: if has_turned { DEALER_PAUSE_MS } else { 0 },
            says: self.ending().unwrap_or_else(|| self.prompt()),
            scene: Scene {
                event: last.and_then(|last| last.scene.event),
                ..self
            },
            sound: None,
        }
    }
}
