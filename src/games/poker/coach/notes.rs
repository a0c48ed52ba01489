//! What poker keeps in a ledger, and how it is priced.

use super::super::{download_strategy, save::Unpriced};
use super::{consultation::question, wording::name_of};
use crate::browser::worker::Calculator;
use crate::ledger::{self, Decision, Entry, Leak, Ledger, Totals};
use crate::save::{HandId, decode};
use arcade_coach::{Advice, Rival};
use arcade_dealers::DealerName;
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Round, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Stage {
    BeforeDraw,
    Draw,
    AfterDraw,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Play {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    Draw,
}

impl Play {
    pub fn of(view: &View, action: Action) -> Play {
        match action {
            Action::Fold => Play::Fold,
            Action::Draw(_) => Play::Draw,
            Action::Bet(amount) if amount > Chips::ZERO => Play::Bet,
            Action::Raise(_) if view.board.to_call() == Chips::ZERO => Play::Bet,
            Action::Raise(_) => Play::Raise,
            _ if view.board.to_call() == Chips::ZERO => Play::Check,
            _ => Play::Call,
        }
    }
}

/// A kind of choice: when, what was done, and what was advised.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Habit {
    pub stage: Stage,
    pub chosen: Play,
    pub best: Play,
}

pub type Choice = Decision<Habit>;

impl Choice {
    pub fn new(view: &View, action: Action, advice: &Advice) -> Choice {
        let stage = match (action, view.board.round()) {
            (Action::Draw(_), _) => Stage::Draw,
            (_, Round::BeforeDraw) => Stage::BeforeDraw,
            _ => Stage::AfterDraw,
        };
        Choice {
            hand: HandId::default(),
            place: view.board.moves().count() as u8,
            habit: Habit {
                stage,
                chosen: Play::of(view, action),
                best: Play::of(view, advice.sound),
            },
            chosen: name_of(view, action),
            best: name_of(view, advice.sound),
            cost: advice.cost(action),
            is_mistake: advice.is_mistake(action),
        }
    }
}

pub type Notes = Ledger<Habit>;

impl Notes {
    pub fn name(dealer: DealerName) -> String {
        ["review:draw:", dealer.as_str()].concat()
    }
}

/// As version 1 had it, with a hand known only by its number.
type FirstChoice = (u32, u8, Habit, String, String, f64, bool);

fn from_version_1((decisions, leaks, choices): (u32, Vec<Leak<Habit>>, Vec<FirstChoice>)) -> Notes {
    let choice = |(hand, place, habit, chosen, best, cost, is_mistake): FirstChoice| Choice {
        hand: HandId::numbered(hand),
        place,
        habit,
        chosen,
        best,
        cost,
        is_mistake,
    };
    let totals = Totals {
        decisions,
        mistakes: leaks
            .iter()
            .fold(0, |sum, leak| sum.saturating_add(leak.times)),
        given_up: leaks.iter().map(|leak| leak.cost).sum(),
        ..Totals::default()
    };
    let latest = choices.into_iter().map(choice).collect();
    Ledger {
        totals,
        leaks,
        latest,
        ..Ledger::default()
    }
}

impl ledger::Habit for Habit {
    const VERSION: u32 = 2;
    type Unpriced = Unpriced;
    type Opponent = Rival;

    fn migrate(version: u32, data: &[u8]) -> Option<Notes> {
        decode(data).filter(|_| version == 1).map(from_version_1)
    }

    async fn price(
        unpriced: Unpriced,
        rival: Rival,
        calculator: Calculator,
    ) -> Result<Option<Entry<Habit>>, String> {
        download_strategy().await?;
        let Ok(view) = unpriced.spot.view() else {
            return Ok(None);
        };
        let advice = calculator
            .answer(&question(rival, Some(view)))
            .await?
            .ok()
            .flatten();
        let choice = advice.map(|advice| Choice::new(&view, unpriced.action, &advice));
        Ok(choice.map(|choice| {
            Entry::Decision(
                Choice {
                    hand: unpriced.hand,
                    ..choice
                },
                0.0,
            )
        }))
    }
}
