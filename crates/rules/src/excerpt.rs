//! A short copy of bad input, for error messages that cannot allocate.

use core::fmt;

/// The start of some text. It displays in quotes, with `…` where it was cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    start: heapless::String<24, u8>,
    cut: bool,
}

impl Excerpt {
    /// Keeps the first 24 bytes of `text`, with control characters replaced.
    pub fn of(text: &str) -> Excerpt {
        let mut start = heapless::String::new();
        let cut = text
            .chars()
            .map(|c| if c.is_control() { '\u{fffd}' } else { c })
            .any(|c| start.push(c).is_err());
        Excerpt { start, cut }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ellipsis = if self.cut { "…" } else { "" };
        write!(f, "\"{}{ellipsis}\"", self.start.as_str())
    }
}
