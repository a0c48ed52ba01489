//! One direction of a serial cable.

use std::{cmp::Ordering, collections::VecDeque};

/// A start bit, eight of data and a stop bit.
const BITS_PER_BYTE: u64 = 10;
const NANOS_PER_MILLI: u64 = 1_000_000;

/// Carries bytes at the pace of their baud rate. A receiver set to a faster rate reads each as
/// `00`, since the start bit outlasts its whole byte; one set to a slower rate misses them.
///
/// ```
/// use arcade_nextion::emulator::Wire;
///
/// let mut wire = Wire::default();
/// wire.send(&[0; 1000], 9600);
/// assert_eq!(wire.advance(100, 9600).len(), 96);
/// ```
#[derive(Debug, Default)]
pub struct Wire {
    travelling: VecDeque<(u8, u32)>,
    /// How long the first byte has been on its way.
    nanos: u64,
}

impl Wire {
    /// Queues bytes from a sender set to `baud`.
    pub fn send(&mut self, bytes: &[u8], baud: u32) {
        self.travelling
            .extend(bytes.iter().map(|&byte| (byte, baud.max(1))));
    }

    /// Lets time pass, and returns what a receiver set to `baud` has read meanwhile.
    pub fn advance(&mut self, elapsed_ms: u32, baud: u32) -> Vec<u8> {
        let mut arrived = Vec::new();
        self.nanos += u64::from(elapsed_ms) * NANOS_PER_MILLI;
        while let Some(&(byte, sent_at)) = self.travelling.front() {
            let takes = BITS_PER_BYTE * 1000 * NANOS_PER_MILLI / u64::from(sent_at);
            let Some(left) = self.nanos.checked_sub(takes) else {
                return arrived;
            };
            self.nanos = left;
            self.travelling.pop_front();
            match sent_at.cmp(&baud) {
                Ordering::Equal => arrived.push(byte),
                Ordering::Less => arrived.push(0),
                Ordering::Greater => {}
            }
        }
        self.nanos = 0;
        arrived
    }

    /// Delivers everything at once to a receiver set to `baud`.
    pub fn flush(&mut self, baud: u32) -> Vec<u8> {
        self.advance(u32::MAX, baud)
    }

    /// Whether no byte is on its way.
    pub fn is_empty(&self) -> bool {
        self.travelling.is_empty()
    }
}
