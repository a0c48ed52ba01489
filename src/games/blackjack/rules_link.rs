//! Rules in a link.

use crate::browser::link::Link;
use arcade_rules::blackjack::{Rules, Table};

/// Reads every key left in the link as a setting of `table`. `None` if there are none.
pub fn read_rules(table: Table, link: Link) -> Result<Option<Rules>, String> {
    let mut rules = None;
    for (key, value) in link.rest() {
        let rules = rules.get_or_insert(table.rules());
        rules.set(&key, &value).map_err(|error| error.to_string())?;
    }
    Ok(rules)
}

/// Such as `table=casino&soft17=hit`.
pub fn rules_query(rules: &Rules) -> String {
    let mut query = ["table=", rules.table.key()].concat();
    for setting in rules.changes() {
        query += &format!("&{}={}", setting.key(), setting.value(rules));
    }
    query
}
