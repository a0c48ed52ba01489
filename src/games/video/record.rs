//! The record of video poker.

use super::notes::{Notes, Pick, verdict};
use super::save::{Scene, VideoSave, id_of};
use super::wording::{name_of, situation};
use super::{VideoPoker, machine::Machine};
use crate::browser::link::{Link, random_seed};
use crate::games::WebGame;
use crate::ledger::{Books, Decision};
use crate::page::Page;
use crate::record::{HandRow, Leaks, RecordPage, RecordedHand, ReplayStep, SkillAndLuck};
use crate::save::{self, Backlog, Recent};
use crate::shell::Hosted;
use crate::widget::History;
use arcade_rules::poker::Places;
use arcade_rules::video::{Play, STARTING_BALANCE};
use arcade_rules::{CardList, Chips, Deck};
use leptos::prelude::*;

#[derive(Clone)]
struct ReviewedHand {
    play: Play,
    decision: Option<Decision<Pick>>,
}

pub fn record(link: Link) -> Page {
    link.finish()?;
    let saved = save::follow(VideoSave::NAME.into(), || {
        VideoSave::new(Deck::single(random_seed()))
    });
    let books = Books::keep(
        Some(Notes::NAME.into()),
        Backlog::open(Some(VideoSave::NAME)),
        (),
    );
    let record = Signal::derive(move || {
        let decision = |hand| books.with(|notes| notes.of_hand(hand).pop());
        saved
            .read()
            .record
            .clone()
            .map(|number, play| ReviewedHand {
                play,
                decision: decision(id_of(number, &play)),
            })
    });
    let figures = Signal::derive(move || {
        let (view, added) = saved.with(|save| (save.view(), save.record.added));
        let in_play = view.waiting().map(|play| play.stake()).unwrap_or_default();
        vec![
            ("Topped up", format!("{added:+}")),
            ("In play now", in_play.to_string()),
            ("Balance", view.balance.to_string()),
        ]
    });
    let table_link = Recent::open()
        .value
        .link_to(VideoSave::NAME)
        .unwrap_or("#/video")
        .to_owned();
    let drill = StoredValue::new(
        table_link
            .replace('?', "&")
            .replace("#/video", "#/train?step=holds"),
    );
    let page = view! {
        <RecordPage
            game=VideoPoker::TITLE
            tabs=Vec::new()
            table_link
            record
            figures
            money=("Balance over time", STARTING_BALANCE)
        >
            <SkillAndLuck books edge="The machines' edge" />
            <Leaks books kept=Signal::derive(move || saved.read().record.ids(id_of)) describe=Pick::describe>
                <a class="button primary" href=drill.get_value()>
                    "Drill the hard hands"
                </a>
            </Leaks>
        </RecordPage>
    };
    Ok(page.into_any())
}

fn held(play: &Play) -> Places {
    play.draw.map_or(Places::ALL, |draw| draw.0)
}

pub fn history(play: &Play) -> History {
    let kept: Vec<_> = play.dealt.cards_in(held(play)).collect();
    let drawn = play.hand().cards_in(held(play).others());
    let cards: Vec<_> = play.dealt.0.into_iter().chain(drawn).collect();
    History {
        text: format!(
            "Video poker: {}, for {}\nDealt {}\nHeld {}\nAfter the draw {}\n{}\nResult {:+}\n",
            play.pays.title(),
            play.stake(),
            play.dealt,
            if kept.is_empty() {
                "nothing".into()
            } else {
                CardList(&kept).to_string()
            },
            play.hand(),
            situation(Some(*play)),
            play.net().unwrap_or_default(),
        ),
        link: format!("#/video?pays={}&cards={:#}", play.pays, CardList(&cards)),
    }
}

impl RecordedHand for ReviewedHand {
    type Scene = Scene;

    fn row(&self) -> HandRow {
        let play = &self.play;
        HandRow {
            cards: play.hand().0.into(),
            dealers_cards: Vec::new(),
            moves: format!("dealt {}; {}", play.dealt, name_of(play.dealt, held(play)))
                .replace('\u{fe0e}', ""),
            stake: play.stake(),
            result: situation(Some(*play)),
            net: play.net().unwrap_or_default(),
            has_mistake: self.decision.as_ref().is_some_and(|made| made.is_mistake),
        }
    }

    fn steps(&self) -> Vec<ReplayStep<Scene>> {
        let step = |play: Play, remark| ReplayStep {
            scene: Scene {
                play: Some(play),
                number: 0,
                credits: Chips::ZERO,
            },
            says: format!("{}. {}", play.hand(), situation(Some(play))),
            remark,
        };
        let remark = self
            .decision
            .as_ref()
            .map(|made| (made.place, verdict(made)));
        vec![step(self.play.as_dealt(), remark), step(self.play, None)]
    }

    fn felt(&self, shown: Signal<Scene>) -> impl IntoView + use<> {
        let caption = Signal::derive(move || {
            shown
                .get()
                .play?
                .draw
                .is_none()
                .then(|| "As it was dealt".to_owned())
        });
        view! { <Machine shown is_live=false pays=self.play.pays coins=self.play.coins caption /> }
    }

    fn history(&self) -> History {
        history(&self.play)
    }
}
