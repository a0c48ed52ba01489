//! The coach of the poker table.
//!
//! It advises what the strong character would do, less its bluffs. To price a move it deals the
//! others hands that fit their play so far, lets each stay or fold, and shows the hands down. That
//! leaves out any later betting, so a move is a mistake only if it is worse by more than both the
//! sample's error and an allowance for what is left out.

mod sample;

use arcade_dealers::table::{Spot, sound_move};
use arcade_rules::Chips;
use arcade_rules::poker::Places;
use arcade_rules::table::{Action, Phase, Round};
pub use sample::Estimate;
use sample::Sample;

/// The allowance for later betting, as a part of what the two moves stake: before the draw, and after.
const ALLOWANCES: [f64; 2] = [0.25, 0.15];
/// For a draw, as a part of the pot.
const DRAW_ALLOWANCE: f64 = 0.04;

/// The coach's word on one decision. The same spot always gets the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The decision.
    pub spot: Spot,
    /// What to do.
    pub best: Action,
    /// The chance of having the best hand at a showdown with all who are still in.
    pub chance: Estimate,
    sample: Sample,
}

/// A move, priced against the advice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The dollars that it gives up, which are negative if the sample prefers it.
    pub cost: Estimate,
    /// Whether it is a clear error.
    pub is_mistake: bool,
}

impl Advice {
    /// For the seat to act.
    pub fn of(spot: &Spot) -> Advice {
        let (sample, best) = (Sample::deal(spot), sound_move(spot));
        let mut advice = Advice {
            spot: *spot,
            best,
            chance: Estimate::default(),
            sample,
        };
        let rivals: Vec<Action> = match best {
            Action::Draw(_) => Places::every().map(Action::Draw).collect(),
            _ => advice.bets(),
        };
        // The character reasons coarsely, so the sample may overrule it.
        let clearly_better = rivals.into_iter().filter_map(|rival| {
            let verdict = advice.compare(rival, best);
            verdict.is_mistake.then_some((rival, verdict.cost.mean))
        });
        let better = clearly_better.max_by(|one, other| one.1.total_cmp(&other.1));
        advice.best = better.map_or(best, |better| better.0);
        advice.chance = advice.sample.chance(spot, advice.best);
        advice
    }

    /// The legal ways to bet, with one size of raise. There are none at the draw.
    pub fn bets(&self) -> Vec<Action> {
        let board = &self.spot.view.board;
        let raise = match self.best {
            Action::RaiseTo(_) => Some(self.best),
            _ => board.raise_of_pot(3, 4).map(Action::RaiseTo),
        };
        let bets = [Action::Fold, Action::Call].into_iter().chain(raise);
        bets.filter(|&action| board.check(action).is_ok()).collect()
    }

    /// The dollars that a legal move wins from here on, if nobody bets after it.
    pub fn worth(&self, action: Action) -> Estimate {
        Estimate::of(self.sample.results(&self.spot, action))
    }

    /// The chance of being best after this draw.
    pub fn chance_after(&self, discards: Places) -> Estimate {
        self.sample.chance(&self.spot, Action::Draw(discards))
    }

    /// The pot odds: the part of the time that a call must win to pay for itself.
    pub fn needed(&self) -> f64 {
        let (board, seat) = (&self.spot.view.board, self.spot.view.seat);
        let (to_call, staked) = (
            board.to_call(),
            board.players()[seat].staked + board.to_call(),
        );
        let at_stake: Chips = board
            .players()
            .iter()
            .map(|player| player.staked.min(staked))
            .sum();
        to_call.as_dollars() / (at_stake + to_call).as_dollars()
    }

    /// Prices a legal move.
    pub fn judge(&self, action: Action) -> Verdict {
        self.compare(self.best, action)
    }

    fn compare(&self, better: Action, worse: Action) -> Verdict {
        let [more, less] = [better, worse].map(|action| self.sample.results(&self.spot, action));
        let cost = Estimate::of(std::array::from_fn(|batch| more[batch] - less[batch]));
        let board = &self.spot.view.board;
        let stake = |action| match action {
            Action::RaiseTo(to) => to - board.players()[self.spot.view.seat].bet,
            _ => board.to_call(),
        };
        let staked = stake(better)
            .max(stake(worse))
            .max(board.stakes().big_blind())
            .as_dollars();
        let allowance = match (board.phase(), worse) {
            // A check can be a trap, and wins the bets that it draws.
            (Phase::Betting(_), Action::Call)
                if board.to_call() == Chips::ZERO && self.spot.behind() > 0 =>
            {
                staked
            }
            (Phase::Betting(Round::BeforeDraw), _) => ALLOWANCES[0] * staked,
            (Phase::Betting(Round::AfterDraw), _) => ALLOWANCES[1] * staked,
            _ => DRAW_ALLOWANCE * board.pot().as_dollars(),
        };
        Verdict {
            cost,
            is_mistake: cost.mean > cost.margin() + allowance,
        }
    }
}
