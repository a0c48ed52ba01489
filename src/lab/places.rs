//! Is six places enough? How many cards a hand takes.

use super::chance::{counted, measured, one_in, percent};
use super::form::Form;
use super::plan::{Plan, decks_setting};
use super::runner::{Runner, pieces};
use crate::browser::boot::replace_link;
use crate::browser::{notice, worker::Worker};
use crate::chart::{Axis, Chart, Mark, Scale, Series, brief, significant};
use crate::widget::erased::figure;
use crate::widget::erased::{group, live, section, select, sentence, switch, text};
use arcade_odds::{Batches, ExactLengths, Lengths};
use arcade_rules::blackjack::Rules;
use arcade_worker::{CountCards, ExactCards, Style};
use leptos::prelude::*;

pub const QUESTION: &str = "Is six places enough?";
const INTRODUCTION: &str = "The Classic table has six places for your cards. Deal hands, each \
    from a fresh shuffle, and see how often that is too few. The limit is 1,000,000,000,000 hands.";
/// The bin for hands of this many cards or more.
const LAST_BIN: usize = 11;

/// One way of playing, with what is known of it so far.
#[derive(Clone, Copy)]
struct Study {
    style: Style,
    dealt: RwSignal<Lengths>,
    exact: RwSignal<Option<ExactLengths>>,
    /// How many hands the run is to deal.
    goal: RwSignal<u64>,
    runner: Runner,
}

pub fn page(plan: Plan) -> AnyView {
    let (runner, rules, goal) = (
        Runner::new(),
        RwSignal::new(plan.rules),
        RwSignal::new(plan.count),
    );
    let studies = [Style::Pass21, Style::BasicStrategy].map(|style| Study {
        style,
        dealt: RwSignal::default(),
        exact: RwSignal::default(),
        goal,
        runner,
    });
    let analyst = Worker::spawn();
    let analyse = move || {
        studies
            .iter()
            .for_each(|study| study.analyse(&analyst, rules))
    };
    analyse();
    let clear = move || {
        studies
            .iter()
            .for_each(|study| study.dealt.set(Lengths::default()))
    };
    let choose_decks = move |decks: String| {
        rules.update(|rules| _ = rules.set("decks", &decks));
        replace_link(
            &Plan {
                rules: rules.get_untracked(),
                seed: None,
                ..plan
            }
            .link(),
        );
        runner.reset();
        clear();
        analyse();
    };
    let start = move |plan: Plan, seed| {
        clear();
        goal.set(plan.count);
        runner.start(2 * plan.count, async move |run| {
            for Study { style, dealt, .. } in studies {
                let pieces = pieces(Batches::new(seed, plan.count));
                let jobs = pieces.map(|piece| CountCards(style, plan.rules.decks, piece));
                let add = |sum: &mut Lengths, piece: Lengths| {
                    *sum = *sum + piece;
                    piece.at_least(0)
                };
                run.each(jobs, dealt, add).await?;
            }
            Some(())
        });
    };
    let choices = decks_setting().values().iter().map(|&word| word.into());
    let decks = Signal::derive(move || decks_setting().value(&rules.get()).to_string());
    let form = Form {
        plan,
        rules,
        boxes: &[("Hands", "hands")],
        verb: "Deal",
        runner,
    };
    let controls = vec![
        text("lead", INTRODUCTION.into()),
        select("Decks", choices.collect(), decks, Box::new(choose_decks)),
        form.draw(start),
    ];
    let panels = studies.into_iter().map(Study::panel).collect();
    vec![section(QUESTION, controls), group("pair", panels)].into_any()
}

impl Study {
    /// Answers come in the order of asking, so the last one stands.
    fn analyse(self, analyst: &Worker, rules: RwSignal<Rules>) {
        let answer = analyst.ask(&ExactCards(self.style, rules.get_untracked().decks));
        wasm_bindgen_futures::spawn_local(async move {
            match answer.await {
                _ if self.exact.is_disposed() => {}
                Ok(exact) => self.exact.set(Some(exact)),
                Err(cause) => notice::warn(sentence(&cause)),
            }
        });
    }

    fn panel(self) -> AnyView {
        let is_log = RwSignal::new(false);
        let parts = vec![
            figure(Signal::derive(move || self.chart(is_log.get()))),
            switch(
                "Log scale",
                is_log.into(),
                Box::new(move |on| is_log.set(on)),
            ),
            live(move || match self.exact.get() {
                Some(exact) => self.answer(&self.dealt(), &exact),
                None => ().into_any(),
            }),
        ];
        section(self.title(), parts)
    }

    fn title(self) -> &'static str {
        match self.style {
            Style::Pass21 => "Drawing until past 21",
            Style::BasicStrategy => "Following basic strategy",
        }
    }

    /// A stop shows the hands dealt since the last redraw, too.
    fn dealt(self) -> Lengths {
        self.runner.state.track();
        self.dealt.get()
    }

    fn chart(self, is_log: bool) -> Chart {
        let (dealt, exact) = (self.dealt(), self.exact.get().unwrap_or_default());
        // The bars grow towards the whole run's figures.
        let hands = match dealt.at_least(0) {
            hands if hands == 0 || self.runner.is_running() => self.goal.get(),
            hands => hands,
        };
        let bins = |height: &dyn Fn(usize) -> f64| {
            let bin = |cards| match cards {
                LAST_BIN => (cards..dealt.counts.len()).map(height).sum(),
                _ => height(cards),
            };
            (1..=LAST_BIN)
                .map(|cards| (cards as f64, bin(cards)))
                .collect()
        };
        let bin_name =
            |cards: f64| format!("{cards}{}", if cards == LAST_BIN as f64 { "+" } else { "" });
        Chart {
            title: self.title(),
            x: Axis {
                label: "Cards in the hand",
                scale: Scale::Bins,
                tick: bin_name,
                figure: bin_name,
            },
            y: Axis {
                label: "Hands",
                scale: if is_log { Scale::Log } else { Scale::Whole },
                tick: |hands| {
                    if hands > 0.0 && hands < 1e-3 {
                        format!("{hands:.0e}")
                    } else {
                        brief(hands)
                    }
                },
                figure: |hands| significant(hands, 3),
            },
            series: vec![
                Series {
                    name: "Dealt",
                    mark: Mark::Bars,
                    points: bins(&|cards| dealt.counts[cards] as f64),
                },
                Series {
                    name: "Exact expectation",
                    mark: Mark::Dots,
                    points: bins(&|cards| exact.chances[cards] * hands as f64),
                },
            ],
        }
    }

    fn answer(self, dealt: &Lengths, exact: &ExactLengths) -> AnyView {
        let hands = dealt.at_least(0);
        let finding = |name: &'static str, seen: String, exact: String| {
            let seen = if hands > 0 { seen } else { String::new() };
            view! { <div><dt>{name}</dt><dd>{seen} <span class="exact">{exact}</span></dd></div> }
        };
        let chance = |name, count: u64, what: &str, chance: f64| {
            let (count, total, share) = (
                significant(count as f64, 1),
                counted(hands, "hand"),
                measured(count, hands),
            );
            let exact = format!("Exact chance: {}, or {}.", percent(chance), one_in(chance));
            finding(name, format!("{count} of {total} {what}: {share}. "), exact)
        };
        let (verdict, held_five) = match self.style {
            Style::Pass21 => (
                "No:",
                "held five without busting, the very ones that took a sixth",
            ),
            Style::BasicStrategy => ("Nearly always:", "held five without busting"),
        };
        let verdict = format!(
            "{verdict} {} hands needs a seventh place.",
            one_in(exact.at_least(7))
        );
        let findings = vec![
            chance(
                "Six or more cards",
                dealt.at_least(6),
                "took six or more",
                exact.at_least(6),
            ),
            chance(
                "Five cards at 21 or less",
                dealt.five_card_hands,
                held_five,
                exact.five_cards,
            ),
            chance(
                "A seventh place",
                dealt.at_least(7),
                "needed one",
                exact.at_least(7),
            ),
            finding(
                "The longest hand",
                format!("The longest seen had {} cards. ", dealt.longest()),
                format!("The longest possible has {} cards.", exact.longest()),
            ),
        ];
        view! { {text("verdict", verdict)} <dl class="findings">{findings}</dl> }.into_any()
    }
}
