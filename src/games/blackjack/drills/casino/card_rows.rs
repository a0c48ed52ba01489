//! The chart as a strategy card has it: like rows merged, and named as the cards are seen.

use arcade_odds::{Cell, Chart, HandKind, Row, RowKey, UP_CARDS};
use arcade_rules::blackjack::{Rules, Table};

pub struct Block {
    pub title: &'static str,
    pub rows: Vec<(String, [Option<Cell>; 10])>,
}

fn name(key: RowKey) -> String {
    match (key.kind, key.points) {
        (HandKind::Hard, points) => points.to_string(),
        (HandKind::Soft, 12) => "A-A".into(),
        (HandKind::Soft, points) => format!("A-{}", points - 11),
        (HandKind::Pair, _) => format!("{0}-{0}", key.label()),
    }
}

fn label(like: &[&Row]) -> String {
    let (first, last) = (like[0].key, like[like.len() - 1].key);
    match (first.kind, like.len()) {
        (_, 1) => name(first),
        (HandKind::Hard, _) if first.points <= 5 => format!("{} or less", last.points),
        (HandKind::Hard, _) if last.points >= 20 => format!("{} or more", first.points),
        (_, 2) => format!("{}, {}", name(first), name(last)),
        _ => format!("{} to {}", name(first), name(last)),
    }
}

pub fn blocks(chart: &Chart, rules: &Rules) -> Vec<Block> {
    let is_on_card = |row: &&Row| match (row.key.kind, row.key.points) {
        _ if row.key.cards != 2 => false,
        (HandKind::Pair, _) => rules.hands > 1,
        (HandKind::Hard, 4) | (HandKind::Soft, 12) => rules.hands == 1,
        (_, points) => points < 21,
    };
    let block = |section: &arcade_odds::Section| {
        let rows: Vec<_> = section.rows.iter().filter(is_on_card).collect();
        let merged = rows.chunk_by(|one, next| one.cells == next.cells);
        Some(Block {
            title: ["Hard", "Soft", "Pairs"][rows.first()?.key.kind as usize],
            rows: merged.map(|like| (label(like), like[0].cells)).collect(),
        })
    };
    chart.sections.iter().filter_map(block).collect()
}

impl Block {
    /// A sentence for each row, for those who cannot see the card.
    pub fn in_words(&self) -> Vec<String> {
        let row = |(label, cells): &(String, [Option<Cell>; 10])| {
            let columns: Vec<_> = cells.iter().flatten().zip(UP_CARDS).collect();
            let run = |run: &[(&Cell, &str)]| {
                let (cell, last) = (run[0].0, run[run.len() - 1].1);
                let mut words = cell.best.label(Table::Casino).to_owned();
                if cell.fallback != cell.best {
                    words += &format!(", or else {},", cell.fallback.key());
                }
                match run.len() {
                    1 => format!("{words} against {last}."),
                    _ => format!("{words} against {} to {last}.", run[0].1),
                }
            };
            let runs: Vec<_> = columns
                .chunk_by(|one, next| one.0 == next.0)
                .map(run)
                .collect();
            format!("{} {label}: {}", self.title, runs.join(" "))
        };
        self.rows.iter().map(row).collect()
    }
}

#[test]
fn like_rows_are_merged_as_on_the_published_card() {
    let rules = Table::Casino.rules();
    let blocks = blocks(&arcade_odds::Analysis::of(&rules).chart(), &rules);
    let labels = |block: &Block| {
        block
            .rows
            .iter()
            .map(|row| &*row.0)
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(
        blocks.iter().map(labels).collect::<Vec<_>>(),
        [
            "8 or less|9|10|11|12|13, 14|15|16|17 or more",
            "A-2, A-3|A-4, A-5|A-6|A-7|A-8, A-9",
            "2-2, 3-3|4-4|5-5|6-6|7-7|8-8|9-9|10-10|A-A",
        ]
    );
    assert_eq!(
        blocks[1].in_words()[3],
        "Soft A-7: Stand against 2. Double, or else stand, against 3 to 6. Stand against 7 to 8. Hit against 9 to A."
    );
}
