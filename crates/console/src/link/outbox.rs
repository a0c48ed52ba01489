//! The instruction being sent, and those that await an answer.

use core::fmt::{self, Write};

use arcade_nextion::{BUFFER_BYTES, END};

/// Room for a label's name and its longest text.
const LONGEST: usize = 76;
/// Half the panel's buffer. The other half takes the greetings that follow if answers stop.
const WINDOW: usize = BUFFER_BYTES / 2;

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    instruction: heapless::String<LONGEST, u8>,
    /// Bytes of the instruction and its terminator that have yet to go out.
    unsent: u8,
    unanswered: heapless::Deque<u8, 32>,
}

impl Outbox {
    pub fn is_sending(&self) -> bool {
        self.unsent > 0
    }

    pub fn is_awaiting(&self) -> bool {
        self.awaited() > 0
    }

    pub fn awaited(&self) -> usize {
        self.unanswered.len()
    }

    /// Whether an instruction of any length may be sent.
    pub fn has_room(&self) -> bool {
        let held: usize = self
            .unanswered
            .iter()
            .map(|&length| usize::from(length))
            .sum();
        !self.is_sending() && !self.unanswered.is_full() && held + LONGEST + END.len() <= WINDOW
    }

    pub fn send(&mut self, instruction: &dyn fmt::Display) {
        debug_assert!(self.has_room());
        self.instruction.clear();
        let written = write!(self.instruction, "{instruction}");
        debug_assert!(written.is_ok(), "an instruction outgrew the outbox");
        self.unsent = (self.instruction.len() + END.len()) as u8;
        let _ = self.unanswered.push_back(self.unsent);
    }

    /// Moves as many bytes as fit into `out`, and returns how many.
    pub fn drain_into(&mut self, out: &mut [u8]) -> usize {
        let sent = self.instruction.len() + END.len() - usize::from(self.unsent);
        let rest = self.instruction.bytes().chain(END).skip(sent);
        let count = out
            .iter_mut()
            .zip(rest)
            .map(|(slot, byte)| *slot = byte)
            .count();
        self.unsent -= count as u8;
        count
    }

    /// Pairs an answer with the oldest instruction. Returns false if none was waiting.
    pub fn answer(&mut self) -> bool {
        self.unanswered.pop_front().is_some()
    }

    /// Stops waiting for answers. An instruction that is half sent is still finished.
    pub fn give_up(&mut self) {
        self.unanswered.clear();
    }
}
