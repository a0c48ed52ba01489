//! Advice that holds against a strong opponent, beside the prices against the one at the table.

use crate::advice::Advice;
use crate::pricer::{Pricer, discards_of};
use crate::prices::Prices;
use crate::rival::Rival;
use crate::sound::real_money;
use crate::spot::history;
use arcade_dealers::{Dealer, DealerName, Mix, Solved};
use arcade_rules::poker::{Action, Board, Holding, View};

/// A move that the solution makes less often than this is not one of its own.
const SELDOM: f64 = 0.02;
/// What the solution holds after a move rarer than this is an accident of its rounding.
const ALL_BUT_NEVER: f64 = 0.001;
/// Where its own fold would give up this many times real money against itself, the solution has
/// not settled. That happens after bets that it seldom makes.
const FAR_OUT: f64 = 3.0;

/// Gives advice against one opponent. Keep it: its first advice also fills some tables.
pub struct Coach<'a> {
    solution: Solved<'a>,
    strong: Pricer<'a>,
    here: Pricer<'a>,
    is_strong_here: bool,
}

impl<'a> Coach<'a> {
    /// `solution` is what the solved dealer plays, and so the strong opponent.
    pub fn new(rival: Rival, solution: Solved<'a>) -> Coach<'a> {
        Coach {
            solution,
            strong: Pricer::strong(solution),
            here: Pricer::new(rival, solution),
            is_strong_here: rival == DealerName::Solved.into(),
        }
    }

    /// Fills the tables now, so that the first advice is as quick as any.
    pub fn prepare(&self) {
        self.strong.prepare();
        if !self.is_strong_here {
            self.here.prepare();
        }
    }

    /// Advice for the decision in front of this seat, if there is one.
    pub fn advise(&self, view: &View) -> Option<Advice> {
        let strong = self.strong.price(view)?;
        let here = match self.is_strong_here && !strong.is_blurred {
            true => strong.clone(),
            false => self.here.price(view)?,
        };
        let strong = Some(strong).filter(|prices| self.is_plausible(view, prices));
        Some(Advice::new(
            view,
            here,
            strong,
            self.solution(view, view.holding?),
        ))
    }

    /// [`Advice::sound`] alone, which is quicker.
    pub fn sound(&self, view: &View) -> Option<Action> {
        let strong = self
            .strong
            .price(view)
            .filter(|prices| self.is_plausible(view, prices));
        let basis = strong.or_else(|| self.here.price(view))?;
        Some(crate::sound::choose(view, &basis).0)
    }

    /// Whether prices against the solution are those of a good player, and not of a slip of its own.
    fn is_plausible(&self, view: &View, prices: &Prices) -> bool {
        let folds = |holding| matches!(self.solution(view, holding)[..], [(Action::Fold, chance), ..] if chance > 0.5);
        let is_exploited = view.holding.is_some_and(folds)
            && prices.cost(Action::Fold) > FAR_OUT * real_money(view);
        prices.rarest_move >= ALL_BUT_NEVER && !is_exploited
    }

    fn solution(&self, view: &View, holding: Holding) -> Vec<(Action, f64)> {
        let mix = |board: Board| self.solution.mix(&View { board, ..*view });
        let is_its_own = |(board, action): (Board, Action)| {
            let is_like = |other| match discards_of(other) {
                Some(discards) => discards == holding.discards,
                None => other == action,
            };
            let mix = mix(board);
            mix.iter()
                .any(|(other, chance)| is_like(other) && chance >= SELDOM)
        };
        let mut own_moves =
            history(&view.board).filter(|(board, _)| board.to_act() == Some(view.seat));
        if !own_moves.all(is_its_own) {
            return Vec::new();
        }
        let mut plays: Vec<_> = mix(view.board).iter().collect();
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        plays
    }
}

/// It follows its own advice.
impl Dealer for Coach<'_> {
    fn mix(&self, view: &View) -> Mix {
        self.sound(view).map_or(Mix::EMPTY, Mix::only)
    }
}
