//! Finds replies in the bytes from a panel.

use crate::{END, Failure, Reply};

const IDENTITY_PREFIX: &[u8] = b"comok ";

/// Turns bytes, in any chunks, into [`Reply`]s, in `N` bytes of memory.
///
/// Frames of fixed length are read by length, since their data may hold `FF`. Text longer than
/// `N` less four bytes is cut. After noise, the decoder picks up at the next whole frame.
#[derive(Clone, Debug, Default)]
pub struct Decoder<const N: usize> {
    held: heapless::Vec<u8, N, u16>,
}

enum Scan<'a> {
    Incomplete,
    NotAFrame,
    Frame(Reply<'a>, usize),
}

impl<const N: usize> Decoder<N> {
    /// A decoder that holds nothing. `N` is at least 16; the answer to `connect` needs 80.
    pub const fn new() -> Self {
        Decoder {
            held: heapless::Vec::new(),
        }
    }

    /// Reads more bytes, and calls `on_reply` for each frame that they complete.
    pub fn feed(&mut self, bytes: &[u8], mut on_reply: impl FnMut(Reply<'_>)) {
        const { assert!(N >= 16, "a decoder needs room for the longest fixed frame") };
        for &byte in bytes {
            if self.held.is_full() {
                // Only text grows this long. Its last bytes stay, as they may be its terminator.
                self.held.remove(N - END.len());
            }
            let _ = self.held.push(byte);
            while let Some(&first) = self.held.first() {
                let (reply, length) = match scan(&self.held) {
                    Scan::Incomplete => break,
                    Scan::NotAFrame => (Reply::Noise(first), 1),
                    Scan::Frame(reply, length) => (reply, length),
                };
                on_reply(reply);
                self.held.drain(..length);
            }
        }
    }

    /// Forgets a frame that was begun and not finished.
    pub fn clear(&mut self) {
        self.held.clear();
    }
}

fn scan(bytes: &[u8]) -> Scan<'_> {
    let body_length = match bytes {
        [0x70, ..] => return scan_to_end(bytes, 1, Reply::Text),
        [b'c', ..] if bytes.iter().zip(IDENTITY_PREFIX).all(|(a, b)| a == b) => {
            return scan_to_end(bytes, IDENTITY_PREFIX.len(), Reply::Identity);
        }
        [0x00, 0x00, ..] => 3,
        [0x65, ..] => 4,
        [0x66, ..] => 2,
        [0x67 | 0x68, ..] => 6,
        [0x71, ..] => 5,
        _ => 1,
    };
    let Some((body, rest)) = bytes.split_at_checked(body_length) else {
        return Scan::Incomplete;
    };
    match fixed_frame(body) {
        Some(reply) if rest.starts_with(&END) => Scan::Frame(reply, body_length + END.len()),
        Some(_) if END.starts_with(rest) => Scan::Incomplete,
        _ => Scan::NotAFrame,
    }
}

fn scan_to_end<'a>(bytes: &'a [u8], start: usize, reply: fn(&'a [u8]) -> Reply<'a>) -> Scan<'a> {
    let data = bytes.get(start..).unwrap_or_default();
    match data.windows(END.len()).position(|window| window == END) {
        Some(length) => Scan::Frame(reply(&data[..length]), start + length + END.len()),
        None => Scan::Incomplete,
    }
}

fn fixed_frame(body: &[u8]) -> Option<Reply<'static>> {
    Some(match *body {
        [0x01] => Reply::Success,
        [0x24] => Reply::Overflow,
        [0x86] => Reply::Slept,
        [0x87] => Reply::Woke,
        [0x88] => Reply::Ready,
        [0x89] => Reply::Upgrading,
        [0xfd] => Reply::RawDone,
        [0xfe] => Reply::RawReady,
        [code] => Reply::Failure(Failure::from_code(code)?),
        [0, 0, 0] => Reply::Startup,
        [0x65, page, id, state @ (0 | 1)] => Reply::Touch {
            page,
            id,
            pressed: state == 1,
        },
        [0x66, page] => Reply::Page(page),
        [
            code @ (0x67 | 0x68),
            x_high,
            x_low,
            y_high,
            y_low,
            state @ (0 | 1),
        ] => Reply::Point {
            x: u16::from_be_bytes([x_high, x_low]),
            y: u16::from_be_bytes([y_high, y_low]),
            pressed: state == 1,
            asleep: code == 0x68,
        },
        [0x71, a, b, c, d] => Reply::Number(i32::from_le_bytes([a, b, c, d])),
        _ => return None,
    })
}
