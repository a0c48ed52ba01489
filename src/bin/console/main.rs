//! The console page: the arcade on an emulated Nextion panel, beside a serial monitor.

mod bench;
mod case;
mod desk;
mod glass;
mod monitor;
mod port;
mod readout;
mod traffic;

use arcade_console::{Games, Program};
use arcade_dealers::{DealerName, Easy, House};
use arcade_rules::{Excerpt, Seed};
use card_arcade::link::{Link, random_seed};
use card_arcade::page::Frame;
use card_arcade::save::Slot;
use desk::{ConsoleSave, Desk};
use leptos::prelude::*;

card_arcade::page!(render);

fn render(mut link: Link) -> Result<AnyView, String> {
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
            let games = Games::practice(program, Seed::from_number(practice.seed), &practice.cards);
            Slot::practice(ConsoleSave(games.map_err(|error| error.to_string())?))
        }
        None => Slot::open("console".into(), || ConsoleSave(Games::new(random_seed()))),
    };
    let dealer: bench::Opponent = match dealer {
        DealerName::Easy => &Easy,
        DealerName::House => &House,
        DealerName::Solved => return Err("the solved dealer is not built yet".into()),
    };
    let desk = Desk::open(program, slot, dealer, from_shop)?;
    let frame = Frame {
        title: "Touch console",
        subtitle: if practice.is_some() { "Practice" } else { "" },
        class: "sheet workbench",
        tools: Vec::new(),
    };
    Ok(frame.around(vec![case::case(desk), monitor::monitor(desk)].into_any()))
}
