//! `arcade panel`.

use super::{finger, line::Transport, png_file};
use crate::Outcome;
use arcade_nextion::emulator::{Layout, Panel, Timing};
use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// A screen that keeps changing is written this often.
const PICTURE_INTERVAL: Duration = Duration::from_millis(40);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    transport: Transport,
    /// The panel's project [default: Card Arcade's]
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
    /// Be a panel from the shop, with no project
    #[arg(long, value_name = "MODEL", num_args = 0..=1, default_missing_value = "NX4832T035_011R", conflicts_with = "layout")]
    blank: Option<String>,
    /// Keep a picture of the screen in this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Be as slow as the device over a page change or a restart
    #[arg(long)]
    real_timing: bool,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut panel = Panel::new(match (&self.layout, &self.blank) {
            (Some(path), _) => {
                read_layout(path).map_err(|error| format!("layout {path:?}: {error}"))?
            }
            (_, Some(model)) => Layout::blank(&model.to_ascii_uppercase())?,
            _ => arcade_console::PROJECT.parse()?,
        });
        // It started before anyone was listening.
        panel.take_output();
        if self.real_timing {
            panel.set_timing(Timing::Device);
        }
        let mut line = self.transport.open(panel.baud())?;
        let mut pictured = self.save_picture(&panel)?;
        writeln!(io::stdout(), "{}", line.name)?;

        let typed = finger::typed_lines();
        let mut clock = Instant::now();
        loop {
            let bytes = line.read()?;
            let elapsed_ms = clock.elapsed().as_millis() as u32;
            clock += Duration::from_millis(elapsed_ms.into());
            panel.advance(elapsed_ms);
            panel.receive(&bytes);
            match typed
                .try_recv()
                .map(|command| finger::obey(&command, &mut panel))
            {
                Ok(Ok(false)) => return self.save_picture(&panel).map(drop),
                Ok(Err(cause)) => drop(writeln!(io::stderr(), "error: {cause}")),
                _ => {}
            }
            line.write(panel.take_output(), panel.baud());
            if pictured.0 != panel.revision() && pictured.1.elapsed() >= PICTURE_INTERVAL {
                pictured = self.save_picture(&panel)?;
            }
        }
    }

    /// Returns which screen was saved, and when.
    fn save_picture(&self, panel: &Panel) -> Outcome<(u64, Instant)> {
        if let Some(path) = &self.png {
            png_file::write(panel, path)?;
        }
        Ok((panel.revision(), Instant::now()))
    }
}

fn read_layout(path: &Path) -> Outcome<Layout> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(Layout::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > Layout::MAX_BYTES {
        return Err("it is over the limit of 1 MB".into());
    }
    let text = decode(bytes)
        .ok_or("it is not UTF-8 text; the Nextion Editor's .HMI and .tft files cannot be read")?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let load = |file: &str| png_file::read(&folder.join(file)).map_err(|error| error.to_string());
    Ok(Layout::parse_with(&text, load)?)
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell can write.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16(&units).ok()
}
