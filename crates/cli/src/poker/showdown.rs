//! `arcade showdown`.

use crate::Outcome;
use crate::rows::Rows;
use arcade_rules::poker::{BySeat, Hand, Seat, Showdown};
use arcade_rules::{Card, card_words, parse_cards};
use std::io::{self, BufWriter, Write};

const EXAMPLE: &str = "write two hands, such as As Ks Qs Js Ts vs 2c 2d 2h 2s 3c";
const LONGEST_ROW: usize = 1000;

pub fn run() -> Outcome {
    let mut rows = Rows::new(io::stdin().lock(), LONGEST_ROW);
    let mut output = BufWriter::new(io::stdout().lock());
    let (mut heading, mut has_begun) = (None, false);
    while let Some((number, cells)) = rows.next()? {
        let line = cells.join(" ");
        match read_line(&line).or_else(|cause| read_line(&without_notes(&cells)).map_err(|_| cause))
        {
            Ok(showdown) => {
                has_begun = true;
                writeln!(output, "{}", verdict(showdown))?;
            }
            Err(_) if !has_begun && is_heading(&line) => heading = heading.or(Some(number)),
            Err(cause) => return Err(format!("line {number}: {cause}").into()),
        }
        // Whoever is typing, or waiting at the other end of a pipe, gets each answer at once.
        if rows.may_wait() {
            output.flush()?;
        }
    }
    match heading.filter(|_| !has_begun) {
        Some(number) => Err(format!("line {number}: {EXAMPLE}").into()),
        None => Ok(output.flush()?),
    }
}

/// A row, less the columns at either end that hold something else, such as a number or a remark.
fn without_notes(cells: &[String]) -> String {
    let is_cards = |cell: &String| parse_cards(cell).next().is_some_and(|card| card.is_ok());
    let ends = cells
        .iter()
        .position(is_cards)
        .zip(cells.iter().rposition(is_cards));
    ends.map(|(first, last)| cells[first..=last].join(" "))
        .unwrap_or_default()
}

/// One word that is a card proves nothing: "as" and "ad" are English too.
fn is_heading(line: &str) -> bool {
    parse_cards(line).flatten().count() <= 1
}

/// The two hands may share cards, so any two can be compared.
fn read_line(line: &str) -> Outcome<Showdown> {
    let read = |text: &str, which: &str| {
        text.parse::<Hand>()
            .map_err(|cause| format!("{which} hand: {cause}"))
    };
    let words: Vec<&str> = card_words(line).collect();
    let (first, second) = match line.to_ascii_lowercase().find("vs") {
        Some(middle) => (
            line[..middle].into(),
            line[middle + 2..].trim_start_matches('.').into(),
        ),
        None if words.len() == 10 => (words[..5].join(" "), words[5..].join(" ")),
        None => {
            let cards = parse_cards(line).collect::<Result<Vec<Card>, _>>()?.len();
            return Err(format!("{EXAMPLE}: that takes ten cards, not {cards}").into());
        }
    };
    Ok(Showdown(BySeat {
        player: read(&first, "first")?,
        dealer: read(&second, "second")?,
    }))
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
