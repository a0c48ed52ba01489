//! System variables and components' attributes: finding, reading and assigning them.

use super::{
    component::Attribute,
    machine::Machine,
    syntax::{Value, constant},
    system::System::{self, *},
};
use crate::{BAUD_RATES, Failure};

/// Two names of 14 bytes and a dot.
const MAX_NAME_BYTES: usize = 29;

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

impl Machine {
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
            _ => return System::named(name).map(Place::System).ok_or(Failure::Name),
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
