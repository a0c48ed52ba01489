//! The programs that the console runs, and the state that outlives it.

use core::{array::from_fn, fmt, str::FromStr};

use arcade_rules::{
    Card, Deck, Excerpt, Seed, Shoe, StackError,
    blackjack::{self, STARTING_BALANCE, Table},
    poker,
};

use crate::{blackjack::BlackjackTable, draw::DrawTable};

/// What the console runs. It parses from `arcade`, `blackjack` or `draw`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// A menu of both games.
    #[default]
    Arcade,
    /// Blackjack alone.
    Blackjack,
    /// Five Card Draw alone.
    Draw,
}

/// Text that names no [`Program`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseProgramError(Excerpt);

impl fmt::Display for ParseProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is not a game: choose blackjack, draw or arcade",
            self.0
        )
    }
}

impl core::error::Error for ParseProgramError {}

impl FromStr for Program {
    type Err = ParseProgramError;

    fn from_str(text: &str) -> Result<Program, ParseProgramError> {
        let names = [
            ("arcade", Program::Arcade),
            ("blackjack", Program::Blackjack),
            ("draw", Program::Draw),
        ];
        let named = names
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named
            .map(|(_, program)| program)
            .ok_or_else(|| ParseProgramError(Excerpt::of(text)))
    }
}

/// Both games: their money, their cards and any hand in progress. With the `serde` feature, this
/// is what to save.
// Saves store the fields of this and of both tables by position, so none may move.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Games {
    pub(crate) blackjack: BlackjackTable,
    pub(crate) draw: DrawTable,
}

impl Games {
    /// $500 at each table. Give it real randomness.
    pub fn new(seed: Seed) -> Games {
        // Each game gets bytes of its own, so that one's cards tell nothing of the other's.
        let byte = |index: usize| seed.pick(index as u64, 256) as u8;
        let shoe = Seed::from_bytes(from_fn(byte));
        let deck = Seed::from_bytes(from_fn(|index| byte(32 + index)));
        let dice = u64::from_le_bytes(from_fn(|index| byte(64 + index)));
        Games {
            blackjack: BlackjackTable::new(blackjack::Game::new(Table::Console.rules(), shoe)),
            draw: DrawTable::new(poker::Game::new(Deck::single(deck)), dice),
        }
    }

    /// $500 at each table, playing as the web tables do with this `seed`. `cards` come first,
    /// in each game that `program` offers.
    pub fn practice(program: Program, seed: u64, cards: &[Card]) -> Result<Games, StackError> {
        let rules = Table::Console.rules();
        let mut shoe: Shoe = Shoe::new(rules.decks, rules.penetration, Seed::from_number(seed));
        let mut deck = Deck::single(Seed::from_number(seed));
        if program != Program::Draw {
            shoe.stack(cards)?;
        }
        if program != Program::Blackjack {
            deck.stack(cards)?;
        }
        Ok(Games {
            blackjack: BlackjackTable::new(blackjack::Game::with_source(
                rules,
                STARTING_BALANCE,
                shoe,
            )),
            draw: DrawTable::new(poker::Game::new(deck), seed),
        })
    }

    /// The game of Blackjack, settled as far as the player's last move.
    pub fn blackjack(&self) -> &blackjack::Game {
        &self.blackjack.game
    }

    /// The poker match, settled as far as the player's last move.
    pub fn draw(&self) -> &poker::Game {
        &self.draw.game
    }
}
