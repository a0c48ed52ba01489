//! The coach's notes on the match against one dealer: each choice's price, and where money leaks.

use super::wording::name_of;
use crate::save::Saved;
use arcade_coach::Advice;
use arcade_dealers::DealerName;
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Round, View};
use serde::{Deserialize, Serialize};

/// Enough for every hand that the record keeps.
const CHOICES_KEPT: usize = 1_000;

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

/// A kind of choice: when, what was done, and what was best.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Habit {
    pub stage: Stage,
    pub chosen: Play,
    pub best: Play,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Choice {
    /// Its hand's number in the record, and how many moves of that hand came before it.
    pub hand: u32,
    pub place: u8,
    pub habit: Habit,
    pub chosen: String,
    pub best: String,
    /// In dollars.
    pub cost: f64,
    pub is_mistake: bool,
}

impl Choice {
    pub fn new(hand: u32, view: &View, action: Action, advice: &Advice) -> Choice {
        let stage = match (action, view.board.round()) {
            (Action::Draw(_), _) => Stage::Draw,
            (_, Round::BeforeDraw) => Stage::BeforeDraw,
            _ => Stage::AfterDraw,
        };
        Choice {
            hand,
            place: view.board.moves().count() as u8,
            habit: Habit {
                stage,
                chosen: Play::of(view, action),
                best: Play::of(view, advice.best()),
            },
            chosen: name_of(view, action),
            best: name_of(view, advice.best()),
            cost: advice.cost(action).unwrap_or_default(),
            is_mistake: advice.is_mistake(action),
        }
    }
}

/// All the mistakes of one kind.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Leak {
    pub habit: Habit,
    pub times: u32,
    pub cost: f64,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Notes {
    pub decisions: u32,
    /// The dearest first.
    pub leaks: Vec<Leak>,
    /// Oldest first.
    pub choices: Vec<Choice>,
}

impl Saved for Notes {
    const VERSION: u32 = 1;
}

impl Notes {
    pub fn name(dealer: DealerName) -> String {
        ["review:draw:", dealer.as_str()].concat()
    }

    pub fn add(&mut self, choice: Choice) {
        self.decisions = self.decisions.saturating_add(1);
        if choice.is_mistake {
            let known = self
                .leaks
                .iter()
                .position(|leak| leak.habit == choice.habit)
                .map(|place| self.leaks.remove(place));
            let (times, cost) = known.map_or((0, 0.0), |leak| (leak.times, leak.cost));
            let leak = Leak {
                habit: choice.habit,
                times: times.saturating_add(1),
                cost: cost + choice.cost,
            };
            self.leaks.insert(
                self.leaks.partition_point(|other| other.cost >= leak.cost),
                leak,
            );
        }
        self.choices
            .drain(..(self.choices.len() + 1).saturating_sub(CHOICES_KEPT));
        self.choices.push(choice);
    }

    pub fn of_hand(&self, hand: u32) -> Vec<Choice> {
        self.choices
            .iter()
            .filter(|choice| choice.hand == hand)
            .cloned()
            .collect()
    }
}
