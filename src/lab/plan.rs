//! Everything that decides a run's result, and the link that holds it.

use crate::browser::link::{Link, parse_seed};
use crate::chart::whole_number;
use crate::games::blackjack::{read_rules, rules_query};
use arcade_odds::parse_count;
use arcade_rules::blackjack::{Action, Rules, STARTING_BALANCE, Setting, Table, View};
use arcade_rules::{Chips, Excerpt};

/// Each of ten thousand players plays this many rounds at most.
pub const LONGEST_SESSION: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Experiment {
    Histogram,
    Simulate,
    Bankroll,
}

impl Experiment {
    const ALL: [Experiment; 3] = [Self::Histogram, Self::Simulate, Self::Bankroll];

    fn key(self) -> &'static str {
        ["histogram", "simulate", "bankroll"][self as usize]
    }

    /// What it counts, and the key for that in a link.
    fn unit(self) -> &'static str {
        if self == Self::Histogram {
            "hands"
        } else {
            "rounds"
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub experiment: Experiment,
    pub rules: Rules,
    /// Hands, rounds, or rounds for each player.
    pub count: u64,
    pub balance: Chips,
    pub bet: Chips,
    /// A link that has one starts its run at once.
    pub seed: Option<u64>,
}

impl Plan {
    fn usual(experiment: Experiment, rules: Rules) -> Plan {
        Plan {
            experiment,
            rules,
            count: if experiment == Experiment::Bankroll {
                1_000
            } else {
                10_000_000
            },
            balance: STARTING_BALANCE,
            bet: Chips::dollars(10),
            seed: None,
        }
    }

    /// This plan if it is for `experiment`, and otherwise the usual one with the same rules.
    pub fn of(self, experiment: Experiment) -> Plan {
        if self.experiment == experiment {
            self
        } else {
            Plan::usual(experiment, self.rules)
        }
    }

    pub fn read(mut link: Link) -> Result<Plan, String> {
        let table: Option<Table> = link.take_parsed("table")?;
        let experiment = match link.take("run") {
            Some(key) => Experiment::ALL
                .into_iter()
                .find(|experiment| experiment.key().eq_ignore_ascii_case(key.trim()))
                .ok_or_else(|| refusal("run", &key, &"use histogram, simulate or bankroll"))?,
            None if table.is_some() => Experiment::Simulate,
            None => Experiment::Histogram,
        };
        let mut plan = Plan::usual(experiment, Table::Classic.rules());
        let keys: &[&str] = match experiment {
            Experiment::Histogram => &["seed", "hands", "decks"],
            Experiment::Simulate => &["seed", "rounds"],
            Experiment::Bankroll => &["seed", "rounds", "balance", "bet"],
        };
        for key in keys {
            if let Some(text) = link.take(key) {
                plan.set(key, &text)?;
            }
        }
        if experiment != Experiment::Histogram {
            let table = table.unwrap_or(Table::Casino);
            plan.rules = read_rules(table, link)?.unwrap_or(table.rules());
        } else if table.is_some() {
            return Err("the histogram takes decks, not a table".into());
        } else {
            link.finish()?;
        }
        plan.checked()
    }

    /// Takes a value from a link or a form.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let amount = || {
            text.parse::<Chips>()
                .map_err(|cause| format!("for the {key}, {cause}"))
        };
        match key {
            "hands" | "rounds" => {
                self.count = self
                    .read_count(text)
                    .map_err(|cause| refusal(key, text, &cause))?
            }
            "balance" => self.balance = amount()?,
            "bet" => self.bet = amount()?,
            "seed" if text.trim().is_empty() => self.seed = None,
            "seed" => self.seed = Some(parse_seed(text)?),
            _ => self
                .rules
                .set(key, text)
                .map_err(|cause| cause.to_string())?,
        }
        Ok(())
    }

    fn read_count(&self, text: &str) -> Result<u64, String> {
        let is_session = self.experiment == Experiment::Bankroll;
        let size = text.replace([',', '_', ' '], "").parse::<f64>();
        if is_session && size.is_ok_and(|size| size > LONGEST_SESSION as f64) {
            return Err(format!(
                "the limit is {} for each player",
                whole_number(LONGEST_SESSION as f64)
            ));
        }
        parse_count(text)
    }

    /// Fails if the table would not take the bet.
    pub fn checked(self) -> Result<Plan, String> {
        let (bet, balance) = (self.bet, self.balance);
        let first_deal = View::new(self.rules, balance).check(Action::Deal(bet));
        first_deal.map_err(|cause| format!("a bet of {bet} from {balance} is refused: {cause}"))?;
        Ok(self)
    }

    pub fn link(&self) -> String {
        let setup = match self.experiment {
            Experiment::Histogram => format!("decks={}", decks_setting().value(&self.rules)),
            Experiment::Simulate => rules_query(&self.rules),
            Experiment::Bankroll => {
                let (balance, bet) = (self.balance.as_dollars(), self.bet.as_dollars());
                format!("{}&balance={balance}&bet={bet}", rules_query(&self.rules))
            }
        };
        let seed = self
            .seed
            .map(|seed| format!("&seed={seed}"))
            .unwrap_or_default();
        let (run, unit) = (self.experiment.key(), self.experiment.unit());
        format!("#/lab?run={run}&{setup}&{unit}={}{seed}", self.count)
    }
}

/// The one rule that a histogram takes.
pub fn decks_setting() -> &'static Setting {
    let found = Setting::ALL.iter().find(|setting| setting.key() == "decks");
    found.expect("decks is a setting")
}

fn refusal(key: &str, text: &str, cause: &dyn std::fmt::Display) -> String {
    format!("{key} cannot be {}: {cause}", Excerpt::of(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Plan, String> {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Plan::read(Link::new(
            "lab",
            pairs
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        ))
    }

    #[test]
    fn a_plan_survives_its_link() {
        for query in [
            "run=histogram&decks=inf&hands=1000000000000&seed=18446744073709551615",
            "run=simulate&table=casino&natural=6:5&hands=2&rounds=5",
            "run=bankroll&table=console&balance=507.5&bet=20&rounds=300&seed=0",
        ] {
            assert_eq!(read(query).unwrap().link(), format!("#/lab?{query}"));
        }
    }

    #[test]
    fn a_bad_link_names_its_cause() {
        for (query, cause) in [
            ("run=roulette", "run cannot be \"roulette\""),
            ("hands=1e13", "the limit is 1,000,000,000,000"),
            ("decks=0", "decks cannot be \"0\""),
            ("seed=x", "seed cannot be \"x\""),
            ("bet=5", "\"bet\" means nothing"),
            ("run=histogram&table=casino", "not a table"),
            ("table=casino&soft17=x", "soft17 cannot be"),
            ("run=bankroll&rounds=1e13", "1,000,000 for each player"),
            ("run=bankroll&bet=lots", "for the bet"),
            ("run=bankroll&bet=600", "a bet of $600 from $500 is refused"),
            ("run=bankroll&table=console&bet=15", "$10"),
        ] {
            let message = read(query).unwrap_err();
            assert!(message.contains(cause), "{query}: {message}");
        }
    }
}
