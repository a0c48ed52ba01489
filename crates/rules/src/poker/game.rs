//! A match.

use super::{
    ANTE, Action, Board, BySeat, Event, Events, Hand, Holding, Places, Refusal, Seat, Showdown,
    StacksError, Step, Transcript, View,
};
use crate::{Card, CardSource, Chips, Deck, Seed};

/// A whole match, hidden cards included. Show it only through [`Game::view`].
///
/// With the `serde` feature a `Game<Deck>` can be saved. Loading replays the hand, so a damaged
/// save is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<S: CardSource = Deck> {
    pub(super) source: S,
    pub(super) board: Board,
    pub(super) holdings: Option<BySeat<Holding>>,
}

impl Game {
    /// Deals from another seed from now on. The cards on the table stay.
    pub fn reseed(&mut self, seed: Seed) {
        self.source.reseed(seed);
    }
}

impl<S: CardSource> Game<S> {
    /// A match with $500 each, waiting for the first deal.
    pub fn new(source: S) -> Game<S> {
        Game::on(Board::default(), source)
    }

    /// A match with these stacks, which must total $1,000, waiting for a deal.
    pub fn with_stacks(source: S, stacks: BySeat<Chips>) -> Result<Game<S>, StacksError> {
        Ok(Game::on(Board::with_stacks(stacks)?, source))
    }

    pub(super) fn on(board: Board, source: S) -> Game<S> {
        Game {
            source,
            board,
            holdings: None,
        }
    }

    /// What is public.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What a seat may see.
    pub fn view(&self, seat: Seat) -> View {
        View {
            seat,
            board: self.board,
            holding: self.holdings.map(|holdings| holdings[seat]),
        }
    }

    /// Whose turn it is, or `None` between hands.
    pub fn to_act(&self) -> Option<Seat> {
        self.board.to_act()
    }

    /// Every action that [`Game::apply`] would accept.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<S> {
        self.board.legal_actions()
    }

    /// Where the cards come from.
    pub fn source(&self) -> &S {
        &self.source
    }

    /// The hand on the table, finished or not; `None` before a match's first deal.
    /// It holds both seats' cards.
    pub fn transcript(&self) -> Option<Transcript> {
        Some(Transcript::of(&self.board, self.holdings?))
    }

    /// Between hands, clears the table and gives each seat the other's stack, for two who take
    /// turns to act first.
    pub fn exchange_seats(&mut self) -> Result<(), Refusal> {
        self.board.check(Action::NewMatch)?;
        (self.board, self.holdings) = (self.board.exchanged(), None);
        Ok(())
    }

    /// Takes an action for the seat to act and reports what happened, or refuses it and changes
    /// nothing.
    pub fn apply(&mut self, action: Action) -> Result<Events, Refusal> {
        let mut next = Some(self.board.announce(action)?);
        match (action, self.to_act()) {
            (Action::Deal, _) => self.deal(),
            (Action::NewMatch, _) => self.holdings = None,
            (Action::Draw(discards), Some(seat)) => self.replace(seat, discards),
            _ => {}
        }
        let mut events = Events::new();
        while let Some(event) = next {
            self.board.apply(event);
            // The longest run fits: a call, the showdown, the payout, the end of the match.
            events.push(event).ok();
            next = self.consequence();
        }
        Ok(events)
    }

    /// The event that follows by itself, if nobody is to act.
    fn consequence(&self) -> Option<Event> {
        let board = &self.board;
        if board.step() != Step::Resolving {
            return None;
        }
        if !board.is_dealt() {
            return Some(Event::Dealt);
        }
        if board.outcome().is_some() {
            let can_ante = |&seat: &Seat| board.stack(seat) >= ANTE;
            let winner = Seat::BOTH.into_iter().find(can_ante)?;
            return Some(Event::MatchOver { winner });
        }
        Some(match board.due_outcome() {
            Some(outcome) => Event::Settled(outcome),
            None => Event::Shown(Showdown(self.holdings?.map(|holding| holding.hand))),
        })
    }

    fn deal(&mut self) {
        self.source.begin_round();
        let mut hands = BySeat::from_fn(|_| Hand([Card::ALL[0]; 5]));
        for place in 0..5 {
            for seat in Seat::BOTH {
                hands[seat].0[place] = self.source.draw();
            }
        }
        self.holdings = Some(hands.map(Holding::new));
    }

    fn replace(&mut self, seat: Seat, discards: Places) {
        if let Some(holdings) = &mut self.holdings {
            holdings[seat].discards = discards;
            for place in discards.iter() {
                holdings[seat].hand.0[place] = self.source.draw();
            }
        }
    }
}
