//! Bringing a dealer to the table.

use arcade_dealers::{Dealer, DealerName, Easy, House};
use leptos::prelude::*;

#[derive(Clone)]
pub enum Opponent {
    Seated(&'static (dyn Dealer + Sync)),
    Missing(String),
}

pub fn summon(name: DealerName) -> RwSignal<Opponent> {
    RwSignal::new(match name {
        DealerName::Easy => Opponent::Seated(&Easy),
        DealerName::House => Opponent::Seated(&House),
        _ => Opponent::Missing("its strategy is not part of this build".into()),
    })
}
