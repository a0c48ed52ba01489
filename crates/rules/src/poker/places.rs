//! Sets of places in a hand.

/// Some of the five places in a hand, numbered 0 to 4: cards to discard, or cards that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8"))]
pub struct Places(u8);

impl Places {
    /// No place.
    pub const NONE: Places = Places(0);
    /// All five.
    pub const ALL: Places = Places(0b11111);

    /// Each of the 32 sets, in the order of [`Places::bits`].
    pub fn every() -> impl Iterator<Item = Places> + Clone {
        (0..=Places::ALL.0).map(Places)
    }

    /// Bit `n` is set if place `n` is included.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether the place is included.
    pub const fn contains(self, place: usize) -> bool {
        place < 5 && self.0 >> place & 1 == 1
    }

    /// The set with this place added or taken away. A place above 4 changes nothing.
    #[must_use]
    pub const fn toggled(self, place: usize) -> Places {
        if place < 5 {
            Places(self.0 ^ 1 << place)
        } else {
            self
        }
    }

    /// The places that are not included.
    #[must_use]
    pub const fn others(self) -> Places {
        Places(self.0 ^ Places::ALL.0)
    }

    /// How many are included.
    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The places, from the left.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        // Not a filtered range: collecting one can keep LLVM's loop passes busy for many minutes.
        let mut left = self.0;
        core::iter::from_fn(move || {
            let place = left.trailing_zeros() as usize;
            left &= left.checked_sub(1)?;
            Some(place)
        })
    }
}

/// Places above 4 are ignored.
impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Places {
        let places = places.into_iter().filter(|&place| place < 5);
        Places(places.fold(0, |bits, place| bits | 1 << place))
    }
}

impl TryFrom<u8> for Places {
    type Error = &'static str;

    fn try_from(bits: u8) -> Result<Places, Self::Error> {
        (bits <= Places::ALL.0)
            .then_some(Places(bits))
            .ok_or("a hand has five places")
    }
}
