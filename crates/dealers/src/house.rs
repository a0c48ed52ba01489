//! The default dealer.

use crate::mix::{give_up, wager};
use crate::reading::Reading;
use crate::{Dealer, Mix, Slider, Temperament};
use arcade_rules::Rank;
use arcade_rules::poker::{
    Action, BET_STEP, Board, Category, Hand, MAX_BET, Round, Seat, Step, Strength, View,
};

/// A sound, human-like player. It judges its hand against what the opponent's draw and bets
/// suggest, calls by pot odds, varies its bets, and sometimes slow-plays or bluffs.
#[derive(Clone, Copy, Debug, Default)]
pub struct House;

impl Dealer for House {
    fn mix(&self, view: &View) -> Mix {
        mix(view, Temperament::HOUSE)
    }
}

pub(crate) fn mix(view: &View, temperament: Temperament) -> Mix {
    let Some(hand) = view.hand().filter(|_| view.is_to_act()) else {
        return Mix::EMPTY;
    };
    match view.board.step() {
        Step::Draw(_) => discards(&view.board, &Reading::of(hand)),
        _ => bets(view, hand, temperament),
    }
}

fn discards(board: &Board, reading: &Reading) -> Mix {
    let standard = Action::Draw(reading.standard_keep().others());
    let betting_follows = !Seat::BOTH.iter().any(|&seat| board.is_all_in(seat));
    // A kicker now and then hides what the draw would otherwise announce.
    let disguise = match reading.category {
        Category::Pair if betting_follows && reading.ranks[2] >= Rank::King => reading.best(3),
        Category::ThreeOfAKind if betting_follows => reading.best(4),
        _ => return Mix::only(standard),
    };
    Mix::from_iter([(standard, 3), (Action::Draw(disguise.others()), 1)])
}

fn bets(view: &View, hand: Hand, temperament: Temperament) -> Mix {
    let board = &view.board;
    let (standing, bluffable) = match board.round() {
        Round::BeforeDraw => standing_before_draw(&Reading::of(hand)),
        Round::AfterDraw => {
            let drew = board.drew(view.seat.other()).unwrap_or(3);
            let strength = hand.strength();
            let standing = interpolate(strength, &BEATS_AFTER_DRAW[usize::from(drew)]);
            (standing, strength.category() == Category::HighCard)
        }
    };
    let chance = chance_of_winning(view, hand, standing);
    let (to_call, pot) = (board.to_call().cents(), board.pot().cents());
    let hope = temperament.colours(Slider::Loose, chance);
    let worth_calling = i64::from(hope) * (pot + to_call) >= 100 * to_call;

    let stay = wager(board, 0);
    let sized = |steps| wager(board, steps);
    let half_pot = ((pot + to_call) / 2 / BET_STEP.cents()).clamp(1, 4) as u8;
    let (small, large) = (sized(half_pot), sized(half_pot + 2));
    let otherwise = if worth_calling { stay } else { give_up(board) };
    // Of twenty hands with nothing, it bets this many, and raises with fewer.
    let bluffs = u16::from(temperament.level(Slider::Bluff));
    let (each_size, raises) = (2 * bluffs / 5, (bluffs * bluffs + 12) / 25);
    let weighted: &[(Action, u16)] = match temperament.colours(Slider::Bold, chance) {
        88.. => &[(stay, 3), (small, 2), (large, 7), (sized(5), 8)],
        75.. => &[(stay, 4), (small, 7), (large, 7), (sized(5), 2)],
        64.. if to_call == 0 => &[(stay, 8), (small, 9), (large, 3)],
        _ if bluffable && to_call == 0 => &[
            (stay, 20 - bluffs),
            (small, each_size),
            (large, each_size),
            (sized(5), bluffs - 2 * each_size),
        ],
        _ if bluffable => &[
            (otherwise, 20 - raises),
            (bluff_raise(board, otherwise), raises),
        ],
        _ => &[(otherwise, 1)],
    };
    weighted.iter().copied().collect()
}

/// A full raise, if the stacks and the turn allow one.
fn bluff_raise(board: &Board, otherwise: Action) -> Action {
    let raise = Action::Raise(MAX_BET);
    board.check(raise).map_or(otherwise, |()| raise)
}

/// The percentage of hands it is ahead of, and whether it is a hand to bluff with.
fn standing_before_draw(reading: &Reading) -> (u32, bool) {
    let made = interpolate(reading.hand.strength(), &BEATS_BEFORE_DRAW);
    match reading.category {
        Category::HighCard if reading.strong_draw().is_some() => (58, true),
        Category::HighCard => (made, reading.ranks[0] == Rank::Ace),
        _ => (made, false),
    }
}

/// The percentage chance of winning, supposing that the more the opponent has bet, the higher in
/// its range it is, and that it sometimes bluffs.
fn chance_of_winning(view: &View, hand: Hand, standing: u32) -> u32 {
    const BLUFFS: u32 = 30;
    let board = &view.board;
    let wagered = |round| {
        let betting = board.betting(round);
        let amount = match view.seat {
            Seat::Player => betting.raise(),
            Seat::Dealer => betting.bet(),
        };
        (amount.unwrap_or_default().cents() / BET_STEP.cents()) as u32
    };
    let floor = match (wagered(Round::BeforeDraw), wagered(Round::AfterDraw)) {
        (0, 0) => return standing,
        (before, 0) => 25 + 5 * before,
        (before, after) => 35 + 2 * before + 4 * after,
    };
    let against_value = 100 * standing.saturating_sub(floor) / (100 - floor);
    // A bluff is a weak hand, however strong its draw made it look.
    let outright = interpolate(hand.strength(), &BEATS_BEFORE_DRAW);
    let against_bluff = (2 * standing.max(outright)).min(100);
    (BLUFFS * against_bluff + (100 - BLUFFS) * against_value) / 100
}

/// Strengths at which the tables below are given: the worst hand, then the weakest ace high, pair,
/// pair of jacks, pair of aces, two pair, aces up, three of a kind, straight, flush and full
/// house, and the best hand.
const LANDMARKS: [usize; 12] = [
    0, 784, 1277, 3257, 3917, 4137, 4863, 4995, 5853, 5863, 7140, 7461,
];

type Percentages = [u8; LANDMARKS.len()];

const BEATS_BEFORE_DRAW: Percentages = [5, 30, 50, 79, 89, 92, 96, 97, 99, 99, 100, 100];

/// By the number of cards that the opponent drew.
const BEATS_AFTER_DRAW: [Percentages; 6] = [
    [0, 8, 12, 16, 18, 20, 22, 24, 30, 65, 85, 100],
    [0, 22, 30, 39, 42, 44, 70, 76, 83, 88, 93, 100],
    [0, 6, 10, 36, 46, 50, 58, 64, 94, 95, 96, 100],
    [0, 12, 22, 58, 73, 78, 88, 91, 99, 99, 99, 100],
    [0, 12, 48, 70, 76, 92, 95, 97, 99, 99, 100, 100],
    [0, 30, 50, 79, 89, 92, 96, 97, 99, 99, 100, 100],
];

fn interpolate(strength: Strength, percentages: &Percentages) -> u32 {
    let index = strength.index();
    let inner = &LANDMARKS[1..LANDMARKS.len() - 1];
    let below = inner.iter().filter(|&&mark| mark <= index).count();
    let (low, high) = (percentages[below], percentages[below + 1]);
    let (along, span) = (
        index - LANDMARKS[below],
        LANDMARKS[below + 1] - LANDMARKS[below],
    );
    u32::from(low) + u32::from(high - low) * along as u32 / span as u32
}
