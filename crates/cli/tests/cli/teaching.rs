//! The commands on the teacher's page.
#![cfg(unix)]

use std::{fs, process::Command};

#[test]
fn each_command_prints_what_the_page_says_it_will() {
    let page = fs::read_to_string("../../docs/teaching.md").unwrap();
    let exercises: Vec<_> = page.split("`arcade ").skip(1).collect();
    assert_eq!(exercises.len(), 2);
    for exercise in exercises {
        let (arguments, after) = exercise.split_once('`').unwrap();
        let promised = after.split('"').nth(1).unwrap();
        let output = Command::new("sh")
            .args([
                "-c",
                &format!("\"$0\" {arguments}"),
                env!("CARGO_BIN_EXE_arcade"),
            ])
            .current_dir("../..")
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(
            output.status.success() && printed.contains(promised),
            "{arguments}: {output:?}"
        );
    }
}
