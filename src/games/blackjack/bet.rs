//! Making the bet: with chips, by typing, or by repeating, doubling and clearing.

use super::open_table::OpenTable;
use crate::browser::{memory::remembered, notice};
use crate::shell::Sound;
use crate::widget::{AmountInput, Chip, ChipStack, For, passing_memo, read_stake};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Action, Step};
use leptos::{html, prelude::*};

const FIRST_BET: Chips = Chips::dollars(10);
const TRAY: [i64; 6] = [1, 5, 10, 25, 50, 100];

/// A chip on its way from the tray, and how far from the circle it starts, in pixels.
#[derive(Clone, Copy)]
struct Flight {
    number: usize,
    dollars: i64,
    from: (i32, i32),
}

#[derive(Clone, Copy)]
pub struct Bet {
    table: OpenTable,
    typed: RwSignal<String>,
    /// What was in the circle before each chip that the player has put there. Until there is one,
    /// the bet is only a suggestion, which the first chip replaces.
    earlier: RwSignal<Vec<Chips>>,
    flight: RwSignal<Option<Flight>>,
    circle: NodeRef<html::Button>,
}

fn as_typed(amount: Chips) -> String {
    if amount > Chips::ZERO {
        (amount.cents() / 100).to_string()
    } else {
        String::new()
    }
}

impl Bet {
    pub fn new(table: OpenTable) -> Bet {
        let bet = Bet {
            table,
            typed: remembered("bet", untrack(|| as_typed(suggestion(table)))),
            earlier: remembered("chips", Vec::new()),
            flight: RwSignal::new(None),
            circle: NodeRef::new(),
        };
        let standing = Memo::new(move |_| {
            table.view(|view| (view.step == Step::Betting).then_some(view.balance))
        });
        let suggest = move |_: &_, _: Option<&_>, _| {
            let is_new_balance = matches!(&*table.host.turn.read_untracked(), Some(turn) if matches!(turn.action, Action::SetBalance(_)));
            let placed = untrack(|| Some(bet.amount()).filter(|_| !bet.earlier.read().is_empty()));
            if is_new_balance
                && placed.is_some_and(|placed| placed <= table.view(|view| view.largest_bet()))
            {
                return;
            }
            bet.earlier.write().clear();
            bet.flight.set(None);
            bet.typed.set(as_typed(suggestion(table)));
        };
        Effect::watch(move || standing.get(), suggest, false);
        bet
    }

    fn amount(self) -> Chips {
        self.typed.read().parse().unwrap_or_default()
    }

    fn change(self, amount: Chips) {
        let (before, most) = (self.amount(), self.table.view(|view| view.largest_bet()));
        let is_suggested = self.earlier.read().is_empty();
        self.earlier
            .write()
            .push(if is_suggested { Chips::ZERO } else { before });
        self.show(amount.min(most));
    }

    fn show(self, amount: Chips) {
        notice::clear_refusal();
        self.flight.set(None);
        self.typed.set(as_typed(amount));
        Sound::Chips.play();
    }

    fn add(self, dollars: i64, chip: &web_sys::Element) {
        let placed = if self.earlier.read().is_empty() {
            Chips::ZERO
        } else {
            self.amount()
        };
        self.change(placed + Chips::dollars(dollars));
        if let Some(circle) = self.circle.get() {
            let (from, to) = (
                chip.get_bounding_client_rect(),
                circle.get_bounding_client_rect(),
            );
            let from = ((from.x() - to.x()) as i32, (from.y() - to.y()) as i32);
            self.flight.set(Some(Flight {
                number: self.earlier.read().len(),
                dollars,
                from,
            }));
        }
    }

    fn take_back(self) {
        let before = self.earlier.write().pop();
        self.show(before.unwrap_or_default());
    }

    fn type_in(self, text: String) {
        self.earlier.set(vec![Chips::ZERO]);
        self.flight.set(None);
        self.typed.set(text);
    }

    pub fn deal(self) {
        let refuse = |outcome: Result<(), String>| {
            if let Err(cause) = outcome {
                notice::refuse(format!("That bet cannot be placed: {cause}."));
            }
        };
        match read_stake(
            &self.typed.read_untracked(),
            untrack(|| suggestion(self.table)),
        ) {
            Ok(amount) => self
                .table
                .host
                .attempt(Action::Deal(amount), Box::new(refuse)),
            Err(cause) => refuse(Err(cause)),
        }
    }
}

/// The last bet, or as much of it as the balance covers.
fn suggestion(table: OpenTable) -> Chips {
    let starts_afresh = matches!(&*table.host.turn.read_untracked(), Some(turn) if turn.action == Action::FreshStart);
    table.view(|view| {
        let usual = if view.bet == Chips::ZERO || starts_afresh {
            FIRST_BET
        } else {
            view.bet
        };
        usual.min(view.largest_bet())
    })
}

/// The circle in front of the player, and the ways to change what is in it.
#[component]
pub fn BettingSpot() -> impl IntoView {
    let bet = expect_context::<Bet>();
    let step = bet.table.kind.bet_step();
    let small = |label: &'static str, press: fn(Bet)| {
        let name = [label, " the bet"].concat();
        view! {
            <button class="button quiet" aria-label=name data-repeats=label != "×2" on:click=move |_| press(bet)>
                {label}
            </button>
        }
    };
    let (typed, flight) = (
        passing_memo(move || bet.typed.get()),
        passing_memo(move || bet.flight.get().map_or(0, |flight| flight.number)),
    );
    view! {
        <div class="betting">
            <div>
                {small("Repeat", |bet| bet.change(suggestion(bet.table)))}
                {small("×2", |bet| bet.change(bet.amount().scaled(2, 1)))}
            </div>
            <button
                node_ref=bet.circle
                class="circle"
                aria-label="Take back a chip"
                title="Take back a chip"
                data-repeats
                on:click=move |_| bet.take_back()
            >
                <ChipStack amount=Signal::derive(move || typed.read().parse().unwrap_or_default()) />
                <For
                    each=move || (flight.get() > 0).then(|| bet.flight.get_untracked()).flatten()
                    key=|flight| flight.number
                    let:flight
                >
                    <span class="flying" style=("--from", format!("{}px {}px", flight.from.0, flight.from.1))>
                        <Chip dollars=flight.dollars />
                    </span>
                </For>
            </button>
            <div class=Signal::derive(move || {
                ["", "long", "longest"][typed.read().len().saturating_sub(4).min(2)].to_owned()
            })>
                <AmountInput
                    label="Bet amount"
                    value=typed
                    on_input=move |text| bet.type_in(text)
                    on_enter=move || bet.deal()
                    on_step=move |by: i64| bet.change((bet.amount() + Chips::from_cents(step.cents() * by)).max(step))
                />
                {small("Clear", |bet| bet.change(Chips::ZERO))}
            </div>
        </div>
    }
}

#[component]
pub fn ChipTray() -> impl IntoView {
    let bet = expect_context::<Bet>();
    let fits = |&dollars: &i64| Chips::dollars(dollars).is_multiple_of(bet.table.kind.bet_step());
    let chip = |dollars| {
        let label = format!("Add {}", Chips::dollars(dollars));
        view! {
            <button
                class="chip-button"
                aria-label=label
                data-repeats
                on:click=move |event| bet.add(dollars, &event_target(&event))
            >
                <Chip dollars />
            </button>
        }
    };
    view! { <div class="tray">{TRAY.into_iter().filter(fits).map(chip).collect_view()}</div> }
}
