//! What should I do with this hand? Each move's value, and how the dealer finishes.

use super::table_choice::{TableChoice, take_rules};
use crate::browser::{focus, link::Link, worker::Calculator};
use crate::chart::{dollars, signed_to_the_cent};
use crate::games::blackjack::rules_query;
use crate::lab::parts::{Awaited, Column, Ranking, Row, Tone};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::shell::sentence;
use crate::widget::{CardImage, Picture, Section};
use arcade_odds::{DealerFinish, Exploration, HandError};
use arcade_rules::blackjack::{Move, Rules, total};
use arcade_rules::{Card, CardList, Rank, Suit, parse_cards};
use arcade_worker::Explore;
use leptos::{either::Either, prelude::*};

pub const QUESTION: Question = Question {
    key: "explore",
    title: "What should I do with this hand?",
    blurb: "Pick any cards, and see what each move is worth.",
    picture: Picture::Cards("Ts 6d"),
    open,
};
const LEAD: &str = "Choose a pile, then add cards to it. Tap a card to take it away.";
const BET: f64 = 10.0;
const MOST_CARDS: usize = 8 * Card::ALL.len();
const MOVES: &[Column] = &[Column("Wins on a $10 bet", signed_to_the_cent)];
const FINISHES: &[Column] = &[Column("Chance, %", |percent| format!("{percent:.1}"))];

/// Each pile's name, its key in a link, and what it holds at first.
const PILES: [(&str, &str, &str); 3] = [
    ("Your hand", "hand", "Ts,6d"),
    ("Dealer's card", "up", "Th"),
    ("Cards gone", "seen", ""),
];
const UP: usize = 1;

#[derive(Clone, Default)]
struct Piles([Vec<Card>; 3]);

impl Piles {
    fn read(link: &mut Link) -> Result<Piles, String> {
        let mut piles = Piles::default();
        for (pile, (_, key, usual)) in piles.0.iter_mut().zip(PILES) {
            let cards: Result<_, _> =
                parse_cards(&link.take(key).unwrap_or(usual.into())).collect();
            *pile = cards.map_err(|cause| format!("for {key}, {cause}"))?;
        }
        match piles.0[UP].len() {
            0 | 1 if piles.0.concat().len() > MOST_CARDS => {
                Err(format!("it lists more than {MOST_CARDS} cards"))
            }
            0 | 1 => Ok(piles),
            cards => Err(format!("up is one card, not {cards}")),
        }
    }

    fn query(&self) -> String {
        self.0
            .iter()
            .zip(PILES)
            .map(|(pile, (_, key, _))| format!("&{key}={:#}", CardList(pile)))
            .collect()
    }

    /// Takes the card of this value that has been used least, so that one deck can supply them all.
    fn add(&mut self, pile: usize, value: Rank) {
        if pile == UP {
            self.0[UP].clear();
        }
        let used = self.0.concat();
        let is_alike = |card: &Card| total(&[*card]) == total(&[Card::new(value, Suit::Spades)]);
        let least_used = Card::ALL
            .into_iter()
            .filter(is_alike)
            .min_by_key(|card| used.iter().filter(|&used| used == card).count());
        self.0[pile].extend(least_used.filter(|_| used.len() < MOST_CARDS));
    }

    fn question(&self, rules: Rules) -> Option<Explore> {
        let [hand, up, removed] = self.0.clone();
        Some(Explore {
            rules,
            up: *up.first()?,
            hand,
            removed,
        })
    }
}

fn open(mut link: Link) -> Page {
    let piles = RwSignal::new(Piles::read(&mut link)?);
    let (rules, calculator) = (RwSignal::new(take_rules(link)?), Calculator::default());
    let answer = calculator.follow(move || piles.read().question(rules.get()));
    let report = move |found: Result<Exploration, HandError>| match found {
        Ok(found) => Either::Left(view! { <Report found rules=rules.get() /> }),
        Err(cause) => Either::Right(view! {
            <p class="earlier" role="alert">
                {sentence(&cause)}
            </p>
        }),
    };
    let query = Signal::derive(move || rules_query(&rules.get()) + &piles.read().query());
    let controls = move || view! { <Picker piles /> };
    let page = view! {
        <Study question=QUESTION lead=LEAD query controls>
            <Show
                when=move || !piles.read().0[UP].is_empty()
                fallback=|| view! { <p class="earlier">"Give the dealer a card."</p> }
            >
                <Awaited answer calculator children=report />
            </Show>
            <Section title="The rules">
                <TableChoice rules on_change=move |new| rules.set(new) />
            </Section>
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn Picker(piles: RwSignal<Piles>) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let pile = move |pile: usize| {
        let card = move |(place, card): (usize, Card)| {
            let remove = move |_| {
                piles.write().0[pile].remove(place);
                chosen.set(pile);
                focus::move_to(".pile [aria-pressed=true]");
            };
            view! {
                <button aria-label=format!("Take away: {}", card.name()) on:click=remove>
                    <CardImage card=Some(card) />
                </button>
            }
        };
        view! {
            <div class="pile" role="group" aria-label=PILES[pile].0>
                <button
                    class="pile-name"
                    aria-pressed=move || (chosen.get() == pile).to_string()
                    on:click=move |_| chosen.set(pile)
                >
                    {PILES[pile].0}
                </button>
                <div class="pile-cards">
                    {move || piles.get().0[pile].iter().copied().enumerate().map(card).collect_view()}
                </div>
            </div>
        }
    };
    let key = move |value: Rank| {
        let add = move |_| piles.write().add(chosen.get_untracked(), value);
        view! {
            <button class="button" aria-label=format!("Add {}", value.label()) on:click=add>
                {value.label()}
            </button>
        }
    };
    let values = [Rank::Ace]
        .into_iter()
        .chain(Rank::ALL.into_iter().take_while(|&rank| rank != Rank::Jack));
    view! {
        <div class="piles">{(0..PILES.len()).map(pile).collect_view()}</div>
        <div class="keypad">{values.map(key).collect_view()}</div>
    }
}

#[component]
fn Report(found: Exploration, rules: Rules) -> impl IntoView {
    let Exploration { advice, dealer, .. } = found;
    let name = |choice: Move| choice.label(rules.table);
    let verdict = match advice.values[..] {
        [(best, most), (next, less), ..] => format!(
            "{}. On a $10 bet, that is worth {} more than {}.",
            name(best),
            dollars(BET * (most - less)),
            name(next)
        ),
        _ => "There is nothing to decide with this hand.".into(),
    };
    let mut notes = format!(
        "Each figure is an average, with the best play to follow. One more card would bust you {:.0}% of the time.",
        100.0 * advice.bust_chance
    );
    if rules.peek {
        notes += " The dealer has looked, and has no blackjack.";
    }
    if !advice.exact {
        notes += " So few cards are left that the values are those of a shoe with its discards shuffled back in.";
    }
    let moves: Vec<_> = advice
        .values
        .iter()
        .map(|&(choice, value)| Row::bar(name(choice), [BET * value], value, Tone::of_gain(value)))
        .collect();
    let tone = |finish| {
        if finish == DealerFinish::Bust {
            Tone::Good
        } else {
            Tone::Plain
        }
    };
    let finishes: Vec<_> = dealer
        .into_iter()
        .map(|(finish, chance)| Row::share(finish, [100.0 * chance], chance, tone(finish)))
        .collect();
    view! {
        <Section title="Your moves">
            <p class="conclusion" role="status">
                {verdict}
            </p>
            <Ranking title="Your moves" names="Move" columns=MOVES rows=moves />
            <p class="hint">{notes}</p>
        </Section>
        <Section title="How the dealer finishes">
            <Ranking title="How the dealer finishes" names="If you stand" columns=FINISHES rows=finishes />
        </Section>
    }
}
