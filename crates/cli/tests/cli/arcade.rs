//! Running the command as a user would.

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Arguments are separated by spaces. A `~` stands for a space within one.
pub fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_arcade"))
        .args(arguments.split(' ').map(|word| word.replace('~', " ")))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

pub fn printed(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input.as_ref());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    assert!(output.status.success(), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn text(arguments: &str) -> String {
    printed(arguments, "")
}

pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

/// A file that a test may write, in a folder that outlives it only under `target/`.
pub fn scratch(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}

/// A path as one word for [`run`].
pub fn word(path: &str) -> String {
    path.replace(' ', "~")
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn assert_refused(arguments: &str, input: &[u8], cause: &str) {
    let output = run(arguments, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{arguments}");
    assert!(message.contains(cause), "{arguments}: {message}");
}

/// A report with its times blanked, its fractions rounded, and its long lists cut to three items.
pub fn snapshot(report: &Value, decimals: i32) -> String {
    fn steady(value: &Value, scale: f64) -> Value {
        match value {
            Value::Number(_) if value.is_f64() => ((number(value) * scale).round() / scale).into(),
            Value::Array(items) => items
                .iter()
                .take(3)
                .map(|item| steady(item, scale))
                .collect(),
            Value::Object(fields) => (fields.iter())
                .map(|(key, value)| match key.as_str() {
                    "seconds" if value.is_f64() => (key, "[time]".into()),
                    _ => (key, steady(value, scale)),
                })
                .collect(),
            other => other.clone(),
        }
    }
    format!("{:#}", steady(report, 10f64.powi(decimals)))
}
