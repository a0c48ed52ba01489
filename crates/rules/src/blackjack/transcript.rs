//! A round written down, so that it can be played again.

use super::{Action, Event, Game, Move, Refusal, Rules, View};
use crate::{Card, Chips, Decks, Seed, Shoe};

/// The rules, stake, cards and moves of one round.
///
/// Feed it a round's events with [`Transcript::record`]. It learns the hole card only when that
/// is turned, so it is complete once the round is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// The rules in force.
    pub rules: Rules,
    /// The balance before the bet.
    pub balance: Chips,
    /// The opening bet.
    pub bet: Chips,
    /// The cards in the order they left the shoe.
    pub cards: heapless::Vec<Card, 112, u8>,
    /// The player's moves.
    pub moves: heapless::Vec<Move, 96, u8>,
}

impl Transcript {
    /// An empty transcript for the round about to be dealt at this table.
    pub fn before(view: &View) -> Transcript {
        Transcript {
            rules: view.rules,
            balance: view.balance,
            bet: Chips::ZERO,
            cards: heapless::Vec::new(),
            moves: heapless::Vec::new(),
        }
    }

    /// Notes one event.
    pub fn record(&mut self, event: Event) {
        const HOLE_PLACE: usize = 3;
        match event {
            Event::Started(bet) => self.bet = bet,
            Event::Moved(choice) => _ = self.moves.push(choice),
            Event::PlayerCard(card) | Event::DealerCard(card) => _ = self.cards.push(card),
            Event::HoleTurned(card) => {
                _ = self.cards.insert(HOLE_PLACE.min(self.cards.len()), card);
            }
            _ => {}
        }
    }

    /// Plays the round again, calling `watch` with each event and the view after it.
    pub fn replay(&self, mut watch: impl FnMut(Event, &View)) -> Result<(), Refusal> {
        // The infinite shoe can be stacked with any cards, and the size changes no outcome.
        let mut shoe: Shoe = Shoe::new(Decks::INFINITE, 0, Seed::from_number(0));
        shoe.stack(&self.cards).map_err(Refusal::Stack)?;
        let mut game = Game::with_source(self.rules, self.balance, shoe);
        let mut view = game.view().clone();
        let moves = self.moves.iter().map(|&choice| Action::Play(choice));
        for action in [Action::Deal(self.bet)].into_iter().chain(moves) {
            for event in game.apply(action)? {
                view.apply(event);
                watch(event, &view);
            }
        }
        Ok(())
    }
}
