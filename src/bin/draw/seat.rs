//! The player's seat at the poker table: from an action to the save and the presenter.

use arcade_dealers::DealerName;
use arcade_rules::poker::{self, Action, Board, Places};
use arcade_rules::{Deck, Seed};
use card_arcade::draw::{Opponent, summon};
use card_arcade::draw::{Scene, beats};
use card_arcade::link::{Link, random_number, random_seed};
use card_arcade::presenter::Presenter;
use card_arcade::save::{CHANGED_ELSEWHERE, DrawSave, PlayedHand, Slot};
use card_arcade::widget::sentence;
use card_arcade::{notice, page};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Seat {
    pub dealer: DealerName,
    pub opponent: RwSignal<Opponent>,
    pub is_practice: bool,
    pub presenter: Presenter<Scene>,
    /// The cards marked for discard. The game hears of them only with the draw.
    pub marks: RwSignal<Places>,
    /// As typed.
    pub bet: RwSignal<String>,
    slot: StoredValue<Slot<DrawSave>, LocalStorage>,
}

impl Seat {
    pub fn take(mut link: Link) -> Result<Seat, String> {
        let dealer = link.take_parsed("dealer")?.unwrap_or(DealerName::House);
        let practice = link.take_practice()?;
        link.finish()?;
        let slot = match &practice {
            Some(practice) => {
                let mut deck = Deck::single(Seed::from_number(practice.seed));
                deck.stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                Slot::practice(DrawSave::new(deck, practice.seed))
            }
            None => Slot::open(DrawSave::slot_name(dealer), || {
                DrawSave::new(Deck::single(random_seed()), random_number())
            }),
        };
        let seat = Seat {
            dealer,
            opponent: summon(dealer),
            is_practice: practice.is_some(),
            presenter: Presenter::new(players_view(&slot).into()),
            marks: RwSignal::new(Places::NONE),
            bet: RwSignal::new("10".into()),
            slot: StoredValue::new_local(slot),
        };
        page::listen("storage", move |_| _ = seat.catch_up());
        Ok(seat)
    }

    /// The board on the screen.
    pub fn board(self) -> Board {
        self.presenter.shown.read().view.board
    }

    /// Whether the table is at rest and would take this action.
    pub fn allows(self, action: Action) -> bool {
        !self.presenter.busy.get()
            && matches!(*self.opponent.read(), Opponent::Seated(_))
            && self.board().check(action).is_ok()
    }

    pub fn last_hand(self) -> Option<PlayedHand> {
        self.slot.read_value().value.record.recent.last().cloned()
    }

    pub fn act(self, action: Action) {
        if self.catch_up() {
            return notice::refuse(sentence(&CHANGED_ELSEWHERE));
        }
        let Opponent::Seated(dealer) = self.opponent.get_untracked() else {
            return;
        };
        let mut slot = self.slot.write_value();
        let before = *slot.value.game.board();
        match slot.value.apply(action, dealer) {
            Ok(events) => {
                slot.save();
                notice::clear_refusal();
                self.marks.set(Places::NONE);
                self.presenter
                    .play(beats(before, &events, players_view(&slot)));
            }
            Err(refusal) => notice::refuse(sentence(&refusal)),
        }
    }

    /// Shows what another tab has done, if it has done anything.
    fn catch_up(self) -> bool {
        let mut slot = self.slot.write_value();
        let changed = slot.refresh();
        if changed {
            self.marks.set(Places::NONE);
            self.presenter.jump_to(players_view(&slot).into());
        }
        changed
    }
}

fn players_view(slot: &Slot<DrawSave>) -> poker::View {
    slot.value.game.view(poker::Seat::Player)
}
