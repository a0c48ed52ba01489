//! The console page: the arcade on an emulated Nextion panel, beside a serial monitor.

mod bench;
mod case;
mod desk;
mod glass;
mod monitor;
mod port;
mod readout;
mod save;
mod traffic;

use crate::browser::link::{Link, random_seed};
use crate::games::poker::{Arrival, Opponent};
use crate::save::{SaveKind, Slot};
use crate::widget::Frame;
use crate::widget::erased::{alert, live, status};
use arcade_console::{Games, Program};
use arcade_dealers::DealerName;
use arcade_rules::Excerpt;
use desk::Desk;
use leptos::prelude::*;
use save::ConsoleSave;

pub fn page(mut link: Link) -> Result<AnyView, String> {
    let program: Program = link.take_parsed("game")?.unwrap_or_default();
    let dealer: DealerName = link.take_parsed("dealer")?.unwrap_or_default();
    let practice = link.take_practice()?;
    let from_shop = match link
        .take("panel")
        .map(|panel| panel.to_ascii_lowercase())
        .as_deref()
    {
        None | Some("project") => false,
        Some("shop") => true,
        Some(other) => {
            return Err(format!(
                "{} is not a panel: choose project or shop",
                Excerpt::of(other)
            ));
        }
    };
    link.finish()?;

    let slot = match &practice {
        Some(practice) => {
            let games = Games::practice(program, practice.seed, &practice.cards);
            Slot::practice(ConsoleSave(games.map_err(|error| error.to_string())?))
        }
        None => Slot::open(ConsoleSave::SLOT.into(), || {
            ConsoleSave(Games::new(random_seed()))
        }),
    };
    let panel = bench::new_panel(from_shop).map_err(|error| error.to_string())?;
    let parts = StoredValue::new_local(Some((slot, panel)));
    let opponent = Opponent::invite(dealer).arrival;
    let content = live(move || match opponent.get() {
        Arrival::Loading => status(Signal::stored("Fetching the dealer's strategy…".into())),
        Arrival::Missing(cause) => alert(format!(
            "The solved dealer could not be loaded: {cause}. Reload to try again."
        )),
        Arrival::Seated(dealer) => untrack(|| {
            let desk = parts
                .write_value()
                .take()
                .map(|(slot, panel)| Desk::open(program, slot, dealer, panel, from_shop));
            desk.map(|desk| vec![case::case(desk), monitor::monitor(desk)])
                .unwrap_or_default()
                .into_any()
        }),
    });
    let subtitle = if practice.is_some() { "Practice" } else { "" }.to_owned();
    Ok(
        view! { <Frame title="Touch console" subtitle class="workbench">{content}</Frame> }
            .into_any(),
    )
}

pub fn saves() -> Vec<SaveKind> {
    vec![SaveKind::of::<ConsoleSave>(
        ConsoleSave::SLOT,
        "The touch console's games",
    )]
}
