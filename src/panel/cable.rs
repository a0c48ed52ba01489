//! The console, the panel and the cable between them, with the monitor tapped into it.

use super::port::Port;
use super::traffic::{Source, Traffic};
use super::typed::{MARKER, Step, Typed, marker_question};
use arcade_console::{Console, PROJECT};
use arcade_dealers::Dealer;
use arcade_nextion::emulator::{Layout, Panel, Timing, Wire};
use arcade_nextion::{BUFFER_BYTES, Decoder, END, Reply};
use arcade_rules::Excerpt;
use std::{collections::VecDeque, str::FromStr};

/// At the real baud rate, time passes in slices this short.
const SLICE_MS: u32 = 2;
/// At full speed, more exchanges than any screen needs.
const MOST_EXCHANGES: usize = 400;

/// Which panel is emulated.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Model {
    #[default]
    Project,
    Shop,
}

impl FromStr for Model {
    type Err = String;

    fn from_str(text: &str) -> Result<Model, String> {
        match text.to_ascii_lowercase().as_str() {
            "project" => Ok(Model::Project),
            "shop" => Ok(Model::Shop),
            _ => Err(format!(
                "{} is not a panel: choose project or shop",
                Excerpt::of(text)
            )),
        }
    }
}

impl Model {
    fn panel(self) -> Panel {
        let layout = match self {
            Model::Project => PROJECT.parse(),
            Model::Shop => Layout::blank("NX4832T035_011R"),
        };
        Panel::new(layout.expect("the console's tests load both"))
    }
}

pub struct Cable {
    pub console: Console<&'static dyn Dealer>,
    pub panel: Panel,
    pub model: Model,
    pub traffic: Traffic,
    /// A physical panel, which takes the emulator's place.
    pub port: Option<Port>,
    /// What came of the last typed instruction.
    pub answer: String,
    /// A typed instruction may have hidden the game, or deafened it.
    pub is_meddled_with: bool,
    real_speed: bool,
    running: bool,
    now: u32,
    to_panel: Wire,
    from_panel: Wire,
    decoder: Decoder<{ BUFFER_BYTES + 8 }>,
    /// The first of these has the line, and the console waits.
    typed: VecDeque<Typed>,
}

impl Cable {
    pub fn new(console: Console<&'static dyn Dealer>, model: Model) -> Cable {
        Cable {
            console,
            panel: model.panel(),
            model,
            traffic: Traffic::default(),
            port: None,
            answer: String::new(),
            is_meddled_with: false,
            real_speed: false,
            running: true,
            now: 0,
            to_panel: Wire::default(),
            from_panel: Wire::default(),
            decoder: Decoder::new(),
            typed: VecDeque::new(),
        }
    }

    pub fn set_real_speed(&mut self, on: bool) {
        self.real_speed = on;
        self.panel
            .set_timing(if on { Timing::Device } else { Timing::Instant });
    }

    pub fn set_running(&mut self, on: bool) {
        self.running = on;
        self.redraw();
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Has the console set the panel up again, and draw everything.
    pub fn redraw(&mut self) {
        self.is_meddled_with = false;
        self.console.reconnect_at(self.baud());
    }

    pub fn set_model(&mut self, model: Model) {
        (self.panel, self.model) = (model.panel(), model);
        self.set_real_speed(self.real_speed);
        self.replug();
    }

    pub fn set_port(&mut self, port: Option<Port>) {
        self.port = port;
        self.replug();
    }

    fn replug(&mut self) {
        (self.to_panel, self.from_panel, self.is_meddled_with) = Default::default();
        self.decoder.clear();
        self.console.reconnect();
    }

    pub fn reset_panel(&mut self) {
        self.is_meddled_with = false;
        match self.port {
            Some(_) => self.type_in("rest".into()),
            None => self.panel.reset(),
        }
    }

    /// Touches a control for a key, whose own press was already one whole gesture.
    pub fn touch_for_key(&mut self, (x, y): (u16, u16)) {
        self.console.trust_next_touch();
        self.panel.press(x, y);
        self.panel.release();
    }

    /// Lifts the finger without the console hearing of it.
    pub fn lift_unheard(&mut self) {
        self.from_panel
            .send(&self.panel.take_output(), self.panel.baud());
        self.panel.release();
        self.panel.take_output();
    }

    pub fn type_in(&mut self, instruction: String) {
        self.typed.push_back(Typed::new(instruction));
    }

    /// Whether a touch on the emulator would reach the games.
    pub fn takes_touches(&self) -> bool {
        self.running && self.port.is_none() && self.console.panel().is_some()
    }

    /// The rate at our end. The monitor can see what the emulator's is.
    pub fn baud(&self) -> u32 {
        match (self.typed.front(), &self.port) {
            (None, _) if self.running => self.console.baud(),
            (_, None) => self.panel.baud(),
            (Some(typed), _) if typed.baud > 0 => typed.baud,
            _ => self.console.baud(),
        }
    }

    pub fn run(&mut self, mut elapsed_ms: u32) {
        if self.real_speed && self.port.is_none() {
            while elapsed_ms > 0 {
                let slice = elapsed_ms.min(SLICE_MS);
                elapsed_ms -= slice;
                self.exchange(slice);
            }
        } else if self.exchange(elapsed_ms) {
            _ = (0..MOST_EXCHANGES).all(|_| self.exchange(0));
        }
    }

    /// Returns whether any bytes moved.
    fn exchange(&mut self, elapsed_ms: u32) -> bool {
        self.now = self.now.wrapping_add(elapsed_ms);
        let sent = self.outgoing();
        let heard = match &self.port {
            Some(port) => port.exchange(&sent, self.baud()),
            None => {
                let carry_ms = if self.real_speed {
                    elapsed_ms
                } else {
                    u32::MAX
                };
                self.to_panel.send(&sent, self.baud());
                self.panel.advance(elapsed_ms);
                self.panel
                    .receive(&self.to_panel.advance(carry_ms, self.panel.baud()));
                self.from_panel
                    .send(&self.panel.take_output(), self.panel.baud());
                self.from_panel.advance(carry_ms, self.baud())
            }
        };
        if !self
            .typed
            .front_mut()
            .is_some_and(|typed| typed.hear(&heard))
        {
            self.incoming(&heard);
        }
        !sent.is_empty() || !heard.is_empty()
    }

    fn outgoing(&mut self) -> Vec<u8> {
        let (baud, now) = (self.baud(), self.now);
        let Some(typed) = self.typed.front_mut() else {
            return self.console_bytes();
        };
        match typed.step(baud, now) {
            Step::Wait => Vec::new(),
            Step::SendMarker => marker_question(),
            Step::SendInstruction => {
                let bytes = [typed.instruction.as_bytes(), &END].concat();
                self.traffic.note_sent(&bytes, Source::User, false);
                self.answer.clear();
                bytes
            }
            Step::Done(reply) => {
                self.finish_typed(&reply);
                Vec::new()
            }
        }
    }

    fn console_bytes(&mut self) -> Vec<u8> {
        let mut out = [0; BUFFER_BYTES];
        let count = if self.running {
            self.console.transmit(&mut out, self.now)
        } else {
            0
        };
        let is_found = self.console.panel().is_some();
        self.traffic
            .note_sent(&out[..count], Source::Console, is_found);
        out[..count].to_vec()
    }

    fn incoming(&mut self, bytes: &[u8]) {
        let (may_be_check, mut passed_on) = (self.console.panel().is_some(), Vec::new());
        self.decoder
            .feed(bytes, |reply| match self.typed.front_mut() {
                Some(typed) if reply == Reply::Number(MARKER) => typed.note_marker(),
                _ => {
                    self.traffic.note_reply(reply, may_be_check);
                    reply.encode(&mut passed_on);
                }
            });
        if self.running {
            self.console.receive(&passed_on, self.now);
        }
    }

    /// The reply is kept from the console, which hears only of touches and restarts.
    fn finish_typed(&mut self, bytes: &[u8]) {
        let baud = self.baud();
        let Some(typed) = self.typed.pop_front() else {
            return;
        };
        let (mut said, mut events) = (Vec::new(), Vec::new());
        if typed.is_raw(bytes) {
            said.push(self.traffic.note_raw(bytes));
        } else {
            self.decoder.feed(bytes, |reply| {
                self.traffic.note_reply(reply, false);
                let is_touch = matches!(reply, Reply::Touch { .. } | Reply::Point { .. });
                if is_touch || matches!(reply, Reply::Startup | Reply::Ready | Reply::Woke) {
                    reply.encode(&mut events);
                }
                said.extend((!is_touch).then(|| reply.to_string()));
            });
        }
        self.decoder.clear();
        if typed.new_baud() == Some(baud) {
            said.push(format!("now at {baud} baud"));
            self.console.reconnect_at(baud);
        } else if self.running {
            self.console.receive(&events, self.now);
            self.is_meddled_with |= !typed.is_question() && events.is_empty();
        }
        self.answer = if said.is_empty() {
            "no reply".into()
        } else {
            said.join(", ")
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_console::{Games, Program};

    /// Types these while the console is busy drawing, and returns each answer.
    fn answers(model: Model, real_speed: bool, instructions: &[&str]) -> Vec<String> {
        let games = Games::practice(Program::Draw, 1, &[]).unwrap();
        let mut cable = Cable::new(
            Console::new(Program::Draw, games, &arcade_dealers::House),
            model,
        );
        cable.set_real_speed(real_speed);
        while cable.console.panel().is_none() {
            cable.run(2);
        }
        instructions
            .iter()
            .for_each(|&typed| cable.type_in(typed.into()));
        let answers = (0..instructions.len()).rev().map(|left| {
            while cable.typed.len() > left {
                cable.exchange(2);
            }
            cable.answer.clone()
        });
        let answers = answers.collect();
        (0..1000).for_each(|_| cable.run(10));
        assert!(cable.takes_touches(), "the console goes on");
        answers
    }

    #[test]
    fn each_instruction_gets_its_own_reply() {
        let (typed, replies): (Vec<_>, Vec<_>) = [
            ("get 777", "number 777"),
            ("delay=3000", "ok"),
            ("get 5", "number 5"),
            ("get 6", "number 6"),
            ("print \"Hi\"", "bytes \"Hi\""),
            ("print \"pq\"", "bytes \"pq\""),
            ("print nothing", "error: no such variable or attribute"),
            ("baud=19200", "ok, now at 19200 baud"),
            ("bkcmd=0", "no reply"),
            ("get baud", "number 19200"),
        ]
        .into_iter()
        .unzip();
        for model in [Model::Project, Model::Shop] {
            for real_speed in [false, true] {
                assert_eq!(answers(model, real_speed, &typed), replies);
            }
        }
    }
}
