//! Choosing the size of a bet or a raise.

use super::open_table::OpenTable;
use crate::browser::{memory::remembered, notice};
use crate::widget::{AmountInput, passing_memo, read_stake};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, BET_STEP, MAX_BET, Step};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Wager {
    table: OpenTable,
    typed: RwSignal<String>,
}

impl Wager {
    pub fn new(table: OpenTable) -> Wager {
        Wager {
            table,
            typed: remembered("bet", (BET_STEP.cents() / 100).to_string()),
        }
    }

    /// The action that stakes this much now: a bet from the first seat, a raise from the second.
    pub fn of(self, amount: Chips) -> Action {
        if self.table.view().board.step() == Step::Bet {
            Action::Bet(amount)
        } else {
            Action::Raise(amount)
        }
    }

    pub fn is_possible(self) -> bool {
        self.table.allows(self.of(BET_STEP))
    }

    /// A usual size that the stacks no longer cover becomes the most they do; the button says so.
    pub fn amount(self) -> Result<Chips, String> {
        let amount = read_stake(&self.typed.read(), BET_STEP)?;
        let is_usual = amount <= MAX_BET && amount.is_multiple_of(BET_STEP);
        let (board, most) = (self.table.view().board, self.table.view().board.max_wager());
        let amount = if is_usual { amount.min(most) } else { amount };
        match board.check(self.of(amount)) {
            Ok(()) if amount > Chips::ZERO => Ok(amount),
            _ if most == BET_STEP => Err(format!("only {most} can be staked now")),
            _ => Err(format!(
                "choose from {BET_STEP} to {most}, in steps of {BET_STEP}"
            )),
        }
    }

    pub fn place(self) {
        match self.amount() {
            Ok(amount) => self.table.act(self.of(amount)),
            Err(cause) => notice::refuse(format!("That bet cannot be placed: {cause}.")),
        }
    }

    fn choose(self, amount: Chips) {
        notice::clear_refusal();
        self.typed
            .set((amount.clamp(BET_STEP, MAX_BET).cents() / 100).to_string());
    }
}

#[component]
pub fn WagerSizes(wager: Wager) -> impl IntoView {
    let most = untrack(|| wager.table.view().board.max_wager());
    let sizes = (1..)
        .map(|steps| BET_STEP.scaled(steps, 1))
        .take_while(|&size| size <= most);
    let step = move |by: i64| {
        wager.choose(wager.amount().unwrap_or_default() + Chips::from_cents(BET_STEP.cents() * by))
    };
    view! {
        <div class="bet-sizes">
            <AmountInput
                label="Bet amount"
                value=passing_memo(move || wager.typed.get())
                on_input=move |text| wager.typed.set(text)
                on_enter=move || wager.place()
                on_step=step
            />
            {sizes.map(|size| view! { <WagerSize wager size /> }).collect_view()}
        </div>
    }
}

#[component]
fn WagerSize(wager: Wager, size: Chips) -> impl IntoView {
    let state = passing_memo(move || {
        let is_advised = wager.table.advised.get() == Some(wager.of(size));
        (is_advised, wager.amount() == Ok(size))
    });
    let (is_advised, is_chosen) = (move || state.get().0, move || state.get().1);
    view! {
        <button
            class=move || if is_advised() { "button quiet advised" } else { "button quiet" }
            aria-pressed=move || is_chosen().to_string()
            data-repeats
            on:click=move |_| wager.choose(size)
        >
            {size.to_string()}
        </button>
    }
}
