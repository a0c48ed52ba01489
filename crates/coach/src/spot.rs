//! All that one seat has seen of a hand.

use crate::line::LineError;
use arcade_rules::poker::{
    Action, Board, BySeat, Event, Hand, Holding, Places, STARTING_STACK, Seat, View,
};
use arcade_rules::{Card, Chips};

/// A seat's [`View`] of a hand in play, in a form that can be sent and stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spot {
    pub(crate) sits_first: bool,
    pub(crate) stacks: BySeat<Chips>,
    pub(crate) dealt: [Card; 5],
    /// The cards now.
    pub(crate) hand: [Card; 5],
    /// Both seats'. Of the other's discards, only the number means anything.
    pub(crate) actions: Vec<Action>,
}

impl Spot {
    /// What a seat sees, once it has been dealt cards.
    pub fn of(view: &View) -> Option<Spot> {
        let (holding, hand) = (view.holding?, view.hand()?);
        let own_draw = |(board, action): (Board, Action)| match action {
            Action::Draw(_) if board.to_act() == Some(view.seat) => Action::Draw(holding.discards),
            _ => action,
        };
        Some(Spot {
            sits_first: view.seat == Seat::Player,
            stacks: view.board.starting_stacks(),
            dealt: holding.dealt.0,
            hand: hand.0,
            actions: history(&view.board).map(own_draw).collect(),
        })
    }

    /// A hand as dealt, with $500 each, and then a line such as
    /// `bet:20,raise:30,call,draw:2s7d=KhKd,draw:3`.
    pub fn from_line(dealt: Hand, seat: Seat, line: &str) -> Result<Spot, LineError> {
        Spot::with_stacks(dealt, seat, BySeat::from_fn(|_| STARTING_STACK), line)
    }

    /// The same, with these stacks before the ante.
    pub fn with_stacks(
        dealt: Hand,
        seat: Seat,
        stacks: BySeat<Chips>,
        line: &str,
    ) -> Result<Spot, LineError> {
        let mut spot = Spot {
            sits_first: seat == Seat::Player,
            stacks,
            dealt: dealt.0,
            hand: dealt.0,
            actions: Vec::new(),
        };
        spot.follow(line)?;
        Ok(spot)
    }

    /// The view again.
    pub fn view(&self) -> Result<View, LineError> {
        let seat = if self.sits_first {
            Seat::Player
        } else {
            Seat::Dealer
        };
        let mut board = dealt(self.stacks)?;
        let mut holding = Holding::new(Hand(self.dealt));
        for &action in &self.actions {
            if let Action::Draw(discards) = action
                && board.to_act() == Some(seat)
            {
                (holding.discards, holding.hand) = (discards, Hand(self.hand));
            }
            board.apply(board.announce(action).map_err(LineError::Impossible)?);
        }
        Ok(View {
            seat,
            board,
            holding: Some(holding),
        })
    }
}

/// The board after the deal.
pub fn dealt(stacks: BySeat<Chips>) -> Result<Board, LineError> {
    let mut board = Board::with_stacks(stacks)?;
    board.apply(
        board
            .announce(Action::Deal)
            .map_err(LineError::Impossible)?,
    );
    board.apply(Event::Dealt);
    Ok(board)
}

/// Each move of the hand so far, with the board that it was made at.
pub fn history(board: &Board) -> impl Iterator<Item = (Board, Action)> + use<> {
    let mut earlier = dealt(board.starting_stacks()).unwrap_or_default();
    board.moves().map(move |event| {
        let action = match event {
            Event::Bet(amount) => Action::Bet(amount),
            Event::Raised(amount) => Action::Raise(amount),
            Event::Drew { count, .. } => drawing(count.into()),
            Event::Folded(_) => Action::Fold,
            _ => Action::Call,
        };
        let before = earlier;
        earlier.apply(event);
        (before, action)
    })
}

/// A draw of so many cards, as the other seat sees it.
pub fn drawing(count: usize) -> Action {
    Action::Draw((0..count).collect::<Places>())
}

/// The board after an action that it allows.
pub fn after(mut board: Board, action: Action) -> Board {
    board.apply(board.announce(action).expect("the action is legal"));
    board
}
