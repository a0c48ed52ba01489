//! Links: `#/page?key=value&…`.

use super::{history, memory};
use arcade_rules::{Card, Excerpt, Seed, parse_cards};
use js_sys::{Array, JsString, RegExp};
use std::fmt::Display;
use wasm_bindgen::JsCast;
use web_sys::UrlSearchParams;

/// Room for eight decks of cards, even with their suit signs escaped.
const MAX_LENGTH: usize = 10_000;

/// A parsed link. A page takes the keys it knows, then calls [`Link::finish`].
#[derive(Debug)]
pub struct Link {
    pub page: String,
    query: Vec<(String, String)>,
}

/// What mail programs and social networks add to a link, besides `utm_…` and `…clid`.
const TRACKERS: [&str; 9] = [
    "_ga", "_gl", "igsh", "igshid", "mc_cid", "mc_eid", "ref", "si", "srsltid",
];

fn is_tracker(key: &str) -> bool {
    key.starts_with("utm_") || key.ends_with("clid") || TRACKERS.contains(&key)
}

fn without(text: &JsString, pattern: &str, instead: &str) -> JsString {
    text.replace_by_pattern(&RegExp::new(pattern, "gi"), instead)
}

impl Link {
    pub fn current() -> Result<Link, String> {
        Link::read(&history::link())
    }

    /// Reads an address from its `#`, less what a sentence, a mail or a redirect has done to it.
    pub fn read(address: &str) -> Result<Link, String> {
        if address.len() > MAX_LENGTH {
            return Err("it is longer than the limit of 10,000 characters".into());
        }
        let mut link = JsString::from(address);
        // Without an `=` of its own, it has been escaped whole.
        if !address.contains('=') {
            link = js_sys::decode_uri_component(address).unwrap_or(link);
        }
        link = without(&link, "%3F(?=[\\w-]+=)", "?");
        link = without(&link, "&(amp;)+", "&");
        link = without(
            &link,
            r#"^([#/]|%2F)+|([.,;:!?)\]'"/>\s]|%3E|%22|%20|%2F|%C2%A0)+$"#,
            "",
        );
        let link = String::from(link);
        let (page, query) = link.split_once(['?', '&']).unwrap_or((&link, ""));
        let page = page.trim_end_matches('/').to_ascii_lowercase();
        Ok(Link::parse(&page, &query.replace('?', "&")))
    }

    fn parse(page: &str, query: &str) -> Link {
        let mut pairs = Vec::new();
        for pair in UrlSearchParams::new_with_str(query)
            .iter()
            .flat_map(UrlSearchParams::entries)
            .flatten()
        {
            let part = |place| {
                pair.unchecked_ref::<Array>()
                    .get(place)
                    .as_string()
                    .unwrap_or_default()
            };
            pairs.push((part(0).to_ascii_lowercase(), part(1)));
        }
        pairs.retain(|(key, _)| !is_tracker(key));
        Link::new(page, pairs)
    }

    pub fn new(page: &str, query: Vec<(String, String)>) -> Link {
        Link {
            page: page.into(),
            query,
        }
    }

    /// Where it leads: `#/train?step=daily` is today's shoe.
    pub fn followed(mut self) -> Link {
        let is_daily =
            |(key, value): &(String, String)| key == "step" && value.eq_ignore_ascii_case("daily");
        if self.page == "train" && self.query.iter().any(is_daily) {
            self = Link::new("daily", Vec::new());
        }
        self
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

    /// Takes `cards` and `seed`. Either makes a practice table, which a reload starts again.
    pub fn take_practice(&mut self) -> Result<Option<Practice>, String> {
        let cards = self.take("cards");
        let seed = self.take("seed").as_deref().map(parse_seed).transpose()?;
        if cards.is_none() && seed.is_none() {
            return Ok(None);
        }
        memory::forget_on_reload();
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
