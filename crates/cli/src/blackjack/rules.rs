//! The `--table` and `--set` flags.

use crate::Outcome;
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Rules, Setting, Table};

#[derive(clap::Args)]
pub struct RulesFlags {
    /// classic, console or casino
    #[arg(long, value_name = "NAME", default_value = "classic")]
    table: Table,
    #[arg(long = "set", value_name = "KEY=VALUE", help = settings_help())]
    settings: Vec<String>,
}

impl RulesFlags {
    pub fn rules(&self) -> Outcome<Rules> {
        let mut rules = self.table.rules();
        for setting in &self.settings {
            let (key, value) = setting
                .split_once('=')
                .ok_or_else(|| format!("--set takes KEY=VALUE, not {}", Excerpt::of(setting)))?;
            rules.set(key, value)?;
        }
        Ok(rules)
    }
}

fn settings_help() -> String {
    let lines = Setting::ALL.iter().map(|setting| match setting.values() {
        [] => format!("\n  {}=0..90", setting.key()),
        values => format!("\n  {}={}", setting.key(), values.join("|")),
    });
    format!(
        "Change one of the table's rules; may be repeated{}",
        lines.collect::<String>()
    )
}

/// Such as `Casino, soft17=hit`.
pub fn describe(rules: &Rules) -> String {
    let changes = rules.changes();
    let changes = changes.map(|setting| format!(", {}={}", setting.key(), setting.value(rules)));
    rules.table.title().to_owned() + &changes.collect::<String>()
}
