//! How the design lies on a panel of some size, which may stand upright.

use crate::area::{Area, DESIGN_SIZE, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// In landscape.
    pub size: (u16, u16),
    /// The panel's project is in portrait, so all that is drawn is turned a quarter clockwise.
    pub upright: bool,
}

fn scale(length: i16, to: u16, from: u16) -> i16 {
    match to == from {
        true => length,
        false => (i32::from(length) * i32::from(to) / i32::from(from)) as i16,
    }
}

impl Surface {
    pub const DESIGN: Surface = Surface {
        size: DESIGN_SIZE,
        upright: false,
    };

    pub fn scaled_point(self, (x, y): Point) -> Point {
        (
            scale(x, self.size.0, DESIGN_SIZE.0),
            scale(y, self.size.1, DESIGN_SIZE.1),
        )
    }

    /// Areas that meet in the design still meet.
    pub fn scaled(self, area: Area) -> Area {
        let (left, top) = self.scaled_point((area.x, area.y));
        let (right, bottom) = self.scaled_point((area.x + area.w, area.y + area.h));
        Area::new(left, top, right - left, bottom - top)
    }

    /// A scaled area in the panel's own coordinates.
    pub fn turned(self, area: Area) -> Area {
        match self.upright {
            true => Area::new(self.size.1 as i16 - area.y - area.h, area.x, area.h, area.w),
            false => area,
        }
    }

    /// Whether the panel could have reported this point.
    pub fn has(self, x: u16, y: u16) -> bool {
        let (across, down) = if self.upright { (y, x) } else { (x, y) };
        across < self.size.0 && down < self.size.1
    }

    /// Where in the design a touch is.
    pub fn design_point(self, x: u16, y: u16) -> Option<Point> {
        self.has(x, y).then(|| {
            let (x, y) = match self.upright {
                true => (y, self.size.1 - 1 - x),
                false => (x, y),
            };
            (
                scale(x as i16, DESIGN_SIZE.0, self.size.0),
                scale(y as i16, DESIGN_SIZE.1, self.size.1),
            )
        })
    }
}
