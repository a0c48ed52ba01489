//! Chi-squared tests of the shoes. Both tails count: too even is as wrong as too lumpy.

use arcade_rules::{CardSource, Deck, Decks, Seed, Shoe};

/// How many standard deviations a chi-squared statistic lies from its mean.
fn deviation(counts: &[u32], scale: f64, freedom: f64) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let square = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
    (counts.iter().map(square).sum::<f64>() * scale - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn every_card_is_equally_likely_in_every_position() {
    let mut deck = Deck::single(Seed::from_number(1));
    let mut counts = vec![0; 52 * 52];
    for _ in 0..10_000 {
        deck.begin_round();
        for position in 0..52 {
            counts[position * 52 + deck.draw().index()] += 1;
        }
    }
    // A permutation fixes the sums of both rows and columns, hence the factor and 51².
    let found = deviation(&counts, 51.0 / 52.0, 51.0 * 51.0);
    assert!(found.abs() < 3.5, "{found}");
}

#[test]
fn the_infinite_shoe_is_uniform_and_forgets_the_last_card() {
    let mut shoe: Shoe = Shoe::new(Decks::INFINITE, 0, Seed::from_number(2));
    let mut pairs = vec![0; 52 * 52];
    for _ in 0..200_000 {
        pairs[shoe.draw().index() * 52 + shoe.draw().index()] += 1;
    }
    let singles: Vec<u32> = pairs.chunks(52).map(|row| row.iter().sum()).collect();
    assert!(deviation(&singles, 1.0, 51.0).abs() < 3.5);
    assert!(deviation(&pairs, 1.0, 52.0 * 52.0 - 1.0).abs() < 3.5);
}

#[test]
fn a_seed_deals_the_same_cards_in_every_release() {
    let mut deck = Deck::single(Seed::from_number(1));
    let cards: Vec<_> = (0..5).map(|_| deck.draw().to_string()).collect();
    assert_eq!(cards.join(" "), "5c Jc 5h Jd 4h");
}
