//! System variables and components' attributes: finding, reading and assigning them.

use super::{
    component::Attribute,
    expression::{Value, constant},
    layout::Layout,
    panel::Panel,
};
use crate::{BAUD_RATES, Failure};

/// Two names of 14 bytes and a dot.
const MAX_NAME_BYTES: usize = 29;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Bkcmd,
    Dim,
    Dims,
    Baud,
    Bauds,
    Sleep,
    Thsp,
    Ussp,
    Thup,
    Usup,
    Wup,
    Sendxy,
    Dp,
    Delay,
    Sys0,
    Sys1,
    Sys2,
}

use System::*;

#[rustfmt::skip]
const NAMES: [(&str, System); 17] = [
    ("bkcmd", Bkcmd), ("dim", Dim), ("dims", Dims), ("baud", Baud), ("bauds", Bauds),
    ("sleep", Sleep), ("thsp", Thsp), ("ussp", Ussp), ("thup", Thup), ("usup", Usup),
    ("wup", Wup), ("sendxy", Sendxy), ("dp", Dp), ("delay", Delay),
    ("sys0", Sys0), ("sys1", Sys1), ("sys2", Sys2),
];

#[derive(Debug)]
pub struct Variables([i32; NAMES.len()]);

impl Variables {
    pub fn from_factory(layout: &Layout) -> Variables {
        let mut variables = Variables([0; NAMES.len()]);
        variables[Dims] = 100;
        variables[Bauds] = layout.baud as i32;
        variables
    }

    /// Only `dims` and `bauds` are in flash, so only they outlive a restart.
    pub fn restart(&mut self, layout: &Layout) {
        let (dims, bauds) = (self[Dims], self[Bauds]);
        self.0.fill(0);
        (self[Dim], self[Dims], self[Baud], self[Bauds]) = (dims, dims, bauds, bauds);
        (self[Bkcmd], self[Wup]) = (2, 255);
        [self[Sys0], self[Sys1], self[Sys2]] = layout.sys;
    }
}

impl std::ops::Index<System> for Variables {
    type Output = i32;
    fn index(&self, variable: System) -> &i32 {
        &self.0[variable as usize]
    }
}

impl std::ops::IndexMut<System> for Variables {
    fn index_mut(&mut self, variable: System) -> &mut i32 {
        &mut self.0[variable as usize]
    }
}

#[derive(Clone, Copy)]
pub enum Place {
    System(System),
    Text {
        page: usize,
        id: usize,
    },
    Number {
        page: usize,
        id: usize,
        attribute: Attribute,
    },
}

impl Panel {
    pub(super) fn locate(&self, name: &[u8]) -> Result<Place, Failure> {
        let parts: Vec<&[u8]> = name.split(|&byte| byte == b'.').collect();
        let attribute_bytes = parts
            .last()
            .filter(|_| parts.len() > 1)
            .map_or(0, |last| last.len() + 1);
        if name.len() - attribute_bytes > MAX_NAME_BYTES {
            return Err(Failure::NameLength);
        }
        let (page, component, attribute) = match parts[..] {
            [component, attribute] => (self.current_page(), component, attribute),
            [page, component, attribute] => {
                let page = match self.subscript(b"p[", page) {
                    Some(index) => self.page_by_number(index)?,
                    None => self.page_by_name(page).ok_or(Failure::Name)?,
                };
                (page, component, attribute)
            }
            _ => {
                let known = NAMES.iter().find(|(known, _)| known.as_bytes() == name);
                return known
                    .map(|&(_, variable)| Place::System(variable))
                    .ok_or(Failure::Name);
            }
        };
        let id = match self.subscript(b"b[", component) {
            Some(index) => self.component_by_id(page, index)?,
            None => self
                .component_by_name(page, component)
                .ok_or(Failure::Name)?,
        };
        let component = &self.pages[page][id];
        if page != self.current_page() && !component.global {
            return Err(Failure::Name);
        }
        if attribute == b"txt" && component.kind.has_text() {
            return Ok(Place::Text { page, id });
        }
        let attribute = component.kind.attribute(attribute).ok_or(Failure::Name)?;
        Ok(Place::Number {
            page,
            id,
            attribute,
        })
    }

    /// The index in `b[3]` or `p[dp]`.
    fn subscript(&self, opening: &[u8], part: &[u8]) -> Option<i32> {
        let inside = part.strip_prefix(opening)?.strip_suffix(b"]")?;
        constant(inside).or_else(|| self.read(self.locate(inside).ok()?).number().ok())
    }

    pub(super) fn page_by_name(&self, name: &[u8]) -> Option<usize> {
        self.pages
            .iter()
            .position(|page| page[0].name.as_bytes() == name)
    }

    pub(super) fn page_by_number(&self, number: i32) -> Result<usize, Failure> {
        index_below(number, self.pages.len()).ok_or(Failure::Page)
    }

    pub(super) fn component_by_name(&self, page: usize, name: &[u8]) -> Option<usize> {
        self.pages[page]
            .iter()
            .position(|component| component.name.as_bytes() == name)
    }

    pub(super) fn component_by_id(&self, page: usize, id: i32) -> Result<usize, Failure> {
        index_below(id, self.pages[page].len()).ok_or(Failure::Component)
    }

    pub(super) fn picture_by_id(&self, id: i32) -> Result<usize, Failure> {
        index_below(id, self.layout.pictures.len()).ok_or(Failure::Picture)
    }

    pub(super) fn font_by_id(&self, id: i32) -> Result<usize, Failure> {
        index_below(id, self.layout.fonts.len()).ok_or(Failure::Font)
    }

    pub(super) fn read(&self, place: Place) -> Value {
        match place {
            Place::System(variable) => Value::Number(self.variables[variable]),
            Place::Text { page, id } => Value::Text(self.pages[page][id].text.clone()),
            Place::Number {
                page,
                id,
                attribute,
            } => Value::Number(self.pages[page][id][attribute]),
        }
    }

    pub(super) fn assign(&mut self, place: Place, value: Value) -> Result<(), Failure> {
        let (page, id) = match place {
            Place::System(variable) => return self.assign_system(variable, value.number()?),
            Place::Text { page, id } => {
                let component = &mut self.pages[page][id];
                component.text = value.text()?;
                component
                    .text
                    .truncate(component[Attribute::TxtMaxl] as usize);
                (page, id)
            }
            Place::Number {
                page,
                id,
                attribute,
            } => {
                let number = value.number()?;
                if attribute.is_picture() {
                    self.picture_by_id(number)?;
                } else if attribute == Attribute::Font {
                    self.font_by_id(number)?;
                }
                let component = &mut self.pages[page][id];
                if attribute.is_fixed() || !component.kind.range(attribute).contains(&number) {
                    return Err(Failure::Assignment);
                }
                component[attribute] = number;
                (page, id)
            }
        };
        if page == self.current_page() {
            self.repaint(id);
        }
        Ok(())
    }

    fn assign_system(&mut self, variable: System, number: i32) -> Result<(), Failure> {
        match (variable, number) {
            (Dp, _) => self.show_page(self.page_by_number(number)?),
            (Sleep, 0 | 1) => self.set_asleep(number == 1),
            (Delay, 0..=65535) => self.busy_ms = number as u32,
            (Dim | Dims, 0..=100) => {
                (self.variables[Dim], self.variables[variable]) = (number, number);
                self.revision += 1;
            }
            (Baud | Bauds, _) if BAUD_RATES.contains(&(number as u32)) => {
                (self.variables[Baud], self.variables[variable]) = (number, number);
            }
            (Baud | Bauds, _) => return Err(Failure::Baud),
            (Thsp | Ussp, 0 | 3..=65535) => {
                self.variables[variable] = number;
                self.untouched_ms = 0;
            }
            (Bkcmd, 0..=3)
            | (Thup | Usup | Sendxy, 0 | 1)
            | (Wup, 0..=255)
            | (Sys0 | Sys1 | Sys2, _) => {
                self.variables[variable] = number;
            }
            _ => return Err(Failure::Assignment),
        }
        Ok(())
    }
}

fn index_below(number: i32, count: usize) -> Option<usize> {
    usize::try_from(number).ok().filter(|&index| index < count)
}
