//! The conversation with a panel: finding it, setting it up, and noticing when it has lost track.
//!
//! Whatever goes wrong, the cure is the same: greet the panel again and redraw. The answer to
//! `connect` marks the point after which no stale answer can come.

mod outbox;

use core::fmt;

use arcade_nextion::{BAUD_RATES, DEFAULT_BAUD, Reply, screen_size};

use crate::{surface::Surface, text::fingerprint};
use outbox::Outbox;

/// What our project puts in `sys2`, by which the console knows it. It changes with the pages.
pub const SIGNATURE: i32 = 261_230;

/// A page change holds a panel up for about 400 ms, and an instruction takes up to 330 ms at 2400.
const ANSWER_MS: u32 = 800;
/// Time for `baud=` to cross the wire and take effect.
const RATE_CHANGE_MS: u32 = 150;
/// After a fault, lets a burst of noise pass, and keeps a broken panel from being flooded.
const REST_MS: u32 = 50;
/// A panel that refuses this often means it; a refusal before that may be noise.
const TRIES: u8 = 3;
/// Old firmware may lack the rates above this.
const OLD_TOP_BAUD: u32 = 115_200;
/// Everything drawn for this size shows on any panel.
const SMALLEST_SIZE: (u16, u16) = (320, 240);

/// Which sort of panel answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PanelKind {
    /// It runs [`PROJECT`](crate::PROJECT), so the console sets components.
    Project,
    /// It runs anything else, so the console draws with shapes and reads coordinates.
    Shop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Resting(u32),
    Greeting,
    /// Until the number of the page comes, a refusal may be of what follows `connect`.
    Identifying {
        knows_page: bool,
    },
    ChangingRate,
    SettingUp,
    Ready,
}

/// The right answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(i32),
    Text(u32),
}

#[derive(Clone, Debug)]
pub struct Link {
    pub outbox: Outbox,
    pub kind: PanelKind,
    /// `None` if the model is not one that we know.
    size: Option<(u16, u16)>,
    pub upright: bool,
    /// The page that was showing when the panel was greeted.
    pub first_page: i32,
    /// A question has had the wrong answer, as when a shop's demo turns its own pages.
    pub wanders: bool,
    pub baud: u32,
    pub top_baud: u32,
    /// Whether our own port can keep closely to a rate.
    pub is_exact: fn(u32) -> bool,
    /// Bytes came that made no sense, so the panel may have restarted at another rate.
    pub heard_noise: bool,
    stage: Stage,
    /// How many of this stage's instructions have been sent.
    step: u8,
    /// When the last answer came, or the wait for one began.
    since: u32,
    expected: Option<Answer>,
    /// Old firmware follows the answer to a question with `01`, so one to spare is no fault.
    may_hear_spare_success: bool,
    silences: u8,
    refusals: u8,
    rate_changes: u8,
}

impl Link {
    pub fn new() -> Link {
        Link {
            outbox: Outbox::default(),
            kind: PanelKind::Project,
            size: None,
            upright: false,
            first_page: 0,
            wanders: false,
            baud: DEFAULT_BAUD,
            top_baud: OLD_TOP_BAUD,
            is_exact: |_| true,
            heard_noise: false,
            stage: Stage::Greeting,
            step: 0,
            since: 0,
            expected: None,
            may_hear_spare_success: false,
            silences: 0,
            refusals: 0,
            rate_changes: 0,
        }
    }

    /// Aims for the fastest exact rate that is at most `baud`.
    pub fn limit_rate(&mut self, baud: u32) {
        let mut rates = BAUD_RATES.iter().copied();
        let allowed = rates.rfind(|&rate| rate <= baud && (self.is_exact)(rate));
        self.top_baud = allowed.unwrap_or(BAUD_RATES[0]);
    }

    pub fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    /// Whether the panel has yet to acknowledge something other than a question.
    pub fn is_drawing(&self) -> bool {
        self.outbox.awaited() > usize::from(self.expected.is_some())
    }

    pub fn surface(&self) -> Surface {
        match self.kind {
            PanelKind::Project => Surface::DESIGN,
            PanelKind::Shop => Surface {
                size: self.size.unwrap_or(SMALLEST_SIZE),
                upright: self.upright,
            },
        }
    }

    /// `connect` does not tell which way up a panel is, but a touch beyond its edge does.
    pub fn turn_to_fit(&mut self, x: u16, y: u16, now: u32) {
        let surface = self.surface();
        let upright = !surface.upright;
        let fits_only_turned = !surface.has(x, y) && Surface { upright, ..surface }.has(x, y);
        if fits_only_turned && self.kind == PanelKind::Shop && self.size.is_some() {
            self.upright = upright;
            self.start_over(now);
        }
    }

    /// How long nothing has been owed, if that is so.
    pub fn idle_ms(&self, now: u32) -> Option<u32> {
        (!self.outbox.is_awaiting()).then(|| now.wrapping_sub(self.since))
    }

    pub fn send(&mut self, instruction: impl fmt::Display, now: u32) {
        if !self.outbox.is_awaiting() {
            self.since = now;
        }
        self.outbox.send(&instruction);
    }

    /// Sends a question, which must be the only thing that awaits an answer.
    pub fn ask(&mut self, question: impl fmt::Display, answer: Answer, now: u32) {
        self.send(question, now);
        self.expected = Some(answer);
    }

    pub fn start_over(&mut self, now: u32) {
        self.enter(Stage::Resting(REST_MS), now);
    }

    fn enter(&mut self, stage: Stage, now: u32) {
        (self.stage, self.step, self.since, self.expected) = (stage, 0, now, None);
        self.heard_noise = false;
        self.outbox.give_up();
    }

    /// Acts on the passing of time. Returns true if the panel has failed to answer.
    pub fn tick(&mut self, now: u32) -> bool {
        let waited = now.wrapping_sub(self.since);
        match self.stage {
            Stage::Resting(rest_ms) if waited >= rest_ms => self.enter(Stage::Greeting, now),
            Stage::Resting(_) => {}
            Stage::ChangingRate if self.step == 0 || self.outbox.is_sending() => self.since = now,
            Stage::ChangingRate if waited >= RATE_CHANGE_MS => {
                self.baud = self.top_baud;
                self.enter(Stage::Greeting, now);
            }
            stage if self.outbox.is_awaiting() && waited >= ANSWER_MS => {
                if stage == Stage::Greeting {
                    self.try_next_rate();
                }
                self.enter(Stage::Greeting, now);
                return true;
            }
            _ => {}
        }
        false
    }

    /// The factory's rate and our own are the likely ones, so they come up two times in three. The
    /// others come downwards from 115200.
    fn try_next_rate(&mut self) {
        let round = usize::from(self.silences / 3);
        self.baud = match self.silences % 3 {
            0 => DEFAULT_BAUD,
            1 => self.top_baud,
            _ => BAUD_RATES[(BAUD_RATES.len() + 7 - round) % BAUD_RATES.len()],
        };
        self.silences = (self.silences + 1) % (3 * BAUD_RATES.len() as u8);
    }

    /// Sends the next instruction of the handshake, if there is one.
    pub fn continue_handshake(&mut self, now: u32) {
        // No bare terminator comes first, as some panels answer it with an error. Stray bytes may
        // spoil the first `bkcmd=3`, and a panel may lose the one after `connect`. A sleeping
        // panel ignores `connect`.
        let script: &[&str] = match (self.stage, self.kind) {
            (Stage::Greeting, _) => &["bkcmd=3", "sleep=0", "connect"],
            (Stage::Identifying { .. }, _) => &["bkcmd=3", "bkcmd=3", "get dp", "get sys2"],
            (Stage::SettingUp, PanelKind::Project) => &["dim=100", "thsp=0", "ussp=0", "sendxy=1"],
            // A demo's timers cannot repaint components that are hidden.
            (Stage::SettingUp, PanelKind::Shop) => &[
                "dim=100",
                "thsp=0",
                "ussp=0",
                "tsw 255,0",
                "vis 255,0",
                "sendxy=1",
            ],
            (Stage::ChangingRate, _) if self.step == 0 => {
                let baud = self.top_baud;
                self.step = 1;
                return self.send(format_args!("baud={baud}"), now);
            }
            _ => return,
        };
        if let Some(instruction) = script.get(usize::from(self.step)) {
            self.step += 1;
            self.send(instruction, now);
        } else if self.stage == Stage::SettingUp && !self.outbox.is_awaiting() {
            self.enter(Stage::Ready, now);
            if self.refusals < TRIES {
                self.refusals = 0;
            }
        }
    }

    /// Takes any reply but a touch.
    pub fn hear(&mut self, reply: Reply<'_>, now: u32) {
        match (self.stage, reply) {
            (_, Reply::Noise(_)) => self.heard_noise = true,
            (_, Reply::Slept) | (Stage::Resting(_) | Stage::ChangingRate, _) => {}
            (_, Reply::Startup | Reply::Ready) => self.start_over(now),
            (Stage::Greeting, Reply::Identity(_)) => {
                self.size = reply.model().and_then(screen_size);
                self.silences = 0;
                if self.baud == self.top_baud {
                    self.rate_changes = 0;
                }
                self.enter(Stage::Identifying { knows_page: false }, now);
            }
            // The panel is still working through what was sent before.
            (Stage::Greeting, Reply::Success) => self.since = now,
            (Stage::Greeting, _)
            | (Stage::Identifying { .. }, Reply::Success | Reply::Identity(_))
            | (Stage::Identifying { knows_page: false }, Reply::Failure(_)) => {}
            (Stage::Identifying { knows_page: false }, Reply::Number(page)) => {
                (self.stage, self.first_page) = (Stage::Identifying { knows_page: true }, page);
            }
            (Stage::Identifying { .. }, Reply::Number(SIGNATURE)) => {
                self.identify(PanelKind::Project, now)
            }
            (Stage::Identifying { .. }, Reply::Number(_)) => self.identify(PanelKind::Shop, now),
            (Stage::Identifying { .. } | Stage::SettingUp, Reply::Failure(_))
                if self.refusals < TRIES =>
            {
                self.refusals += 1;
                self.start_over(now);
            }
            (Stage::Identifying { .. }, Reply::Failure(_)) => self.identify(PanelKind::Shop, now),
            (_, Reply::Success) | (Stage::SettingUp, Reply::Failure(_)) => self.acknowledge(now),
            (_, Reply::Number(number)) => self.take_answer(Answer::Number(number), now),
            (_, Reply::Text(text)) => self.take_answer(Answer::Text(fingerprint(text)), now),
            _ => self.start_over(now),
        }
    }

    fn acknowledge(&mut self, now: u32) {
        // An open question is the oldest thing owed, so this `01` is old firmware's.
        if self.expected.is_some() {
            return;
        }
        if self.outbox.answer() {
            self.since = now;
        } else if !core::mem::take(&mut self.may_hear_spare_success) {
            self.start_over(now);
        }
    }

    fn take_answer(&mut self, answer: Answer, now: u32) {
        if self.expected == Some(answer) && self.outbox.answer() {
            (self.since, self.expected, self.may_hear_spare_success) = (now, None, true);
        } else {
            self.wanders |= self.kind == PanelKind::Shop && self.expected.is_some();
            self.start_over(now);
        }
    }

    fn identify(&mut self, kind: PanelKind, now: u32) {
        (self.kind, self.may_hear_spare_success) = (kind, true);
        if self.rate_changes == TRIES && self.top_baud > OLD_TOP_BAUD {
            self.limit_rate(OLD_TOP_BAUD);
            self.rate_changes = 0;
        }
        let is_slow = kind == PanelKind::Shop && self.baud < self.top_baud;
        if (is_slow || !(self.is_exact)(self.baud)) && self.rate_changes < TRIES {
            self.rate_changes += 1;
            self.enter(Stage::ChangingRate, now);
        } else {
            self.enter(Stage::SettingUp, now);
        }
    }
}
