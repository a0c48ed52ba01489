//! Which hands a row's label means.

use crate::chart::key::{HandKind, RowKey};

/// Runs of letters, runs of digits and the signs of a range, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let sign = |c| match c {
        '–' | '—' | '−' => '-',
        '≥' => '+',
        '≤' => '<',
        c => c,
    };
    let text: Vec<char> = text.to_lowercase().chars().map(sign).collect();
    let runs = text.chunk_by(|a, b| {
        (a.is_alphabetic() && b.is_alphabetic()) || (a.is_numeric() && b.is_numeric())
    });
    let runs = runs.filter(|run| run[0].is_alphanumeric() || "+-<>".contains(run[0]));
    runs.map(|run| run.iter().collect()).collect()
}

/// The points of a card named in lower case, with the ace as 11.
pub fn card_points(word: &str) -> Option<u8> {
    const NAMES: [&str; 10] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "ace",
    ];
    match word {
        "a" => Some(11),
        "t" | "j" | "q" | "k" | "jack" | "queen" | "king" => Some(10),
        _ => (2..=11)
            .zip(NAMES)
            .find(|(points, name)| *name == word || word.parse() == Ok(*points))
            .map(|(points, _)| points),
    }
}

fn kind_named(word: &str) -> Option<HandKind> {
    match word {
        "hard" => Some(HandKind::Hard),
        "soft" => Some(HandKind::Soft),
        "pair" | "pairs" | "splits" | "splitting" => Some(HandKind::Pair),
        _ => None,
    }
}

/// Takes `3 cards` out of some words.
fn take_cards(words: &mut Vec<String>) -> Option<u8> {
    let end = words.iter().position(|word| word.starts_with("card"))?;
    let start = words[..end].iter().rposition(|word| word != "-")?;
    let cards = words[start].parse().ok()?;
    words.drain(start..=end);
    Some(cards)
}

/// What a bare number means in the rows below.
#[derive(Clone, Copy)]
pub struct Heading {
    kind: HandKind,
    cards: u8,
}

impl Default for Heading {
    fn default() -> Heading {
        Heading {
            kind: HandKind::Hard,
            cards: 2,
        }
    }
}

impl Heading {
    /// Such as `Soft totals` or `hard_3_cards`, but not `Soft 17: dealer hits`.
    pub fn of(text: &str) -> Option<Heading> {
        let mut words = words(text);
        let cards = take_cards(&mut words).unwrap_or(2);
        let kind = kind_named(words.first()?)?;
        let is_row = text.split_whitespace().count() > 10
            || words.iter().any(|word| word.parse::<u32>().is_ok());
        (!is_row).then_some(Heading { kind, cards })
    }
}

/// Stands for a card written `A`, where 11 may be a total.
const ACE: u8 = 1;

/// The rows that a label such as `16`, `H16`, `A,7`, `88`, `13-16` or `17+` is for.
pub fn rows_named(label: &str, heading: Heading) -> Option<Vec<RowKey>> {
    let mut words = words(label);
    let cards = take_cards(&mut words).unwrap_or(heading.cards);
    let (mut named, mut values, mut is_range, mut reach) = (None, Vec::new(), false, None);
    let card = |word: &str| card_points(word).map(|it| if it == 11 { ACE } else { it });
    for word in &words {
        match word.as_str() {
            "h" => named = Some(HandKind::Hard),
            "p" => named = Some(HandKind::Pair),
            // The plural of `8s`, unless that could be a soft total.
            "s" if matches!(values[..], [..=11]) => named = Some(HandKind::Pair),
            "s" => named = Some(HandKind::Soft),
            "aces" | "as" => values.extend([ACE, ACE]),
            "tens" => values.extend([10, 10]),
            "-" | "to" => is_range = true,
            "+" | "more" | "higher" | "up" | "above" | "over" if reach.is_none() => {
                reach = Some(21)
            }
            "less" | "lower" | "under" | "below" if !values.is_empty() => reach = Some(0),
            "<" if label.contains(['=', '≤']) => reach = Some(0),
            ">" if label.contains('=') => reach = Some(21),
            "or" | "and" | "of" | "total" | "totals" | "hand" | "hands" | "your" | "player" => {}
            "1010" => values.extend([10, 10]),
            "1111" => values.extend([ACE, ACE]),
            word if kind_named(word).is_some() => named = kind_named(word),
            word => match word.parse::<u8>() {
                Ok(total @ 1..=21) => values.push(total),
                Ok(twice @ 22..=99) if twice % 11 == 0 => values.extend([twice / 11; 2]),
                Ok(_) => return None,
                Err(_) if card(word).is_some() => values.extend(card(word)),
                Err(_) => {
                    let letters = word
                        .strip_prefix('p')
                        .inspect(|_| named = Some(HandKind::Pair));
                    let letters = Some(letters.unwrap_or(word)).filter(|it| it.len() <= 2)?;
                    for letter in letters.chars() {
                        values.push(card(&letter.to_string())?);
                    }
                }
            },
        }
    }
    let kind = named.unwrap_or(heading.kind);
    let one = |value| (kind, if value == ACE { 11 } else { value });
    let two = |first, second| match (first, second) {
        (ACE, ACE) if named == Some(HandKind::Soft) => Some((HandKind::Soft, 12)),
        (..=11, _) if first == second => Some((HandKind::Pair, one(first).1)),
        (ACE, other @ ..=10) | (other @ ..=10, ACE) => Some((HandKind::Soft, 11 + other)),
        _ => None,
    };
    let (first, last) = match values[..] {
        [ACE] if kind != HandKind::Pair => return None,
        [value] => (one(value), one(value)),
        [a, b] if two(a, b).is_some() => (two(a, b)?, two(a, b)?),
        [a, b] if is_range => (one(a), one(b)),
        [ACE, a, b] if is_range => (two(ACE, a)?, two(ACE, b)?),
        [a, b, c, d] => (two(a, b)?, two(c, d)?),
        _ => return None,
    };
    let (kind, possible) = (first.0, first.0.points());
    let is_possible = |points| possible.contains(&points) || (kind == HandKind::Hard && points < 4);
    if last.0 != kind || !is_possible(first.1) || !is_possible(last.1) {
        return None;
    }
    let ends = [first.1, last.1, reach.unwrap_or(first.1)];
    let points = *ends.iter().min()?..=*ends.iter().max()?;
    let row = |points| RowKey {
        cards,
        kind,
        points,
    };
    Some((points.filter(|it| possible.contains(it)).map(row)).collect())
}
