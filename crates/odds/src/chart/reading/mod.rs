//! Reading a chart as people publish, save or paste it.

mod label;
pub(super) mod moves;
mod sheet;

use super::key::{HandKind, RowKey};
use super::{Cell, Chart};
use crate::composition::KINDS;
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, Rules};
use label::{Heading, rows_named};
use moves::Written;
use sheet::{Header, Line};
use std::collections::BTreeMap;

/// A chart that was read from text.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reading {
    /// It has every row of the table's own chart.
    pub chart: Chart,
    /// Sentences on what the text left out, and how that was filled in.
    pub notes: Vec<String>,
}

/// `None` for a cell that cannot occur.
type Cells = [Option<Written>; KINDS];
/// The rows that the text has, each with its line number.
type Found = BTreeMap<RowKey, (u64, Cells)>;

impl Reading {
    /// The most bytes of text. Far more than any chart and its titles take.
    pub const LONGEST: usize = 1_000_000;

    /// Reads a chart for a table whose basic strategy is `basic`. An error names the line at fault.
    pub fn of(text: &str, rules: &Rules, basic: &Chart) -> Result<Reading, String> {
        if text.len() > Self::LONGEST {
            return Err("it is over 1 MB, which no chart is".into());
        }
        let (mut header, mut heading, mut found) = (None, Heading::default(), Found::new());
        for line in sheet::lines(text)? {
            let at_line = |cause: String| format!("line {}: {cause}", line.number);
            if let Some(next) = Header::of(&line).map_err(at_line)? {
                heading = Heading::of(&next.corner).unwrap_or(heading);
                header = Some(next);
            } else if let Some(next) = Heading::of(&line.cells.join(" ")) {
                heading = next;
            } else if let Some(header) = &header {
                let rows = read_row(&line, header, &mut heading, rules, basic).map_err(at_line)?;
                for (row, cells) in rows {
                    if let Some((first, _)) = found.insert(row, (line.number, cells)) {
                        let (second, row) = (line.number, name(row));
                        return Err(format!("lines {first} and {second} are both for {row}"));
                    }
                }
            }
        }
        match found.is_empty() {
            true => Err("it has no row such as 16,S,S,S,S,S,H,H,H,H,H under its header".into()),
            false => Ok(complete(&found, basic)),
        }
    }
}

fn name(row: RowKey) -> String {
    format!("{} {}", row.section(), row.label())
}

/// The rows that a line is for. A title or a legend is for none.
fn read_row(
    line: &Line,
    header: &Header,
    heading: &mut Heading,
    rules: &Rules,
    basic: &Chart,
) -> Result<Vec<(RowKey, Cells)>, String> {
    let is_move = |text: &str| Written::read(text, rules.double_after_split).is_some();
    let (labels, cells, extra) = header.split(line, is_move);
    let moves = cells.iter().filter(|cell| is_move(cell.1)).count();
    let label = labels.join(" ");
    let own_heading = labels.iter().find_map(|cell| Heading::of(cell));
    let rows = match rows_named(&label, own_heading.unwrap_or(*heading)) {
        Some(rows) if moves > 0 || cells.iter().all(|cell| !cell.1.is_empty()) => rows,
        None if moves >= 8 || (moves >= 3 && label.contains(|c: char| c.is_ascii_digit())) => {
            let label = Excerpt::of(label.trim());
            return Err(format!("{label} is not a hand: write it as 16, A7 or 8-8"));
        }
        _ => return Ok(Vec::new()),
    };
    // A spreadsheet's merged cell names the section in its first row alone.
    *heading = own_heading.filter(|_| !line.is_words).unwrap_or(*heading);
    if is_move(extra) {
        return Err("it has more moves than the header has cards".into());
    }
    let read = |row: RowKey| {
        let mut written = [None; KINDS];
        for &(up, text) in &cells {
            let key = row.against(up);
            let cell = || format!("the cell for {} against {}", name(row), key.up_label());
            let choice = match Written::read(text, rules.double_after_split) {
                _ if basic.cell(key).is_none() => continue,
                None if text.is_empty() => Err(format!("{} is missing", cell())),
                None if text.parse::<f64>().is_ok() => Err(format!(
                    "{} is a number, and charts number their moves differently: write H, S, D, P or R",
                    cell()
                )),
                choice => (choice.ok_or_else(|| super::ChartError::Move(Excerpt::of(text))))
                    .and_then(|choice| choice.in_row(row))
                    .map_err(|cause| format!("in {}, {cause}", cell())),
            }?;
            if *written[key.column()].get_or_insert(choice) != choice {
                return Err("its moves against the 10, J, Q and K differ".into());
            }
        }
        Ok((row, written))
    };
    let is_charted = |row: &RowKey| basic.rows().any(|known| known.key == *row);
    match rows.iter().find(|row| row.cards > 2 && !is_charted(row)) {
        Some(&row) => Err(format!("this table's chart has no row {}", name(row))),
        // Hard 21 and the like leave no choice.
        None => rows.into_iter().filter(is_charted).map(read).collect(),
    }
}

fn complete(found: &Found, basic: &Chart) -> Reading {
    let mut chart = basic.clone();
    let (mut from_basic, mut from_total, mut standing) = (Vec::new(), Vec::new(), Vec::new());
    // Totals come first in a chart, so they are settled before the rows that follow them.
    for row in basic.rows() {
        let total = RowKey::of_total(row.key.total(), 2);
        let is_split = |cell: &Cell| cell.fallback == Move::Split;
        let written = match found.get(&row.key) {
            Some((_, written)) => *written,
            None if found.contains_key(&total) && !row.cells.iter().flatten().any(is_split) => {
                from_total.push(row.key);
                [Some(Written::AsTotal); KINDS]
            }
            None => {
                from_basic.push(row.key);
                continue;
            }
        };
        for ((key, usual), written) in row.key.cells().zip(row.cells).zip(written) {
            let cell = match (written, usual) {
                (Some(Written::AsTotal), Some(usual)) => {
                    let cell = chart.cell(total.against(key.up)).unwrap_or(usual);
                    let best = [cell.best, cell.fallback][usize::from(key.row.cards > 2)];
                    Cell::new(best, cell.fallback)
                }
                (Some(Written::Bare(best)), Some(usual)) => {
                    let fallback = match (best, usual.fallback) {
                        (Move::Double, Move::Split) => Move::Hit,
                        (_, fallback) => fallback,
                    };
                    standing.extend((fallback == Move::Stand).then_some(row.key));
                    Cell::new(best, fallback)
                }
                (Some(Written::Whole(cell)), _) => cell,
                _ => continue,
            };
            _ = chart.set(key, cell);
        }
    }
    standing.dedup();
    let notes = [
        ("Filled in from basic strategy", from_basic),
        ("Filled in from your row for the same total", from_total),
        (
            "Read as standing when a double or surrender is not allowed",
            standing,
        ),
    ];
    let notes = notes.into_iter().filter(|(_, rows)| !rows.is_empty());
    Reading {
        chart,
        notes: (notes.map(|(how, rows)| format!("{how}: {}.", listed(&rows)))).collect(),
    }
}

/// Such as `hard 4 to 7, soft 20, pair of aces`.
fn listed(rows: &[RowKey]) -> String {
    let runs = rows.chunk_by(|a, b| (a.cards, a.kind, a.points + 1) == (b.cards, b.kind, b.points));
    let run = |run: &[RowKey]| {
        let first = match (run[0].kind, run[0].cards) {
            (HandKind::Hard, 2) => name(run[0]),
            _ => run[0].to_string(),
        };
        match run {
            [_, .., last] if last.kind == HandKind::Pair => format!("{first} to {last}")
                .replace("to pair of", "to")
                .replace("pair", "pairs"),
            [_, .., last] => format!("{first} to {}", last.points),
            _ => first,
        }
    };
    runs.map(run).collect::<Vec<_>>().join(", ")
}
