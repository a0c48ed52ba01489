//! What each rule does to the exact house edge.

use crate::browser::worker::Calculator;
use crate::games::blackjack::setting_label;
use crate::lab::parts::{Awaited, Column, Ranking, Row, Tone};
use crate::widget::Section;
use arcade_odds::Edge;
use arcade_rules::blackjack::{FiveCard, Rules, Setting, Table};
use arcade_worker::{Each, HouseEdge};
use leptos::prelude::*;

const COLUMNS: &[Column] = &[
    Column("House edge, %", |edge| format!("{edge:.3}")),
    Column("Change", |change| format!("{change:+.3}")),
];
/// A smaller change is rounding error.
const NO_EFFECT: f64 = 1e-12;
const ESTIMATED: &str = "What a cut card adds is an estimate, so the last digit is uncertain.";

/// Each with its name.
pub type Variations = Vec<(String, Rules)>;

/// Ranks variations on some rules by their house edge, leaving out those with no effect.
#[component]
pub fn Worth(
    title: &'static str,
    /// Gets the edge before any change.
    lead: fn(String) -> String,
    #[prop(into)] base: Signal<Rules>,
    #[prop(into)] variations: Signal<Variations>,
) -> impl IntoView {
    let calculator = Calculator::default();
    let all = move || {
        [base.get()]
            .into_iter()
            .chain(variations.get().into_iter().map(|(_, rules)| rules))
    };
    let answer = calculator.follow(move || Some(Each(all().map(HouseEdge).collect())));
    let table = move |edges: Vec<Edge>| {
        let doubt = edges
            .iter()
            .any(|edge| !edge.is_exact())
            .then_some(ESTIMATED);
        let before = edges[0].to_string();
        let edges: Vec<f64> = edges.into_iter().map(Edge::as_dealt).collect();
        let row = |((name, _), edge): ((String, Rules), &f64)| {
            let change = edge - edges[0];
            (change.abs() > NO_EFFECT).then(|| {
                Row::bar(
                    name,
                    [edge * 100.0, change * 100.0],
                    change,
                    Tone::of_gain(-change),
                )
            })
        };
        let mut rows: Vec<_> = variations
            .get_untracked()
            .into_iter()
            .zip(&edges[1..])
            .filter_map(row)
            .collect();
        rows.sort_by(|a, b| b.figures[0].total_cmp(&a.figures[0]));
        view! {
            <p class="lead">{lead(before)}</p>
            {(!rows.is_empty()).then(|| view! { <Ranking title names="Rule" columns=COLUMNS rows /> })}
            {doubt.map(|words| view! { <p class="hint">{words}</p> })}
        }
    };
    view! {
        <Section title>
            <Awaited answer calculator children=table />
        </Section>
    }
}

pub fn with_setting(mut rules: Rules, setting: &Setting, value: &str) -> Option<(String, Rules)> {
    let before = rules;
    rules.set(setting.key(), value).ok()?;
    (rules != before).then(|| (format!("{}: {value}", setting_label(setting)), rules))
}

#[component]
pub fn EachRule(rules: Memo<Rules>) -> impl IntoView {
    let changes = move |setting: &'static Setting| {
        let values = match setting.values() {
            [] => &["0"],
            values => values,
        };
        (values.iter()).filter_map(move |value| with_setting(rules.get(), setting, value))
    };
    let variations = Signal::derive(move || Setting::ALL.iter().flat_map(changes).collect());
    let lead = |edge| {
        format!(
            "The house edge is {edge}. Here it is with one rule changed: a change below zero helps the player."
        )
    };
    view! { <Worth title="What each rule is worth" lead base=rules variations /> }
}

#[component]
pub fn ConsoleRules() -> impl IntoView {
    let with = |five_card, dealer_stops_at_five| {
        let mut rules = Table::Console.rules();
        (rules.five_card, rules.dealer_stops_at_five) = (five_card, dealer_stops_at_five);
        rules
    };
    let variations = vec![
        (
            "Five cards win for you".to_owned(),
            with(FiveCard::Player, false),
        ),
        (
            "The dealer stops at five".to_owned(),
            with(FiveCard::Off, true),
        ),
        (
            "Both, as on the Console".to_owned(),
            with(FiveCard::Player, true),
        ),
    ];
    let lead = |edge| {
        format!(
            "On the Console, five cards at 21 or less win for you, and the dealer stops at five \
             cards. With neither rule, the house edge would be {edge}."
        )
    };
    view! { <Worth title="The Console table's five-card rules" lead base=with(FiveCard::Off, false) variations /> }
}
