//! The coach's box: the hint, the verdict on the last move, and the way to the chart and count.

use crate::calculator::describe_edge;
use crate::{counting, strategy_chart::strategy_chart, table::Table};
use arcade_odds::{Advice, Count};
use arcade_rules::blackjack::{Move, Step, View};
use card_arcade::focus;
use card_arcade::preferences::Preference;
use card_arcade::widget::{button, dialog, icon_button, live, sentence, text, when};
use leptos::prelude::*;

pub fn coach(table: Table) -> AnyView {
    let decision = Memo::new(move |_| {
        let report = table.report.read();
        (!report.busy && report.view.legal_moves().next().is_some()).then(|| report.view.clone())
    });
    let advice = table.calculator.advice(move || decision.get());
    let analysis = table
        .calculator
        .analysis(move || table.report.read().view.rules);
    // The decision for which the player has asked to see a hidden hint.
    let revealed = RwSignal::new(None);
    let is_hidden = move || {
        Preference::HideHints.is_on()
            && decision.read().is_some()
            && revealed.get() != decision.get()
    };

    let lines = live(move || {
        let view = table.report.read().view.clone();
        let mut lines: Vec<_> = table
            .verdict
            .get()
            .map(|verdict| text("verdict", verdict))
            .into_iter()
            .collect();
        match (advice.get(), &*analysis.read()) {
            (Some(Err(cause)), _) => lines.push(text("", sentence(&cause))),
            (Some(Ok(Some(advice))), _) if !is_hidden() => lines.push(hint(&advice, &view)),
            (_, Some(Ok((edge, _)))) if view.step == Step::Betting && lines.is_empty() => {
                let edge = describe_edge(*edge);
                lines.push(text(
                    "",
                    format!("{edge}. Hints show what each move wins on average, per $1 bet."),
                ));
            }
            _ => {}
        }
        let count = Count::of(&view).filter(|_| Preference::ShowCount.is_on());
        lines.extend(count.map(|count| text("count", counting::describe(count))));
        lines.into_any()
    });
    let reveal = when(is_hidden, move || {
        button("button quiet", None, "Hint".into_any(), move || {
            focus::rescue();
            revealed.set(decision.get_untracked());
        })
    });
    let (chart_open, count_open) = (RwSignal::new(false), RwSignal::new(false));
    let count_button = when(
        move || Count::of(&table.report.read().view).is_some(),
        move || icon_button("count", "Card counting", move || count_open.set(true)),
    );
    view! {
        <section class="coach-box" aria-label="Advice">
            <div class="advice" aria-live="polite" tabindex="0">{lines}</div>
            {reveal} {icon_button("chart", "Strategy chart", move || chart_open.set(true))} {count_button}
        </section>
        {dialog(chart_open, "Basic strategy", move |_| strategy_chart(table, analysis))}
        {dialog(count_open, "The Hi-Lo count", move |_| counting::quiz(table))}
    }
    .into_any()
}

fn hint(advice: &Advice, view: &View) -> AnyView {
    let value = |&(choice, value): &(Move, f64)| {
        let label = choice.label(view.rules.table);
        let text = format!("{label} {value:+.3}").replace('-', "−");
        match choice == advice.best() {
            true => view! { <b><span class="unseen">"Best: "</span>{text}</b> " " }.into_any(),
            false => view! { <span>{text}</span> " " }.into_any(),
        }
    };
    let bust = (view.step == Step::Playing)
        .then(|| format!("Bust if you hit: {:.0}%", advice.bust_chance * 100.0));
    let caveat = (!advice.exact).then_some(" (approximate: the shoe may run out)");
    view! { <p class="values">{advice.values.iter().map(value).collect::<Vec<_>>()} <i>{bust} {caveat}</i></p> }.into_any()
}
