//! Five Card Draw between a human, in either seat, and a [`Dealer`].

use arcade_dealers::{Dealer, Dice};
use arcade_rules::poker::{Action, Event, Game, Outcome, Refusal, Seat, View};
use arcade_rules::{Chips, Deck, Seed};

use crate::{Seating, TableGame};

/// A match, the dice for the opponent's choices, and where the human sits.
///
/// [`Seat::Player`] is whoever acts first, and gets the first card; the human may be either seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poker {
    game: Game,
    dice: Dice,
    seating: Seating,
    seat: Seat,
}

/// Something that happened at the table.
///
/// A public event cannot carry the human's own cards, nor a change of seats, so each comes with the
/// view that follows it, and replaying is taking that view. Seats change with [`Event::Anted`] or
/// [`Event::MatchStarted`], as the table is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PokerEvent {
    /// What both seats saw.
    pub event: Event,
    /// What the human sees just after it.
    pub after: View,
}

impl Poker {
    /// A match with $500 each, waiting for the first deal.
    pub fn new(deck: Deck, dice: Dice, seating: Seating) -> Poker {
        Poker::from_parts(Game::new(deck), dice, seating, seating.opening_seat())
    }

    /// A match that was stored in pieces. `seat` is the human's in `game` as it stands; if
    /// `seating` asks for the other, they change at the next deal.
    pub fn from_parts(game: Game, dice: Dice, seating: Seating, seat: Seat) -> Poker {
        Poker {
            game,
            dice,
            seating,
            seat,
        }
    }

    /// The match, hidden cards included.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The dice for the hand being played, or else for the next. They move on as a hand is settled.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The human's seat in the hand on the table.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// How the human's seat is chosen.
    pub fn seating(&self) -> Seating {
        self.seating
    }

    /// Chooses the human's seat from the next deal on. Each side keeps its money.
    pub fn set_seating(&mut self, seating: Seating) {
        self.seating = seating;
    }

    /// Takes the cards still to come, and the opponent's choices, from new chance.
    pub fn reseed(&mut self, seed: Seed, dice: Dice) {
        self.game.reseed(seed);
        self.dice = dice;
    }

    /// What the human has left.
    pub fn balance(&self) -> Chips {
        self.game.board().stack(self.seat)
    }

    /// What the human gained by the hand on the table, which ended so; negative for a loss.
    pub fn net(&self, outcome: Outcome) -> Chips {
        outcome.net_for(self.seat)
    }

    /// Whether the human may take this action now, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        if self.is_opponents_turn() {
            return Err(Refusal::OutOfTurn(self.game.board().step()));
        }
        self.game.board().check(action)
    }

    /// Takes the human's action and all the opponent's answers, or refuses and changes nothing.
    pub fn act(
        &mut self,
        action: Action,
        opponent: &dyn Dealer,
        mut emit: impl FnMut(PokerEvent),
    ) -> Result<(), Refusal> {
        self.check(action)?;
        if self.seat_for(action) != self.seat {
            self.game.exchange_seats()?;
            self.seat = self.seat.other();
        }
        self.take(action, &mut emit)?;
        self.let_opponent_act(opponent, emit);
        Ok(())
    }

    /// Plays the opponent's turns, if any are due. An opponent that offers nothing legal folds, or
    /// stands pat, so no opponent can leave the game stuck.
    pub fn let_opponent_act(&mut self, opponent: &dyn Dealer, mut emit: impl FnMut(PokerEvent)) {
        while self.is_opponents_turn() {
            let roll = self.dice.roll(self.game.board());
            let choice = opponent.choose(&self.game.view(self.seat.other()), roll);
            let mut actions = choice.into_iter().chain(self.game.legal_actions());
            if !actions.any(|action| self.take(action, &mut emit).is_ok()) {
                return;
            }
        }
    }

    fn is_opponents_turn(&self) -> bool {
        self.game.to_act() == Some(self.seat.other())
    }

    fn seat_for(&self, action: Action) -> Seat {
        match (action, self.seating) {
            (Action::Deal, Seating::Alternate) if self.game.board().is_dealt() => self.seat.other(),
            (Action::Deal, Seating::Alternate) => self.seat,
            (Action::Deal | Action::NewMatch, seating) => seating.opening_seat(),
            _ => self.seat,
        }
    }

    fn take(&mut self, action: Action, emit: &mut dyn FnMut(PokerEvent)) -> Result<(), Refusal> {
        let mut board = *self.game.board();
        for &event in &self.game.apply(action)? {
            board.apply(event);
            if let Event::Settled(_) = event {
                self.dice = self.dice.next_hand();
            }
            let after = View {
                board,
                ..self.game.view(self.seat)
            };
            emit(PokerEvent { event, after });
        }
        Ok(())
    }
}

impl TableGame for Poker {
    type Action = Action;
    type Event = PokerEvent;
    type View = View;
    type Refusal = Refusal;
    type Opponent = dyn Dealer;

    fn view(&self) -> View {
        self.game.view(self.seat)
    }

    fn apply(
        &mut self,
        action: Action,
        opponent: &Self::Opponent,
        emit: impl FnMut(PokerEvent),
    ) -> Result<(), Refusal> {
        self.act(action, opponent, emit)
    }

    fn is_mid_hand(&self) -> bool {
        self.game.to_act().is_some()
    }
}
