//! A player in any language: lines of JSON go in, and a line answers each question.

mod process;

pub use process::stop_all;

use crate::Outcome;
use process::Process;
use serde::Serialize;
use std::io::{self, BufRead, Read, Write};
use std::{path::Path, time::Duration};

const LONGEST_ANSWER: u64 = 1000;
/// How much of a wrong answer is quoted.
const QUOTED: usize = 80;

/// The command in `exec:COMMAND`, if the text has that form.
pub fn command_in(text: &str) -> Option<Result<String, String>> {
    let (kind, command) = text.split_once(':')?;
    kind.trim()
        .eq_ignore_ascii_case("exec")
        .then(|| match command.trim() {
            "" => Err("name the program, as in \"exec:python3 bot.py\"".into()),
            command => Ok(command.into()),
        })
}

/// The words of a command, any of which may be a file that it needs.
pub fn files_in(command: &str) -> impl Iterator<Item = &Path> {
    command.split([' ', '"', '\'']).map(Path::new)
}

#[derive(clap::Args)]
pub struct Patience {
    /// How long a program from exec: may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim()
        .parse()
        .ok()
        .filter(|it| (0.1..=86_400.0).contains(it));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("use a number of seconds from 0.1 to 86400")
}

pub struct Bot {
    command: String,
    process: Process,
    patience: Duration,
}

/// Every line says which hand it is about, from 1.
#[derive(Serialize)]
struct Line<'a, T> {
    number: u64,
    #[serde(flatten)]
    facts: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    legal: &'a [String],
}

impl Bot {
    pub fn start(command: &str, patience: &Patience) -> Outcome<Bot> {
        let process = Process::start(command);
        Ok(Bot {
            process: process.map_err(|cause| format!("cannot run {command:?}: {cause}"))?,
            command: command.into(),
            patience: patience.timeout,
        })
    }

    /// Gives it news, which goes with the next question.
    pub fn tell(&mut self, number: u64, facts: impl Serialize) -> Outcome {
        let news = serde_json::to_string(&Line {
            number,
            facts,
            legal: &[],
        })?;
        let told = (self.process).within(self.patience, |process| write_line(process, &news));
        told.map_err(|_| {
            let fault = self.silence("read its input");
            format!(
                "in hand {number}, {:?} {fault}\n  news: {news}",
                self.command
            )
            .into()
        })
    }

    /// The place in `legal` of its answer.
    pub fn ask(&mut self, number: u64, facts: impl Serialize, legal: &[String]) -> Outcome<usize> {
        let question = serde_json::to_string(&Line {
            number,
            facts,
            legal,
        })?;
        let mut answer = Vec::new();
        let heard = self.process.within(self.patience, |process| {
            write_line(process, &question)?;
            process.input.as_mut().map_or(Ok(()), Write::flush)?;
            let mut line = (&mut process.output).take(LONGEST_ANSWER);
            line.read_until(b'\n', &mut answer)
        });
        let mut answer = String::from_utf8_lossy(&answer).into_owned();
        let more = String::from_utf8_lossy(self.process.output.buffer()).into_owned();
        let fault = match (heard, find(&answer, legal)) {
            (Ok(length), _) if length as u64 == LONGEST_ANSWER => {
                format!("wrote a line of {LONGEST_ANSWER} bytes or more")
            }
            _ if !answer.ends_with('\n') => self.silence("answer"),
            _ if !more.is_empty() => {
                answer += &more;
                "wrote more than one line: answer only lines that have \"legal\", and print \
                 anything else to standard error"
                    .into()
            }
            (_, Some(place)) => return Ok(place),
            (_, None) => "gave an answer that is not in \"legal\"".into(),
        };
        let answer = match answer.trim_end_matches(['\r', '\n']) {
            "" if answer.is_empty() => "none".into(),
            answer => format!("{:?}", answer.chars().take(QUOTED).collect::<String>()),
        };
        let command = &self.command;
        Err(format!(
            "in hand {number}, {command:?} {fault}\n  question: {question}\n  answer: {answer}"
        )
        .into())
    }

    /// Lets it hear the last news, and finish.
    pub fn finish(mut self) {
        self.process.close();
    }

    /// Why it did not do something.
    fn silence(&mut self, duty: &str) -> String {
        if self.process.was_late() {
            let seconds = self.patience.as_secs_f64();
            return format!(
                "did not {duty} within {seconds} s: flush each line that it prints, or raise --timeout"
            );
        }
        match self.process.close().filter(|_| !self.process.was_late()) {
            Some(status) => format!("ended ({status}) and did not {duty}"),
            None => format!("closed its streams and did not {duty}"),
        }
    }
}

fn write_line(process: &mut Process, line: &str) -> io::Result<()> {
    let input = process.input.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
    writeln!(input, "{line}")
}

/// An answer may be bare or a JSON string, in either case, with its discards in any order.
fn find(answer: &str, legal: &[String]) -> Option<usize> {
    fn parts(action: &str) -> (&str, Vec<&[u8]>) {
        let (verb, cards) = match action.split_once(':') {
            Some(("draw", cards)) => ("draw", cards),
            _ => (action, ""),
        };
        let mut cards: Vec<_> = cards.as_bytes().chunks(2).collect();
        cards.sort_unstable();
        (verb, cards)
    }
    let answer = answer.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\u{feff}');
    legal
        .iter()
        .position(|action| action == answer)
        .or_else(|| {
            let answer = answer.to_ascii_lowercase();
            let is_same = |action: &String| parts(&action.to_ascii_lowercase()) == parts(&answer);
            legal.iter().position(is_same)
        })
}
