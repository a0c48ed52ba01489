//! Brings the panel up to date with the games, one instruction at a time, sending only what
//! differs from what it shows.

use crate::{
    link::{Answer, Link, PanelKind},
    look::{Look, Style},
    project::{ATTRIBUTES, designed_style, numbers},
    screen::{MAX_SLOTS, Screen, Slot},
    shapes::Canvas,
    text::fingerprint,
};

/// Reading back waits for this much quiet, so that it stays out of the way of play.
const READ_BACK_MS: u32 = 200;
/// A panel need not announce a restart, so it is asked this often whether it has had one.
const HEARTBEAT_MS: u32 = 3000;
/// In a set of attributes, the bit for `txt`. Those below it are for [`ATTRIBUTES`].
const TEXT_BIT: u8 = 1 << ATTRIBUTES.len();

/// What a slot shows once all that is owed to it has been sent.
#[derive(Clone, Copy, Debug, Default)]
struct Shown {
    text: u32,
    /// `None` while it is blank.
    style: Option<Style>,
    unsent: u8,
    /// Attributes that were sent and not yet read back.
    unchecked: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Painter {
    /// `None` if the panel's screen is unknown.
    screen: Option<Screen>,
    shown: [Shown; MAX_SLOTS],
    /// Slots before this one are up to date.
    next_slot: u8,
    /// The slot being drawn from shapes, and how many of them have been sent.
    drawing: Option<(u8, u16)>,
    backdrop_sent: u16,
    reading_back: bool,
}

impl Painter {
    /// The games have changed.
    pub fn review(&mut self) {
        (self.next_slot, self.reading_back) = (0, false);
    }

    pub fn is_done(&self, screen: Screen) -> bool {
        self.screen == Some(screen) && usize::from(self.next_slot) == screen.slots().len()
    }

    pub fn is_checked(&self) -> bool {
        self.shown.iter().all(|shown| shown.unchecked == 0)
    }

    /// Sends the next instruction, if one is due.
    pub fn step(
        &mut self,
        link: &mut Link,
        screen: Screen,
        look: impl Fn(&Slot) -> Look,
        now: u32,
    ) {
        if self.screen != Some(screen) {
            *self = Painter {
                screen: Some(screen),
                ..Painter::default()
            };
            if link.kind == PanelKind::Project {
                return self.open_page(link, screen, now);
            }
        }
        if link.kind == PanelKind::Shop {
            let backdrop = Canvas::pick(self.backdrop_sent, link.size, Canvas::backdrop);
            if let Some(shape) = backdrop {
                self.backdrop_sent += 1;
                return link.send(shape, now);
            }
        }
        while let Some(slot) = screen.slots().get(usize::from(self.next_slot)) {
            match link.kind {
                PanelKind::Project => self.set_attribute(link, slot, &look(slot), now),
                PanelKind::Shop => self.draw_shape(link, slot, &look(slot), now),
            }
            if link.outbox.is_sending() {
                return;
            }
            self.next_slot += 1;
        }
        self.check(link, screen, now);
    }

    fn open_page(&mut self, link: &mut Link, screen: Screen, now: u32) {
        for (shown, slot) in self.shown.iter_mut().zip(screen.slots()) {
            (shown.text, shown.style) = (fingerprint(b""), designed_style(slot));
        }
        link.send(format_args!("page {}", screen as u8), now);
    }

    fn set_attribute(&mut self, link: &mut Link, slot: &Slot, look: &Look, now: u32) {
        let shown = &mut self.shown[usize::from(self.next_slot)];
        let Some(old_style) = shown.style else { return };
        let (old, new) = (numbers(slot, old_style), numbers(slot, look.style));
        let text = fingerprint(look.text.as_bytes());
        for index in 0..ATTRIBUTES.len() {
            shown.unsent |= u8::from(old[index] != new[index]) << index;
        }
        if shown.text != text {
            shown.unsent |= TEXT_BIT;
        }
        (shown.text, shown.style) = (text, Some(look.style));
        let Some(index) = take_lowest(&mut shown.unsent) else {
            return;
        };
        shown.unchecked |= 1 << index;
        match ATTRIBUTES.get(index) {
            Some(attribute) => link.send(
                format_args!("{}.{attribute}={}", slot.name, new[index]),
                now,
            ),
            None => link.send(format_args!("{}.txt=\"{}\"", slot.name, look.text), now),
        }
    }

    fn draw_shape(&mut self, link: &mut Link, slot: &Slot, look: &Look, now: u32) {
        let index = self.next_slot;
        let wanted = (fingerprint(look.text.as_bytes()), Some(look.style));
        let shown = &mut self.shown[usize::from(index)];
        if (shown.text, shown.style) != wanted {
            (shown.text, shown.style) = wanted;
            // A slot that was left half drawn must be drawn again from its start.
            if let Some((other, _)) = self
                .drawing
                .replace((index, 0))
                .filter(|&(other, _)| other != index)
            {
                self.shown[usize::from(other)].style = None;
            }
        }
        let Some((_, sent)) = self.drawing.filter(|&(drawing, _)| drawing == index) else {
            return;
        };
        let shape = Canvas::pick(sent, link.size, |canvas| canvas.slot(slot, look));
        self.drawing = shape.map(|_| (index, sent + 1));
        if let Some(shape) = shape {
            link.send(shape, now);
        }
    }

    /// Noise can change an instruction and leave it valid, so what was set is read back.
    fn check(&mut self, link: &mut Link, screen: Screen, now: u32) {
        let Some(idle_ms) = link.idle_ms(now) else {
            return;
        };
        self.reading_back |= idle_ms >= READ_BACK_MS;
        for (shown, slot) in self
            .shown
            .iter_mut()
            .zip(screen.slots())
            .filter(|_| self.reading_back)
        {
            let (Some(style), Some(index)) = (shown.style, take_lowest(&mut shown.unchecked))
            else {
                continue;
            };
            let (attribute, answer) = match ATTRIBUTES.get(index) {
                Some(&attribute) => (
                    attribute,
                    Answer::Number(numbers(slot, style)[index].into()),
                ),
                None => ("txt", Answer::Text(shown.text)),
            };
            return link.ask(format_args!("get {}.{attribute}", slot.name), answer, now);
        }
        if idle_ms >= HEARTBEAT_MS || core::mem::take(&mut link.heard_noise) {
            match (link.kind, screen) {
                (PanelKind::Shop, _) => link.ask("get sendxy", Answer::Number(1), now),
                (_, Screen::Menu) => link.ask("get bkcmd", Answer::Number(3), now),
                _ => link.ask("sendme", Answer::Page(screen as u8), now),
            }
        }
    }
}

fn take_lowest(bits: &mut u8) -> Option<usize> {
    let lowest = (*bits != 0).then(|| bits.trailing_zeros() as usize)?;
    *bits &= *bits - 1;
    Some(lowest)
}
