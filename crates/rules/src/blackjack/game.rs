//! The course of a round.

use super::total::is_two_card_21;
use super::{
    Action, Event, Events, Move, Outcome, Refusal, Rules, STARTING_BALANCE, Step, View, points,
};
use crate::{Card, CardSource, Chips, Seed, Shoe, StackError};

/// One player's seat at a table: the view, and the cards that the player cannot see.
///
/// With the `serde` feature, a game on a [`Shoe`] can be saved at any step. Restoring refuses a
/// state that play could not go on from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<S = Shoe> {
    pub(super) view: View,
    pub(super) hole: Option<Card>,
    pub(super) source: S,
}

impl Game {
    /// A game with the starting balance and a full shoe.
    pub fn new(rules: Rules, seed: Seed) -> Game {
        let shoe = Shoe::new(rules.decks, rules.penetration, seed);
        Game::with_source(rules, STARTING_BALANCE, shoe)
    }

    /// Shuffles, and puts `cards` on top of the shoe. Only between rounds.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), Refusal> {
        self.between_rounds(|shoe| shoe.stack(cards))?;
        self.view.seen = [0; 10];
        Ok(())
    }

    /// Changes the rules between rounds. A new size or cut card brings a fresh shoe.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        let old = self.view.rules;
        if (old.decks, old.penetration) == (rules.decks, rules.penetration) {
            self.between_rounds(|_| Ok(()))?;
        } else {
            self.between_rounds(|shoe| shoe.replace(rules.decks, rules.penetration))?;
            self.view.seen = [0; 10];
        }
        self.view.rules = rules;
        Ok(())
    }

    fn between_rounds(
        &mut self,
        change: impl FnOnce(&mut Shoe) -> Result<(), StackError>,
    ) -> Result<(), Refusal> {
        if self.view.step != Step::Betting {
            return Err(Refusal::RoundInProgress);
        }
        change(&mut self.source).map_err(Refusal::Stack)
    }
}

impl<const STACK: usize> Game<Shoe<STACK>> {
    /// Whether the next deal begins with a shuffle: the cut card is out, or the shoe ran dry.
    pub fn shuffle_is_due(&self) -> bool {
        self.source.shuffle_is_due()
    }

    /// Deals from another seed from now on. The cards on the table stay.
    pub fn reseed(&mut self, seed: Seed) {
        self.source.reseed(seed);
    }
}

impl<S: CardSource> Game<S> {
    /// A game that deals from any source, which should match `rules.decks`.
    pub fn with_source(rules: Rules, balance: Chips, source: S) -> Game<S> {
        Game {
            view: View::new(rules, balance),
            hole: None,
            source,
        }
    }

    /// What the player may see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The dealer's card that is face down: for a save, never for the player.
    pub fn hole_card(&self) -> Option<Card> {
        self.hole
    }

    /// Where the cards come from.
    pub fn source(&self) -> &S {
        &self.source
    }

    /// Takes an action and plays on until the player must decide again, or refuses it and
    /// changes nothing.
    pub fn apply(&mut self, action: impl Into<Action>) -> Result<Events, Refusal> {
        let mut events = Events::new();
        self.apply_with(action, |event| {
            let recorded = events.push(event);
            debug_assert!(recorded.is_ok(), "Events has room for any action");
        })?;
        Ok(events)
    }

    /// As [`Game::apply`], but hands over each event as it happens and keeps no list.
    pub fn apply_with(
        &mut self,
        action: impl Into<Action>,
        mut listener: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let action = action.into();
        self.view.check(action)?;
        let mut play = Play {
            game: self,
            listener: &mut listener,
        };
        match action {
            Action::Deal(bet) => play.deal(bet),
            Action::Play(choice) => play.make(choice),
            Action::SetBalance(balance) => play.emit(Event::BalanceSet(balance)),
            Action::FreshStart => play.emit(Event::BalanceSet(STARTING_BALANCE)),
        }
        Ok(())
    }
}

/// A legal action being carried out.
struct Play<'a, S> {
    game: &'a mut Game<S>,
    listener: &'a mut dyn FnMut(Event),
}

impl<S: CardSource> Play<'_, S> {
    fn view(&self) -> &View {
        &self.game.view
    }

    fn emit(&mut self, event: Event) {
        self.game.view.apply(event);
        (self.listener)(event);
    }

    fn draw(&mut self) -> Card {
        if self.game.source.refill() {
            self.emit(Event::Shuffled);
        }
        self.game.source.draw()
    }

    fn draw_to(&mut self, place: fn(Card) -> Event) {
        let card = self.draw();
        self.emit(place(card));
    }

    fn deal(&mut self, bet: Chips) {
        self.emit(Event::Started(bet));
        if self.game.source.begin_round() {
            self.emit(Event::Shuffled);
        }
        self.draw_to(Event::PlayerCard);
        self.draw_to(Event::DealerCard);
        self.draw_to(Event::PlayerCard);
        self.game.hole = Some(self.draw());
        self.emit(Event::HoleDealt);
        if self.view().rules.insurance && points(self.view().dealer[0]) == 1 {
            self.emit(Event::InsuranceOffered);
        } else {
            self.check_naturals();
        }
    }

    fn dealer_has_natural(&self) -> bool {
        match (self.view().dealer.as_slice(), self.game.hole) {
            (&[up], Some(hole)) => is_two_card_21(&[up, hole]),
            (shown, _) => is_two_card_21(shown),
        }
    }

    fn check_naturals(&mut self) {
        let peek = self.view().rules.peek;
        if self.view().hands[0].is_natural() || (peek && self.dealer_has_natural()) {
            return self.finish();
        }
        if peek {
            self.settle_insurance();
        }
        self.emit(Event::Turn(0));
    }

    fn settle_insurance(&mut self) {
        let stake = self.view().insurance;
        if stake > Chips::ZERO {
            let won = self.dealer_has_natural();
            self.emit(Event::InsuranceSettled(if won {
                stake + stake
            } else {
                -stake
            }));
        }
    }

    fn make(&mut self, choice: Move) {
        self.emit(Event::Moved(choice));
        match choice {
            Move::Insure | Move::Decline => self.check_naturals(),
            Move::Hit | Move::Split => self.draw_to_active_hand(),
            Move::Double => {
                self.draw_to(Event::PlayerCard);
                self.next_hand();
            }
            Move::Stand | Move::Surrender => self.next_hand(),
        }
    }

    fn draw_to_active_hand(&mut self) {
        self.draw_to(Event::PlayerCard);
        let view = self.view();
        if !view
            .active_hand()
            .is_some_and(|hand| view.needs_decision(hand))
        {
            self.next_hand();
        }
    }

    fn next_hand(&mut self) {
        let next = self.view().active + 1;
        if usize::from(next) < self.view().hands.len() {
            self.emit(Event::Turn(next));
            self.draw_to_active_hand();
        } else {
            self.finish();
        }
    }

    fn dealer_must_draw(&self) -> bool {
        let View {
            rules,
            hands,
            dealer,
            ..
        } = self.view();
        rules.dealer_draws(self.view().dealer_total(), dealer.len())
            && hands
                .iter()
                .any(|hand| Outcome::before_dealer_draws(rules, hand, dealer).is_none())
    }

    fn finish(&mut self) {
        if let Some(hole) = self.game.hole.take() {
            self.emit(Event::HoleTurned(hole));
        }
        while self.dealer_must_draw() {
            self.draw_to(Event::DealerCard);
        }
        self.settle_insurance();
        let mut round_net = self.view().insurance_net.unwrap_or_default();
        for hand in 0..self.view().hands.len() as u8 {
            let View {
                rules,
                hands,
                dealer,
                ..
            } = self.view();
            let played = &hands[usize::from(hand)];
            let outcome = Outcome::of(rules, played, dealer);
            let net = outcome.net(rules, played.stake);
            round_net += net;
            self.emit(Event::HandSettled { hand, outcome, net });
        }
        self.emit(Event::RoundOver(round_net));
    }
}
