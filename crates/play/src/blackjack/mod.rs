//! Blackjack, whose dealer is part of the rules, and the neighbours at a full table.

mod chart;
mod company;

pub use chart::by_the_chart;
pub use company::{Company, NEIGHBOURS, play_neighbours};

use arcade_rules::CardSource;
use arcade_rules::blackjack::{Action, Event, Game, Refusal, Step, View};

use crate::TableGame;

impl<S: CardSource> TableGame for Game<S> {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Opponent = ();

    fn view(&self) -> View {
        Game::view(self).clone()
    }

    fn apply(&mut self, action: Action, _: &(), emit: impl FnMut(Event)) -> Result<(), Refusal> {
        self.apply_with(action, emit)
    }

    fn is_mid_hand(&self) -> bool {
        Game::view(self).step != Step::Betting
    }
}
