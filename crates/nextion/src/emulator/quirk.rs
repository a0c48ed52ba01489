//! Ways in which real panels are reported to depart from the vendor's manual.

use std::{fmt, str::FromStr};

use super::layout_line::quoted;

/// Something that a real panel may do, and a client should survive. It displays and parses as its
/// name in `docs/console.md`, such as `ack-after-data`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quirk {
    /// Firmware before Editor 1.61.1: `01` comes before the answer to `get`.
    AckBeforeData,
    /// The same, but after it.
    AckAfterData,
    /// The instruction after `connect` is lost, with no reply.
    LoseAfterConnect,
    /// The instruction after `connect` gets `1A`, and is not run.
    RefuseAfterConnect,
    /// A demo moves a progress bar every second.
    DemoGauge,
    /// A demo turns to its next page every five seconds.
    DemoPages,
    /// A demo repaints its whole page every five seconds.
    DemoRepaint,
    /// The project is in portrait.
    Portrait,
}

impl Quirk {
    /// Every quirk.
    pub const ALL: &[Quirk] = &[
        Quirk::AckBeforeData,
        Quirk::AckAfterData,
        Quirk::LoseAfterConnect,
        Quirk::RefuseAfterConnect,
        Quirk::DemoGauge,
        Quirk::DemoPages,
        Quirk::DemoRepaint,
        Quirk::Portrait,
    ];

    fn name(self) -> &'static str {
        match self {
            Quirk::AckBeforeData => "ack-before-data",
            Quirk::AckAfterData => "ack-after-data",
            Quirk::LoseAfterConnect => "lose-after-connect",
            Quirk::RefuseAfterConnect => "refuse-after-connect",
            Quirk::DemoGauge => "demo-gauge",
            Quirk::DemoPages => "demo-pages",
            Quirk::DemoRepaint => "demo-repaint",
            Quirk::Portrait => "portrait",
        }
    }
}

impl fmt::Display for Quirk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Quirk {
    type Err = String;

    fn from_str(text: &str) -> Result<Quirk, String> {
        let is_named = |quirk: &&Quirk| quirk.name().eq_ignore_ascii_case(text.trim());
        Quirk::ALL.iter().find(is_named).copied().ok_or_else(|| {
            let names: Vec<&str> = Quirk::ALL.iter().map(|quirk| quirk.name()).collect();
            format!("{} is not a quirk: use {}", quoted(text), names.join(", "))
        })
    }
}
