//! What instructions act on: the pages, the variables, the screen and the replies.

use std::ops::RangeInclusive;

use embedded_graphics::prelude::*;

use super::{
    component::{Attribute, Component, Kind},
    layout::Layout,
    paint,
    screen::Screen,
    system::{System::*, Variables},
};
use crate::{Failure, Reply};

/// Replies that nobody collects are lost beyond this, as they would be on a wire.
const MAX_OUTPUT_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub at: Point,
    /// The component it landed on, if that page is still showing.
    pub component: Option<usize>,
}

#[derive(Debug)]
pub struct Machine {
    pub layout: Layout,
    pub pages: Vec<Vec<Component>>,
    pub variables: Variables,
    pub screen: Screen,
    pub revision: u64,
    pub output: Vec<u8>,
    pub finger: Option<Finger>,
    /// How long repainting a whole page takes.
    pub redraw_ms: u32,
    pub busy_ms: u32,
    pub untouched_ms: u32,
    pub unaddressed_ms: u32,
    pub owes_success: bool,
    pub has_just_connected: bool,
    /// What `randset` allows, and the state that `rand` is made from.
    pub rand_range: RangeInclusive<i32>,
    pub rand_state: u64,
    /// After `ref_stop`, the components that are owed a repaint.
    paused_repaints: Option<Vec<usize>>,
}

impl Machine {
    pub fn new(layout: Layout) -> Machine {
        Machine {
            pages: Vec::new(),
            variables: Variables::from_factory(&layout),
            screen: Screen::new(layout.size),
            layout,
            revision: 0,
            output: Vec::new(),
            finger: None,
            redraw_ms: 0,
            busy_ms: 0,
            untouched_ms: 0,
            unaddressed_ms: 0,
            owes_success: false,
            has_just_connected: false,
            rand_range: 0..=i32::MAX,
            rand_state: 1,
            paused_repaints: None,
        }
    }

    pub fn restart(&mut self) {
        self.pages = self.layout.pages.clone();
        self.variables.restart(&self.layout);
        (self.finger, self.owes_success, self.has_just_connected) = (None, false, false);
        self.rand_range = 0..=i32::MAX;
        self.show_page(0);
        (self.busy_ms, self.untouched_ms, self.unaddressed_ms) = (0, 0, 0);
    }

    pub fn page(&self) -> u8 {
        self.variables[Dp] as u8
    }

    pub fn is_asleep(&self) -> bool {
        self.variables[Sleep] == 1
    }

    pub fn report(&mut self, finger: Finger, pressed: bool) {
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

    pub fn wake(&mut self) {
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

    pub fn send(&mut self, reply: Reply<'_>) {
        if self.output.len() < MAX_OUTPUT_BYTES {
            reply.encode(&mut self.output);
        }
    }

    pub fn send_raw(&mut self, bytes: &[u8]) {
        if self.output.len() < MAX_OUTPUT_BYTES {
            self.output.extend(bytes);
        }
    }

    pub fn current_page(&self) -> usize {
        self.page().into()
    }

    pub fn set_asleep(&mut self, asleep: bool) {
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

    pub fn show_page(&mut self, page: usize) {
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
    pub fn redraw(&mut self) {
        self.repaint(0);
        if self.redraw_ms > 0 {
            self.busy_ms = self.redraw_ms;
        }
    }

    /// Paints a component of the current page on top; id 0 paints everything.
    pub fn repaint(&mut self, id: usize) {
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

    pub fn set_visible(&mut self, id: usize, visible: bool) {
        if id != 0 {
            let page = self.current_page();
            self.pages[page][id].visible = visible;
            self.repaint(id);
        }
    }

    pub fn set_repaints_paused(&mut self, paused: bool) {
        if paused {
            self.paused_repaints.get_or_insert_default();
        } else {
            for id in self.paused_repaints.take().unwrap_or_default() {
                self.repaint(id);
            }
        }
    }

    pub fn page_by_name(&self, name: &[u8]) -> Option<usize> {
        self.pages
            .iter()
            .position(|page| page[0].name.as_bytes() == name)
    }

    pub fn page_by_number(&self, number: i32) -> Result<usize, Failure> {
        index_below(number, self.pages.len()).ok_or(Failure::Page)
    }

    pub fn component_by_name(&self, page: usize, name: &[u8]) -> Option<usize> {
        self.pages[page]
            .iter()
            .position(|component| component.name.as_bytes() == name)
    }

    pub fn component_by_id(&self, page: usize, id: i32) -> Result<usize, Failure> {
        index_below(id, self.pages[page].len()).ok_or(Failure::Component)
    }

    pub fn picture_by_id(&self, id: i32) -> Result<usize, Failure> {
        index_below(id, self.layout.pictures.len()).ok_or(Failure::Picture)
    }

    pub fn font_by_id(&self, id: i32) -> Result<usize, Failure> {
        index_below(id, self.layout.fonts.len()).ok_or(Failure::Font)
    }
}

fn index_below(number: i32, count: usize) -> Option<usize> {
    usize::try_from(number).ok().filter(|&index| index < count)
}
