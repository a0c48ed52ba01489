//! What lies behind a screen's slots: a wall, and rails along its edges.

use crate::{
    area::Area,
    catalogue::Screen,
    look::{FELT, NIGHT, RAIL},
};

const TOP_AND_BOTTOM: &[Area] = &[Area::new(0, 0, 480, 34), Area::new(0, 260, 480, 60)];
const SIDE: &[Area] = &[Area::new(0, 0, 156, 320)];

pub struct Backdrop {
    pub wall: u16,
    pub rails: &'static [Area],
}

impl Backdrop {
    pub fn of(screen: Screen) -> Backdrop {
        let (wall, rails) = match (screen.menu(), screen) {
            (Screen::Menu, _) => (FELT, TOP_AND_BOTTOM),
            (_, Screen::KidsMenu) => (NIGHT, TOP_AND_BOTTOM),
            _ => (NIGHT, SIDE),
        };
        Backdrop { wall, rails }
    }

    pub fn behind(&self, area: Area) -> u16 {
        let is_on_rail = self.rails.iter().any(|rail| rail.contains(area.centre()));
        if is_on_rail { RAIL } else { self.wall }
    }
}
