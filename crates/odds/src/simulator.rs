//! Rounds played from tables, with the same result as the rules crate's on the same cards.

use crate::batch::{Batch, stream};
use crate::results::{BET, Results};
use crate::strategy::{DEALER_DRAWS, Opening, PLAYER_BUST, PLAYER_FIVE_CARDS, Strategy};
use crate::{Analysis, Lengths, shoe::FastShoe};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Move, View};
use rand::rngs::Xoshiro256PlusPlus;

/// Plays flat bets with basic strategy: the best play for the cards in the hand off the top of a
/// full shoe, and no insurance. That is the play that [`Analysis::house_edge`] assumes.
pub struct Simulator {
    strategy: Strategy,
    /// What a natural pays, in tenths of a bet.
    natural: i64,
}

/// A hand that the player has finished.
#[derive(Clone, Copy, Default)]
struct Played {
    score: u8,
    stake: i64,
}

impl Played {
    fn needs_dealer(self) -> bool {
        self.score != PLAYER_BUST && self.score != PLAYER_FIVE_CARDS
    }

    fn net(self, dealer_score: u8) -> i64 {
        self.stake * (i64::from(self.score) - i64::from(dealer_score)).signum()
    }
}

/// Where a round's cards come from, and who hears how long each of the player's hands was.
trait Table {
    fn draw(&mut self) -> usize;
    fn finished(&mut self, _cards: usize, _bust: bool) {}
}

impl Table for FastShoe {
    #[inline(always)]
    fn draw(&mut self) -> usize {
        FastShoe::draw(self)
    }
}

impl Table for (FastShoe, Lengths) {
    fn draw(&mut self) -> usize {
        self.0.draw()
    }

    fn finished(&mut self, cards: usize, bust: bool) {
        self.1.add_hand(cards, bust);
    }
}

impl Simulator {
    /// A simulator for the rules that were analysed.
    pub fn new(analysis: &Analysis) -> Simulator {
        let (wins, stakes) = analysis.rules().natural.ratio();
        Simulator {
            strategy: Strategy::new(analysis),
            natural: BET * i64::from(wins) / i64::from(stakes),
        }
    }

    /// The move that it would make at a real table, if the player is to move.
    pub fn choose(&self, view: &View) -> Option<Move> {
        self.strategy.choose(view)
    }

    /// Plays a batch of rounds, with money enough for every double and split.
    pub fn play(&self, batch: Batch) -> Results {
        let (mut shoe, mut results) = (self.shoe(batch.stream()), Results::default());
        for _ in 0..batch.size() {
            shoe.begin_round();
            results.add_round(self.round(&mut shoe, i64::MAX));
        }
        results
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

    fn shoe(&self, random: Xoshiro256PlusPlus) -> FastShoe {
        FastShoe::new(
            self.strategy.rules.decks,
            self.strategy.rules.penetration,
            random,
        )
    }

    /// The net of one round, for a player with `spare` more bets to stake.
    #[inline(always)]
    fn round(&self, table: &mut impl Table, mut spare: i64) -> i64 {
        let (first, up, second, hole) = (table.draw(), table.draw(), table.draw(), table.draw());
        let opening = self.strategy.openings[first][second][up];
        let dealer = self.strategy.openings[up][hole][0];
        if opening.is_natural
            | (dealer.is_natural & self.strategy.rules.peek)
            | (opening.best == Move::Surrender)
        {
            table.finished(2, false);
            return match (opening.is_natural, dealer.is_natural) {
                (true, true) => 0,
                (true, false) => self.natural,
                (false, true) => -BET,
                (false, false) => -BET / 2,
            };
        }
        if opening.best == Move::Split && spare > 0 {
            let (hands, count) = self.split(table, first, up, spare);
            return self.settle(table, &hands[..count], dealer);
        }
        let hand = self.play_hand(table, opening, up, opening.doubles, &mut spare);
        self.settle(table, &[hand], dealer)
    }

    #[inline(always)]
    fn play_hand(
        &self,
        table: &mut impl Table,
        opening: Opening,
        up: usize,
        doubles: bool,
        spare: &mut i64,
    ) -> Played {
        let (mut state, mut cards, mut stake) = (self.strategy.state(opening.hand), 2, BET);
        if doubles && *spare > 0 {
            *spare -= 1;
            (state, cards, stake) = (self.strategy.state(state.next[table.draw()]), 3, 2 * BET);
        } else {
            while state.hits(up) {
                (state, cards) = (self.strategy.state(state.next[table.draw()]), cards + 1);
            }
        }
        table.finished(cards, state.player_score == PLAYER_BUST);
        Played {
            score: state.player_score,
            stake,
        }
    }

    #[inline(always)]
    fn split(
        &self,
        table: &mut impl Table,
        pair: usize,
        up: usize,
        mut spare: i64,
    ) -> ([Played; 4], usize) {
        let (mut hands, mut count, mut done) = ([Played::default(); 4], 2, 0);
        spare -= 1;
        while done < count {
            let second = table.draw();
            let opening = self.strategy.openings[pair][second][up];
            if second == pair && count < opening.hands.into() && spare > 0 {
                (count, spare) = (count + 1, spare - 1);
                continue;
            }
            hands[done] = if self.strategy.may_draw_after_splitting(pair) {
                let doubles = opening.doubles && self.strategy.rules.double_after_split;
                self.play_hand(table, opening, up, doubles, &mut spare)
            } else {
                table.finished(2, false);
                Played {
                    score: self.strategy.state(opening.hand).player_score,
                    stake: BET,
                }
            };
            done += 1;
        }
        (hands, count)
    }

    #[inline(always)]
    fn settle(&self, table: &mut impl Table, hands: &[Played], dealer: Opening) -> i64 {
        if dealer.is_natural {
            return hands.iter().map(|hand| -hand.stake).sum();
        }
        let mut state = self.strategy.state(dealer.hand);
        if hands.iter().any(|hand| hand.needs_dealer()) {
            while state.dealer_score == DEALER_DRAWS {
                state = self.strategy.state(state.next[table.draw()]);
            }
        }
        hands
            .iter()
            .map(|hand| hand.net(state.dealer_score.max(1)))
            .sum()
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

    impl Table for std::slice::Iter<'_, Card> {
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
