//! How often each kind of poker hand comes.

use crate::{Job, Piece};
use arcade_odds::Batch;
use arcade_rules::Card;
use arcade_rules::poker::{Category, Hand, Places};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

/// A number of hands for each of [`Category::ALL`].
pub type ByCategory = [u64; Category::ALL.len()];

/// Counts every five-card hand.
#[derive(Deserialize, Serialize)]
pub struct CountAllHands;

impl Job for CountAllHands {
    type Answer = ByCategory;

    fn run(self) -> ByCategory {
        fn extend(hand: &mut Hand, place: usize, deck: &[Card], counts: &mut ByCategory) {
            for (taken, &card) in deck.iter().enumerate() {
                hand.0[place] = card;
                match place {
                    0 => counts[hand.category() as usize] += 1,
                    _ => extend(hand, place - 1, &deck[taken + 1..], counts),
                }
            }
        }
        let mut counts = ByCategory::default();
        extend(&mut Hand([Card::ALL[0]; 5]), 4, &Card::ALL, &mut counts);
        counts
    }
}

/// Deals fresh hands, and as many draws to one hand.
#[derive(Deserialize, Serialize)]
pub struct DealAndDraw {
    pub hand: [Card; 5],
    pub discards: Places,
    pub piece: Piece,
}

impl Job for DealAndDraw {
    /// The fresh hands, then the draws.
    type Answer = [ByCategory; 2];

    fn run(self) -> Self::Answer {
        let mut counts = Self::Answer::default();
        for index in self.piece.batches.clone() {
            let mut random = ChaCha8Rng::seed_from_u64(self.piece.run.seed());
            random.set_stream(index);
            self.deal(self.piece.run.get(index), &mut random, &mut counts);
        }
        counts
    }
}

impl DealAndDraw {
    fn deal(&self, batch: Batch, random: &mut ChaCha8Rng, [dealt, drawn]: &mut [ByCategory; 2]) {
        let (mut deck, mut unseen) = (Card::ALL, Card::ALL.to_vec());
        unseen.retain(|card| !self.hand.contains(card));
        let mut replace = |places: Places, deck: &mut [Card]| {
            let (mut hand, fresh) = (
                Hand(self.hand),
                deck.partial_shuffle(random, places.count().into()).0,
            );
            places
                .iter()
                .zip(fresh)
                .for_each(|(place, card)| hand.0[place] = *card);
            hand.category() as usize
        };
        for _ in 0..batch.size() {
            dealt[replace(Places::ALL, &mut deck)] += 1;
            drawn[replace(self.discards, &mut unseen)] += 1;
        }
    }
}

#[test]
fn hands_and_draws_come_as_often_as_counting_says() {
    let all = CountAllHands.run();
    assert_eq!(
        all,
        [
            1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40
        ]
    );
    let hand: Hand = "2h 7h 9h Kh Ks".parse().unwrap();
    let (discards, size) = (Places::from_iter([0, 4]), 400_000);
    let run = arcade_odds::Batches::new(1, size);
    let piece = Piece {
        run,
        batches: 0..run.count(),
    };
    let [dealt, drawn] = DealAndDraw {
        hand: hand.0,
        discards,
        piece,
    }
    .run();
    let draws = arcade_coach::draw_chances(hand, discards);
    for (place, category) in Category::ALL.into_iter().enumerate() {
        for (count, chance) in [
            (dealt[place], all[place] as f64 / 2_598_960.0),
            (drawn[place], draws.chance(category)),
        ] {
            let expected = chance * size as f64;
            assert!(
                (count as f64 - expected).abs() <= 4.0 * expected.sqrt(),
                "{category:?}: {count}"
            );
        }
    }
}
