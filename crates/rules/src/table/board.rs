//! All that every seat can see of a hand.

use super::{MOST_SEATS, Seats, Stakes};
use crate::Chips;
use crate::poker::Hand;

/// How many of a seat's moves in each round the board remembers.
const MOVES_KEPT: usize = 4;

/// A round of betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Round {
    BeforeDraw,
    AfterDraw,
}

/// How far a hand has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Phase {
    Betting(Round),
    Draw,
    /// The pots are being paid, or have been.
    Over,
}

/// A check, call, bet or raise, and what it was made against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Whether it bet or raised.
    pub raised: bool,
    /// Whether there was nothing to call.
    pub was_free: bool,
    /// The round's full bets and raises before it.
    pub wagers: u8,
}

/// One seat, as the others see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    /// What it has not staked.
    pub stack: Chips,
    /// What it has put in during this round.
    pub bet: Chips,
    /// What it has put in during the hand, that bet included.
    pub staked: Chips,
    /// What it has been paid from the pots.
    pub won: Chips,
    /// Whether it has given up the hand.
    pub has_folded: bool,
    /// How many cards it drew, once it has.
    pub drew: Option<u8>,
    /// Its hand, at a showdown.
    pub shown: Option<Hand>,
    moves: [[Option<Move>; MOVES_KEPT]; 2],
}

impl Player {
    /// Its moves in a round: the first three, and the latest.
    pub fn moves(&self, round: Round) -> impl Iterator<Item = Move> + use<> {
        self.moves[round as usize].into_iter().flatten()
    }

    /// Whether it has checked, called, bet or raised in a round. A blind is none of those.
    pub fn has_acted(&self, round: Round) -> bool {
        self.moves[round as usize][0].is_some()
    }

    /// The bet for the round that would take its whole stack.
    pub fn all_in_at(&self) -> Chips {
        self.bet + self.stack
    }

    /// Whether it is still in, with all that it has.
    pub fn is_all_in(&self) -> bool {
        !self.has_folded && self.stack == self.won
    }

    /// What it began the hand with.
    pub fn starting_stack(&self) -> Chips {
        self.stack - self.net()
    }

    /// Won less staked.
    pub fn net(&self) -> Chips {
        self.won - self.staked
    }

    /// A negative amount is taken back.
    pub(super) fn put_in(&mut self, amount: Chips) {
        self.stack -= amount;
        self.bet += amount;
        self.staked += amount;
    }

    pub(super) fn remember(&mut self, round: Round, made: Move) {
        let place = self.moves(round).count().min(MOVES_KEPT - 1);
        self.moves[round as usize][place] = Some(made);
    }
}

/// The public side of a hand. It holds no card that has not been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    stakes: Stakes,
    seats: usize,
    pub(super) players: [Player; MOST_SEATS],
    pub(super) phase: Phase,
    pub(super) to_act: Option<usize>,
    /// The size of the round's last full bet or raise.
    pub(super) last_raise: Chips,
    pub(super) wagers: u8,
}

impl Board {
    /// With the blinds posted. The stacks have passed [`Stakes::check`].
    pub(super) fn new(stakes: Stakes, stacks: &[Chips]) -> Board {
        let mut board = Board {
            stakes,
            seats: stacks.len(),
            players: Default::default(),
            phase: Phase::Betting(Round::BeforeDraw),
            to_act: None,
            last_raise: Chips::ZERO,
            wagers: 1,
        };
        for (player, &stack) in board.players.iter_mut().zip(stacks) {
            player.stack = stack;
        }
        for (seat, blind) in board
            .blinds()
            .into_iter()
            .zip([stakes.small_blind, stakes.big_blind()])
        {
            board.players[seat].put_in(blind.min(stacks[seat]));
        }
        board
    }

    /// What is played for.
    pub fn stakes(&self) -> Stakes {
        self.stakes
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.players[..self.seats]
    }

    /// How far the hand has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is. While an action's events are being told, it may be nobody's.
    pub fn to_act(&self) -> Option<usize> {
        self.to_act
    }

    /// The round's full bets and raises so far, of which the big blind is one.
    pub fn wagers(&self) -> u8 {
        self.wagers
    }

    /// The seats of the small blind and the big.
    pub fn blinds(&self) -> [usize; 2] {
        if self.seats == 2 { [1, 0] } else { [0, 1] }
    }

    /// The seats that have not folded.
    pub fn still_in(&self) -> Seats {
        self.seats_where(|player| !player.has_folded)
    }

    /// The seats of which something holds.
    pub fn seats_where(&self, holds: impl Fn(&Player) -> bool) -> Seats {
        (0..self.seats)
            .filter(|&seat| holds(&self.players[seat]))
            .collect()
    }

    /// The round's highest bet.
    pub fn high_bet(&self) -> Chips {
        self.players()
            .iter()
            .map(|player| player.bet)
            .max()
            .unwrap_or_default()
    }

    /// What a call costs the seat to act.
    pub fn to_call(&self) -> Chips {
        self.to_act.map_or(Chips::ZERO, |seat| {
            let player = &self.players[seat];
            (self.high_bet() - player.bet).min(player.stack)
        })
    }

    /// All that has been staked and not yet paid out, the round's bets included.
    pub fn pot(&self) -> Chips {
        self.players().iter().map(|player| -player.net()).sum()
    }

    /// The next seat that has a decision in this phase, looking from `first` round the table.
    pub(super) fn next_to_act(&self, first: usize) -> Option<usize> {
        let (still_in, high) = (self.still_in(), self.high_bet());
        let with_chips =
            self.seats_where(|player| !player.has_folded && player.stack > Chips::ZERO);
        let is_due = |&seat: &usize| {
            let player = &self.players[seat];
            match self.phase {
                Phase::Betting(round) => {
                    let has_a_say = !player.has_acted(round) && with_chips.count() > 1;
                    with_chips.contains(seat) && (player.bet < high || has_a_say)
                }
                Phase::Draw => still_in.contains(seat) && player.drew.is_none(),
                Phase::Over => false,
            }
        };
        let mut order = (first..first + self.seats).map(|seat| seat % self.seats);
        order.find(is_due).filter(|_| still_in.count() > 1)
    }

    pub(super) fn is_sound(&self) -> bool {
        (2..=MOST_SEATS).contains(&self.seats)
            && self
                .players()
                .iter()
                .all(|player| player.stack.min(player.bet) >= Chips::ZERO)
            && match self.to_act {
                Some(seat) => seat < self.seats && self.next_to_act(seat) == Some(seat),
                None => self.phase == Phase::Over,
            }
    }
}
