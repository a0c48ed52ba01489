//! Flat bets, played by the million.

use super::batch::{Batch, stream};
use super::lengths::Lengths;
use super::policy::Policy;
use super::results::{BET, Results};
use super::round::{Cards, Rounds};
use super::shoe::FastShoe;
use super::strategy::BestPlay;
use crate::chart::{Chart, playbook::Playbook};
use crate::exact::analysis::Analysis;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Move, View};
use rand::rngs::Xoshiro256PlusPlus;

/// Plays flat bets, with no insurance.
pub struct Simulator(Player);

enum Player {
    Best(Box<Rounds<BestPlay>>),
    ByChart(Box<Rounds<Playbook>>),
}

impl Cards for FastShoe {
    #[inline(always)]
    fn draw(&mut self) -> usize {
        FastShoe::draw(self)
    }
}

impl Cards for (FastShoe, Lengths) {
    fn draw(&mut self) -> usize {
        self.0.draw()
    }

    fn finished(&mut self, cards: usize, bust: bool) {
        self.1.add_hand(cards, bust);
    }
}

impl Simulator {
    /// Makes the best play for the cards in the hand off the top of a full shoe, as
    /// [`Analysis::house_edge`] assumes.
    pub fn new(analysis: &Analysis) -> Simulator {
        let rounds = Rounds::new(analysis, BestPlay::new(analysis));
        Simulator(Player::Best(Box::new(rounds)))
    }

    /// Plays by a chart, as [`Analysis::house_edge_following`] assumes.
    pub fn following(analysis: &Analysis, chart: &Chart) -> Simulator {
        let rounds = Rounds::new(analysis, Playbook::new(analysis.rules(), chart));
        Simulator(Player::ByChart(Box::new(rounds)))
    }

    /// The move that it would make at a real table, if the player is to move.
    pub fn choose(&self, view: &View) -> Option<Move> {
        match &self.0 {
            Player::Best(rounds) => rounds.choose(view, 0),
            Player::ByChart(rounds) => rounds.choose(view, 0),
        }
    }

    /// Plays a batch of rounds, with money enough for every double and split.
    pub fn play(&self, batch: Batch) -> Results {
        fn play(rounds: &Rounds<impl Policy>, mut shoe: FastShoe, size: u64) -> Results {
            let mut results = Results::default();
            for _ in 0..size {
                shoe.begin_round();
                results.add_round(rounds.play(&mut shoe, i64::MAX));
            }
            results
        }
        // Choosing once keeps the other player's code out of the loop.
        match &self.0 {
            Player::Best(rounds) => play(rounds, self.shoe(batch.stream()), batch.size()),
            Player::ByChart(rounds) => play(rounds, self.shoe(batch.stream()), batch.size()),
        }
    }

    /// Plays a batch of rounds, and counts the cards in each of the player's hands.
    pub fn hand_lengths(&self, batch: Batch) -> Lengths {
        let mut table = (self.shoe(batch.stream()), Lengths::default());
        for _ in 0..batch.size() {
            table.0.begin_round();
            self.round(&mut table, i64::MAX);
        }
        table.1
    }

    /// One of a seed's numbered players, who bets `bet` out of `balance` for as long as it lasts.
    pub fn session(&self, seed: u64, player: u64, balance: Chips, bet: Chips) -> Session<'_> {
        let bet = bet.max(Chips::from_cents(BET));
        Session {
            simulator: self,
            shoe: self.shoe(stream(seed, player)),
            balance,
            bet,
        }
    }

    pub(super) fn shoe(&self, random: Xoshiro256PlusPlus) -> FastShoe {
        let rules = match &self.0 {
            Player::Best(rounds) => rounds.rules,
            Player::ByChart(rounds) => rounds.rules,
        };
        FastShoe::new(rules.decks, rules.penetration, random)
    }

    /// The net of one round, for a player with `spare` more bets to stake.
    pub(super) fn round(&self, cards: &mut impl Cards, spare: i64) -> i64 {
        match &self.0 {
            Player::Best(rounds) => rounds.play(cards, spare),
            Player::ByChart(rounds) => rounds.play(cards, spare),
        }
    }
}

/// A player with limited money, who doubles and splits only when the balance covers it.
pub struct Session<'a> {
    simulator: &'a Simulator,
    shoe: FastShoe,
    balance: Chips,
    bet: Chips,
}

impl Session<'_> {
    /// Plays up to this many more rounds, stopping when broke, and gives the balance.
    pub fn play(&mut self, rounds: u64) -> Chips {
        for _ in 0..rounds {
            if self.is_broke() {
                break;
            }
            self.shoe.begin_round();
            let spare = (self.balance.cents() / self.bet.cents()) - 1;
            let net = self.simulator.round(&mut self.shoe, spare);
            self.balance += Chips::from_cents(self.bet.cents().saturating_mul(net).div_euclid(BET));
        }
        self.balance
    }

    pub(super) fn forfeit_a_bet(&mut self) {
        self.balance -= self.bet;
    }

    /// Whether the balance no longer covers the bet.
    pub fn is_broke(&self) -> bool {
        self.balance < self.bet
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::composition::kind;
    use arcade_rules::blackjack::{Action, Game, Setting, Table as Named, Transcript};
    use arcade_rules::{Card, Seed, Shoe};

    impl Cards for std::slice::Iter<'_, Card> {
        fn draw(&mut self) -> usize {
            kind(*self.next().expect("the rules crate dealt no more"))
        }
    }

    #[test]
    fn the_fast_path_matches_the_rules_crate_round_for_round() {
        let bet = Chips::dollars(10);
        let mut splits = 0;
        for number in 0..40 {
            let seed = Seed::from_number(number);
            let mut rules = Named::ALL[number as usize % 3].rules();
            for (index, setting) in (0..).zip(Setting::ALL).filter(|_| number > 2) {
                if let Some(value) = setting
                    .values()
                    .get(seed.pick(index, 9) as usize % setting.values().len().max(1))
                {
                    rules.set(setting.key(), value).unwrap();
                }
            }
            let simulator = Simulator::new(&Analysis::of(&rules));
            for round in 0..8_000 {
                let spare = [0, 1, 2, 9, 9][round as usize % 5];
                let shoe: Shoe = Shoe::new(rules.decks, 0, Seed::from_number(number << 32 | round));
                let mut game = Game::with_source(rules, bet.scaled(spare + 1, 1), shoe);
                let mut transcript = Transcript::before(game.view());
                let mut action = Some(Action::Deal(bet));
                while let Some(next) = action {
                    game.apply(next)
                        .unwrap()
                        .into_iter()
                        .for_each(|event| transcript.record(event));
                    action = simulator.choose(game.view()).map(Action::Play);
                }
                let mut cards = transcript.cards.iter();
                let net = Chips::dollars(simulator.round(&mut cards, spare.into()));
                assert_eq!(
                    (Some(net), cards.len()),
                    (game.view().net, 0),
                    "{transcript:?}"
                );
                splits += usize::from(game.view().hands.len() > 2);
            }
        }
        assert!(splits > 100, "only {splits} resplits");
    }
}
