//! The lobby.

use arcade_rules::blackjack::{STARTING_BALANCE, Table};
use arcade_rules::parse_cards;
use card_arcade::page::{self, Frame};
use card_arcade::save::{self, BlackjackSave, Summary};
use card_arcade::widget::{Entrance, card_image, group, icon, live, text};
use leptos::prelude::*;

struct Tile {
    name: &'static str,
    blurb: &'static str,
    link: String,
    picture: AnyView,
    /// The name of the save whose balance it shows.
    save: Option<String>,
}

pub fn lobby() -> AnyView {
    let saves_changed = RwSignal::new(false);
    page::listen("storage", move |_| saves_changed.notify());
    let section = |title: &'static str, tiles: Vec<Tile>| {
        let tiles = tiles
            .into_iter()
            .map(|tile| tile.draw(saves_changed))
            .collect();
        view! { <section><h2>{title}</h2> {group("tiles", tiles)}</section> }.into_any()
    };
    let blackjack = vec![
        blackjack(Table::Classic, "One deck. Hit or pass.", "As Kh"),
        blackjack(
            Table::Console,
            "Endless shoe. Five cards win.",
            "2c 4h 3s Ad 6c",
        ),
        blackjack(
            Table::Casino,
            "Double, split, surrender, insure.",
            "8s 8d Qc",
        ),
    ];
    let draw = vec![
        draw(
            "easy",
            "Easy dealer",
            "Loose, and easy to read.",
            "4c 9d Js 7h 7s",
        ),
        draw(
            "house",
            "House dealer",
            "Sound, with the odd bluff.",
            "Qd Qs Qh Kc Kd",
        ),
        draw(
            "solved",
            "Solved dealer",
            "As near perfect as we can prove.",
            "Ts Js Qs Ks As",
        ),
    ];
    let more = vec![
        workshop(
            "console",
            "Touch console",
            "Both games on an emulated Nextion panel.",
        ),
        workshop(
            "lab",
            "Odds lab",
            "Deal millions of hands, and check the exact odds.",
        ),
    ];
    let content = vec![
        section("Blackjack", blackjack),
        section("Five Card Draw", draw),
        section("Workshop", more),
        text(
            "footnote",
            "Play money only. No accounts, ads or tracking: it all stays in this browser.".into(),
        ),
    ];
    let frame = Frame {
        title: "Card Arcade",
        subtitle: "",
        class: "lobby",
        tools: Vec::new(),
    };
    frame.around(content.into_any())
}

fn fan(cards: &str) -> AnyView {
    let cards = parse_cards(cards)
        .flatten()
        .map(|card| card_image(Some(card), Entrance::None));
    group("fan", cards.collect())
}

fn blackjack(table: Table, blurb: &'static str, cards: &str) -> Tile {
    Tile {
        name: table.title(),
        blurb,
        link: ["#/blackjack?table=", table.key()].concat(),
        picture: fan(cards),
        save: Some(BlackjackSave::slot_name(table)),
    }
}

fn draw(dealer: &str, name: &'static str, blurb: &'static str, cards: &str) -> Tile {
    Tile {
        name,
        blurb,
        link: ["#/draw?dealer=", dealer].concat(),
        picture: fan(cards),
        save: Some(["draw:", dealer].concat()),
    }
}

fn workshop(page: &str, name: &'static str, blurb: &'static str) -> Tile {
    Tile {
        name,
        blurb,
        link: ["#/", page].concat(),
        picture: icon(page),
        save: None,
    }
}

impl Tile {
    fn draw(self, saves_changed: RwSignal<bool>) -> AnyView {
        let Tile {
            name,
            blurb,
            link,
            picture,
            save,
        } = self;
        let game = match save.as_deref() {
            Some(save) if save.starts_with("draw") => ", Five Card Draw",
            Some(_) => " Blackjack",
            None => "",
        };
        let state = live(move || {
            saves_changed.track();
            let Some(save) = &save else {
                return ().into_any();
            };
            let unplayed = Summary {
                balance: STARTING_BALANCE,
                waiting: false,
            };
            let Summary { balance, waiting } = save::summary(save).unwrap_or(unplayed);
            let mut parts = vec![text("purse", balance.to_string())];
            parts.extend(waiting.then(|| text("waiting", "Hand waiting".into())));
            group("state", parts)
        });
        view! {
            <a class="tile" href=link>
                <div class="picture" aria-hidden="true">{picture}</div>
                <h3>{name} <span class="unseen">{game}</span></h3>
                {text("blurb", blurb.into())} {state}
            </a>
        }
        .into_any()
    }
}
