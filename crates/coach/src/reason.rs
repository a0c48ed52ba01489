//! Why a play is right, worked out from where its money comes from.

use crate::draw_chances;
use crate::prices::{Price, Prices, Reply};
use crate::sound::amount_added;
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Category, Hand, Places, Round, Seat, Step, View};

/// A hand that wins this often is strong enough to check as a trap.
const STRONG: f64 = 0.75;
/// Fewer folds than this are not what a wager is for.
const FEWEST_FOLDS: f64 = 0.05;

/// The kind of play. Chances run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Reason {
    /// A wager that gains most from the worse hands that pay it.
    Value { wins_if_called: f64 },
    /// A wager, with what is probably the worse hand, that gains most from folds.
    Bluff { equity: f64, folds: f64 },
    /// The same, with what is probably the better hand.
    TakeNow { equity: f64, folds: f64 },
    /// A small bet from the first seat, where the opponent mostly `bets` after a check.
    SetThePrice { bets: f64 },
    /// A wager before the draw that gains only from how the rest of the hand then goes.
    LookStrong { equity: f64 },
    /// A check with a strong hand, after which the opponent mostly `bets`.
    Trap { equity: f64, bets: f64 },
    /// A check with what is probably the better hand, but not against those that would call.
    OnlyBetterCall { wins_if_called: f64 },
    /// A check with what is probably the worse hand.
    FreeLook { equity: f64 },
    /// A check where a bet does about as well.
    NoNeedToBet { equity: f64 },
    /// A call with more than the equity `needed`.
    PotOdds { needed: f64, equity: f64 },
    /// A call with less, for what can be won after the draw.
    ImpliedOdds { needed: f64, equity: f64 },
    /// A fold with less than the equity `needed`.
    Fold { needed: f64, equity: f64 },
    /// A fold with enough, because later bets would cost more.
    FoldEarly { needed: f64, equity: f64 },
    /// A call or a fold that the other is at least about as good as.
    TossUp { needed: f64, equity: f64 },
    /// Standing pat on a hand that uses all five cards.
    Made,
    /// Keeping four of a kind.
    Unimprovable,
    /// Standing pat on less than a straight, to seem strong.
    PatBluff,
    /// Drawing one to four of a suit, with this chance of a flush.
    FlushDraw { chance: f64 },
    /// Drawing one to four in or near a row.
    StraightDraw { chance: f64 },
    /// Keeping a pair or better, and drawing as many as possible.
    Improve { chance: f64 },
    /// Keeping a pair or better with a spare card.
    Kicker { chance: f64 },
    /// Any other draw of two or more, with this chance of ending with a pair or better.
    HighCards { chance: f64 },
    /// Any other draw of one, to seem strong.
    Disguise,
}

impl Reason {
    /// `None` for a wager that gains from nothing, and so is not to be advised.
    pub(crate) fn of(view: &View, price: &Price, prices: &Prices) -> Option<Reason> {
        Some(match price.action {
            Action::Draw(discards) => Reason::of_draw(view.hand()?, discards),
            action if amount_added(action) > Chips::ZERO => Reason::of_wager(view, price, prices)?,
            _ if view.board.to_call() == Chips::ZERO => Reason::of_check(price, prices),
            action => Reason::of_call_or_fold(view, action, prices),
        })
    }

    fn of_wager(view: &View, price: &Price, prices: &Prices) -> Option<Reason> {
        let (board, equity) = (&view.board, prices.equity);
        let Reply {
            folds,
            folds_a_winner,
            wins_if_called,
            ..
        } = price.reply;
        let (amount, pot) = (amount_added(price.action), board.pot() + board.to_call());
        // What it gains on going straight to a showdown.
        let from_calls = amount.as_dollars() * (1.0 - folds) * (2.0 * wins_if_called - 1.0);
        let from_folds = pot.as_dollars() * folds_a_winner;
        let check = prices
            .of(Action::CHECK)
            .filter(|_| board.step() == Step::Bet);
        let bets = check.map_or(0.0, |check| check.reply.raises);
        if from_calls > 0.0 && from_calls >= from_folds {
            Some(Reason::Value { wins_if_called })
        } else if folds >= FEWEST_FOLDS && from_folds > 0.0 && from_folds >= -from_calls / 2.0 {
            Some(match equity < 0.5 {
                true => Reason::Bluff { equity, folds },
                false => Reason::TakeNow { equity, folds },
            })
        } else if amount + amount <= pot && bets >= 0.5 {
            Some(Reason::SetThePrice { bets })
        } else {
            (board.round() == Round::BeforeDraw).then_some(Reason::LookStrong { equity })
        }
    }

    fn of_check(check: &Price, prices: &Prices) -> Reason {
        let (equity, bets) = (prices.equity, check.reply.raises);
        let mut wagers = prices
            .list
            .iter()
            .filter(|price| amount_added(price.action) > Chips::ZERO);
        let called = wagers.next().filter(|best| best.reply.folds < 1.0);
        match called.map(|best| best.reply.wins_if_called) {
            _ if equity < 0.5 => Reason::FreeLook { equity },
            _ if equity >= STRONG && bets >= 0.5 => Reason::Trap { equity, bets },
            Some(wins_if_called) if percent(wins_if_called) < 50 => {
                Reason::OnlyBetterCall { wins_if_called }
            }
            _ => Reason::NoNeedToBet { equity },
        }
    }

    fn of_call_or_fold(view: &View, action: Action, prices: &Prices) -> Reason {
        let (board, equity) = (&view.board, prices.equity);
        // The chance of winning at which a call breaks even, if no more is bet.
        let needed = board.to_call().as_dollars() / (board.to_call() + board.pot()).as_dollars();
        let called = crate::spot::after(*board, Action::Call);
        let bets_follow = board.round() == Round::BeforeDraw
            && !Seat::BOTH.iter().any(|&seat| called.is_all_in(seat));
        let pays = prices.gain(Action::Call, Action::Fold) > 0.0;
        let [has_more, has_less] =
            [(equity, needed), (needed, equity)].map(|(one, other)| percent(one) > percent(other));
        match (action == Action::Call, pays) {
            (true, true) if has_more => Reason::PotOdds { needed, equity },
            (true, true) if has_less && bets_follow => Reason::ImpliedOdds { needed, equity },
            (false, false) if has_less => Reason::Fold { needed, equity },
            (false, false) if has_more && bets_follow => Reason::FoldEarly { needed, equity },
            _ => Reason::TossUp { needed, equity },
        }
    }

    fn of_draw(hand: Hand, discards: Places) -> Reason {
        let chances = draw_chances(hand, discards);
        let (made, sets) = (hand.category(), hand.counting().bits());
        let keeps_sets = made > Category::HighCard && sets & discards.bits() == 0;
        let [straight, flush, both] =
            [Category::Straight, Category::Flush, Category::StraightFlush]
                .map(|kind| chances.chance(kind));
        match discards.count() {
            _ if keeps_sets && made == Category::FourOfAKind => Reason::Unimprovable,
            0 if made >= Category::Straight => Reason::Made,
            0 => Reason::PatBluff,
            _ if keeps_sets => {
                let chance = 1.0 - chances.chance(made);
                match discards.others().bits() == sets {
                    true => Reason::Improve { chance },
                    false => Reason::Kicker { chance },
                }
            }
            1 if flush > 0.0 => Reason::FlushDraw {
                chance: flush + both,
            },
            1 if straight > 0.0 => Reason::StraightDraw { chance: straight },
            1 => Reason::Disguise,
            _ => Reason::HighCards {
                chance: 1.0 - chances.chance(Category::HighCard),
            },
        }
    }

    /// One sentence, short enough for a phone. `who` is the opponent that the figures are of.
    pub fn against(self, who: &str) -> String {
        let (words, figures) = match self {
            Reason::Value { wins_if_called } => (
                "For value: when @ stays in, you still win # of the time.",
                [wins_if_called, 0.0],
            ),
            Reason::Bluff { equity, folds } => (
                "A bluff: your cards win only # of the time, but @ folds #.",
                [equity, folds],
            ),
            Reason::TakeNow { equity, folds } => (
                "Try for the pot now: your cards win #, and @ folds # of the time.",
                [equity, folds],
            ),
            Reason::SetThePrice { bets } => (
                "A small bet sets your own price: if you check, @ bets # of the time.",
                [bets, 0.0],
            ),
            Reason::LookStrong { equity } => (
                "Your cards win # of the time, and looking strong now pays after the draw.",
                [equity, 0.0],
            ),
            Reason::Trap { equity, bets } => (
                "A trap: you win # of the time, and after a check @ bets #.",
                [equity, bets],
            ),
            Reason::OnlyBetterCall { wins_if_called } => (
                "Mostly better hands would call a bet: you would beat only # of them.",
                [wins_if_called, 0.0],
            ),
            Reason::FreeLook { equity } => (
                "It is free, and against @ your cards win only # of the time.",
                [equity, 0.0],
            ),
            Reason::NoNeedToBet { equity } => (
                "You win # of the time, but a bet gains little or nothing from @.",
                [equity, 0.0],
            ),
            Reason::PotOdds { needed, equity } => (
                "At this price you need to win # of the time, and against @ you win #.",
                [needed, equity],
            ),
            Reason::ImpliedOdds { needed, equity } => (
                "You need to win # and win only #, but the bets after the draw make up for it.",
                [needed, equity],
            ),
            Reason::Fold { needed, equity } => (
                "At this price you need to win # of the time, but against @ you win #.",
                [needed, equity],
            ),
            Reason::FoldEarly { needed, equity } => (
                "You need to win # and win #, but the bets after the draw would cost you more.",
                [needed, equity],
            ),
            Reason::TossUp { needed, equity } => (
                "A toss-up: you need to win # of the time, and against @ you win #.",
                [needed, equity],
            ),
            Reason::Made => ("All five cards make your hand, so keep them.", [0.0; 2]),
            Reason::Unimprovable => (
                "Four of a kind cannot improve, and the fifth card does not matter.",
                [0.0; 2],
            ),
            Reason::PatBluff => (
                "Taking no cards looks like a straight or better, which here is worth more than a draw.",
                [0.0; 2],
            ),
            Reason::FlushDraw { chance } => (
                "A draw to a flush, five of one suit: you make it # of the time.",
                [chance, 0.0],
            ),
            Reason::StraightDraw { chance } => (
                "A draw to a straight, five in a row: you make it # of the time.",
                [chance, 0.0],
            ),
            Reason::Improve { chance } => (
                "Keep what you have made and draw to it: it improves # of the time.",
                [chance, 0.0],
            ),
            Reason::Kicker { chance } => (
                "A spare card, or kicker, hides your hand, which still improves # of the time.",
                [chance, 0.0],
            ),
            Reason::HighCards { chance } => (
                "Keep what has most promise: you end with a pair or better # of the time.",
                [chance, 0.0],
            ),
            Reason::Disguise => (
                "Taking one card looks like two pair, which here is worth more than a real draw.",
                [0.0; 2],
            ),
        };
        let mut figures = figures.into_iter();
        let mut sentence = String::new();
        for letter in words.chars() {
            match letter {
                '@' => sentence += who,
                '#' => sentence += &format!("{}%", percent(figures.next().unwrap_or_default())),
                _ => sentence.push(letter),
            }
        }
        sentence
    }
}

/// Whole numbers keep the formatting of floats out of a page's download.
fn percent(chance: f64) -> u32 {
    (chance * 100.0 + 0.5) as u32
}
