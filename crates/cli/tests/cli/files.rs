//! What is left of a file when a run fails or is interrupted.
#![cfg(unix)]

use crate::arcade::{assert_refused, scratch, text, word};
use rustix::process::{Pid, Signal, kill_process};
use std::{fs, process::Command, thread, time::Duration};

/// A folder of its own, with the path of `k.csv` in it.
fn folder(name: &str) -> (String, String) {
    _ = fs::remove_dir_all(scratch(name));
    fs::create_dir(scratch(name)).unwrap();
    (scratch(name), scratch(name) + "/k.csv")
}

fn sizes(folder: &str) -> Vec<u64> {
    let files = fs::read_dir(folder).unwrap();
    files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .collect()
}

#[test]
fn only_a_finished_run_replaces_a_file() {
    let (folder, path) = folder("failed");
    let fail = || {
        for command in [
            "simulate --rounds 9 --strategy",
            "match --dealer easy --hands 9 --player",
        ] {
            assert_refused(
                &format!("{command} exec:false --csv {}", word(&path)),
                b"",
                "error",
            );
        }
    };
    fail();
    assert!(sizes(&folder).is_empty());
    fs::write(&path, "mine").unwrap();
    fail();
    assert_eq!(sizes(&folder), [4]);
    text(&format!("simulate --rounds 600 --csv {}", word(&path)));
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        text("simulate --rounds 600 --csv")
    );
    assert_eq!(sizes(&folder).len(), 1);
}

#[test]
fn an_interrupted_run_leaves_whole_rows_or_the_earlier_file() {
    let (folder, path) = folder("interrupted");
    let interrupt = |files: usize| {
        let mut arcade = Command::new(env!("CARGO_BIN_EXE_arcade"));
        let arcade = arcade.args(["simulate", "--rounds", "1e12", "--csv", &path]);
        let mut arcade = arcade.spawn().unwrap();
        while sizes(&folder).iter().filter(|&&size| size > 0).count() < files {
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&arcade), Signal::INT).unwrap();
        assert_eq!(arcade.wait().unwrap().code(), Some(130));
        assert_eq!(sizes(&folder).len(), 1);
        fs::read_to_string(&path).unwrap()
    };
    let rows = interrupt(1);
    let rounds = rows.lines().count() - 1;
    assert_eq!(rows, text(&format!("simulate --rounds {rounds} --csv")));
    assert_eq!(interrupt(2), rows);
}
