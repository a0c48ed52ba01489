//! The panel's finite input buffer.

use std::{collections::VecDeque, mem};

use crate::{BUFFER_BYTES, END};

/// Whole instructions waiting to run, and the one that is arriving.
#[derive(Debug, Default)]
pub struct Input {
    waiting: VecDeque<Vec<u8>>,
    arriving: Vec<u8>,
    held_bytes: usize,
    end_bytes_seen: usize,
    /// Part of the arriving instruction was dropped, so all of it will be.
    spoiled: bool,
    overflowed: bool,
}

impl Input {
    pub fn push(&mut self, byte: u8) {
        if self.held_bytes < BUFFER_BYTES && !self.spoiled {
            self.arriving.push(byte);
            self.held_bytes += 1;
        } else if !self.spoiled {
            (self.spoiled, self.overflowed) = (true, true);
        }
        self.end_bytes_seen = if byte == END[0] {
            self.end_bytes_seen + 1
        } else {
            0
        };
        if self.end_bytes_seen < END.len() {
            return;
        }
        self.end_bytes_seen = 0;
        let frame = mem::take(&mut self.arriving);
        if mem::take(&mut self.spoiled) {
            self.held_bytes -= frame.len();
        } else {
            self.waiting.push_back(frame);
        }
    }

    /// The oldest whole instruction, without its terminator.
    pub fn pop(&mut self) -> Option<Vec<u8>> {
        let mut frame = self.waiting.pop_front()?;
        self.held_bytes -= frame.len();
        frame.truncate(frame.len() - END.len());
        Some(frame)
    }

    /// Whether bytes were dropped since this was last asked.
    pub fn take_overflow(&mut self) -> bool {
        mem::take(&mut self.overflowed)
    }
}
