//! The poker table's dialogs.

use super::people::regular;
use super::{history::history, open_table::OpenTable, setup_form::SetupForm};
use crate::games::poker::Ranking;
use crate::widget::{Dialog, LastHand, Points};
use arcade_dealers::table::Character;
use arcade_play::table::{BUY_IN, Format, HANDS_A_LEVEL, Setup, Sitter};
use arcade_rules::table::Betting;
use leptos::prelude::*;

pub const SETUP: &str = "Table";

pub fn rules(setup: &Setup) -> Vec<String> {
    let betting = match setup.betting {
        Betting::Limit => {
            "This is limit poker: a bet or raise is one big blind before the draw and two after it. A round has four at most."
        }
        Betting::PotLimit => {
            "This is pot-limit poker: bet from one big blind up to the size of the pot. A raise is at least as large as the one before."
        }
    };
    let ending = match setup.format {
        Format::Rebuys => format!(
            "Play for as long as you like. Whoever cannot cover the big blind buys back up to {BUY_IN}."
        ),
        Format::Tournament => format!(
            "Everyone starts with {BUY_IN} in chips, and the blinds rise every {HANDS_A_LEVEL} hands. The last player with chips wins."
        ),
    };
    let play = [
        "The button, marked D, moves left each hand. The two players after it put in the blinds: forced bets that start the pot. With two players, the button puts in the smaller.",
        "Everyone gets five cards. In turn, fold, call the bet or raise it. Those still in throw away any cards and draw new ones; to draw none is to stand pat. Then they bet again, and the best hand wins.",
        betting,
        "If you run short, you can go all in. You can then win only as much from each player as you put in; the rest is a side pot for the others.",
    ];
    let seated = Character::ALL
        .into_iter()
        .filter(|&character| setup.sitters().contains(&Sitter::Character(character)));
    let habits = seated
        .map(regular)
        .map(|regular| format!("{} {}", regular.name, regular.habit));
    play.map(String::from)
        .into_iter()
        .chain([ending])
        .chain(habits)
        .collect()
}

#[component]
pub fn TableDialogs() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let last_hand = move || {
        table
            .host
            .saved(|save| history(save.record.recent.last()?, &save.friends))
    };
    view! {
        <Dialog name="Rules" title="How to play">
            <Points points=Signal::derive(move || rules(&table.host.presenter.shown.read().room.setup)) />
        </Dialog>
        <Dialog name="What beats what">
            <Ranking />
        </Dialog>
        <Dialog name=SETUP title="Set the table">
            <SetupForm />
        </Dialog>
        <Dialog name="Last hand">
            <LastHand history=untrack(last_hand) />
        </Dialog>
    }
}
