//! What a number of rounds came to.

/// Tenths of a bet: the unit in which 3:2, 6:5 and surrender all come out whole.
pub(crate) const BET: i64 = 10;

/// Totals over some rounds of flat bets. They are whole numbers, so the order of adding them up
/// cannot change the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Results {
    rounds: u64,
    net: i64,
    squares: u64,
}

impl Results {
    /// Counts one round that won this many tenths of a bet.
    #[inline(always)]
    pub fn add_round(&mut self, tenths: i64) {
        self.rounds += 1;
        self.net += tenths;
        self.squares += (tenths * tenths) as u64;
    }

    /// How many rounds there were.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The sum of the rounds' wins, in bets.
    pub(crate) fn won(&self) -> f64 {
        self.net as f64 / BET as f64
    }

    /// The sum of their squares.
    pub(crate) fn won_squared(&self) -> f64 {
        self.squares as f64 / (BET * BET) as f64
    }

    /// The player's average loss, as a fraction of the bet.
    pub fn house_edge(&self) -> f64 {
        (-self.net) as f64 / BET as f64 / self.rounds.max(1) as f64
    }

    /// The standard deviation of one round, in bets.
    pub fn deviation(&self) -> f64 {
        let rounds = self.rounds as f64;
        let spread = self.won_squared() - rounds * self.house_edge().powi(2);
        (spread.max(0.0) / (rounds - 1.0).max(1.0)).sqrt()
    }

    /// The standard error of [`Results::house_edge`].
    pub fn standard_error(&self) -> f64 {
        self.deviation() / (self.rounds.max(1) as f64).sqrt()
    }
}

impl std::ops::Add for Results {
    type Output = Results;

    fn add(self, other: Results) -> Results {
        Results {
            rounds: self.rounds + other.rounds,
            net: self.net + other.net,
            squares: self.squares + other.squares,
        }
    }
}
