//! The screen as a PNG file, and PNG files as a layout's pictures.

use crate::Outcome;
use arcade_nextion::{
    emulator::{Panel, Picture},
    rgb565,
};
use std::{fs, io::BufReader, path::Path};

/// Replaces the file in one step, so that a viewer never reads half a picture.
pub fn write(panel: &Panel, path: &Path) -> Outcome {
    let (width, height) = panel.size();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&panel.rgba())?;

    let written = crate::file::write(path, bytes);
    Ok(written.map_err(|error| format!("cannot write {path:?}: {error}"))?)
}

/// A panel's pictures are opaque, so clear parts come out white.
pub fn read(path: &Path) -> Outcome<Picture> {
    const TOO_LARGE: &str = "a picture is at most 1024 pixels a side";
    let mut decoder = png::Decoder::new(BufReader::new(fs::File::open(path)?));
    decoder.set_transformations(
        png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
    );
    let mut reader = decoder
        .read_info()
        .map_err(|error| format!("it is not a PNG: {error}"))?;
    let (width, height) = reader.info().size();
    if width.max(height) > 1024 {
        return Err(TOO_LARGE.into());
    }
    let mut samples = vec![0; reader.output_buffer_size().ok_or(TOO_LARGE)?];
    let channels = reader.next_frame(&mut samples)?.color_type.samples();
    let pixels = samples.chunks(channels).map(|pixel| {
        let alpha = u32::from(pixel[channels - 1]);
        let over_white = |channel: usize| {
            (u32::from(pixel[channel.min(channels - 2)]) * alpha + 255 * (255 - alpha)) / 255
        };
        rgb565(over_white(0) << 16 | over_white(1) << 8 | over_white(2))
    });
    Ok(Picture::new(width, height, pixels.collect()).ok_or(TOO_LARGE)?)
}
