//! Is this table fair? The verdict, a simulation, and what each rule is worth.

use super::estimate::{Estimate, Simulation};
use super::table_choice::PlanTable;
use super::worth::{ConsoleRules, EachRule};
use crate::browser::{link::Link, worker::Calculator};
use crate::lab::parts::Awaited;
use crate::lab::run::{Experiment, Outcome, RunForm};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Picture, Section};
use arcade_odds::Edge;
use arcade_rules::blackjack::Rules;
use arcade_worker::HouseEdge;
use leptos::prelude::*;

pub const QUESTION: Question = Question {
    key: "simulate",
    title: "Is this table fair?",
    blurb: "What the house keeps, and what each rule is worth.",
    picture: Picture::Cards("As Kh"),
    open,
};
const LEAD: &str = "The house edge is the share of each bet that the house keeps in the long run.";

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
            <Outcome experiment let:_plan>
                <Section title="Closing on the edge">
                    <Estimate experiment />
                </Section>
            </Outcome>
            <EachRule rules />
            <ConsoleRules />
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn Verdict(rules: Memo<Rules>) -> impl IntoView {
    let calculator = Calculator::default();
    let answer = calculator.follow(move || Some(HouseEdge(rules.get())));
    view! {
        <div aria-live="polite">
            <Awaited answer calculator let:edge>
                <p class="conclusion">{verdict(edge)}</p>
            </Awaited>
        </div>
    }
}

fn verdict(edge: Edge) -> String {
    let (word, side, fate) = match edge.as_dealt() {
        dealt if dealt.abs() <= edge.margin() => {
            return "Too close to call. Dealt down to its cut card, this table favours neither side by much.".into();
        }
        ..0.0 => ("Better than fair.", "player", "wins"),
        ..0.01 => ("Not quite.", "house", "loses"),
        _ => ("No.", "house", "loses"),
    };
    let edge = edge.abs();
    let amount = edge.as_dealt() * 1000.0;
    let (table, amount) = match edge.is_exact() {
        true => (
            format!("The {side} has an exact edge"),
            format!("${amount:.2}"),
        ),
        false => (
            format!("Dealt down to its cut card, this table gives the {side} an edge"),
            format!("about ${amount:.1}0"),
        ),
    };
    format!(
        "{word} {table} of {edge}: with the best play, a player {fate} {amount} of every $1,000 bet."
    )
}
