//! One line of a layout file: `keyword [name] key=value key="quoted value" # comment`.

use std::{mem, ops::RangeInclusive};

use super::syntax::named_colour;
use crate::rgb565;

const MAX_LINE_BYTES: usize = 4096;

pub struct Line {
    pub keyword: String,
    name: Option<String>,
    settings: Vec<(String, String)>,
}

/// The start of the user's text, safe to print.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(32).collect();
    let cut = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{cut}\"", start.escape_debug())
}

impl Line {
    /// `None` for a blank line or a comment.
    pub fn parse(text: &str) -> Result<Option<Line>, String> {
        let mut words = split(text)?.into_iter().peekable();
        if text.len() > MAX_LINE_BYTES {
            return Err(format!(
                "the line is over the limit of {MAX_LINE_BYTES} bytes"
            ));
        }
        let Some(keyword) = words.next() else {
            return Ok(None);
        };
        let name = words.next_if(|word| !word.contains('='));
        let mut settings: Vec<(String, String)> = Vec::new();
        for word in words {
            let Some((key, value)) = word.split_once('=').filter(|(key, _)| !key.is_empty()) else {
                return Err(format!(
                    "{} is not key=value, with no spaces round the =",
                    quoted(&word)
                ));
            };
            if settings.iter().any(|(earlier, _)| earlier == key) {
                return Err(format!("{} is set twice", quoted(key)));
            }
            settings.push((key.into(), value.into()));
        }
        Ok(Some(Line {
            keyword,
            name,
            settings,
        }))
    }

    pub fn name(&mut self) -> Result<String, String> {
        let missing = || format!("{} needs a name or number after it", self.keyword);
        self.name.take().ok_or_else(missing)
    }

    pub fn keys(&self) -> Vec<String> {
        self.settings.iter().map(|(key, _)| key.clone()).collect()
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.settings.iter().position(|(known, _)| known == key)?;
        Some(self.settings.remove(index).1)
    }

    /// A decimal number, or a colour as a name, `#rrggbb` or `#rgb`.
    pub fn number(&mut self, key: &str, range: RangeInclusive<i32>) -> Result<Option<i32>, String> {
        let Some(value) = self.take(key) else {
            return Ok(None);
        };
        let number = match value.strip_prefix('#') {
            Some(hex) => hex_colour(hex),
            _ => named_colour(value.to_ascii_uppercase().as_bytes()).or(value.parse().ok()),
        };
        match number {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!(
                "{key} is {}, but must be from {} to {}",
                quoted(&value),
                range.start(),
                range.end()
            )),
        }
    }

    pub fn required(&mut self, key: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
        self.number(key, range)?
            .ok_or_else(|| format!("{} needs {key}=", self.keyword))
    }

    /// Which of `words` the setting is. Absent, it is the first.
    pub fn choice(&mut self, key: &str, words: &[&str]) -> Result<usize, String> {
        let Some(value) = self.take(key) else {
            return Ok(0);
        };
        let place = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(&value));
        place.ok_or_else(|| {
            format!(
                "{key} is {}, but must be one of {}",
                quoted(&value),
                words.join(", ")
            )
        })
    }

    /// Refuses whatever nobody took.
    pub fn finish(self) -> Result<(), String> {
        match self
            .name
            .or(self.settings.into_iter().next().map(|(key, _)| key))
        {
            Some(word) => Err(format!("{} has no setting {}", self.keyword, quoted(&word))),
            None => Ok(()),
        }
    }
}

fn hex_colour(digits: &str) -> Option<i32> {
    let digits = match digits.len() {
        3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
        6 => digits.to_owned(),
        _ => return None,
    };
    u32::from_str_radix(&digits, 16)
        .ok()
        .map(|rgb| rgb565(rgb).into())
}

/// The marks that may close what this one opens. A word processor curls them.
fn closing_marks(opening: char) -> Option<&'static [char]> {
    match opening {
        '"' => Some(&['"']),
        '“' | '”' | '„' => Some(&['”', '“', '"']),
        _ => None,
    }
}

fn split(text: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word) = (Vec::new(), String::new());
    let mut closers: Option<&[char]> = None;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (character, closers) {
            (char::REPLACEMENT_CHARACTER | '\0', _) => {
                return Err("it is not UTF-8 text: save the layout as UTF-8. \
                            The Nextion Editor's .HMI and .tft files cannot be read"
                    .into());
            }
            // In a file's name it parts the folders, as on Windows.
            ('\\', _) if word.starts_with("file=") => word.push('/'),
            (_, Some(marks)) if marks.contains(&character) => closers = None,
            ('\\', Some(_)) => match characters.next() {
                Some('r') => word.push_str("\r\n"),
                Some(escaped @ ('"' | '\\')) => word.push(escaped),
                _ => return Err(r#"the only escapes are \", \\ and \r"#.into()),
            },
            (_, Some(_)) => word.push(character),
            ('#', None) if word.is_empty() => break,
            _ if character.is_whitespace() => words.push(mem::take(&mut word)),
            _ => match closing_marks(character).filter(|_| character == '"' || word.ends_with('='))
            {
                None => word.push(character),
                marks => closers = marks,
            },
        }
    }
    if closers.is_some() {
        return Err("a quotation mark is not closed".into());
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    Ok(words)
}
