//! The oval: the chairs round it, and the pot and the words in the middle.

use super::open_table::OpenTable;
use super::own_hand::OwnHand;
use super::scene::Scene;
use super::seat::{OtherSeat, spot};
use crate::widget::{ChipStack, Money};
use arcade_play::table::Room;
use arcade_rules::Chips;
use arcade_rules::table::{Event, MOST_SEATS};
use leptos::prelude::*;

fn blinds(room: &Room) -> String {
    let stakes = room
        .board
        .map_or(room.next_stakes(), |board| board.stakes());
    let rise = match room
        .hands_until_rise()
        .filter(|_| room.hands > 0 && !room.is_finished())
    {
        None => String::new(),
        Some(0) => "\nUp next hand".into(),
        Some(hands) => format!("\nUp in {} hands", hands + 1),
    };
    format!("Blinds {}/{}{rise}", stakes.small_blind, stakes.big_blind())
}

/// A pile of chips on its way from the middle to each winner of the pot that has just been paid.
fn flights(scene: &Scene) -> String {
    let Some(Event::Won {
        number, winners, ..
    }) = scene.event
    else {
        return String::new();
    };
    let chairs = scene.room.setup.sitters().len();
    let flight = |seat| {
        let spot = spot(
            (scene.room.chair(seat) + chairs - scene.viewer) % chairs,
            chairs,
        );
        format!(r#"<i class="chip chip-25 to-{spot}" data-pot="{number}"></i>"#)
    };
    winners.iter().map(flight).collect()
}

/// Without a `table`, as in a replay, nothing can be pressed.
#[component]
pub fn Felt(
    #[prop(into)] shown: Signal<Scene>,
    #[prop(into)] is_live: Signal<bool>,
    #[prop(optional)] table: Option<OpenTable>,
) -> impl IntoView {
    let pot = Memo::new(move |_| {
        shown
            .read()
            .room
            .board
            .map(|board| board.pot())
            .unwrap_or_default()
    });
    let (words, flights) = (
        Memo::new(move |_| shown.read().words()),
        Memo::new(move |_| flights(&shown.read())),
    );
    let class = move || {
        let scene = shown.read();
        let net = scene
            .room
            .player(0)
            .filter(|_| !scene.room.is_mid_hand() && !scene.room.setup.is_shared());
        match net.is_some_and(|player| player.net() > Chips::ZERO) {
            true => "oval is-settled has-won",
            false if scene.room.is_mid_hand() => "oval",
            false => "oval is-settled",
        }
    };
    let notice = Memo::new(
        move |_| match table.filter(|table| !table.host.presenter.busy.get()) {
            Some(table) if table.is_passing() => {
                shown.with(|scene| format!("Pass the device to {}", scene.names[scene.viewer]))
            }
            _ => String::new(),
        },
    );
    view! {
        <div class=class>
            <div class="baize">
                <p class="status" role="status">
                    {Signal::derive(move || words.get().0)}
                    <span class="unseen">". "</span>
                    <small>{Signal::derive(move || words.get().1)}</small>
                </p>
                <div class="middle">
                    <div class="pile">
                        <ChipStack amount=pot.into() />
                        <span
                            class="flights"
                            aria-hidden="true"
                            inner_html=Signal::derive(move || flights.get())
                        ></span>
                    </div>
                    <Money name="Pot" caption="Pot" amount=pot.into() />
                    <p class="blinds">{Signal::derive(move || blinds(&shown.read().room))}</p>
                </div>
                {(1..MOST_SEATS).map(|step| view! { <OtherSeat shown step /> }).collect_view()}
                <OwnHand shown is_live table />
                <p class="passing">{Signal::derive(move || notice.get())}</p>
            </div>
        </div>
    }
}
