use serde_json::{Value, json};
use std::process::{Command, Output};

fn replay(flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command
        .arg("replay")
        .args(flags.split(' '))
        .output()
        .unwrap()
}

#[test]
fn a_split_round_is_reported_as_json() {
    let output = replay(
        "--table casino --set decks=2 --cards 8H,7s,8d,10♣,3h,Th,Kc --bet $1,000 --moves split,double,stand --json",
    );
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json["hands"], json!([["8h", "3h", "Th"], ["8d", "Kc"]]));
    assert_eq!(json["dealer"], json!(["7s", "Tc"]));
    assert_eq!(json["net"], 3000.0);
}

#[test]
fn each_spot_has_its_own_bet_and_every_side_bet() {
    let output = replay(
        "--table casino --cards 8h,As,9h,8h,Kd,Td,3c,Tc --bet 10 --bet 20 --side pairs=5 --side 21+3=1 --moves split,stand,stand --json",
    );
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    let spots = json!([
        {"hands": [["8h", "3c"], ["8h", "Tc"]], "net": 110.0, "sides": {"pairs": 125.0, "21+3": 5.0}},
        {"hands": [["As", "Kd"]], "net": 24.0, "sides": {"pairs": -5.0, "21+3": -1.0}},
    ]);
    assert_eq!((&json["spots"], &json["net"]), (&spots, &json!(134.0)));
}

#[test]
fn a_neighbour_plays_by_the_chart_with_its_own_money() {
    let flags = "--table casino --set others=1 --cards 6s,Th,7d,5s,Kh,Td,9c --bet 10 --moves stand";
    let text = String::from_utf8(replay(flags).stdout).unwrap();
    assert!(
        text.contains("Neighbour  6s 5s 9c (20)") && text.contains("Net        +$10"),
        "{text}"
    );
}

#[test]
fn the_readable_form_says_why() {
    let text = String::from_utf8(replay("--cards As,9s,Kd,7c --bet 5").stdout).unwrap();
    assert!(text.contains("Player wins: blackjack  +$7.50"), "{text}");
}

#[test]
fn bad_input_names_its_cause_and_exits_with_2() {
    for (flags, cause) in [
        ("--cards As,9s,Kd,Zz --bet 5", "\"Zz\" is not a card"),
        (
            "--cards As,9s,As,7c --bet 5",
            "As (Ace of spades) is listed too often",
        ),
        ("--cards As,9s,Kd --bet 5", "the cards ran out"),
        (
            "--cards Ts,9s,Kd,7c --bet 5 --moves stand",
            "the cards ran out",
        ),
        (
            "--cards Ts,9s,Kd,8c --bet 5",
            "needs another move (hit, stand)",
        ),
        (
            "--cards Ts,9s,Kd,8c --bet 5 --moves split",
            "do not allow split",
        ),
        (
            "--cards Ts,9s,Kd,8c --bet 5 --moves jump",
            "\"jump\" is not a move",
        ),
        (
            "--cards As,9s,Kd,7c --bet 5 --moves hit",
            "after the round is over",
        ),
        ("--cards As,9s,Kd,7c --bet -5", "negative"),
        (
            "--cards As,9s,Kd,7c --bet 15 --table console",
            "steps of $10",
        ),
        (
            "--cards As,9s,Kd,7c --bet 5 --table vegas",
            "\"vegas\" is not a table",
        ),
        (
            "--cards As,9s,Kd,7c --bet 5 --set decks=9",
            "decks cannot be \"9\"",
        ),
        ("--cards As,9s,Kd,7c --bet 5 --set decks", "KEY=VALUE"),
        ("--cards As --bet 1 --bet 1 --bet 1 --bet 1", "three spots"),
        (
            "--cards As --bet 5 --side pairs=6",
            "may not exceed its spot's bet of $5",
        ),
        (
            "--cards As --bet 5 --side lucky=1",
            "\"lucky\" is not a side bet",
        ),
        ("--cards As --bet 5 --side pairs", "write pairs=N"),
        (
            "--cards As --bet 5 --side pairs=1 --side pairs=2",
            "given twice",
        ),
        ("--cards As --bet 5 --set min=15", "at least $15"),
        ("--cards As --bet 5 --set spots=2", "a --bet for each"),
        ("--cards As --bet 5 --bet 5 --set others=6", "seven spots"),
    ] {
        let output = replay(flags);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{flags}: {message}");
        assert_eq!(output.status.code(), Some(2));
    }
}
