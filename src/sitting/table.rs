//! The page round any game in a sitting.

use super::{Diary, Look};
use crate::browser::focus;
use crate::shell::Preference;
use crate::widget::{
    Button, Dialog, DialogButton, Dialogs, Frame, Layout, Money, Moves, Offer, Points,
    PreferenceButton, Show, Stage, Weight,
};
use arcade_rules::Chips;
use arcade_tour::{Ending, Occasion, Sitting, Stop, Venue};
use leptos::prelude::*;

const LEAVE: &str = "Leave the table";

/// The player's place in one sitting.
#[derive(Clone, Copy)]
pub struct Seat {
    pub(super) diary: Diary,
    pub(super) occasion: StoredValue<Occasion>,
    pub(super) seed: u64,
    pub stop: &'static Stop,
    pub venue: &'static Venue,
    /// The name and link of the page above.
    pub(super) up: (&'static str, &'static str),
    /// The last hand stays on show until the player has seen enough of it.
    pub(super) is_at_table: RwSignal<bool>,
}

impl Seat {
    /// `None` once the sitting has become a report. Tracked.
    pub(super) fn with<T>(self, read: impl FnOnce(&Sitting) -> T) -> Option<T> {
        self.diary.with(|career| {
            let sitting = career.sitting(&self.occasion.read_value());
            sitting
                .filter(|sitting| sitting.seed == self.seed)
                .map(read)
        })
    }

    /// Tracked.
    pub fn is_over(self) -> bool {
        self.with(|sitting| sitting.ending.is_some())
            .unwrap_or(true)
    }

    fn is_on_tour(self) -> bool {
        matches!(*self.occasion.read_value(), Occasion::Stop(_))
    }

    fn leave(self) {
        Dialogs::close();
        self.diary.change(Box::new(move |career| {
            career.change(&self.occasion.read_value(), &mut |sitting| {
                if !sitting.is_mid_hand {
                    sitting.ending.get_or_insert(Ending::Left);
                    self.is_at_table.set(false);
                }
            });
        }));
    }
}

#[component]
pub fn SittingTable(
    seat: Seat,
    class: &'static str,
    /// What a screen reader has been told.
    lines: RwSignal<Vec<String>>,
    /// Whether the table is still showing what has happened.
    busy: RwSignal<bool>,
    /// As it is on show.
    balance: Signal<Chips>,
    /// How to play, a paragraph each.
    rules: Vec<String>,
    /// Follows them.
    #[prop(optional, into)]
    reference: ViewFn,
    /// On the rail.
    #[prop(optional, into)]
    notice: ViewFn,
    #[prop(into)] controls: ViewFn,
    /// The felt.
    children: Children,
) -> impl IntoView {
    let Seat {
        stop, venue, up, ..
    } = seat;
    // The save is ahead of the screen, and must not give the end away.
    let shown = Memo::new(move |before: Option<&(u32, bool, bool)>| {
        let now =
            seat.with(|sitting| (sitting.hands, sitting.is_mid_hand, sitting.ending.is_some()));
        match (before, now) {
            (Some(&(hands, ..)), _) if busy.get() => (hands, true, false),
            (Some(&(hands, is_mid_hand, _)), None) => (hands + u32::from(is_mid_hand), false, true),
            (_, now) => now.unwrap_or_default(),
        }
    });
    let is_over = move || shown.get().2;
    let played = move || shown.get().0 + u32::from(shown.get().1);
    let progress = move || match venue.is_tournament() {
        true => format!("Hand {}", played().max(1)),
        false => format!("Hand {} of {}", played().max(1), venue.hands),
    };
    let tools = || {
        view! {
            <DialogButton icon="rules" label="Rules" />
            <PreferenceButton icon="mute" label="Mute" preference=Preference::Muted />
        }
    };
    let can_leave = move || seat.is_on_tour() && !shown.get().1 && !is_over();
    let to_the_card = move || {
        let offers = Signal::stored(vec![Offer::new(
            (),
            "See how you played",
            'C',
            Weight::Main,
        )]);
        focus::rescue();
        view! {
            <div class="controls last">
                <p>"That was the last hand."</p>
                <Moves class="moves actions" offers on_choose=move |()| seat.is_at_table.set(false) />
            </div>
        }
    };
    let rules = Signal::stored(rules);
    view! {
        <Frame title=stop.name subtitle=stop.topic.to_owned() layout=Layout::Table up tools>
            <Look stop class="sitting">
                <Stage class lines>
                    <div class="rail">
                        <Money
                            name="Balance"
                            caption=if venue.is_tournament() { "Chips" } else { "Balance" }
                            amount=balance
                        />
                        {notice.run()}
                        <label class="how-far">
                            {progress}
                            {(!venue.is_tournament())
                                .then(|| view! { <progress max=venue.hands value=played></progress> })}
                        </label>
                        <Show when=move || seat.is_on_tour()>
                            <button
                                class="button quiet"
                                data-opens=LEAVE
                                disabled=move || !can_leave()
                                on:click=|_| Dialogs::show(LEAVE)
                            >
                                "Leave"
                            </button>
                        </Show>
                    </div>
                    {children()}
                    <Show when=move || !is_over() fallback=to_the_card>
                        {controls.run()}
                    </Show>
                    <Dialog name="Rules" title="How to play">
                        <p>{stop.story} " The coach is silent until the last hand is over."</p>
                        <p>
                            <b>{stop.moral}</b>
                        </p>
                        <Points points=rules />
                        {reference.run()}
                    </Dialog>
                    <Dialog name=LEAVE>
                        <p>
                            {if venue.is_tournament() { "You lose your entry" } else { "You keep your money" }}
                            ", and earn no stars for this sitting. To take a break instead, just go back: your seat is kept."
                        </p>
                        <div class="buttons">
                            <Button class="button primary" on_press=Dialogs::close>
                                "Play on"
                            </Button>
                            <Button on_press=move || seat.leave()>"Leave with no stars"</Button>
                        </div>
                    </Dialog>
                </Stage>
            </Look>
        </Frame>
    }
}
