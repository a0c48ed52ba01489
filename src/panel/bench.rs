//! The console, the panel and the cable between them, with the monitor tapped into it.

use super::port::Port;
use super::traffic::{Source, Traffic};
use arcade_console::{Console, PROJECT};
use arcade_dealers::Dealer;
use arcade_nextion::emulator::{Layout, LayoutError, Panel, Timing, Wire};
use arcade_nextion::{BUFFER_BYTES, Decoder, END, Reply};
use std::collections::VecDeque;

pub type Opponent = &'static dyn Dealer;

/// At the real baud rate, time passes in slices this short.
const SLICE_MS: u32 = 2;
/// At full speed, more exchanges than any screen needs.
const MOST_EXCHANGES: usize = 400;
/// A typed instruction waits this long for a quiet line, and then this long for its reply.
const PATIENCE_MS: u32 = 1000;

pub struct Bench {
    pub console: Console<Opponent>,
    pub panel: Panel,
    pub traffic: Traffic,
    /// A physical panel, which takes the emulator's place.
    pub port: Option<Port>,
    /// What came of the last typed instruction.
    pub answer: String,
    real_speed: bool,
    running: bool,
    now: u32,
    to_panel: Wire,
    from_panel: Wire,
    decoder: Decoder<{ BUFFER_BYTES + 8 }>,
    typed: VecDeque<(String, u32)>,
    /// When a typed instruction took the line. Its reply is not for the console.
    lent_at: Option<u32>,
}

pub fn new_panel(from_shop: bool) -> Result<Panel, LayoutError> {
    let layout = if from_shop {
        Layout::blank("NX4832T035_011R")
    } else {
        PROJECT.parse()
    };
    layout.map(Panel::new)
}

impl Bench {
    pub fn new(console: Console<Opponent>, panel: Panel) -> Bench {
        Bench {
            console,
            panel,
            traffic: Traffic::default(),
            port: None,
            answer: String::new(),
            real_speed: false,
            running: true,
            now: 0,
            to_panel: Wire::default(),
            from_panel: Wire::default(),
            decoder: Decoder::new(),
            typed: VecDeque::new(),
            lent_at: None,
        }
    }

    pub fn set_real_speed(&mut self, on: bool) {
        self.real_speed = on;
        self.panel
            .set_timing(if on { Timing::Device } else { Timing::Instant });
    }

    pub fn set_running(&mut self, on: bool) {
        self.running = on;
        if on {
            self.console.reconnect();
        }
    }

    pub fn swap_panel(&mut self, panel: Panel) {
        self.panel = panel;
        self.set_real_speed(self.real_speed);
        self.replug();
    }

    pub fn set_port(&mut self, port: Option<Port>) {
        self.port = port;
        self.replug();
    }

    fn replug(&mut self) {
        (self.to_panel, self.from_panel) = Default::default();
        self.decoder.clear();
        self.console.reconnect();
    }

    pub fn reset_panel(&mut self) {
        match self.port {
            Some(_) => self.type_in("rest".into()),
            None => self.panel.reset(),
        }
    }

    /// Lifts the finger without the console hearing of it.
    pub fn lift_unheard(&mut self) {
        self.from_panel
            .send(&self.panel.take_output(), self.panel.baud());
        self.panel.release();
        self.panel.take_output();
    }

    pub fn type_in(&mut self, instruction: String) {
        self.typed.push_back((instruction, self.now));
    }

    /// Whether a touch on the emulator would reach the games.
    pub fn takes_touches(&self) -> bool {
        self.running && self.port.is_none() && self.console.panel().is_some()
    }

    pub fn run(&mut self, mut elapsed_ms: u32) {
        if self.real_speed && self.port.is_none() {
            while elapsed_ms > 0 {
                let slice = elapsed_ms.min(SLICE_MS);
                elapsed_ms -= slice;
                self.exchange(slice);
            }
        } else if self.exchange(elapsed_ms) {
            for _ in 0..MOST_EXCHANGES {
                if !self.exchange(0) {
                    break;
                }
            }
        }
    }

    /// Returns whether any bytes moved.
    fn exchange(&mut self, elapsed_ms: u32) -> bool {
        self.now = self.now.wrapping_add(elapsed_ms);
        let sent = self.outgoing();
        let heard = match &self.port {
            Some(port) => port.exchange(&sent, self.console.baud()),
            None => {
                let carry_ms = if self.real_speed {
                    elapsed_ms
                } else {
                    u32::MAX
                };
                // With the console stopped, the monitor follows the panel's rate.
                let baud = if self.running {
                    self.console.baud()
                } else {
                    self.panel.baud()
                };
                self.to_panel.send(&sent, baud);
                self.panel.advance(elapsed_ms);
                self.panel
                    .receive(&self.to_panel.advance(carry_ms, self.panel.baud()));
                self.from_panel
                    .send(&self.panel.take_output(), self.panel.baud());
                self.from_panel.advance(carry_ms, baud)
            }
        };
        self.incoming(&heard);
        !sent.is_empty() || !heard.is_empty()
    }

    fn outgoing(&mut self) -> Vec<u8> {
        let now = self.now;
        let overdue = |since: u32| now.wrapping_sub(since) >= PATIENCE_MS;
        if self.lent_at.take_if(|since| overdue(*since)).is_some() && self.answer.is_empty() {
            self.answer = "no reply".into();
        }
        if self.lent_at.is_some() {
            return Vec::new();
        }
        let is_quiet = !self.running || self.console.is_drawn();
        if let Some((instruction, _)) = self
            .typed
            .pop_front_if(|(_, since)| is_quiet || overdue(*since))
        {
            let bytes = [instruction.as_bytes(), &END].concat();
            self.traffic.note_sent(&bytes, Source::User, false);
            (self.lent_at, self.answer) = (Some(now), String::new());
            return bytes;
        }
        let mut out = [0; BUFFER_BYTES];
        let count = if self.running {
            self.console.transmit(&mut out, now)
        } else {
            0
        };
        self.traffic.note_sent(
            &out[..count],
            Source::Console,
            self.console.panel().is_some(),
        );
        out[..count].to_vec()
    }

    fn incoming(&mut self, bytes: &[u8]) {
        let was_lent = self.lent_at.is_some();
        let may_be_check = !was_lent && self.console.panel().is_some();
        let mut events = Vec::new();
        self.decoder.feed(bytes, |reply| {
            self.traffic.note_reply(reply, may_be_check);
            let is_touch = matches!(reply, Reply::Touch { .. } | Reply::Point { .. });
            if is_touch || matches!(reply, Reply::Startup | Reply::Ready | Reply::Woke) {
                reply.encode(&mut events);
            }
            if !is_touch && self.lent_at.is_some() {
                self.answer = reply.to_string();
                // More of a raw reply may follow.
                self.lent_at.take_if(|_| !matches!(reply, Reply::Noise(_)));
            }
        });
        if self.running {
            self.console
                .receive(if was_lent { &events } else { bytes }, self.now);
        }
    }
}
