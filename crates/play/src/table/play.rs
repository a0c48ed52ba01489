//! The table with its cards, and the characters' turns.

use super::{Format, Room, Setup, Sitter};
use arcade_dealers::table::{Reputation, Spot};
use arcade_rules::table::{Action, Event, Game, MOST_SEATS, Refusal, SeatingError, Stakes};
use arcade_rules::{Chips, Deck, Seed};

/// Hears each event, with the table just after it.
type Listener<'a> = &'a mut dyn FnMut(Event, &Table);

/// Why the next hand cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DealRefusal {
    #[error("this hand is not over yet")]
    MidHand,
    #[error("the tournament is over")]
    Finished,
    #[error(transparent)]
    Seating(#[from] SeatingError),
}

/// A whole game as one value. It only ever waits for a person.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Table {
    room: Room,
    game: Option<Game>,
    deck: Deck,
    /// The seed of the characters' choices, and how many they have made.
    dice: (u64, u64),
    /// By chair.
    reputations: [Reputation; MOST_SEATS],
}

impl Table {
    /// Before the first hand, in which the first chair is dealt the first card.
    pub fn new(setup: Setup, deck: Deck, dice: u64) -> Table {
        Table {
            room: Room::new(setup),
            game: None,
            deck,
            dice: (dice, 0),
            reputations: Default::default(),
        }
    }

    /// Gives a new table other stacks (by chair), another first blind, and the button elsewhere.
    pub fn arranged(
        mut self,
        stacks: &[Chips],
        small_blind: Chips,
        button: usize,
    ) -> Result<Table, SeatingError> {
        Stakes {
            small_blind,
            ..Stakes::default()
        }
        .check(stacks)?;
        let chairs = self.room.setup.sitters().len();
        for (own, &stack) in self.room.starting_stacks[..chairs].iter_mut().zip(stacks) {
            *own = stack;
        }
        (self.room.first_blind, self.room.button) = (small_blind, button % chairs);
        Ok(self)
    }

    /// Starts again with a new setup, and drops any hand in play. From one game with rebuys to
    /// another, whoever stays in their chair keeps their stack.
    pub fn reset(&mut self, setup: Setup) {
        let (before, mut room) = (self.room, Room::new(setup));
        let carries_on = before.setup.format == Format::Rebuys && setup.format == Format::Rebuys;
        for (chair, sitter) in setup.sitters().iter().enumerate() {
            if carries_on && before.setup.sitters().get(chair) == Some(sitter) {
                room.starting_stacks[chair] = before.stack(chair);
            } else {
                self.reputations[chair] = Reputation::default();
            }
        }
        (self.room, self.game) = (room, None);
    }

    /// Takes the cards still to come, and the characters' choices, from new chance.
    pub fn reseed(&mut self, seed: u64) {
        self.deck.reseed(Seed::from_number(seed));
        self.dice = (seed, 0);
    }

    /// What everyone sees.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The latest hand, hidden cards included.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// How each seat of the latest hand has been seen to play.
    pub fn reputations(&self) -> [Reputation; MOST_SEATS] {
        let mut by_seat = [Reputation::default(); MOST_SEATS];
        for (seat, chair) in self.room.seated().enumerate() {
            by_seat[seat] = self.reputations[chair];
        }
        by_seat
    }

    /// The decision that is due, if one is.
    pub fn spot(&self) -> Option<Spot> {
        let game = self.game.as_ref()?;
        Some(Spot {
            view: game.view(game.board().to_act()?),
            reputations: self.reputations(),
        })
    }

    /// Whether a table read from a save can be played on.
    pub fn is_sound(&self) -> bool {
        let fits = |game: Game| {
            game.is_sound() && game.board().players().len() == self.room.seated().count()
        };
        self.room.setup.is_sound()
            && self.room.button < MOST_SEATS
            && self.room.board.as_ref() == self.game().map(Game::board)
            && self.game.is_none_or(fits)
    }

    /// Makes any rebuys, moves the button, deals, and plays until a person must decide.
    pub fn deal(&mut self, tell: Listener) -> Result<(), DealRefusal> {
        let (before, mut room) = (self.room, self.room);
        if before.is_mid_hand() {
            return Err(DealRefusal::MidHand);
        } else if before.is_finished() {
            return Err(DealRefusal::Finished);
        }
        for chair in 0..before.setup.sitters().len() {
            room.starting_stacks[chair] = before.stack(chair) + before.rebuy(chair);
        }
        if before.board.is_some() {
            room.button = room.chair(0);
        }
        let stacks: [Chips; MOST_SEATS] =
            core::array::from_fn(|seat| room.starting_stacks[room.chair(seat)]);
        let game = Game::deal(
            before.next_stakes(),
            &stacks[..room.seated().count()],
            &mut self.deck,
        )?;
        room.hands = room.hands.saturating_add(1);
        self.room = room;
        self.follow(Event::Dealt, &game, tell);
        self.let_characters_act(tell);
        Ok(())
    }

    /// Takes the action of the person whose turn it is and the characters' answers, or refuses and
    /// changes nothing.
    pub fn act(&mut self, action: Action, tell: Listener) -> Result<(), Refusal> {
        self.take(action, tell)?;
        self.let_characters_act(tell);
        Ok(())
    }

    fn let_characters_act(&mut self, tell: Listener) {
        while let Some(spot) = self.spot()
            && let Sitter::Character(character) =
                self.room.setup.sitters()[self.room.chair(spot.view.seat)]
        {
            // It counts down from the top, since a practice deck counts up through the same seed.
            self.dice.1 = self.dice.1.wrapping_add(1);
            let roll = Seed::from_number(self.dice.0).pick(!self.dice.1, u32::MAX);
            if self.take(character.choose(&spot, roll), tell).is_err() {
                return;
            }
        }
    }

    fn take(&mut self, action: Action, tell: Listener) -> Result<(), Refusal> {
        let (mut game, chair) = self.game.zip(self.room.to_act()).ok_or(Refusal::NoHand)?;
        game.board().check(action)?;
        self.reputations[chair].note(game.board(), action);
        let mut deck = self.deck.clone();
        game.apply(action, &mut deck, &mut |event, game| {
            self.follow(event, game, tell)
        })?;
        self.deck = deck;
        self.game = Some(game);
        self.room.board = Some(*game.board());
        Ok(())
    }

    fn follow(&mut self, event: Event, game: &Game, tell: Listener) {
        (self.game, self.room.board) = (Some(*game), Some(*game.board()));
        if self.room.setup.format == Format::Tournament && !self.room.is_mid_hand() {
            self.room.award_places();
        }
        tell(event, self);
    }
}
