//! Seeded chance, so that a drill can ask the same question again.

use arcade_rules::{Card, Seed};

pub struct Luck {
    seed: Seed,
    next: u64,
}

impl Luck {
    /// The chance behind one question of a drill.
    pub fn new(seed: u64, question: usize) -> Luck {
        Luck {
            seed: Seed::from_number(seed),
            next: (question as u64) << 32,
        }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.next += 1;
        self.seed.pick(self.next, bound.max(1) as u32) as usize
    }

    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1) as usize) as i32
    }

    /// One of the items, each as likely as its weight.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, f64)>) -> Option<T> {
        const GRAINS: usize = 1 << 30;
        let items: Vec<_> = items.collect();
        let mut left = items.iter().map(|item| item.1).sum::<f64>() * self.below(GRAINS) as f64
            / GRAINS as f64;
        let is_reached = |item: &(T, f64)| {
            left -= item.1;
            left < 0.0
        };
        items.into_iter().find(is_reached).map(|item| item.0)
    }

    pub fn shuffled_deck(&mut self) -> [Card; 52] {
        let mut deck = Card::ALL;
        for place in 1..deck.len() {
            deck.swap(place, self.below(place + 1));
        }
        deck
    }
}
