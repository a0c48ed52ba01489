//! Setting the balance.

use crate::table::Table;
use arcade_rules::Chips;
use card_arcade::blackjack::tableside::Request;
use card_arcade::focus;
use card_arcade::widget::{amount_input, button, dialog, problem, sentence, text};
use leptos::prelude::*;

pub fn balance_dialog(table: Table) -> AnyView {
    dialog(table.balance_open, "Your money", move |close| {
        let typed = RwSignal::new(table.report.read().view.balance.to_string());
        let error = RwSignal::new(String::new());
        let submit = move || {
            let amount = typed
                .get_untracked()
                .parse::<Chips>()
                .map_err(|error| sentence(&error));
            match amount.and_then(|amount| table.ask(Request::SetBalance(amount))) {
                Ok(()) => close(),
                Err(cause) => error.set(cause),
            }
        };
        let on_key = move |key: &str| {
            if key == "Enter" {
                submit();
            }
        };
        focus::move_to("dialog input");
        let parts = vec![
            text(
                "",
                "It is play money: start with as much as you like.".into(),
            ),
            amount_input("New balance", typed, on_key),
            problem(error),
            button("button primary", None, "Set".into_any(), submit),
        ];
        parts.into_any()
    })
}
