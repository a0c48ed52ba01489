//! Touches, typed on standard input.

use arcade_nextion::emulator::Panel;
use arcade_rules::Excerpt;
use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{Receiver, sync_channel},
    thread,
};

pub const HELP: &str = "Lines on standard input:
  touch X Y   press the screen and let go
  press X Y   press and hold
  slide X Y   move the finger that is holding
  release     let go
  reset       restart the panel
  quit        exit";

const MAX_LINE_BYTES: u64 = 256;

/// Lines of standard input, each cut to a sane length.
pub fn typed_lines() -> Receiver<String> {
    let (sender, lines) = sync_channel(64);
    thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            if input
                .by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)?
                == 0
            {
                return Ok(());
            }
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let _ = sender.send(String::from_utf8_lossy(&line).into_owned());
        }
    });
    lines
}

/// Does what a line says. Returns whether to go on.
pub fn obey(line: &str, panel: &mut Panel) -> Result<bool, String> {
    let lower = line.to_ascii_lowercase();
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}');
    let words: Vec<&str> = lower
        .split(separates)
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        [] => {}
        [verb @ ("touch" | "press" | "slide"), x, y] => {
            let (width, height) = panel.size();
            let (x, y) = (coordinate("x", x, width)?, coordinate("y", y, height)?);
            if verb == "slide" {
                panel.slide(x, y);
            } else {
                panel.release();
                panel.press(x, y);
            }
            if verb == "touch" {
                panel.release();
            }
        }
        ["release"] => panel.release(),
        ["reset"] => panel.reset(),
        ["quit"] => return Ok(false),
        _ => {
            let line = Excerpt::of(line.trim());
            return Err(format!(
                "{line} is not touch X Y, press X Y, slide X Y, release, reset or quit"
            ));
        }
    }
    Ok(true)
}

fn coordinate(axis: &str, word: &str, length: u16) -> Result<u16, String> {
    let on_screen = word.parse().ok().filter(|&at| at < length);
    on_screen.ok_or_else(|| {
        format!(
            "{axis} is {}, but the screen has 0 to {}",
            Excerpt::of(word),
            length - 1
        )
    })
}
