//! Many hands between two dealers, through the real rules.

use arcade_dealers::Dealer;
use arcade_dealers::matches::{Score, Terms};
use arcade_rules::Chips;
use arcade_rules::poker::{ANTE, Board, BySeat, STARTING_STACK, StacksError};
use rayon::prelude::*;
use std::ops::Add;

/// Two sides that play hand after hand, with the stacks reset each time.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    sides: BySeat<&'a (dyn Dealer + Sync)>,
    stacks: BySeat<Chips>,
    seed: u64,
}

/// What the side in the player's seat won.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Winnings {
    /// The mean.
    pub player_dollars_per_hand: f64,
    /// The mean's standard error; zero for fewer than two hands.
    pub standard_error: f64,
}

impl<'a> Match<'a> {
    /// A match with $500 each and seed 0.
    pub fn new(player: &'a (dyn Dealer + Sync), dealer: &'a (dyn Dealer + Sync)) -> Match<'a> {
        Match {
            sides: BySeat { player, dealer },
            stacks: BySeat::from_fn(|_| STARTING_STACK),
            seed: 0,
        }
    }

    /// Deals other cards.
    #[must_use]
    pub fn seed(self, seed: u64) -> Match<'a> {
        Match { seed, ..self }
    }

    /// Starts every hand with this much in the player's stack, and the rest in the dealer's.
    /// A stack too small to ante is raised to the ante.
    pub fn player_stack(self, stack: Chips) -> Result<Match<'a>, StacksError> {
        let total = STARTING_STACK + STARTING_STACK;
        let player = stack.clamp(ANTE, total - ANTE);
        let dealer = total - player;
        let stacks = BySeat { player, dealer };
        Board::with_stacks(stacks)?;
        Ok(Match { stacks, ..self })
    }

    /// Plays on rayon's threads, telling `progress` of each further number of hands played.
    ///
    /// # Panics
    /// If a side offers no action, or an illegal one, on its turn.
    pub fn play(&self, hands: u64, progress: impl Fn(u64) + Sync) -> Winnings {
        let terms = Terms {
            seed: self.seed,
            stacks: self.stacks,
            ..Terms::new(hands)
        };
        let play = |batch| {
            let Ok(score) = terms.play(batch, &mut [self.sides.player, self.sides.dealer]);
            progress(score.hands());
            score
        };
        let batches = (0..terms.batches()).into_par_iter().map(play);
        let score = batches.reduce(Score::default, Score::add);
        Winnings {
            player_dollars_per_hand: score.dollars_per_hand(),
            standard_error: score.standard_error(),
        }
    }
}
