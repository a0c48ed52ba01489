//! Pairs: turn two cards, and keep them if they are the same. The spots are the cards' places.
//!
//! The easy opponent remembers the last two cards that were shown, and the good one the last six.

use crate::{Board, Dice, IllegalMove, Level, Side};
use arcade_rules::{Card, Rank, Suit};

const MOST_CARDS: usize = 20;
const REMEMBERED: usize = 6;
/// No two share a rank, and the first few look least alike.
const FACES: [(Rank, Suit); MOST_CARDS / 2] = [
    (Rank::Ace, Suit::Hearts),
    (Rank::King, Suit::Spades),
    (Rank::Five, Suit::Diamonds),
    (Rank::Two, Suit::Clubs),
    (Rank::Queen, Suit::Hearts),
    (Rank::Nine, Suit::Spades),
    (Rank::Three, Suit::Hearts),
    (Rank::Jack, Suit::Clubs),
    (Rank::Ten, Suit::Diamonds),
    (Rank::Six, Suit::Clubs),
];

/// One game, of `CARDS` cards: an even number up to twenty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pairs<const CARDS: u8> {
    /// By place, which of the faces lies there.
    faces: [u8; MOST_CARDS],
    /// By face.
    keepers: [Option<Side>; MOST_CARDS / 2],
    /// The card that began this turn.
    first: Option<u8>,
    /// The two that ended the last turn, until another is turned.
    missed: Option<[u8; 2]>,
    /// The latest first.
    seen: [Option<u8>; REMEMBERED],
    turn: Side,
}

impl<const CARDS: u8> Pairs<CARDS> {
    fn face(&self, place: u8) -> usize {
        usize::from(self.faces[usize::from(place) % MOST_CARDS]) % FACES.len()
    }

    /// The card at a place, if it is kept, turned, or one of those just [missed](Self::missed).
    pub fn card(&self, place: u8) -> Option<Card> {
        let is_missed = self.missed.is_some_and(|missed| missed.contains(&place));
        let (rank, suit) = FACES[self.face(place)];
        (is_missed || self.first == Some(place) || self.owner(place).is_some())
            .then(|| Card::new(rank, suit))
    }

    /// The two cards of the last turn, if they were no pair. They turn back with the next move.
    pub fn missed(&self) -> Option<[u8; 2]> {
        self.missed
    }

    /// How many pairs a side has kept.
    pub fn score(&self, side: Side) -> u8 {
        self.keepers
            .iter()
            .filter(|&&keeper| keeper == Some(side))
            .count() as u8
    }

    fn notice(&mut self, place: u8) {
        let earlier = self.seen.iter().position(|&seen| seen == Some(place));
        self.seen[..=earlier.unwrap_or(REMEMBERED - 1)].rotate_right(1);
        self.seen[0] = Some(place);
    }
}

impl<const CARDS: u8> Board for Pairs<CARDS> {
    const SPOTS: u8 = CARDS;
    const HARD: &'static str = "good";

    fn new(first: Side) -> Self {
        Pairs {
            faces: core::array::from_fn(|place| place as u8 / 2),
            keepers: [None; MOST_CARDS / 2],
            first: None,
            missed: None,
            seen: [None; REMEMBERED],
            turn: first,
        }
    }

    fn shuffled(mut self, dice: &mut Dice) -> Self {
        for place in 1..CARDS {
            self.faces.swap(place.into(), dice.roll(place + 1).into());
        }
        self
    }

    fn to_move(&self) -> Option<Side> {
        self.free_spots().next().map(|_| self.turn)
    }

    fn owner(&self, place: u8) -> Option<Side> {
        self.keepers[self.face(place)].filter(|_| place < CARDS)
    }

    fn is_open(&self, place: u8) -> bool {
        place < CARDS && self.owner(place).is_none() && self.first != Some(place)
    }

    fn play(&mut self, place: u8) -> Result<(), IllegalMove> {
        if !self.is_open(place) {
            return Err(IllegalMove);
        }
        self.missed = None;
        self.notice(place);
        match self.first.take() {
            None => self.first = Some(place),
            Some(first) if self.face(first) == self.face(place) => {
                self.keepers[self.face(place)] = Some(self.turn)
            }
            Some(first) => (self.missed, self.turn) = (Some([first, place]), self.turn.other()),
        }
        Ok(())
    }

    fn winner(&self) -> Option<Side> {
        Side::leading(|side| self.score(side)).filter(|_| self.to_move().is_none())
    }

    fn choose(&self, level: Level, dice: &mut Dice) -> Option<u8> {
        let span = if level == Level::Easy { 2 } else { REMEMBERED };
        let known = self.seen[..span].iter().flatten().copied();
        let known = known.filter(|&place| self.is_open(place));
        let twin = |of: u8| {
            known
                .clone()
                .find(|&place| place != of && self.face(place) == self.face(of))
        };
        let recalled = match self.first {
            Some(first) => twin(first),
            None => known.clone().find_map(twin),
        };
        let open = (0..CARDS).filter(|&place| self.is_open(place));
        let unknown = open
            .clone()
            .filter(|&place| known.clone().all(|seen| seen != place));
        recalled
            .or_else(|| dice.choose(unknown))
            .or_else(|| dice.choose(open))
    }
}
