use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

fn arcade(arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_arcade"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &str, input: &str) -> String {
    let output = arcade(arguments, input.as_bytes());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"), "")).unwrap()
}

fn assert_refused(arguments: &str, input: &[u8], cause: &str) {
    let output = arcade(arguments, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{arguments}");
    assert!(message.contains(cause), "{message}");
}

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
    refused(b"\xff\xfeA\0s\0", "not UTF-8");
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
    assert!(wins < -10.0, "{result}");
}

#[test]
fn exploit_reports_the_response_beside_the_games_value() {
    let result = json("exploit --dealer always-call --swap-seats --hands 1e4");
    let figure = |name: &str| result[name].as_f64().unwrap();
    assert!(figure("best_response_dollars_per_hand") > 10.0);
    assert!((figure("game_value_dollars_per_hand") - 2.04).abs() < 0.01);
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
        ("solve --out a --iterations 1e7", "the limit is 1,000,000"),
    ] {
        assert_refused(arguments, b"", cause);
    }
}
