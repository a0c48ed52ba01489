//! The Blackjack page.

use crate::{controls::controls, seat::Seat, tableside};
use arcade_rules::blackjack::{Tally, View};
use card_arcade::blackjack::{felt, tableside::News};
use card_arcade::page::table_frame;
use card_arcade::preferences::Preference;
use card_arcade::widget::{
    Entrance, button, card_image, group, icon, icon_button, icon_link, live, money,
    preference_button, text,
};
use leptos::prelude::*;

pub fn table(seat: Seat) -> AnyView {
    let open_rules = move || tableside::report(seat, Some(News::OpenRules));
    let open_last_hand = move || {
        tableside::report(
            seat,
            Some(News::OpenLastHand(seat.last_round().map(Box::new))),
        )
    };
    let tools = vec![
        preference_button("coach", "Coach", Preference::BlackjackCoach),
        icon_button("rules", "Rules", open_rules),
        match seat.is_practice {
            true => icon_button("record", "Last hand", open_last_hand),
            false => icon_link(
                "record",
                "Record",
                ["#/record?game=blackjack&table=", seat.table.key()].concat(),
            ),
        },
    ];
    let parts = vec![
        rail(seat),
        felt(seat.presenter.shown),
        controls(seat),
        seat.presenter.announcements(),
        beside(seat),
    ];
    table_frame(
        "Blackjack",
        seat.table.title(),
        seat.is_practice,
        tools,
        group("game", parts),
    )
}

fn rail(seat: Seat) -> AnyView {
    let mut parts = vec![live(move || {
        money("Balance", "Balance", seat.view(|view| view.balance))
    })];
    if seat.table.allows_setting_balance() {
        let open = move || tableside::report(seat, Some(News::OpenBalance));
        let content = vec![
            icon("edit"),
            view! { <span class="unseen">"Set balance"</span> }.into_any(),
        ];
        parts.push(button("tool", None, content.into_any(), open));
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
        .filter(|_| view.rules.has_cut_card())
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

/// Where the tableside module draws. It hears of every change, and the coach loads it.
fn beside(seat: Seat) -> AnyView {
    let keep_informed = live(move || {
        seat.presenter.shown.track();
        seat.presenter.busy.track();
        seat.rules.track();
        match Preference::BlackjackCoach.is_on() {
            true => tableside::report(seat, None),
            false => tableside::update(seat, None),
        }
        ().into_any()
    });
    let coached = Signal::derive(|| {
        if Preference::BlackjackCoach.is_on() {
            "coached"
        } else {
            ""
        }
        .to_owned()
    });
    view! { <div id="tableside" class=coached></div> {keep_informed} }.into_any()
}
