//! A choice for each of the table's settings.

use crate::widget::{group, select};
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

pub fn rules_editor(rules: Signal<Rules>, change: impl Fn(Rules) + Copy + 'static) -> AnyView {
    let field = |setting: &'static Setting| {
        let mut options: Vec<_> = setting
            .values()
            .iter()
            .map(|&word| word.to_owned())
            .collect();
        if options.is_empty() {
            let current = rules.get_untracked().penetration;
            let percents = (0..=90).filter(|&percent| percent % 5 == 0 || percent == current);
            options.extend(percents.map(|percent| percent.to_string()));
        }
        let value = Signal::derive(move || setting.value(&rules.get()).to_string());
        let choose = move |value: String| {
            let mut edited = rules.get_untracked();
            if edited.set(setting.key(), &value).is_ok() {
                change(edited);
            }
        };
        select(setting_label(setting), options, value, Box::new(choose))
    };
    group("fields", Setting::ALL.iter().map(field).collect())
}
