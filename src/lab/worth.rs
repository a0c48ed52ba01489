//! What each rule does to the exact house edge.

use crate::browser::{notice, worker::Worker};
use crate::chart::CsvButton;
use crate::games::blackjack::setting_label;
use crate::widget::erased::{live, section, sentence, text};
use arcade_rules::blackjack::{FiveCard, Rules, Setting, Table};
use arcade_worker::HouseEdge;
use leptos::prelude::*;

const EACH_RULE: &str = "What each rule is worth";
const CONSOLE_RULES: &str = "The Console table's five-card rules";
const HEADINGS: [&str; 3] = ["Rule", "House edge, %", "Change, points"];
/// A smaller change is rounding error.
const NO_EFFECT: f64 = 1e-12;

/// The house edge under some rules, and under variations on them.
#[derive(Clone, Default)]
struct Comparison {
    base: f64,
    variations: Vec<(String, f64)>,
}

#[derive(Clone, Copy)]
pub struct Worth {
    pub edge: RwSignal<Option<f64>>,
    each_rule: RwSignal<Comparison>,
    console: RwSignal<Comparison>,
    analyst: StoredValue<Worker, LocalStorage>,
}

impl Worth {
    pub fn of(rules: Rules) -> Worth {
        let worth = Worth {
            edge: RwSignal::default(),
            each_rule: RwSignal::default(),
            console: RwSignal::default(),
            analyst: StoredValue::new_local(Worker::spawn()),
        };
        worth.weigh(rules);
        let (base, variations) = console_rules();
        worth.compare(base, variations, worth.console, |_| {});
        worth
    }

    pub fn weigh(self, rules: Rules) {
        self.compare(rules, single_changes(rules), self.each_rule, move |edge| {
            self.edge.set(Some(edge))
        });
    }

    /// Answers come in the order of asking, so the last comparison stands.
    fn compare(
        self,
        base: Rules,
        variations: Vec<(String, Rules)>,
        into: RwSignal<Comparison>,
        on_base: impl FnOnce(f64) + 'static,
    ) {
        let ask = |rules| {
            self.analyst
                .with_value(|analyst| analyst.ask(&HouseEdge(rules)))
        };
        let base = ask(base);
        let asked: Vec<_> = variations
            .into_iter()
            .map(|(name, rules)| (name, ask(rules)))
            .collect();
        let gather = async move {
            let (base, mut variations) = (base.await?, Vec::new());
            on_base(base);
            for (name, edge) in asked {
                variations.push((name, edge.await?));
            }
            variations.retain(|(_, edge)| (edge - base).abs() > NO_EFFECT);
            variations.sort_by(|a, b| b.1.total_cmp(&a.1));
            Ok::<_, String>(Comparison { base, variations })
        };
        wasm_bindgen_futures::spawn_local(async move {
            match gather.await {
                _ if into.is_disposed() => {}
                Ok(comparison) => into.set(comparison),
                Err(cause) => notice::warn(sentence(&cause)),
            }
        });
    }

    pub fn panels(self) -> Vec<AnyView> {
        let each_rule = |edge| {
            format!(
                "The exact edge with one change to the table above, from {edge}. A change below zero \
             helps the player. Changes with no effect are left out."
            )
        };
        let console = |edge| {
            format!(
                "On the Console, five cards at 21 or less win for you, and the dealer stops at five \
             cards. With neither rule, the house edge would be {edge}."
            )
        };
        vec![
            panel(EACH_RULE, each_rule, self.each_rule),
            panel(CONSOLE_RULES, console, self.console),
        ]
    }
}

/// Every way to change one setting. The cut card has no part in the exact edge, and no values.
fn single_changes(rules: Rules) -> Vec<(String, Rules)> {
    let changes = |setting: &'static Setting| {
        setting.values().iter().filter_map(move |value| {
            let mut changed = rules;
            changed.set(setting.key(), value).ok()?;
            (changed != rules).then(|| (format!("{}: {value}", setting_label(setting)), changed))
        })
    };
    Setting::ALL.iter().flat_map(changes).collect()
}

fn console_rules() -> (Rules, Vec<(String, Rules)>) {
    let with = |five_card, dealer_stops_at_five| {
        let mut rules = Table::Console.rules();
        (rules.five_card, rules.dealer_stops_at_five) = (five_card, dealer_stops_at_five);
        rules
    };
    let variations = vec![
        (
            "Five cards win for you".into(),
            with(FiveCard::Player, false),
        ),
        ("The dealer stops at five".into(), with(FiveCard::Off, true)),
        (
            "Both, as on the Console".into(),
            with(FiveCard::Player, true),
        ),
    ];
    (with(FiveCard::Off, false), variations)
}

fn panel(
    title: &'static str,
    lead: fn(String) -> String,
    comparison: RwSignal<Comparison>,
) -> AnyView {
    let content = move || match comparison.get() {
        comparison if comparison.variations.is_empty() => text("lead", "Working it out…".into()),
        comparison => {
            let lead = text("lead", lead(format!("{:.3}%", comparison.base * 100.0)));
            vec![lead, comparison.table(title)].into_any()
        }
    };
    let save = view! { <CsvButton title rows=move || comparison.read_untracked().raw_rows() /> }
        .into_any();
    section(title, vec![live(content), save])
}

impl Comparison {
    /// Each name, with its edge and its change in percent.
    fn rows(&self) -> impl Iterator<Item = (String, f64, f64)> {
        let variations = self.variations.iter();
        variations.map(|(name, edge)| (name.clone(), edge * 100.0, (edge - self.base) * 100.0))
    }

    fn raw_rows(&self) -> Vec<Vec<String>> {
        let rows = self
            .rows()
            .map(|(name, edge, change)| vec![name, edge.to_string(), change.to_string()]);
        [HEADINGS.map(String::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect()
    }

    fn table(&self, title: &'static str) -> AnyView {
        let changes = || self.rows().map(|row| row.2);
        let (least, most) = (changes().fold(0.0, f64::min), changes().fold(0.0, f64::max));
        let place = |change: f64| (change - least) / (most - least) * 100.0;
        let row = |(name, edge, change): (String, f64, f64)| {
            let (zero, left, right) = (place(0.0), place(change.min(0.0)), place(change.max(0.0)));
            let (class, width) = (if change < 0.0 { "helps" } else { "hurts" }, right - left);
            let bar = format!(
                r#"<svg><rect x="{left}%" width="{width}%" height="100%"/><line x1="{zero}%" x2="{zero}%" y2="100%"/></svg>"#
            );
            view! {
                <tr class=class>
                    <th scope="row">{name} <div aria-hidden="true" inner_html=bar></div></th>
                    <td>{format!("{edge:.3}")}</td>
                    <td>{format!("{change:+.3}")}</td>
                </tr>
            }
        };
        view! {
            <table class="worth" aria-label=title>
                <thead><tr>{HEADINGS.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{self.rows().map(row).collect::<Vec<_>>()}</tbody>
            </table>
        }
        .into_any()
    }
}
