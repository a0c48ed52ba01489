//! The Five Card Draw table.

mod coach;
mod controls;
mod explanation;
mod marks;
mod seat;
mod table;

use card_arcade::link::Link;
use leptos::prelude::AnyView;

card_arcade::page!(render);

fn render(link: Link) -> Result<AnyView, String> {
    seat::Seat::take(link).map(table::table)
}
