//! The poker table that is on the screen. Its components find it in the context.

use super::rerun::{self, Rerun};
use super::{DrawSave, FiveCardDraw, Marks, Opponent};
use crate::browser::link::{Link, Practice, random_number, random_seed};
use crate::browser::{history, memory::remembered};
use crate::games::WebGame;
use crate::save::Slot;
use crate::shell::Host;
use arcade_dealers::Dice;
use arcade_play::{Poker, Seating};
use arcade_rules::poker::{Action, BySeat, Game, Places, STARTING_STACK, Transcript, View};
use arcade_rules::{Chips, Deck, Excerpt, Seed};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct OpenTable {
    pub host: Host<DrawSave>,
    pub opponent: Opponent,
    /// From the next deal on, by its place in [`Seating::ALL`].
    seating: RwSignal<u8>,
    /// What the coach would do.
    pub advised: RwSignal<Option<Action>>,
    /// Whether the coach's advice is on show, or on its way.
    pub is_advising: RwSignal<bool>,
    /// The view at which a restart was asked for. The question lapses when the table moves on.
    pub restart_asked: RwSignal<Option<View>>,
}

/// The player's stack and the dealer's, as in `30,970`.
fn read_stacks(text: &str) -> Result<[Chips; 2], String> {
    let stacks = text
        .split_once(',')
        .and_then(|(yours, dealers)| Some([yours.parse().ok()?, dealers.parse().ok()?]));
    stacks.ok_or_else(|| {
        format!(
            "stacks cannot be {}: give yours and the dealer's, as in 30,970",
            Excerpt::of(text)
        )
    })
}

impl OpenTable {
    pub fn from_link(mut link: Link) -> Result<OpenTable, String> {
        let opponent = Opponent::from_link(&mut link)?;
        let seating: Seating = link.take_parsed("seat")?.unwrap_or_default();
        let unsaved = opponent.is_custom().then(|| Practice {
            cards: Vec::new(),
            seed: random_number(),
        });
        let mut played = None;
        let slot = match link.take_practice()?.or(unsaved) {
            Some(practice) => {
                played = link
                    .take("played")
                    .as_deref()
                    .map(rerun::read)
                    .transpose()?;
                let stacks = link
                    .take("stacks")
                    .as_deref()
                    .map(read_stacks)
                    .transpose()?
                    .unwrap_or([STARTING_STACK; 2]);
                let (seat, mut deck) = (
                    seating.opening_seat(),
                    Deck::single(Seed::from_number(practice.seed)),
                );
                deck.stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                let game = Game::with_stacks(
                    deck,
                    BySeat::from_fn(|side| stacks[usize::from(side != seat)]),
                );
                let game = game.map_err(|error| error.to_string())?;
                Slot::practice(DrawSave::new(Poker::from_parts(
                    game,
                    Dice(practice.seed),
                    seating,
                    seat,
                )))
            }
            None => Slot::open(DrawSave::name(opponent.name), move || {
                DrawSave::new(Poker::new(
                    Deck::single(random_seed()),
                    Dice(random_number()),
                    seating,
                ))
            }),
        };
        link.finish()?;
        Ok(OpenTable::new(slot, opponent, seating, played))
    }

    /// `played` is a recorded hand for the opponent to play as it did.
    pub fn new(
        slot: Slot<DrawSave>,
        opponent: Opponent,
        seating: Seating,
        played: Option<Transcript>,
    ) -> OpenTable {
        let host = Host::coached(slot, FiveCardDraw::COACH);
        Effect::new(move || {
            let dealer = opponent.dealer().map(|dealer| match played.clone() {
                Some(played) => Box::new(Rerun { played, dealer }),
                None => dealer,
            });
            host.seat(dealer.map(|dealer| (opponent.persona().name, dealer)));
        });
        OpenTable {
            host,
            opponent,
            seating: if host.is_practice {
                remembered("seating", seating as u8)
            } else {
                RwSignal::new(seating as u8)
            },
            advised: RwSignal::new(None),
            is_advising: RwSignal::new(false),
            restart_asked: RwSignal::new(None),
        }
    }

    /// The cards marked for the draw.
    pub fn marks(self) -> Marks {
        Marks::new(
            Signal::derive(move || self.view()),
            Signal::derive(move || self.host.saved(|save| save.hand_mark())),
            Signal::derive(move || self.allows(Action::Draw(Places::NONE))),
            self.advised.into(),
        )
    }

    /// The view on the screen.
    pub fn view(self) -> View {
        self.host.presenter.shown.read().view
    }

    pub fn is_at_rest(self) -> bool {
        !self.host.presenter.busy.get() && self.opponent.is_seated()
    }

    /// Whether the table is at rest and would take this action.
    pub fn allows(self, action: Action) -> bool {
        self.is_at_rest() && self.view().board.check(action).is_ok()
    }

    pub fn act(self, action: Action) {
        self.host
            .adjust(|save| save.set_seating(untrack(|| self.seating())));
        self.host.act(action);
    }

    /// Tracked.
    pub fn is_asking_to_restart(self) -> bool {
        self.restart_asked.get() == Some(self.view())
    }

    pub fn seating(self) -> Seating {
        Seating::ALL[usize::from(self.seating.get())]
    }

    /// The lobby and the record lead back by the new link.
    pub fn choose_seating(self, seating: Seating) {
        self.seating.set(seating as u8);
        if !self.host.is_practice {
            history::replace_link(&format!(
                "#/draw?dealer={}&seat={seating}",
                self.opponent.name
            ));
            self.host.edit(move |save| save.set_seating(seating));
        }
    }
}
