//! Ranks all 2,598,960 hands in random order, beside `rs_poker`.
//!
//! `cargo bench -p arcade-rules --bench ranking`

use arcade_rules::{Card, poker::Strength};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rs_poker::core::{self as peer, Rankable};
use std::{hint::black_box, time::Instant};

const ROUNDS: usize = 25;

fn shuffle<T>(items: &mut [T], random: &mut ChaCha8Rng) {
    for last in 1..items.len() {
        items.swap(last, random.random_range(0..=last));
    }
}

fn nanoseconds_each<T, R>(hands: &[T], rank: impl Fn(&T) -> R) -> f64 {
    let start = Instant::now();
    for hand in black_box(hands) {
        black_box(rank(hand));
    }
    start.elapsed().as_secs_f64() * 1e9 / hands.len() as f64
}

fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let every_hand = peer::CardIter::new(peer::FlatDeck::default(), 5);
    let mut theirs: Vec<[peer::Card; 5]> = every_hand
        .map(|hand| hand.into_iter().collect::<Vec<_>>().try_into().unwrap())
        .collect();
    shuffle(&mut theirs, &mut random);
    theirs
        .iter_mut()
        .for_each(|hand| shuffle(hand, &mut random));
    let convert = |card: peer::Card| Card::ALL[card.value as usize * 4 + card.suit as usize];
    let ours: Vec<[Card; 5]> = theirs.iter().map(|hand| hand.map(convert)).collect();

    let (mut our_best, mut their_best) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        our_best = our_best.min(nanoseconds_each(&ours, Strength::of));
        their_best = their_best.min(nanoseconds_each(&theirs, |hand| hand[..].rank()));
    }
    println!("{} hands, best of {ROUNDS} rounds", ours.len());
    println!("arcade-rules  {our_best:.2} ns a hand");
    println!("rs_poker      {their_best:.2} ns a hand");
    println!("ratio         {:.2} times as fast", their_best / our_best);
}
