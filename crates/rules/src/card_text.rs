//! Reading and writing cards as text.

use crate::{Card, Excerpt, Rank, Suit};
use core::{fmt, str::FromStr};

/// Text that is not a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError(Excerpt);

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is not a card: write rank then suit, such as As, 10h or 7c",
            self.0
        )
    }
}

impl core::error::Error for ParseCardError {}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        read_card(text.trim_matches(is_separator)).ok_or_else(|| ParseCardError(Excerpt::of(text)))
    }
}

fn read_card(text: &str) -> Option<Card> {
    // Phone keyboards follow a suit sign with a selector for its emoji or text form.
    let mut letters = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
    let suit = match letters.next_back()?.to_ascii_lowercase() {
        'c' | '♣' | '♧' => Suit::Clubs,
        'd' | '♦' | '♢' => Suit::Diamonds,
        'h' | '♥' | '♡' | '❤' => Suit::Hearts,
        's' | '♠' | '♤' => Suit::Spades,
        _ => return None,
    };
    let letter = match letters.as_str().as_bytes() {
        b"10" => 'T',
        [letter] => letter.to_ascii_uppercase() as char,
        _ => return None,
    };
    let rank = Rank::ALL.into_iter().find(|rank| rank.letter() == letter)?;
    Some(Card::new(rank, suit))
}

fn is_separator(c: char) -> bool {
    c == ',' || c == '\u{feff}' || c.is_whitespace()
}

/// The card that begins some text, and the rest.
fn first_card(text: &str) -> Option<(Card, &str)> {
    // The longest that a card can be: 10, a suit's sign, and its selector.
    (2..=8).rev().find_map(|end| {
        let (first, rest) = text.split_at_checked(end)?;
        Some((read_card(first)?, rest))
    })
}

/// Reads cards separated by commas, by white space, or by nothing.
///
/// ```
/// let cards: Vec<_> = arcade_rules::parse_cards("AS, 10d 7♣2h").collect::<Result<_, _>>()?;
/// assert_eq!(arcade_rules::CardList(&cards).to_string(), "As Td 7c 2h");
/// # Ok::<(), arcade_rules::ParseCardError>(())
/// ```
pub fn parse_cards(text: &str) -> impl Iterator<Item = Result<Card, ParseCardError>> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.flat_map(|word| {
        let cards = core::iter::successors(first_card(word), |(_, rest)| first_card(rest));
        let is_whole = cards
            .clone()
            .last()
            .is_some_and(|(_, rest)| rest.is_empty());
        let refusal = (!is_whole).then(|| Err(ParseCardError(Excerpt::of(word))));
        let cards = cards.take_while(move |_| is_whole);
        cards.map(|(card, _)| Ok(card)).chain(refusal)
    })
}

/// Displays cards with spaces between them, or with commas when formatted as `{:#}`.
#[derive(Clone, Copy, Debug)]
pub struct CardList<'a>(pub &'a [Card]);

impl fmt::Display for CardList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if f.alternate() { "," } else { " " };
        for (place, card) in self.0.iter().enumerate() {
            write!(f, "{}{card}", if place == 0 { "" } else { separator })?;
        }
        Ok(())
    }
}
