//! Everything that is saved, as one JSON file.

use super::{catalogue::check, import::Imports};
use crate::save::{Unreadable, set_aside::PREFIX as SET_ASIDE};
use arcade_rules::Excerpt;
use serde_json::{Map, Value, json};

pub const MAX_BYTES: f64 = 5.0 * 1024.0 * 1024.0;
const FORMAT: &str = "card-arcade";
const VERSION: u32 = 1;

/// Names and texts, as in storage.
pub type Saves = Vec<(String, String)>;

pub fn export(saves: Saves) -> String {
    let (mut readable, mut set_aside) = (Map::new(), Map::new());
    for (name, text) in saves.into_iter().filter(|(name, _)| name != Imports::SAVE) {
        match check(&name, &text)
            .ok()
            .and_then(|()| serde_json::from_str(&text).ok())
        {
            Some(envelope) => readable.insert(name, envelope),
            None => set_aside.insert(name.trim_start_matches(SET_ASIDE).into(), text.into()),
        };
    }
    let file =
        json!({ "format": FORMAT, "version": VERSION, "saves": readable, "set_aside": set_aside });
    format!("{file:#}\n")
}

/// Checks a whole file, and gives what it holds.
pub fn read(text: &str) -> Result<Saves, String> {
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    let file: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => "it is cut short".to_owned(),
        false => format!("it is not valid JSON ({error})"),
    })?;
    if file["format"] != FORMAT {
        return Err("it is not a Card Arcade export".into());
    }
    // Some tools save 1 as 1.0.
    match file["version"].as_f64() {
        Some(version) if version == f64::from(VERSION) => {}
        Some(version) if version > f64::from(VERSION) => {
            return Err(format!("it {}", Unreadable::Newer));
        }
        _ => return Err("its version is missing, or not a number".into()),
    }
    let mut saves = Saves::new();
    for (name, envelope) in file["saves"]
        .as_object()
        .ok_or("its list of saves is missing")?
    {
        let text = envelope.to_string();
        check(name, &text).map_err(|why| format!("its save {} {why}", Excerpt::of(name)))?;
        saves.push((name.clone(), text));
    }
    for (name, text) in file["set_aside"].as_object().into_iter().flatten() {
        let text = text
            .as_str()
            .ok_or("its list of set-aside saves is damaged")?;
        saves.push(([SET_ASIDE, name].concat(), text.into()));
    }
    Ok(saves)
}
