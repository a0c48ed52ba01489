//! Game after game against the computer.

use crate::{Board, Dice, IllegalMove, Level, Side};

/// The game on the board and the score so far. Who starts alternates, the player first.
// Saves store the fields by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Match<B> {
    board: B,
    starter: Side,
    wins: [u16; 2],
    last_move: Option<(Side, u8)>,
    /// How well the computer plays.
    pub level: Level,
    /// The computer's luck.
    pub dice: Dice,
}

impl<B: Board> Match<B> {
    /// A first game, against the easy opponent.
    pub fn new(mut dice: Dice) -> Match<B> {
        Match {
            board: B::new(Side::Player).shuffled(&mut dice),
            starter: Side::Player,
            wins: [0; 2],
            last_move: None,
            level: Level::Easy,
            dice,
        }
    }

    /// The game being played, or just finished.
    pub fn board(&self) -> &B {
        &self.board
    }

    /// How many games a side has won.
    pub fn wins(&self, side: Side) -> u16 {
        self.wins[side as usize]
    }

    /// Who moved last in this game, and where.
    pub fn last_move(&self) -> Option<(Side, u8)> {
        self.last_move
    }

    /// Takes a spot for the player.
    pub fn play(&mut self, spot: u8) -> Result<(), IllegalMove> {
        self.take(Side::Player, spot)
    }

    /// Takes a spot for a friend who plays the computer's side.
    pub fn play_for_friend(&mut self, spot: u8) -> Result<(), IllegalMove> {
        self.take(Side::Computer, spot)
    }

    /// Makes one move for the computer, if it is the computer's turn.
    pub fn let_computer_move(&mut self) {
        if self.board.to_move() == Some(Side::Computer)
            && let Some(spot) = self.board.choose(self.level, &mut self.dice)
        {
            let taken = self.take(Side::Computer, spot);
            debug_assert!(taken.is_ok(), "an opponent chooses an open spot");
        }
    }

    /// Clears the board, once its game is over.
    pub fn next_game(&mut self) -> Result<(), IllegalMove> {
        if self.board.to_move().is_some() {
            return Err(IllegalMove);
        }
        self.starter = self.starter.other();
        (self.board, self.last_move) = (B::new(self.starter).shuffled(&mut self.dice), None);
        Ok(())
    }

    fn take(&mut self, side: Side, spot: u8) -> Result<(), IllegalMove> {
        if self.board.to_move() != Some(side) {
            return Err(IllegalMove);
        }
        self.board.play(spot)?;
        self.last_move = Some((side, spot));
        if let Some(winner) = self.board.winner() {
            self.wins[winner as usize] = self.wins(winner).saturating_add(1);
        }
        Ok(())
    }
}
