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
    ] {
        let output = replay(flags);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{flags}: {message}");
        assert_eq!(output.status.code(), Some(2));
    }
}
