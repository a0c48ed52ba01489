//! Reading two tables' placards, and picking the one that costs less.

use super::super::course::Course;
use super::picks::{Asked, Picks};
use super::{MANNERS, PLACARDS};
use crate::chart::dollars;
use crate::games::blackjack::coach::describe_edge;
use crate::widget::Section;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Doubling, Preset, Rules};
use arcade_worker::HouseEdge;
use leptos::prelude::*;

/// A minimum bet in dollars, and how the rules differ from most American casinos'.
#[derive(Clone, Copy)]
struct Placard(i64, &'static str);

/// The cheaper table, the dearer, and the lesson.
#[rustfmt::skip]
const PAIRS: [(Placard, Placard, &str); 8] = [
    (Placard(10, ""), Placard(10, "natural=6:5"),
        "Look at the payout first. A $10 blackjack wins $15 at 3:2, but only $12 at 6:5, and you get one about every 21 hands."),
    (Placard(15, "soft17=stand"), Placard(15, ""),
        "You want a dealer who stands on all 17s. One who hits a soft 17, such as ace and 6, improves it more often than is good for you."),
    (Placard(25, "decks=2"), Placard(25, "decks=8"),
        "With the same rules, fewer decks are a little better: blackjacks come more often, and doubles do better."),
    (Placard(10, "decks=8"), Placard(10, "decks=1 natural=6:5"),
        "A single deck is the bait. Paying 6:5 takes more than twice what it gives."),
    (Placard(15, ""), Placard(10, "natural=6:5"),
        "The bigger bet is the cheaper game here, because 6:5 triples the house edge. It does need a bigger budget."),
    (Placard(25, "surrender=late"), Placard(25, ""),
        "A choice can only help you. Surrender gives up one of your very worst hands for half the bet."),
    (Placard(15, ""), Placard(15, "decks=2 double=10-11 das=off"),
        "Read the small print. Limits on doubling cost more than two decks save."),
    (Placard(10, ""), Placard(100, "soft17=stand surrender=late"),
        "The best rules halve the house edge, but on ten times the bet. Your cost is the edge times what you bet."),
];

impl Placard {
    fn rules(self) -> Rules {
        let mut rules = Preset::MostAmerican.rules();
        for (key, value) in self.1.split(' ').filter_map(|word| word.split_once('=')) {
            _ = rules.set(key, value);
        }
        rules
    }

    /// In dollars, for 100 hands at the minimum.
    fn cost(self, house_edge: f64) -> f64 {
        house_edge * 100.0 * self.0 as f64
    }
}

/// The rules as a casino prints them, the payout first.
pub fn small_print(rules: &Rules) -> Vec<String> {
    let (wins, stakes) = rules.natural.ratio();
    let decks = match rules.decks.count() {
        None => "Endless shoe".into(),
        Some(1) => "Single deck".into(),
        Some(decks) => format!("{decks} decks"),
    };
    let lines = [
        (rules.dealer_hits_soft_17, "Dealer hits soft 17"),
        (!rules.dealer_hits_soft_17, "Dealer stands on all 17s"),
        (rules.double == Doubling::None, "No doubling"),
        (
            rules.double == Doubling::NineToEleven,
            "Double on 9 to 11 only",
        ),
        (
            rules.double == Doubling::TenOrEleven,
            "Double on 10 or 11 only",
        ),
        (rules.hands == 1, "No splitting"),
        (
            rules.hands > 1 && rules.double_after_split,
            "Double after split",
        ),
        (
            rules.hands > 1 && !rules.double_after_split,
            "No double after split",
        ),
        (rules.resplit_aces, "Resplit aces"),
        (rules.hit_split_aces, "Hit split aces"),
        (rules.surrender, "Late surrender"),
        (!rules.surrender, "No surrender"),
        (!rules.peek, "No peek for blackjack"),
    ];
    let lines = lines
        .into_iter()
        .filter(|it| it.0)
        .map(|it| it.1.to_owned());
    let first = [format!("Blackjack pays {wins}:{stakes}"), decks];
    first.into_iter().chain(lines).collect()
}

fn sign(placard: Placard) -> AnyView {
    let lines = small_print(&placard.rules());
    view! {
        <span class="table-sign">
            <b>{format!("{} minimum", Chips::dollars(placard.0))}</b>
            {lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view()}
        </span>
    }
    .into_any()
}

fn ask(number: usize, is_answered: Signal<bool>) -> Asked {
    let (cheaper, dearer, lesson) = PAIRS[number];
    let calculator = expect_context::<Course>().calculator;
    let answer = |placard: Placard| {
        let edge = calculator.follow(move || Some(HouseEdge(placard.rules())));
        let price = move || {
            let edge = edge.get().filter(|_| is_answered.get())?.ok()?;
            let cost = dollars(placard.cost(edge.as_dealt()).round());
            Some(view! {
                <b>{format!("{cost} per 100 hands")}</b>
                <small>{describe_edge(edge)}</small>
            })
        };
        (sign(placard), price).into_any()
    };
    Asked {
        question: "Which costs less, at its minimum bet?",
        answers: vec![answer(cheaper), answer(dearer)],
        lesson,
    }
}

fn briefing() -> AnyView {
    view! {
        <Section title="Read the placard first".to_owned()>
            <p>
                "Every table has a small sign with its limits and rules. Two tables side by side can differ threefold in the house edge: the share of each bet that you lose on average."
            </p>
            <div class="specimen">
                {sign(Placard(15, ""))} <ol>
                    <li>
                        <b>"3:2"</b>
                        ", said “3 to 2”, matters most. Walk past 6:5."
                    </li>
                    <li>"Then a " <b>"low minimum"</b> "."</li>
                    <li>"Then a dealer who " <b>"stands on all 17s"</b> ", few decks, and freedom to double."</li>
                </ol>
            </div>
        </Section>
    }
    .into_any()
}

#[component]
pub fn Placards() -> impl IntoView {
    view! { <Picks step=PLACARDS next=MANNERS count=PAIRS.len() ask briefing /> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_odds::Analysis;

    fn edge(changes: &'static str) -> f64 {
        Analysis::of(&Placard(1, changes).rules()).edge().as_dealt()
    }

    #[test]
    fn the_first_of_each_pair_costs_less_even_to_the_dollar() {
        for (cheaper, dearer, lesson) in PAIRS {
            let costs = [cheaper, dearer].map(|it| it.cost(edge(it.1)).round());
            assert!(costs[0] < costs[1], "{costs:?}: {lesson}");
        }
    }

    #[test]
    fn the_lessons_proportions_are_true() {
        let (usual, one_deck) = (edge(""), edge("decks=1"));
        assert_eq!((edge("natural=6:5") / usual).round(), 3.0);
        assert_eq!((usual / edge("soft17=stand surrender=late")).round(), 2.0);
        assert!(edge("decks=1 natural=6:5") - one_deck > 2.0 * (edge("decks=8") - one_deck));
    }
}
