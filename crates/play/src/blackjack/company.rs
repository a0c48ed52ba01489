//! Who sits where at a full table, and how the neighbours bet and play.

use super::by_the_chart;
use arcade_rules::blackjack::{Event, FullGame, Limits, Owner, SEATS, Setup, Wager, Wagers};
use arcade_rules::{CardSource, Chips};

/// How many different neighbours there are. [`Owner::Neighbour`] holds a number below it.
pub const NEIGHBOURS: u8 = 10;

/// From the middle outwards.
const OWN_SEATS: [usize; SEATS] = [3, 4, 2, 5, 1, 6, 0];
/// Spread out, as strangers sit.
const OTHERS_SEATS: [usize; SEATS] = [1, 5, 0, 6, 2, 4, 3];

/// Who is at the table. It takes nothing from the shoe's seed, so it changes no card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Company {
    /// By seat.
    pub seats: [Option<Owner>; SEATS],
    /// How many neighbours have ever sat down.
    pub arrivals: u32,
}

impl Company {
    /// The player and the neighbours that `setup` asks for.
    pub fn of(setup: &Setup) -> Company {
        let mut company = Company::default();
        company.fit(setup.spots, setup.others);
        company
    }

    /// How many spots the player has.
    pub fn own_spots(&self) -> u8 {
        self.count(true)
    }

    fn count(&self, own: bool) -> u8 {
        let seated = self.seats.iter().flatten();
        seated
            .filter(|&&owner| (owner == Owner::Player) == own)
            .count() as u8
    }

    /// Seats people or sends them away until the numbers are these, moving as few as it can.
    pub fn fit(&mut self, spots: u8, others: u8) {
        for (own, wanted, order) in [(true, spots, OWN_SEATS), (false, others, OTHERS_SEATS)] {
            for seat in order.into_iter().rev() {
                let is_theirs = self.seats[seat].is_some_and(|it| (it == Owner::Player) == own);
                if is_theirs && self.count(own) > wanted {
                    self.seats[seat] = None;
                }
            }
        }
        for (own, wanted, order) in [(true, spots, OWN_SEATS), (false, others, OTHERS_SEATS)] {
            for seat in order {
                if self.seats[seat].is_none() && self.count(own) < wanted {
                    self.seats[seat] = Some(if own { Owner::Player } else { self.newcomer() });
                }
            }
        }
    }

    fn newcomer(&mut self) -> Owner {
        loop {
            let next = Owner::Neighbour((self.arrivals % u32::from(NEIGHBOURS)) as u8);
            self.arrivals = self.arrivals.wrapping_add(1);
            if !self.seats.contains(&Some(next)) {
                return next;
            }
        }
    }

    /// Between shoes: one neighbour leaves, and another takes the next seat that is free. Gives
    /// who left and who came.
    pub fn turn_over(&mut self) -> Option<[Owner; 2]> {
        let first = (self.arrivals % SEATS as u32) as usize * 3;
        let is_neighbours = |&seat: &usize| matches!(self.seats[seat], Some(Owner::Neighbour(_)));
        let left = (first..first + SEATS)
            .map(|seat| seat % SEATS)
            .find(is_neighbours)?;
        let came = self.newcomer();
        let leaver = self.seats[left].take()?;
        let mut onwards = (1..=SEATS).map(|step| (left + step) % SEATS);
        let free = onwards.find(|&seat| self.seats[seat].is_none())?;
        self.seats[free] = Some(came);
        Some([leaver, came])
    }

    /// Moves the player to the seats of these bets, and adds the neighbours' own. With no bets the
    /// player sits the round out, and keeps the seats. `None` if one is on a neighbour's seat.
    pub fn join(&mut self, own: &Wagers, limits: Limits) -> Option<Wagers> {
        let (mut wagers, mut seats) = (*own, self.seats);
        let sits_out = own.iter().all(Option::is_none);
        for (seat, wager) in seats.iter_mut().zip(&mut wagers) {
            match (*seat, *wager) {
                (Some(Owner::Neighbour(_)), Some(_)) => return None,
                (Some(owner @ Owner::Neighbour(number)), None) => {
                    let bet = usual_bet(number, limits);
                    *wager = Some(Wager {
                        owner,
                        ..Wager::of(bet)
                    });
                }
                _ if sits_out => {}
                _ => *seat = wager.map(|_| Owner::Player),
            }
        }
        self.seats = seats;
        Some(wagers)
    }
}

/// Most bet the minimum, and a few are bolder.
fn usual_bet(neighbour: u8, limits: Limits) -> Chips {
    let times = [1, 2, 1, 5, 1][usize::from(neighbour) % 5];
    let unit = limits.min().max(Chips::dollars(10));
    unit.scaled(times, 1).min(limits.max())
}

/// Moves for the neighbours until the player must decide, or the round is over.
pub fn play_neighbours<S: CardSource>(game: &mut FullGame<S>, mut emit: impl FnMut(Event)) {
    while !game.view().is_own()
        && let Some(choice) = by_the_chart(game.view())
        && game.apply_with(choice, &mut emit).is_ok()
    {}
}
