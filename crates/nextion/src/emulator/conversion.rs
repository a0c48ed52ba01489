//! The instructions that turn numbers and text into one another.

use super::{
    machine::Machine,
    syntax::{Value, exactly},
};
use crate::Failure;

/// The most digits that a number is padded to.
const MAX_DIGITS: usize = 15;
const GROUPED: i32 = 1;
const HEXADECIMAL: i32 = 2;

impl Machine {
    /// Runs `cov`, `covx`, `substr`, `strlen` or `btlen`. Each reads its first argument, and
    /// assigns to its second.
    pub(super) fn convert(&mut self, word: &[u8], arguments: &[&[u8]]) -> Result<(), Failure> {
        let ([source, target], rest) = arguments
            .split_first_chunk()
            .ok_or(Failure::ArgumentCount)?;
        let (value, place) = (self.evaluate(source)?, self.locate(target)?);
        let count = |source| usize::try_from(self.number(source)?).map_err(|_| Failure::Operation);
        let result = match (word, rest) {
            (b"cov", [length]) => converted(value, count(length)?, 0),
            (b"covx", [length, format]) => converted(value, count(length)?, self.number(format)?),
            (b"substr", _) => {
                let [start, length] = exactly(rest)?;
                let text = value.text()?;
                let part = characters(&text).skip(count(start)?).take(count(length)?);
                Value::Text(part.flatten().copied().collect())
            }
            (b"strlen", []) => Value::Number(characters(&value.text()?).count() as i32),
            (b"btlen", []) => Value::Number(value.text()?.len() as i32),
            _ => return Err(Failure::ArgumentCount),
        };
        self.assign(place, result)
    }
}

fn characters(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|_, next| next & 0xc0 == 0x80)
}

/// `length` is how many digits to write, or characters to read; 0 is as many as there are.
fn converted(value: Value, length: usize, format: i32) -> Value {
    match value {
        Value::Number(number) => {
            Value::Text(written(number, length.min(MAX_DIGITS), format).into())
        }
        Value::Text(mut text) => {
            if length > 0 {
                text.truncate(length);
            }
            Value::Number(read(&text, if format == HEXADECIMAL { 16 } else { 10 }))
        }
    }
}

fn written(number: i32, digits: usize, format: i32) -> String {
    if format == HEXADECIMAL {
        return format!("{number:0digits$X}");
    }
    let mut text = format!("{:0digits$}", number.unsigned_abs());
    if format == GROUPED {
        for at in (1..text.len().saturating_sub(2)).rev().step_by(3) {
            text.insert(at, ',');
        }
    }
    if number < 0 { format!("-{text}") } else { text }
}

/// Reads as far as there are digits.
fn read(text: &[u8], radix: u32) -> i32 {
    let unsigned = text.strip_prefix(b"-");
    let bytes = unsigned
        .unwrap_or(text)
        .iter()
        .filter(|&&byte| byte != b',');
    let digits = bytes.map_while(|&byte| char::from(byte).to_digit(radix));
    let size = digits.fold(0u32, |size, digit| {
        size.wrapping_mul(radix).wrapping_add(digit)
    });
    match unsigned {
        Some(_) => size.cast_signed().wrapping_neg(),
        None => size.cast_signed(),
    }
}
