//! The lab's question: what does a pay table return?

use super::dialogs::describe_return;
use crate::browser::{link::Link, worker::Calculator};
use crate::chart::significant;
use crate::lab::parts::chance::{one_in, percent};
use crate::lab::parts::{Awaited, Column, Ranking, Row, Tone};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::shell::sentence;
use crate::widget::{Figures, Picture, Problem, Section, Select};
use arcade_odds::video::Payback;
use arcade_rules::video::{Line, Pays, read_pay};
use arcade_worker::PlayEveryHand;
use leptos::prelude::*;

pub const QUESTION: Question = Question {
    key: "video",
    title: "What does a pay table return?",
    blurb: "Any machine's exact return, with pays that you can edit.",
    picture: Picture::Cards("Jh Js"),
    open,
};
const LEAD: &str = "A return is what comes back of each bet, on average. This plays all 2,598,960 deals with their best holds, at five coins.";
const COLUMNS: &[Column] = &[
    Column("Chance", chance),
    Column("Adds to the return", percent),
];

fn chance(chance: f64) -> String {
    if (f64::MIN_POSITIVE..0.01).contains(&chance) {
        one_in(chance)
    } else {
        percent(chance)
    }
}

fn open(mut link: Link) -> Page {
    let pays = RwSignal::new(link.take_parsed::<Pays>("pays")?.unwrap_or_default());
    link.finish()?;
    // The machine that the boxes began as, and each box that cannot be read, with the cause.
    let (base, faults) = (
        RwSignal::new(pays.get_untracked()),
        RwSignal::new(Vec::<(Line, String)>::new()),
    );
    let choose = move |machine| {
        faults.write().clear();
        pays.set(machine);
        base.set(machine);
    };
    let controls = move || {
        let machines = super::dialogs::machines_with(base.get_untracked());
        let options = machines
            .into_iter()
            .map(|pays| (pays, pays.title().to_string()))
            .collect();
        let fields = move || {
            base.get()
                .rows()
                .map(|(line, pay)| view! { <PayField line pay pays faults /> })
                .collect_view()
        };
        view! {
            <Select label="Start from" options value=base.into() on_change=choose />
            <details>
                <summary>"Edit what each coin is paid"</summary>
                <div class="fields">{fields}</div>
            </details>
            <Problem message=Signal::derive(move || {
                faults.read().first().map(|fault| fault.1.clone()).unwrap_or_default()
            }) />
        }
    };
    let calculator = Calculator::default();
    let answer = calculator.follow(move || Some(PlayEveryHand(pays.get())));
    let page = view! {
        <Study question=QUESTION lead=LEAD query=Signal::derive(move || format!("pays={}", pays.get())) controls>
            <Show when=move || faults.read().is_empty()>
                <Section title=Signal::derive(move || pays.get().title().to_string())>
                    <Awaited answer calculator let:payback>
                        <Answer payback />
                    </Awaited>
                    <a class="button" href=move || format!("#/video?pays={}", pays.get())>
                        "Play this machine"
                    </a>
                </Section>
            </Show>
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn PayField(
    line: Line,
    pay: u16,
    pays: RwSignal<Pays>,
    faults: RwSignal<Vec<(Line, String)>>,
) -> impl IntoView {
    let edit = move |event| {
        faults.write().retain(|fault| fault.0 != line);
        match read_pay(&event_target_value(&event)) {
            Ok(pay) => pays.update(|pays| *pays = pays.with(line, pay)),
            Err(cause) => faults
                .write()
                .push((line, sentence(&format!("{}: {cause}", line.name())))),
        }
    };
    view! {
        <label class="field">
            <span>{line.name()}</span>
            <input inputmode="numeric" autocomplete="off" prop:value=pay.to_string() on:input=edit />
        </label>
    }
}

#[component]
fn Answer(payback: Payback) -> impl IntoView {
    let variance = payback.variance();
    let figures = vec![
        ("Return", format!("{:.6}%", payback.mean() * 100.0)),
        ("Variance", format!("{variance:.5}")),
        (
            "Hands that pay nothing",
            percent(payback.chance_of_nothing()),
        ),
    ];
    let row = |&(line, pay, chance): &(Line, u16, f64)| {
        let share = chance * f64::from(pay);
        Row::bar(line.name(), [chance, share], share, Tone::Plain)
    };
    view! {
        <p class="conclusion">{describe_return(payback.mean())}</p>
        <Figures figures />
        <p class="hint">
            {format!(
                "The variance measures the swings. Its square root, {} bets, is how far one hand's result typically strays.",
                significant(variance.sqrt(), 3),
            )}
        </p>
        <Ranking
            title="Each hand's chance"
            names="Hand"
            columns=COLUMNS
            rows={payback.rows.iter().map(row).collect::<Vec<_>>()}
        />
    }
}
