//! A sitting: a set number of hands at any game, kept in the career's save, and the card at its end.

mod calendar_day;
mod card;
mod diary;
mod free;
mod friendly;
mod look;
mod marker;
mod page;
mod save;
mod seat;
mod share;
mod table;

pub use calendar_day::{Date, today};
pub use card::{Card, Stars};
pub use diary::{Diary, now};
pub use free::FreeTable;
pub use friendly::page;
pub use look::{Banner, Emblem, Look};
pub use marker::{Marked, price};
pub use page::SittingPage;
pub use save::{CareerSave, DaysPlay, Headline};
pub use seat::{Croupier, Seated, open_sitting};
pub use share::read_challenger;
pub use table::{Seat, SittingTable};
