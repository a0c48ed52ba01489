//! A round written down, so that it can be played again.

use super::{
    Event, FullGame, FullView, Game, MIDDLE_SEAT, Move, Refusal, Rules, SEATS, Setup, View, Wager,
    Wagers,
};
use crate::{Card, Chips, Decks, MAX_STACKED, Seed, Shoe};

/// The rules, stakes, cards and moves of one round.
///
/// Feed it a round's events with [`Transcript::record`]. It learns the hole card only when that
/// is turned, so it is complete once the round is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// The rules in force.
    pub rules: Rules,
    /// The limits and the side bets on offer.
    pub setup: Setup,
    /// The balance before the bet.
    pub balance: Chips,
    /// What was on each spot.
    pub wagers: Wagers,
    /// The cards in the order they left the shoe.
    pub cards: heapless::Vec<Card, MAX_STACKED, u16>,
    /// Every spot's moves, in the order they were made.
    pub moves: heapless::Vec<Move, MAX_STACKED, u16>,
}

impl Transcript {
    /// An empty transcript for the round about to be dealt at this table.
    pub fn before<const SPOTS: usize>(view: &View<SPOTS>) -> Transcript {
        Transcript {
            rules: view.rules,
            setup: view.setup,
            balance: view.balance,
            wagers: [None; SEATS],
            cards: heapless::Vec::new(),
            moves: heapless::Vec::new(),
        }
    }

    /// Notes one event.
    pub fn record(&mut self, event: Event) {
        match event {
            Event::Started(bet) => self.wagers[usize::from(MIDDLE_SEAT)] = Some(Wager::of(bet)),
            Event::Placed { seat, owner, bet } => {
                if let Some(place) = self.wagers.get_mut(usize::from(seat)) {
                    *place = Some(Wager {
                        owner,
                        ..Wager::of(bet)
                    });
                }
            }
            Event::SidePlaced(side, stake) => {
                if let Some(wager) = self.wagers.iter_mut().flatten().last() {
                    wager.sides[side as usize] = stake;
                }
            }
            Event::Moved(choice) => _ = self.moves.push(choice),
            Event::PlayerCard(card) | Event::DealerCard(card) => _ = self.cards.push(card),
            Event::HoleTurned(card) => {
                let place = 2 * self.wagers.iter().flatten().count() + 1;
                _ = self.cards.insert(place.min(self.cards.len()), card);
            }
            _ => {}
        }
    }

    /// Plays the round again, calling `watch` with each event and the view after it.
    pub fn replay(&self, mut watch: impl FnMut(Event, &FullView)) -> Result<(), Refusal> {
        // The infinite shoe can be stacked with any cards, and the size changes no outcome.
        let mut shoe: Shoe = Shoe::new(Decks::INFINITE, 0, Seed::from_number(0));
        shoe.stack(&self.cards).map_err(Refusal::Stack)?;
        let mut game = FullGame::from(Game::with_source(self.rules, self.balance, shoe));
        game.set_setup(self.setup)?;
        let mut view = game.view().clone();
        let mut show = |event| {
            view.apply(event);
            watch(event, &view);
        };
        game.deal(&self.wagers, &mut show)?;
        let mut moves = self.moves.iter();
        moves.try_for_each(|&choice| game.apply_with(choice, &mut show))
    }
}
