//! Actions and events in words.

use super::{Action, Board, Event, Seats};
use crate::Chips;
use core::fmt;

impl Board {
    /// What a button for the action says now: `Check`, `Call $10`, `Bet $20`, `Raise to $40`.
    pub fn label(&self, action: Action) -> impl fmt::Display + use<> {
        let (to_call, opens) = (self.to_call(), self.high_bet() == Chips::ZERO);
        fmt::from_fn(move |f| match action {
            Action::Fold => f.write_str("Fold"),
            Action::Call if to_call == Chips::ZERO => f.write_str("Check"),
            Action::Call => write!(f, "Call {to_call}"),
            Action::RaiseTo(to) if opens => write!(f, "Bet {to}"),
            Action::RaiseTo(to) => write!(f, "Raise to {to}"),
            Action::Draw(places) => write!(f, "Draw {}", places.count()),
        })
    }

    /// An event as a sentence without its full stop, from the board just after it. `names` are by
    /// seat, and the seat `you` is spoken to. It is empty if there is nothing to say.
    pub fn describe<'a>(
        &'a self,
        event: Event,
        names: &'a [&'a str],
        you: Option<usize>,
    ) -> impl fmt::Display + 'a {
        let does = move |f: &mut fmt::Formatter<'_>, seat: usize, verb: &str| {
            write!(
                f,
                "{} {verb}{}",
                names[seat],
                if you == Some(seat) { "" } else { "s" }
            )
        };
        let all_in = |seat: usize| {
            if self.players[seat].is_all_in() {
                ", all in"
            } else {
                ""
            }
        };
        fmt::from_fn(move |f| match event {
            Event::Dealt => {
                let [small, big] = [self.stakes().small_blind, self.stakes().big_blind()];
                write!(f, "Five cards each, with blinds of {small} and {big}")
            }
            Event::Folded { seat } => does(f, seat, "fold"),
            Event::Called {
                seat,
                amount: Chips::ZERO,
            } => does(f, seat, "check"),
            Event::Called { seat, amount } => {
                does(f, seat, "call")?;
                write!(f, " {amount}{}", all_in(seat))
            }
            Event::Raised { seat, to, opens } => {
                does(f, seat, if opens { "bet" } else { "raise" })?;
                write!(f, "{} {to}{}", if opens { "" } else { " to" }, all_in(seat))
            }
            Event::Returned { seat, amount } => {
                does(f, seat, "take")?;
                write!(f, " back {amount} that nobody called")
            }
            Event::Collected => Ok(()),
            Event::Reshuffled => {
                f.write_str("The deck runs out, so the cards thrown away are shuffled")
            }
            Event::Drew { seat, count: 0 } => {
                does(f, seat, "stand").and_then(|()| f.write_str(" pat"))
            }
            Event::Drew { seat, count } => {
                does(f, seat, "draw").and_then(|()| write!(f, " {count}"))
            }
            Event::Shown => f.write_str("Showdown"),
            Event::Won {
                number,
                pot,
                winners,
            } => {
                let first = winners.iter().next().unwrap_or_default();
                match winners.count() {
                    1 => does(f, first, "win")?,
                    _ => write!(f, "{} split", listed(winners, names))?,
                }
                let kind = match (number, self.pots().len()) {
                    (0, 1) => "",
                    (0, _) => "main ",
                    _ => "side ",
                };
                write!(f, " the {} {kind}pot", pot.amount)?;
                self.players[first]
                    .shown
                    .map_or(Ok(()), |hand| write!(f, ": {}", hand.name()))
            }
        })
    }
}

/// Such as `Ben, Gus and June`.
fn listed<'a>(seats: Seats, names: &'a [&'a str]) -> impl fmt::Display + 'a {
    fmt::from_fn(move |f| {
        seats.iter().enumerate().try_for_each(|(place, seat)| {
            let joint = match place {
                0 => "",
                _ if place + 1 == seats.count() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{}", names[seat])
        })
    })
}
