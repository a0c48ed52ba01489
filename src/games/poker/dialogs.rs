//! The poker table's dialogs: the rules, what beats what, and the last hand.

use super::{Persona, history::history, listing::link_to, open_table::OpenTable};
use crate::save::Recent;
use crate::widget::{CardStrip, Dialog, LastHand, Points, Select};
use arcade_dealers::DealerName;
use arcade_play::Seating;
use arcade_rules::poker::{ANTE, BET_STEP, Category, MAX_BET, STARTING_STACK};
use leptos::prelude::*;

/// An example of each [`Category`], from the weakest, and what makes it one.
const EXAMPLES: [(&str, &str); 9] = [
    ("Ah Jc 8d 5s 3h", "Nothing else: the highest card counts."),
    ("Ts Td Kh 7c 4s", "Two cards of one rank."),
    ("Jh Js 4d 4c As", "Two of one rank, two of another."),
    ("7c 7d 7s Kh 2c", "Three cards of one rank."),
    ("9h 8c 7s 6d 5h", "Five ranks in a row."),
    ("Kd Jd 9d 6d 3d", "Five cards of one suit."),
    ("Qs Qh Qc 8d 8s", "Three of one rank, two of another."),
    ("9s 9h 9d 9c 3h", "Four cards of one rank."),
    ("Js Ts 9s 8s 7s", "Five in a row, all of one suit."),
];

#[component]
pub fn PokerDialogs() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let name = table.opponent.persona().name;
    let last_hand = move || {
        table.host.saved(|save| {
            save.record
                .recent
                .last()
                .map(|hand| history(hand, table.opponent.rival(), name))
        })
    };
    let seatings = || {
        let words = ["Always first", "Always second", "Take turns"].map(String::from);
        Seating::ALL.into_iter().zip(words).collect::<Vec<_>>()
    };
    view! {
        <Dialog name="Rules" title="Rules of this table">
            <Points points=rules(name) />
            <a class="button" href="#/train?step=poker">
                "Learn by playing a few hands"
            </a>
            <h3>"Your seat"</h3>
            <Select
                label="From the next hand, sit"
                options=seatings()
                value=Signal::derive(move || table.seating())
                on_change=move |seating| table.choose_seating(seating)
            />
            <p class="hint">
                "The second seat is worth about $2 a hand, because it acts last and can raise. Taking turns is the fair match."
            </p>
            <h3>"Other opponents"</h3>
            <OtherDealers current=table.opponent.name />
        </Dialog>
        <Dialog name="What beats what">
            <Ranking />
        </Dialog>
        <Dialog name="Last hand">
            <LastHand history=untrack(last_hand) />
        </Dialog>
    }
}

pub fn rules(name: &str) -> Vec<String> {
    vec![
        format!("Make the better five-card hand, or make {name} give up. Each side starts with {STARTING_STACK}, and before each hand antes {ANTE}: pays it into the pot."),
        format!("Whoever sits first checks (bets nothing), or bets up to {MAX_BET} in steps of {BET_STEP}. The second seat calls (matches the bet), raises it, or folds (gives up the pot). After a raise, the first seat calls or folds."),
        "Tap the cards you do not want, or press 1 to 5, and draw new ones. To keep all five is to stand pat. Each side sees how many the other took.".into(),
        "You bet once more in the same way. Then the better hand takes the pot, and an exact tie splits it.".into(),
        "No bet may exceed what the poorer side can match. The match ends when one side cannot ante.".into(),
        format!("{name} sees one hand of cards and what you do, nothing else. No word or look gives those cards away."),
    ]
}

#[component]
pub fn Ranking() -> impl IntoView {
    let row = |(category, (cards, meaning)): (Category, (&'static str, &'static str))| {
        view! {
            <li>
                <CardStrip class="strip" cards />
                <p>
                    <b>{category.name()}</b>
                    " "
                    <small>{meaning}</small>
                </p>
            </li>
        }
    };
    view! {
        <ol class="ranking">{Category::ALL.into_iter().zip(EXAMPLES).rev().map(row).collect_view()}</ol>
        <p class="hint">
            "The best is at the top. Between hands of one kind, the higher cards win. The ace is high, or low in A-2-3-4-5. Suits never break a tie."
        </p>
    }
}

#[component]
pub fn OtherDealers(current: DealerName) -> impl IntoView {
    let recent = Recent::open().value;
    let link = |dealer| {
        let Persona { name, title, .. } = Persona::of(dealer);
        view! {
            <a class="button" href=link_to(dealer, &recent)>
                {name}
                " "
                <small>{title}</small>
            </a>
        }
    };
    view! {
        <div class="buttons">
            {DealerName::ALL.into_iter().filter(|&dealer| dealer != current).map(link).collect_view()}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::poker::Hand;

    #[test]
    fn each_picture_is_the_hand_that_it_is_called() {
        assert_eq!(
            EXAMPLES.map(|(cards, _)| cards.parse::<Hand>().unwrap().category()),
            Category::ALL
        );
    }
}
