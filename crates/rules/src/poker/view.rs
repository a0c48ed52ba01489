//! What one seat can see.

use super::{Action, Board, Hand, Places, Seat};

/// A seat's own cards through one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    /// The five cards first dealt.
    pub dealt: Hand,
    /// The places it discarded; none before its draw.
    pub discards: Places,
    /// The cards now, with replacements in the gaps.
    pub hand: Hand,
}

impl Holding {
    /// Cards just dealt.
    pub const fn new(dealt: Hand) -> Holding {
        Holding {
            dealt,
            discards: Places::NONE,
            hand: dealt,
        }
    }
}

/// All that a seat may know. A presenter shows an earlier moment of the hand as
/// `View { board: earlier, ..view }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// Whose view it is.
    pub seat: Seat,
    /// What is public.
    pub board: Board,
    /// Its own cards; `None` before the first deal of a match.
    pub holding: Option<Holding>,
}

impl View {
    /// Its cards as of the board: none before the deal, and as dealt until it has drawn.
    pub fn hand(&self) -> Option<Hand> {
        let holding = self.holding.filter(|_| self.board.is_dealt())?;
        Some(match self.board.drew(self.seat) {
            None => holding.dealt,
            Some(_) => holding.hand,
        })
    }

    /// Whether the hand is waiting for this seat.
    pub fn is_to_act(&self) -> bool {
        self.board.to_act() == Some(self.seat)
    }

    /// What this seat may do now. Between hands, it is the player who calls for the deal.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let own_turn = self.board.to_act().unwrap_or(Seat::Player) == self.seat;
        self.board.legal_actions().filter(move |_| own_turn)
    }
}
