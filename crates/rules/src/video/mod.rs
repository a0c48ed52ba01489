//! Video poker: Five Card Draw against a pay table.
//!
//! ```
//! use arcade_rules::video::{Action, Game, Line, Pays};
//! use arcade_rules::{Chips, Deck, Seed, parse_cards};
//!
//! let cards: Vec<_> = parse_cards("Ah Kh Qh Jh 3c Th").collect::<Result<_, _>>()?;
//! let mut deck = Deck::single(Seed::from_number(1));
//! deck.stack(&cards)?;
//!
//! let mut game = Game::new(deck);
//! game.apply(Action::Deal("jacks-9/6".parse()?, 5))?;
//! game.apply(Action::Draw((0..4).collect()))?;
//! let view = game.view();
//! assert_eq!(view.play.unwrap().line(), Some(Line::RoyalFlush));
//! assert_eq!(view.balance, Chips::dollars(4_495));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod family;
mod game;
mod line;
mod pays;

pub use family::{Family, STRAIGHTS};
pub use game::{Action, COIN, Game, Play, Refusal, STARTING_BALANCE, View};
pub use line::Line;
pub use pays::{LARGEST_PAY, MOST_COINS, ParsePaysError, Pays, read_pay};
