//! The record of a poker table.

use super::notes::{Lapse, verdict};
use super::people::names;
use super::{
    TableSave, felt::Felt, history::history, invitation::Invitation, played::Played, save::Kind,
    scene::Scene,
};
use crate::browser::link::Link;
use crate::games::{WebGame, table::PokerTable};
use crate::ledger::{Books, Decision};
use crate::page::Page;
use crate::record::{HandRow, Leaks, RecordPage, RecordedHand, ReplayStep, Tab};
use crate::save::{self, Backlog, Recent};
use crate::shell::Beat;
use crate::widget::History;
use arcade_rules::Chips;
use arcade_rules::table::Event;
use leptos::prelude::*;

#[derive(Clone)]
struct ReviewedHand {
    played: Played,
    friends: Vec<String>,
    decisions: Vec<Decision<Lapse>>,
}

pub fn record(link: Link) -> Page {
    let kind = Kind::read(link)?;
    let setup = Invitation::take(&mut Link::read(kind.way_back(&Recent::default()))?)?.setup;
    let saved = save::follow(kind.save().into(), move || TableSave::shuffled(setup));
    let books = Books::keep(Some(kind.ledger()), Backlog::open(Some(kind.save())), ());
    let record = Signal::derive(move || {
        let save = saved.read();
        save.record.clone().map(|number, played| ReviewedHand {
            decisions: books.with(|notes| notes.of_hand(Played::id(number, &played))),
            friends: save.friends.clone(),
            played,
        })
    });
    let figures = Signal::derive(move || {
        let save = saved.read();
        match kind {
            Kind::Tournament => vec![
                (
                    "Tournaments",
                    save.finishes
                        .iter()
                        .copied()
                        .fold(0, u32::saturating_add)
                        .to_string(),
                ),
                ("Tournaments won", save.finishes[0].to_string()),
            ],
            Kind::Rebuys => {
                let staked = save
                    .room()
                    .player(0)
                    .filter(|_| save.room().is_mid_hand())
                    .map(|player| player.staked);
                vec![
                    ("Topped up", format!("{:+}", save.record.added)),
                    ("In play now", staked.unwrap_or_default().to_string()),
                    ("Balance", save.room().stack(0).to_string()),
                ]
            }
            Kind::Friends => Vec::new(),
        }
    });
    let note = move || match books.with(|notes| (notes.totals.decisions, notes.totals.mistakes)) {
        _ if kind == Kind::Friends => {
            let names = saved.with(|save| names(&save.room().setup, &save.friends));
            format!(
                "The money here is {}'s. Only cards that reached a showdown are shown.",
                names[0]
            )
        }
        (0, _) => "Turn the coach on at the table, and it will note your mistakes here.".into(),
        (decisions, mistakes) => {
            format!("Decisions with the coach on: {decisions}. Clear mistakes: {mistakes}.")
        }
    };
    let tab = |other: Kind| Tab {
        title: other.title(),
        record_link: other.record_link(),
        is_open: other == kind,
    };
    let page = view! {
        <RecordPage
            game=PokerTable::TITLE
            tabs=Kind::ALL.map(tab).into()
            table_link=kind.way_back(&Recent::open().value).to_owned()
            record
            figures
            money=("Winnings over time", Chips::ZERO)
        >
            <p class="hint">{note}</p>
            <Leaks books kept=Signal::derive(move || saved.read().record.ids(Played::id)) describe=Lapse::describe>
                <a class="button primary" href="#/train?step=decisions">
                    "Practise poker decisions"
                </a>
            </Leaks>
        </RecordPage>
    };
    Ok(page.into_any())
}

impl RecordedHand for ReviewedHand {
    type Scene = Scene;

    fn row(&self) -> HandRow {
        let Some((room, game)) = self.played.end() else {
            return HandRow::default();
        };
        let scene = Scene::new(&room, Some(&game), 0, names(&room.setup, &self.friends));
        let own = room.player(0).copied().unwrap_or_default();
        let others = (1..scene.names.len()).filter_map(|chair| room.player(chair)?.shown);
        let moves: Vec<_> = self
            .played
            .decisions(0)
            .iter()
            .map(|(due, action)| due.spot.view.board.label(*action).to_string())
            .collect();
        HandRow {
            cards: own
                .shown
                .or(scene.holding.map(|own| own.hand))
                .into_iter()
                .flat_map(|hand| hand.0)
                .collect(),
            dealers_cards: others.flat_map(|hand| hand.0).collect(),
            moves: moves.join("; "),
            stake: own.staked,
            result: scene.words().0,
            net: own.net(),
            has_mistake: self.decisions.iter().any(|made| made.is_mistake),
        }
    }

    fn steps(&self) -> Vec<ReplayStep<Scene>> {
        let mut steps: Vec<ReplayStep<Scene>> = Vec::new();
        self.played.replay(&mut |place, event, room, game| {
            let made = self
                .decisions
                .iter()
                .find(|made| usize::from(made.place) == place);
            if let (
                Some(made),
                Some(before),
                Event::Folded { .. }
                | Event::Called { .. }
                | Event::Raised { .. }
                | Event::Drew { .. },
            ) = (made, steps.last_mut(), event)
            {
                before.remark = Some((made.place, verdict(made)));
            }
            let Beat {
                mut scene, says, ..
            } = Scene::new(room, Some(game), 0, names(&room.setup, &self.friends))
                .beat(event, true);
            scene.holding.take_if(|_| room.setup.is_shared());
            if event != Event::Collected || room.to_act().is_some() {
                steps.push(ReplayStep {
                    scene,
                    says,
                    remark: None,
                });
            }
        });
        steps
    }

    fn felt(&self, shown: Signal<Scene>) -> impl IntoView + use<> {
        view! { <Felt shown is_live=false /> }
    }

    fn history(&self) -> History {
        history(&self.played, &self.friends).unwrap_or(History {
            text: String::new(),
            link: "#/poker".into(),
        })
    }
}
