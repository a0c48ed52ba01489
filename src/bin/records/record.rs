//! A table's record: totals, the balance over time, and the latest hands.

use crate::{hands::StoredHand, skill, viewer::viewer};
use arcade_dealers::DealerName;
use arcade_rules::blackjack::{STARTING_BALANCE, Table};
use arcade_rules::poker::STARTING_STACK;
use arcade_rules::{Card, Chips, Deck, Excerpt};
use card_arcade::chart::{Axis, Chart, Mark, Series, dollars, whole_number};
use card_arcade::draw::dealer_title;
use card_arcade::link::{Link, random_seed};
use card_arcade::page::Frame;
use card_arcade::save::{BlackjackSave, DrawSave, Record, Saved, Slot};
use card_arcade::widget::{button, card_tag, dialog, figures, gain, group, section, text};
use leptos::prelude::*;

/// One table's place among the records.
struct Tab {
    title: &'static str,
    /// The end of both the table's link and its record's.
    query: String,
}

struct Money {
    start: Chips,
    in_play: Chips,
    balance: Chips,
}

pub fn record(mut link: Link) -> Result<AnyView, String> {
    let game = link
        .take("game")
        .unwrap_or("blackjack".into())
        .to_ascii_lowercase();
    let (subtitle, tabs, current, body) = match game.as_str() {
        "blackjack" => {
            let table: Table = link.take_parsed("table")?.unwrap_or_default();
            let tab = |table: &Table| Tab {
                title: table.title(),
                query: format!("table={}", table.key()),
            };
            let fresh = move || BlackjackSave::new(table.rules(), random_seed());
            let save = Slot::open(BlackjackSave::slot_name(table), fresh).value;
            let money = Money {
                start: STARTING_BALANCE,
                in_play: save.in_play(),
                balance: save.summary().balance,
            };
            let mut body = body(&save.record, save.record.recent.clone(), money);
            body.insert(1, skill::skill_and_luck(table));
            (
                "Blackjack",
                Table::ALL.iter().map(tab).collect::<Vec<_>>(),
                tab(&table),
                body,
            )
        }
        "draw" => {
            let dealer = link.take_parsed("dealer")?.unwrap_or(DealerName::House);
            let tab = |dealer| Tab {
                title: dealer_title(dealer),
                query: format!("dealer={dealer}"),
            };
            let fresh = || DrawSave::new(Deck::single(random_seed()), 0);
            let save = Slot::open(DrawSave::slot_name(dealer), fresh).value;
            let hands = save
                .record
                .recent
                .iter()
                .map(|hand| (hand.clone(), dealer))
                .collect();
            let money = Money {
                start: STARTING_STACK,
                in_play: save.in_play(),
                balance: save.summary().balance,
            };
            let body = body(&save.record, hands, money);
            (
                "Five Card Draw",
                DealerName::ALL.map(tab).into(),
                tab(dealer),
                body,
            )
        }
        other => {
            return Err(format!(
                "game cannot be {}: use blackjack or draw",
                Excerpt::of(other)
            ));
        }
    };
    link.finish()?;
    let tab = |tab: Tab| {
        let is_current = (tab.query == current.query).then_some("page");
        view! { <a class="button" aria-current=is_current href=format!("#/record?game={game}&{}", tab.query)>{tab.title}</a> }
    };
    let content = view! {
        <nav class="buttons" aria-label="Tables">
            {tabs.into_iter().map(tab).collect::<Vec<_>>()}
            <a class="button primary" href=format!("#/{game}?{}", current.query)>"Back to the table"</a>
        </nav>
        {body}
    };
    Ok(Frame {
        title: "Record",
        subtitle,
        class: "sheet",
        tools: Vec::new(),
    }
    .around(content.into_any()))
}

fn body<T, H: StoredHand>(record: &Record<T>, hands: Vec<H>, money: Money) -> Vec<AnyView> {
    let totals = figures(vec![
        ("Hands", whole_number(record.hands.into())),
        ("Wins", whole_number(record.wins.into())),
        ("Biggest win", record.biggest_win.to_string()),
        ("Won less lost", format!("{:+}", record.net)),
        ("Topped up", format!("{:+}", record.added)),
        ("In play now", money.in_play.to_string()),
        ("Balance", money.balance.to_string()),
    ]);
    if hands.is_empty() {
        return vec![
            totals,
            text(
                "hint",
                "No hands yet. Each one you play at this table will be here.".into(),
            ),
        ];
    }
    vec![
        totals,
        section(
            "Balance over time",
            vec![balance_chart(record, money.start)],
        ),
        latest(hands, record.hands),
    ]
}

fn balance_chart<T>(record: &Record<T>, start: Chips) -> AnyView {
    let balances = [start].into_iter().chain(record.balances.iter().copied());
    let point = |(index, balance): (usize, Chips)| {
        (
            index as f64 * f64::from(record.stride),
            balance.as_dollars(),
        )
    };
    let series = Series {
        name: "Balance",
        mark: Mark::Line,
        points: balances.enumerate().map(point).collect(),
    };
    let chart = Chart {
        title: "Balance over time",
        x: Axis::whole("Hands played", whole_number),
        y: Axis::whole("Balance, $", dollars),
        series: vec![series],
    };
    chart.draw()
}

fn latest<H: StoredHand>(hands: Vec<H>, played: u32) -> AnyView {
    let (open, chosen) = (RwSignal::new(false), StoredValue::new(None::<H>));
    let title = format!("The last {} hands", hands.len());
    let row = |(number, hand): (u32, H)| {
        let (cards, result, net): (Vec<Card>, _, _) = hand.summary();
        let content = vec![
            text("number", format!("#{number}")),
            group("tags", cards.into_iter().map(card_tag).collect()),
            text("result", result),
            gain(net),
        ];
        button("played", None, content.into_any(), move || {
            chosen.set_value(Some(hand.clone()));
            open.set(true);
        })
    };
    let rows = (1..=played)
        .rev()
        .zip(hands.into_iter().rev())
        .map(row)
        .collect();
    let replay = dialog(open, "Replay", move |_| {
        chosen.read_value().as_ref().map(viewer).into_any()
    });
    section(
        if played == 1 { "The last hand" } else { &title },
        vec![group("hand-list", rows), replay],
    )
}
