//! One gesture, one move. A control acts when it is pressed and then released, so neither one
//! garbled frame, nor a finger that slides away, nor the end of a double tap can move money.

use crate::{
    area::{Area, Point},
    look::Control,
    slot::Slot,
};

/// A tap that lands this soon after the last move's did, in the same place, is part of its gesture.
const DOUBLE_TAP_MS: u32 = 300;
/// So is one that lands this soon after a slow press lifted.
const BOUNCE_MS: u32 = 120;
/// A finger rolls as it lifts: this far off a control's edge,
const ROLL: i16 = 8;
/// or this far from where it landed.
const DRIFT: u16 = 32;

/// How the panel told of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Component,
    Coordinates,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    control: Control,
    area: Area,
    reach: u8,
    report: Report,
}

#[derive(Clone, Debug, Default)]
pub struct Finger {
    pub landed: Option<Point>,
    hold: Option<Hold>,
    pressed_at: u32,
    /// Where the last move was made, and when its gesture is taken to have begun.
    last_move: Option<(Area, u32)>,
}

impl Finger {
    /// It comes down on a live control, or on none.
    pub fn press(&mut self, slot: Option<Slot>, report: Report, now: u32) {
        self.tick(now);
        self.pressed_at = now;
        let is_echo = |slot: &Slot| {
            self.last_move
                .is_some_and(|(area, _)| area.overlaps(slot.area))
        };
        self.hold = slot.filter(|slot| !is_echo(slot)).and_then(|slot| {
            Some(Hold {
                control: slot.control()?,
                area: slot.area,
                reach: slot.reach,
                report,
            })
        });
    }

    /// It lifts at this point. Returns the control that acts, if coordinates were what held it.
    pub fn lift_at(&mut self, point: Option<Point>) -> Option<(Control, Area)> {
        let landed = self.landed.take();
        let hold = self.hold?;
        let around = hold.area.inset(-ROLL - i16::from(hold.reach));
        let is_on = |point: Option<Point>| point.is_some_and(|point| around.contains(point));
        let is_near =
            |(from, to): (Point, Point)| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) <= DRIFT;
        // A project rebuilt at another size has its own coordinates, which tell us nothing.
        if is_on(landed) && !is_on(point) && !landed.zip(point).is_some_and(is_near) {
            self.hold = None;
        }
        let hold = self
            .hold
            .take_if(|hold| hold.report == Report::Coordinates)?;
        Some((hold.control, hold.area))
    }

    /// It lifts from a component. Returns the control that acts.
    pub fn lift_from(&mut self, control: Option<Control>) -> Option<(Control, Area)> {
        let hold = self
            .hold
            .take()
            .filter(|hold| Some(hold.control) == control)?;
        Some((hold.control, hold.area))
    }

    pub fn let_go(&mut self) {
        self.hold = None;
    }

    pub fn note_move(&mut self, area: Area, now: u32) {
        let held_ms = now
            .wrapping_sub(self.pressed_at)
            .min(DOUBLE_TAP_MS - BOUNCE_MS);
        self.last_move = Some((area, now.wrapping_sub(held_ms)));
    }

    pub fn forget_move(&mut self) {
        self.last_move = None;
    }

    pub fn tick(&mut self, now: u32) {
        self.last_move
            .take_if(|(_, made)| now.wrapping_sub(*made) >= DOUBLE_TAP_MS);
    }

    /// Whether a tap might yet be taken for the end of a double tap.
    pub fn is_wary(&self) -> bool {
        self.last_move.is_some()
    }
}
