//! A way of playing: a habit, with some cells changed. A link holds it.

use crate::browser::link::Link;
use arcade_odds::{Cell, CellKey, Chart, ChartError, Habit, HandKind, RowKey};
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, Rules};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnPlay {
    pub habit: Habit,
    pub edits: BTreeMap<CellKey, Cell>,
}

impl OwnPlay {
    /// Takes `strategy`, and `cells` such as `hard-16-10-S,pairs-A-6-H`.
    pub fn read(link: &mut Link) -> Result<OwnPlay, String> {
        let (habit, cells) = (
            link.take_parsed("strategy")?.unwrap_or_default(),
            link.take("cells").unwrap_or_default(),
        );
        let words = cells
            .split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty());
        let edits = words.map(|word| {
            read_edit(word).map_err(|cause| format!("in the cell {}, {cause}", Excerpt::of(word)))
        });
        Ok(OwnPlay {
            habit,
            edits: edits.collect::<Result<_, _>>()?,
        })
    }

    pub fn query(&self) -> String {
        let word = |(key, cell): (&CellKey, &Cell)| {
            format!(
                "{}-{}-{}-{cell}",
                key.row.section(),
                key.row.label(),
                key.up_label()
            )
        };
        let cells = self.edits.iter().map(word).collect::<Vec<_>>().join(",");
        format!(
            "strategy={}{}{cells}",
            self.habit,
            if cells.is_empty() { "" } else { "&cells=" }
        )
    }

    /// An edit to a row that these rules lack waits for rules that have it.
    pub fn chart(&self, rules: &Rules, basic: &Chart) -> Chart {
        let mut chart = self.habit.chart(rules, basic);
        self.edits
            .iter()
            .for_each(|(&key, &cell)| _ = chart.set(key, cell));
        chart
    }
}

fn read_edit(word: &str) -> Result<(CellKey, Cell), String> {
    let [section, label, up, cell] = word.split('-').collect::<Vec<_>>()[..] else {
        return Err(
            "write the section, the hand, the dealer's card and the move, as in hard-16-10-S"
                .into(),
        );
    };
    let is_named = |row: &RowKey| {
        row.section().eq_ignore_ascii_case(section) && row.label().eq_ignore_ascii_case(label)
    };
    let row = RowKey::all()
        .find(is_named)
        .ok_or("no chart has such a hand")?;
    let (key, cell) = (row.against_named(up), cell.parse::<Cell>());
    match (
        key.map_err(|cause| cause.to_string())?,
        cell.map_err(|cause| cause.to_string())?,
    ) {
        (_, cell) if cell.fallback == Move::Split && row.kind != HandKind::Pair => {
            Err(ChartError::NotAPair.to_string())
        }
        edit => Ok(edit),
    }
}

#[test]
fn a_way_of_playing_survives_its_link_and_a_bad_cell_is_named() {
    let read =
        |cells: &str| OwnPlay::read(&mut Link::new("lab", vec![("cells".into(), cells.into())]));
    let play = read("HARD-16-t-stand, pairs-a-6-Rp,soft_3_cards-18-11-h").unwrap();
    assert_eq!(
        play.query(),
        "strategy=chart&cells=hard-16-10-S,pairs-A-6-Rp,soft_3_cards-18-A-H"
    );
    for (cell, cause) in [
        ("hard-16-10", "as in hard-16-10-S"),
        ("hard-30-10-S", "no chart has such a hand"),
        ("hard-16-1-S", "not a dealer's card"),
        ("hard-16-10-X", "not a move"),
        ("hard-16-10-P", "only a pair"),
    ] {
        let message = read(cell).unwrap_err();
        assert!(
            message.contains(cell) && message.contains(cause),
            "{message}"
        );
    }
}
