//! A chart of one's own, through a spreadsheet and back.

mod arcade;

use arcade::{assert_refused, json, number, scratch, text, word};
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
    assert!((edge("stand-on:17") - 5.67564759).abs() < 1e-6);
    let run =
        json("simulate --table casino --set penetration=0 --strategy stand-on:17 --rounds 4e6");
    assert_eq!(run["exact_house_edge_percent"], edge("stand-on:17"));
    let miss = number(&run["house_edge_percent"]) - edge("stand-on:17");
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
        assert_eq!(
            edge(&saved("trip.csv", &bytes)),
            edge("never-bust"),
            "{}",
            bytes.escape_ascii()
        );
    }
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
        (
            "hard,16,",
            "firm,16,",
            "no row \"16\" in a section \"firm\"",
        ),
        (
            "pairs,A,P,P,P,P,P,P,P,P,P,P",
            "",
            "the row for pairs A is missing",
        ),
        (",9,10,A", ",9,J,A", "no column for the dealer's 10"),
        ("section,", "", "it has no header"),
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
