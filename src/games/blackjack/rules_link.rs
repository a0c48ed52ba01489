//! A table in a link.

use crate::browser::link::Link;
use arcade_play::Company;
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{MOST_OWN_SPOTS, Owner, Rules, SEATS, Setup, Table, Wagers};

/// Reads every key left in the link as a setting of `table`. `None` if there are none.
pub fn read_rules(table: Table, link: Link) -> Result<Option<Rules>, String> {
    let mut rules = None;
    for (key, value) in link.rest() {
        let rules = rules.get_or_insert(table.rules());
        rules.set(&key, &value).map_err(|error| error.to_string())?;
    }
    Ok(rules)
}

/// All that a link can set of a table.
#[derive(Clone, Copy)]
pub struct LinkedTable {
    pub rules: Rules,
    pub setup: Setup,
    /// If the link says who sits where, or how many spots are the player's.
    pub company: Option<Company>,
}

/// As [`read_rules`], with the keys of a full table too.
pub fn read_table(table: Table, mut link: Link) -> Result<Option<LinkedTable>, String> {
    let (mut setup, mut company, mut first_key) = (Setup::ALONE, None, None);
    let mut names_spots = false;
    for key in Setup::KEYS {
        if let Some(value) = link.take(key) {
            setup.set(key, &value).map_err(|error| error.to_string())?;
            names_spots |= key == "spots";
            first_key.get_or_insert(key);
        }
    }
    if let Some(seats) = link.take("seats") {
        let seated = read_seats(&seats)?;
        setup.spots = seated.own_spots();
        setup.others = seated.seats.iter().flatten().count() as u8 - setup.spots;
        company = Some(seated);
        first_key.get_or_insert("seats");
    }
    if let Some(key) = first_key.filter(|_| table != Table::Casino && setup != Setup::ALONE) {
        return Err(format!(
            "{key} is a setting of the Casino table: use table=casino"
        ));
    }
    setup.check().map_err(|error| error.to_string())?;
    let company = company.or_else(|| names_spots.then(|| Company::of(&setup)));
    let company = company.filter(|_| table == Table::Casino);
    let rules = read_rules(table, link)?.or(first_key.map(|_| table.rules()));
    Ok(rules.map(|rules| LinkedTable {
        rules,
        setup,
        company,
    }))
}

/// A letter for each seat from the first dealt to: `y` for you, `o` for another, `-` for nobody.
fn read_seats(text: &str) -> Result<Company, String> {
    let (mut company, letters) = (Company::default(), text.trim().to_ascii_lowercase());
    for (seat, letter) in company.seats.iter_mut().zip(letters.bytes()) {
        *seat = match letter {
            b'y' => Some(Owner::Player),
            b'o' => Some(Owner::Neighbour(company.arrivals as u8)),
            _ => None,
        };
        company.arrivals += u32::from(letter == b'o');
    }
    let is_sound = letters.len() == SEATS && letters == seat_letters(company.seats);
    if is_sound && (1..=MOST_OWN_SPOTS).contains(&company.own_spots()) {
        return Ok(company);
    }
    Err(format!(
        "seats cannot be {}: use seven of y (yours, one to three), o (another's) and -, as in o--y-o-",
        Excerpt::of(text)
    ))
}

fn seat_letters(seats: [Option<Owner>; SEATS]) -> String {
    let letter = |seat| match seat {
        Some(Owner::Player) => 'y',
        Some(_) => 'o',
        None => '-',
    };
    seats.into_iter().map(letter).collect()
}

/// The end of a link that seats everyone as they sat for these bets.
pub fn seating_query(mut setup: Setup, wagers: &Wagers) -> String {
    let letters = seat_letters(wagers.map(|wager| Some(wager?.owner)));
    (setup.spots, setup.others) = (1, 0);
    match letters == seat_letters(Company::of(&setup).seats) {
        true => setup.to_string(),
        false => format!("{setup}&seats={letters}"),
    }
}

/// Such as `table=casino&soft17=hit`.
pub fn rules_query(rules: &Rules) -> String {
    let mut query = ["table=", rules.table.key()].concat();
    for setting in rules.changes() {
        query += &format!("&{}={}", setting.key(), setting.value(rules));
    }
    query
}
