//! The device: its clock, its pages and the finger on it.

use std::mem;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{
    component::{Attribute, Kind},
    input::Input,
    instruction::Sequel,
    layout::Layout,
    machine::{Finger, Machine},
    quirk::Quirk,
    screen::colour,
    system::System::*,
};
use crate::Reply;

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

/// An emulated Nextion panel. It has no clock of its own: see [`Panel::advance`].
#[derive(Debug)]
pub struct Panel {
    machine: Machine,
    input: Input,
    timing: Timing,
    booting_ms: u32,
    demo_ms: u64,
}

impl Panel {
    /// A panel that has just been switched on.
    pub fn new(layout: Layout) -> Panel {
        let mut panel = Panel {
            machine: Machine::new(layout),
            input: Input::default(),
            timing: Timing::default(),
            booting_ms: 0,
            demo_ms: 0,
        };
        panel.reset();
        panel
    }

    /// Chooses how long slow work takes from now on.
    pub fn set_timing(&mut self, timing: Timing) {
        self.timing = timing;
        self.machine.redraw_ms = if timing == Timing::Device { 400 } else { 0 };
    }

    /// Restarts, as `rest` or a dip in power does.
    pub fn reset(&mut self) {
        self.machine.restart();
        (self.input, self.demo_ms) = (Input::default(), 0);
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
            self.machine.unaddressed_ms = 0;
            if self.machine.variables[Usup] == 1 {
                self.machine.wake();
            }
            self.input.push(byte);
            self.run_waiting();
        }
    }

    /// Lets this many milliseconds pass.
    pub fn advance(&mut self, mut elapsed_ms: u32) {
        self.run_demo(elapsed_ms);
        self.machine.untouched_ms = self.machine.untouched_ms.saturating_add(elapsed_ms);
        self.machine.unaddressed_ms = self.machine.unaddressed_ms.saturating_add(elapsed_ms);
        while elapsed_ms > 0 && self.is_busy() {
            let step = elapsed_ms.min(self.booting_ms.max(self.machine.busy_ms));
            elapsed_ms -= step;
            self.machine.busy_ms = self.machine.busy_ms.saturating_sub(step);
            match self.booting_ms {
                0 => self.run_waiting(),
                left if left <= step => self.finish_booting(),
                _ => self.booting_ms -= step,
            }
        }
        let expired = |seconds: i32, idle_ms: u32| seconds > 0 && idle_ms / 1000 >= seconds as u32;
        let untouched = self.machine.finger.is_none()
            && expired(self.machine.variables[Thsp], self.machine.untouched_ms);
        if !self.is_asleep()
            && (untouched || expired(self.machine.variables[Ussp], self.machine.unaddressed_ms))
        {
            self.machine.set_asleep(true);
            self.machine.send(Reply::Slept);
        }
    }

    /// Puts a finger down. The panel follows one finger, and none beyond its edge.
    pub fn press(&mut self, x: u16, y: u16) {
        let at = Point::new(x.into(), y.into());
        if self.machine.finger.is_some()
            || self.booting_ms > 0
            || !self.machine.screen.bounding_box().contains(at)
        {
            return;
        }
        let page = &self.machine.pages[self.machine.current_page()];
        let component = page
            .iter()
            .rposition(|component| {
                component.visible && component.touchable && component.area().contains(at)
            })
            .filter(|_| !self.is_asleep());
        let finger = Finger { at, component };
        self.machine.finger = Some(finger);
        self.machine.report(finger, true);
        if self.machine.variables[Thup] == 1 {
            self.machine.wake();
        }
    }

    /// Moves the finger, as far as the edge. The panel tells of it only when it lifts: the
    /// coordinates are then the new ones, but the component is still the one that it landed on.
    pub fn slide(&mut self, x: u16, y: u16) {
        let (width, height) = self.size();
        if let Some(finger) = &mut self.machine.finger {
            finger.at = Point::new(x.min(width - 1).into(), y.min(height - 1).into());
        }
    }

    /// Lifts the finger.
    pub fn release(&mut self) {
        if let Some(finger) = self.machine.finger.take() {
            self.machine.report(finger, false);
        }
    }

    /// The bytes that the panel has sent since this was last called.
    pub fn take_output(&mut self) -> Vec<u8> {
        mem::take(&mut self.machine.output)
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u16, u16) {
        (
            self.machine.layout.size.width as u16,
            self.machine.layout.size.height as u16,
        )
    }

    /// The frame buffer, in rows of RGB565.
    pub fn pixels(&self) -> &[u16] {
        &self.machine.screen.pixels
    }

    /// What an onlooker sees, in rows of RGBA: dimmed by the backlight, and black while asleep.
    pub fn rgba(&self) -> Vec<u8> {
        let light = if self.is_asleep() {
            0
        } else {
            self.machine.variables[Dim]
        };
        let lit = |channel: u8| (i32::from(channel) * light / 100) as u8;
        let pixels = self
            .machine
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
        self.machine.revision
    }

    /// The number of the page that is showing.
    pub fn page(&self) -> u8 {
        self.machine.page()
    }

    /// The rate at which the panel now sends and listens.
    pub fn baud(&self) -> u32 {
        self.machine.variables[Baud] as u32
    }

    fn is_asleep(&self) -> bool {
        self.machine.is_asleep()
    }

    /// Whether the panel is restarting, redrawing or in a `delay`.
    pub fn is_busy(&self) -> bool {
        self.booting_ms > 0 || self.machine.busy_ms > 0
    }

    fn finish_booting(&mut self) {
        self.booting_ms = 0;
        if self.machine.layout.announces_startup {
            self.machine.send(Reply::Startup);
            self.machine.send(Reply::Ready);
        }
    }

    fn run_waiting(&mut self) {
        while !self.is_busy() {
            if mem::take(&mut self.machine.owes_success) {
                self.machine.send(Reply::Success);
            }
            if self.input.take_overflow() {
                self.machine.send(Reply::Overflow);
            }
            match self.input.pop() {
                Some(instruction) => {
                    if self.machine.execute(&instruction) == Sequel::Restart {
                        self.reset();
                    }
                }
                None => break,
            }
        }
    }

    /// Lets a demo's timer run.
    fn run_demo(&mut self, elapsed_ms: u32) {
        let before = self.demo_ms;
        self.demo_ms += u64::from(elapsed_ms);
        let strikes = |quirk, every_ms: u64| {
            self.machine.layout.has(quirk) && before / every_ms != self.demo_ms / every_ms
        };
        let moves_gauge = strikes(Quirk::DemoGauge, 1000);
        let (turns_page, repaints) = (
            strikes(Quirk::DemoPages, 5000),
            strikes(Quirk::DemoRepaint, 5000),
        );
        let (page, machine) = (self.machine.current_page(), &mut self.machine);
        for id in (1..machine.pages[page].len()).filter(|_| moves_gauge) {
            let bar = &mut machine.pages[page][id];
            if bar.kind == Kind::Progress && bar.visible {
                bar[Attribute::Val] = (bar[Attribute::Val] + 10) % 100;
                machine.repaint(id);
            }
        }
        if turns_page {
            machine.show_page((page + 1) % machine.pages.len());
        } else if repaints {
            machine.redraw();
        }
    }
}
