//! The `--table` and `--set` flags.

use crate::Outcome;
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Rules, Setting, Setup, Table};

#[derive(clap::Args)]
pub struct RulesFlags {
    /// classic, console or casino
    #[arg(long, value_name = "NAME", default_value = "classic")]
    table: Table,
    #[arg(long = "set", value_name = "KEY=VALUE", help = settings_help())]
    settings: Vec<String>,
}

impl RulesFlags {
    /// The rules, for a command whose answer is about one spot.
    pub fn rules(&self) -> Outcome<Rules> {
        let (rules, setup) = self.full_table()?;
        if setup.spots > 1 || setup.others > 0 {
            Err("--set spots and --set others are for replay; count has --others")?;
        }
        Ok(rules)
    }

    pub fn full_table(&self) -> Outcome<(Rules, Setup)> {
        let (mut rules, mut setup) = (self.table.rules(), Setup::ALONE);
        for setting in &self.settings {
            let (key, value) = setting
                .split_once('=')
                .ok_or_else(|| format!("--set takes KEY=VALUE, not {}", Excerpt::of(setting)))?;
            if !setup.set(key, value)? {
                rules.set(key, value)?;
            }
        }
        setup.check()?;
        Ok((rules, setup))
    }
}

fn settings_help() -> String {
    let lines = Setting::ALL.iter().map(|setting| match setting.values() {
        [] => format!("\n  {}=0..90", setting.key()),
        values => format!("\n  {}={}", setting.key(), values.join("|")),
    });
    format!(
        "Change one of the table's rules; may be repeated{}\nAnd for replay: others=0..6, min=N, max=N",
        lines.collect::<String>()
    )
}

/// Such as `Casino, soft17=hit`.
pub fn describe(rules: &Rules) -> String {
    let changes = rules.changes();
    let changes = changes.map(|setting| format!(", {}={}", setting.key(), setting.value(rules)));
    rules.table.title().to_owned() + &changes.collect::<String>()
}
