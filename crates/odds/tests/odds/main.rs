//! The analyser, the simulator and the counter, through their public names.

mod counting;
mod cut_card;
mod exact;
mod maxims;
mod own_strategy;
mod reading;
mod simulation;
mod video;
mod visit;

use arcade_odds::{Batch, Batches};
use arcade_rules::blackjack::{Rules, Table};
use std::ops::Add;

const CASINO: Rules = Table::Casino.rules();

/// Such as `casino decks=2`.
fn rules(text: &str) -> Rules {
    let mut words = text.split_whitespace();
    let mut rules = words.next().unwrap().parse::<Table>().unwrap().rules();
    for (key, value) in words.map(|word| word.split_once('=').unwrap()) {
        rules.set(key, value).unwrap();
    }
    rules
}

fn run<T: Add<Output = T> + Default>(seed: u64, size: u64, play: impl Fn(Batch) -> T) -> T {
    let batches = Batches::new(seed, size);
    let played = (0..batches.count()).map(|index| play(batches.get(index)));
    played.fold(T::default(), T::add)
}
