//! Links: `#/page?key=value&…`.

use arcade_rules::{Card, Excerpt, Seed, parse_cards};
use std::fmt::Display;

/// Room for eight decks of cards, even with their suit signs escaped.
const MAX_LENGTH: usize = 10_000;

/// A parsed link. A page takes the keys it knows, then calls [`Link::finish`].
#[derive(Debug)]
pub struct Link {
    pub page: String,
    query: Vec<(String, String)>,
}

impl Link {
    pub fn parse(hash: &str) -> Result<Link, String> {
        if hash.len() > MAX_LENGTH {
            return Err("it is longer than the limit of 10,000 characters".into());
        }
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let pairs = query.split('&').filter(|pair| !pair.is_empty());
        let query = pairs.map(|pair| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            (unescape(key).to_ascii_lowercase(), unescape(value))
        });
        Ok(Link {
            page: path.trim_matches(['#', '/']).to_ascii_lowercase(),
            query: query.collect(),
        })
    }

    /// Removes a key and gives its value; the last one, if it is repeated.
    pub fn take(&mut self, key: &str) -> Option<String> {
        let mut found = None;
        while let Some(place) = self.query.iter().position(|(name, _)| name == key) {
            found = Some(self.query.remove(place).1);
        }
        found
    }

    pub fn take_parsed<T: std::str::FromStr<Err: Display>>(
        &mut self,
        key: &str,
    ) -> Result<Option<T>, String> {
        let parsed = self.take(key).map(|value| value.trim().parse::<T>());
        parsed.transpose().map_err(|error| error.to_string())
    }

    /// Takes `cards` and `seed`. Either makes a practice table.
    pub fn take_practice(&mut self) -> Result<Option<Practice>, String> {
        let cards = self.take("cards");
        let seed = self.take("seed").as_deref().map(parse_seed).transpose()?;
        if cards.is_none() && seed.is_none() {
            return Ok(None);
        }
        let cards: Result<_, _> = parse_cards(cards.as_deref().unwrap_or_default()).collect();
        Ok(Some(Practice {
            cards: cards.map_err(|error| error.to_string())?,
            seed: seed.unwrap_or_else(random_number),
        }))
    }

    /// The keys and values that have not been taken.
    pub fn rest(self) -> Vec<(String, String)> {
        self.query
    }

    /// Fails if a key was not taken.
    pub fn finish(self) -> Result<(), String> {
        match self.query.first() {
            Some((key, _)) => Err(format!("{} means nothing on this page", Excerpt::of(key))),
            None => Ok(()),
        }
    }
}

/// What a practice link asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub cards: Vec<Card>,
    pub seed: u64,
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| {
        let (excerpt, most) = (Excerpt::of(text), u64::MAX);
        format!("seed cannot be {excerpt}: use a whole number from 0 to {most}")
    })
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    if getrandom::fill(&mut bytes).is_err() {
        panic!("every browser with WebAssembly has crypto.getRandomValues");
    }
    bytes
}

pub fn random_seed() -> Seed {
    Seed::from_bytes(random_bytes())
}

pub fn random_number() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// Undoes `%XX` and `+`. A stray `%` stays, so `penetration=75%` works.
fn unescape(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        let escaped = after.get(..2).filter(|_| *first == b'%').and_then(hex_byte);
        bytes.push(escaped.unwrap_or(if *first == b'+' { b' ' } else { *first }));
        rest = &after[if escaped.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub(crate) fn hex_byte(pair: &[u8]) -> Option<u8> {
    let digit = |place: usize| char::from(*pair.get(place)?).to_digit(16);
    Some((digit(0)? * 16 + digit(1)?) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::CardList;

    #[test]
    fn escapes_and_letter_case_are_undone() {
        let mut link = Link::parse("#/Blackjack/?CARDS=A%E2%99%A0+10h%2ckd&seed=7&x=75%").unwrap();
        assert_eq!(link.page, "blackjack");
        let practice = link.take_practice().unwrap().unwrap();
        assert_eq!(CardList(&practice.cards).to_string(), "As Th Kd");
        assert_eq!(practice.seed, 7);
        assert_eq!(link.rest(), [("x".into(), "75%".into())]);
    }

    #[test]
    fn a_bad_link_names_its_cause() {
        let error = |hash: &str| {
            let mut link = Link::parse(hash)?;
            link.take_practice()?;
            link.finish()
        };
        assert!(
            error("#/draw?seed=-1")
                .unwrap_err()
                .starts_with("seed cannot be \"-1\"")
        );
        assert!(
            error("#/draw?cards=%FF")
                .unwrap_err()
                .contains("is not a card")
        );
        assert!(
            error("#/draw?colour=red")
                .unwrap_err()
                .contains("\"colour\"")
        );
        assert!(error(&"#".repeat(10_001)).unwrap_err().contains("limit"));
    }
}
