//! The default dealer.

use crate::limits::Limits;
use crate::mix::{give_up, wager};
use crate::reading::Reading;
use crate::{Dealer, Mix, Temperament};
use arcade_rules::poker::{Action, Board, Category, Hand, Round, Seat, Step, Strength, View};
use arcade_rules::{Chips, Rank};

/// A sound player, small enough for a microcontroller. It bets its best hands and bluffs with its
/// worst, in the same sizes, and calls often enough that no one trick beats it.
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
        _ => bets(view, hand, &Limits::at(view, temperament)),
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

fn bets(view: &View, hand: Hand, limits: &Limits) -> Mix {
    let board = &view.board;
    let is_early = board.round() == Round::BeforeDraw;
    let is_drawing = is_early
        && hand.category() == Category::HighCard
        && Reading::of(hand).strong_draw().is_some();
    let level = if is_drawing {
        STRONG_DRAW
    } else {
        level_of(hand.strength())
    };
    let is_free = board.to_call() == Chips::ZERO;
    // How often it adds money, and how many halves of the other times it stays in.
    let halves = u16::from(level >= limits.call_half) + u16::from(level >= limits.call);
    let (adds, stays) = match level {
        _ if board.step() == Step::CallOrFold || board.max_wager() == Chips::ZERO => (0, halves),
        _ if level >= limits.value => (limits.values, 2),
        _ if is_drawing || level < limits.weak => (limits.bluffs, halves),
        _ => (0, halves),
    };
    let [small, large] = match (is_early, is_free) {
        (true, true) => [1, 2],
        (true, false) => [2, 3],
        (false, true) => [3, 5],
        (false, false) => [4, 5],
    };
    let rest = Limits::ALWAYS - adds;
    let mut mix = Mix::EMPTY;
    mix.add(wager(board, small), adds);
    mix.add(wager(board, large), adds);
    mix.add(wager(board, 0), rest * stays);
    mix.add(give_up(board), rest * (2 - stays));
    mix
}

/// Strengths with their levels: the worst hand, then the weakest ace high, pair, pair of jacks, pair
/// of aces, two pair, aces up, three of a kind, straight, flush and full house, and the best hand.
const LANDMARKS: [u16; 12] = [
    0, 784, 1277, 3257, 3917, 4137, 4863, 4995, 5853, 5863, 7140, 7461,
];
const LEVELS: [u8; LANDMARKS.len()] = [0, 18, 32, 104, 128, 144, 180, 188, 220, 228, 240, 255];
/// Before the draw, four to a flush or an open straight plays like a pair of fours.
const STRONG_DRAW: i16 = 51;

/// A scale from 0 to 255 that is finest where most pots are contested: eight levels to a pair.
fn level_of(strength: Strength) -> i16 {
    let index = strength.index() as u16;
    let inner = &LANDMARKS[1..LANDMARKS.len() - 1];
    let below = inner.iter().filter(|&&mark| mark <= index).count();
    let rise = u32::from(LEVELS[below + 1] - LEVELS[below]);
    let along = u32::from(index - LANDMARKS[below]);
    let span = u32::from(LANDMARKS[below + 1] - LANDMARKS[below]);
    i16::from(LEVELS[below]) + (rise * along / span) as i16
}
