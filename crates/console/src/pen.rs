//! What a game draws its pictures with. The same strokes become the project's smooth pictures, and
//! a shop panel's boxes and discs.

use crate::area::{Area, Point};

/// Draws one picture, measured from its own top left corner.
pub trait Pen {
    /// Comes first: the whole picture in `colour`. Where it costs nothing, the corners are rounded
    /// to show `behind`.
    fn sheet(&mut self, size: Point, colour: u16, behind: u16);
    fn fill(&mut self, area: Area, colour: u16);
    fn disc(&mut self, centre: Point, radius: i16, colour: u16);
    /// A line with round ends, reaching `radius` to each side.
    fn stroke(&mut self, from: Point, to: Point, radius: i16, colour: u16);
    fn triangle(&mut self, corners: [Point; 3], colour: u16);
}
