//! The versioned, checksummed JSON object that holds each save.

use crate::link::hex_byte;
use arcade_rules::Chips;
use js_sys::{JSON, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt;

const VERSION: u32 = 1;

/// A value that can be kept. Its fields, in order, are part of the save format.
pub trait Saved: Serialize + DeserializeOwned {
    fn summary(&self) -> Summary {
        Summary::default()
    }
}

/// What the lobby shows of a game without loading its code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub balance: Chips,
    /// Whether a hand is in progress.
    pub waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Unreadable::Damaged => "is damaged",
            Unreadable::Newer => "comes from a newer version of Card Arcade",
        })
    }
}

/// Displays as the text that is stored.
pub struct Envelope {
    pub summary: Summary,
    data: Vec<u8>,
}

impl Envelope {
    pub fn seal(value: &impl Saved) -> Envelope {
        Envelope {
            summary: value.summary(),
            data: postcard::to_allocvec(value).unwrap_or_default(),
        }
    }

    pub fn parse(text: &str) -> Result<Envelope, Unreadable> {
        let json = JSON::parse(text).map_err(|_| Unreadable::Damaged)?;
        let field = |name: &str| Reflect::get(&json, &name.into()).ok();
        let number = |name| field(name)?.as_f64();
        let version = number("version").ok_or(Unreadable::Damaged)?;
        if version > f64::from(VERSION) {
            return Err(Unreadable::Newer);
        }
        let read = || {
            let hex = field("data")?.as_string()?;
            let envelope = Envelope {
                summary: Summary {
                    balance: Chips::from_cents(number("balance")? as i64),
                    waiting: field("waiting")?.as_bool()?,
                },
                data: hex
                    .as_bytes()
                    .chunks(2)
                    .map(hex_byte)
                    .collect::<Option<_>>()?,
            };
            let intact =
                version == f64::from(VERSION) && number("check")? == f64::from(envelope.check());
            intact.then_some(envelope)
        };
        read().ok_or(Unreadable::Damaged)
    }

    pub fn open<T: Saved>(&self) -> Result<T, Unreadable> {
        match postcard::take_from_bytes(&self.data) {
            Ok((value, [])) => Ok(value),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// As a JSON number can hold it exactly.
    fn balance_cents(&self) -> i64 {
        self.summary.balance.cents().clamp(0, 1 << 53)
    }

    /// FNV-1a. It finds damage; nothing here is worth guarding against forgery.
    fn check(&self) -> u32 {
        let balance = self.balance_cents().to_le_bytes();
        let parts = [&balance[..], &[self.summary.waiting.into()], &self.data];
        parts.concat().iter().fold(0x811c_9dc5, |hash, &byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        })
    }
}

impl fmt::Display for Envelope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (balance, waiting, check) = (self.balance_cents(), self.summary.waiting, self.check());
        let mut data = String::with_capacity(self.data.len() * 2);
        for byte in &self.data {
            data.push(b"0123456789abcdef"[usize::from(byte >> 4)].into());
            data.push(b"0123456789abcdef"[usize::from(byte & 15)].into());
        }
        write!(
            f,
            r#"{{"version":{VERSION},"balance":{balance},"waiting":{waiting},"check":{check},"data":"{data}"}}"#
        )
    }
}
