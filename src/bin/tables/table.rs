//! The Blackjack page.

use crate::{controls::controls, explanation::rules_dialog, seat::Seat};
use arcade_rules::blackjack::{Action, View};
use arcade_rules::{Chips, blackjack::Tally};
use card_arcade::blackjack::felt;
use card_arcade::focus;
use card_arcade::page::Frame;
use card_arcade::widget::{
    Entrance, amount_input, button, card_image, dialog, group, icon, icon_button, icon_link, live,
    money, mute_button, problem, sentence, text,
};
use leptos::prelude::*;

pub fn table(seat: Seat) -> AnyView {
    let rules_open = RwSignal::new(false);
    let mut tools = vec![icon_button("rules", "Rules", move || rules_open.set(true))];
    if !seat.is_practice {
        let record = ["#/record?game=blackjack&table=", seat.table.key()].concat();
        tools.push(icon_link("record", "Record", record));
    }
    tools.push(mute_button());
    let subtitle = [
        seat.table.title(),
        if seat.is_practice { " · Practice" } else { "" },
    ]
    .concat();
    let frame = Frame {
        title: "Blackjack",
        subtitle: &subtitle,
        class: "table",
        tools,
    };
    let parts = vec![
        rail(seat),
        felt(seat.presenter.shown),
        controls(seat),
        seat.presenter.announcements(),
        rules_dialog(seat, rules_open),
    ];
    frame.around(group("game blackjack", parts))
}

fn rail(seat: Seat) -> AnyView {
    let mut parts = vec![live(move || {
        money("Balance", "Balance", seat.view(|view| view.balance))
    })];
    if seat.table.allows_setting_balance() {
        let open = RwSignal::new(false);
        let content = vec![
            icon("edit"),
            view! { <span class="unseen">"Set balance"</span> }.into_any(),
        ];
        parts.push(button("tool", None, content.into_any(), move || {
            open.set(true)
        }));
        parts.push(dialog(open, "Your money", move |close| {
            balance_form(seat, close)
        }));
    }
    parts.push(live(move || {
        let Tally { wins, losses, ties } = seat.view(|view| view.tally);
        let count = |name: &str, count: u32| text("", format!("{name} {count}"));
        group(
            "tally",
            vec![
                count("Wins", wins),
                count("Losses", losses),
                count("Ties", ties),
            ],
        )
    }));
    parts.push(live(move || seat.view(shoe)));
    group("rail", parts)
}

/// The shoe, and how far the cut card is where there is one.
fn shoe(view: &View) -> AnyView {
    let gauge = view
        .shoe_use()
        .filter(|_| view.rules.penetration > 0)
        .map(|(dealt, size)| {
            let label = match view.cut_card_passed() {
                true => "The cut card is out: the shoe is shuffled before the next round".into(),
                false => format!("Shoe: {} of {size} cards left", size.saturating_sub(dealt)),
            };
            view! {
                <div
                    class=if view.cut_card_passed() { "gauge cut" } else { "gauge" }
                    role="note"
                    title=label
                    style=("--dealt", format!("{}%", dealt * 100 / size))
                    style=("--cut", format!("{}%", view.rules.penetration))
                ></div>
            }
            .into_any()
        });
    let cards = view! { <div aria-hidden="true">{card_image(None, Entrance::None)}</div> };
    group(
        "shoe",
        gauge.into_iter().chain([cards.into_any()]).collect(),
    )
}

fn balance_form(seat: Seat, close: fn()) -> AnyView {
    let typed = RwSignal::new(seat.view(|view| view.balance.to_string()));
    let error = RwSignal::new(String::new());
    let submit = move || {
        let amount = typed
            .get_untracked()
            .parse::<Chips>()
            .map_err(|error| error.to_string());
        match amount.and_then(|amount| seat.try_act(Action::SetBalance(amount))) {
            Ok(()) => close(),
            Err(cause) => error.set(sentence(&cause)),
        }
    };
    focus::move_to("dialog input");
    let on_key = move |key: &str| {
        if key == "Enter" {
            submit();
        }
    };
    let parts = vec![
        text(
            "",
            "It is play money: start with as much as you like.".into(),
        ),
        amount_input("New balance", typed, on_key),
        problem(error),
        button("button primary", None, "Set".into_any(), submit),
    ];
    group("form", parts)
}
