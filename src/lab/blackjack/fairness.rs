//! Is this table fair? The verdict, a simulation, and what each rule is worth.

use super::estimate::{Estimate, Simulation};
use super::worth::{ConsoleRules, EachRule};
use crate::browser::{link::Link, worker::Calculator};
use crate::lab::parts::{Awaited, PlanTable, chance::Z_95};
use crate::lab::question::{Question, Study};
use crate::lab::run::{Experiment, Outcome, RunForm};
use crate::page::Page;
use crate::widget::{Picture, Section};
use arcade_odds::{Batches, Results};
use arcade_rules::blackjack::Rules;
use arcade_worker::{HouseEdge, Piece, PlayRounds};
use leptos::{either::Either, prelude::*};

pub const QUESTION: Question = Question {
    key: "simulate",
    title: "Is this table fair?",
    blurb: "What the house keeps, and what each rule is worth.",
    picture: Picture::Cards("As Kh"),
    open,
};
const LEAD: &str = "The house edge is the share of each bet that the house keeps in the long run.";
/// About a second's work, which finds an edge to within 0.05%.
const TRIAL_ROUNDS: u64 = 20_000_000;

fn open(link: Link) -> Page {
    let experiment = Experiment::<Simulation>::open(link)?;
    let rules = Memo::new(move |_| experiment.draft.read().rules);
    let controls = move || {
        view! {
            <PlanTable experiment />
            <Verdict rules />
            <RunForm experiment verb="Simulate" />
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment let:plan>
                <Section title="Closing on the edge"><Estimate experiment rules=plan.rules /></Section>
            </Outcome>
            <EachRule rules />
            <ConsoleRules />
        </Study>
    };
    Ok(page.into_any())
}

/// A cut card adds to the exact edge, so where that favours the player the table has to be dealt.
#[component]
fn Verdict(rules: Memo<Rules>) -> impl IntoView {
    let calculator = Calculator::default();
    let exact = calculator.follow(move || Some(HouseEdge(rules.get())));
    let verdict = move |exact: f64| {
        let rules = rules.get_untracked();
        if exact >= 0.0 || !rules.has_cut_card() {
            return Either::Left(
                view! { <p class="conclusion">{exact_verdict(exact, rules.has_cut_card())}</p> },
            );
        }
        let (run, calculator) = (Batches::new(0, TRIAL_ROUNDS), Calculator::default());
        let answer = calculator.follow(move || {
            Some(PlayRounds(
                rules,
                Piece {
                    run,
                    batches: 0..run.count(),
                },
            ))
        });
        Either::Right(
            view! { <Awaited answer calculator let:dealt><p class="conclusion">{dealt_verdict(exact, dealt)}</p></Awaited> },
        )
    };
    view! { <div aria-live="polite"><Awaited answer=exact calculator children=verdict /></div> }
}

fn in_a_word(edge: f64) -> &'static str {
    match edge {
        ..0.0 => "Better than fair.",
        ..0.01 => "Not quite.",
        _ => "No.",
    }
}

fn exact_verdict(edge: f64, has_cut_card: bool) -> String {
    let (side, fate) = if edge < 0.0 {
        ("player", "wins")
    } else {
        ("house", "loses")
    };
    format!(
        "{} The {side} has an exact edge of {:.3}%{}: with the best play, a player {fate} ${:.2} of every $1,000 bet.",
        in_a_word(edge),
        edge.abs() * 100.0,
        if has_cut_card {
            " from a fresh shoe"
        } else {
            ""
        },
        edge.abs() * 1000.0,
    )
}

fn dealt_verdict(exact: f64, dealt: Results) -> String {
    let (edge, margin) = (dealt.house_edge(), Z_95 * dealt.standard_error());
    format!(
        "{} Dealt down to its cut card, this table gives the {} an edge of {:.2}%, give or take {:.2}. \
         Only from a fresh shoe is the player's edge exactly {:.3}%.",
        if edge.abs() < margin {
            "Too close to call."
        } else {
            in_a_word(edge)
        },
        if edge < 0.0 { "player" } else { "house" },
        edge.abs() * 100.0,
        margin * 100.0,
        -exact * 100.0,
    )
}
