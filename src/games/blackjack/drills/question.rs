//! One decision to be answered, dealt at a real table.

use super::signed;
use crate::chart::cost_in_words;
use crate::games::blackjack::coach::{doing, gravity};
use crate::shell::sentence;
use crate::train::Luck;
use arcade_odds::{CellKey, HandKind};
use arcade_rules::blackjack::{Action, Game, Move, Rules, Step, View, total};
use arcade_rules::{Card, Chips, Rank, Seed};

pub const BET: Chips = Chips::dollars(10);
/// Hands tried with two cards, and then as many with three.
const TRIES: usize = 60;

#[derive(Clone, PartialEq)]
pub struct Question {
    pub view: View,
    /// `None` for insurance.
    pub cell: Option<CellKey>,
    /// The true count, where it matters.
    pub count: Option<i32>,
    pub right: Move,
    /// The rule that it teaches, without a full stop.
    pub why: String,
    /// The same for each wrong move that has a rule of its own.
    pub why_not: Vec<(Move, String)>,
    /// What each move loses, in bets. Empty if that is not known.
    pub costs: Vec<(Move, f64)>,
}

impl Question {
    /// In bets.
    pub fn cost(&self, choice: Move) -> Option<f64> {
        self.costs
            .iter()
            .find(|cost| cost.0 == choice)
            .map(|cost| cost.1)
    }

    /// Such as `16 against a 10, at a true count of +2`.
    pub fn subject(&self) -> String {
        let hand = self
            .cell
            .map_or("insurance".into(), |cell| cell.to_string());
        hand + &self
            .count
            .map(|count| format!(", at a true count of {}", signed(count)))
            .unwrap_or_default()
    }

    pub fn label(&self, choice: Move) -> &'static str {
        choice.label(self.view.rules.table)
    }

    /// How bad a wrong move is.
    pub fn reproof(&self, chosen: Move) -> String {
        let Some(loss) = self.cost(chosen) else {
            return format!("Not {}.", self.label(chosen));
        };
        let (deed, cost) = (
            doing(chosen, self.view.rules.table),
            cost_in_words(loss * BET.as_dollars()),
        );
        format!("{}: {deed} costs {cost} of a {BET} bet.", gravity(loss))
    }

    /// The rule that a wrong move breaks.
    pub fn correction(&self, chosen: Move) -> String {
        let own = self.why_not.iter().find(|rule| rule.0 == chosen);
        sentence(own.map_or(&self.why, |rule| &rule.1))
    }
}

/// A hand with this cell's total and up card that `fits`: of two cards if there is one, or else three.
pub fn deal_for(
    rules: Rules,
    cell: CellKey,
    luck: &mut Luck,
    fits: impl Fn(&View) -> bool,
) -> Option<View> {
    (0..2 * TRIES).find_map(|attempt| {
        let mut deck = luck.shuffled_deck().to_vec();
        let mut take = |is_wanted: &dyn Fn(Card) -> bool| {
            Some(deck.remove(deck.iter().position(|&card| is_wanted(card))?))
        };
        let up = take(&|card| total(&[card]).points == cell.up)?;
        // It never makes blackjack, which would end the round.
        let hole = take(&|card| card.rank() == Rank::Seven)?;
        let size = if attempt < TRIES { 2 } else { 3 };
        let mut hand = Vec::new();
        while hand.len() + 1 < size {
            hand.push(take(&|card| match cell.row.kind {
                HandKind::Pair => total(&[card]).points == cell.row.points,
                HandKind::Soft if hand.is_empty() => card.rank() == Rank::Ace,
                _ => total(&[card]).points < cell.row.points,
            })?);
        }
        hand.push(take(&|card| {
            total(&[&hand[..], &[card]].concat()) == cell.row.total()
        })?);

        let mut game = Game::new(rules, Seed::from_number(0));
        game.stack(&[&[hand[0], up, hand[1], hole], &hand[2..]].concat())
            .ok()?;
        game.apply(Action::Deal(BET)).ok()?;
        if game.view().step == Step::Insurance && !fits(game.view()) {
            game.apply(Move::Decline).ok()?;
        }
        if size == 3 {
            game.apply(Move::Hit).ok()?;
        }
        Some(game.view().clone()).filter(&fits)
    })
}
