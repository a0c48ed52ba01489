//! The panel's pixels, on a canvas.

use arcade_nextion::emulator::Panel;
use leptos::prelude::window;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Keeps the canvas within what phones will allocate.
const MOST_SCALE: f64 = 8.0;

/// The canvas is a whole multiple of the panel, at least as fine as the screen. So every pixel
/// has a hard edge and the same size, at any zoom.
#[derive(Default)]
pub struct Canvas {
    /// The revision and the scale last drawn.
    drawn: Option<(u64, u32)>,
}

impl Canvas {
    pub fn show(&mut self, panel: &Panel, canvas: &HtmlCanvasElement) {
        let pinch = window()
            .visual_viewport()
            .map_or(1.0, |viewport| viewport.scale());
        let screen_pixels =
            f64::from(canvas.client_width()) * window().device_pixel_ratio() * pinch;
        let scale = (screen_pixels / f64::from(panel.size().0))
            .ceil()
            .clamp(1.0, MOST_SCALE) as u32;
        let wanted = Some((panel.revision(), scale));
        if self.drawn != wanted {
            self.drawn = draw(panel, canvas, scale).and(wanted);
        }
    }
}

fn draw(panel: &Panel, canvas: &HtmlCanvasElement, scale: u32) -> Option<()> {
    let (width, height) = (u32::from(panel.size().0), u32::from(panel.size().1));
    if canvas.width() != width * scale {
        canvas.set_width(width * scale);
        canvas.set_height(height * scale);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // The image is a view of these bytes, not a copy, so they must outlive it.
    let pixels = panel.rgba();
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()?;
    // The canvas enlarges its own corner over the whole of itself.
    let (width, height, scale) = (f64::from(width), f64::from(height), f64::from(scale));
    context.set_image_smoothing_enabled(false);
    context
        .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            canvas,
            0.0,
            0.0,
            width,
            height,
            0.0,
            0.0,
            width * scale,
            height * scale,
        )
        .ok()
}
