//! Sittings, and what builds up from them: the tour, today's shoe and the ratings. All of it is one
//! value, a [`Career`], so that money and results move in one write. docs/tour.md is the manual.
//!
//! This crate plays no cards and reads no clock. A front end hands it each game as text, and each
//! finished hand as a [`Mark`].

mod career;
mod mark;
mod rating;
mod report;
mod sitting;
mod stops;
mod tour;
mod venue;

pub use career::{Career, Streak};
pub use mark::{Mark, Slip};
pub use rating::{Discipline, RATED_HANDS, Rating};
pub use report::{Fix, Grade, Report};
pub use sitting::{Challenger, Day, Ending, Occasion, Sitting, hand_seed};
pub use stops::{DAILY, STOPS, Stop};
pub use tour::{Award, Closed, STARS_TO_PASS, Tour};
pub use venue::{ENTRY, Game, PRIZES, Venue, prize_for};
