//! The bytes on the line, as lines for the monitor.

use arcade_nextion::{END, Reply};
use std::collections::VecDeque;

const KEPT_LINES: usize = 200;
/// Of a long frame, the monitor shows this many bytes in hex.
const HEX_BYTES: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Console,
    User,
    Panel,
}

#[derive(Clone, PartialEq)]
pub struct Line {
    pub number: u64,
    pub source: Source,
    pub meaning: String,
    pub hex: String,
    pub is_trouble: bool,
    /// How many such frames came in a row.
    pub times: u32,
}

#[derive(Default)]
pub struct Traffic {
    pub lines: VecDeque<Line>,
    /// Whether the console's read-backs and heartbeats are listed.
    pub shows_checks: bool,
    count: u64,
    arriving: Vec<u8>,
}

impl Traffic {
    pub fn note_sent(&mut self, bytes: &[u8], source: Source, may_be_check: bool) {
        for &byte in bytes {
            self.arriving.push(byte);
            let Some(instruction) = self.arriving.strip_suffix(&END) else {
                continue;
            };
            let instruction = String::from_utf8_lossy(instruction).into_owned();
            self.arriving.clear();
            let is_check = may_be_check && instruction.starts_with("get ");
            if self.shows_checks || !is_check {
                self.add(source, instruction, String::new(), false);
            }
        }
    }

    pub fn note_reply(&mut self, reply: Reply<'_>, may_be_check: bool) {
        if may_be_check && !self.shows_checks && matches!(reply, Reply::Text(_) | Reply::Number(_))
        {
            return;
        }
        let mut bytes = Vec::new();
        reply.encode(&mut bytes);
        let is_trouble = matches!(reply, Reply::Failure(_) | Reply::Overflow | Reply::Noise(_));
        self.add(Source::Panel, reply.to_string(), hex(&bytes), is_trouble);
    }

    /// Notes what `print` sent, and returns it in words.
    pub fn note_raw(&mut self, bytes: &[u8]) -> String {
        let meaning = format!("bytes \"{}\"", bytes.escape_ascii());
        self.add(Source::Panel, meaning.clone(), hex(bytes), false);
        meaning
    }

    fn add(&mut self, source: Source, meaning: String, hex: String, is_trouble: bool) {
        let repeats =
            |last: &mut Line| (last.source, &last.meaning, &last.hex) == (source, &meaning, &hex);
        let times = 1 + self.lines.pop_back_if(repeats).map_or(0, |last| last.times);
        if self.lines.len() == KEPT_LINES {
            self.lines.pop_front();
        }
        self.count += 1;
        self.lines.push_back(Line {
            number: self.count,
            source,
            meaning,
            hex,
            is_trouble,
            times,
        });
    }
}

fn hex(bytes: &[u8]) -> String {
    let mut pairs: Vec<String> = bytes
        .iter()
        .take(HEX_BYTES)
        .map(|byte| format!("{byte:02X}"))
        .collect();
    pairs.extend((bytes.len() > HEX_BYTES).then(|| "…".into()));
    pairs.join(" ")
}
