//! The poker table that is on the screen. Its components find it in the context.

use super::invitation::Invitation;
use super::save::{Kind, Request};
use super::{PokerTable, TableSave};
use crate::browser::{focus, link::Link, memory::remembered};
use crate::games::WebGame;
use crate::save::Slot;
use crate::shell::{Host, Sound};
use arcade_play::table::Setup;
use arcade_rules::poker::Places;
use arcade_rules::table::Action;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct OpenTable {
    pub host: Host<TableSave>,
    /// What the link asks for. A hand or a tournament in progress is finished first.
    pub wanted: Setup,
    /// What the coach would do.
    pub advised: RwSignal<Option<Action>>,
    /// Names the turn on show, so that nothing chosen for one outlives it: the hand, the chair, and the pot.
    pub turn: Memo<(u32, usize, i64)>,
    marks: RwSignal<((u32, usize, i64), Places)>,
    /// The hand and chair of the friend who has the device. A reload forgets it.
    holder: RwSignal<Option<(u32, usize)>>,
}

impl OpenTable {
    pub fn new(slot: Slot<TableSave>, wanted: Setup) -> OpenTable {
        let host = Host::coached(slot, PokerTable::COACH);
        let turn = Memo::new(move |_| {
            let shown = host.presenter.shown.read();
            let pot = shown
                .room
                .board
                .map(|board| board.pot().cents())
                .unwrap_or_default();
            (host.saved(|save| save.record.hands), shown.viewer, pot)
        });
        OpenTable {
            host,
            wanted,
            advised: RwSignal::new(None),
            turn,
            marks: remembered("marks", Default::default()),
            holder: RwSignal::new(None),
        }
    }

    pub fn from_link(mut link: Link) -> Result<OpenTable, String> {
        let invitation = Invitation::take(&mut link)?;
        let (setup, practice) = (invitation.setup, invitation.take_practice(&mut link)?);
        link.finish()?;
        let slot = match practice {
            Some(table) => Slot::practice(table.into()),
            None => Slot::open(Kind::of(&setup).save().into(), move || {
                TableSave::shuffled(setup)
            }),
        };
        let table = OpenTable::new(slot, setup);
        table.host.adjust(|save| {
            save.offer(setup);
            if !invitation.names.is_empty() {
                save.friends = invitation.names;
            }
        });
        Ok(table)
    }

    pub fn act(self, request: Request) {
        self.host.act(request);
        focus::rescue();
    }

    /// Whether the person at the foot of the screen is to act, once the show is over.
    fn is_waiting(self) -> bool {
        !self.host.presenter.busy.get() && self.host.presenter.shown.read().is_viewers_turn()
    }

    /// Whether the device has yet to reach the friend whose turn it is.
    pub fn is_passing(self) -> bool {
        let (hand, chair, _) = self.turn.get();
        self.is_waiting() && self.wanted.is_shared() && self.holder.get() != Some((hand, chair))
    }

    pub fn take_device(self) {
        let (hand, chair, _) = self.turn.get_untracked();
        self.holder.set(Some((hand, chair)));
        focus::rescue();
    }

    pub fn can_act(self) -> bool {
        self.is_waiting() && !self.is_passing()
    }

    /// The cards marked for throwing away, while they can be.
    pub fn marks(self) -> Option<Places> {
        let (turn, marks) = self.marks.get();
        let is_drawing = self.can_act() && self.host.presenter.shown.read().is_viewers_draw();
        is_drawing.then(|| {
            if turn == self.turn.get() {
                marks
            } else {
                Places::NONE
            }
        })
    }

    pub fn toggle_mark(self, place: usize) {
        if let Some(marks) = untrack(|| self.marks()) {
            self.marks
                .set((self.turn.get_untracked(), marks.toggled(place)));
            Sound::Card.play();
        }
    }
}
