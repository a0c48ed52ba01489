//! Choosing the plainest move that does about as well as any.

use crate::prices::Prices;
use crate::{Lesson, Reason};
use arcade_dealers::Dealer;
use arcade_rules::Chips;
use arcade_rules::poker::{Action, View};

/// What a bluff or a call must win, for each dollar that it stakes beyond the lesson's move. Smaller
/// gains come from the solved dealer's blindness to card removal, and are large losses to anyone else.
const MARGIN: f64 = 0.08;

/// Dollars: $1, or a fortieth of the pot once it is called.
pub fn real_money(view: &View) -> f64 {
    ((view.board.pot() + view.board.to_call()).as_dollars() / 40.0).max(1.0)
}

/// What a bet or a raise adds, beyond any call.
pub fn amount_added(action: Action) -> Chips {
    match action {
        Action::Bet(amount) | Action::Raise(amount) => amount,
        _ => Chips::ZERO,
    }
}

/// The lesson's move comes first, then another size of its bet, then moves that add no money, and
/// then the rest. Among equals the one that wins more comes first.
pub fn choose(view: &View, prices: &Prices) -> (Action, Reason) {
    let taught = Lesson.mix(view).likeliest().unwrap_or(Action::Fold);
    let is_wager = |action| amount_added(action) > Chips::ZERO;
    let is_free = view.board.to_call() == Chips::ZERO;
    let explained = prices.list.iter().filter_map(|price| {
        let is_needless = is_free && price.action == Action::Fold;
        Some((
            price.action,
            Reason::of(view, price, prices).filter(|_| !is_needless)?,
        ))
    });
    let stake = |action| match action {
        Action::Fold => 0.0,
        _ => (view.board.to_call() + amount_added(action)).as_dollars(),
    };
    // A play that only pretends has to earn its place.
    let worth = |&(action, reason): &(Action, Reason)| {
        let handicap = match reason {
            Reason::PatBluff | Reason::Disguise => 2.0,
            Reason::Bluff { .. } | Reason::LookStrong { .. } => 0.5,
            _ => 0.0,
        };
        let risked = match reason {
            Reason::Value { .. } => 0.0,
            _ => (stake(action) - stake(taught)).max(0.0),
        };
        -prices.cost(action) - handicap * real_money(view) - MARGIN * risked
    };
    let mut moves: Vec<_> = explained.collect();
    let most = moves.iter().map(worth).fold(f64::MIN, f64::max);
    moves.retain(|candidate| worth(candidate) >= most - 0.75 * real_money(view));
    let plainest = moves
        .into_iter()
        .min_by_key(|&(action, reason)| match reason {
            _ if action == taught => 0,
            Reason::PatBluff | Reason::Disguise => 4,
            _ if is_wager(action) && is_wager(taught) => 1,
            _ if is_wager(action) => 3,
            _ => 2,
        });
    plainest.expect("a check, a call or a draw always has a reason")
}
