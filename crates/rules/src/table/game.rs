//! One hand, hidden cards included.

use super::{Action, Board, Event, MOST_SEATS, Move, Phase, Refusal, Round, SeatingError, Stakes};
use crate::poker::{Hand, Places};
use crate::{Card, CardSource, Chips};

/// Hears each event, with the game just after it.
type Listener<'a> = &'a mut dyn FnMut(Event, &Game);

/// A seat's own cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Holding {
    /// Before the draw.
    pub dealt: Hand,
    /// Now. New cards lie where the discards did.
    pub hand: Hand,
}

impl Holding {
    /// The places of the cards that were thrown away.
    pub fn discards(&self) -> Places {
        self.dealt.places(|card| !self.hand.0.contains(&card))
    }
}

/// All that one seat may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct View {
    /// What everyone sees.
    pub board: Board,
    /// Whose view it is.
    pub seat: usize,
    /// That seat's cards.
    pub holding: Holding,
}

impl View {
    /// Whether it is this seat's turn, on a board that can be played on.
    pub fn is_to_act(&self) -> bool {
        self.board.is_sound() && self.board.to_act == Some(self.seat)
    }
}

/// Deals a list of cards in order, to replay a hand from [`Game::cards`].
#[derive(Clone, Debug)]
pub struct Listed<'a>(pub &'a [Card]);

impl CardSource for Listed<'_> {
    fn draw(&mut self) -> Card {
        self.0.split_off_first().copied().unwrap_or(Card::ALL[0])
    }
}

/// A hand at a table. Each call is given the same deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    board: Board,
    holdings: [Holding; MOST_SEATS],
    cards_left: u8,
}

impl Game {
    /// Shuffles, posts the blinds and deals. Stacks are by seat.
    pub fn deal(
        stakes: Stakes,
        stacks: &[Chips],
        deck: &mut dyn CardSource,
    ) -> Result<Game, SeatingError> {
        stakes.check(stacks)?;
        deck.begin_round();
        let mut hands = [Hand([Card::ALL[0]; 5]); MOST_SEATS];
        for place in 0..5 {
            for hand in &mut hands[..stacks.len()] {
                hand.0[place] = deck.draw();
            }
        }
        let mut game = Game {
            board: Board::new(stakes, stacks),
            holdings: hands.map(|hand| Holding { dealt: hand, hand }),
            cards_left: 52 - 5 * stacks.len() as u8,
        };
        game.board.to_act = game.board.next_to_act(game.board.blinds()[1] + 1);
        game.move_on(&mut |_, _| {});
        Ok(game)
    }

    /// What everyone sees.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What a seat sees.
    pub fn view(&self, seat: usize) -> View {
        View {
            board: self.board,
            seat,
            holding: self.holdings[seat],
        }
    }

    /// Every card that has left the deck, in order.
    pub fn cards(&self) -> impl Iterator<Item = Card> + '_ {
        let holdings = &self.holdings[..self.board.players().len()];
        let dealt =
            (0..5).flat_map(move |place| holdings.iter().map(move |held| held.dealt.0[place]));
        dealt.chain(
            holdings
                .iter()
                .flat_map(|held| held.hand.cards_in(held.discards())),
        )
    }

    /// Whether a game read from a save can be played on.
    pub fn is_sound(&self) -> bool {
        self.board.is_sound()
    }

    /// Takes the action of the seat to act, and all that follows from it until another has a
    /// decision; or refuses and changes nothing.
    pub fn apply(
        &mut self,
        action: Action,
        deck: &mut dyn CardSource,
        tell: Listener,
    ) -> Result<(), Refusal> {
        self.board.check(action)?;
        let seat = self.board.to_act.ok_or(Refusal::NoHand)?;
        let event = match action {
            Action::Fold => {
                self.board.players[seat].has_folded = true;
                Event::Folded { seat }
            }
            Action::Call => {
                let amount = self.board.to_call();
                self.wager(seat, self.board.players[seat].bet + amount);
                Event::Called { seat, amount }
            }
            Action::RaiseTo(to) => {
                let opens = self.board.high_bet() == Chips::ZERO;
                self.wager(seat, to);
                Event::Raised { seat, to, opens }
            }
            Action::Draw(discards) => {
                self.draw(seat, discards, deck, tell);
                Event::Drew {
                    seat,
                    count: discards.count(),
                }
            }
        };
        self.board.to_act = self.board.next_to_act(seat + 1);
        tell(event, self);
        self.move_on(tell);
        Ok(())
    }

    fn wager(&mut self, seat: usize, to: Chips) {
        let board = &mut self.board;
        let Phase::Betting(round) = board.phase else {
            return;
        };
        let rise = to - board.high_bet();
        let made = Move {
            raised: rise > Chips::ZERO,
            was_free: board.to_call() == Chips::ZERO,
            wagers: board.wagers,
        };
        if rise >= board.last_raise.max(board.stakes().least_bet(round)) {
            (board.last_raise, board.wagers) = (rise, board.wagers.saturating_add(1));
        }
        let player = &mut board.players[seat];
        player.put_in(to - player.bet);
        player.remember(round, made);
    }

    fn draw(&mut self, seat: usize, discards: Places, deck: &mut dyn CardSource, tell: Listener) {
        for place in discards.iter() {
            if self.cards_left == 0 {
                self.reshuffle(seat, deck);
                tell(Event::Reshuffled, self);
            }
            self.cards_left = self.cards_left.saturating_sub(1);
            self.holdings[seat].hand.0[place] = deck.draw();
        }
        self.board.players[seat].drew = Some(discards.count());
    }

    /// It gives back more cards than the rest of the draw can take, so it happens once at most.
    fn reshuffle(&mut self, drawer: usize, deck: &mut dyn CardSource) {
        for (seat, (player, held)) in self.board.players().iter().zip(&self.holdings).enumerate() {
            let thrown = if player.has_folded {
                Places::ALL
            } else {
                held.discards()
            };
            for card in held.dealt.cards_in(thrown).filter(|_| seat != drawer) {
                deck.put_back(card);
                self.cards_left += 1;
            }
        }
    }

    /// Ends each phase in which nobody is left to act.
    fn move_on(&mut self, tell: Listener) {
        while self.board.to_act.is_none() && self.board.phase != Phase::Over {
            self.return_uncalled(tell);
            let (board, had_bets) = (self.board, self.board.high_bet() > Chips::ZERO);
            self.board
                .players
                .iter_mut()
                .for_each(|player| player.bet = Chips::ZERO);
            (self.board.last_raise, self.board.wagers) = (Chips::ZERO, 0);
            self.board.phase = match board.phase {
                Phase::Betting(Round::BeforeDraw) if board.still_in().count() > 1 => Phase::Draw,
                Phase::Draw => Phase::Betting(Round::AfterDraw),
                _ => Phase::Over,
            };
            self.board.to_act = self.board.next_to_act(0);
            if had_bets || self.board.to_act.is_some() {
                tell(Event::Collected, self);
            }
        }
        if self.board.phase == Phase::Over {
            self.pay(tell);
        }
    }

    fn return_uncalled(&mut self, tell: Listener) {
        let high = self.board.high_bet();
        let highest = self.board.seats_where(|player| player.bet == high);
        if let (1, Some(seat)) = (highest.count(), highest.iter().next()) {
            let called = self
                .board
                .players
                .iter()
                .map(|player| player.bet)
                .filter(|&bet| bet < high);
            let amount = high - called.max().unwrap_or_default();
            self.board.players[seat].put_in(-amount);
            tell(Event::Returned { seat, amount }, self);
        }
    }

    fn pay(&mut self, tell: Listener) {
        let still_in = self.board.still_in();
        if still_in.count() > 1 {
            for seat in still_in.iter() {
                self.board.players[seat].shown = Some(self.holdings[seat].hand);
            }
            tell(Event::Shown, self);
        }
        for (number, &pot) in self.board.pots().iter().enumerate().rev() {
            let winners = self.board.winners(pot);
            for (seat, share) in pot.shares(winners) {
                self.board.players[seat].stack += share;
                self.board.players[seat].won += share;
            }
            tell(
                Event::Won {
                    number,
                    pot,
                    winners,
                },
                self,
            );
        }
    }
}
