//! The coach's marking of hands, in a worker, while the player goes on.

use super::Seat;
use super::diary::now;
use crate::browser::{lazy::Lazy, listen, worker::Calculator};
use crate::games;
use crate::ledger::{Decision, Entry, Habit, Ledger};
use crate::save::{self, HandId};
use crate::shell::sentence;
use crate::widget::{Button, Problem, Show};
use arcade_tour::Mark;
use leptos::{prelude::*, task::spawn_local};

/// A mark on its way. It fails, with the cause, only if it is worth trying again.
pub type Marked = Lazy<Mark>;

/// The decisions of one hand, in order: from the ledger of this name if that has them all.
pub async fn price<H: Habit>(
    unpriced: Vec<H::Unpriced>,
    (ledger, hand): (Option<String>, HandId),
    opponent: H::Opponent,
    calculator: Calculator,
) -> Result<Vec<Decision<H>>, String> {
    let ledger = ledger.and_then(|name| save::peek::<Ledger<H>>(&name)?.ok());
    if let Some(known) = ledger
        .map(|ledger| ledger.of_hand(hand))
        .filter(|known| known.len() == unpriced.len())
    {
        return Ok(known);
    }
    let mut decisions = Vec::new();
    for item in unpriced {
        if let Some(Entry::Decision(decision, _)) = H::price(item, opponent, calculator).await? {
            decisions.push(decision);
        }
    }
    Ok(decisions)
}

/// Marks one hand at a time, and waits to be asked again after a failure.
#[derive(Clone, Copy)]
pub struct Marker {
    pub calculator: Calculator,
    is_busy: RwSignal<bool>,
    failure: RwSignal<String>,
}

impl Marker {
    pub fn new() -> Marker {
        let marker = Marker {
            calculator: Calculator::default(),
            is_busy: RwSignal::new(false),
            failure: RwSignal::default(),
        };
        listen("online", move |_| marker.retry());
        marker
    }

    fn retry(self) {
        self.failure.set(String::new());
    }

    /// Tracked.
    pub fn is_free(self) -> bool {
        !self.is_busy.get() && self.failure.read().is_empty()
    }

    /// `done` calls [`Marker::release`] once it has kept the mark.
    pub fn take_on(self, marked: Option<Marked>, done: Box<dyn FnOnce(Mark)>) {
        self.is_busy.set(true);
        spawn_local(async move {
            let outcome = match marked {
                Some(marked) => marked.await,
                None => Ok(Mark::default()),
            };
            match outcome {
                _ if self.is_busy.is_disposed() => {}
                Ok(mark) => done(mark),
                Err(cause) => {
                    self.failure.set(sentence(&format!(
                        "the coach could not go over your hands: {cause}. They are kept"
                    )));
                    self.release();
                }
            }
        });
    }

    pub fn release(self) {
        self.is_busy.set(false);
    }

    /// Marks a sitting's hands as they finish, and closes it after the last.
    pub fn follow(self, seat: Seat) {
        Effect::new(move || {
            let next = |sitting: &arcade_tour::Sitting| {
                (
                    sitting.unmarked(),
                    sitting.ending.is_some(),
                    sitting.game.clone(),
                )
            };
            let occasion = seat.occasion.get_value();
            match seat.with(next).filter(|_| self.is_free()) {
                Some((Some(number), _, game)) => {
                    let marked =
                        games::croupier(seat.venue.game).mark(&game, number, None, self.calculator);
                    let keep = move |mark: Mark| {
                        seat.diary.change(Box::new(move |career| {
                            career.mark(&occasion, seat.seed, number, mark.clone());
                            self.release();
                        }));
                    };
                    self.take_on(marked, Box::new(keep));
                }
                Some((None, true, _)) => seat
                    .diary
                    .change(Box::new(move |career| career.close(&occasion, now()))),
                _ => {}
            }
        });
    }
}

/// Stands in for the card. `progress` is the hands marked, and all of them.
#[component]
pub fn Marking(marker: Marker, progress: Signal<(u32, u32)>) -> impl IntoView {
    view! {
        <section class="panel marking">
            <h2>"The coach is going over your hands"</h2>
            <progress aria-label="Hands marked" value=move || progress.get().0 max=move || progress.get().1></progress>
            <Show when=move || !marker.failure.read().is_empty()>
                <Problem message=marker.failure />
                <Button class="button primary" on_press=move || marker.retry()>
                    "Try again"
                </Button>
            </Show>
        </section>
    }
}
