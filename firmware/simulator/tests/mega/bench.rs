//! The chip on a cable to the emulated panel, which is as slow as the device, beside its twin.

use std::{mem, sync::LazyLock};

use arcade_console::{Control, PROJECT, Program};
use arcade_nextion::{
    Decoder, END, Reply,
    emulator::{Layout, Panel, Timing},
};
use arcade_simulator::{Eeprom, Mega};

use crate::{image::Image, twin::Twin};

pub static OURS: LazyLock<Layout> = LazyLock::new(|| PROJECT.parse().unwrap());
pub static SHOP: LazyLock<Layout> = LazyLock::new(|| Layout::blank("NX8048T070_011R").unwrap());
pub const ERASED: Eeprom = [0xff; _];

/// How long a finger stays down, and how long it then waits so as not to be a double tap.
const HOLD_MS: u64 = 40;
const BETWEEN_TAPS_MS: u64 = 560;
/// The screen is compared once it has been still for this long.
const STILL_MS: u64 = 60;

pub struct Bench {
    pub image: Image,
    pub mega: Mega,
    pub panel: Panel,
    pub twin: Twin,
    /// Each instruction, and each change of tone, with its time.
    pub sent: Vec<(u64, String)>,
    pub tones: Vec<(u64, Option<u16>)>,
    pub complaints: usize,
    /// For each touch that changed the screen, from the finger lifting to the first change.
    pub delays_ms: Vec<u64>,
    /// The same, to the last byte of its save.
    pub saves_ms: Vec<u64>,
    changed_at: u64,
    arriving: Vec<u8>,
    decoder: Decoder<128>,
}

impl Bench {
    pub fn unsettled(name: &'static str, layout: &Layout, eeprom: &Eeprom) -> Bench {
        let (image, program): (_, Program) = (Image::named(name), name.parse().unwrap());
        let mut panel = Panel::new(layout.clone());
        panel.set_timing(Timing::Device);
        panel.take_output();
        Bench {
            mega: Mega::new(&image.hex, eeprom),
            image,
            panel,
            twin: Twin::new(program, layout, eeprom),
            sent: Vec::new(),
            tones: vec![(0, None)],
            complaints: 0,
            delays_ms: Vec::new(),
            saves_ms: Vec::new(),
            changed_at: 0,
            arriving: Vec::new(),
            decoder: Decoder::new(),
        }
    }

    pub fn new(name: &'static str, layout: &Layout, eeprom: &Eeprom) -> Bench {
        let mut bench = Bench::unsettled(name, layout, eeprom);
        bench.catch_up(0);
        bench.mega.take_longest_loop_ms();
        bench
    }

    pub fn step(&mut self) {
        let replies = self.panel.take_output();
        let is_complaint = |reply: Reply<'_>| matches!(reply, Reply::Failure(_) | Reply::Overflow);
        self.decoder.feed(&replies, |reply| {
            self.complaints += usize::from(is_complaint(reply))
        });
        self.mega.receive(&replies, self.panel.baud());
        let (sent, revision) = (self.mega.step(), self.panel.revision());
        let now = self.mega.ms();
        self.panel.advance(1);
        for byte in sent {
            if self.mega.is_at(self.panel.baud()) {
                self.panel.receive(&[byte]);
            }
            self.arriving.push(byte);
            if self.arriving.ends_with(&END) {
                let frame = mem::take(&mut self.arriving);
                self.sent.push((
                    now,
                    String::from_utf8_lossy(&frame[..frame.len() - END.len()]).into(),
                ));
            }
        }
        if self.panel.revision() != revision {
            self.changed_at = now;
        }
        if self.tones.last().unwrap().1 != self.mega.tone() {
            self.tones.push((now, self.mega.tone()));
        }
    }

    pub fn run_for(&mut self, ms: u64) {
        (0..ms).for_each(|_| self.step());
    }

    /// Runs for at least `least_ms`, and until the chip's panel shows just what its twin's does.
    /// Returns when it first changed.
    pub fn catch_up(&mut self, least_ms: u64) -> Option<u64> {
        self.twin.settle();
        let (began, mut first_change, mut compared) = (self.mega.ms(), None, None);
        while self.mega.ms() < began + 60_000 {
            self.step();
            let now = self.mega.ms();
            first_change = first_change.or((self.changed_at == now).then_some(now));
            let is_still =
                now >= (began + least_ms).max(self.changed_at + STILL_MS) && !self.panel.is_busy();
            if is_still
                && compared.replace(self.changed_at) != Some(self.changed_at)
                && self.panel.pixels() == self.twin.panel.pixels()
            {
                return first_change;
            }
        }
        let last = &self.sent[self.sent.len().saturating_sub(12)..];
        panic!(
            "{} never showed what the native console does, and last sent {last:?}",
            self.image.name
        );
    }

    /// Presses and releases a control on both panels.
    pub fn touch(&mut self, control: Control) {
        let (x, y) = self.twin.console.button(control).unwrap().centre;
        self.twin.panel.press(x, y);
        self.twin.panel.release();
        self.panel.press(x, y);
        self.run_for(HOLD_MS);
        self.panel.release();
    }

    pub fn play(&mut self, control: Control) {
        self.touch(control);
        let (lifted, written) = (self.mega.ms(), self.mega.writes.len());
        let shown = self.catch_up(BETWEEN_TAPS_MS);
        self.delays_ms.extend(shown.map(|at| at - lifted));
        // A later save is of the computer's own move.
        let writes = &self.mega.writes[written..];
        let save = writes.chunk_by(|a, b| b.at_ms - a.at_ms < 150).next();
        let end = save
            .filter(|save| save[0].at_ms < lifted + 450)
            .and_then(<[_]>::last);
        self.saves_ms
            .extend(end.map(|write| write.at_ms + 4 - lifted));
    }

    pub fn live_controls(&self) -> Vec<Control> {
        let live = self.twin.console.buttons().filter(|button| button.enabled);
        live.map(|button| button.control).collect()
    }

    /// Checks what must hold of any run, and returns the RAM that was never touched.
    pub fn check_health(&mut self) -> usize {
        assert_eq!(self.mega.overruns(), 0, "a byte from the panel was lost");
        let (own, panels) = (self.mega.baud(), self.panel.baud());
        assert!(
            own.abs_diff(panels) * 1000 <= panels * 15,
            "{own} baud is too far from {panels}"
        );
        let spare = self.mega.untouched_bytes(self.image.variables_end());
        assert!(
            spare >= 512,
            "{} left only {spare} bytes of RAM",
            self.image.name
        );
        spare
    }
}
