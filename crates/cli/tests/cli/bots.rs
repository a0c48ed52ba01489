//! Programs as players. They need `sh` and `python3`.
#![cfg(unix)]

use crate::arcade::{assert_refused, json, number, run, scratch, word};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

const DRAW: &str = "exec:python3~../../examples/bots/draw.py";
const BLACKJACK: &str = "exec:python3~../../examples/bots/blackjack.py";

fn exec(script: &str) -> String {
    word(&format!("exec:{script}"))
}

#[test]
fn the_examples_play_well_enough_to_be_worth_beating() {
    let poker = json(&format!(
        "match --player {DRAW} --dealer always-call --hands 6000 --duplicate"
    ));
    assert!(number(&poker["player_dollars_per_hand"]) > 2.0, "{poker}");
    let mirror = json(&format!(
        "match --player {DRAW} --dealer {DRAW} --hands 200 --duplicate"
    ));
    assert_eq!(mirror["player_dollars_per_hand"], 0.0);
    for table in ["classic", "console", "casino"] {
        let run = json(&format!(
            "simulate --table {table} --strategy {BLACKJACK} --rounds 1e4"
        ));
        assert!(number(&run["house_edge_percent"]).abs() < 6.0, "{run}");
    }
}

#[test]
fn a_program_gets_the_cards_that_a_built_in_player_would() {
    let script = "import sys, json
for told in map(json.loads, sys.stdin):
    if 'legal' in told: print(json.dumps('HIT' if told['total'] < 15 else 'Stand'), end='\\r\\n', flush=True)";
    fs::write(scratch("fifteen.py"), script).unwrap();
    let edge = |strategy: &str| {
        json(&format!("simulate --rounds 3000 --strategy {strategy}"))["house_edge_percent"].take()
    };
    assert_eq!(
        edge(&exec(&format!("python3 '{}'", scratch("fifteen.py")))),
        edge("stand-on:15")
    );
}

/// What a program is told, and the rows of the same run.
fn overheard(
    name: &str,
    example: &str,
    command: impl Fn(&str) -> String,
) -> (Vec<Value>, Vec<csv::StringRecord>) {
    let bot = exec(&format!("tee '{}' | {}", scratch(name), &example[5..]));
    let rows = run(&format!("{} --csv", command(&bot)), b"").stdout;
    let lines = fs::read_to_string(scratch(name)).unwrap();
    (
        lines
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect(),
        csv::Reader::from_reader(&rows[..])
            .records()
            .map(Result::unwrap)
            .collect(),
    )
}

#[test]
fn a_poker_seat_is_told_none_of_the_others_cards_before_a_showdown() {
    let (lines, rows) = overheard("draw.jsonl", DRAW, |bot| {
        format!("match --player house --dealer {bot} --hands 300")
    });
    for mut line in lines.iter().cloned() {
        let row = &rows[line["number"].as_u64().unwrap() as usize - 1];
        let shown = line["shown"].take();
        assert_eq!(
            shown.is_array(),
            line["legal"].is_null() && !row[10].contains("folds")
        );
        let text = line.to_string();
        assert!(
            !row[2]
                .split(' ')
                .chain(row[5].split(' '))
                .any(|card| text.contains(card)),
            "{text} {row:?}"
        );
    }
    assert_eq!(
        lines.iter().filter(|line| line["legal"].is_null()).count(),
        300
    );
    let first: Vec<_> = lines[..4].iter().map(Value::to_string).collect();
    insta::assert_snapshot!(first.join("\n"));
}

#[test]
fn a_blackjack_player_is_not_told_the_hole_card_until_the_end() {
    let (lines, rows) = overheard("blackjack.jsonl", BLACKJACK, |bot| {
        format!("simulate --strategy {bot} --rounds 300")
    });
    for line in lines.iter().filter(|line| line["shuffled"].is_null()) {
        let hole = &rows[line["number"].as_u64().unwrap() as usize - 1][3][3..5];
        assert_eq!(
            line.to_string().contains(hole),
            line["legal"].is_null(),
            "{line}"
        );
    }
    assert_eq!(
        lines.iter().filter(|line| line["shuffled"] == true).count(),
        300
    );
    let first: Vec<_> = lines[..4].iter().map(Value::to_string).collect();
    insta::assert_snapshot!(first.join("\n"));
}

/// `run` waits for standard error to close, so a process left behind would hang these tests.
#[test]
fn a_faulty_program_ends_the_run_with_the_hand_the_question_and_its_answer() {
    for (script, fault, answer) in [
        ("read q; exit 3", "ended (exit status: 3)", "none"),
        ("no-such-program-here", "exit status: 127", "none"),
        (
            "sleep 999 & read q; echo raise:70; sleep 999",
            "not in \"legal\"",
            "\"raise:70\"",
        ),
        (
            "read q; printf 'hello\\nfold\\n'; sleep 999",
            "more than one line",
            "\"hello\\nfold\"",
        ),
        ("yes fold", "more than one line", "\"fold\\nfold"),
        ("yes | tr -d '\\n'", "1000 bytes or more", "\"yyyy"),
        (
            "read q; printf '\\033[2J\\n'; sleep 999",
            "not in \"legal\"",
            "\"\\u{1b}[2J\"",
        ),
        ("sleep 999 & sleep 999", "did not answer within 2 s", "none"),
    ] {
        let command = format!(
            "match --player {} --dealer easy --hands 9 --timeout 2",
            exec(script)
        );
        let output = run(&command, b"");
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{script}");
        for part in [
            "in hand 1, ",
            fault,
            "question: {\"number\":1,",
            &format!("answer: {answer}"),
        ] {
            assert!(message.contains(part), "{script}: {message}");
        }
    }
    assert_refused(
        "simulate --rounds 9 --strategy exec:",
        b"",
        "name the program",
    );
    assert_refused(
        "match --player easy --dealer easy --hands 3 --duplicate",
        b"",
        "must be even",
    );
}

#[test]
fn an_interrupted_run_takes_its_program_with_it() {
    let started = scratch("started");
    _ = fs::remove_file(&started);
    let arcade = Command::new(env!("CARGO_BIN_EXE_arcade"))
        .args([
            "match",
            "--dealer",
            "easy",
            "--hands",
            "9",
            "--timeout",
            "999",
            "--player",
        ])
        .arg(format!("exec:touch '{started}'; sleep 999"))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while !fs::exists(&started).unwrap() {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&arcade), Signal::INT).unwrap();
    assert_eq!(arcade.wait_with_output().unwrap().status.code(), Some(130));
}
