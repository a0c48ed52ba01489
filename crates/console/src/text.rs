//! Short text without allocation.

use core::{fmt, fmt::Write, ops::Deref};

const CAPACITY: usize = 60;

/// Words on the panel. It derefs to `str`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(heapless::String<CAPACITY, u8>);

impl Text {
    /// Whatever does not fit is left off.
    pub(crate) fn of(words: &dyn fmt::Display) -> Text {
        let mut text = heapless::String::new();
        let _ = write!(text, "{words}");
        Text(text)
    }
}

impl Deref for Text {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

/// FNV-1a. Four bytes remember what a label says, where the words would take sixty.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix)
}
