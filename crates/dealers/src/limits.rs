//! How good a hand the house wants for each play. Hands are on its scale of levels, where pairs
//! start at 32, jacks at 104, two pair at 144 and three of a kind at 188.
//!
//! The numbers came from a search for those that lose least to a best response, with the first
//! seat held to betting its good hands. After any change, run `arcade exploit --dealer house` in both
//! seats. The Mega keeps these tables in its RAM, so they are bytes.

use crate::layout::steps;
use crate::{Slider, Temperament};
use arcade_rules::poker::{Round, Seat, Step, View};

/// At one decision.
pub(crate) struct Limits {
    /// From this level up it bets or raises, `values` times in [`Limits::ALWAYS`].
    pub value: i16,
    pub values: u16,
    /// Below this level it bluffs, `bluffs` times in as many.
    pub weak: i16,
    pub bluffs: u16,
    /// From these levels up it calls half the time, and always.
    pub call_half: i16,
    pub call: i16,
}

/// One kind of turn in a round.
struct Turn {
    value: u8,
    values: u8,
    weak: u8,
    bluffs: u8,
    call: i8,
    /// Quarters of a level more, for each percent of the final pot that a call costs,
    for_price: u8,
    /// and for each step that the opponent, and it, wagered before the draw.
    for_wagers: [u8; 2],
}

const fn turn(wagers: [u8; 4], call: i8, for_price: u8, for_wagers: [u8; 2]) -> Turn {
    Turn {
        value: wagers[0],
        values: wagers[1],
        weak: wagers[2],
        bluffs: wagers[3],
        call,
        for_price,
        for_wagers,
    }
}

/// In each round: first to act; checked to; bet into; bet into after its own check; raised.
static TURNS: [[Turn; 5]; 2] = [
    [
        turn([120, 20, 12, 5], 0, 0, [0, 0]),
        turn([70, 54, 15, 39], 0, 0, [0, 0]),
        turn([30, 44, 1, 31], -38, 10, [0, 0]),
        turn([0; 4], -98, 18, [0, 0]),
        turn([0; 4], 44, 9, [0, 0]),
    ],
    [
        turn([140, 28, 73, 8], 0, 0, [15, 2]),
        turn([116, 64, 48, 30], 0, 0, [6, 6]),
        turn([64, 64, 60, 12], -69, 12, [24, 29]),
        turn([0; 4], -47, 10, [15, 20]),
        turn([0; 4], 60, 7, [15, 1]),
    ],
];

/// After the draw: levels more to bet, levels more to call, and sixteenths of the turn's bluffs.
/// A row for each number of cards that it drew, and a column for the opponent's; the last stand for more.
#[rustfmt::skip]
static DRAWS: [[[i8; 3]; 5]; 4] = [
    [[44, 77, 11],  [64, 46, 4],  [37, 52, 21], [20, 60, 30], [-37, 28, 33]],
    [[101, 46, 18], [28, 34, 18], [10, 50, 25], [7, 53, 26],  [-16, 10, 24]],
    [[70, 87, 10],  [39, 63, 28], [26, 60, 32], [16, 61, 35], [22, 53, 15]],
    [[100, 65, 7],  [60, 52, 4],  [8, 54, 12],  [1, 50, 14],  [-2, 45, 17]],
];

/// So far either side of a call's level it calls half the time. A sharp line would tell the
/// opponent just which hands are worth a bet.
const DOUBT: i16 = 23;
/// It never folds a full house, nor pays to show less than queen high.
const NEVER_FOLDED: i16 = 240;
const NEVER_SHOWN: i16 = 6;
const ALWAYS_BET: i16 = 244;

impl Limits {
    pub const ALWAYS: u16 = 64;

    pub fn at(view: &View, temperament: Temperament) -> Limits {
        let board = &view.board;
        let (round, to_call) = (board.round(), steps(Some(board.to_call())) as i16);
        let has_bet = steps(board.betting(round).bet()) > 0;
        let turn = &TURNS[round as usize][match board.step() {
            Step::Bet => 0,
            Step::Answer => 1 + usize::from(has_bet),
            _ => 3 + usize::from(has_bet),
        }];
        // No pot is over $1,000.
        let pot = (board.pot().cents() as i32 / 1000) as i16;
        let mut quarters = 100 * to_call / (pot + to_call) * i16::from(turn.for_price);
        let early = board.betting(Round::BeforeDraw);
        for (seat, each) in [view.seat.other(), view.seat]
            .into_iter()
            .zip(turn.for_wagers)
        {
            let wagered = steps(match seat {
                Seat::Player => early.bet(),
                Seat::Dealer => early.raise(),
            });
            // To wager at all says as much as two steps more.
            if wagered > 0 {
                quarters += (wagered as i16 + 2) * i16::from(each);
            }
        }
        let (draws, least) = match (board.drew(view.seat), board.drew(view.seat.other())) {
            (Some(own), Some(other)) => (
                DRAWS[usize::from(own.min(3))][usize::from(other.min(4))],
                NEVER_SHOWN,
            ),
            _ => ([0, 0, 16], 0),
        };
        let value = i16::from(turn.value) + i16::from(draws[0]) + quarters / 4;
        let call = i16::from(turn.call) + i16::from(draws[1]) + quarters / 4;
        let call = (call - temperament.leaning(Slider::Loose)).min(NEVER_FOLDED - DOUBT);
        let bluffs = u16::from(turn.bluffs) * draws[2] as u16;
        let bluffs = bluffs * u16::from(temperament.level(Slider::Bluff)) / (16 * 5);
        Limits {
            value: (value - temperament.leaning(Slider::Bold)).min(ALWAYS_BET),
            values: turn.values.into(),
            weak: turn.weak.into(),
            // Odd, where `values` is even: the coach finds the limits by where the mix changes.
            bluffs: (bluffs | u16::from(bluffs > 0)).min(Limits::ALWAYS - 1),
            call_half: (call - DOUBT).max(least),
            call: (call + DOUBT).max(least),
        }
    }
}
