//! Blackjack, whose dealer is part of the rules.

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

    fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let view = Game::view(self);
        [
            Action::Deal(view.rules.table.bet_step()),
            Action::FreshStart,
        ]
        .into_iter()
        .filter(|&action| view.check(action).is_ok())
        .chain(view.legal_moves().map(Action::Play))
    }

    fn apply(&mut self, action: Action, _: &(), emit: impl FnMut(Event)) -> Result<(), Refusal> {
        self.apply_with(action, emit)
    }

    fn resume(&mut self, _: &(), _: impl FnMut(Event)) -> Result<(), Refusal> {
        Ok(())
    }

    fn replay(view: &mut View, event: Event) {
        view.apply(event);
    }

    fn is_mid_hand(&self) -> bool {
        Game::view(self).step != Step::Betting
    }
}
