//! Choosing who sits where, and what they play. The choice is a link.

use super::invitation::{Invitation, LONGEST_NAME, USUAL};
use super::{open_table::OpenTable, people::regular, save::Request};
use crate::browser::history;
use crate::widget::{Button, Dialogs, Select, Show};
use arcade_dealers::table::Character;
use arcade_play::table::{Format, Setup, Sitter};
use arcade_rules::table::{Betting, MOST_SEATS};
use leptos::prelude::*;
use std::array::from_fn;

const SEAT_LABELS: [&str; MOST_SEATS] =
    ["Seat 1", "Seat 2", "Seat 3", "Seat 4", "Seat 5", "Seat 6"];

/// A list whose chosen place is kept in a signal.
fn list(label: &'static str, options: Vec<String>, chosen: RwSignal<usize>) -> AnyView {
    let options: Vec<_> = options.into_iter().enumerate().collect();
    view! { <Select label options value=chosen.into() on_change=move |place| chosen.set(place) /> }
        .into_any()
}

fn sitter(place: usize) -> Sitter {
    Character::ALL
        .get(place)
        .copied()
        .map_or(Sitter::Person, Sitter::Character)
}

#[component]
pub fn SetupForm() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let (wanted, friends) = (
        table.wanted,
        untrack(|| table.host.saved(|save| save.friends.clone())),
    );
    let more_seats = RwSignal::new(wanted.sitters().len() - 2);
    let [betting, format] = [wanted.betting as usize, wanted.format as usize].map(RwSignal::new);
    let mut absent = USUAL
        .into_iter()
        .map(Sitter::Character)
        .filter(|usual| !wanted.sitters().contains(usual));
    let chairs: [_; MOST_SEATS] = from_fn(|chair| {
        let who = match wanted
            .sitters()
            .get(chair)
            .copied()
            .or_else(|| absent.next())
        {
            Some(Sitter::Character(character)) => character as usize,
            _ => Character::ALL.len(),
        };
        let name = wanted
            .people()
            .position(|other| other == chair)
            .and_then(|person| friends.get(person));
        (
            RwSignal::new(who),
            RwSignal::new(name.cloned().unwrap_or_default()),
        )
    });
    let invitation = Memo::new(move |_| {
        let chairs = &chairs[..more_seats.get() + 2];
        let others = chairs[1..].iter().map(|chair| sitter(chair.0.get()));
        let (betting, format) = (
            [Betting::Limit, Betting::PotLimit][betting.get()],
            [Format::Rebuys, Format::Tournament][format.get()],
        );
        let setup = Setup::new(others, betting, format).unwrap_or(wanted);
        Invitation {
            setup,
            names: setup
                .people()
                .map(|chair| chairs[chair].1.get().replace(',', " ").trim().into())
                .collect(),
        }
    });
    let chair = move |(chair, (who, name)): (usize, (RwSignal<usize>, RwSignal<String>))| {
        let characters = Character::ALL
            .map(|character| format!("{}, {}", regular(character).name, character.word()));
        let options = characters.into_iter().chain(["A friend".into()]).collect();
        let is_named =
            move || invitation.read().setup.is_shared() && sitter(who.get()) == Sitter::Person;
        view! {
            <div hidden=move || {
                more_seats.get() + 2 <= chair
            }>
                {(chair > 0).then(|| list(SEAT_LABELS[chair], options, who))}
                <label class="field" hidden=move || !is_named()>
                    <span>{format!("Name in seat {}", chair + 1)}</span>
                    <input autocomplete="off" maxlength=LONGEST_NAME bind:value=name />
                </label>
            </div>
        }
    };
    let words = |words: &[&str]| words.iter().copied().map(String::from).collect();
    let sit_down = move || {
        // The link takes the place of the dialog's entry in the history.
        let link = invitation.read_untracked().link();
        if link == history::link() {
            Dialogs::close()
        } else {
            _ = window().location().replace(&link)
        }
    };
    let is_mid_tournament = move || {
        let room = table.host.saved(|save| *save.room());
        room.setup.format == Format::Tournament && room.hands > 0 && !room.is_finished()
    };
    let give_up = move || {
        Dialogs::close();
        table.act(Request::Restart(wanted));
    };
    view! {
        <div class="fields table-setup">
            {list("Game", words(&["With rebuys", "Tournament"]), format)}
            {list("Betting", words(&["Limit", "Pot-limit"]), betting)}
            {list("Seats", words(&["2", "3", "4", "5", "6"]), more_seats)}
            {chairs.into_iter().enumerate().map(chair).collect_view()}
        </div>
        <div class="buttons">
            <Button class="button primary" on_press=sit_down>
                "Sit down"
            </Button>
            <Show when=is_mid_tournament>
                <Button on_press=give_up>"Give up this tournament"</Button>
            </Show>
        </div>
    }
}
