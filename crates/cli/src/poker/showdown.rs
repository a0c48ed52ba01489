//! `arcade showdown`.

use crate::Outcome;
use arcade_rules::poker::{BySeat, Hand, Seat, Showdown};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

const LONGEST_LINE: usize = 1000;

pub fn run() -> Outcome {
    let mut input = BufReader::new(io::stdin().lock());
    let mut output = BufWriter::new(io::stdout().lock());
    let mut line = Vec::new();
    for number in 1u64.. {
        // Whoever is typing, or waiting at the other end of a pipe, gets each answer at once.
        if input.buffer().is_empty() {
            output.flush()?;
        }
        line.clear();
        let mut limited = input.by_ref().take(LONGEST_LINE as u64 + 1);
        if limited.read_until(b'\n', &mut line)? == 0 {
            break;
        }
        match read_line(&line).map_err(|cause| format!("line {number}: {cause}"))? {
            Some(showdown) => writeln!(output, "{}", verdict(showdown))?,
            None => continue,
        }
    }
    Ok(output.flush()?)
}

/// A blank line holds no showdown. The two hands may share cards, so any two can be compared.
fn read_line(line: &[u8]) -> Outcome<Option<Showdown>> {
    if line.len() > LONGEST_LINE {
        return Err(format!("it is longer than {LONGEST_LINE} bytes").into());
    }
    let line = str::from_utf8(line).map_err(|_| "it is not UTF-8 text")?;
    if line.trim_start_matches('\u{feff}').trim().is_empty() {
        return Ok(None);
    }
    let middle = line.to_ascii_lowercase().find("vs").ok_or(
        "write two hands with \"vs\" between them, such as As Ks Qs Js Ts vs 2c 2d 2h 2s 3c",
    )?;
    let read = |text: &str, which: &str| {
        text.parse::<Hand>()
            .map_err(|cause| format!("{which} hand: {cause}"))
    };
    Ok(Some(Showdown(BySeat {
        player: read(&line[..middle], "first")?,
        dealer: read(line[middle + 2..].trim_start_matches('.'), "second")?,
    })))
}

fn verdict(showdown: Showdown) -> String {
    let winner = match showdown.winner() {
        Some(Seat::Player) => "first",
        Some(Seat::Dealer) => "second",
        None => "tie",
    };
    let [first, second] = Seat::BOTH.map(|seat| showdown.hand(seat).name());
    format!("{winner} ({first} vs {second}) {}", showdown.reason())
}
