//! A project's pictures.

use embedded_graphics::prelude::*;

use super::screen::Screen;

/// The widest and tallest picture, which is the width of the largest panel.
pub const MAX_SIDE: i32 = 1024;

/// An opaque picture in 16-bit colour.
#[derive(Clone, Debug)]
pub struct Picture(pub(super) Screen);

impl Picture {
    /// A picture from rows of RGB565 pixels, or `None` if they are not `width` by `height`, or a
    /// side is not from 1 to 1024.
    pub fn new(width: u32, height: u32, pixels: Vec<u16>) -> Option<Picture> {
        let fits = |side| (1..=MAX_SIDE as u32).contains(&side);
        (fits(width) && fits(height) && pixels.len() == (width * height) as usize).then(|| {
            let mut screen = Screen::new(Size::new(width, height));
            screen.pixels = pixels;
            Picture(screen)
        })
    }
}
