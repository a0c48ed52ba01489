use crate::arcade::{assert_refused, json, number, text};

#[test]
fn the_edge_follows_the_table_and_its_settings() {
    for (flags, edge) in [
        ("", 1.92835391),
        (" --set five-card=both", 1.53183560),
        (" --table console", 0.51815536),
    ] {
        let found = number(&json(&format!("odds{flags}"))["house_edge_percent"]);
        assert!((found - edge).abs() < 1e-6, "{flags}: {found}");
    }
    let printed = text("odds --table casino --set soft17=hit");
    for words in [
        "Casino, soft17=hit",
        "0.527192% of the bet, off the top",
        "leaves out the cut card",
    ] {
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn a_side_bets_edge_follows_the_decks_and_the_very_cards_seen() {
    let edge = |flags| number(&json(&format!("odds --table casino {flags}"))["house_edge_percent"]);
    assert!((edge("--side pairs") - 6.109325).abs() < 1e-6);
    assert!((edge("--side 21+3 --set decks=8") - 3.703913).abs() < 1e-6);
    // One deck without its red aces: of 2,450 deals, 50 are coloured pairs and 96 are mixed.
    let by_hand = 100.0 * (2_304.0 - 50.0 * 12.0 - 96.0 * 6.0) / 2_450.0;
    assert!((edge("--side pairs --set decks=1 --seen Ah,Ad") - by_hand).abs() < 1e-9);
    assert_refused("odds --side lucky", b"", "use pairs or 21+3");
}

#[test]
fn a_hand_gets_the_value_of_each_legal_move() {
    let advice = json("odds --table casino --hand 10h,6D --up Ts");
    assert_eq!(advice["best"], "surrender");
    let moves: Vec<_> = advice["ev"].as_object().unwrap().keys().collect();
    assert_eq!(moves, ["double", "hit", "stand", "surrender"]);
    assert!((number(&advice["ev"]["surrender"]) + 0.5).abs() < 1e-12);

    assert_eq!(json("odds --hand Th,6d --up Ts")["best"], "hit");
    assert_eq!(
        json("odds --hand Th,6d --up Ts --seen 5c,5d,5h,4c,4d")["best"],
        "stand"
    );
}

#[test]
fn the_chart_is_keyed_by_hand_then_up_card() {
    let chart = json("chart --table casino");
    assert_eq!(chart["hard"]["16"]["10"], "Rh");
    assert_eq!(chart["soft"]["18"]["4"], "Ds");
    assert_eq!(chart["pairs"]["A"]["A"], "P");
    assert!(text("chart").contains(" 12   H   H   S   S   S   H   H   H   H   H\n"));
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    for command in [
        "simulate --table casino --rounds",
        "histogram --decks 2 --hands",
    ] {
        let run = |seed: u32, threads: u32| {
            let mut run = json(&format!(
                "{command} 420,001 --seed {seed} --threads {threads}"
            ));
            assert!(number(&run["seconds"].take()) > 0.0);
            run["seed"].take();
            run
        };
        assert_eq!(run(7, 1), run(7, 2));
        assert_eq!(run(7, 1), run(7, 5));
        assert_ne!(run(7, 1), run(8, 1));
    }
}

/// The lab's tests expect the same figures, and links to its runs must keep their results.
#[test]
fn a_seed_keeps_its_result() {
    let histogram = text("histogram --hands 1e6 --seed 7");
    assert!(histogram.contains("53,503 hands"), "{histogram}");
    let simulation = text("simulate --table casino --set soft17=hit --rounds 1e6 --seed 7");
    assert!(
        simulation.contains("House edge      0.7403%"),
        "{simulation}"
    );
}

#[test]
fn runs_agree_with_the_exact_figures() {
    let run = json("simulate --table console --rounds 2e6");
    assert_eq!(run["rounds"], 2_000_000);
    let miss = number(&run["house_edge_percent"]) - 0.51815536;
    assert!(miss.abs() < 4.0 * number(&run["standard_error_percent"]));

    let run = json("histogram --decks inf --hands 123456");
    let counts = run["counts"].as_object().unwrap();
    assert_eq!(counts.values().map(number).sum::<f64>(), 123_456.0);
    assert!((number(&run["exact"]["6"]) - 0.0495252660712).abs() < 1e-12);
    assert!(number(&run["exact"]["22"]) > 0.0);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let refusals = [
        (
            "simulate --rounds 1000000000001",
            "limit is 1,000,000,000,000",
        ),
        ("histogram --hands 1e13", "limit is 1,000,000,000,000"),
        ("simulate --rounds 0", "at least 1"),
        ("simulate --rounds 5 --seed -1", "whole number from 0"),
        ("simulate --rounds 5 --threads 0", "--threads"),
        ("histogram --hands 5 --decks 9", "decks cannot be \"9\""),
        ("chart --set colour=red", "\"colour\" is not a setting"),
        ("odds --hand Th,6d", "--up"),
        (
            "odds --hand As,As --up 5c",
            "As is listed more than the shoe holds",
        ),
        ("odds --seen Th,Th", "Th is listed more"),
        ("odds --hand Th --up 5c", "at least two cards"),
        ("odds --hand Th,Td,5d --up 5c", "over 21"),
        (
            "odds --hand Th,6x --up 5c",
            "in --hand, \"6x\" is not a card",
        ),
        (
            "odds --hand As,Ah --up Ad --seen Ac,As",
            "more than the shoe holds",
        ),
    ];
    for (words, cause) in refusals {
        assert_refused(words, b"", cause);
    }
}

#[test]
fn a_bad_value_cannot_command_the_terminal() {
    for words in [
        "odds --table \x1b[2J",
        "odds --\x1b]0;x\x07",
        "\x1b[2J",
        "simulate --rounds 5\u{9b}2J",
    ] {
        assert_refused(words, b"", "\u{fffd}");
    }
}

#[test]
fn one_round_has_no_standard_error() {
    assert!(json("simulate --rounds 1")["standard_error_percent"].is_null());
    assert!(json("match --player easy --dealer easy --hands 1")["standard_error"].is_null());
    assert!(text("simulate --rounds 1").contains("Standard error  unknown"));
}

/// The references are from Eric Farmer's analyser.
#[test]
fn a_part_dealt_shoe_has_its_own_edge() {
    for (card, edge) in [("As", 0.42367879), ("5d", 0.18507506), ("Kh", 0.42220669)] {
        let found =
            number(&json(&format!("odds --table casino --seen {card}"))["house_edge_percent"]);
        assert!((found - edge).abs() < 1e-6, "{card}: {found}");
    }
}
