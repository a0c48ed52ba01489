//! The system variables.

use strum::{EnumCount, EnumString};

use super::layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString)]
#[strum(serialize_all = "lowercase")]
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
    Rand,
}

use System::*;

impl System {
    pub fn named(name: &[u8]) -> Option<System> {
        str::from_utf8(name).ok()?.parse().ok()
    }
}

#[derive(Debug)]
pub struct Variables([i32; System::COUNT]);

impl Variables {
    pub fn from_factory(layout: &Layout) -> Variables {
        let mut variables = Variables([0; System::COUNT]);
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
