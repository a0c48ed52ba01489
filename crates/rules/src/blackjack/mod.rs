//! Blackjack at the Classic, Console and Casino tables.
//!
//! A [`Game`] holds the shoe and the hole card. Its [`View`] holds what the player may see and
//! knows which moves are legal. An action settles at once and returns [`Event`]s; to show them
//! at a human pace, keep the view from before the action and [`View::apply`] them one by one.
//!
//! ```
//! use arcade_rules::blackjack::{Action, Game, Move, Table};
//! use arcade_rules::{Chips, Seed, parse_cards};
//!
//! let cards: Vec<_> = parse_cards("Th 9s 6d 8c 4h").collect::<Result<_, _>>()?;
//! let mut game = Game::new(Table::Classic.rules(), Seed::from_number(1));
//! game.stack(&cards)?;
//! game.apply(Action::Deal(Chips::dollars(10)))?;
//! game.apply(Move::Hit)?;
//!
//! let mut shown = game.view().clone();
//! for event in game.apply(Move::Stand)? {
//!     shown.apply(event); // Draw `shown` here, and pause.
//! }
//! assert_eq!(&shown, game.view());
//! assert_eq!(shown.hands[0].result.unwrap().0.to_string(), "Player wins, 20 to 17");
//! assert_eq!(shown.balance, Chips::dollars(510));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! That game has room for one [`Spot`]. A [`FullGame`] is the same engine with room for seven: the
//! player's own, and neighbours', for whom the front end moves.
//!
//! ```
//! use arcade_rules::blackjack::{FullGame, Game, Move, Table, Wager, Wagers};
//! use arcade_rules::{Chips, Seed, parse_cards};
//!
//! let mut game = FullGame::from(Game::new(Table::Casino.rules(), Seed::from_number(1)));
//! game.stack(&parse_cards("As Th 9s Kd 7c 9d").flatten().collect::<Vec<_>>())?;
//! let mut wagers = Wagers::default();
//! wagers[..2].fill(Some(Wager::of(Chips::dollars(10))));
//! game.deal(&wagers, |_| ())?;
//! game.apply_with(Move::Stand, |_| ())?;
//! let nets = game.view().spots().iter().map(|spot| spot.main_net());
//! assert!(nets.eq([Chips::dollars(15), Chips::dollars(-10)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod event;
mod game;
mod legality;
mod outcome;
mod preset;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod setting;
mod setup;
mod side_bet;
mod spot;
mod total;
mod transcript;
mod view;

pub use action::{Action, Move, ParseMoveError, Refusal};
pub use event::{Event, Events};
pub use game::{FullGame, Game};
pub use outcome::{Outcome, Winner};
pub use preset::Preset;
pub use rules::{Doubling, FiveCard, Payout, Rules, STARTING_BALANCE, Table};
#[cfg(feature = "serde")]
pub use save::OneSpotTranscript;
pub use setting::{Setting, SettingError};
pub use setup::{Limits, Setup, SetupError};
pub use side_bet::{Line, ParseSideBetError, SideBet};
pub use spot::{Cards, Hand, MIDDLE_SEAT, MOST_OWN_SPOTS, Owner, SEATS, Side, Spot, Wager, Wagers};
pub use total::{Total, points, total};
pub use transcript::Transcript;
pub use view::{FullView, Step, Tally, View};
