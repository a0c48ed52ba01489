//! Playing through the rules crate, with the real dealers and one deck.

use arcade_dealers::Dealer;
use arcade_rules::poker::{Action, Event, Game, Seat, View};
use arcade_rules::{Card, CardSource};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{Rng, RngExt};
use std::cell::RefCell;

/// A mean and its standard error.
pub fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let spread: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (spread / (count - 1.0) / count).sqrt())
}

/// Deals the cards that it has been told to, and otherwise any of those that are `unseen`.
struct Rigged<'a> {
    told: &'a RefCell<Vec<Option<Card>>>,
    unseen: Vec<Card>,
    random: &'a RefCell<Random>,
}

impl CardSource for Rigged<'_> {
    fn draw(&mut self) -> Card {
        self.told.borrow_mut().pop().flatten().unwrap_or_else(|| {
            let place = self.random.borrow_mut().random_range(0..self.unseen.len());
            self.unseen.swap_remove(place)
        })
    }
}

/// Deals the opponent new cards, and plays the hand again up to `spot`. If the opponent would have
/// done as it did, takes `action`, plays on with `follower`, and gives what was won from the spot.
pub fn play_out(
    spot: &View,
    action: Action,
    follower: &dyn Dealer,
    opponent: &dyn Dealer,
    random: &RefCell<Random>,
) -> Option<f64> {
    let (own, holding) = (spot.seat, spot.holding?);
    let is_unseen = |card: &Card| !holding.dealt.0.contains(card) && !holding.hand.0.contains(card);
    let in_turn = |card| Seat::BOTH.map(|seat| (seat == own).then_some(card));
    let told = RefCell::new(
        holding
            .dealt
            .0
            .into_iter()
            .flat_map(in_turn)
            .rev()
            .collect::<Vec<_>>(),
    );
    let deck = Rigged {
        told: &told,
        unseen: Card::ALL.into_iter().filter(is_unseen).collect(),
        random,
    };
    let mut game = Game::with_stacks(deck, spot.board.starting_stacks()).unwrap();
    game.apply(Action::Deal).unwrap();
    let choose = |side: &dyn Dealer, view: View| {
        let number = random.borrow_mut().next_u32();
        side.choose(&view, number).unwrap()
    };
    for event in spot.board.moves() {
        let view = game.view(game.to_act()?);
        let action = match event {
            _ if view.seat != own => choose(opponent, view),
            Event::Drew { .. } => {
                told.borrow_mut()
                    .extend(holding.hand.cards_in(holding.discards).map(Some));
                told.borrow_mut().reverse();
                Action::Draw(holding.discards)
            }
            _ => view
                .legal_actions()
                .find(|&it| view.board.announce(it) == Ok(event))?,
        };
        if game.apply(action).unwrap()[0] != event {
            return None;
        }
    }
    assert_eq!(game.view(own), *spot);
    game.apply(action).unwrap();
    while let Some(seat) = game.to_act() {
        let side = if seat == own { follower } else { opponent };
        game.apply(choose(side, game.view(seat))).unwrap();
    }
    Some((game.board().stack(own) - spot.board.stack(own)).as_dollars())
}
