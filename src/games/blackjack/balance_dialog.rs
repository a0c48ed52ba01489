//! Setting the balance.

use super::open_table::OpenTable;
use crate::shell::{Hosted, sentence};
use crate::widget::{AmountInput, Button, Dialog, Dialogs, Problem};
use arcade_rules::{Chips, blackjack::Action};
use leptos::prelude::*;

#[component]
pub fn BalanceDialog() -> impl IntoView {
    view! {
        <Dialog name="Set balance" title="Your money">
            <BalanceForm />
        </Dialog>
    }
}

#[component]
fn BalanceForm() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let (typed, problem) = (RwSignal::new(None::<String>), RwSignal::new(String::new()));
    // Until the player types, the box follows the saved balance, which may be ahead of the screen.
    let value = Signal::derive(move || {
        typed
            .get()
            .unwrap_or_else(|| table.host.saved(|save| save.view().balance.to_string()))
    });
    let finish = move |outcome: Result<(), String>| match outcome {
        Ok(()) => Dialogs::close(),
        Err(cause) => _ = problem.try_set(sentence(&cause)),
    };
    let submit = move || match value.get_untracked().parse::<Chips>() {
        Ok(amount) => table
            .host
            .attempt(Action::SetBalance(amount).into(), Box::new(finish)),
        Err(error) => finish(Err(error.to_string())),
    };
    let type_in = move |text| {
        typed.set(Some(text));
        problem.set(String::new());
    };
    crate::browser::focus::move_to("dialog input");
    view! {
        <p>"It is play money: start with as much as you like."</p>
        <AmountInput label="New balance" value on_input=type_in on_enter=submit />
        <Problem message=problem />
        <Button class="button primary" on_press=submit>
            "Set"
        </Button>
    }
}
