//! A visit to a casino: flat bets out of a budget, by a player who makes mistakes.

use super::simulator::Simulator;
use arcade_rules::Chips;

/// Its multiples spread evenly between whole numbers.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// What a player sets out to do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Visit {
    /// All the money that the player brings.
    pub budget: Chips,
    /// Every round's.
    pub bet: Chips,
    /// The most rounds that the player stays for.
    pub rounds: u64,
    /// What the player's mistakes give away on average, as a share of each bet.
    pub mistakes: f64,
}

/// How many players' visits went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outlook {
    /// The mean number of rounds played.
    pub rounds: f64,
    /// The share of players left without a bet.
    pub broke: f64,
    /// The share who left with more than they brought.
    pub ahead: f64,
    /// The wins between which the middle four fifths of the players ended.
    pub usual: [Chips; 2],
}

impl Visit {
    /// The mean loss in dollars at a table with this house edge. It is far steadier than the mean of
    /// the players' results would be.
    pub fn cost(&self, outlook: &Outlook, house_edge: f64) -> f64 {
        (house_edge + self.mistakes) * self.bet.as_dollars() * outlook.rounds
    }
}

impl Simulator {
    /// Sends this many players on a visit, one at the least. Mistakes cost a whole bet now and then.
    pub fn outlook(&self, seed: u64, players: u64, visit: &Visit) -> Outlook {
        let (players, mut rounds, mut broke) = (players.max(1), 0u64, 0u64);
        let win = |player| {
            let mut session = self.session(seed, player, visit.budget, visit.bet);
            let mut owed = (player as f64 * GOLDEN_RATIO).fract();
            for _ in 0..visit.rounds {
                if session.is_broke() {
                    break;
                }
                session.play(1);
                rounds += 1;
                owed += visit.mistakes;
                while owed >= 1.0 && !session.is_broke() {
                    owed -= 1.0;
                    session.forfeit_a_bet();
                }
            }
            broke += u64::from(session.is_broke());
            session.play(0) - visit.budget
        };
        let mut wins: Vec<_> = (0..players).map(win).collect();
        wins.sort_unstable();
        let ahead = wins.iter().filter(|&&win| win > Chips::ZERO).count();
        let per_player = |sum: u64| sum as f64 / players as f64;
        Outlook {
            rounds: per_player(rounds),
            broke: per_player(broke),
            ahead: per_player(ahead as u64),
            usual: [1, 9].map(|tenths| wins[wins.len() * tenths / 10]),
        }
    }
}
