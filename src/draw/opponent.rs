//! Bringing a dealer to the table.

use crate::strategy;
use arcade_dealers::{Dealer, DealerName, Easy, House};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone)]
pub enum Opponent {
    Loading,
    Seated(&'static (dyn Dealer + Sync)),
    /// With the cause.
    Missing(String),
}

pub fn summon(name: DealerName) -> RwSignal<Opponent> {
    let opponent = RwSignal::new(Opponent::Loading);
    match name {
        DealerName::Easy => opponent.set(Opponent::Seated(&Easy)),
        DealerName::House => opponent.set(Opponent::Seated(&House)),
        _ => spawn_local(async move {
            opponent.try_set(match strategy::solved().await {
                Ok(solved) => Opponent::Seated(solved),
                Err(cause) => Opponent::Missing(cause),
            });
        }),
    }
    opponent
}
