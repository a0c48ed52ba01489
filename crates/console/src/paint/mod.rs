//! Brings the panel up to date with the games, one instruction at a time, sending only what
//! differs from what it shows.

mod backdrop;
mod canvas;
#[cfg(test)]
mod layout_source;
mod lettering;
mod project;
mod shapes;

#[cfg(not(target_pointer_width = "16"))]
pub use project::PROJECT;

use crate::{
    catalogue::Screen,
    link::{Answer, Link, PanelKind},
    look::{Look, Style},
    scene::Scene,
    slot::{MAX_SLOTS, MAX_TEXT_SLOTS, Slot},
    text::fingerprint,
};
use canvas::Canvas;
use project::{ATTRIBUTES, designed_style, numbers};

/// Reading back waits for this much quiet, so that it stays out of the way of play.
const READ_BACK_MS: u32 = 200;
/// A panel need not announce a restart, so it is asked this often whether it has had one.
const HEARTBEAT_MS: u32 = 3000;
/// The same, once a shop's demo has been caught turning its pages.
const WARY_HEARTBEAT_MS: u32 = 250;
/// In a set of attributes, the bit for `txt`. Those below it are for [`ATTRIBUTES`].
const TEXT_BIT: u8 = 1 << ATTRIBUTES.len();

/// What a slot shows once all that is owed to it has been sent.
#[derive(Clone, Copy, Debug)]
struct Shown {
    /// `None` while it is blank.
    style: Option<Style>,
    /// A set of attributes that have yet to be sent; and above it, one that was sent and has yet
    /// to be read back.
    owed: u8,
}

impl Shown {
    const BLANK: Shown = Shown {
        style: None,
        owed: 0,
    };

    /// Counts the first unsent attribute as sent, and returns it.
    fn take_unsent(&mut self) -> Option<usize> {
        let index = (0..4).find(|index| self.owed >> index & 1 == 1)?;
        self.owed = self.owed & !(1 << index) | 0x10 << index;
        Some(index)
    }

    fn take_unchecked(&mut self) -> Option<usize> {
        let index = (0..4).find(|index| self.owed >> 4 >> index & 1 == 1)?;
        self.owed &= !(0x10 << index);
        Some(index)
    }
}

/// How far the painter has got in going round the slots, from the game's most urgent one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sweep {
    Due,
    At(u8),
    Done,
}

#[derive(Clone, Debug)]
pub struct Painter {
    pub redraw_ms: Option<u32>,
    /// `None` if the panel's screen is unknown.
    screen: Option<Screen>,
    opened: u32,
    shown: [Shown; MAX_SLOTS],
    /// The fingerprints of the slots' words.
    words: [u32; MAX_TEXT_SLOTS],
    sweep: Sweep,
    /// The slot being drawn from shapes, and how many of them have been sent.
    drawing: Option<(u8, u16)>,
    /// How many of the backdrop's shapes have been sent, until they all have.
    backdrop_sent: Option<u16>,
    reading_back: bool,
    /// How many questions of this heartbeat have been asked.
    heartbeat: u8,
}

impl Painter {
    pub fn new() -> Painter {
        Painter {
            redraw_ms: None,
            screen: None,
            opened: 0,
            shown: [Shown::BLANK; MAX_SLOTS],
            words: [0; MAX_TEXT_SLOTS],
            sweep: Sweep::Due,
            drawing: None,
            backdrop_sent: None,
            reading_back: false,
            heartbeat: 0,
        }
    }

    /// What the panel shows is no longer known.
    pub fn forget(&mut self) {
        self.screen = None;
    }

    /// The games have changed.
    pub fn review(&mut self) {
        (self.sweep, self.reading_back) = (Sweep::Due, false);
    }

    pub fn is_done(&self, screen: Screen) -> bool {
        self.screen == Some(screen) && self.sweep == Sweep::Done
    }

    pub fn is_checked(&self) -> bool {
        self.shown.iter().all(|shown| shown.owed == 0)
    }

    /// Sends the next instruction, if one is due.
    pub fn step(&mut self, link: &mut Link, scene: &Scene, now: u32) {
        if self.screen != Some(scene.screen) {
            self.open(link.kind, scene, now);
            if link.kind == PanelKind::Project {
                return link.send(format_args!("page {}", scene.screen as u8), now);
            }
        }
        if let Some(sent) = self.backdrop_sent {
            let shape = Canvas::pick(sent, link, |canvas| shapes::backdrop(canvas, scene.screen));
            self.backdrop_sent = shape.map(|_| sent + 1);
            if let Some(shape) = shape {
                return link.send(shape, now);
            }
        }
        let first = scene.game.map_or(0, |game| game.first_slot());
        if self.sweep == Sweep::Due {
            self.sweep = Sweep::At(first);
        }
        while let Sweep::At(index) = self.sweep {
            let slot = scene.slot(index);
            match (&slot, link.kind) {
                (Some(slot), PanelKind::Project) => {
                    self.set_attribute(link, scene, (index, slot), now)
                }
                (Some(slot), PanelKind::Shop) => self.draw_shape(link, scene, (index, slot), now),
                (None, _) => {}
            }
            if link.outbox.is_sending() {
                return;
            }
            let next = slot.map_or(0, |_| index + 1);
            self.sweep = if next == first {
                Sweep::Done
            } else {
                Sweep::At(next)
            };
        }
        self.check(link, scene, now);
    }

    fn open(&mut self, kind: PanelKind, scene: &Scene, now: u32) {
        (self.screen, self.opened) = (Some(scene.screen), now);
        (self.drawing, self.heartbeat) = (None, 0);
        self.backdrop_sent = (kind == PanelKind::Shop).then_some(0);
        self.shown.fill(Shown::BLANK);
        self.words.fill(fingerprint(b""));
        self.review();
        if kind == PanelKind::Project {
            for (shown, slot) in self.shown.iter_mut().zip(scene.slots()) {
                shown.style = designed_style(&slot);
            }
        }
    }

    /// Remembers a slot's words, and returns whether they are new.
    fn note_words(&mut self, index: u8, look: &Look) -> bool {
        self.words.get_mut(usize::from(index)).is_some_and(|words| {
            let new = fingerprint(look.text.as_bytes());
            core::mem::replace(words, new) != new
        })
    }

    fn set_attribute(
        &mut self,
        link: &mut Link,
        scene: &Scene,
        (index, slot): (u8, &Slot),
        now: u32,
    ) {
        let Some(old_style) = self.shown[usize::from(index)].style else {
            return;
        };
        let look = scene.look(slot);
        let has_new_words = self.note_words(index, &look);
        let shown = &mut self.shown[usize::from(index)];
        let [old, new] = [old_style, look.style].map(|style| numbers(scene, slot, style));
        for attribute in 0..ATTRIBUTES.len() {
            shown.owed |= u8::from(old[attribute] != new[attribute]) << attribute;
        }
        if has_new_words {
            shown.owed |= TEXT_BIT;
        }
        shown.style = Some(look.style);
        let Some(attribute) = shown.take_unsent() else {
            return;
        };
        match ATTRIBUTES.get(attribute) {
            Some(name) => link.send(format_args!("{}.{name}={}", slot.name, new[attribute]), now),
            None => link.send(format_args!("{}.txt=\"{}\"", slot.name, look.text), now),
        }
    }

    fn draw_shape(&mut self, link: &mut Link, scene: &Scene, (index, slot): (u8, &Slot), now: u32) {
        let look = scene.look(slot);
        let has_new_words = self.note_words(index, &look);
        let old_style = self.shown[usize::from(index)].style.replace(look.style);
        if has_new_words || old_style != Some(look.style) {
            // A slot that was left half drawn must be drawn again from its start.
            let left = self.drawing.replace((index, 0));
            if let Some((other, _)) = left.filter(|&(other, _)| other != index) {
                self.shown[usize::from(other)].style = None;
            }
        }
        let Some((_, sent)) = self.drawing.filter(|&(drawing, _)| drawing == index) else {
            return;
        };
        let shape = Canvas::pick(sent, link, |canvas| {
            shapes::slot(canvas, scene, slot, &look)
        });
        self.drawing = shape.map(|_| (index, sent + 1));
        if let Some(shape) = shape {
            link.send(shape, now);
        }
    }

    fn check(&mut self, link: &mut Link, scene: &Scene, now: u32) {
        let Some(idle_ms) = link.idle_ms(now) else {
            return;
        };
        self.reading_back |= idle_ms >= READ_BACK_MS;
        if self.reading_back && self.read_back(link, scene, now).is_some() {
            return;
        }
        let is_stale = |every| idle_ms >= READ_BACK_MS && now.wrapping_sub(self.opened) >= every;
        if link.kind == PanelKind::Shop && self.redraw_ms.is_some_and(is_stale) {
            return self.forget();
        }
        let rest_ms = if link.wanders {
            WARY_HEARTBEAT_MS
        } else {
            HEARTBEAT_MS
        };
        if self.heartbeat > 0 || idle_ms >= rest_ms || core::mem::take(&mut link.heard_noise) {
            self.continue_heartbeat(link, scene.screen, now);
        }
    }

    /// Noise can change an instruction and leave it valid, so what was set is read back.
    fn read_back(&mut self, link: &mut Link, scene: &Scene, now: u32) -> Option<()> {
        let index = self.shown.iter().position(|shown| shown.owed != 0)?;
        let shown = &mut self.shown[index];
        let (attribute, slot) = (shown.take_unchecked()?, scene.slot(index as u8)?);
        let (name, answer) = match ATTRIBUTES.get(attribute) {
            Some(&name) => (
                name,
                Answer::Number(numbers(scene, &slot, shown.style?)[attribute].into()),
            ),
            None => ("txt", Answer::Text(*self.words.get(index)?)),
        };
        link.ask(format_args!("get {}.{name}", slot.name), answer, now);
        Some(())
    }

    /// Asks after a restart, a change of page and sleep, none of which a panel need announce.
    fn continue_heartbeat(&mut self, link: &mut Link, screen: Screen, now: u32) {
        let (question, answer) = match (self.heartbeat, link.kind) {
            (0, _) => ("get sendxy", 1),
            (1, PanelKind::Project) => ("get dp", screen as i32),
            (1, PanelKind::Shop) => ("get dp", link.first_page),
            _ => ("get sleep", 0),
        };
        self.heartbeat = (self.heartbeat + 1) % 3;
        link.ask(question, Answer::Number(answer), now);
    }
}
