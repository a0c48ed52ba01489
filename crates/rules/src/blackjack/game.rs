//! The course of a round.

use super::total::is_two_card_21;
use super::{
    Action, Event, Events, Move, Outcome, Refusal, Rules, SEATS, STARTING_BALANCE, Setup, SideBet,
    Spot, Step, View, Wager, Wagers, points,
};
use crate::{Card, CardSource, Chips, Seed, Shoe, StackError};

/// A table with room for `SPOTS` spots: the view, and the cards that the player cannot see.
///
/// With the `serde` feature, a game on a [`Shoe`] can be saved at any step. Restoring refuses a
/// state that play could not go on from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<S = Shoe, const SPOTS: usize = 1> {
    pub(super) view: View<SPOTS>,
    pub(super) hole: Option<Card>,
    pub(super) source: S,
}

/// A game at a table of seven spots. It starts from a [`Game`].
pub type FullGame<S = Shoe> = Game<S, SEATS>;

impl<S> From<Game<S>> for FullGame<S> {
    fn from(Game { view, hole, source }: Game<S>) -> FullGame<S> {
        let view = view.into();
        Game { view, hole, source }
    }
}

impl Game {
    /// A game with the starting balance and a full shoe.
    pub fn new(rules: Rules, seed: Seed) -> Game {
        let shoe = Shoe::new(rules.decks, rules.penetration, seed);
        Game::with_source(rules, STARTING_BALANCE, shoe)
    }
}

impl<const SPOTS: usize> Game<Shoe, SPOTS> {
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

impl<const STACK: usize, const SPOTS: usize> Game<Shoe<STACK>, SPOTS> {
    /// Between rounds, how many of each card are gone from the shoe that the next is dealt from,
    /// by [`Card::index`]. All of them have been seen.
    pub fn cards_gone(&self) -> Option<[u8; 52]> {
        (self.view.step == Step::Betting).then(|| self.source.gone_next_round())
    }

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
}

impl<S: CardSource> FullGame<S> {
    /// Changes the limits and what else is set, between rounds.
    pub fn set_setup(&mut self, setup: Setup) -> Result<(), Refusal> {
        if self.view.step != Step::Betting {
            return Err(Refusal::RoundInProgress);
        }
        self.view.setup = setup;
        Ok(())
    }

    /// Takes the last round off the table, if it is over.
    pub fn sweep(&mut self) {
        if self.view.step == Step::Betting {
            self.view.sweep();
        }
    }

    /// Places these bets and deals, or refuses and changes nothing. Play stops at the first
    /// decision, whoever's it is.
    pub fn deal(
        &mut self,
        wagers: &Wagers,
        mut listener: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.view.check_wagers(wagers)?;
        let mut play = Play {
            game: self,
            listener: &mut listener,
        };
        play.emit(Event::Cleared);
        for (seat, wager) in (0..).zip(wagers) {
            if let &Some(wager) = wager {
                play.place(seat, wager);
            }
        }
        play.deal();
        Ok(())
    }
}

impl<S: CardSource, const SPOTS: usize> Game<S, SPOTS> {
    /// What the player may see.
    pub fn view(&self) -> &View<SPOTS> {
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
            Action::Deal(bet) => {
                play.emit(Event::Started(bet));
                play.deal();
            }
            Action::Play(choice) => play.make(choice),
            Action::SetBalance(balance) => play.emit(Event::BalanceSet(balance)),
            Action::FreshStart => play.emit(Event::BalanceSet(STARTING_BALANCE)),
        }
        Ok(())
    }
}

/// A legal action being carried out.
struct Play<'a, S, const SPOTS: usize> {
    game: &'a mut Game<S, SPOTS>,
    listener: &'a mut dyn FnMut(Event),
}

impl<S: CardSource, const SPOTS: usize> Play<'_, S, SPOTS> {
    fn view(&self) -> &View<SPOTS> {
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

    fn turn_to(&mut self, index: usize) {
        if index != self.view().turn() {
            self.emit(Event::Spot(index as u8));
        }
    }

    /// Does something at each spot that calls for it, in turn.
    fn go_round(&mut self, calls_for_it: fn(&Spot) -> bool, work: fn(&mut Self)) {
        for index in 0..self.view().spots().len() {
            if calls_for_it(&self.view().spots()[index]) {
                self.turn_to(index);
                work(self);
            }
        }
    }

    fn place(&mut self, seat: u8, Wager { owner, bet, sides }: Wager) {
        self.emit(Event::Placed { seat, owner, bet });
        for (side, stake) in SideBet::ALL.into_iter().zip(sides) {
            if stake > Chips::ZERO {
                self.emit(Event::SidePlaced(side, stake));
            }
        }
    }

    fn deal(&mut self) {
        if self.game.source.begin_round() {
            self.emit(Event::Shuffled);
        }
        let deal_one: fn(&mut Self) = |play| play.draw_to(Event::PlayerCard);
        self.go_round(|_| true, deal_one);
        self.draw_to(Event::DealerCard);
        self.go_round(|_| true, deal_one);
        self.game.hole = Some(self.draw());
        self.emit(Event::HoleDealt);
        if SPOTS > 1 {
            let has_side_bet = |spot: &Spot| spot.sides.iter().any(|it| it.stake > Chips::ZERO);
            self.go_round(has_side_bet, Self::settle_sides);
        }
        if self.view().rules.insurance && points(self.view().dealer[0]) == 1 {
            self.offer_insurance(0);
        } else {
            self.check_naturals();
        }
    }

    fn settle_sides(&mut self) {
        let (own, up) = (&self.view().hands[0].cards, self.view().dealer[0]);
        let cards = [own[0], own[1], up];
        for side in SideBet::ALL {
            if self.view().sides[side as usize].stake > Chips::ZERO {
                self.emit(Event::SideSettled(side, side.line(cards)));
            }
        }
    }

    /// To the spot with this index, or if all have answered, goes on.
    fn offer_insurance(&mut self, index: usize) {
        if index < self.view().spots().len() {
            self.turn_to(index);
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
        let all_naturals = self.view().spots().iter().all(Spot::has_natural);
        if all_naturals || (peek && self.dealer_has_natural()) {
            return self.finish();
        }
        if peek {
            self.settle_insurance();
            self.go_round(Spot::has_natural, Self::settle_hands);
        }
        self.play_from(0);
    }

    /// Gives the turn to the first spot from this index on that has a hand to play.
    fn play_from(&mut self, first: usize) {
        let spots = self.view().spots();
        match (first..spots.len()).find(|&index| !spots[index].has_natural()) {
            Some(index) => {
                self.turn_to(index);
                self.emit(Event::Turn(0));
            }
            None => self.finish(),
        }
    }

    fn settle_insurance(&mut self) {
        self.go_round(
            |spot| spot.insurance > Chips::ZERO,
            |play| {
                let (stake, won) = (play.view().insurance, play.dealer_has_natural());
                let net = if won { stake + stake } else { -stake };
                play.emit(Event::InsuranceSettled(net));
            },
        );
    }

    fn make(&mut self, choice: Move) {
        self.emit(Event::Moved(choice));
        match choice {
            Move::Insure | Move::Decline => self.offer_insurance(self.view().turn() + 1),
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
            self.play_from(self.view().turn() + 1);
        }
    }

    fn dealer_must_draw(&self) -> bool {
        let view = self.view();
        let mut hands = view.spots().iter().flat_map(|spot| &spot.hands);
        let waits = |hand| Outcome::before_dealer_draws(&view.rules, hand, &view.dealer).is_none();
        view.rules
            .dealer_draws(view.dealer_total(), view.dealer.len())
            && hands.any(waits)
    }

    fn settle_hands(&mut self) {
        for hand in 0..self.view().hands.len() as u8 {
            let view = self.view();
            let played = &view.hands[usize::from(hand)];
            let outcome = Outcome::of(&view.rules, played, &view.dealer);
            let net = outcome.net(&view.rules, played.stake);
            self.emit(Event::HandSettled { hand, outcome, net });
        }
    }

    fn finish(&mut self) {
        if let Some(hole) = self.game.hole.take() {
            self.emit(Event::HoleTurned(hole));
        }
        while self.dealer_must_draw() {
            self.draw_to(Event::DealerCard);
        }
        self.settle_insurance();
        let is_open = |spot: &Spot| spot.hands.iter().any(|hand| hand.result.is_none());
        self.go_round(is_open, Self::settle_hands);
        let own = self.view().own_spots();
        let net = own.map(|spot| spot.main_net() + spot.side_net()).sum();
        self.emit(Event::RoundOver(net));
    }
}
