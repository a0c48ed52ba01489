//! One typed instruction's turn on the line.
//!
//! A panel's replies do not say what they answer, and some instructions have none. So a marker
//! question goes before the instruction and another after it: what comes between is its reply.

use arcade_nextion::{BAUD_RATES, Decoder, END, Reply};

/// A number that nothing else would send.
pub const MARKER: i32 = 0x4d41_524b;
/// How long a marker may take, beyond any `delay`. A panel that restarts never answers it.
const PATIENCE_MS: u32 = 1500;
/// Time for `baud=` to take effect once it has crossed the wire.
const RATE_CHANGE_MS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Queued,
    /// Until the first marker comes back, replies are the console's.
    Clearing,
    Cleared,
    Sent,
    Marked,
}

pub struct Typed {
    pub instruction: String,
    stage: Stage,
    since: u32,
    heard: Vec<u8>,
    pub baud: u32,
}

pub enum Step {
    Wait,
    SendMarker,
    SendInstruction,
    /// With the bytes that it brought.
    Done(Vec<u8>),
}

pub fn marker_question() -> Vec<u8> {
    [format!("get {MARKER}").as_bytes(), &END].concat()
}

impl Typed {
    pub fn new(instruction: String) -> Typed {
        Typed {
            instruction,
            stage: Stage::Queued,
            since: 0,
            heard: Vec::new(),
            baud: 0,
        }
    }

    /// Whether it only asks, and so leaves the panel as it was.
    pub fn is_question(&self) -> bool {
        ["get ", "print", "sendme", "connect"]
            .iter()
            .any(|word| self.instruction.starts_with(word))
    }

    fn assigns(&self, variable: &str) -> Option<u32> {
        self.instruction
            .strip_prefix(variable)?
            .strip_prefix('=')?
            .parse()
            .ok()
    }

    /// The rate that it sets.
    pub fn new_baud(&self) -> Option<u32> {
        self.assigns("baud")
            .or(self.assigns("bauds"))
            .filter(|baud| BAUD_RATES.contains(baud))
    }

    pub fn note_marker(&mut self) {
        if self.stage == Stage::Clearing {
            self.stage = Stage::Cleared;
        }
    }

    /// Keeps bytes that are its own, and returns whether these were.
    pub fn hear(&mut self, bytes: &[u8]) -> bool {
        let is_own = matches!(self.stage, Stage::Sent | Stage::Marked);
        if is_own {
            self.heard.extend(bytes);
        }
        is_own
    }

    /// `baud` is the line's rate before the instruction.
    pub fn step(&mut self, baud: u32, now: u32) -> Step {
        let waited = now.wrapping_sub(self.since);
        let wire_ms = 10_000 * (self.instruction.len() + END.len()) as u32 / baud;
        let (stage, step) = match self.stage {
            Stage::Queued => {
                self.baud = baud;
                (Stage::Clearing, Step::SendMarker)
            }
            Stage::Clearing if waited < PATIENCE_MS => return Step::Wait,
            Stage::Clearing | Stage::Cleared => (Stage::Sent, Step::SendInstruction),
            Stage::Sent if self.new_baud().is_some() && waited < wire_ms + RATE_CHANGE_MS => {
                return Step::Wait;
            }
            Stage::Sent => {
                self.baud = self.new_baud().unwrap_or(baud);
                (Stage::Marked, Step::SendMarker)
            }
            Stage::Marked => {
                let delay_ms = self.assigns("delay").unwrap_or(0).min(u16::MAX.into());
                return match self.reply_bytes() {
                    Some(reply) => Step::Done(reply),
                    None if waited < wire_ms + delay_ms + PATIENCE_MS => Step::Wait,
                    None => Step::Done(self.heard.clone()),
                };
            }
        };
        (self.stage, self.since) = (stage, now);
        step
    }

    /// What came before the second marker, and any touch after it.
    fn reply_bytes(&self) -> Option<Vec<u8>> {
        let mut marker = Vec::new();
        Reply::Number(MARKER).encode(&mut marker);
        let at = self
            .heard
            .windows(marker.len())
            .position(|bytes| bytes == marker)?;
        Some([&self.heard[..at], &self.heard[at + marker.len()..]].concat())
    }

    /// Whether its reply is bytes as they are, not frames.
    pub fn is_raw(&self, reply: &[u8]) -> bool {
        let mut framed = Vec::new();
        Decoder::<{ arcade_nextion::BUFFER_BYTES + 8 }>::new().feed(reply, |frame| {
            if !matches!(frame, Reply::Noise(_)) {
                frame.encode(&mut framed);
            }
        });
        self.instruction.starts_with("print") && framed != reply
    }
}
