//! Advises sound play at Five Card Draw, and prices each decision in dollars: against a strong
//! opponent, and against the one who is at the table.
//!
//! ```
//! use arcade_coach::{Coach, Rival, Spot};
//! use arcade_dealers::{DealerName, STRATEGY, Solved};
//! use arcade_rules::poker::{Action, Seat};
//!
//! let coach = Coach::new(Rival::Named(DealerName::Easy), Solved::from_bytes(STRATEGY)?);
//! let line = "bet:10,call,draw:2s7d4c=Kd9c8c,draw:3";
//! let spot = Spot::from_line("Ks Kh 2s 7d 4c".parse()?, Seat::Player, line)?;
//! let advice = coach.advise(&spot.view()?).expect("it is this seat's turn");
//! assert!(matches!(advice.here.best(), Action::Bet(_)) && advice.here.equity > 0.9);
//! assert!(advice.is_mistake(Action::Fold) && !advice.is_mistake(advice.sound));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The opponent's *range* is the chance of each hand that it may hold, given what it has done and
//! the cards that the player has seen. After the draw the range is counted exactly, and so are the
//! prices. Before it, a plan for the rest of the hand is made from one sample of deals, and priced
//! on another, with both hands from one deck.
#![warn(missing_docs)]

mod advice;
mod bands;
mod chances;
mod coach;
mod deal;
mod explorer;
mod finals;
mod lesson;
mod line;
mod means;
mod opponent;
mod plan;
mod planner;
mod pricer;
mod prices;
mod range;
mod reason;
mod removal;
mod rival;
mod sound;
mod spot;
mod starts;
pub mod table;

pub use advice::Advice;
pub use chances::{DrawChances, draw_chances};
pub use coach::Coach;
pub use explorer::{HandKind, KindShare, SolutionLine, explore};
pub use lesson::Lesson;
pub use line::{LineError, public_line, spell, spell_public};
pub use pricer::{FollowThrough, Pricer};
pub use prices::{Holds, Price, Prices, Reply};
pub use reason::Reason;
pub use removal::card_removal_gain;
pub use rival::{Rival, RivalError};
pub use spot::Spot;
