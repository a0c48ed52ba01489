//! What the strong character wins at the poker table from each other way of playing.
//!
//! `cargo run --release -p arcade-dealers --example table_matches [SESSIONS [SEED]]`
//!
//! Half the seats are strong. A session is 100 hands among strangers, with $500 stacks at each deal
//! and a moving button, and is then played again with the same cards and every seat changed over.

use arcade_dealers::table::{Character, Reputation, Rung, Spot, standard_discards};
use arcade_rules::poker::Places;
use arcade_rules::table::{Action, Betting, Game, Phase, Stakes};
use arcade_rules::{Chips, Deck, Seed};

const HANDS: u64 = 100;

type Way = fn(&Spot, u32) -> Action;

const WAYS: [(&str, Way); 8] = [
    ("tight", |spot, roll| Character::Tight.choose(spot, roll)),
    ("loose", |spot, roll| Character::Loose.choose(spot, roll)),
    ("wild", |spot, roll| Character::Wild.choose(spot, roll)),
    ("tricky", |spot, roll| Character::Tricky.choose(spot, roll)),
    ("always calls", |spot, _| draw_or(spot, Action::Call)),
    ("always raises", |spot, _| {
        draw_or(spot, largest_raise(spot))
    }),
    ("always stands pat", always_pat),
    ("only big pairs", big_pairs),
];

fn draw_or(spot: &Spot, bet: Action) -> Action {
    match spot.view.board.phase() {
        Phase::Draw => Action::Draw(standard_discards(spot.view.holding.hand)),
        _ => bet,
    }
}

fn largest_raise(spot: &Spot) -> Action {
    spot.view
        .board
        .raise_of_pot(1, 1)
        .map_or(Action::Call, Action::RaiseTo)
}

/// It bets as the strong character does, and opens after the draw whenever it can.
fn always_pat(spot: &Spot, roll: u32) -> Action {
    match spot.view.board.phase() {
        Phase::Draw => Action::Draw(Places::NONE),
        _ if spot.view.board.wagers() == 0 => largest_raise(spot),
        _ => Character::Strong.choose(spot, roll),
    }
}

/// It raises with queens or better, and then plays them as the strong character does.
fn big_pairs(spot: &Spot, roll: u32) -> Action {
    let queens = Rung::dealt("Qs Qh 2c 3d 4s".parse().expect("it is a hand"));
    let board = &spot.view.board;
    match Rung::dealt(spot.view.holding.dealt) >= queens {
        true if board.wagers() == 1 && board.players()[spot.view.seat].drew.is_none() => {
            largest_raise(spot)
        }
        true => Character::Strong.choose(spot, roll),
        false if board.to_call() > Chips::ZERO => Action::Fold,
        false => draw_or(spot, Action::Call),
    }
}

/// What a strong seat wins in a hand, on average over one session.
fn session(other: Way, seats: usize, betting: Betting, seed: u64) -> f64 {
    let (stakes, stacks) = (
        Stakes {
            betting,
            ..Stakes::default()
        },
        vec![Chips::dollars(500); seats],
    );
    let mut won = Chips::ZERO;
    for side in 0..2 {
        let mut reputations = [Reputation::default(); 6];
        for hand in 0..HANDS {
            let luck = Seed::from_number(seed * HANDS + hand);
            let is_strong = |seat: usize| (seat + hand as usize) % 2 == side;
            let mut deck = Deck::single(luck);
            let mut game = Game::deal(stakes, &stacks, &mut deck).expect("the stacks are whole");
            let mut rolls = u64::MAX;
            while let Some(seat) = game.board().to_act() {
                let (spot, roll) = (
                    Spot {
                        view: game.view(seat),
                        reputations,
                    },
                    luck.pick(rolls, u32::MAX),
                );
                let action = if is_strong(seat) {
                    Character::Strong.choose(&spot, roll)
                } else {
                    other(&spot, roll)
                };
                reputations[seat].note(game.board(), action);
                game.apply(action, &mut deck, &mut |_, _| {})
                    .expect("every way plays by the rules");
                rolls -= 1;
            }
            won += (0..seats)
                .filter(|&seat| is_strong(seat))
                .map(|seat| game.board().players()[seat].net())
                .sum();
            reputations[..seats].rotate_left(1);
        }
    }
    won.as_dollars() / (HANDS * seats as u64) as f64
}

/// The mean of some sessions, and its standard error.
fn measure(other: Way, seats: usize, betting: Betting, seeds: std::ops::Range<u64>) -> (f64, f64) {
    let results: Vec<f64> = seeds
        .map(|seed| session(other, seats, betting, seed))
        .collect();
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let squares: f64 = results.iter().map(|result| (result - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

fn main() -> Result<(), std::num::ParseIntError> {
    let number = |place: usize, usual: u64| {
        std::env::args()
            .nth(place)
            .map_or(Ok(usual), |text| text.parse())
    };
    let (sessions, seed) = (number(1, 400)?, number(2, 0)?);
    println!(
        "| Against | Limit, 2 seats | 4 | 6 | Pot-limit, 2 seats | 4 | 6 |\n|{}",
        " --- |".repeat(7)
    );
    for (name, other) in WAYS {
        print!("| {name} |");
        for betting in [Betting::Limit, Betting::PotLimit] {
            for seats in [2, 4, 6] {
                let (mean, error) = measure(
                    other,
                    seats,
                    betting,
                    seed * sessions..(seed + 1) * sessions,
                );
                print!(" {mean:.2} ± {error:.2} |");
            }
        }
        println!();
    }
    Ok(())
}

#[test]
fn the_strong_character_beats_every_other_way_of_playing() {
    for (name, other) in WAYS {
        for betting in [Betting::Limit, Betting::PotLimit] {
            let (mean, error) = measure(other, 2, betting, 0..150);
            assert!(mean > 2.0 * error, "{name}, {betting}: {mean} ± {error}");
        }
    }
}
