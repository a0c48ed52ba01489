//! The console page: the arcade on an emulated Nextion panel, beside a serial monitor.

mod buzzer;
mod cabinet;
mod cable;
mod canvas;
mod fingers;
mod firmware;
mod keypad;
mod monitor;
mod port;
mod readout;
mod runner;
mod save;
mod spots;
mod traffic;
mod typed;

use crate::browser::link::{Link, random_seed};
use crate::games::poker::{Arrival, Opponent};
use crate::save::{SaveKind, Slot};
use crate::shell::Preference;
use crate::widget::{Button, Frame, PreferenceButton, Problem};
use arcade_console::{Games, Program, Screen};
use arcade_dealers::DealerName;
use cabinet::Cabinet;
use cable::Model;
use firmware::Firmware;
use leptos::{either::EitherOf3, prelude::*};
use monitor::Monitor;
use runner::Runner;
pub use save::ConsoleSave;

pub fn page(mut link: Link) -> Result<AnyView, String> {
    let program: Program = link.take_parsed("game")?.unwrap_or_default();
    let dealer: DealerName = link.take_parsed("dealer")?.unwrap_or_default();
    let model: Model = link.take_parsed("panel")?.unwrap_or_default();
    let practice = link.take_practice()?;
    link.finish()?;

    let slot = match &practice {
        Some(practice) => {
            let games = Games::practice(program, practice.seed, &practice.cards);
            Slot::practice(games.map_err(|error| error.to_string())?.into())
        }
        None => Slot::open(ConsoleSave::SLOT.into(), || {
            Games::new(random_seed()).into()
        }),
    };
    let slot = StoredValue::new_local(Some(slot));
    let opponent = Opponent::invite(dealer);
    let workbench = move || match opponent.arrival.get() {
        Arrival::Loading => EitherOf3::A(view! {
            <p class="status" role="status">
                "Fetching the dealer's strategy…"
            </p>
        }),
        Arrival::Missing(cause) => EitherOf3::B(view! {
            <Problem message=format!("The solved dealer could not be loaded: {cause}.") />
            <Button on_press=move || opponent.fetch_if_missing()>"Try again"</Button>
        }),
        Arrival::Seated(dealer) => EitherOf3::C(slot.write_value().take().map(|slot| {
            let runner = untrack(|| Runner::start(program, slot, dealer, model));
            view! {
                <Cabinet runner />
                <Monitor runner />
                <Firmware />
            }
        })),
    };

    let is_for_kids = program.first_screen().menu() == Screen::KidsMenu;
    let (title, class) = match is_for_kids {
        true => (Screen::KidsMenu.title(), "workbench playroom"),
        false => ("Touch console", "workbench"),
    };
    let subtitle = if practice.is_some() { "Practice" } else { "" }.to_owned();
    let tools = move || {
        is_for_kids.then(
            || view! { <PreferenceButton icon="mute" label="Mute" preference=Preference::Muted /> },
        )
    };
    Ok(view! {
        <Frame title subtitle class tools>
            {workbench}
        </Frame>
    }
    .into_any())
}

pub fn saves() -> Vec<SaveKind> {
    vec![SaveKind::of::<ConsoleSave>(
        ConsoleSave::SLOT,
        "The touch console's games",
    )]
}
