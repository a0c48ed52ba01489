//! Many hands between two dealers, through the real rules.

use arcade_dealers::Dealer;
use arcade_rules::poker::{ANTE, Action, Board, BySeat, Game, STARTING_STACK, StacksError};
use arcade_rules::{Card, CardSource, Chips};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

/// Hands that share a random stream. Fixed, so that the thread count cannot change a result.
const BATCH: u64 = 10_000;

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
        let (sum, squares) = (0..hands.div_ceil(BATCH))
            .into_par_iter()
            .map(|batch| {
                let size = BATCH.min(hands - batch * BATCH);
                let mut random = ChaCha8Rng::seed_from_u64(self.seed);
                random.set_stream(batch);
                let nets = (0..size).map(|_| i128::from(self.play_hand(&mut random).cents()));
                let totals = nets.fold((0, 0), |(sum, squares), net| {
                    (sum + net, squares + net * net)
                });
                progress(size);
                totals
            })
            .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let count = hands.max(1) as f64;
        let mean = sum as f64 / count;
        let variance = (squares as f64 - mean * sum as f64).max(0.0) / (count - 1.0).max(1.0);
        Winnings {
            player_dollars_per_hand: mean / 100.0,
            standard_error: (variance / count).sqrt() / 100.0,
        }
    }

    fn play_hand(&self, random: &mut ChaCha8Rng) -> Chips {
        let mut cards = Card::ALL;
        for place in 0..MOST_CARDS {
            cards.swap(place, random.random_range(place as u32..52) as usize);
        }
        let mut game = Game::with_stacks(Shuffled(cards.into_iter()), self.stacks)
            .expect("the stacks were checked");
        game.apply(Action::Deal).expect("both can ante");
        while let Some(seat) = game.to_act() {
            let action = self.sides[seat].choose(&game.view(seat), random.next_u32());
            game.apply(action.expect("a side acts on its turn"))
                .expect("a side's action is legal");
        }
        game.board().outcome().expect("the hand is over").net
    }
}

/// Five each, and five replacements each.
const MOST_CARDS: usize = 20;

/// A deck for one hand, cheaper to shuffle than one that has to be saved.
struct Shuffled(std::array::IntoIter<Card, 52>);

impl CardSource for Shuffled {
    fn draw(&mut self) -> Card {
        self.0.next().expect("a hand takes at most twenty cards")
    }
}
