//! The versioned, checksummed JSON object that holds each save.

use arcade_rules::Chips;
use js_sys::{JSON, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt;

/// A value that can be kept. Its fields, in order, are part of the save format.
pub trait Saved: Serialize + DeserializeOwned {
    /// Raise it with any change to the fields, and read the old one in [`Saved::migrate`].
    const VERSION: u32;

    /// Reads the data of an earlier version.
    fn migrate(_version: u32, _data: &[u8]) -> Option<Self> {
        None
    }

    fn summary(&self) -> Summary {
        Summary::default()
    }

    /// Whether there is nothing to keep, so that the save is removed.
    fn is_empty(&self) -> bool {
        false
    }
}

/// What the lobby shows of a game without loading its code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub balance: Chips,
    /// Whether a hand is in progress.
    pub waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("is damaged")]
    Damaged,
    #[error("comes from a newer version of Card Arcade")]
    Newer,
}

/// Reads a value that fills the data exactly.
pub fn decode<T: DeserializeOwned>(data: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(data) {
        Ok((value, [])) => Some(value),
        _ => None,
    }
}

/// Displays as the text that is stored.
pub struct Envelope {
    version: u32,
    pub summary: Summary,
    data: Vec<u8>,
}

impl Envelope {
    pub fn seal<T: Saved>(value: &T) -> Envelope {
        Envelope {
            version: T::VERSION,
            summary: value.summary(),
            data: postcard::to_allocvec(value).unwrap_or_default(),
        }
    }

    /// Reads the envelope of a save whose versions go up to `newest`, without opening it.
    pub fn parse(text: &str, newest: u32) -> Result<Envelope, Unreadable> {
        let json = JSON::parse(text).map_err(|_| Unreadable::Damaged)?;
        let field = |name: &str| Reflect::get(&json, &name.into()).ok();
        let number = |name| field(name)?.as_f64();
        let version = number("version").ok_or(Unreadable::Damaged)? as u32;
        if version > newest {
            return Err(Unreadable::Newer);
        }
        let read = || {
            let hex = field("data")?.as_string()?;
            let envelope = Envelope {
                version,
                summary: Summary {
                    balance: Chips::from_cents(number("balance")? as i64),
                    waiting: field("waiting")?.as_bool()?,
                },
                data: hex::decode(hex).ok()?,
            };
            (number("check")? == f64::from(envelope.check())).then_some(envelope)
        };
        read().ok_or(Unreadable::Damaged)
    }

    /// Reads a stored text of this version or any before it.
    pub fn open<T: Saved>(text: &str) -> Result<T, Unreadable> {
        let Envelope { version, data, .. } = Envelope::parse(text, T::VERSION)?;
        let value = if version == T::VERSION {
            decode(&data)
        } else {
            T::migrate(version, &data)
        };
        value.ok_or(Unreadable::Damaged)
    }

    pub(super) fn start<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.data).ok()
    }

    /// As a JSON number can hold it exactly.
    fn balance_cents(&self) -> i64 {
        self.summary.balance.cents().clamp(0, 1 << 53)
    }

    /// FNV-1a. It finds damage; nothing here is worth guarding against forgery.
    pub fn check(&self) -> u32 {
        let balance = self.balance_cents().to_le_bytes();
        let parts = [&balance[..], &[self.summary.waiting.into()], &self.data];
        parts.concat().iter().fold(0x811c_9dc5, |hash, &byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        })
    }
}

impl fmt::Display for Envelope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = self.version;
        let (balance, waiting, check) = (self.balance_cents(), self.summary.waiting, self.check());
        let data = hex::encode(&self.data);
        write!(
            f,
            r#"{{"version":{version},"balance":{balance},"waiting":{waiting},"check":{check},"data":"{data}"}}"#
        )
    }
}
