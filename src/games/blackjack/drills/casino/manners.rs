//! Buying in, hand signals, and what not to touch.

use super::picks::{Asked, Picks};
use super::signals::{HandSignal, SIGNALLED};
use super::{MANNERS, PLAN};
use crate::widget::Section;
use arcade_rules::blackjack::{Move, Table};
use leptos::prelude::*;

/// The right one first.
enum Answers {
    Words([&'static str; 3]),
    Signals([Move; 3]),
}

#[rustfmt::skip]
const QUESTIONS: [(&str, Answers, &str); 10] = [
    ("You sit down with $100. How do you get chips?",
        Answers::Words(["Lay it on the felt between rounds, outside the circle", "Put it into the dealer's hand", "Lay it in your betting circle"]),
        "Dealers may take nothing from your hand, since the cameras must see it. Cash in the circle can be taken for a bet."),
    ("You have 12 against a 10, and want a card.",
        Answers::Signals([Move::Hit, Move::Stand, Move::Surrender]),
        "Tap the felt to hit. Saying it is not enough: the cameras hear nothing."),
    ("Your cards are dealt face up, and lie crooked.",
        Answers::Words(["Leave them alone", "Straighten them with one hand", "Pick them up to read them"]),
        "Never touch cards that are dealt face up. Where they come face down, hold them in one hand, over the table."),
    ("You have 19, and want no more.",
        Answers::Signals([Move::Stand, Move::Hit, Move::Surrender]),
        "Wave a flat hand, palm down, to stand."),
    ("The first card is out, and you wish you had bet more.",
        Answers::Words(["Leave the bet until it is paid or taken", "Add a chip before your second card", "Add a chip and tell the dealer"]),
        "Touching a bet once the deal has begun looks like cheating, and adding to it is."),
    ("You have two 8s, and want to split.",
        Answers::Signals([Move::Split, Move::Double, Move::Hit]),
        "Two fingers mean two hands. The dealer parts the cards for you."),
    ("You double. Where do the new chips go?",
        Answers::Words(["Beside your bet", "On top of your bet", "On your cards"]),
        "Beside it, so that everyone can see what the first bet was. Then show one finger, for one card."),
    ("You forget what to do with a soft 18.",
        Answers::Words(["Look at a printed strategy card", "Look it up on your phone at the table", "Do as your neighbour says"]),
        "Most casinos allow a printed card, held in your hand. Phones are not allowed in play: step away to use one."),
    ("A neighbour says that your hit took the dealer's bust card.",
        Answers::Words(["Carry on playing by the card", "Stand more often, to be safe", "Offer to cover the loss"]),
        "Your move helps the others as often as it hurts them. On average it changes nothing for them."),
    ("You are ready to leave, with a pile of chips.",
        Answers::Words(["Swap them for larger ones, and go to the cashier", "Ask the dealer for cash", "Stay until the shoe ends"]),
        "Leave between any two rounds. Ask the dealer to “color up”; only the cashier pays cash. In America a small tip is usual."),
];

fn ask(number: usize, _: Signal<bool>) -> Asked {
    let (question, answers, lesson) = &QUESTIONS[number];
    let answers = match answers {
        Answers::Words(words) => words.map(IntoAny::into_any),
        Answers::Signals(moves) => moves.map(|choice| view! { <HandSignal choice /> }.into_any()),
    };
    Asked {
        question,
        answers: answers.into(),
        lesson,
    }
}

fn briefing() -> AnyView {
    let signal = |choice: Move| view! { <HandSignal choice name=choice.label(Table::Casino) /> };
    view! {
        <Section title="Buying in".to_owned()>
            <p>
                "Wait for the round to end. Lay your cash on the felt, outside the betting circle, and the dealer will push you chips. To leave, take your chips to the cashier."
            </p>
        </Section>
        <Section title="Speak with your hand".to_owned()>
            <p>"The cameras must see each decision, so every move has a signal."</p>
            <div class="signals">{SIGNALLED.map(signal).collect_view()}</div>
        </Section>
        <Section title="What not to touch".to_owned()>
            <p>
                "Cards that are face up, your bet once the deal has begun, anyone else's chips, and your phone. A printed strategy card is usually welcome."
            </p>
        </Section>
    }
    .into_any()
}

#[component]
pub fn Manners() -> impl IntoView {
    view! { <Picks step=MANNERS next=PLAN count=QUESTIONS.len() ask briefing /> }
}
