//! The Five Card Draw page.

use crate::explanation::{explanation, other_dealers};
use crate::{coach::coach, controls::controls, marks::markable, seat::Seat};
use arcade_rules::poker;
use card_arcade::draw::Opponent;
use card_arcade::draw::{dealer_title, felt, history};
use card_arcade::page::table_frame;
use card_arcade::preferences::Preference;
use card_arcade::widget::{
    alert, dialog, group, icon_button, icon_link, last_hand, live, money, preference_button, text,
    when,
};
use leptos::prelude::*;

pub fn table(seat: Seat) -> AnyView {
    let (rules_open, hand_open) = (RwSignal::new(false), RwSignal::new(false));
    let tools = vec![
        preference_button("coach", "Coach", Preference::PokerCoach),
        icon_button("rules", "Rules", move || rules_open.set(true)),
        match seat.is_practice {
            true => icon_button("record", "Last hand", move || hand_open.set(true)),
            false => icon_link(
                "record",
                "Record",
                format!("#/record?game=draw&dealer={}", seat.dealer),
            ),
        },
    ];
    let rail = live(move || {
        let [yours, dealers] = poker::Seat::BOTH.map(|side| seat.board().stack(side));
        group(
            "rail",
            vec![
                money("Balance", "Balance", yours),
                money("Dealer's balance", "Dealer", dealers),
            ],
        )
    });
    let parts = vec![
        rail,
        felt(
            seat.presenter.shown,
            Box::new(move |place, card, image| markable(seat, place, card, image)),
        ),
        when(|| Preference::PokerCoach.is_on(), move || coach(seat)),
        controls(seat),
        absence(seat),
        seat.presenter.announcements(),
        dialog(rules_open, "Rules of this table", move |_| {
            explanation(seat.dealer)
        }),
        dialog(hand_open, "Last hand", move |_| {
            last_hand(seat.last_hand().map(|hand| history(&hand, seat.dealer)))
        }),
    ];
    table_frame(
        "Five Card Draw",
        dealer_title(seat.dealer),
        seat.is_practice,
        tools,
        group("game draw", parts),
    )
}

fn absence(seat: Seat) -> AnyView {
    live(move || match seat.opponent.get() {
        Opponent::Missing(cause) => {
            let message = format!(
                "This dealer could not be loaded: {cause}. Your match is kept. Try again later, or play another:"
            );
            group("absence", vec![alert(message), other_dealers(seat.dealer)])
        }
        Opponent::Loading => text("absence", "The dealer is on the way…".into()),
        Opponent::Seated(_) => ().into_any(),
    })
}
