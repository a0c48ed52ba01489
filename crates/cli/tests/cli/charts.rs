//! A chart of one's own, through a spreadsheet and back.

use crate::arcade::{assert_refused, json, number, run, scratch, text, word};
use std::fs;

fn saved(name: &str, bytes: impl AsRef<[u8]>) -> String {
    fs::write(scratch(name), bytes).unwrap();
    word(&scratch(name))
}

fn edge(strategy: &str) -> f64 {
    number(&json(&format!("odds --table casino --strategy {strategy}"))["house_edge_percent"])
}

#[test]
fn simulation_agrees_with_the_exact_edge_of_a_habit() {
    let exact = edge("stand-on:17");
    assert!((exact - 5.67564759).abs() < 1e-6);
    let run =
        json("simulate --table casino --set penetration=0 --strategy stand-on:17 --rounds 4e6");
    assert_eq!(run["exact_house_edge_percent"], exact);
    let miss = number(&run["house_edge_percent"]) - exact;
    assert!(
        miss.abs() < 4.0 * number(&run["standard_error_percent"]),
        "{run}"
    );
    assert!((0.0..0.01).contains(&(edge("chart") - edge("best"))));
}

#[test]
fn a_chart_comes_back_from_a_spreadsheet_as_it_went() {
    let clean = text("chart --table casino --strategy never-bust --csv");
    let utf16: Vec<u8> = format!("\u{feff}{}", clean.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",") + ",my note\n";
    let link = format!(",\"#/lab?cells={}\"\n", "hard-16-10-S,".repeat(300));
    let forms: [Vec<u8>; 8] = [
        clean.replace('\n', &link).into(),
        clean.clone().into(),
        clean.replace(',', ";").replace('\n', "\r\n").into(),
        clean.to_uppercase().into(),
        clean.to_lowercase().replace(",h,", ", hit ,").into(),
        [
            b"J\xfcrgen's chart,,,\n\n",
            clean.replace('\n', "\n,,,\n").as_bytes(),
        ]
        .concat(),
        clean.lines().map(reversed).collect::<String>().into(),
        utf16,
    ];
    for bytes in forms {
        let file = saved("trip.csv", &bytes);
        let read = text(&format!("chart --table casino --strategy {file} --csv"));
        assert_eq!(read, clean, "{}", bytes.escape_ascii());
    }
}

#[test]
fn the_printed_chart_can_be_read_and_missing_rows_are_named() {
    let printed = text("chart --table casino --strategy never-bust");
    assert_eq!(edge(&saved("printed.txt", &printed)), edge("never-bust"));
    let file = saved("short.txt", printed.split(" 19 ").next().unwrap());
    let output = run(&format!("odds --table casino --strategy {file}"), b"");
    let note = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && note.contains("basic strategy: hard 19 to 20, soft 12"));
}

#[test]
fn a_changed_cell_is_priced() {
    let chart = text("chart --table casino --csv").replace("hard,11,Dh,", "hard,11,S,");
    let report = json(&format!(
        "odds --table casino --strategy {}",
        saved("one.csv", chart)
    ));
    let [change] = &report["changes"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert!(change["row"] == "11" && change["up"] == "2");
    let added = number(&report["house_edge_percent"]) - edge("chart");
    assert!(added > 0.1 && (number(&change["cost_percent"]) - added).abs() < 1e-9);
}

#[test]
fn a_missing_or_unknown_cell_is_named() {
    let clean = text("chart --table casino --csv");
    for (from, to, cause) in [
        (
            "hard,16,S,",
            "hard,16,,",
            "line 14: the cell for hard 16 against 2 is missing",
        ),
        (
            "hard,16,S,",
            "hard,16,X,",
            "hard 16 against 2, \"X\" is not a move",
        ),
        ("hard,16,S,", "hard,16,P,", "only a pair can be split"),
        (
            "hard,16,",
            "hard,15,",
            "lines 13 and 14 are both for hard 15",
        ),
        ("hard,16,", "firm,16,", "\"firm 16\" is not a hand"),
        (",9,10,A", ",9,X,A", "no column for the dealer's 10"),
        ("section,hand,2,3,4,5,", "", "it has no header"),
    ] {
        let file = saved("bad.csv", clean.replacen(from, to, 1));
        assert_refused(
            &format!("odds --table casino --strategy {file}"),
            b"",
            cause,
        );
    }
    let file = saved("kept.csv", &clean);
    for (command, cause) in [
        ("odds --strategy stand-on:30", "N from 2 to 21"),
        (
            "odds --strategy martingale",
            "no such file. A strategy is best",
        ),
        ("odds --strategy exec:true", "use arcade simulate"),
        ("chart --csv --json", "would both print"),
        ("betting --bet 10 --limit 5", "limit is below"),
        (
            "betting --bet 10 --bankroll 5",
            "more than your balance of $5",
        ),
        ("betting --rounds 1e7 --players 1e7", "over the limit"),
        (
            &format!("simulate --rounds 5 --strategy {file} --csv {file}"),
            "would overwrite",
        ),
    ] {
        assert_refused(command, b"", cause);
    }
    assert_eq!(fs::read_to_string(scratch("kept.csv")).unwrap(), clean);
}
