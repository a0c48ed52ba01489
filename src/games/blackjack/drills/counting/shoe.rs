//! A whole shoe at a full table, with the totals hidden: bet by a ramp, play by the indices, and
//! keep the count.

use super::super::{MoveButtons, casino, course::Course, signed, steps};
use super::examiner::Examiner;
use super::index_drill::WithIndices;
use super::look::{OneButton, limited_look};
use super::ramp::{Stake, UNIT, describe, read_ramp, stakes_of};
use super::report::ReportCard;
use super::typed_count::TypedCount;
use super::{OtherRulesNote, countable_rules};
use crate::browser::link::{random_number, random_seed};
use crate::browser::memory::remembered;
use crate::games::blackjack::save::Request;
use crate::games::blackjack::{BlackjackSave, Felt, OthersSelect, Pace, offers};
use crate::save::Slot;
use crate::shell::{Host, sentence};
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, NextStep};
use crate::widget::{Button, CoachBox, Field, Offer, Problem, RestartLink, Select, Weight};
use arcade_odds::{Count, Indices, Others, Ramp};
use arcade_rules::Chips;
use arcade_rules::blackjack::{self, Action, Owner, Setup, Wager};
use leptos::{either::EitherOf3, prelude::*};

/// No shoe can lose this much.
const BANKROLL: Chips = Chips::dollars(500_000);
/// One round in this many ends with a check of the count, when the player is alone.
const CHECK_EVERY: usize = 6;
const USUAL_OTHERS: usize = 4;

/// How long a finished round's cards lie before the dealer takes them.
fn sweep_ms(pace: Pace) -> Option<u32> {
    [None, Some(3_000), Some(1_200)][pace as usize]
}

#[component]
pub fn WholeShoe() -> impl IntoView {
    let course = expect_context::<Course>();
    let (typed, has_begun) = (
        remembered("ramp", course.learning.read_untracked().ramp.clone()),
        remembered("begun", false),
    );
    let others = remembered(
        "others",
        Others::all().nth(USUAL_OTHERS).unwrap_or_default(),
    );
    let pace = remembered("pace", Pace::Brisk);
    let subtitle = course.hold_rules(has_begun.get_untracked());
    let ramp = Memo::new(move |_| {
        let ramp = read_ramp(&typed.read())?;
        let room = others.get().leave_room_for(ramp.most_spots());
        room.map(|()| ramp).map_err(|error| sentence(&error))
    });
    let start = move || {
        if ramp.read_untracked().is_ok() {
            let text = typed.get_untracked();
            course.note(move |learning| learning.ramp = text.clone());
            has_begun.set(true);
        }
    };
    let briefing = move || {
        let speed = move || match sweep_ms(pace.get()) {
            Some(ms) => format!(
                "The dealer takes the cards {} seconds after each round.",
                f64::from(ms) / 1e3
            ),
            None => "The cards stay on the table until you bet again.".into(),
        };
        view! {
            <Interlude title="As it is in a casino".to_owned()>
                <p>
                    {format!(
                        "Play one shoe with no totals shown. Count everyone's cards, bet by the true count, and use your index plays. Now and then you will be asked for the count. The goal is {}% right.",
                        steps::SHOE.goal,
                    )}
                </p>
                <div class="fields">
                    <OthersSelect value=others.into() on_change=move |chosen| others.set(chosen) />
                    <Select
                        label="Speed"
                        options=Pace::options()
                        value=pace.into()
                        on_change=move |chosen| pace.set(chosen)
                    />
                    <Field label="Ramp" text=typed on_enter=start />
                </div>
                <p class="hint">
                    {speed}
                    {format!(
                        " Your ramp is what you bet at each true count, in units of {UNIT}, or in dollars as in $15,$30. A step of 2x4 is two spots of 4.",
                    )}
                </p>
                <p class="hint">{move || ramp.get().map(|ramp| describe(&ramp) + ".").ok()}</p>
                <Problem message=Signal::derive(move || ramp.get().err().unwrap_or_default()) />
                <OtherRulesNote />
                <Button class="button primary" on_press=start>
                    "Shuffle and start"
                </Button>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::SHOE subtitle>
            <Show when=move || has_begun.get() fallback=briefing>
                <WithIndices let:indices>
                    {ramp
                        .get_untracked()
                        .ok()
                        .map(|ramp| {
                            view! { <Shoe ramp indices others=others.get_untracked() pace=pace.get_untracked() /> }
                        })}
                </WithIndices>
            </Show>
        </DrillFrame>
    }
}

fn seat_at_table(others: Others, pace: Pace) -> Host<BlackjackSave> {
    let (rules, mut setup) = (countable_rules().0, Setup::ALONE);
    let mut game = blackjack::Game::new(rules, random_seed());
    _ = game.apply(Action::SetBalance(BANKROLL));
    let mut save = BlackjackSave::from(game);
    setup.others = others.count();
    _ = save.set_table(rules, setup);
    let host = Host::new(Slot::practice(save));
    host.seat(pace);
    host
}

/// Two rows of bets. Each offer's amount is its place among the stakes.
fn bet_offers(stakes: &[Stake]) -> [Vec<Offer<Action>>; 2] {
    let offer = |((place, stake), key): ((i64, &Stake), char)| {
        Offer::new(
            Action::Deal(Chips::from_cents(place)),
            format!("Bet {stake}"),
            key,
            Weight::Likely,
        )
    };
    let mut offers: Vec<_> = (0..).zip(stakes).zip('1'..).map(offer).collect();
    [offers.split_off(offers.len().min(3)), offers]
}

#[component]
fn Shoe(ramp: Ramp, indices: StoredValue<Indices>, others: Others, pace: Pace) -> impl IntoView {
    let (course, host) = (expect_context::<Course>(), seat_at_table(others, pace));
    let (presenter, stakes) = (host.presenter, StoredValue::new(stakes_of(&ramp)));
    let reminder = Signal::stored(format!("Your ramp: {}.", describe(&ramp)));
    let examiner = Examiner::new(course.calculator, ramp, indices);
    let report = examiner.report;
    let (seed, checked) = (
        remembered("seed", random_number()).get_untracked(),
        remembered("checked", 0),
    );
    // With whether it is praise.
    let verdict = RwSignal::new((String::new(), false));

    let rounds = Memo::new(move |_| host.saved(|save| save.record.hands));
    let company = Memo::new(move |_| host.saved(BlackjackSave::company));
    let is_between_rounds = Memo::new(move |_| {
        !presenter.busy.get() && presenter.shown.read().step == blackjack::Step::Betting
    });
    let is_spent = move || {
        is_between_rounds.get() && rounds.get() > 0 && host.saved(|save| save.shuffle_is_due())
    };
    // More players make fewer rounds of a shoe, and about as many checks.
    let check_every = (2 * CHECK_EVERY).div_ceil(2 + usize::from(others.count()));
    let is_checking = Memo::new(move |_| {
        is_between_rounds.get()
            && checked.get() < rounds.get()
            && (is_spent() || Luck::new(seed, rounds.get() as usize).below(check_every) == 0)
    });
    let is_over = Memo::new(move |_| is_spent() && !is_checking.get());
    let (is_look_over, end_look) = limited_look(Memo::new(move |_| {
        (
            rounds.get(),
            sweep_ms(pace).filter(|_| is_between_rounds.get()),
        )
    }));
    let is_swept = Memo::new(move |_| is_between_rounds.get() && is_look_over.get());
    let shown = Signal::derive(move || {
        let mut view = presenter.shown.get();
        if is_swept.get() {
            view.sweep();
        }
        view
    });
    let counted = move || {
        let view = presenter.shown.read_untracked().alone();
        Some((Count::of(&view)?, view))
    };

    let choose = move |action| {
        let Some((count, view)) = counted() else {
            return;
        };
        verdict.set(Default::default());
        match action {
            Action::Deal(place) => {
                let (stake, mut seated) = (
                    stakes.read_value()[place.cents() as usize],
                    company.get_untracked(),
                );
                examiner.mark_bet(&view, count, stake);
                seated.fit(stake.spots, others.count());
                let wager = |seat| (seat == Some(Owner::Player)).then_some(Wager::of(stake.each));
                host.act(Request::Deal(seated.seats.map(wager)));
            }
            Action::Play(chosen) => {
                examiner.mark_move(view, chosen);
                host.act(chosen.into());
            }
            _ => {}
        }
    };
    let answer = move |answer| {
        let Some((count, view)) = counted() else {
            return;
        };
        examiner.mark_count(&view, count, answer);
        verdict.set(match answer == count.running {
            true => ("Right.".into(), true),
            false => (
                format!("It is {}. Carry on from there.", signed(count.running)),
                false,
            ),
        });
        checked.set(rounds.get_untracked());
    };
    let rows = Signal::derive(move || {
        if is_between_rounds.get() {
            return bet_offers(&stakes.read_value());
        }
        let mut rows = offers(&presenter.shown.read());
        for offer in rows.iter_mut().flatten() {
            offer.is_enabled &= !presenter.busy.get();
        }
        rows
    });
    let asked = Memo::new(move |_| is_checking.get().then(|| is_swept.get()));
    let controls = move || match asked.get() {
        Some(true) => EitherOf3::A(view! { <TypedCount label="Running count" on_answer=answer /> }),
        Some(false) => EitherOf3::B(
            view! { <OneButton label="Give the count" on_press=move || end_look.run(()) /> },
        ),
        None => EitherOf3::C(view! { <MoveButtons rows on_choose=choose /> }),
    };
    let caption = Signal::derive(move || {
        let words = match (is_checking.get(), is_between_rounds.get()) {
            (true, _) => "What is the running count?",
            (_, true) => "Choose your bet",
            _ => "",
        };
        Some(words.to_owned())
    });
    let done = Signal::derive(move || {
        let view = presenter.shown.read();
        let (dealt, size) = view.shoe_use().unwrap_or((0, 1));
        f64::from(100 * dealt) / f64::from(size * u32::from(view.rules.penetration))
    });
    let ending = move || {
        Effect::new(move || {
            if examiner.has_priced_all() {
                let score = report.read_untracked().percent_right();
                untrack(|| course.score(steps::SHOE, score));
            }
        });
        view! {
            <ReportCard report rounds_an_hour=others.rounds_per_hour(1.0)>
                <div class="buttons">
                    <RestartLink class="button primary" href=steps::SHOE.link()>
                        "Another shoe"
                    </RestartLink>
                    <NextStep step=casino::PLACARDS is_earned=false />
                </div>
            </ReportCard>
        }
    };
    view! {
        <Show when=move || !is_over.get() fallback=ending>
            <DrillTable
                class="whole-shoe"
                score=Signal::derive(move || format!("Rounds played: {}", rounds.get()))
                done
                lines=presenter.lines
            >
                <Felt shown is_live=presenter.is_live company=Some(company.into()) caption />
                <CoachBox
                    verdict=Signal::derive(move || verdict.get().0)
                    is_praise=Signal::derive(move || verdict.get().1)
                    advice=reminder
                />
                {controls}
            </DrillTable>
        </Show>
    }
}
