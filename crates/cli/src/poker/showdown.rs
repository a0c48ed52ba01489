//! `arcade showdown`.

use crate::Outcome;
use crate::rows::Rows;
use arcade_rules::poker::{BySeat, Hand, Seat, Showdown};
use arcade_rules::{Card, CardList, parse_cards};
use std::io::{self, BufWriter, Write};

const EXAMPLE: &str = "write two hands, such as As Ks Qs Js Ts vs 2c 2d 2h 2s 3c";
const MIXED: &str = "the header mixes the two hands' columns: keep each hand's five cards together";
const LONGEST_ROW: usize = 1000;

pub fn run() -> Outcome {
    let mut rows = Rows::new(io::stdin().lock(), LONGEST_ROW);
    let mut output = BufWriter::new(io::stdout().lock());
    let (mut heading, mut has_begun, mut is_reversed) = (None, false, false);
    while let Some((number, cells)) = rows.next()? {
        let line = cells.join(" ");
        let read = |line: &str| read_line(line, is_reversed);
        match read(&line).or_else(|cause| read(&without_notes(&cells)).map_err(|_| cause)) {
            Ok(showdown) => {
                has_begun = true;
                writeln!(output, "{}", verdict(showdown))?;
            }
            Err(_) if !has_begun && is_heading(&line) => {
                heading = heading.or(Some(number));
                is_reversed = match hands_named(&line)[..] {
                    [] | [_] => is_reversed,
                    [leftmost, _] => leftmost == Seat::Dealer,
                    _ => return Err(format!("line {number}: {MIXED}").into()),
                };
            }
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

/// The hands that a header names, from the left, as in `second,first` or `hand 2 vs hand 1`.
fn hands_named(header: &str) -> Vec<Seat> {
    let letters: Vec<char> = header.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    let words = runs.filter(|run| run[0].is_alphanumeric());
    let mut words: Vec<String> = words.map(String::from_iter).collect();
    // "first card" and the like number cards, but "first card 1" is the first hand's.
    words.extend([String::new(), String::new()]);
    let named = |words: &[String]| match [0, 1, 2].map(|place| words[place].as_str()) {
        ["first" | "second", "card", next] if next.parse::<u8>().is_err() => None,
        [_, "st" | "nd", "card"] => None,
        ["first", ..]
        | ["1", "st", _]
        | ["hand" | "player" | "seat" | "p", "1" | "one" | "a", _] => Some(Seat::Player),
        ["second", ..]
        | ["2", "nd", _]
        | ["hand" | "player" | "seat" | "p", "2" | "two" | "b", _] => Some(Seat::Dealer),
        _ => None,
    };
    let mut hands: Vec<Seat> = words.windows(3).filter_map(named).collect();
    hands.dedup();
    hands
}

/// The two hands may share cards, so any two can be compared.
fn read_line(line: &str, is_reversed: bool) -> Outcome<Showdown> {
    let mut hands: [String; 2] = match line.to_ascii_lowercase().find("vs") {
        Some(middle) => {
            [&line[..middle], line[middle + 2..].trim_start_matches('.')].map(Into::into)
        }
        None => {
            let read = |(place, card): (usize, Result<Card, _>)| {
                let which = ["first", "second"][usize::from((place >= 5) != is_reversed)];
                let has_begun = place > 0;
                card.map_err(|cause| match has_begun {
                    true => format!("{which} hand: {cause}"),
                    false => format!("{cause}"),
                })
            };
            let cards = parse_cards(line).enumerate().map(read);
            let cards = cards.collect::<Result<Vec<Card>, _>>()?;
            if cards.len() != 10 {
                return Err(format!("{EXAMPLE}: that takes ten cards, not {}", cards.len()).into());
            }
            [&cards[..5], &cards[5..]].map(|hand| CardList(hand).to_string())
        }
    };
    if is_reversed {
        hands.reverse();
    }
    let read = |text: &str, which: &str| {
        text.parse::<Hand>()
            .map_err(|cause| format!("{which} hand: {cause}"))
    };
    Ok(Showdown(BySeat {
        player: read(&hands[0], "first")?,
        dealer: read(&hands[1], "second")?,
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
