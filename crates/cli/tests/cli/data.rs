//! A row of CSV for each hand.

use crate::arcade::{json, number, text};
use std::collections::BTreeMap;

fn rows(command: &str) -> Vec<BTreeMap<String, String>> {
    let csv = text(&format!("{command} --csv"));
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn mean_net(rows: &[BTreeMap<String, String>]) -> f64 {
    let nets = rows.iter().map(|row| row["net"].parse::<f64>().unwrap());
    nets.sum::<f64>() / rows.len() as f64
}

/// One deck dealt this deep sometimes runs out in a round.
#[test]
fn the_rounds_are_those_that_the_fast_simulator_plays() {
    for flags in [
        "--table console",
        "--table casino --set decks=1 --set penetration=90 --strategy chart",
    ] {
        let command = format!("simulate {flags} --rounds 60000 --seed 3");
        let rows = rows(&command);
        assert_eq!(rows.len(), 60_000);
        let edge = number(&json(&command)["house_edge_percent"]);
        assert!((-10.0 * mean_net(&rows) - edge).abs() < 1e-9, "{flags}");
    }
}

#[test]
fn the_hands_are_those_of_the_match() {
    for flags in ["", " --duplicate"] {
        let command = format!("match --player random --dealer house --hands 22000 --seed 3{flags}");
        let rows = rows(&command);
        assert_eq!(rows.len(), 22_000);
        let wins = number(&json(&command)["player_dollars_per_hand"]);
        assert!((mean_net(&rows) - wins).abs() < 1e-9, "{flags}");
        let is_replayed = rows[0]["player_dealt"] == rows[1]["dealer_dealt"];
        assert_eq!(is_replayed, !flags.is_empty());
    }
}

#[test]
fn the_columns_keep_their_names_and_forms() {
    insta::assert_snapshot!(text("simulate --table casino --rounds 12 --seed 4 --csv"));
    insta::assert_snapshot!(text(
        "match --player easy --dealer house --hands 4 --duplicate --csv"
    ));
}

#[test]
fn duplicate_deals_tell_two_sides_apart_as_much_sooner_as_is_reported() {
    let contest = |sides: &str| json(&format!("match {sides} --hands 1e5"));
    let duplicate = contest("--player custom:bluff=0 --dealer house --duplicate");
    let apart = [
        "--player custom:bluff=0 --dealer house",
        "--player house --dealer custom:bluff=0",
    ];
    let variance = |result: &serde_json::Value| number(&result["standard_error"]).powi(2);
    let fresh = apart
        .map(|sides| variance(&contest(sides)))
        .iter()
        .sum::<f64>()
        / 2.0;
    let sooner = number(&duplicate["times_sooner"]);
    assert!(
        sooner > 2.0 && (fresh / variance(&duplicate) / sooner - 1.0).abs() < 0.1,
        "{duplicate}"
    );
    let mirror = contest("--player house --dealer house --duplicate");
    assert_eq!(mirror["player_dollars_per_hand"], 0.0);
}
