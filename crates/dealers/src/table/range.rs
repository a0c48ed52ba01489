//! What a seat may hold, given how it has played.
//!
//! A seat that raises one time in five is taken to raise with about the best fifth of what it could
//! have, and now and then with anything. Each move so narrows its range.

use super::ladder::{ByRung, DEALT, after_drawing, as_they_are, chance_of_drawing, is_pat};
use super::reputation::{Question, Reputation};
use arcade_rules::Chips;
use arcade_rules::table::{Board, Phase, Round};
use core::array::from_fn;

/// By round, the part of a seat's raises that are made without regard to its cards.
const BLUFFS: [f32; 2] = [0.06, 0.25];
/// The part of its best hands with which it only checks or calls.
const SLOW_PLAYS: f32 = 0.15;

pub(super) fn times(one: &ByRung, other: &ByRung) -> ByRung {
    from_fn(|rung| one[rung] * other[rung])
}

fn normalised(weights: ByRung) -> ByRung {
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| weight / total)
}

/// For each rung, how far it is among the best `part` of a range. The edge is soft.
fn among_the_best(range: &ByRung, part: f32) -> ByRung {
    let mut better = 1.0;
    range.map(|chance| {
        better -= chance;
        let edge = chance.max(0.7 * part.min(1.0 - part)).max(1e-6);
        ((part - better - chance / 2.0) / edge + 0.5).clamp(0.0, 1.0)
    })
}

/// For each rung, the chance of not folding.
fn staying(range: &ByRung, folds: f32) -> ByRung {
    among_the_best(range, 1.0 - folds).map(|best| 0.95 * best + 0.05 * (1.0 - folds))
}

/// One seat's likely hands.
#[derive(Clone, Debug)]
pub struct Range {
    /// Whose they are.
    pub seat: usize,
    /// For each rung that it may have been dealt, the chance of its play up to and with the draw.
    pub fits_dealt: ByRung,
    /// For each rung that it may have finished on, the chance of its play since the draw.
    pub fits_finished: ByRung,
    /// The chance of each rung now.
    pub(super) now: ByRung,
    reputation: Reputation,
}

impl Range {
    pub(super) fn of(board: &Board, seat: usize, reputation: &Reputation) -> Range {
        let player = &board.players()[seat];
        let narrow = |round: Round, before: &ByRung| {
            let mut fits = [1.0; _];
            for (earlier, made) in player.moves(round).enumerate() {
                let question = Question::behind(round, made, earlier);
                let range = normalised(times(before, &fits));
                let [raises, folds] = reputation.rates(question, board.players().len());
                let (best, stays) = (among_the_best(&range, raises), staying(&range, folds));
                // Whoever raises more than usual is likelier to be doing it with anything.
                let [usual, _] = question.usual(board.players().len());
                let bluffs = BLUFFS[round as usize] + 0.4 * (1.0 - usual / raises).max(0.0);
                let fit = from_fn(|rung| match made.raised {
                    true => (1.0 - bluffs) * best[rung] + bluffs * raises,
                    false => stays[rung] * (1.0 - (1.0 - SLOW_PLAYS) * best[rung]),
                });
                fits = times(&fits, &fit);
            }
            fits
        };
        let mut fits_dealt = narrow(Round::BeforeDraw, &DEALT);
        if let Some(count) = player.drew {
            let fit = from_fn(|rung| match count {
                0 if is_pat(rung) => 1.0,
                0 => reputation.false_pats(),
                _ => chance_of_drawing(rung, count),
            });
            fits_dealt = times(&fits_dealt, &fit);
        }
        let dealt = normalised(times(&DEALT, &fits_dealt));
        let before_betting = match player.drew {
            None => dealt,
            Some(0) => as_they_are(&dealt),
            Some(_) => after_drawing(&dealt),
        };
        let fits_finished = narrow(Round::AfterDraw, &before_betting);
        let now = normalised(times(&before_betting, &fits_finished));
        Range {
            seat,
            fits_dealt,
            fits_finished,
            now,
            reputation: *reputation,
        }
    }

    /// For each rung that it may be on now, the chance that it stays in if the round's bet is `to`.
    pub fn stays(&self, board: &Board, to: Chips) -> ByRung {
        let player = &board.players()[self.seat];
        let owed = to.min(player.all_in_at()) - player.bet;
        let (Phase::Betting(round), true) = (board.phase(), owed > Chips::ZERO) else {
            return [1.0; _];
        };
        let wagers = board
            .wagers()
            .saturating_add((to > board.high_bet()).into());
        let question = Question::of(round, wagers, false, player.has_acted(round));
        let [_, folds] = self.reputation.rates(question, board.players().len());
        // Fewer fold when the price is small beside the pot.
        let price =
            (owed.as_dollars() / (board.pot() + owed + to - board.high_bet()).as_dollars()) as f32;
        staying(&self.now, folds * (0.4 + 3.0 * price).min(1.0))
    }
}
