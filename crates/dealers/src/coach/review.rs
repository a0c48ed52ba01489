//! Looking back at a hand.

use super::{describe, describe_action};
use crate::reading::rank_bits;
use crate::{Dealer, Mix};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Hand, Places, Seat, Transcript, View};
use core::fmt;

/// An action that the adviser takes less often than this does not count as one of its plays.
const RARE: f64 = 0.05;

/// How a choice compares with the adviser's. It judges the choice, not how the hand turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is the adviser's likeliest play.
    Agrees,
    /// The adviser plays it too, though less often.
    InTheMix,
    /// The adviser also bets, but another amount.
    OtherSize,
    /// The adviser seldom or never plays it.
    Differs,
}

/// One of the player's choices, reviewed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Remark {
    /// What the player could see.
    pub view: View,
    /// What the player did.
    pub action: Action,
    /// What the adviser does there.
    pub advice: Mix,
    /// How often the adviser does the same, counting discards that come to the same thing.
    pub chance: f64,
    /// The upshot.
    pub verdict: Verdict,
}

/// Compares each of the player's choices with an adviser's, normally [`Solved`](crate::Solved).
/// The adviser is shown only what the player could see at the time.
pub fn review<'a>(
    adviser: &'a dyn Dealer,
    transcript: &'a Transcript,
) -> impl Iterator<Item = Remark> + 'a {
    let turns = transcript.replay();
    let own = turns.filter(|turn| turn.before.seat == Seat::Player && turn.before.is_to_act());
    own.map(|turn| Remark::on(turn.before, turn.action, adviser.mix(&turn.before)))
}

impl Remark {
    fn on(view: View, action: Action, advice: Mix) -> Remark {
        let same = |other| match (action, other, view.hand()) {
            (Action::Draw(own), Action::Draw(other), Some(hand)) => {
                own.count() == other.count() && kept(hand, own) == kept(hand, other)
            }
            _ => action == other,
        };
        let share = |wanted: &dyn Fn(Action) -> bool| -> f64 {
            let matching = advice.iter().filter(|&(other, _)| wanted(other));
            matching.fold(0.0, |sum, (_, chance)| sum + chance)
        };
        let is_bet = |action| matches!(action, Action::Bet(amount) if amount > Chips::ZERO);
        let chance = share(&same);
        let verdict = if advice.iter().all(|(_, other)| other <= chance) {
            Verdict::Agrees
        } else if chance >= RARE {
            Verdict::InTheMix
        } else if is_bet(action) && share(&is_bet) >= RARE {
            Verdict::OtherSize
        } else {
            Verdict::Differs
        };
        Remark {
            view,
            action,
            advice,
            chance,
            verdict,
        }
    }
}

/// What matters about the cards kept: their ranks, and whether they could make a flush.
fn kept(hand: Hand, discards: Places) -> (u16, usize, bool) {
    let cards = hand.cards_in(discards.others());
    let suits = cards.clone().map(|card| card.suit());
    let rank_sum = cards.clone().map(|card| card.rank() as usize).sum();
    (
        rank_bits(cards),
        rank_sum,
        suits.clone().min() == suits.max(),
    )
}

/// `Check: part of the solution's mix. It plays Bet $50 (70%), Check (30%).`
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action = describe_action(&self.view, self.action);
        let verdict = match self.verdict {
            Verdict::Agrees if self.chance > 0.995 => {
                return write!(f, "{action}: just what the solution does.");
            }
            Verdict::Agrees => "the solution's first choice",
            Verdict::InTheMix => "part of the solution's mix",
            Verdict::OtherSize => "the solution bets too, but another amount",
            Verdict::Differs => "not the solution's way",
        };
        let advice = describe(&self.view, &self.advice);
        write!(f, "{action}: {verdict}. It plays {advice}.")
    }
}
