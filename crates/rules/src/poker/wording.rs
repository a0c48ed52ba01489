//! Events and actions in words, for a human in either seat.

use super::{Action, Event, Round, Seat, View};
use crate::Chips;
use core::fmt;

impl View {
    /// An event of this hand, told to this seat as "you" and of the other as "Dealer": `You call
    /// $20`, `Dealer bets $20` for a raise of a check, `You bet $30, all in`. The view is from just
    /// after the event, or later in the hand.
    pub fn describe(&self, event: Event) -> impl fmt::Display + use<> {
        let (you, all_in) = (self.seat, self.puts_all_in(event));
        let opens = self.raises_a_check(event);
        fmt::from_fn(move |f| {
            let (seat, verb) = match event {
                Event::Bet(Chips::ZERO) => (Seat::Player, "check"),
                Event::Bet(_) => (Seat::Player, "bet"),
                Event::Raised(_) => (Seat::Dealer, if opens { "bet" } else { "raise" }),
                Event::Called { seat, amount } if amount == Chips::ZERO => (seat, "check"),
                Event::Called { seat, .. } => (seat, "call"),
                Event::Folded(seat) => (seat, "fold"),
                Event::Drew { seat, count } => (seat, if count == 0 { "stand" } else { "draw" }),
                Event::MatchOver { winner } => (winner, "win"),
                Event::Settled(outcome) => match outcome.winner {
                    Some(winner) => (winner, "win"),
                    None => return write!(f, "{outcome}"),
                },
                _ => return write!(f, "{event}"),
            };
            if seat == you {
                write!(f, "You {verb}")?;
            } else {
                write!(f, "Dealer {verb}s")?;
            }
            match (event, wager(event)) {
                (_, Some(amount)) if all_in => write!(f, " {amount}, all in"),
                (_, Some(amount)) => write!(f, " {amount}"),
                (Event::Drew { count: 0, .. }, _) => f.write_str(" pat"),
                (Event::Drew { count, .. }, _) => write!(f, " {count}"),
                (Event::Settled(outcome), _) => write!(f, " the {} pot", outcome.pot),
                (Event::MatchOver { .. }, _) => f.write_str(" the match"),
                _ => Ok(()),
            }
        })
    }

    /// As [`Board::label`](super::Board::label), but raising a check is called a bet.
    pub fn label(&self, action: Action) -> impl fmt::Display + use<> {
        self.board.label(match action {
            Action::Raise(amount) if self.board.to_call() == Chips::ZERO => Action::Bet(amount),
            _ => action,
        })
    }

    /// Whether an action would stake all that this seat has left.
    pub fn goes_all_in(&self, action: Action) -> bool {
        let added = match action {
            Action::Bet(amount) | Action::Raise(amount) => amount,
            Action::Call => Chips::ZERO,
            _ => return false,
        };
        self.board.to_call() + added == self.board.stack(self.seat)
    }

    fn raises_a_check(&self, event: Event) -> bool {
        let rounds = [Round::AfterDraw, Round::BeforeDraw].map(|round| self.board.betting(round));
        let mut rounds = rounds.into_iter();
        let round = rounds.find(|betting| betting.raise().map(Event::Raised) == Some(event));
        round.is_some_and(|betting| betting.bet() == Some(Chips::ZERO))
    }

    fn puts_all_in(&self, event: Event) -> bool {
        event.seat().is_some_and(|seat| {
            let stakes = |other: &Event| other.seat() == Some(seat) && wager(*other).is_some();
            self.board.staked(seat) == self.board.starting_stacks()[seat]
                && self.board.moves().filter(stakes).last() == Some(event)
        })
    }
}

/// The amount named by a move that puts money in.
fn wager(event: Event) -> Option<Chips> {
    match event {
        Event::Bet(amount) | Event::Raised(amount) | Event::Called { amount, .. } => {
            (amount > Chips::ZERO).then_some(amount)
        }
        _ => None,
    }
}
