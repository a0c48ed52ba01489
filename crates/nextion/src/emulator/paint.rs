//! How components look.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    component::{Attribute::*, Component, Kind},
    font::Alignment,
    layout::Layout,
    screen::{Screen, colour},
};

/// What lies behind text, by its `sta`.
#[derive(Clone, Copy)]
pub enum Backdrop {
    /// The same region of a full-screen picture.
    Crop(i32),
    Solid(i32),
    Picture(i32),
    None,
}

impl Backdrop {
    pub fn new(sta: i32, [crop, solid, picture]: [i32; 3]) -> Backdrop {
        match sta {
            0 => Backdrop::Crop(crop),
            1 => Backdrop::Solid(solid),
            2 => Backdrop::Picture(picture),
            _ => Backdrop::None,
        }
    }

    pub fn paint(self, screen: &mut Screen, layout: &Layout, area: &Rectangle) {
        let (id, origin) = match self {
            Backdrop::Crop(id) => (id, Point::zero()),
            Backdrop::Picture(id) => (id, area.top_left),
            Backdrop::Solid(solid) => return screen.fill(area, colour(solid)),
            Backdrop::None => return,
        };
        if let Some(picture) = layout.pictures.get(id as usize) {
            screen.copy(area, &picture.0, origin);
        }
    }
}

/// Paints the page's own background over `area`.
pub fn erase(screen: &mut Screen, layout: &Layout, page: &Component, area: &Rectangle) {
    screen.fill(area, colour(page[Bco]));
    if page[Sta] != 1 {
        Backdrop::Crop(page[Pic]).paint(screen, layout, area);
    }
}

/// Paints `component` on top of whatever is there.
pub fn component(
    screen: &mut Screen,
    layout: &Layout,
    page: &Component,
    component: &Component,
    pressed: bool,
) {
    let area = component.area();
    let (backdrop, ink) = match component.kind {
        Kind::Page | Kind::Hotspot => return,
        Kind::Picture => return Backdrop::Picture(component[Pic]).paint(screen, layout, &area),
        Kind::Progress => {
            let width = area.size.width * component[Val] as u32 / 100;
            let done = Rectangle::new(area.top_left, Size::new(width, area.size.height));
            screen.fill(&area, colour(component[Bco]));
            return screen.fill(&done, colour(component[Pco]));
        }
        Kind::Button if pressed => ([Picc2, Bco2, Pic2], Pco2),
        Kind::DualButton if component[Val] == 0 => ([Picc0, Bco0, Pic0], Pco),
        Kind::DualButton => ([Picc1, Bco1, Pic1], Pco),
        Kind::Text | Kind::Number | Kind::Button => ([Picc, Bco, Pic], Pco),
    };
    erase(screen, layout, page, &area);
    Backdrop::new(
        component[Sta],
        backdrop.map(|attribute| component[attribute]),
    )
    .paint(screen, layout, &area);

    let digits;
    let text = if component.kind == Kind::Number {
        let width = component[Lenth] as usize + usize::from(component[Val] < 0);
        digits = format!("{:0width$}", component[Val]);
        digits.as_bytes()
    } else {
        &component.text
    };
    let alignment = Alignment {
        across: component[Xcen],
        down: component[Ycen],
        wraps: component[Isbr] == 1,
    };
    layout.fonts[component[Font] as usize].write(
        screen,
        text,
        &area,
        colour(component[ink]),
        alignment,
    );
}
