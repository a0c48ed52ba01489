//! Everything that builds up: the tour, the sittings in progress, and the reports of past ones.

use crate::{
    Closed, Day, Discipline, Ending, Mark, Occasion, Rating, Report, Sitting, Stop, Tour, Venue,
};
use arcade_rules::Chips;
use serde::{Deserialize, Serialize};

/// Of each game, besides every day's.
const REPORTS_KEPT: usize = 150;
/// Older reports keep their figures, and lose their advice.
const FIXES_KEPT: usize = 20;
/// Past it, one that was only looked at makes way, or else the one played longest ago.
const FRIENDLIES_KEPT: usize = 6;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Career {
    pub tour: Tour,
    /// The one played last comes last.
    sittings: Vec<Sitting>,
    /// In the order they were filed.
    reports: Vec<Report>,
}

/// Days in a row on which the day's shoe was played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// Up to today, or to yesterday while today's is still to come.
    pub current: u32,
    pub longest: u32,
    /// In all.
    pub days: u32,
}

impl Career {
    pub fn sittings(&self) -> &[Sitting] {
        &self.sittings
    }

    pub fn sitting(&self, occasion: &Occasion) -> Option<&Sitting> {
        self.sittings
            .iter()
            .find(|sitting| sitting.occasion == *occasion)
    }

    pub fn on_tour(&self) -> Option<&Sitting> {
        self.sittings
            .iter()
            .find(|sitting| is_tour(&sitting.occasion))
    }

    /// With what has been won or lost at the table so far.
    pub fn bankroll(&self) -> Chips {
        let at_the_table = self
            .on_tour()
            .map(|sitting| sitting.balance - sitting.buy_in);
        self.tour.bankroll + at_the_table.unwrap_or_default()
    }

    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The latest.
    pub fn report(&self, occasion: &Occasion) -> Option<&Report> {
        self.reports
            .iter()
            .rfind(|report| is_same(&report.occasion, occasion))
    }

    /// What the player would bring to this table of a stop.
    pub fn buy_in(&self, stop: &Stop, venue: &Venue) -> Result<Chips, Closed> {
        match self.on_tour() {
            Some(_) => Err(Closed::Seated),
            None if !self.tour.is_open(stop) => Err(Closed::Locked),
            None => Ok(venue.game.buy_in(self.tour.bankroll)),
        }
    }

    /// Does nothing if that occasion has begun, or has had its one try.
    pub fn begin(&mut self, sitting: Sitting) {
        let occasion = &sitting.occasion;
        let is_taken = match is_tour(occasion) {
            true => self.on_tour().is_some(),
            false => self.sitting(occasion).is_some() || self.report(occasion).is_some(),
        };
        if is_taken {
            return;
        }
        let is_friendly = |other: &Sitting| matches!(other.occasion, Occasion::Friendly(..));
        let friendlies = || {
            self.sittings
                .iter()
                .enumerate()
                .filter(|it| is_friendly(it.1))
        };
        if is_friendly(&sitting)
            && friendlies().count() >= FRIENDLIES_KEPT
            && let Some((place, _)) = friendlies().min_by_key(|it| it.1.hands > 0)
        {
            self.sittings.remove(place);
        }
        self.tour.moves += u64::from(is_tour(occasion));
        self.sittings.push(sitting);
    }

    /// Changes a sitting in progress, if there is one.
    pub fn change(&mut self, occasion: &Occasion, change: &mut dyn FnMut(&mut Sitting)) {
        if let Some(place) = self
            .sittings
            .iter()
            .position(|sitting| sitting.occasion == *occasion)
        {
            let mut sitting = self.sittings.remove(place);
            change(&mut sitting);
            self.sittings.push(sitting);
            self.tour.moves += u64::from(is_tour(occasion));
        }
    }

    /// Adds the mark of the hand with this number, unless the hand has one.
    pub fn mark(&mut self, occasion: &Occasion, seed: u64, number: u32, mark: Mark) {
        let is_due = |sitting: &&mut Sitting| {
            (&sitting.occasion, sitting.seed, sitting.unmarked()) == (occasion, seed, Some(number))
        };
        if let Some(sitting) = self.sittings.iter_mut().find(is_due) {
            sitting.marks.push(mark);
        }
    }

    /// Turns a sitting that is over and marked into its report, and settles the tour's money.
    pub fn close(&mut self, occasion: &Occasion, now: u64) {
        let is_ready = |sitting: &Sitting| {
            sitting.occasion == *occasion
                && sitting.ending.is_some()
                && sitting.unmarked().is_none()
        };
        let Some(place) = self.sittings.iter().position(is_ready) else {
            return;
        };
        let sitting = self.sittings.remove(place);
        let Some((stop, venue)) = sitting.place() else {
            return;
        };
        let mut report = Report::of(
            sitting.occasion,
            venue.game.discipline(),
            &sitting.marks,
            now,
        );
        report.net = sitting.balance - sitting.buy_in;
        report.challenger = sitting.challenger;
        let is_whole = sitting.ending == Some(Ending::PlayedOut);
        report.deals = is_whole.then_some((sitting.venue, sitting.seed));
        if is_tour(occasion) {
            if stop.tables.len() > 1 {
                let staked = sitting.marks.iter().map(|mark| mark.stake).sum();
                report.charge_toll(venue.toll, staked, stop.moral);
            }
            let score = is_whole.then(|| report.score());
            report.award = Some(self.tour.settle(stop, report.net, score));
            self.tour.moves += 1;
        }
        if sitting.hands > 0 {
            self.file(report);
        }
    }

    /// Keeps a report, unless its occasion has had its one try.
    pub fn file(&mut self, mut report: Report) {
        if !is_tour(&report.occasion) && self.report(&report.occasion).is_some() {
            return;
        }
        // The clock may have been put back.
        report.filed = report
            .filed
            .max(self.reports.last().map_or(0, |last| last.filed + 1));
        self.reports.push(report);
        self.prune();
    }

    /// Puts a friend's result beside the player's own, whether or not that has come yet.
    pub fn challenge(&mut self, occasion: &Occasion, challenger: crate::Challenger) {
        let sitting = self
            .sittings
            .iter_mut()
            .find(|sitting| sitting.occasion == *occasion);
        let report = self
            .reports
            .iter_mut()
            .rfind(|report| report.occasion == *occasion);
        if let Some(place) = sitting
            .map(|it| &mut it.challenger)
            .or(report.map(|it| &mut it.challenger))
        {
            *place = Some(challenger);
        }
    }

    fn prune(&mut self) {
        let (mut later, mut of_game) = (0, [0; Discipline::ALL.len()]);
        self.reports.reverse();
        self.reports.retain_mut(|report| {
            later += 1;
            of_game[report.discipline as usize] += 1;
            report.fix.take_if(|_| later > FIXES_KEPT);
            report.occasion.day().is_some() || of_game[report.discipline as usize] <= REPORTS_KEPT
        });
        self.reports.reverse();
    }

    /// After each sitting of a game, the oldest first.
    pub fn ratings(&self, discipline: Discipline) -> Vec<Rating> {
        let is_rated = |report: &&Report| {
            report.discipline == discipline && !matches!(report.occasion, Occasion::Quiz(_))
        };
        Rating::history(
            discipline,
            &self.reports.iter().filter(is_rated).collect::<Vec<_>>(),
        )
    }

    pub fn streak(&self, today: Day) -> Streak {
        let mut days: Vec<_> = self
            .reports
            .iter()
            .filter_map(|report| report.occasion.day())
            .collect();
        days.sort_unstable();
        let runs = || days.chunk_by(|one, next| one + 1 == *next);
        let reaches_today = |run: &&[Day]| run[0] <= today && run[run.len() - 1] + 1 >= today;
        Streak {
            current: runs().find(reaches_today).map_or(0, |run| run.len() as u32),
            longest: runs().map(|run| run.len() as u32).max().unwrap_or(0),
            days: days.len() as u32,
        }
    }

    /// This career with what another copy adds to it. Nothing is taken back, and nothing counts
    /// twice: the tour is that of the copy that has gone further, and a first try here stands.
    pub fn merged(mut self, mut other: Career) -> Career {
        let is_ahead = other.tour.moves > self.tour.moves;
        if is_ahead {
            std::mem::swap(&mut self.tour, &mut other.tour);
            self.sittings.retain(|sitting| !is_tour(&sitting.occasion));
        }
        self.tour.keep_stars_of(&other.tour);
        for report in other.reports {
            let is_known = |known: &Report| {
                is_same(&known.occasion, &report.occasion)
                    && (!is_tour(&report.occasion) || known.filed == report.filed)
            };
            if !self.reports.iter().any(is_known) {
                self.sittings.retain(|sitting| {
                    is_tour(&sitting.occasion) || !is_same(&sitting.occasion, &report.occasion)
                });
                let place = self
                    .reports
                    .partition_point(|known| known.filed <= report.filed);
                self.reports.insert(place, report);
            }
        }
        for sitting in other.sittings {
            let occasion = &sitting.occasion;
            let is_new = match is_tour(occasion) {
                true => is_ahead,
                false => {
                    self.report(occasion).is_none()
                        && self
                            .sitting(occasion)
                            .is_none_or(|own| own.hands < sitting.hands)
                }
            };
            if is_new {
                self.sittings.retain(|own| own.occasion != *occasion);
                self.sittings.push(sitting);
            }
        }
        self.prune();
        self
    }
}

fn is_tour(occasion: &Occasion) -> bool {
    matches!(occasion, Occasion::Stop(_))
}

/// A day has one result, whichever form it took.
fn is_same(one: &Occasion, other: &Occasion) -> bool {
    one == other || one.day().is_some_and(|day| other.day() == Some(day))
}
