//! The kids' menu: a picture for each game.

use super::room::{Picture, Room};
use super::{GAMES, Game, MENU, Playroom, hold::HoldButton};
use crate::browser::history;
use crate::widget::CardStrip;
use leptos::{either::Either, prelude::*};

#[component]
pub fn Menu() -> impl IntoView {
    let room = expect_context::<Playroom>();
    // Back would lead to the card tables, so it gets an entry of this page's to use up.
    if history::came_from_arcade() {
        Effect::new(|| {
            if history::dialog().is_none() {
                history::show_dialog(Some("kids"));
            }
        });
    }
    let tile = move |Game { key, title, kind }| {
        let cups = Memo::new(move |_| {
            let save = room.shown.read();
            kind.map_or(save.simon.game.best().into(), |kind| save.duel(kind).cups)
        });
        let label = move || match (cups.get(), kind) {
            (0, _) => title.into(),
            (best, None) => format!("{title}. Best: {best}"),
            (won, _) => format!("{title}. Won: {won}"),
        };
        let picture = match key {
            "pairs" => Either::Left(view! { <CardStrip class="twins" cards="Ah Ah" /> }),
            _ => Either::Right(view! { <Picture name=key /> }),
        };
        view! {
            <a class=key href=[MENU, "?game=", key].concat() aria-label=label draggable="false">
                {picture}
                <span class="cups" hidden=move || cups.get() == 0>
                    <Picture name="cup" />
                    {cups}
                </span>
            </a>
        }
    };
    view! {
        <Room title="Kids' games">
            <nav class="games">{GAMES.map(tile).collect_view()}</nav>
            <HoldButton
                picture="lock"
                label="Leave for the card tables"
                hint="Hold to leave"
                on_held=|| _ = window().location().set_hash("#/")
            />
        </Room>
    }
}
