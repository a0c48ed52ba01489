//! A choice for each of the table's settings.

use crate::widget::Select;
use arcade_rules::blackjack::{Rules, Setting};
use leptos::prelude::*;

pub fn setting_label(setting: &Setting) -> &'static str {
    match setting.key() {
        "decks" => "Decks",
        "penetration" => "Cut card, % into the shoe",
        "soft17" => "Dealer on soft 17",
        "natural" => "Blackjack pays",
        "five-card" => "Five cards win for",
        "dealer-stop" => "Dealer stops at this many cards",
        "double" => "Double on",
        "hands" => "Split up to this many hands",
        "das" => "Double after a split",
        "resplit-aces" => "Resplit aces",
        "hit-split-aces" => "Hit split aces",
        "surrender" => "Surrender",
        "insurance" => "Insurance",
        "peek" => "Dealer peeks for blackjack",
        key => key,
    }
}

/// How rules differ from their table's usual ones, as in `Decks: 2. Surrender: none.`
pub fn describe_changes(rules: &Rules) -> String {
    let change =
        |setting: &Setting| format!("{}: {}.", setting_label(setting), setting.value(rules));
    rules.changes().map(change).collect::<Vec<_>>().join(" ")
}

#[component]
pub fn RulesEditor(
    rules: Signal<Rules>,
    #[prop(into)] on_change: Callback<(Rules,)>,
) -> impl IntoView {
    let field = |setting: &'static Setting| {
        let mut words: Vec<_> = setting
            .values()
            .iter()
            .map(|&word| word.to_owned())
            .collect();
        if words.is_empty() {
            let current = rules.get_untracked().penetration;
            let percents = (0..=90).filter(|&percent| percent % 5 == 0 || percent == current);
            words.extend(percents.map(|percent| percent.to_string()));
        }
        let options = words
            .into_iter()
            .map(|word| (word.clone(), word))
            .collect::<Vec<_>>();
        let value = Signal::derive(move || setting.value(&rules.get()).to_string());
        let choose = move |value: String| {
            let mut edited = rules.get_untracked();
            if edited.set(setting.key(), &value).is_ok() {
                on_change.run((edited,));
            }
        };
        view! { <Select label=setting_label(setting) options value on_change=choose /> }
    };
    view! { <div class="fields">{Setting::ALL.iter().map(field).collect_view()}</div> }
}
