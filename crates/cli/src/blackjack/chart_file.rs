//! A chart as CSV: `section,hand,2,…,A`, then a line for each row.

use crate::{Outcome, rows::Rows, sheet::Sheet};
use arcade_odds::{Chart, HandKind, RowKey, UP_CARDS};
use std::{collections::BTreeMap, io::Read};

/// Far more than any chart and its titles take.
const LARGEST_FILE: u64 = 1_000_000;

pub fn write(chart: &Chart, mut sheet: Sheet) -> Outcome {
    sheet.write(("section", "hand", UP_CARDS))?;
    for section in &chart.sections {
        for row in &section.rows {
            sheet.write((
                &section.key,
                &row.label,
                row.cells.map(|cell| cell.to_string()),
            ))?;
        }
    }
    sheet.finish()
}

/// Where a file keeps each thing, counting from 0.
struct Columns {
    section: usize,
    hand: usize,
    /// In the order of [`UP_CARDS`].
    up_cards: [usize; 10],
}

impl Columns {
    /// `None` for a line above the header.
    fn of(cells: &[String]) -> Outcome<Option<Columns>> {
        let named = |name| {
            cells
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        let Some((section, hand)) = named("section").zip(named("hand")) else {
            return Ok(None);
        };
        let column = |cell: &str| {
            let key = RowKey::new(HandKind::Hard, 4).against_named(cell);
            key.ok().map(|key| key.column())
        };
        let mut up_cards = [0; 10];
        for (wanted, up) in UP_CARDS.iter().enumerate() {
            let places = (0..cells.len()).filter(|&place| column(&cells[place]) == Some(wanted));
            up_cards[wanted] = match places.collect::<Vec<_>>()[..] {
                [place] => place,
                [] => Err(format!("the header has no column for the dealer's {up}"))?,
                _ => Err(format!("the header has two columns for the dealer's {up}"))?,
            };
        }
        Ok(Some(Columns {
            section,
            hand,
            up_cards,
        }))
    }

    /// Copies one line into the chart.
    fn read(&self, cells: &[String], chart: &mut Chart) -> Outcome<RowKey> {
        let cell = |place: usize| cells.get(place).map_or("", String::as_str);
        let row = chart.row_named(cell(self.section), cell(self.hand))?;
        for (key, place) in row.cells().zip(self.up_cards) {
            let name = format!(
                "{} {} against {}",
                row.section(),
                row.label(),
                key.up_label()
            );
            if cell(place).is_empty() {
                return Err(format!("the cell for {name} is missing").into());
            }
            let placed = cell(place).parse().and_then(|cell| chart.set(key, cell));
            placed.map_err(|cause| format!("in the cell for {name}, {cause}"))?;
        }
        Ok(row)
    }
}

/// Reads a chart that has the same rows as `basic`.
pub fn read(file: impl Read, basic: &Chart) -> Outcome<Chart> {
    let mut bytes = Vec::new();
    if file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err("it is over 1 MB, which no chart is".into());
    }
    // The lab ends each row with a link, which is as long as the changes are many.
    let (mut lines, mut chart) = (Rows::new(&bytes[..], bytes.len()), basic.clone());
    let (mut header, mut found) = (None, BTreeMap::new());
    while let Some((number, cells)) = lines.next()? {
        let at_line = |cause| format!("line {number}: {cause}");
        if let Some(columns) = Columns::of(&cells).map_err(at_line)? {
            header = Some(columns);
        } else if let Some(columns) = &header {
            let row = columns.read(&cells, &mut chart).map_err(at_line)?;
            if let Some(first) = found.insert(row, number) {
                let (section, label) = (row.section(), row.label());
                Err(format!(
                    "lines {first} and {number} are both for {section} {label}"
                ))?;
            }
        }
    }
    if header.is_none() {
        Err(
            "it has no header such as section,hand,2,3,4,5,6,7,8,9,10,A: start from `arcade chart --csv`",
        )?;
    }
    match basic.cells().find(|(key, _)| !found.contains_key(&key.row)) {
        Some((key, _)) => Err(format!(
            "the row for {} {} is missing",
            key.row.section(),
            key.row.label()
        )
        .into()),
        None => Ok(chart),
    }
}
