//! The device: its clock, its pages and the finger on it.

use std::mem;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{
    component::{Attribute, Component, Kind},
    input::Input,
    layout::Layout,
    paint,
    screen::{Screen, colour},
    variable::{System::*, Variables},
};
use crate::Reply;

/// Replies that nobody collects are lost beyond this, as they would be on a wire.
const MAX_OUTPUT_BYTES: usize = 1 << 16;

/// How long the panel takes over its slow work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// Everything is done at once.
    #[default]
    Instant,
    /// Redrawing a page holds up instructions for 400 ms, and a restart loses them for 250 ms.
    Device,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    at: Point,
    /// The component it landed on, if that page is still showing.
    component: Option<usize>,
}

/// An emulated Nextion panel. It has no clock of its own: see [`Panel::advance`].
#[derive(Debug)]
pub struct Panel {
    pub(super) layout: Layout,
    pub(super) pages: Vec<Vec<Component>>,
    pub(super) variables: Variables,
    pub(super) screen: Screen,
    pub(super) revision: u64,
    pub(super) busy_ms: u32,
    pub(super) untouched_ms: u32,
    pub(super) owes_success: bool,
    unaddressed_ms: u32,
    booting_ms: u32,
    timing: Timing,
    input: Input,
    output: Vec<u8>,
    finger: Option<Finger>,
    /// After `ref_stop`, the components that are owed a repaint.
    paused_repaints: Option<Vec<usize>>,
}

impl Panel {
    /// A panel that has just been switched on.
    pub fn new(layout: Layout) -> Panel {
        let mut panel = Panel {
            pages: Vec::new(),
            variables: Variables::from_factory(&layout),
            screen: Screen::new(layout.size),
            layout,
            revision: 0,
            busy_ms: 0,
            untouched_ms: 0,
            owes_success: false,
            unaddressed_ms: 0,
            booting_ms: 0,
            timing: Timing::default(),
            input: Input::default(),
            output: Vec::new(),
            finger: None,
            paused_repaints: None,
        };
        panel.reset();
        panel
    }

    /// Chooses how long slow work takes from now on.
    pub fn set_timing(&mut self, timing: Timing) {
        self.timing = timing;
    }

    /// Restarts, as `rest` or a dip in power does.
    pub fn reset(&mut self) {
        self.pages = self.layout.pages.clone();
        self.variables.restart(&self.layout);
        self.input = Input::default();
        (self.finger, self.owes_success) = (None, false);
        self.show_page(0);
        (self.busy_ms, self.untouched_ms, self.unaddressed_ms) = (0, 0, 0);
        match self.timing {
            Timing::Instant => self.finish_booting(),
            Timing::Device => self.booting_ms = 250,
        }
    }

    /// Takes bytes from the serial line, in chunks of any size.
    pub fn receive(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if self.booting_ms > 0 {
                return;
            }
            self.unaddressed_ms = 0;
            if self.variables[Usup] == 1 {
                self.wake();
            }
            self.input.push(byte);
            self.run_waiting();
        }
    }

    /// Lets this many milliseconds pass.
    pub fn advance(&mut self, mut elapsed_ms: u32) {
        self.untouched_ms = self.untouched_ms.saturating_add(elapsed_ms);
        self.unaddressed_ms = self.unaddressed_ms.saturating_add(elapsed_ms);
        while elapsed_ms > 0 && self.is_busy() {
            let step = elapsed_ms.min(self.booting_ms.max(self.busy_ms));
            elapsed_ms -= step;
            self.busy_ms = self.busy_ms.saturating_sub(step);
            match self.booting_ms {
                0 => self.run_waiting(),
                left if left <= step => self.finish_booting(),
                _ => self.booting_ms -= step,
            }
        }
        let expired = |seconds: i32, idle_ms: u32| seconds > 0 && idle_ms / 1000 >= seconds as u32;
        let untouched = self.finger.is_none() && expired(self.variables[Thsp], self.untouched_ms);
        if !self.is_asleep() && (untouched || expired(self.variables[Ussp], self.unaddressed_ms)) {
            self.set_asleep(true);
            self.send(Reply::Slept);
        }
    }

    /// Puts a finger down. The panel follows one finger, and none beyond its edge.
    pub fn press(&mut self, x: u16, y: u16) {
        let at = Point::new(x.into(), y.into());
        if self.finger.is_some() || self.booting_ms > 0 || !self.screen.bounding_box().contains(at)
        {
            return;
        }
        let page = &self.pages[self.current_page()];
        let component = page
            .iter()
            .rposition(|component| {
                component.visible && component.touchable && component.area().contains(at)
            })
            .filter(|_| !self.is_asleep());
        let finger = Finger { at, component };
        self.finger = Some(finger);
        self.report(finger, true);
        if self.variables[Thup] == 1 {
            self.wake();
        }
    }

    /// Lifts the finger from where it was put down.
    pub fn release(&mut self) {
        if let Some(finger) = self.finger.take() {
            self.report(finger, false);
        }
    }

    /// The bytes that the panel has sent since this was last called.
    pub fn take_output(&mut self) -> Vec<u8> {
        mem::take(&mut self.output)
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u16, u16) {
        (
            self.layout.size.width as u16,
            self.layout.size.height as u16,
        )
    }

    /// The frame buffer, in rows of RGB565.
    pub fn pixels(&self) -> &[u16] {
        &self.screen.pixels
    }

    /// What an onlooker sees, in rows of RGBA: dimmed by the backlight, and black while asleep.
    pub fn rgba(&self) -> Vec<u8> {
        let light = if self.is_asleep() {
            0
        } else {
            self.variables[Dim]
        };
        let lit = |channel: u8| (i32::from(channel) * light / 100) as u8;
        let pixels = self
            .screen
            .pixels
            .iter()
            .map(|&pixel| Rgb888::from(colour(pixel.into())));
        pixels
            .flat_map(|pixel| [lit(pixel.r()), lit(pixel.g()), lit(pixel.b()), 255])
            .collect()
    }

    /// A number that goes up whenever [`Panel::rgba`] may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The number of the page that is showing.
    pub fn page(&self) -> u8 {
        self.variables[Dp] as u8
    }

    /// The rate at which the panel now sends and listens.
    pub fn baud(&self) -> u32 {
        self.variables[Baud] as u32
    }

    /// Whether the screen is dark.
    pub fn is_asleep(&self) -> bool {
        self.variables[Sleep] == 1
    }

    /// Whether the panel is restarting, redrawing or in a `delay`.
    pub fn is_busy(&self) -> bool {
        self.booting_ms > 0 || self.busy_ms > 0
    }

    fn finish_booting(&mut self) {
        self.booting_ms = 0;
        if self.layout.announces_startup {
            self.send(Reply::Startup);
            self.send(Reply::Ready);
        }
    }

    fn run_waiting(&mut self) {
        while !self.is_busy() {
            if mem::take(&mut self.owes_success) {
                self.send(Reply::Success);
            }
            if self.input.take_overflow() {
                self.send(Reply::Overflow);
            }
            match self.input.pop() {
                Some(instruction) => self.execute(&instruction),
                None => break,
            }
        }
    }

    fn report(&mut self, finger: Finger, pressed: bool) {
        self.untouched_ms = 0;
        if self.variables[Sendxy] == 1 {
            let (x, y, asleep) = (finger.at.x as u16, finger.at.y as u16, self.is_asleep());
            self.send(Reply::Point {
                x,
                y,
                pressed,
                asleep,
            });
        }
        let Some(id) = finger.component else { return };
        let page = self.page();
        let component = &mut self.pages[usize::from(page)][id];
        let sends = if pressed {
            component.sends_press
        } else {
            component.sends_release
        };
        if component.kind == Kind::DualButton && pressed {
            component[Attribute::Val] ^= 1;
        }
        if matches!(component.kind, Kind::Button | Kind::DualButton) {
            self.repaint(id);
        }
        if sends {
            self.send(Reply::Touch {
                page,
                id: id as u8,
                pressed,
            });
        }
    }

    fn wake(&mut self) {
        if self.is_asleep() {
            self.set_asleep(false);
            self.send(Reply::Woke);
        }
    }

    fn forget_touched_component(&mut self) {
        if let Some(finger) = &mut self.finger {
            finger.component = None;
        }
    }

    pub(super) fn send(&mut self, reply: Reply<'_>) {
        if self.output.len() < MAX_OUTPUT_BYTES {
            reply.encode(&mut self.output);
        }
    }

    pub(super) fn send_raw(&mut self, bytes: &[u8]) {
        if self.output.len() < MAX_OUTPUT_BYTES {
            self.output.extend(bytes);
        }
    }

    pub(super) fn current_page(&self) -> usize {
        self.page().into()
    }

    pub(super) fn set_asleep(&mut self, asleep: bool) {
        if asleep == self.is_asleep() {
            return;
        }
        self.variables[Sleep] = asleep.into();
        self.forget_touched_component();
        self.revision += 1;
        if !asleep {
            (self.untouched_ms, self.unaddressed_ms) = (0, 0);
            match self.page_by_number(self.variables[Wup]) {
                Ok(page) => self.show_page(page),
                Err(_) => self.repaint(0),
            }
        }
    }

    pub(super) fn show_page(&mut self, page: usize) {
        for (component, designed) in self.pages[page].iter_mut().zip(&self.layout.pages[page]) {
            if !component.global {
                component.clone_from(designed);
            }
            (component.visible, component.touchable) = (true, true);
        }
        self.variables[Dp] = page as i32;
        self.paused_repaints = None;
        self.forget_touched_component();
        self.redraw();
    }

    /// Repaints the whole page, which takes a real panel some time.
    pub(super) fn redraw(&mut self) {
        self.repaint(0);
        if self.timing == Timing::Device {
            self.busy_ms = 400;
        }
    }

    /// Paints a component of the current page on top; id 0 paints everything.
    pub(super) fn repaint(&mut self, id: usize) {
        if let Some(owed) = &mut self.paused_repaints {
            owed.retain(|&other| other != id);
            return owed.push(id);
        }
        let page = &self.pages[self.current_page()];
        let held = self.finger.and_then(|finger| finger.component);
        if id == 0 || !page[id].visible {
            paint::erase(&mut self.screen, &self.layout, &page[0], &page[id].area());
        }
        for (other, component) in page
            .iter()
            .enumerate()
            .filter(|(_, component)| component.visible)
        {
            let uncovered = !page[id].visible
                && !component
                    .area()
                    .intersection(&page[id].area())
                    .is_zero_sized();
            if id == 0 || other == id || uncovered {
                paint::component(
                    &mut self.screen,
                    &self.layout,
                    &page[0],
                    component,
                    held == Some(other),
                );
            }
        }
        self.revision += 1;
    }

    pub(super) fn set_visible(&mut self, id: usize, visible: bool) {
        if id != 0 {
            let page = self.current_page();
            self.pages[page][id].visible = visible;
            self.repaint(id);
        }
    }

    pub(super) fn set_repaints_paused(&mut self, paused: bool) {
        if paused {
            self.paused_repaints.get_or_insert_default();
        } else {
            for id in self.paused_repaints.take().unwrap_or_default() {
                self.repaint(id);
            }
        }
    }
}
