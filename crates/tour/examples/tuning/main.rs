//! Plays the tour with several kinds of player, to show that stars follow skill and not luck.
//!
//! `cargo run --release -p arcade-tour --example tuning [SITTINGS [MATCHES]]`
//!
//! Each player's sittings at each stop are really played and marked: SITTINGS at Blackjack and video
//! poker, and MATCHES at poker, which is slow to mark. Whole tours then draw from those at random.

mod players;
mod sittings;

use arcade_rules::{Chips, Seed};
use arcade_tour::{
    Career, Discipline, Ending, Mark, Occasion, STARS_TO_PASS, STOPS, Sitting, Stop, Venue,
};
use players::{PLAYERS, Player};
use rayon::prelude::*;
use std::collections::HashMap;

const TOURS: u64 = 2_000;
/// A player who has not passed a stop after so many tries in a row has stalled there.
const PATIENCE: u32 = 6;

/// An unhurried pace, which is an assumption.
fn seconds_a_hand(discipline: Discipline) -> u32 {
    match discipline {
        Discipline::Blackjack | Discipline::Video => 10,
        Discipline::Draw | Discipline::Table => 22,
    }
}

struct Journey {
    career: Career,
    seconds: u32,
    went_broke: bool,
    stalled_at: Option<&'static str>,
}

/// Sits through hands that were played before, for as long as the money lasts.
fn sit(career: &mut Career, stop: &Stop, venue: &Venue, marks: &[Mark]) {
    let occasion = Occasion::Stop(stop.key.into());
    let mut sitting = Sitting::new(
        occasion.clone(),
        venue,
        0,
        career.buy_in(stop, venue).expect("the stop is open"),
    );
    for mark in marks {
        if sitting.balance >= venue.game.least_bet() {
            sitting.balance = (sitting.balance + mark.net).max(Chips::ZERO);
            sitting.hands += 1;
            sitting.marks.push(mark.clone());
        }
    }
    sitting.ending = Some(Ending::PlayedOut);
    career.begin(sitting);
    career.close(&occasion, 0);
}

fn travel(player: &Player, pools: &[Vec<Vec<Mark>>], number: u64) -> Journey {
    let mut journey = Journey {
        career: Career::default(),
        seconds: 0,
        went_broke: false,
        stalled_at: None,
    };
    let (chance, mut tries) = (Seed::from_number(number), vec![0; STOPS.len()]);
    for turn in 0.. {
        let place = journey.career.tour.reached();
        let (stop, pool) = (&STOPS[place], &pools[place]);
        tries[place] += 1;
        if journey.career.tour.is_finished() || tries[place] > PATIENCE {
            journey.stalled_at = (!journey.career.tour.is_finished()).then_some(stop.key);
            break;
        }
        sit(
            &mut journey.career,
            stop,
            player.table(stop),
            &pool[chance.pick(turn, pool.len() as u32) as usize],
        );
        let report = journey
            .career
            .reports()
            .last()
            .expect("it has just been filed");
        journey.seconds += report.hands() * seconds_a_hand(report.discipline);
        journey.went_broke |= journey.career.tour.lent > Chips::ZERO;
    }
    journey
}

fn share_passed(player: &Player, stop: &'static Stop, pool: &[Vec<Mark>]) -> usize {
    let passes = |marks: &&Vec<Mark>| {
        let mut career = Career::default();
        career.tour.bankroll = Chips::dollars(100_000);
        STOPS[..stop.number() - 1]
            .iter()
            .for_each(|earlier| _ = career.tour.settle(earlier, Chips::ZERO, Some(100)));
        sit(&mut career, stop, player.table(stop), marks);
        career.tour.stars_at(stop) >= STARS_TO_PASS
    };
    (100 * pool.iter().filter(passes).count()).div_ceil(pool.len())
}

fn print_tours(journeys: &[Journey]) {
    let percent = |count: usize| 100.0 * count as f64 / journeys.len() as f64;
    let mut finished: Vec<_> = journeys
        .iter()
        .filter(|journey| journey.stalled_at.is_none())
        .collect();
    let broke = journeys.iter().filter(|journey| journey.went_broke).count();
    println!(
        "  finish {:.1}%, go broke {:.1}%",
        percent(finished.len()),
        percent(broke)
    );
    if !finished.is_empty() {
        finished.sort_by_key(|journey| journey.seconds);
        let [median, slow] =
            [50, 99].map(|place| finished[finished.len() * place / 100].seconds / 60);
        let worth: f64 = finished
            .iter()
            .map(|journey| journey.career.tour.worth().as_dollars())
            .sum();
        println!(
            "  in {median} minutes (99 in 100 within {slow}), with ${:.0} on average",
            worth / finished.len() as f64
        );
    }
    let stalls = STOPS.iter().map(|stop| {
        (
            stop.key,
            percent(
                journeys
                    .iter()
                    .filter(|it| it.stalled_at == Some(stop.key))
                    .count(),
            ),
        )
    });
    let stalls: Vec<_> = stalls
        .filter(|stall| stall.1 >= 1.0)
        .map(|(key, share)| format!("{key} {share:.0}%"))
        .collect();
    println!(
        "  stall at: {}",
        if stalls.is_empty() {
            "none".into()
        } else {
            stalls.join(", ")
        }
    );
}

fn main() {
    let count = |place, usual| {
        std::env::args()
            .nth(place)
            .map_or(usual, |text| text.parse().expect("a number"))
    };
    let (at_the_house, at_poker) = (count(1, 100), count(2, 12));
    let mut played = HashMap::new();
    for player in &PLAYERS {
        let mut pool = |stop: &'static Stop| {
            let venue = player.table(stop);
            let is_poker = matches!(
                venue.game.discipline(),
                Discipline::Draw | Discipline::Table
            );
            let seeds = 0..if is_poker { at_poker } else { at_the_house };
            let play = || {
                seeds
                    .into_par_iter()
                    .map(|seed| sittings::play(player, venue, seed))
                    .collect::<Vec<_>>()
            };
            played
                .entry((venue.key, player.habits_at(venue)))
                .or_insert_with(play)
                .clone()
        };
        // Nobody gets past a stop that no sitting passes.
        let mut pools = Vec::new();
        for stop in STOPS {
            pools.push(pool(stop));
            if share_passed(player, stop, &pools[pools.len() - 1]) == 0 {
                break;
            }
        }
        let passed = STOPS
            .iter()
            .zip(&pools)
            .map(|(stop, pool)| format!("{} {}", stop.key, share_passed(player, stop, pool)));
        println!(
            "{}\n  % of sittings passed: {}",
            player.name,
            passed.collect::<Vec<_>>().join(", ")
        );
        print_tours(
            &(0..TOURS)
                .map(|number| travel(player, &pools, number))
                .collect::<Vec<_>>(),
        );
    }
}
