//! Everything that decides a run's result, and the link that holds it.

use super::Run;
use crate::browser::link::{Link, parse_seed};
use crate::chart::whole_number;
use arcade_odds::parse_count;
use arcade_rules::{Chips, Excerpt};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt::Display, str::FromStr};

pub const LARGEST_RUN: u64 = 1_000_000_000_000;

/// The part of a plan that is chosen, and not typed.
pub trait Choices {
    /// Takes all that is left of a link.
    fn read_choices(&mut self, link: Link) -> Result<(), String>;

    /// As a link has them.
    fn choices(&self) -> String;

    /// In a sentence or two.
    fn describe(&self) -> String;
}

pub trait Plan:
    Choices + Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    type Results: Default + Serialize + DeserializeOwned + Send + Sync;
    /// Its question's.
    const KEY: &'static str;
    /// What is typed. One of them is a [`Value::Size`].
    const ENTRIES: &'static [Entry<Self>];

    /// Fails if the values do not go together.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// `None` if the run was cut short.
    async fn play(self, seed: u64, run: &mut Run<Self::Results>) -> Option<()>;

    fn size(&self) -> u64 {
        let mut plan = self.clone();
        let size = |entry: &Entry<Self>| match (entry.value)(&mut plan) {
            Value::Size(size, _) => Some(*size),
            _ => None,
        };
        Self::ENTRIES.iter().find_map(size).unwrap_or(1)
    }

    /// The part of a link that holds it, for a run of this size.
    fn query(&self, size: u64) -> String {
        let (mut plan, mut query) = (self.clone(), self.choices());
        for entry in Self::ENTRIES.iter().filter(|entry| (entry.is_used)(self)) {
            let text = match (entry.value)(&mut plan) {
                Value::Size(..) => size.to_string(),
                Value::Count(count, _) => count.to_string(),
                Value::Dollars(amount) => amount.as_dollars().to_string(),
                Value::Optional(value) => value.text(),
            };
            if !text.is_empty() {
                query += &format!("&{}={}", entry.key, text.replace(' ', "+"));
            }
        }
        query
    }
}

/// A box in a form, and a key in a link.
pub struct Entry<P> {
    pub label: &'static str,
    pub key: &'static str,
    pub is_extra: bool,
    pub is_list: bool,
    /// Whether it counts, and is on show, given the choices and the entries before it.
    pub is_used: fn(&P) -> bool,
    pub value: fn(&mut P) -> Value<'_>,
}

/// A number comes with its limit.
pub enum Value<'a> {
    /// How much the run deals. A smaller size deals how a larger one begins.
    Size(&'a mut u64, u64),
    Count(&'a mut u64, u64),
    Dollars(&'a mut Chips),
    Optional(&'a mut dyn Optional),
}

/// A value whose box may be left empty.
pub trait Optional {
    fn text(&self) -> String;
    fn read(&mut self, text: &str) -> Result<(), String>;
}

impl<T: FromStr<Err: Display> + Display> Optional for Option<T> {
    fn text(&self) -> String {
        // The alternate form of a counting system is its tags, even if it has a name.
        self.as_ref()
            .map(|value| format!("{value:#}"))
            .unwrap_or_default()
    }

    fn read(&mut self, text: &str) -> Result<(), String> {
        let parsed = (!text.trim().is_empty()).then(|| text.parse::<T>());
        *self = parsed.transpose().map_err(|cause| cause.to_string())?;
        Ok(())
    }
}

impl<P: Plan> Entry<P> {
    pub const fn new(
        label: &'static str,
        key: &'static str,
        value: fn(&mut P) -> Value<'_>,
    ) -> Self {
        Entry {
            label,
            key,
            is_extra: false,
            is_list: false,
            is_used: |_| true,
            value,
        }
    }

    /// It waits under "More settings".
    pub const fn extra(self) -> Self {
        Entry {
            is_extra: true,
            ..self
        }
    }

    /// Its box is as wide as the form.
    pub const fn list(self) -> Self {
        Entry {
            is_list: true,
            ..self
        }
    }

    pub const fn only_if(self, is_used: fn(&P) -> bool) -> Self {
        Entry { is_used, ..self }
    }

    pub fn text(&self, plan: &P) -> String {
        match (self.value)(&mut plan.clone()) {
            Value::Size(count, _) | Value::Count(count, _) => whole_number(*count as f64),
            Value::Dollars(amount) => amount.to_string(),
            Value::Optional(value) => value.text(),
        }
    }

    /// An error calls the entry by `name`: its label in a form, and its key in a link.
    pub fn read(&self, plan: &mut P, name: &str, text: &str) -> Result<(), String> {
        let read = match (self.value)(plan) {
            Value::Size(count, limit) | Value::Count(count, limit) => {
                let read = read_count(text, limit).map(|read| *count = read);
                return read
                    .map_err(|cause| format!("{name} cannot be {}: {cause}", Excerpt::of(text)));
            }
            Value::Dollars(amount) => {
                let read = text.parse().map(|read| *amount = read);
                read.map_err(|cause| cause.to_string())
            }
            Value::Optional(value) => value.read(text),
        };
        read.map_err(|cause| format!("{name}: {cause}"))
    }
}

fn read_count(text: &str, limit: u64) -> Result<u64, String> {
    let plain = text.replace([',', '_', ' '], "").parse::<f64>().ok();
    let count = parse_count(text);
    match count.as_ref().map(|&count| count as f64).ok().or(plain) {
        Some(size) if size > limit as f64 => {
            Err(format!("the limit is {}", whole_number(limit as f64)))
        }
        _ => count,
    }
}

/// What a link asks for.
pub struct Opening<P> {
    pub plan: P,
    pub seed: Option<u64>,
    /// A link with a seed starts at once, unless it says `start=no`.
    pub starts: bool,
}

impl<P: Plan> Opening<P> {
    pub fn read(mut link: Link) -> Result<Self, String> {
        let mut plan = P::default();
        let seed = link.take("seed").filter(|text| !text.trim().is_empty());
        let seed = seed.as_deref().map(parse_seed).transpose()?;
        let starts = link
            .take("start")
            .is_none_or(|word| !word.eq_ignore_ascii_case("no"))
            && seed.is_some();
        for entry in P::ENTRIES {
            if let Some(text) = link.take(entry.key) {
                entry.read(&mut plan, entry.key, &text)?;
            }
        }
        plan.read_choices(link)?;
        if starts {
            plan.check()?;
        }
        Ok(Opening { plan, seed, starts })
    }
}
