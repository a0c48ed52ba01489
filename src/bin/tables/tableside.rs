//! Loads the tableside module when it is first needed, and keeps it informed.

use crate::seat::Seat;
use arcade_rules::blackjack::Action;
use card_arcade::blackjack::tableside::{News, Report, Request};
use card_arcade::notice;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// From js/boot.js. Calls back with the module, or with nothing if it cannot be loaded.
    #[wasm_bindgen(js_name = loadCardArcadeModule)]
    fn load_module(name: &str, done: JsValue);

    #[derive(Clone)]
    pub type Module;
    #[wasm_bindgen(method)]
    fn report(this: &Module, report: &[u8], answer: &JsValue);
    #[wasm_bindgen(method, js_name = closePage)]
    fn close(this: &Module);
}

type Answer = Closure<dyn Fn(Vec<u8>) -> Option<String>>;

/// The module is closed when this is dropped, with the table.
pub struct Connection {
    module: Module,
    answer: Answer,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.module.close();
    }
}

/// Sends the table's state, with any news. Loads the module first if need be.
pub fn report(seat: Seat, news: Option<News>) {
    if let Some(connection) = &*seat.tableside.read_value() {
        let report = Report {
            view: seat.presenter.shown.get_untracked(),
            busy: seat.presenter.busy.get_untracked(),
            next_rules: seat.rules.get_untracked(),
            is_practice: seat.is_practice,
            news,
        };
        let bytes = postcard::to_allocvec(&report).unwrap_or_default();
        return connection.module.report(&bytes, connection.answer.as_ref());
    }
    let loaded = move |module: Option<Module>| match module {
        _ if seat.tableside.is_disposed() => {}
        None => {
            notice::refuse("The rules and the coach could not be loaded. Are you offline?".into())
        }
        Some(module) => {
            seat.tableside
                .write_value()
                .get_or_insert_with(|| Connection {
                    module,
                    answer: Closure::new(move |bytes: Vec<u8>| answer(seat, &bytes).err()),
                });
            report(seat, news);
        }
    };
    load_module("tableside", Closure::once_into_js(loaded));
}

/// Reports only if the module is already there.
pub fn update(seat: Seat, news: Option<News>) {
    if seat.tableside.read_value().is_some() {
        report(seat, news);
    }
}

fn answer(seat: Seat, request: &[u8]) -> Result<(), String> {
    match postcard::from_bytes(request) {
        Ok(Request::SetRules(rules)) => seat.set_rules(rules),
        Ok(Request::SetBalance(balance)) => seat.try_act(Action::SetBalance(balance)),
        Err(_) => Ok(()),
    }
}
