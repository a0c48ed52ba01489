//! Everything that is saved, as one JSON file.

use arcade_rules::Excerpt;
use card_arcade::save::{SET_ASIDE, Unreadable, check, storage};
use serde_json::{Map, Value, json};

pub const MAX_BYTES: f64 = 5.0 * 1024.0 * 1024.0;
const FORMAT: &str = "card-arcade";
const VERSION: u32 = 1;

/// Names and texts, as in storage.
pub type Saves = Vec<(String, String)>;

pub fn everything() -> Saves {
    let with_text = |name: String| storage::read(&name).map(|text| (name, text));
    storage::names().into_iter().filter_map(with_text).collect()
}

pub fn export(saves: Saves) -> String {
    let (mut readable, mut set_aside) = (Map::new(), Map::new());
    for (name, text) in saves {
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
pub fn read(bytes: &[u8]) -> Result<Saves, String> {
    let text = decode(bytes).ok_or("it is not a text file")?;
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    let file: Value = serde_json::from_str(&text).map_err(|error| match error.is_eof() {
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

/// UTF-8, or the UTF-16 that Windows tools write, with or without a byte order mark.
fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok()
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [b'{', 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, b'{', ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.map(|text| text.trim_start_matches('\u{feff}').to_owned())
}

/// Makes `saves` the saved games, or changes nothing. Saves that were set aside all stay.
pub fn install(saves: &Saves) -> Result<(), String> {
    let before = everything();
    let mut added = Vec::new();
    let written = saves.iter().all(|(name, text)| {
        let mut name = name.clone();
        while name.starts_with(SET_ASIDE) && storage::read(&name).is_some_and(|kept| kept != *text)
        {
            name.push('+');
        }
        let written = storage::write(&name, text);
        added.push(name);
        written
    });
    if !written {
        added.iter().for_each(|name| storage::remove(name));
        for (name, text) in before.iter().filter(|(name, _)| added.contains(name)) {
            if !storage::write(name, text) {
                storage::keep_in_tab(name, text);
            }
        }
        return Err("this browser's storage is full or blocked".into());
    }
    let left_over = before
        .iter()
        .filter(|(name, _)| !name.starts_with(SET_ASIDE) && !added.contains(name));
    left_over.for_each(|(name, _)| storage::remove(name));
    Ok(())
}
