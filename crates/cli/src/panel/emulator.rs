//! `arcade panel`.

use super::{finger, line::Transport, png_file};
use crate::Outcome;
use arcade_nextion::emulator::{Layout, Panel, Quirk, Timing};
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
    // Its value may be left out, so the hint keeps a flag that follows from being taken for one.
    #[arg(long, value_name = "MODEL", value_hint = clap::ValueHint::Other, num_args = 0..=1, default_missing_value = "NX4832T035_011R", conflicts_with = "layout")]
    blank: Option<String>,
    /// Keep a picture of the screen in this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Be as slow as the device over a page change or a restart
    #[arg(long)]
    real_timing: bool,
    /// Misbehave as some real panels do: ack-before-data, ack-after-data, lose-after-connect,
    /// refuse-after-connect, demo-gauge, demo-pages, demo-repaint or portrait
    #[arg(long = "quirk", value_name = "NAME", value_delimiter = ',')]
    quirks: Vec<Quirk>,
}

impl Args {
    pub fn run(self) -> Outcome {
        let layout = match (&self.layout, &self.blank) {
            (Some(path), _) => self
                .read_layout(path)
                .map_err(|error| format!("layout {path:?}: {error}"))?,
            (_, Some(model)) => Layout::blank(model)?,
            _ => arcade_console::PROJECT.parse()?,
        };
        let mut panel = Panel::new(self.quirks.iter().copied().fold(layout, Layout::with_quirk));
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

    fn read_layout(&self, path: &Path) -> Outcome<Layout> {
        self.keep_safe(path)?;
        let mut bytes = Vec::new();
        let limit = Layout::MAX_BYTES as u64 + 1;
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        if bytes.len() > Layout::MAX_BYTES {
            return Err("it is over the limit of 1 MB".into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let folder = path.parent().unwrap_or(Path::new(""));
        let load = |file: &str| {
            let path = folder.join(file);
            let picture = self.keep_safe(&path).and_then(|()| png_file::read(&path));
            picture.map_err(|error| error.to_string())
        };
        Ok(Layout::parse_with(&text, load)?)
    }

    /// Refuses a `--png` that is one of the layout's own files.
    fn keep_safe(&self, input: &Path) -> Outcome {
        // Opening a pipe to compare it would wait for a writer.
        let is_input =
            |png: &PathBuf| png.is_file() && same_file::is_same_file(png, input).unwrap_or(false);
        match self.png.as_ref().is_some_and(is_input) {
            true => Err("--png would overwrite it: choose another name for the picture".into()),
            false => Ok(()),
        }
    }
}
