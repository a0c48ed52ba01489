//! The record pages and the settings page.

mod backup;
mod backup_panel;
mod hands;
mod record;
mod settings;
mod skill;
mod viewer;

use card_arcade::link::Link;
use leptos::prelude::AnyView;

card_arcade::page!(render);

fn render(link: Link) -> Result<AnyView, String> {
    match link.page.as_str() {
        "settings" => link.finish().map(|()| settings::settings()),
        _ => record::record(link),
    }
}
