//! The table, as seen from beside it.

use crate::calculator::Calculator;
use arcade_rules::blackjack::{Rules, Transcript};
use card_arcade::blackjack::tableside::{Report, Request};
use card_arcade::widget::sentence;
use js_sys::{Function, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub struct Table {
    /// The latest one.
    pub report: RwSignal<Report>,
    pub rules_open: RwSignal<bool>,
    pub balance_open: RwSignal<bool>,
    pub hand_open: RwSignal<bool>,
    pub last_round: StoredValue<Option<Box<Transcript>>>,
    pub calculator: Calculator,
    /// What the last move cost, if it was a mistake.
    pub verdict: RwSignal<Option<String>>,
    pub known_edge: StoredValue<Option<(Rules, f64)>>,
    answer: StoredValue<Function, LocalStorage>,
}

impl Table {
    pub fn new(report: Report, answer: Function) -> Table {
        Table {
            report: RwSignal::new(report),
            rules_open: RwSignal::new(false),
            balance_open: RwSignal::new(false),
            hand_open: RwSignal::new(false),
            last_round: StoredValue::new(None),
            calculator: Calculator::new(),
            verdict: RwSignal::new(None),
            known_edge: StoredValue::new(None),
            answer: StoredValue::new_local(answer),
        }
    }

    /// The rules for the next deal.
    pub fn next_rules(self) -> Rules {
        self.report.read().next_rules
    }

    /// On refusal, gives the reason as a sentence.
    pub fn ask(self, request: Request) -> Result<(), String> {
        let bytes = postcard::to_allocvec(&request).unwrap_or_default();
        let answer = self
            .answer
            .get_value()
            .call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
        match answer.ok().and_then(|answer| answer.as_string()) {
            Some(cause) => Err(sentence(&cause)),
            None => Ok(()),
        }
    }
}
