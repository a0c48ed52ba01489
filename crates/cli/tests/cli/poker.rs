use crate::arcade::{assert_refused, json, printed, snapshot};

#[test]
fn showdown_answers_each_line_as_people_write_it() {
    let input = "\u{feff}As Ks Qs Js Ts vs 2c 2d 2h 2s 3c\r\n\r\n\
                 kh,kc,qh,7c,3h VS. K♠ K♦ A♠ 7♦ 2♠\n\
                 10s 9s 8s 7s 6d vs Th 9h 8h 7h 6d";
    let expected = "\
first (Royal flush vs Four of a kind, twos) A straight flush beats four of a kind
second (Pair of kings vs Pair of kings) Both have kings; ace kicker beats queen
tie (Straight, ten high vs Straight, ten high) Both have a straight, ten high; the hands are equal
";
    assert_eq!(printed("showdown", input), expected);
    assert_eq!(printed("showdown", ""), "");
}

#[test]
fn showdown_reads_what_a_spreadsheet_saves() {
    let clean = "As,Ks,Qs,Js,Ts,vs,2c,2d,2h,2s,3c\n7h,7c,Qh,8c,3h,vs,K♠,K♦,A♠,7♦,2♠\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let quoted = format!(
        "\"{}\"",
        clean.trim().replace(',', "\";\"").replace('\n', "\"\r\n\"")
    );
    let saved: [Vec<u8>; 11] = [
        clean
            .lines()
            .map(|line| format!("17,{line},a close one\n"))
            .collect::<String>()
            .into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        clean.replace('\n', "\r").into(),
        clean.replace(',', ";").into(),
        clean.replace(",vs,", ",").into(),
        clean.replace(",vs,", ",").replace(',', "\u{a0}").into(),
        clean.replace(',', "\t").replace('\n', "\n,,,,\n").into(),
        quoted.into(),
        [
            b"Hands as dealt in M\xfcnchen\n\nc1,c2,c3,c4,c5,vs,d1,d2,d3,d4,d5\n",
            clean.as_bytes(),
        ]
        .concat(),
        "\"As,Ks,Qs,Js,Ts\",\"2c 2d 2h 2s 3c\"\n\"7h 7c Qh 8c 3h\",\"Ks Kd As 7d 2s\"".into(),
    ];
    let expected = printed("showdown", clean);
    assert!(expected.starts_with("first") && expected.contains("\nsecond"));
    for bytes in saved {
        assert_eq!(
            printed("showdown", &bytes),
            expected,
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn showdown_names_the_line_and_the_fault() {
    let refused = |input: &[u8], cause| assert_refused("showdown", input, cause);
    refused(b"\nAs Ks Qs Js Ts", "line 2: write two hands");
    refused(
        b"As Ks Qs Js vs 2c 2d 2h 2s 3c",
        "first hand: a hand has five cards, not 4",
    );
    refused(
        b"As Ks Qs Js Ts vs 2c 2d 2h 2s 1x",
        "second hand: \"1x\" is not a card",
    );
    refused(
        b"As As Qs Js Ts vs 2c 2d 2h 2s 3c",
        "As (Ace of spades) is listed twice",
    );
    refused(
        b"Hands\r\r\nAs Ks Qs Js Ts 2c 2d 2h 2s 1x",
        "line 3: second hand: \"1x\"",
    );
    refused(b"hello\n", "line 1: write two hands");
    refused(
        b"As Ks Qs Js Ts vs 2c 2d 2h 2s 3c\nhello",
        "line 2: \"hello\" is not a card",
    );
    refused(&[b'A'; 5000], "longer than 1000 bytes");
}

#[test]
fn match_gives_the_same_result_on_any_number_of_threads() {
    let command = "match --player random --dealer House --hands 30,000 --seed 4";
    let result = json(&format!("{command} --threads 1"));
    assert_eq!(result, json(&format!("{command} --threads 3")));
    assert!(result["player_dollars_per_hand"].as_f64().unwrap() < -2.0);
    assert!(result["standard_error"].as_f64().unwrap() > 0.0);
    assert!(printed(command, "").contains("Hands           30,000"));
}

/// The fixture is the first release's own file. Never replace it.
#[test]
fn a_strategy_file_of_version_1_plays_as_it_did() {
    let contest = "match --player solved --dealer solved --hands 1e4";
    let result = json(&format!(
        "{contest} --strategy tests/fixtures/strategy-1.bin"
    ));
    assert_eq!(result["player_dollars_per_hand"], -2.264);
}

#[test]
fn no_simple_habit_beats_the_games_value() {
    for habit in ["always-bet", "always-pat", "never-bluff", "fold-to-raise"] {
        let result = json(&format!(
            "match --player {habit} --dealer solved --hands 1e5"
        ));
        let figure = |name: &str| result[name].as_f64().unwrap();
        let at_least = figure("player_dollars_per_hand") - 3.0 * figure("standard_error");
        assert!(at_least < -2.02, "{result}");
    }
}

#[test]
fn house_is_not_bluffed_out_by_a_player_who_always_stands_pat() {
    let result = json("match --player always-pat --dealer house --hands 1e4");
    let wins = result["player_dollars_per_hand"].as_f64().unwrap();
    // What the trick loses to the solved dealer.
    assert!(wins < -6.71, "{result}");
}

#[test]
fn exploit_reports_the_response_beside_the_games_value() {
    let result = json("exploit --dealer always-call --swap-seats --hands 1e4");
    let figure = |name: &str| result[name].as_f64().unwrap();
    assert!(figure("best_response_dollars_per_hand") > 10.0);
    assert!((figure("game_value_dollars_per_hand") - 2.04).abs() < 0.01);
    insta::assert_snapshot!(snapshot(&result, 1));
    assert!(result["played"]["dollars_per_hand"].as_f64().unwrap() > 10.0);
}

#[test]
fn bad_flags_are_refused_before_any_work() {
    let contest = "match --player easy --dealer solved";
    for (arguments, cause) in [
        (
            "match --player shark --dealer house --hands 5",
            "always-call",
        ),
        (&format!("{contest} --hands 0"), "at least 1"),
        (&format!("{contest} --hands -5"), "at least 1"),
        (
            &format!("{contest} --hands 1e13"),
            "the limit is 1,000,000,000,000",
        ),
        (&format!("{contest} --hands 5 --threads 0"), "--threads"),
        (
            &format!("{contest} --hands 5 --stack 25"),
            "$10 to $990, in steps of $10",
        ),
        (
            &format!("{contest} --hands 5 --strategy Cargo.toml"),
            "not a poker strategy",
        ),
        (
            "exploit --dealer solved --strategy missing.bin",
            "cannot use \"missing.bin\"",
        ),
        (
            "solve --out missing/solved.bin",
            "cannot write \"missing/solved.bin\"",
        ),
        ("solve --out src", "cannot write \"src\""),
        ("solve --out a --plot a", "the same file"),
        ("solve --out a --plot ./src/../a", "the same file"),
        (
            "solve --out Cargo.toml --plot ./Cargo.toml",
            "the same file",
        ),
        (
            &format!("{contest} --hands 5 --stack -10"),
            "cannot be negative",
        ),
        (
            &format!("{contest} --hands 5 --stack -$10"),
            "'-$10' for '--stack",
        ),
        (&format!("{contest} --hands 10.000"), "write 10,000"),
        ("solve --out a --iterations 1e7", "the limit is 1,000,000"),
    ] {
        assert_refused(arguments, b"", cause);
    }
    assert!(!std::path::Path::new("a").exists());
}
