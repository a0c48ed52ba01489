//! Charts in the shapes that people publish.

use crate::{CASINO, rules};
use arcade_odds::{Analysis, Cell, Chart, Habit, HandKind, Reading, RowKey};
use arcade_rules::blackjack::{Move, Rules};
use std::sync::LazyLock;

static BASIC: LazyLock<Chart> = LazyLock::new(|| Analysis::of(&CASINO).chart());
const HEADER: &str = "hand,2,3,4,5,6,7,8,9,10,A\n";

fn read(text: &str) -> Result<Reading, String> {
    Reading::of(text, &CASINO, &BASIC)
}

/// How the chart's cells against a 2 differ from basic strategy.
fn changes(rows: &str) -> String {
    let chart = read(&format!("{HEADER}{rows}")).unwrap().chart;
    let changes = chart.changes_from(&BASIC).filter(|it| it.0.up == 2);
    let changes: Vec<_> = changes
        .map(|(key, cell)| format!("{} {cell}", key.row))
        .collect();
    changes.join(", ")
}

fn row(label: &str, cell: &str) -> String {
    format!("{label}{}\n", format!(",{cell}").repeat(10))
}

fn card(points: u8, ten: &str) -> String {
    match points {
        1 | 11 => "A".into(),
        10 => ten.into(),
        _ => points.to_string(),
    }
}

#[test]
fn a_whole_chart_is_read_in_each_usual_shape() {
    let timid = Habit::NeverBust.chart(&CASINO, &BASIC);
    type Shape = (
        &'static str,
        &'static str,
        [&'static str; 3],
        fn(Cell) -> String,
    );
    let letters = |cell: Cell| cell.to_string();
    let words = |cell: Cell| match cell.best == cell.fallback {
        true => cell.best.to_string(),
        false => format!("{}/{}", cell.best, cell.fallback),
    };
    let capitals = |cell: Cell| cell.to_string().to_uppercase().replace('P', "SP");
    // In a label, # is the total and @ the card.
    let shapes: [Shape; 8] = [
        (",2,3,4,5,6,7,8,9,T,A", ",", ["#", "A@", "@@"], letters),
        (
            "Hand,2,3,4,5,6,7,8,9,10,A",
            ",",
            ["H#", "S#", "P@,@"],
            capitals,
        ),
        ("You,2,3,4,5,6,7,8,9,10,11", ",", ["#", "A,@", "@,@"], words),
        (
            ",2,3,4,5,6,7,8,9,10,A",
            ",",
            ["#", "\"A, @\"", "\"@, @\""],
            letters,
        ),
        (
            "Player;Two;Three;Four;Five;Six;Seven;Eight;Nine;Ten;Ace",
            ";",
            ["Hard #", "Soft #", "Pair of @s"],
            words,
        ),
        (
            "\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA",
            "\t",
            ["#", "A-@", "@-@"],
            capitals,
        ),
        (
            "2 3 4 5 6 7 8 9 10 A",
            "  ",
            ["#", "Soft #", "@,@"],
            letters,
        ),
        (
            "| You | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | A |\n|--|--|",
            " | ",
            ["| **#**", "| A,@", "| @,@"],
            letters,
        ),
    ];
    for (header, separator, labels, write) in shapes {
        let mut text = format!("Dealer stands on soft 17\n6 decks\n{header}\n");
        for row in timid.sections.iter().flat_map(|it| it.rows.iter().rev()) {
            let RowKey { kind, points, .. } = row.key;
            let ten = if header.contains(",T,") { "T" } else { "10" };
            let card = card(
                if kind == HandKind::Soft {
                    points - 11
                } else {
                    points
                },
                ten,
            );
            let label = labels[kind as usize].replace('#', &points.to_string());
            if (kind, points) != (HandKind::Soft, 12) {
                let cells = row.cells.map(|cell| write(cell.unwrap())).join(separator);
                text += &format!("{}{separator}{cells}\n", label.replace('@', &card));
            }
        }
        text += "\nH,Hit\nS = Stand\nDh,\"Double if allowed, otherwise hit\"\n";
        let reading = read(&text).unwrap_or_else(|cause| panic!("{cause}\n{text}"));
        assert_eq!(reading.chart, timid, "{text}");
        assert_eq!(reading.notes, ["Filled in from basic strategy: soft 12."]);
    }
}

#[test]
fn a_label_names_one_row_or_several() {
    for (label, rows) in [
        ("6 or less", "4 Rs, 5 Rs, 6 Rs"),
        ("≤5", "4 Rs, 5 Rs"),
        ("19+", "19 Rs, 20 Rs, pair of 10s Rs"),
        ("13–15", "13 Rs, 14 Rs, 15 Rs"),
        ("\"A,2-A,3\"", "soft 13 Rs, soft 14 Rs"),
        ("A8-10", "soft 19 Rs, soft 20 Rs"),
        ("18S", "soft 18 Rs"),
        ("8s", "pair of 8s Rs"),
        ("\"2,2–3,3\"", "pair of 2s Rs, pair of 3s Rs"),
        ("1111", "pair of aces Rs"),
        ("11", "11 Rs"),
        ("Soft totals\n17", "soft 17 Rs"),
        ("Pairs,2,3,4,5,6,7,8,9,10,A\n11", "pair of aces Rs"),
        ("Soft 17: dealer hits\n17", "17 Rs"),
    ] {
        assert_eq!(changes(&row(label, "Rs")), rows, "{label}");
    }
}

#[test]
fn a_move_that_depends_on_the_table_is_read_for_it() {
    let cell = |rules: Rules, label: &str, cell: &str| {
        let text = [HEADER, &row("8", "S"), &row(label, cell)].concat();
        let chart = Reading::of(&text, &rules, &BASIC).unwrap().chart;
        let last = chart.changes_from(&BASIC).filter(|it| it.0.up == 10).last();
        last.unwrap().1.to_string()
    };
    let no_das = rules("casino das=off");
    for (written, with, without) in [
        ("Ph", "P", "S"),
        ("P/S", "P", "S"),
        ("Y/N", "P", "S"),
        ("N", "S", "S"),
    ] {
        assert_eq!(
            [CASINO, no_das].map(|it| cell(it, "4,4", written)),
            [with, without],
            "{written}"
        );
    }
    assert_eq!(cell(CASINO, "A8", "Double"), "Ds");
    assert_eq!(cell(CASINO, "A2", "D"), "Dh");
    assert_eq!(cell(CASINO, "17", "Sr"), "Rs");
    assert_eq!(cell(CASINO, "88", "Usp"), "Rp");
    assert_eq!("Pass".parse::<Cell>().unwrap().best, Move::Stand);
}

#[test]
fn rows_that_are_left_out_are_filled_in_and_named() {
    let reading = read(&[HEADER, &row("8-16", "H"), &row("A8", "D")].concat()).unwrap();
    assert_eq!(
        reading.notes,
        [
            "Filled in from basic strategy: hard 4 to 7, hard 17 to 20, soft 12 to 18, soft 20, \
             pairs of 2s to 4s, pairs of 6s to aces.",
            "Filled in from your row for the same total: pair of 5s.",
            "Read as standing when a double or surrender is not allowed: soft 19."
        ]
    );
    let fives = RowKey::new(HandKind::Pair, 5).against(6);
    assert_eq!(reading.chart.cell(fives).unwrap().best, Move::Hit);
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    let faces = "hand,2,3,4,5,6,7,8,9,10,J,Q,K,A\n16,S,S,S,S,S,H,H,H,H,H,S,H,H";
    assert!(read(faces).unwrap_err().contains("10, J, Q and K differ"));
    assert!(read(&row("16", "H")).unwrap_err().contains("no header"));
    assert!(
        read("2 3 4 5 6 7 8 9 10 A\n16 S S")
            .unwrap_err()
            .contains("against 4 is missing")
    );
    for (rows, cause) in [
        (
            row("\n\n16", "1"),
            "line 4: the cell for hard 16 against 2 is a number",
        ),
        (row("A,7", "1"), "soft 18 against 2 is a number"),
        (row("16", "X"), "\"X\" is not a move"),
        (row("16", "SP"), "only a pair"),
        (row("16D", "H"), "\"16D\" is not a hand"),
        (row("9,7", "H"), "\"9 7\" is not a hand"),
        (row("", "H"), "is not a hand"),
        (row("16,S", "H"), "more moves than"),
        (
            row("13-16", "H") + &row("16", "S"),
            "lines 2 and 3 are both for hard 16",
        ),
        ("16,S,S,S".into(), "against 5 is missing"),
        (String::new(), "no row"),
        (" ".repeat(Reading::LONGEST), "over 1 MB"),
    ] {
        let refusal = read(&format!("{HEADER}{rows}")).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// The fixture is what the first release wrote, with moves in the cells that cannot occur.
#[test]
fn the_released_sheet_opens_whole() {
    let rules = rules("classic five-card=both");
    let basic = Analysis::of(&rules).chart();
    let timid = Habit::NeverBust.chart(&rules, &basic);
    let today: Vec<_> = timid.sheet().iter().map(|row| row.join(",")).collect();
    for text in [include_str!("chart-1.csv"), &today.join("\n")] {
        let reading = Reading::of(text, &rules, &basic).unwrap();
        assert_eq!((&reading.chart, reading.notes.len()), (&timid, 0));
    }
}

#[test]
fn a_chart_has_no_cell_for_cards_that_one_deck_lacks() {
    let missing = |table: &str| {
        let rows = Analysis::of(&rules(table))
            .chart()
            .sections
            .into_iter()
            .flat_map(|it| it.rows);
        let cells = rows.flat_map(|row| row.key.cells().zip(row.cells));
        let missing = cells.filter(|it| it.1.is_none());
        missing.map(|it| it.0.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(
        missing("classic five-card=both"),
        ["4-card 8 against a 2", "4-card soft 14 against an ace"]
    );
    assert!(missing("console").is_empty());
}
