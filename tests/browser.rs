//! The web library in a real browser. `scripts/test wasm` runs this in Chromium and Firefox.
#![cfg(target_arch = "wasm32")]

use arcade_rules::blackjack::{Action, Game, Move, Table};
use arcade_rules::{Chips, Seed, parse_cards};
use card_arcade::browser::link::Link;
use card_arcade::games::blackjack::{BlackjackSave, Felt, Pace, read_rules};
use card_arcade::save::{Envelope, Slot, Unreadable, set_aside::PREFIX as SET_ASIDE, storage};
use card_arcade::shell::{Beat, Hosted, Presenter};
use card_arcade::{page, settings::check};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn mid_round() -> BlackjackSave {
    let mut game = Game::new(Table::Casino.rules(), Seed::from_number(1));
    let cards: Vec<_> = parse_cards("8h 6s 8d Qc 3h").flatten().collect();
    game.stack(&cards).unwrap();
    game.apply(Action::Deal(Chips::dollars(25))).unwrap();
    game.apply(Move::Split).unwrap();
    game.into()
}

async fn wait(milliseconds: i32) {
    let mut start = |done, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&done, milliseconds);
    };
    JsFuture::from(js_sys::Promise::new(&mut start))
        .await
        .unwrap();
}

fn mount(id: &str, draw: impl FnOnce() -> AnyView + 'static) -> web_sys::Element {
    let root = document().create_element("div").unwrap();
    root.set_id(id);
    document().body().unwrap().append_child(&root).unwrap();
    page::mount(id, draw);
    root
}

#[wasm_bindgen_test]
fn two_slots_of_one_name_take_over_each_others_saves() {
    let [mut first, mut second] = [(); 2].map(|()| Slot::open("shared".into(), mid_round));
    first.value.act(Move::Double.into(), &Pace::Brisk).unwrap();
    first.save();
    assert!(!first.refresh());
    assert!(second.refresh());
    assert_eq!(second.value, first.value);
}

#[wasm_bindgen_test]
fn every_cut_or_changed_character_of_a_save_is_noticed() {
    let text = Envelope::seal(&mid_round()).to_string();
    assert_eq!(check("blackjack:casino", &text), Ok(()));
    for place in 0..text.len() {
        assert_eq!(
            check("blackjack:casino", &text[..place]),
            Err(Unreadable::Damaged)
        );
        let other = if &text[place..=place] == "7" {
            "8"
        } else {
            "7"
        };
        let changed = [&text[..place], other, &text[place + 1..]].concat();
        assert!(check("blackjack:casino", &changed).is_err(), "{changed}");
    }
}

#[wasm_bindgen_test]
fn each_unreadable_save_is_set_aside_under_a_name_of_its_own() {
    for text in ["{", r#"{"version":99}"#] {
        assert!(storage::write("spoilt", text));
        assert_eq!(Slot::open("spoilt".into(), mid_round).value, mid_round());
    }
    let kept = |number| storage::read(&format!("{SET_ASIDE}spoilt:{number}")).unwrap();
    assert_eq!([kept(1), kept(2)], ["{", r#"{"version":99}"#]);
}

#[wasm_bindgen_test]
fn random_links_are_read_or_refused_with_a_cause() {
    let pieces = [
        "#/",
        "?",
        "&",
        "=",
        "%",
        "%F",
        "%E2%99%A0",
        "+",
        "cards",
        "seed",
        "decks",
        "As",
        "é",
        "9",
        "-",
        ",",
    ];
    let (seed, mut practices) = (Seed::from_number(1), 0);
    for number in 0..3_000_u64 {
        let piece = |place| pieces[seed.pick(number * 8 + place, pieces.len() as u32) as usize];
        let tail: String = (0..number % 5).map(piece).collect();
        let start = ["", "cards=", "seed="][number as usize % 3];
        let mut link = Link::read(&["#/blackjack?", start, &tail].concat()).unwrap();
        match link.take_practice() {
            Ok(practice) => practices += u32::from(practice.is_some()),
            Err(cause) => assert!(cause.contains('"'), "{cause}"),
        }
        if let Err(cause) = read_rules(Table::Classic, link) {
            assert!(cause.contains('"'), "{cause}");
        }
    }
    assert!(practices > 300);
}

#[wasm_bindgen_test]
async fn the_felt_follows_its_signal() {
    let mut save = mid_round();
    let shown = RwSignal::new(save.view());
    let root = mount("felt", move || {
        view! { <Felt shown is_live=false /> }.into_any()
    });
    assert!(root.inner_html().contains("Face-down card") && !root.inner_html().contains("Queen"));
    while save.act(Move::Stand.into(), &Pace::Brisk).is_ok() {}
    shown.set(save.view());
    wait(0).await;
    assert!(
        root.inner_html().contains("Queen of clubs") && root.inner_html().contains("over 2 hands")
    );
    page::close();
}

#[wasm_bindgen_test]
async fn closing_a_page_cancels_its_presenter() {
    let seen = ArcRwSignal::new(Vec::new());
    let log = seen.clone();
    let root = mount("presenter", move || {
        let presenter = Presenter::new(0);
        let beat = |(pause, scene)| Beat {
            pause,
            scene,
            says: String::new(),
            sound: None,
        };
        presenter.play([(0, 1), (1, 2), (300, 3)].map(beat).into());
        (move || log.write_untracked().push(presenter.shown.get())).into_any()
    });
    wait(50).await;
    page::close();
    wait(400).await;
    assert_eq!(seen.get_untracked(), [1, 2]);
    assert_eq!(root.inner_html(), "");
}
