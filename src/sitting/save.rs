//! The save of the tour, today's shoe and the ratings.

use super::Date;
use crate::save::{self, Envelope, SaveKind, Saved, Summary};
use arcade_rules::Chips;
use arcade_tour::{Career, Day, Occasion, Sitting};
use serde::{Deserialize, Serialize};

/// Enough for today, in any time zone.
const DAYS_SHOWN: usize = 3;

#[derive(Default, Deserialize, Serialize)]
pub struct CareerSave {
    headline: Headline,
    pub career: Career,
}

/// What the lobby shows. It comes first in the save, so that the lobby needs no code for the rest.
#[derive(Default, Deserialize, Serialize)]
pub struct Headline {
    pub stars: u32,
    /// Once the tour has begun.
    pub bankroll: Option<Chips>,
    /// The latest days that have been begun.
    pub days: Vec<(Day, DaysPlay)>,
    /// Of the unfinished sitting that was played last: what it is called, its link, and its hands.
    pub unfinished: Option<(String, String, u32)>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub enum DaysPlay {
    Begun { hands: u32 },
    Played { score: u8, streak: u32 },
}

fn way_back(sitting: &Sitting) -> Option<(String, String, u32)> {
    let (stop, venue) = sitting.place()?;
    let link = match sitting.occasion {
        Occasion::Stop(_) => ["#/tour?stop=", stop.key].concat(),
        Occasion::Daily(day) => format!("#/daily?date={}", Date(day)),
        _ => format!("#/sitting?at={}&seed={}", venue.key, sitting.seed),
    };
    Some((stop.name.into(), link, sitting.hands))
}

impl Headline {
    pub fn read() -> Headline {
        save::peek_start(CareerSave::NAME, CareerSave::VERSION).unwrap_or_default()
    }

    fn of(career: &Career) -> Headline {
        let occasions = career
            .sittings()
            .iter()
            .map(|it| &it.occasion)
            .chain(career.reports().iter().map(|it| &it.occasion));
        let mut days: Vec<_> = occasions.filter_map(Occasion::day).collect();
        days.sort_unstable();
        let play = |&day: &Day| match career.report(&Occasion::Daily(day)) {
            Some(report) => Some((
                day,
                DaysPlay::Played {
                    score: report.score(),
                    streak: career.streak(day).current,
                },
            )),
            None => Some((
                day,
                DaysPlay::Begun {
                    hands: career.sitting(&Occasion::Daily(day))?.hands,
                },
            )),
        };
        Headline {
            stars: career.tour.stars(),
            bankroll: (career.tour != Default::default()).then(|| career.bankroll()),
            days: days
                .iter()
                .rev()
                .take(DAYS_SHOWN)
                .filter_map(play)
                .collect(),
            unfinished: career.sittings().last().and_then(way_back),
        }
    }
}

impl Saved for CareerSave {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        Summary {
            balance: self.career.bankroll(),
            waiting: self.career.on_tour().is_some(),
        }
    }
}

impl CareerSave {
    pub const NAME: &str = "tour";

    pub fn change(&mut self, change: &mut dyn FnMut(&mut Career)) {
        change(&mut self.career);
        self.headline = Headline::of(&self.career);
    }

    /// An import adds to it, so that an old file cannot take back a result.
    pub fn kind() -> SaveKind {
        SaveKind {
            merge: |stored, imported| {
                let [stored, imported] = [stored, imported].map(Envelope::open::<CareerSave>);
                let career = stored.ok()?.career.merged(imported.ok()?.career);
                Some(
                    Envelope::seal(&CareerSave {
                        headline: Headline::of(&career),
                        career,
                    })
                    .to_string(),
                )
            },
            ..SaveKind::of::<CareerSave>(
                CareerSave::NAME,
                "The tour, today's shoe and your ratings",
            )
        }
    }
}
