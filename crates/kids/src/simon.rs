//! Simon: repeat a sequence of four pads that is one step longer each round.

use crate::{Dice, IllegalMove};

/// How many pads there are.
pub const PADS: u8 = 4;
/// How long the player has for each pad, in milliseconds.
pub const PATIENCE_MS: u32 = 5000;

/// The game being played, and the best length so far.
// Saves store the fields by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Simon {
    sequence: Dice,
    /// The longest sequence repeated in this game.
    score: u8,
    best: u8,
    /// How much of this round the player has repeated. `None` between games.
    repeated: Option<u8>,
    /// Where the next game's sequence comes from.
    pub dice: Dice,
}

/// What came of pressing a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was right, and more must follow.
    Right,
    /// It was right, and the last. The next round is a step longer.
    RoundWon,
    /// The game is over.
    Wrong,
}

impl Simon {
    /// No game has been played yet.
    pub const fn new(dice: Dice) -> Simon {
        Simon {
            sequence: dice,
            score: 0,
            best: 0,
            repeated: None,
            dice,
        }
    }

    /// Begins a game, or the round in progress over again.
    pub fn start(&mut self) {
        if !self.is_playing() {
            self.dice.roll(1);
            (self.sequence, self.score) = (self.dice, 0);
        }
        self.repeated = Some(0);
    }

    /// Whether a game is in progress.
    pub fn is_playing(&self) -> bool {
        self.repeated.is_some()
    }

    /// The longest sequence repeated in this game, or the last.
    pub fn score(&self) -> u8 {
        self.score
    }

    /// The longest sequence ever repeated.
    pub fn best(&self) -> u8 {
        self.best
    }

    /// Whether no game has gone further than this one, or the last.
    pub fn is_best(&self) -> bool {
        self.score > 0 && self.score >= self.best
    }

    /// Takes over a best length from another game of Simon, if it is the longer.
    pub fn keep_best_of(&mut self, other: &Simon) {
        self.best = self.best.max(other.best);
    }

    /// How many steps this round has.
    pub fn length(&self) -> u8 {
        self.score.saturating_add(1)
    }

    /// The pad at a step of the sequence, counted from 0.
    pub fn pad(&self, step: u8) -> u8 {
        self.sequence.peek(step, PADS)
    }

    /// How long each pad of this round is lit, and the gap after it, in milliseconds.
    pub fn pace_ms(&self) -> (u32, u32) {
        let lit = 600 - 25 * u32::from(self.score.min(12));
        (lit, lit / 2)
    }

    /// The player presses a pad.
    pub fn press(&mut self, pad: u8) -> Result<Verdict, IllegalMove> {
        let step = self.repeated.filter(|_| pad < PADS).ok_or(IllegalMove)?;
        if pad != self.pad(step) {
            self.give_up();
            return Ok(Verdict::Wrong);
        }
        if step < self.length() - 1 {
            self.repeated = Some(step + 1);
            return Ok(Verdict::Right);
        }
        (self.score, self.repeated) = (self.length(), Some(0));
        self.best = self.best.max(self.score);
        Ok(Verdict::RoundWon)
    }

    /// Ends the game, as [`PATIENCE_MS`] without a pad does.
    pub fn give_up(&mut self) {
        self.repeated = None;
    }
}

/// Simon for a young player, who may ask to see the sequence again, once in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Gentle {
    /// The game itself. Begin one with [`Gentle::start`].
    pub game: Simon,
    has_repeated: bool,
}

impl From<Simon> for Gentle {
    fn from(game: Simon) -> Gentle {
        Gentle {
            game,
            has_repeated: false,
        }
    }
}

impl Gentle {
    /// As [`Simon::start`].
    pub fn start(&mut self) {
        self.has_repeated &= self.game.is_playing();
        self.game.start();
    }

    /// Whether the player may still ask.
    pub fn may_repeat(&self) -> bool {
        self.game.is_playing() && !self.has_repeated
    }

    /// Begins the round over again.
    pub fn repeat(&mut self) -> Result<(), IllegalMove> {
        self.may_repeat().then_some(()).ok_or(IllegalMove)?;
        self.has_repeated = true;
        self.game.start();
        Ok(())
    }
}
