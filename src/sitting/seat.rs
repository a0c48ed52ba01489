//! What a game must do to be played in a sitting, and its lodging in the career's save.

use super::{CareerSave, Diary, Marked, Seat};
use crate::browser::{history, worker::Calculator};
use crate::games;
use crate::save::{Envelope, Lodging, Recent, Saved, Slot};
use arcade_rules::Chips;
use arcade_tour::{Ending, Occasion, Sitting, Venue, hand_seed};
use leptos::prelude::*;
use std::marker::PhantomData;

/// A game's save, as a sitting needs it.
pub trait Seated: Saved + 'static {
    /// The game's part of a venue.
    type Terms: Copy + 'static;

    fn begin(terms: Self::Terms, seed: u64, buy_in: Chips) -> Self;
    /// Those that are finished.
    fn hands(&self) -> u32;
    /// Between hands: takes the next one's cards from this chance.
    fn shuffle(&mut self, seed: u64);
    /// Between hands: whether another could be dealt.
    fn can_deal(&self) -> bool;
    /// The coach's mark for a hand in the record. `ledger` names a save that may have its prices.
    fn mark(
        &self,
        terms: Self::Terms,
        number: u32,
        ledger: Option<&str>,
        calculator: Calculator,
    ) -> Marked;
    /// A [`SittingTable`](super::SittingTable).
    fn table(slot: Slot<Self>, terms: Self::Terms, seat: Seat) -> AnyView;

    /// What the player would take away.
    fn purse(&self) -> Chips {
        self.summary().balance
    }

    fn dealt_by(terms: Self::Terms) -> Box<dyn Croupier> {
        Box::new(Dealing::<Self>(terms, PhantomData))
    }
}

/// Any game at any venue. A game that does not open is `None`.
pub trait Croupier {
    fn begin(&self, sitting: &Sitting) -> String;
    fn mark(
        &self,
        game: &str,
        number: u32,
        ledger: Option<&str>,
        calculator: Calculator,
    ) -> Option<Marked>;
    fn table(&self, game: &str, seat: Seat) -> Option<AnyView>;
    fn hands(&self, game: &str) -> Option<u32>;
}

struct Dealing<G: Seated>(G::Terms, PhantomData<G>);

impl<G: Seated> Croupier for Dealing<G> {
    fn begin(&self, sitting: &Sitting) -> String {
        let game = G::begin(self.0, hand_seed(sitting.seed, 0), sitting.buy_in);
        Envelope::seal(&game).to_string()
    }

    fn mark(
        &self,
        game: &str,
        number: u32,
        ledger: Option<&str>,
        calculator: Calculator,
    ) -> Option<Marked> {
        Some(
            Envelope::open::<G>(game)
                .ok()?
                .mark(self.0, number, ledger, calculator),
        )
    }

    fn table(&self, game: &str, seat: Seat) -> Option<AnyView> {
        let room = Room {
            seat,
            known: game.into(),
        };
        Some(G::table(
            Slot::lodged(Envelope::open(game).ok()?, Box::new(room)),
            self.0,
            seat,
        ))
    }

    fn hands(&self, game: &str) -> Option<u32> {
        Some(Envelope::open::<G>(game).ok()?.hands())
    }
}

/// A sitting that is ready for its first deal.
pub fn open_sitting(occasion: Occasion, venue: &Venue, seed: u64, buy_in: Chips) -> Sitting {
    let sitting = Sitting::new(occasion, venue, seed, buy_in);
    Sitting {
        game: games::croupier(venue.game).begin(&sitting),
        ..sitting
    }
}

struct Room {
    seat: Seat,
    /// The game's text, as this tab last read or wrote it.
    known: String,
}

impl<G: Seated> Lodging<G> for Room {
    fn news(&mut self) -> Option<G> {
        self.seat.diary.refresh();
        let game = untrack(|| self.seat.with(|sitting| sitting.game.clone()));
        self.known = game.filter(|game| *game != self.known)?;
        Envelope::open(&self.known).ok()
    }

    fn keep(&mut self, game: &mut G) {
        let Seat {
            diary, seed, venue, ..
        } = self.seat;
        let (hands, is_mid_hand) = (game.hands(), game.summary().waiting);
        if !is_mid_hand && !venue.game.is_counted() {
            game.shuffle(hand_seed(seed, hands));
        }
        let is_over = !is_mid_hand && (hands >= venue.hands || !game.can_deal());
        self.known = Envelope::seal(game).to_string();
        let mut note = |sitting: &mut Sitting| {
            sitting.game.clone_from(&self.known);
            (sitting.hands, sitting.is_mid_hand, sitting.balance) =
                (hands, is_mid_hand, game.purse());
            sitting.ending = is_over.then_some(Ending::PlayedOut);
        };
        save_sitting(diary, self.seat, &mut note);
    }

    fn is_open(&self) -> bool {
        !untrack(|| self.seat.is_over())
    }
}

fn save_sitting(diary: Diary, seat: Seat, note: &mut dyn FnMut(&mut Sitting)) {
    diary.write(&mut |career| career.change(&seat.occasion.read_value(), note));
    let link = history::link();
    if Recent::open()
        .value
        .0
        .first()
        .is_none_or(|latest| latest.1 != link)
    {
        Recent::note(CareerSave::NAME, &link);
    }
}
