//! What a call or a raise is worth against the others' ranges, in dollars from here on.

use super::ladder::{ByRung, Rung, after_drawing};
use super::range::times;
use super::{Range, Spot};
use arcade_rules::Chips;
use arcade_rules::table::{Betting, MOST_SEATS, Phase, Round};

/// An opponent, once it has answered a bet.
struct Rival {
    folds: f32,
    /// What it adds, of what this seat can win, if it stays.
    adds: f32,
    /// For each finished rung, the chance that it stays and is beaten by it.
    is_beaten: ByRung,
}

pub(super) fn dollars(amount: Chips) -> f32 {
    amount.as_dollars() as f32
}

/// The worth of making the seat's bet `to`, if nobody raises it.
pub(super) fn worth(spot: &Spot, ranges: &[Range], to: Chips) -> f32 {
    let (board, hand) = (&spot.view.board, spot.view.holding.hand);
    let (own, is_early) = (
        &board.players()[spot.view.seat],
        board.phase() == Phase::Betting(Round::BeforeDraw),
    );
    let staked = own.staked - own.bet + to;
    let finish = |range: ByRung| {
        if is_early {
            after_drawing(&range)
        } else {
            range
        }
    };
    let rival = |range: &Range| {
        let player = &board.players()[range.seat];
        let staying = finish(times(
            &range.now,
            &range.stays(board, to.max(board.high_bet())),
        ));
        let mut below = 0.0;
        let is_beaten = staying.map(|chance| {
            below += chance;
            below - chance / 2.0
        });
        let adds = (to.min(player.all_in_at()) - player.bet).max(Chips::ZERO);
        Rival {
            folds: (1.0 - below).max(0.0),
            adds: dollars(adds),
            is_beaten,
        }
    };
    let rivals: heapless::Vec<Rival, MOST_SEATS> = ranges.iter().map(rival).collect();
    let cost = dollars(to - own.bet);
    let pot = cost
        + dollars(
            board
                .players()
                .iter()
                .map(|player| player.staked.min(staked))
                .sum(),
        );
    let unopposed: f32 = rivals.iter().map(|rival| rival.folds).product();

    // The betting still to come pays the hands that finish clearly best, and taxes the doubtful.
    let has_chips = |range: &Range| board.players()[range.seat].all_in_at() > to;
    let leverage = match board.stakes().betting {
        _ if !is_early || own.all_in_at() == to || !ranges.iter().any(has_chips) => 0.0,
        Betting::Limit => 0.5,
        Betting::PotLimit => 1.0,
    };
    let par = 0.62 + 0.12 * spot.behind() as f32 / ranges.len() as f32;

    let outcomes = finish(
        if is_early {
            Rung::dealt(hand)
        } else {
            Rung::finished(hand)
        }
        .alone(),
    );
    let mut winnings = pot * unopposed;
    for (rung, chance) in outcomes
        .into_iter()
        .enumerate()
        .filter(|outcome| outcome.1 > 0.0)
    {
        let (mut wins, mut added) = (1.0, 0.0);
        for rival in &rivals {
            let is_no_threat = (rival.folds + rival.is_beaten[rung]).max(1e-9);
            wins *= is_no_threat;
            added += rival.adds * rival.is_beaten[rung] / is_no_threat;
        }
        let when_called = (wins - unopposed) / (1.0 - unopposed).max(1e-6);
        let at_showdown = (wins - unopposed) * pot + wins * added;
        winnings += chance * at_showdown * (1.0 + leverage * (when_called - par));
    }
    winnings - cost
}
