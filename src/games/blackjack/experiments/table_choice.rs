//! Choosing a Blackjack table and its rules.

use crate::browser::link::Link;
use crate::games::blackjack::{RulesEditor, describe_changes, read_rules, rules_query};
use crate::lab::run::{Choices, Experiment, Plan};
use crate::widget::{Button, Select};
use arcade_rules::blackjack::{Preset, Rules, Table};
use leptos::prelude::*;

/// Reads what is left of a link as a table and its settings.
pub fn take_rules(mut link: Link) -> Result<Rules, String> {
    let table = link.take_parsed("table")?.unwrap_or(Table::Casino);
    Ok(read_rules(table, link)?.unwrap_or(table.rules()))
}

/// Such as `The Casino table. Decks: 2.`
pub fn describe_table(rules: &Rules) -> String {
    format!(
        "The {} table. {}",
        rules.table.title(),
        describe_changes(rules)
    )
}

/// A plan whose only choice is the table.
pub trait AtTable: Clone {
    fn rules(&mut self) -> &mut Rules;
}

impl<P: AtTable> Choices for P {
    fn read_choices(&mut self, link: Link) -> Result<(), String> {
        take_rules(link).map(|rules| *self.rules() = rules)
    }

    fn choices(&self) -> String {
        rules_query(self.clone().rules())
    }

    fn describe(&self) -> String {
        describe_table(self.clone().rules())
    }
}

#[component]
pub fn PlanTable<P: Plan + AtTable>(experiment: Experiment<P>) -> impl IntoView {
    let rules = Signal::derive(move || *experiment.draft.get().rules());
    view! { <TableChoice rules on_change=move |rules| experiment.choose(|plan| *plan.rules() = rules) /> }
}

#[component]
pub fn TableChoice(
    #[prop(default = "Table")] label: &'static str,
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_change: Callback<(Rules,)>,
) -> impl IntoView {
    let tables = Table::ALL
        .iter()
        .map(|table| (table.rules(), table.title().to_owned()));
    let presets = Preset::ALL
        .iter()
        .map(|preset| (preset.rules(), preset.name().to_owned()));
    let usual = move || rules.get().table.rules();
    let is_preset = move || {
        Preset::ALL
            .iter()
            .any(|preset| preset.rules() == rules.get())
    };
    let value = Signal::derive(move || if is_preset() { rules.get() } else { usual() });
    view! {
        <div class="table-choice" role="group" aria-label=format!("{label} and its rules")>
            <Select label options=tables.chain(presets).collect() value on_change />
            <p class="hint">{move || describe_changes(&rules.get())}</p>
            <details>
                <summary>"Change the rules"</summary>
                <RulesEditor rules on_change />
                <Button class="button quiet" on_press=move || on_change.run((usual(),))>
                    "Back to the usual rules"
                </Button>
            </details>
        </div>
    }
}
