//! What a full table has: seven seats, and the arc, placard, shoe and tray round the dealer.

use super::felt::motto;
use super::hand::{Hands, Scene, spot_at};
use super::people::neighbour;
use super::side_bets::SideResults;
use super::stake::Stake;
use super::tray::Tray;
use crate::widget::{For, Icon, Show, brief_amount};
use arcade_play::Company;
use arcade_rules::Chips;
use arcade_rules::blackjack::{FullView, Owner, Rules, SEATS, Spot, Step};
use leptos::prelude::*;

/// The seat whose hands are large on a small screen: the player's that is in play or next.
fn focus(view: &FullView) -> Option<u8> {
    let (first, last) = (view.own_spots().next(), view.own_spots().last());
    let spot = match view.step {
        Step::Playing | Step::Insurance => view
            .own_spots()
            .find(|spot| spot.seat >= view.seat)
            .or(last),
        _ if view.dealer.len() < 2 => first,
        _ => last,
    };
    // For someone who sits out, it follows the play.
    let watched: Option<&Spot> = match view.step {
        Step::Playing => Some(view),
        _ if view.dealer.len() < 2 => view.spots().first(),
        _ => view.spots().last(),
    };
    Some(spot.or(watched)?.seat)
}

/// Grid columns, from the left, where the last seat is. A split makes its neighbours move up, and
/// so do the circles of the player's side bets.
pub fn seat_widths(view: &FullView, company: Company) -> String {
    let width = |seat| {
        let hands = spot_at(view, Some(seat)).map_or(1, |spot| spot.hands.len().clamp(1, 4));
        let has_sides =
            view.setup.side_bets && company.seats[usize::from(seat)] == Some(Owner::Player);
        let least = if has_sides {
            "var(--spot-with-sides)"
        } else {
            "0"
        };
        [
            "minmax(",
            least,
            ",",
            ["10", "17", "23", "29"][hands - 1],
            "fr) ",
        ]
        .concat()
    };
    (0..SEATS as u8).rev().map(width).collect()
}

fn seat_class(view: &FullView, seat: u8) -> String {
    let is_free = |seat: Option<u8>| {
        seat.is_some_and(|seat| seat < SEATS as u8 && spot_at(view, Some(seat)).is_none())
    };
    let classes = [
        (true, "seat"),
        (spot_at(view, Some(seat)).is_some_and(Spot::is_own), " own"),
        (focus(view) == Some(seat), " focus"),
        (
            is_free(seat.checked_sub(1)) && is_free(Some(seat + 1)),
            " roomy",
        ),
        (view.step == Step::Playing && view.seat == seat, " has-turn"),
    ];
    classes
        .into_iter()
        .filter(|class| class.0)
        .map(|class| class.1)
        .collect()
}

#[component]
pub fn Seats(
    scene: Scene,
    company: Signal<Company>,
    betting: Option<fn(Option<u8>) -> AnyView>,
) -> impl IntoView {
    // A screen reader meets the player's own hands first.
    let order = Memo::new(move |_| {
        let view = scene.shown.read();
        let is_own = |seat: &u8| spot_at(&view, Some(*seat)).is_some_and(Spot::is_own);
        let seats = || 0..SEATS as u8;
        seats()
            .filter(is_own)
            .chain(seats().filter(|seat| !is_own(seat)))
            .collect::<Vec<_>>()
    });
    let seat = move |seat: u8| {
        let person = Memo::new(move |_| {
            let dealt_to = spot_at(&scene.shown.read(), Some(seat)).map(|spot| spot.owner);
            neighbour(dealt_to.or(company.get().seats[usize::from(seat)])?)
        });
        view! {
            <div class=Signal::derive(move || seat_class(&scene.shown.read(), seat)) style=("--seat", seat.to_string())>
                <Hands scene seat=Some(seat) />
                <div class="post">
                    <Stake scene seat=Some(seat) hand=None />
                    <For each=move || person.get() key=|person| person.name.as_bytes()[0].into() let:person>
                        <p class="neighbour">
                            <Icon name=person.face />
                            <span>{person.name}</span>
                        </p>
                    </For>
                    <SideResults scene seat />
                </div>
                {betting.map(|draw| draw(Some(seat)))}
            </div>
        }
    };
    view! { <For each=move || order.get() key=|&seat| seat.into() children=seat /> }
}

fn arc(rules: &Rules) -> String {
    let [pays, dealer] = motto(rules);
    let extra = match rules.insurance {
        true => " · Insurance pays 2 to 1",
        false => "",
    };
    let line = |class, words: &str| {
        format!(
            r##"<text class="{class}"><textPath href="#arc-{class}" startOffset="50%">{words}</textPath></text>"##
        )
    };
    let lines = [line("pays", &pays), line("terms", &(dealer + extra))].concat();
    format!(r##"<svg viewBox="0 0 600 100" role="none"><use href="#arc-band"/>{lines}</svg>"##)
}

#[component]
pub fn Furniture(shown: Signal<FullView>) -> impl IntoView {
    let table = Memo::new(move |_| shown.with(|view| (view.rules, view.setup.limits)));
    let part = move |read: fn(&FullView) -> String| {
        Signal::derive(move || {
            table.track();
            read(&shown.read_untracked())
        })
    };
    let most = |view: &FullView| {
        let (limits, thousand) = (view.setup.limits, Chips::dollars(1_000));
        match limits.max() {
            _ if !limits.has_max() => "∞".into(),
            most if most < Chips::dollars(10_000) && most.is_multiple_of(thousand) => {
                format!("{}k", most.scaled(1, 1_000))
            }
            most => brief_amount(most),
        }
    };
    let pays = |view: &FullView| {
        let (wins, stakes) = view.rules.natural.ratio();
        format!("{wins}:{stakes}")
    };
    // Cards reach the tray when their round is over.
    let discards = Memo::new(move |_| {
        let view = shown.read();
        let in_play = if view.step == Step::Betting {
            0
        } else {
            view.face_up().count() as u32
        };
        view.seen
            .iter()
            .map(|&count| u32::from(count))
            .sum::<u32>()
            .saturating_sub(in_play)
    });
    let left = Memo::new(move |_| {
        let used = shown
            .read()
            .shoe_use()
            .filter(|_| table.get().0.has_cut_card());
        used.map_or(100, |(dealt, size)| size.saturating_sub(dealt) * 100 / size)
            .to_string()
    });
    let line = |name: &'static str, read| {
        view! {
            <p>
                <span>{name}</span>
                " "
                <b>{part(read)}</b>
            </p>
        }
    };
    view! {
        <div class="arc" inner_html=part(|view| arc(&view.rules))></div>
        <div class="placard" role="group" aria-label="Placard">
            {line("Min", |view| view.smallest_bet().to_string())}
            {line("Max", most)}
            {line("Pays", pays)}
        </div>
        <Show when=move || table.get().0.has_cut_card()>
            <Tray decks=Signal::derive(move || table.get().0.decks.count().unwrap_or(1)) cards=discards is_ruled=true />
        </Show>
        <div class="dealing-shoe" style=("--left", Signal::derive(move || left.get()))></div>
    }
}
