//! Where cards come from.

use crate::Card;
use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// The longest list of cards that a [`Shoe`] can be stacked with: eight decks, or on a 16-bit
/// chip, which has little memory, enough for one round of a table with no splits.
pub const MAX_STACKED: usize = if usize::BITS > 16 { 416 } else { 16 };

/// Anything a game can deal from. Simulations bring their own; play uses a [`Shoe`].
pub trait CardSource {
    /// The next card.
    fn draw(&mut self) -> Card;

    /// Called before each round, when the last round's cards leave the table.
    /// Returns whether the cards were shuffled.
    fn begin_round(&mut self) -> bool {
        false
    }

    /// Called before each draw. If no card is left, shuffles those that are not on the table
    /// and returns true.
    fn refill(&mut self) -> bool {
        false
    }

    /// Shuffles a card that was dealt in this round back in.
    fn put_back(&mut self, _card: Card) {}
}

/// How many decks a shoe holds: one to eight, or endlessly many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8"))]
pub struct Decks(u8);

impl Decks {
    /// Each card is independent of every other.
    pub const INFINITE: Decks = Decks(0);
    /// A single deck.
    pub const ONE: Decks = Decks(1);

    /// `count` decks, if that is from 1 to 8.
    pub const fn new(count: u8) -> Option<Decks> {
        match count {
            1..=8 => Some(Decks(count)),
            _ => None,
        }
    }

    /// The number of decks, or `None` for an infinite shoe.
    pub const fn count(self) -> Option<u8> {
        match self.0 {
            0 => None,
            count => Some(count),
        }
    }
}

/// Reads the stored form, in which 0 is the infinite shoe.
impl TryFrom<u8> for Decks {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Decks, Self::Error> {
        (count <= 8).then_some(Decks(count)).ok_or("too many decks")
    }
}

/// The key from which every card of a [`Shoe`] follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seed([u8; 32]);

impl Seed {
    /// A seed from 32 bytes of real randomness.
    pub const fn from_bytes(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// A seed for play that can be repeated.
    pub fn from_number(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Seed(bytes)
    }

    /// The `index`th number of this seed, uniform below `bound`, which must not be 0.
    ///
    /// The rejection step is ours, not `rand`'s, so that no upgrade changes what a seed deals.
    pub fn pick(&self, index: u64, bound: u32) -> u32 {
        let mut stream = ChaCha8Rng::from_seed(self.0);
        stream.set_stream(index);
        let unbiased_limit = u32::MAX - u32::MAX % bound;
        loop {
            let word = stream.next_u32();
            if word < unbiased_limit {
                return word % bound;
            }
        }
    }
}

/// Why a shoe cannot be stacked with a list of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StackError {
    /// The card is listed more often than the shoe holds it.
    #[error("{card} ({}) is listed too often: the shoe holds only {held}", card.name())]
    TooOften {
        /// The card.
        card: Card,
        /// How many of it the shoe holds.
        held: u8,
    },
    /// The list is longer than this limit.
    #[error("too many cards are listed: the limit is {0}")]
    TooLong(usize),
}

/// How many there are of each card. Split by rank because serde stops at arrays of 32.
type Counts = [[u8; 4]; 13];

/// A shoe, with room for `STACK` cards that come off it first.
///
/// It keeps counts, not an order: each draw picks uniformly among the cards left, which is a
/// Fisher-Yates shuffle done one card at a time. The picks follow from the seed, so a copy of a
/// shoe deals the same cards as the original.
///
/// ```
/// use arcade_rules::{CardSource, Deck, Seed};
///
/// let ace = "As".parse()?;
/// let mut deck = Deck::single(Seed::from_number(7));
/// deck.stack(&[ace])?;
/// assert_eq!(deck.draw(), ace);
/// assert!((0..51).all(|_| deck.draw() != ace));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Shoe<const STACK: usize = MAX_STACKED> {
    decks: Decks,
    penetration: u8,
    seed: Seed,
    picks: u64,
    /// Cards that have left the shoe since it was last shuffled.
    dealt: Counts,
    on_table: Counts,
    ran_out: bool,
    /// In reverse order.
    stacked: heapless::Vec<Card, STACK, u16>,
}

/// One deck, shuffled for every hand.
pub type Deck = Shoe<52>;

impl Deck {
    /// A full deck.
    pub fn single(seed: Seed) -> Deck {
        Shoe::new(Decks::ONE, 0, seed)
    }
}

impl<const STACK: usize> Shoe<STACK> {
    /// A full shoe, shuffled after each round in which `penetration` percent of it is passed.
    pub fn new(decks: Decks, penetration: u8, seed: Seed) -> Self {
        Shoe {
            decks,
            penetration,
            seed,
            picks: 0,
            dealt: Counts::default(),
            on_table: Counts::default(),
            ran_out: false,
            stacked: heapless::Vec::new(),
        }
    }

    /// Shuffles, and puts `cards` on top. They come off first, however many rounds they last.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), StackError> {
        if let Some(held) = self.decks.count() {
            let mut listed = [0; 52];
            for &card in cards {
                listed[card.index()] += 1;
                if listed[card.index()] > held {
                    return Err(StackError::TooOften { card, held });
                }
            }
        }
        self.stacked = heapless::Vec::from_slice(cards).map_err(|_| StackError::TooLong(STACK))?;
        self.stacked.reverse();
        self.shuffle();
        Ok(())
    }

    /// Draws from another seed from now on. The cards already dealt stay dealt.
    pub fn reseed(&mut self, seed: Seed) {
        (self.seed, self.picks) = (seed, 0);
    }

    /// How many stacked cards have yet to be dealt.
    #[cfg(feature = "serde")]
    pub(crate) fn stacked_left(&self) -> usize {
        self.stacked.len()
    }

    /// Swaps in a full shoe of another size. Stacked cards stay on top, if it can hold them.
    pub(crate) fn replace(&mut self, decks: Decks, penetration: u8) -> Result<(), StackError> {
        let mut next = Self::new(decks, penetration, self.seed);
        next.picks = self.picks;
        next.stack(&self.stacked)?;
        next.stacked.reverse();
        *self = next;
        Ok(())
    }

    /// Whether a shoe read from a save is one of this kind that could have come about in play.
    #[cfg(feature = "serde")]
    pub(crate) fn is_sound(&self, decks: Decks, penetration: u8) -> bool {
        let mut counts = self
            .dealt
            .as_flattened()
            .iter()
            .zip(self.on_table.as_flattened());
        (self.decks, self.penetration) == (decks, penetration)
            && counts.all(|(&dealt, &on_table)| on_table <= dealt && dealt <= decks.0)
    }

    pub(crate) fn shuffle_is_due(&self) -> bool {
        self.ran_out || passes_cut_card(self.dealt_count(), self.size(), self.penetration)
    }

    /// How many of each card will be missing when the next round begins.
    pub(crate) fn gone_next_round(&self) -> [u8; 52] {
        let mut gone = [0; 52];
        if !self.shuffle_is_due() {
            gone.copy_from_slice(self.dealt.as_flattened());
        }
        gone
    }

    fn shuffle(&mut self) {
        self.dealt = Counts::default();
        self.on_table = Counts::default();
        self.ran_out = false;
    }

    fn size(&self) -> u32 {
        52 * u32::from(self.decks.0)
    }

    fn dealt_count(&self) -> u32 {
        self.dealt
            .as_flattened()
            .iter()
            .map(|&n| u32::from(n))
            .sum()
    }

    fn pick(&mut self) -> Card {
        self.picks = self.picks.wrapping_add(1);
        let left = self.size().saturating_sub(self.dealt_count());
        if left == 0 {
            return Card::ALL[self.seed.pick(self.picks, 52) as usize];
        }
        let mut place = self.seed.pick(self.picks, left);
        for (&card, &dealt) in Card::ALL.iter().zip(self.dealt.as_flattened()) {
            match place.checked_sub(self.decks.0.saturating_sub(dealt).into()) {
                Some(further) => place = further,
                None => return card,
            }
        }
        unreachable!("the place is below the number of cards left")
    }
}

/// Whether dealing `dealt` cards has gone beyond `penetration` percent of `size`.
pub(crate) fn passes_cut_card(dealt: u32, size: u32, penetration: u8) -> bool {
    dealt * 100 > size * u32::from(penetration)
}

impl<const STACK: usize> CardSource for Shoe<STACK> {
    fn draw(&mut self) -> Card {
        self.refill();
        let card = self.stacked.pop().unwrap_or_else(|| self.pick());
        if self.decks != Decks::INFINITE {
            for counts in [&mut self.dealt, &mut self.on_table] {
                let count = &mut counts.as_flattened_mut()[card.index()];
                *count = count.saturating_add(1);
            }
        }
        card
    }

    fn begin_round(&mut self) -> bool {
        self.on_table = Counts::default();
        let due = self.shuffle_is_due();
        if due {
            self.shuffle();
        }
        due
    }

    fn refill(&mut self) -> bool {
        let empty = self.decks != Decks::INFINITE && self.dealt_count() >= self.size();
        if empty {
            self.dealt = self.on_table;
            self.ran_out = true;
        }
        empty
    }

    fn put_back(&mut self, card: Card) {
        for counts in [&mut self.dealt, &mut self.on_table] {
            let count = &mut counts.as_flattened_mut()[card.index()];
            *count = count.saturating_sub(1);
        }
    }
}
