//! Choosing the size of a bet or a raise.

use super::open_table::OpenTable;
use crate::browser::{memory::remembered, notice};
use crate::widget::{AmountInput, passing_memo, read_stake};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, BET_STEP, MAX_BET, Step, View};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Wager {
    table: OpenTable,
    typed: RwSignal<String>,
    /// The turn at which the player last chose a size.
    chosen_at: StoredValue<Option<View>>,
}

impl Wager {
    /// The size follows the coach's, unless the player has already chosen one for this turn.
    pub fn new(table: OpenTable) -> Wager {
        let (typed, chosen_at) = (
            remembered("bet", as_typed(BET_STEP)),
            StoredValue::new(None),
        );
        Effect::new(move || {
            if let Some(Action::Bet(size) | Action::Raise(size)) = table.advised.get()
                && size > Chips::ZERO
                && chosen_at.get_value() != Some(untrack(|| table.view()))
            {
                typed.set(as_typed(size));
            }
        });
        Wager {
            table,
            typed,
            chosen_at,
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

    fn stepped(self, by: i64) -> Chips {
        let amount = self.amount().unwrap_or_default() + Chips::from_cents(BET_STEP.cents() * by);
        amount
            .min(self.table.view().board.max_wager())
            .max(BET_STEP)
    }

    fn step(self, by: i64) {
        notice::clear_refusal();
        self.choose(as_typed(self.stepped(by)));
    }

    fn choose(self, text: String) {
        self.chosen_at.set_value(Some(self.table.view()));
        self.typed.set(text);
    }
}

fn as_typed(amount: Chips) -> String {
    (amount.cents() / 100).to_string()
}

/// The one control for the size: a box to type in, between a step down and a step up.
#[component]
pub fn WagerSize(wager: Wager) -> impl IntoView {
    let button = |by: i64, label, sign| {
        let is_at_end = passing_memo(move || wager.amount() == Ok(wager.stepped(by)));
        view! {
            <button
                class=move || if is_at_end.get() { "button off" } else { "button" }
                aria-label=label
                aria-disabled=move || is_at_end.get().to_string()
                data-repeats
                on:click=move |_| wager.step(by)
            >
                {format!("{sign}{BET_STEP}")}
            </button>
        }
    };
    view! {
        <div class="bet-size">
            {button(-1, "Less: −$10", '−')}
            <AmountInput
                label="Bet amount"
                value=passing_memo(move || wager.typed.get())
                on_input=move |text| wager.choose(text)
                on_enter=move || wager.place()
                on_step=move |by| wager.step(by)
            /> {button(1, "More: +$10", '+')}
        </div>
    }
}
