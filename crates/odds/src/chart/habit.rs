//! Ways that people play who have no chart.

use super::key::RowKey;
use super::{Cell, Chart};
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, Rules};
use std::str::FromStr;

/// A way of playing that can be said in a few words. It displays and parses as `chart`,
/// `stand-on:15`, `copy-dealer`, `never-bust` or `never-double`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Habit {
    /// Basic strategy.
    #[default]
    Chart,
    /// Hit any total below this, and nothing else.
    #[strum(to_string = "stand-on:{0}")]
    StandOn(u8),
    /// Draw as the table's dealer does.
    CopyDealer,
    /// Basic strategy, but never draw to a hard 12 or more.
    NeverBust,
    /// Basic strategy, but never double.
    NeverDouble,
}

/// Text that names no habit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0} is not a way to play: use chart, copy-dealer, never-bust, never-double, or stand-on:N with N from 2 to 21"
)]
pub struct HabitError(Excerpt);

impl Habit {
    /// The habit as a chart, given the table's basic strategy.
    pub fn chart(self, rules: &Rules, basic: &Chart) -> Chart {
        let rows = basic.rows().map(|row| {
            let cells = row.cells.map(|cell| Some(self.cell(rules, row.key, cell?)));
            (row.key, cells)
        });
        Chart::of_rows(rows)
    }

    fn cell(self, rules: &Rules, row: RowKey, basic: Cell) -> Cell {
        let total = row.total();
        let hit_if = |hits| {
            let choice = if hits { Move::Hit } else { Move::Stand };
            Cell::new(choice, choice)
        };
        let could_bust = !total.soft && total.points >= 12;
        match (self, basic.best, basic.fallback) {
            (Habit::StandOn(points), ..) => hit_if(total.points < points),
            (Habit::CopyDealer, ..) => hit_if(rules.dealer_draws(total, row.cards.into())),
            (Habit::NeverBust, Move::Surrender, Move::Hit) if could_bust => {
                Cell::new(Move::Surrender, Move::Stand)
            }
            (Habit::NeverBust, Move::Hit | Move::Double, _) if could_bust => hit_if(false),
            (Habit::NeverDouble, Move::Double, fallback) => Cell::new(fallback, fallback),
            _ => basic,
        }
    }
}

impl FromStr for Habit {
    type Err = HabitError;

    fn from_str(text: &str) -> Result<Habit, HabitError> {
        let named = [
            Habit::Chart,
            Habit::CopyDealer,
            Habit::NeverBust,
            Habit::NeverDouble,
        ];
        let mut habits = named.into_iter().chain((2..=21).map(Habit::StandOn));
        let habit = habits.find(|habit| habit.to_string().eq_ignore_ascii_case(text.trim()));
        habit.ok_or_else(|| HabitError(Excerpt::of(text)))
    }
}
