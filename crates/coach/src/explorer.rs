//! What the solution holds and does along a line of play.

use crate::line::LineError;
use crate::opponent::{Opponent, option};
use crate::prices::Holds;
use crate::range::Range;
use crate::rival::Rival;
use crate::spot::{after, dealt, drawing};
use crate::starts::{CardSet, STARTS};
use arcade_dealers::{DealerName, Solved};
use arcade_rules::poker::{Action, Board, BySeat, Category, STARTING_STACK, Seat, Step, Strength};
use std::fmt;

const HANDS: f64 = 2_598_960.0;
/// A seat that plays a line with fewer of its hands than this is said never to.
const NEVER: f64 = 2e-5;

/// Hands, sorted as a player would sort them. It displays as `Pair, 7s to 10s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum HandKind {
    NoPair,
    /// No pair, but four to a flush or to an open straight.
    Draw,
    LowPair,
    MiddlePair,
    HighPair,
    Aces,
    TwoPair,
    ThreeOfAKind,
    StraightOrBetter,
}

const KINDS: [(HandKind, &str); 9] = [
    (HandKind::NoPair, "No pair"),
    (HandKind::Draw, "Four to a flush or straight"),
    (HandKind::LowPair, "Pair, 2s to 6s"),
    (HandKind::MiddlePair, "Pair, 7s to 10s"),
    (HandKind::HighPair, "Pair, jacks to kings"),
    (HandKind::Aces, "Pair of aces"),
    (HandKind::TwoPair, "Two pair"),
    (HandKind::ThreeOfAKind, "Three of a kind"),
    (HandKind::StraightOrBetter, "Straight or better"),
];

impl HandKind {
    /// From a strength, or from a starting hand's standing.
    fn of(standing: usize) -> HandKind {
        match Strength::from_index(standing).map(Strength::category) {
            None => HandKind::Draw,
            Some(Category::HighCard) => HandKind::NoPair,
            Some(Category::Pair) => {
                match 2 + (standing - Category::Pair.weakest().index()) / Holds::KICKERS {
                    ..=6 => HandKind::LowPair,
                    7..=10 => HandKind::MiddlePair,
                    11..=13 => HandKind::HighPair,
                    _ => HandKind::Aces,
                }
            }
            Some(Category::TwoPair) => HandKind::TwoPair,
            Some(Category::ThreeOfAKind) => HandKind::ThreeOfAKind,
            Some(_) => HandKind::StraightOrBetter,
        }
    }
}

impl fmt::Display for HandKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(KINDS[*self as usize].1)
    }
}

/// One kind of hand in a seat's range.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct KindShare {
    /// Which kind.
    pub kind: HandKind,
    /// Its share of the range, from 0 to 1.
    pub share: f64,
    /// For the seat to act: how often this kind takes each of [`SolutionLine::actions`].
    pub mix: Vec<f64>,
}

/// The solution at one point of a hand. Each seat is counted from a full deck.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SolutionLine {
    /// What each seat holds, weakest first. Empty for a seat that never plays this line.
    pub ranges: BySeat<Vec<KindShare>>,
    /// The share of its hands with which each seat makes its own moves of the line.
    pub reach: BySeat<f64>,
    /// What the seat to act may do, with how often it does. A draw stands for any of its number.
    pub actions: Vec<(Action, f64)>,
}

impl SolutionLine {
    /// The board at the end of a line from $500 each.
    pub fn board(line: &[Action]) -> Result<Board, LineError> {
        let start = dealt(BySeat::from_fn(|_| STARTING_STACK))?;
        line.iter().try_fold(start, |board, &action| {
            board
                .check(action)
                .map(|()| after(board, action))
                .map_err(LineError::Impossible)
        })
    }

    /// Whether the solution, playing both seats, never comes here.
    pub fn is_never_played(&self) -> bool {
        Seat::BOTH.iter().any(|&seat| self.ranges[seat].is_empty())
    }

    /// Whether the seat to act never takes an action that it takes this often.
    pub fn never_takes(&self, seat: Seat, chance: f64) -> bool {
        self.reach[seat] * chance < NEVER
    }
}

/// The solution at the end of a line, such as [`public_line`](crate::public_line) reads.
pub fn explore(solution: Solved, line: &[Action]) -> Result<SolutionLine, LineError> {
    let (board, opponent) = (
        SolutionLine::board(line)?,
        Opponent::new(Rival::Named(DealerName::Solved), solution),
    );
    let actions: Vec<Action> = match (board.step(), board.to_act()) {
        (Step::Draw(_), _) => (0..=5).map(drawing).collect(),
        (_, Some(_)) => board.legal_actions().collect(),
        (_, None) => Vec::new(),
    };
    let tallies = BySeat::from_fn(|seat| {
        let actions = if board.to_act() == Some(seat) {
            &actions[..]
        } else {
            &[]
        };
        tally(&opponent, seat, board, actions)
    });
    let reach =
        BySeat::from_fn(|seat| tallies[seat].iter().fold(0.0, |sum, kind| sum + kind.share));
    let chance = |(place, &action): (usize, &Action)| {
        let seat = board.to_act().unwrap_or(Seat::Player);
        let taken: f64 = tallies[seat].iter().map(|kind| kind.mix[place]).sum();
        (action, taken / reach[seat].max(f64::MIN_POSITIVE))
    };
    let actions = actions.iter().enumerate().map(chance).collect();
    let shares = |seat| {
        let held = tallies[seat]
            .iter()
            .filter(|kind| reach[seat] >= NEVER && kind.share > 0.0);
        let share = |kind: &KindShare| KindShare {
            kind: kind.kind,
            share: kind.share / reach[seat],
            mix: kind.mix.iter().map(|taken| taken / kind.share).collect(),
        };
        held.map(share).collect()
    };
    Ok(SolutionLine {
        ranges: BySeat::from_fn(shares),
        reach,
        actions,
    })
}

/// By kind, the share of all the seat's hands that come here, and that take each action.
fn tally(opponent: &Opponent, seat: Seat, board: Board, actions: &[Action]) -> Vec<KindShare> {
    let mut kinds = KINDS.map(|(kind, _)| KindShare {
        kind,
        share: 0.0,
        mix: vec![0.0; actions.len()],
    });
    let mut add = |standing: usize, weight: f64, chances: &[f32]| {
        let kind = &mut kinds[HandKind::of(standing) as usize];
        kind.share += weight / HANDS;
        for (taken, &action) in kind.mix.iter_mut().zip(actions) {
            let place = match action {
                Action::Draw(discards) => discards.count().into(),
                _ => option(action),
            };
            *taken += weight / HANDS * f64::from(chances[place]);
        }
    };
    let mut range = Range::of(opponent, seat, &board, CardSet::default());
    let is_draw = matches!(actions.first(), Some(Action::Draw(_)));
    let bets = (!actions.is_empty() && !is_draw).then(|| opponent.bets(board));
    if range.drew.is_some() {
        for (strength, weight) in (0..).zip(range.finals(opponent, seat, &board)) {
            add(
                strength.into(),
                weight,
                bets.as_ref().map_or(&[], |bets| bets.at(strength)),
            );
        }
    } else {
        let discards = is_draw.then(|| opponent.discards(board));
        for ((index, start), weight) in STARTS.iter().enumerate().zip(range.weights()) {
            let mut chances = bets
                .as_ref()
                .map(|bets| *bets.of_start(start))
                .unwrap_or_default();
            if let Some(discards) = &discards {
                discards.each(index, |places, chance| {
                    chances[usize::from(places.count())] += chance
                });
            }
            add(start.standing.into(), weight, &chances);
        }
    }
    if range.rarest_move == 0.0 {
        Vec::new()
    } else {
        kinds.into()
    }
}
