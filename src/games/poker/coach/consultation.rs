//! Asking a worker for advice, once the strong opponent's strategy has come.

use crate::browser::worker::{Calculator, Pending};
use crate::games::poker::{Arrival, Opponent, strategy_file};
use crate::shell::sentence;
use arcade_coach::{Advice, Rival, Spot};
use arcade_dealers::DealerName;
use arcade_rules::poker::View;
use arcade_worker::AdvisePoker;
use leptos::prelude::*;

/// With no decision, the worker only gets ready for one.
pub fn question(rival: Rival, decision: Option<View>) -> AdvisePoker {
    AdvisePoker {
        rival,
        spot: decision.as_ref().and_then(Spot::of),
        strategy: strategy_file(),
    }
}

#[derive(Clone, Copy)]
pub struct Consultation {
    strong: Opponent,
    calculator: Calculator,
    answer: Pending<Result<Option<Advice>, String>>,
    /// With the decision that it is for, which is the present one.
    pub advice: Signal<Option<(View, Advice)>>,
}

impl Consultation {
    pub fn follow(
        calculator: Calculator,
        rival: Rival,
        decision: Signal<Option<View>>,
    ) -> Consultation {
        let strong = Opponent::invite(DealerName::Solved);
        let answer =
            calculator.follow(move || strong.is_seated().then(|| question(rival, decision.get())));
        let priced = Memo::new(move |_| {
            let advice = answer.get()?.ok()?.ok()??;
            Some((decision.get_untracked()?, advice))
        });
        let advice = Signal::derive(move || {
            priced
                .get()
                .filter(|(view, _)| decision.get() == Some(*view))
        });
        Consultation {
            strong,
            calculator,
            answer,
            advice,
        }
    }

    /// Why there is no advice, as a sentence. Tracked.
    pub fn failure(self) -> Option<String> {
        Some(sentence(&match self.strong.arrival.get() {
            Arrival::Missing(cause) => format!("the coach could not be loaded: {cause}"),
            _ => self.answer.get()?.and_then(|answer| answer).err()?,
        }))
    }

    pub fn retry(self) {
        self.strong.fetch_if_missing();
        self.calculator.retry();
    }
}
