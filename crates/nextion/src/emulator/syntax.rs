//! The pieces of an instruction: words, operators, arguments and constants.

use crate::Failure;

/// No component holds more, and the cap keeps `a+a+a+…` from growing without bound.
const MAX_TEXT_BYTES: usize = crate::BUFFER_BYTES;

#[derive(Clone, Debug)]
pub enum Value {
    Number(i32),
    Text(Vec<u8>),
}

impl Value {
    pub fn number(self) -> Result<i32, Failure> {
        match self {
            Value::Number(number) => Ok(number),
            Value::Text(_) => Err(Failure::Operation),
        }
    }

    pub fn text(self) -> Result<Vec<u8>, Failure> {
        match self {
            Value::Text(text) => Ok(text),
            Value::Number(_) => Err(Failure::Operation),
        }
    }

    pub fn combine(self, operator: &[u8], other: Value) -> Result<Value, Failure> {
        match (self, operator, other) {
            (Value::Text(mut text), b"+", Value::Text(more)) => {
                text.extend(more);
                text.truncate(MAX_TEXT_BYTES);
                Ok(Value::Text(text))
            }
            (Value::Text(mut text), b"-", Value::Number(count @ 0..)) => {
                for _ in 0..text.len().min(count as usize) {
                    let last = text.iter().rposition(|byte| byte & 0xc0 != 0x80);
                    text.truncate(last.unwrap_or(0));
                }
                Ok(Value::Text(text))
            }
            (Value::Number(a), _, Value::Number(b)) => Ok(Value::Number(match operator {
                b"+" => a.wrapping_add(b),
                b"-" => a.wrapping_sub(b),
                b"*" => a.wrapping_mul(b),
                b"/" if b != 0 => a.wrapping_div(b),
                b"%" if b != 0 => a.wrapping_rem(b),
                b"&" => a & b,
                b"|" => a | b,
                b"^" => a ^ b,
                b"<<" => a.wrapping_shl(b as u32),
                b">>" => a.wrapping_shr(b as u32),
                _ => return Err(Failure::Operation),
            })),
            _ => Err(Failure::Operation),
        }
    }
}

pub fn named_colour(name: &[u8]) -> Option<i32> {
    Some(match name {
        b"BLACK" => 0,
        b"BLUE" => 31,
        b"GREEN" => 2016,
        b"GRAY" => 33840,
        b"BROWN" => 48192,
        b"RED" => 63488,
        b"YELLOW" => 65504,
        b"WHITE" => 65535,
        _ => return None,
    })
}

/// Splits off the name or number at the start of `source`.
pub fn split_word(source: &[u8]) -> (&[u8], &[u8]) {
    let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.[]".contains(byte);
    source.split_at(source.iter().take_while(in_word).count())
}

/// Splits off the operator at the start of `source`, which may be none.
pub fn split_operator(source: &[u8]) -> (&[u8], &[u8]) {
    source.split_at(match source {
        [b'<', b'<', ..] | [b'>', b'>', ..] => 2,
        [b'+' | b'-' | b'*' | b'/' | b'%' | b'&' | b'|' | b'^', ..] => 1,
        _ => 0,
    })
}

/// Splits at the commas that are outside quotes. Spaces may follow a comma.
pub fn split_arguments(source: &[u8]) -> Vec<&[u8]> {
    if source.is_empty() {
        return Vec::new();
    }
    let (mut in_quotes, mut escaped) = (false, false);
    let is_separator = |&byte: &u8| {
        in_quotes ^= byte == b'"' && !escaped;
        escaped = in_quotes && byte == b'\\' && !escaped;
        byte == b',' && !in_quotes
    };
    let mut arguments: Vec<&[u8]> = source.split(is_separator).collect();
    for argument in &mut arguments[1..] {
        while let [b' ', rest @ ..] = argument {
            *argument = rest;
        }
    }
    arguments
}

pub fn exactly<'a, const N: usize>(arguments: &[&'a [u8]]) -> Result<[&'a [u8]; N], Failure> {
    arguments.try_into().map_err(|_| Failure::ArgumentCount)
}

/// Reads text up to its closing quote, and returns what follows too.
pub fn split_text(mut source: &[u8]) -> Result<(Value, &[u8]), Failure> {
    let mut text = Vec::new();
    loop {
        source = match source {
            [] => return Err(Failure::Name),
            [b'"', rest @ ..] => return Ok((Value::Text(text), rest)),
            [b'\\', b'r', rest @ ..] => {
                text.extend(b"\r\n");
                rest
            }
            [b'\\', byte @ (b'"' | b'\\'), rest @ ..] => {
                text.push(*byte);
                rest
            }
            [b'\\', ..] => return Err(Failure::Escape),
            [byte, rest @ ..] => {
                text.push(*byte);
                rest
            }
        };
    }
}

/// A decimal or hexadecimal constant of up to 32 bits.
pub fn constant(word: &[u8]) -> Option<i32> {
    let word = str::from_utf8(word).ok()?;
    let bits = match word.strip_prefix("0x") {
        Some(hex) if hex.len() % 2 == 0 => u32::from_str_radix(hex, 16),
        _ => word.parse(),
    };
    bits.ok().map(u32::cast_signed)
}
