//! Rectangles on the screen.

/// The screen that everything is laid out for. Other panels get it scaled.
pub const DESIGN_SIZE: (u16, u16) = (480, 320);

pub type Point = (i16, i16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i16,
    pub y: i16,
    pub w: i16,
    pub h: i16,
}

impl Area {
    pub const fn new(x: i16, y: i16, w: i16, h: i16) -> Area {
        Area { x, y, w, h }
    }

    pub fn inset(self, by: i16) -> Area {
        Area::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    pub fn centre(self) -> Point {
        (self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.x.max(other.x) < (self.x + self.w).min(other.x + other.w)
            && self.y.max(other.y) < (self.y + self.h).min(other.y + other.h)
    }
}

impl From<[i16; 4]> for Area {
    fn from([x, y, w, h]: [i16; 4]) -> Area {
        Area { x, y, w, h }
    }
}
