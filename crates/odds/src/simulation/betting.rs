//! Betting systems, side by side on the same cards.

use super::batch::stream;
use super::results::BET;
use super::simulator::Simulator;
use crate::counting::earnings::Estimate;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Action, Refusal, Rules, View};
use std::{cmp::Ordering, collections::BTreeMap, ops::Range};

/// A rule for the next bet, from how the last one went. A tie changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BettingSystem {
    /// The same bet every round.
    Flat,
    /// Double after a loss; start again after a win.
    Martingale,
    /// Double after a win; start again after a loss or a third win.
    Paroli,
    /// One first bet more after a loss, and one less after a win.
    #[strum(to_string = "d'Alembert")]
    DAlembert,
}

impl BettingSystem {
    /// All four.
    pub const ALL: [BettingSystem; 4] =
        [Self::Flat, Self::Martingale, Self::Paroli, Self::DAlembert];

    /// The step of the progression after a round that won `net`.
    fn next_step(self, step: u32, net: i64) -> u32 {
        match (self, net.cmp(&0)) {
            (_, Ordering::Equal) => step,
            (Self::Martingale | Self::DAlembert, Ordering::Less) => step + 1,
            (Self::DAlembert, Ordering::Greater) => step.saturating_sub(1),
            (Self::Paroli, Ordering::Greater) => (step + 1) % 3,
            _ => 0,
        }
    }

    /// The bet at a step, in first bets.
    fn multiple(self, step: u32) -> u32 {
        match self {
            Self::DAlembert => step + 1,
            _ => 2u32.saturating_pow(step),
        }
    }
}

/// What a player sits down with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stakes {
    /// The player's money.
    pub bankroll: Chips,
    /// The first bet. A player who cannot cover it is broke, and stops.
    pub bet: Chips,
    /// The table's largest bet.
    pub limit: Chips,
    /// The most rounds that the player stays for.
    pub rounds: u64,
}

/// Why a player cannot sit down with these stakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StakesError {
    /// The table would refuse the first bet.
    #[error("the first bet cannot be made: {0}")]
    Bet(Refusal),
    /// The limit is below the first bet.
    #[error("the table's limit is below the first bet")]
    Limit,
}

impl Stakes {
    /// Checks that the first bet can be made.
    pub fn check(&self, rules: &Rules) -> Result<(), StakesError> {
        let table = View::new(*rules, self.bankroll);
        table
            .check(Action::Deal(self.bet))
            .map_err(StakesError::Bet)?;
        (self.bet <= self.limit)
            .then_some(())
            .ok_or(StakesError::Limit)
    }
}

/// How some players' evenings went with one system. Add them up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Evenings {
    /// How many players won each number of dollars, rounded away from zero.
    by_win: BTreeMap<i64, u64>,
    broke: u64,
    /// These are in cents, and whole so that the order of adding cannot matter.
    wagered: i128,
    won: i128,
    won_squared: i128,
}

impl Evenings {
    /// Adds two answers of [`Simulator::evenings`], system by system.
    pub fn add_each(mut sums: [Evenings; 4], more: [Evenings; 4]) -> [Evenings; 4] {
        for (sum, more) in sums.iter_mut().zip(more) {
            *sum = std::mem::take(sum) + more;
        }
        sums
    }

    /// How many players there were.
    pub fn players(&self) -> u64 {
        self.by_win.values().sum()
    }

    /// The share of players who left with more than they brought.
    pub fn ahead(&self) -> f64 {
        let ahead = self.by_win.range(1..).map(|(_, players)| players);
        self.per_player(ahead.sum::<u64>() as f64)
    }

    /// The share of players who went broke.
    pub fn broke(&self) -> f64 {
        self.per_player(self.broke as f64)
    }

    /// The mean win, in dollars.
    pub fn mean_win(&self) -> f64 {
        self.per_player(self.won as f64 / 100.0)
    }

    /// The mean sum of a player's opening bets, in dollars.
    pub fn mean_wagered(&self) -> f64 {
        self.per_player(self.wagered as f64 / 100.0)
    }

    /// The win, to the dollar, that this share of players did no better than.
    pub fn win_at(&self, share: f64) -> Chips {
        let (wanted, mut passed) = (share * self.players() as f64, 0);
        let reached = self.by_win.iter().find(|&(_, players)| {
            passed += players;
            passed as f64 >= wanted
        });
        Chips::dollars(reached.map_or(0, |(&win, _)| win))
    }

    /// What was lost for each dollar bet. No system moves it from the house edge.
    pub fn loss_per_dollar(&self) -> Estimate {
        let wagered = self.wagered.max(1) as f64;
        Estimate {
            value: -self.won as f64 / wagered,
            standard_error: (self.won_squared as f64).sqrt() / wagered,
        }
    }

    fn per_player(&self, sum: f64) -> f64 {
        sum / self.players().max(1) as f64
    }
}

impl std::ops::Add for Evenings {
    type Output = Evenings;

    fn add(mut self, other: Evenings) -> Evenings {
        for (win, players) in other.by_win {
            *self.by_win.entry(win).or_default() += players;
        }
        self.broke += other.broke;
        self.wagered += other.wagered;
        self.won += other.won;
        self.won_squared += other.won_squared;
        self
    }
}

/// One player, part-way through an evening.
struct Gambler {
    system: BettingSystem,
    balance: Chips,
    step: u32,
}

impl Gambler {
    /// Bets on a round that wins `tenths` of a bet, unless broke.
    fn play(&mut self, stakes: &Stakes, tenths: i64, record: &mut Evenings) {
        if self.balance >= stakes.bet {
            let wished = stakes.bet.scaled(self.system.multiple(self.step), 1);
            let bet = wished.min(stakes.limit).min(self.balance).cents();
            let net = bet.saturating_mul(tenths) / BET;
            self.balance += Chips::from_cents(net);
            self.step = self.system.next_step(self.step, tenths);
            record.wagered += i128::from(bet);
            record.won += i128::from(net);
            record.won_squared += i128::from(net).pow(2);
        }
    }

    fn leave(self, stakes: &Stakes, record: &mut Evenings) {
        let cents = (self.balance - stakes.bankroll).cents();
        let dollars = cents / 100 + (cents % 100).signum();
        *record.by_win.entry(dollars).or_default() += 1;
        record.broke += u64::from(self.balance < stakes.bet);
    }
}

impl Simulator {
    /// The evenings of some of a seed's numbered players, with each of [`BettingSystem::ALL`].
    ///
    /// So that every system meets the same cards, a player who is short borrows to double or split.
    pub fn evenings(&self, seed: u64, players: Range<u64>, stakes: &Stakes) -> [Evenings; 4] {
        let mut records: [Evenings; 4] = Default::default();
        for player in players {
            let mut shoe = self.shoe(stream(seed, player));
            let mut gamblers = BettingSystem::ALL.map(|system| Gambler {
                system,
                balance: stakes.bankroll,
                step: 0,
            });
            for _ in 0..stakes.rounds {
                shoe.begin_round();
                let tenths = self.round(&mut shoe, i64::MAX);
                for (gambler, record) in gamblers.iter_mut().zip(&mut records) {
                    gambler.play(stakes, tenths, record);
                }
            }
            for (gambler, record) in gamblers.into_iter().zip(&mut records) {
                gambler.leave(stakes, record);
            }
        }
        records
    }
}

#[test]
fn each_system_bets_as_it_is_taught_within_the_limit_and_the_balance() {
    let stakes = Stakes {
        bankroll: Chips::dollars(200),
        bet: Chips::dollars(10),
        limit: Chips::dollars(60),
        rounds: 0,
    };
    let bets = |system, results: &[i64]| {
        let (balance, step) = (stakes.bankroll, 0);
        let mut gambler = Gambler {
            system,
            balance,
            step,
        };
        let bet = |result: &i64| {
            let mut record = Evenings::default();
            gambler.play(&stakes, result * BET, &mut record);
            record.wagered / 100
        };
        results.iter().map(bet).collect::<Vec<_>>()
    };
    let results = [-1, -1, 0, 1, 1, 1, 1, -1];
    assert_eq!(
        BettingSystem::ALL.map(|system| bets(system, &results)),
        [
            [10; 8],
            [10, 20, 40, 40, 10, 10, 10, 10],
            [10, 10, 10, 10, 20, 40, 10, 20],
            [10, 20, 30, 30, 20, 10, 10, 10],
        ]
    );
    let ruin = bets(BettingSystem::Martingale, &[-1; 7]);
    assert_eq!(ruin, [10, 20, 40, 60, 60, 10, 0]);
}
