//! What a ramp earns, and what a run is long enough to say about that.

/// A figure from a simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct Estimate {
    pub value: f64,
    pub standard_error: f64,
}

/// What a run shows about the long run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has fewer than [`Earnings::FEWEST_ROUNDS`].
    TooShort,
    /// The ramp bet on too few of its rounds, or on none.
    TooFewBets,
    /// The win is within two standard errors of zero.
    TooClose,
    /// The player loses.
    Loses,
    /// The player wins.
    Wins,
}

/// What a ramp earns per round, in units. Rounds that are only watched count as rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Earnings {
    /// The length of the run.
    pub rounds: u64,
    /// The rounds with a bet.
    pub bets: u64,
    /// The mean opening bet, on all spots together.
    pub average_bet: f64,
    /// The mean number of spots played.
    pub average_spots: f64,
    /// The mean win; negative for a loss.
    pub win: Estimate,
    /// The standard deviation of one round.
    pub deviation: f64,
}

impl Earnings {
    /// A counter's win is so small that a shorter run shows it only by luck, and then too large.
    pub const FEWEST_ROUNDS: u64 = 1_000_000;
    const FEWEST_BETS: u64 = 10_000;

    /// Whether the player wins, if the run can tell.
    pub fn verdict(&self) -> Verdict {
        match self.win.value {
            _ if self.rounds < Self::FEWEST_ROUNDS => Verdict::TooShort,
            _ if self.bets < Self::FEWEST_BETS => Verdict::TooFewBets,
            win if win.abs() <= 2.0 * self.win.standard_error => Verdict::TooClose,
            ..0.0 => Verdict::Loses,
            _ => Verdict::Wins,
        }
    }

    /// The rounds after which the expected win equals one standard deviation, for a clear winner.
    pub fn n0(&self) -> Option<Estimate> {
        let value = (self.deviation / self.win.value).powi(2);
        (self.verdict() == Verdict::Wins).then(|| self.scaled(value, 2.0))
    }

    /// A million over N0: the dollars that $10,000, bet at its best, wins in 100 rounds. Zero for a
    /// clear loser, and `None` if the run cannot tell.
    pub fn score(&self) -> Option<Estimate> {
        let score = self.n0().map(|n0| self.scaled(1e6 / n0.value, 2.0));
        score.or(self.for_a_loser(0.0))
    }

    /// The chance, from 0 to 1, of ever losing a bankroll of this many units, playing for ever.
    /// `None` if the run cannot tell.
    pub fn risk_of_ruin(&self, bankroll: f64) -> Option<Estimate> {
        let exponent = 2.0 * self.win.value * bankroll / self.deviation.powi(2);
        let risk = self.n0().map(|_| self.scaled((-exponent).exp(), exponent));
        risk.or(self.for_a_loser(1.0))
    }

    /// The bankroll in units whose [`Earnings::risk_of_ruin`] is `risk`, for a clear winner.
    pub fn bankroll_for(&self, risk: f64) -> Option<Estimate> {
        let units = -risk.ln() * self.deviation.powi(2) / (2.0 * self.win.value);
        self.n0().map(|_| self.scaled(units, 1.0))
    }

    /// The risk of ruin if the win is two standard errors less than it seems.
    pub fn highest_risk(&self, bankroll: f64) -> f64 {
        let win = self.win.value - 2.0 * self.win.standard_error;
        (-2.0 * win * bankroll / self.deviation.powi(2))
            .exp()
            .min(1.0)
    }

    /// The expected win over so many rounds, and its standard deviation.
    pub fn over(&self, rounds: f64) -> (f64, f64) {
        (self.win.value * rounds, self.deviation * rounds.sqrt())
    }

    fn for_a_loser(&self, value: f64) -> Option<Estimate> {
        (self.verdict() == Verdict::Loses).then_some(Estimate {
            value,
            standard_error: 0.0,
        })
    }

    /// A figure that moves by `elasticity` percent for each percent of the win, whose error is
    /// nearly all of the error.
    fn scaled(&self, value: f64, elasticity: f64) -> Estimate {
        Estimate {
            value,
            standard_error: value * elasticity * self.win.standard_error / self.win.value,
        }
    }
}
