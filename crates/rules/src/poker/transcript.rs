//! The record of one hand.

use super::{Action, Board, BySeat, Event, Events, Game, Holding, Seat, View};
use crate::{Card, CardList, CardSource, Chips};
use core::fmt;

pub(super) type Cards = heapless::Vec<Card, 20, u8>;
pub(super) type Actions = heapless::Vec<Action, 8, u8>;

/// One hand: the stacks before it, its cards in the order dealt, and every action after the deal.
///
/// It displays as a plain-text history, which shows the dealer's cards only at a showdown.
/// With the `serde` feature it can be stored, and is checked by replaying it when read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Transcript {
    pub(super) stacks: BySeat<Chips>,
    pub(super) cards: Cards,
    pub(super) actions: Actions,
}

/// One action of a replayed hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What the seat that acted could see beforehand. The deal counts as the player's.
    pub before: View,
    /// What it did.
    pub action: Action,
    /// What followed.
    pub events: Events,
    /// What each seat could see afterwards.
    pub after: BySeat<View>,
}

/// Deals a transcript's cards again.
pub(super) struct Listed<'a>(core::slice::Iter<'a, Card>);

impl CardSource for Listed<'_> {
    fn draw(&mut self) -> Card {
        self.0.next().copied().unwrap_or(Card::ALL[0])
    }
}

impl Transcript {
    pub(super) fn of(board: &Board, holdings: BySeat<Holding>) -> Transcript {
        let dealt = (0..5).flat_map(|place| Seat::BOTH.map(|seat| holdings[seat].dealt.0[place]));
        let replacements = |seat| holdings[seat].hand.cards_in(holdings[seat].discards);
        let action = |event| match event {
            Event::Bet(amount) => Action::Bet(amount),
            Event::Raised(amount) => Action::Raise(amount),
            Event::Drew { seat, .. } => Action::Draw(holdings[seat].discards),
            Event::Folded(_) => Action::Fold,
            _ => Action::Call,
        };
        Transcript {
            stacks: board.starting_stacks(),
            cards: dealt
                .chain(Seat::BOTH.into_iter().flat_map(replacements))
                .collect(),
            actions: board.moves().map(action).collect(),
        }
    }

    /// What each side had before the ante.
    pub fn stacks(&self) -> BySeat<Chips> {
        self.stacks
    }

    /// The cards as they came off the deck: stack a deck with them to play the hand again.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The actions after the deal.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Plays the hand again, from the deal.
    pub fn replay(&self) -> impl Iterator<Item = Turn> + '_ {
        let mut game = self.start();
        self.deal_and_actions().map_while(move |action| {
            let before = game.view(game.to_act().unwrap_or(Seat::Player));
            let events = game.apply(action).ok()?;
            let after = BySeat::from_fn(|seat| game.view(seat));
            Some(Turn {
                before,
                action,
                events,
                after,
            })
        })
    }

    /// What a seat could see after the last action. Its board has the outcome.
    pub fn view(&self, seat: Seat) -> View {
        self.end().view(seat)
    }

    fn deal_and_actions(&self) -> impl Iterator<Item = Action> + '_ {
        core::iter::once(Action::Deal).chain(self.actions.iter().copied())
    }

    fn start(&self) -> Game<Listed<'_>> {
        let board = Board::with_stacks(self.stacks).unwrap_or_default();
        Game::on(board, Listed(self.cards.iter()))
    }

    /// The game after every action that it accepts.
    pub(super) fn end(&self) -> Game<Listed<'_>> {
        let mut game = self.start();
        for action in self.deal_and_actions() {
            game.apply(action).ok();
        }
        game
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySeat { player, dealer } = self.stacks;
        writeln!(f, "Five Card Draw: player {player}, dealer {dealer}")?;
        for turn in self.replay() {
            let view = turn.after.player;
            for &event in &turn.events {
                write_event(f, event, &view)?;
            }
        }
        let board = self.view(Seat::Player).board;
        if let Some(outcome) = board.outcome() {
            let [player, dealer] = Seat::BOTH.map(|seat| board.stack(seat));
            let net = outcome.net;
            writeln!(f, "Result {net:+}: player {player}, dealer {dealer}")?;
        }
        Ok(())
    }
}

fn write_event(f: &mut fmt::Formatter<'_>, event: Event, view: &View) -> fmt::Result {
    match (event, view.holding) {
        (Event::Dealt, Some(Holding { dealt, .. })) => {
            writeln!(f, "Player is dealt {dealt} ({})", dealt.name())
        }
        (Event::Drew { seat, count }, Some(holding)) if seat == view.seat && count > 0 => {
            let thrown: Cards = holding.dealt.cards_in(holding.discards).collect();
            let (thrown, hand) = (CardList(&thrown), holding.hand);
            let name = hand.name();
            writeln!(f, "{event}: discards {thrown}, now holds {hand} ({name})")
        }
        (Event::Shown(showdown), _) => {
            for seat in Seat::BOTH {
                let hand = showdown.hand(seat);
                writeln!(f, "{seat} shows {hand} ({})", hand.name())?;
            }
            writeln!(f, "{event}")
        }
        (Event::Raised(_), _) => writeln!(f, "{}", view.describe(event)),
        _ => writeln!(f, "{event}"),
    }
}
