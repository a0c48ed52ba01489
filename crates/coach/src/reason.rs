//! Why a play is right, as a teacher would put it.

use crate::draw_chances;
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Category, Hand, Places, Round, View};
use std::fmt;

/// A hand that wins this often is strong enough to check as a trap.
const STRONG: f64 = 0.8;

/// The kind of play. Chances run from 0 to 1. It displays as a sentence that explains its term.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Reason {
    /// A bet or raise with what is probably the better hand.
    Value { equity: f64 },
    /// A bet or raise that the opponent `folds` to often enough.
    Bluff { equity: f64, folds: f64 },
    /// A small bet with a middling hand, which wins mostly by what happens later.
    Probe { equity: f64 },
    /// A check or call with a strong hand, to let the opponent bet.
    Trap { equity: f64 },
    /// A check with a hand that is not worth a bet.
    Check { equity: f64 },
    /// A call with more than the equity `needed`.
    PotOdds { needed: f64, equity: f64 },
    /// A call with less, for what can be won after the draw.
    ImpliedOdds { needed: f64, equity: f64 },
    /// A fold with less than the equity `needed`.
    Fold { needed: f64, equity: f64 },
    /// A fold with enough, because later bets would cost more.
    FoldEarly { needed: f64, equity: f64 },
    /// Standing pat on a straight or better.
    Made,
    /// Standing pat on less, to seem strong.
    PatBluff,
    /// Drawing one to four of a suit.
    FlushDraw { chance: f64 },
    /// Drawing one to four in or near a row.
    StraightDraw { chance: f64 },
    /// Keeping a pair or better, and drawing as many as possible.
    Improve { chance: f64 },
    /// Keeping a pair or better with a spare card.
    Kicker { chance: f64 },
    /// Keeping less than a pair, with this chance of a pair or better.
    HighCards { chance: f64 },
    /// Drawing few to less than a pair, to seem strong.
    Disguise,
}

impl Reason {
    /// `folds` is the chance that the opponent folds to the action at once.
    pub(crate) fn of(view: &View, hand: Hand, action: Action, equity: f64, folds: f64) -> Reason {
        let (call, pot) = (view.board.to_call(), view.board.pot());
        // The chance of winning at which a call breaks even, if no more is bet.
        let needed = (call > Chips::ZERO).then(|| call.as_dollars() / (call + pot).as_dollars());
        let is_early = view.board.round() == Round::BeforeDraw;
        let is_last_word = !is_early && action == Action::Call;
        match (action, needed) {
            (Action::Draw(discards), _) => Reason::of_draw(hand, discards),
            (Action::Bet(amount) | Action::Raise(amount), _) if amount > Chips::ZERO => {
                match (equity >= 0.5, folds >= 0.1) {
                    (true, _) => Reason::Value { equity },
                    (false, true) => Reason::Bluff { equity, folds },
                    (false, false) => Reason::Probe { equity },
                }
            }
            (Action::Fold, Some(needed)) if is_early && equity > needed => {
                Reason::FoldEarly { needed, equity }
            }
            (Action::Fold, Some(needed)) => Reason::Fold { needed, equity },
            (_, Some(needed)) if is_early && equity < needed => {
                Reason::ImpliedOdds { needed, equity }
            }
            (_, Some(needed)) => Reason::PotOdds { needed, equity },
            (_, None) if equity >= STRONG && !is_last_word => Reason::Trap { equity },
            (_, None) => Reason::Check { equity },
        }
    }

    fn of_draw(hand: Hand, discards: Places) -> Reason {
        let chances = draw_chances(hand, discards);
        let at_least = |least: Category| -> f64 {
            let reached = chances.iter().filter(|&(category, _)| category >= least);
            reached.map(|(_, chance)| chance).sum()
        };
        let (made, sets) = (hand.category(), hand.counting().bits());
        let keeps_sets = made > Category::HighCard && sets & discards.bits() == 0;
        let can_make = |category| chances.ways(category) > 0;
        match discards.count() {
            0 if made >= Category::Straight => Reason::Made,
            0 => Reason::PatBluff,
            _ if keeps_sets => {
                let chance = 1.0 - chances.chance(made);
                match discards.others().bits() == sets {
                    true => Reason::Improve { chance },
                    false => Reason::Kicker { chance },
                }
            }
            1 if can_make(Category::Flush) => Reason::FlushDraw {
                chance: at_least(Category::Straight),
            },
            1 if can_make(Category::Straight) => Reason::StraightDraw {
                chance: at_least(Category::Straight),
            },
            1 => Reason::Disguise,
            _ => Reason::HighCards {
                chance: at_least(Category::Pair),
            },
        }
    }
}

/// Whole numbers keep the formatting of floats out of a page's download.
fn percent(chance: f64) -> u32 {
    (chance * 100.0 + 0.5) as u32
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let odds = |needed, joiner, equity| {
            let [needed, equity] = [needed, equity].map(percent);
            format!("you need to win {needed}% of the time, {joiner} you win {equity}%")
        };
        match *self {
            Reason::Value { equity } => write!(f, "A bet for value: you win {}% of the time, so make worse hands pay.", percent(equity)),
            Reason::Bluff { equity, folds } => write!(f, "A bluff, a bet to make a better hand fold: your cards win only {}% of the time, but this dealer folds {}%.", percent(equity), percent(folds)),
            Reason::Probe { equity } => write!(f, "Your cards win {}% of the time, but betting first gets you a cheaper hand, or a bigger pot to win later.", percent(equity)),
            Reason::Trap { equity } => write!(f, "A trap: you win {}% of the time, and looking weak gets more money in than betting now.", percent(equity)),
            Reason::Check { equity } => write!(f, "Staying in is free. You win {}% of the time, and a bet would gain nothing.", percent(equity)),
            Reason::PotOdds { needed, equity } => write!(f, "A call by pot odds, its cost against what it can win: {}.", odds(needed, "and", equity)),
            Reason::ImpliedOdds { needed, equity } => write!(f, "For this pot alone {}, but what you can win after the draw makes up for it.", odds(needed, "and", equity)),
            Reason::Fold { needed, equity } => write!(f, "The call costs too much for what it can win: {}.", odds(needed, "but", equity)),
            Reason::FoldEarly { needed, equity } => write!(f, "For this pot alone {}, but the bets after the draw would cost you more than that gains.", odds(needed, "and", equity)),
            Reason::Made => f.write_str("Your hand is already made, and any draw would break it."),
            Reason::PatBluff => f.write_str("Taking no cards looks like a straight or better, and this dealer believes it. That is worth more than the chance to improve."),
            Reason::FlushDraw { chance } => write!(f, "A draw to a flush, five of one suit: you make a big hand {}% of the time.", percent(chance)),
            Reason::StraightDraw { chance } => write!(f, "A draw to a straight, five in a row: you make it {}% of the time.", percent(chance)),
            Reason::Improve { chance } => write!(f, "Keep what you have made and draw to it: it improves {}% of the time.", percent(chance)),
            Reason::Kicker { chance } => write!(f, "Keep a kicker, a spare card, so that your draw does not give your hand away. It still improves {}% of the time.", percent(chance)),
            Reason::HighCards { chance } => write!(f, "With nothing made, keep what has most promise: you get a pair or better {}% of the time.", percent(chance)),
            Reason::Disguise => f.write_str("Taking one card looks like two pair, which makes a bluff after the draw easier to believe."),
        }
    }
}
