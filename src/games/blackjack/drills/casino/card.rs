//! The strategy card for the planned table: on the screen, on paper, and as a picture.

use super::super::course::Course;
use super::CARD;
use super::card_art::{PICTURE_PIXELS, for_a_phone, for_a_wallet, notes};
use super::card_rows::{Block, blocks};
use super::plan::{CasinoSelect, EveryRule, KeptPlan};
use crate::browser::download::download_picture;
use crate::widget::{Answered, Button, Frame, Section};
use arcade_odds::Chart;
use arcade_rules::blackjack::Rules;
use arcade_worker::Analyse;
use leptos::prelude::*;

fn on_screen(chart: &Chart, rules: &Rules) -> AnyView {
    let blocks = blocks(chart, rules);
    let lines = blocks.iter().flat_map(Block::in_words).chain(notes(rules));
    view! {
        <div class="strategy-card" aria-hidden="true" inner_html=for_a_phone(&blocks, rules)></div>
        <ul class="unseen" aria-label="Strategy card">
            {lines.map(|line| view! { <li>{line}</li> }).collect_view()}
        </ul>
    }
    .into_any()
}

#[component]
pub fn StrategyCard(rules: Rules) -> impl IntoView {
    let calculator = expect_context::<Course>().calculator;
    let answer = calculator.follow(move || Some(Analyse(rules)));
    view! { <Answered answer calculator children=move |(_, chart): (_, Chart)| on_screen(&chart, &rules) /> }
}

#[component]
pub fn CardPage() -> impl IntoView {
    let (kept, calculator) = (KeptPlan::open(), expect_context::<Course>().calculator);
    let rules = Memo::new(move |_| kept.plan.get().rules);
    let answer = calculator.follow(move || Some(Analyse(rules.get())));
    let drawn = move |draw: fn(&[Block], &Rules) -> String| {
        let (rules, (_, chart)) = (rules.get_untracked(), answer.get()?.ok()?);
        Some(draw(&blocks(&chart, &rules), &rules))
    };
    let finish = move || kept.trainee.score(CARD, String::new(), 1);
    let save = move || {
        if let Some(svg) = untrack(|| drawn(for_a_phone)) {
            download_picture("strategy-card.png", &svg, PICTURE_PIXELS);
            finish();
        }
    };
    let print = move || {
        if matches!(*answer.read_untracked(), Some(Ok(_))) {
            finish();
            _ = window().print();
        }
    };
    view! {
        <Frame title=CARD.title class="card-page" up=("Train", "#/train")>
            <Section title="Take it with you".to_owned()>
                <CasinoSelect kept />
                <div class="buttons">
                    <Button class="button primary" on_press=print>
                        "Print for a wallet"
                    </Button>
                    <Button on_press=save>"Save as a picture"</Button>
                </div>
                <p class="hint">"Most casinos allow a printed card at the table. Study the picture away from it."</p>
                <EveryRule kept />
            </Section>
            <div class="on-screen">
                <Answered answer calculator children=move |(_, chart): (_, Chart)| on_screen(&chart, &rules.get()) />
            </div>
            <div class="on-paper">
                <div inner_html=move || drawn(for_a_wallet)></div>
                <p>"Print at 100%. Cut round the edge, and fold along the dashes to the size of a bank card."</p>
            </div>
        </Frame>
    }
}
