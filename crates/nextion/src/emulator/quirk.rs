//! Ways in which real panels are reported to depart from the vendor's manual.

use std::str::FromStr;

use strum::{Display, VariantArray, VariantNames};

use super::layout_line::quoted;

/// Something that a real panel may do, and a client should survive. It displays and parses as its
/// name in `docs/console.md`, such as `ack-after-data`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Quirk {
    /// Firmware before Editor 1.61.1: `01` comes before the answer to `get`.
    AckBeforeData,
    /// The same, but after it.
    AckAfterData,
    /// The instruction after `connect` is lost, with no reply.
    LoseAfterConnect,
    /// The instruction after `connect` gets `1A`, and is not run.
    RefuseAfterConnect,
    /// While asleep, it ignores all but `get`, `print`, `printh`, `sleep` and `wup`.
    DeafAsleep,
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
    pub const ALL: &[Quirk] = <Quirk as VariantArray>::VARIANTS;
}

impl FromStr for Quirk {
    type Err = String;

    fn from_str(text: &str) -> Result<Quirk, String> {
        let names = <Quirk as VariantNames>::VARIANTS;
        let place = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(text.trim()));
        let refusal = || format!("{} is not a quirk: use {}", quoted(text), names.join(", "));
        place.map(|place| Quirk::ALL[place]).ok_or_else(refusal)
    }
}
