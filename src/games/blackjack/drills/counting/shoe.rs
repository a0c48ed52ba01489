//! A whole shoe with the totals hidden: bet by a ramp, play by the indices, and keep the count.

use super::super::MoveButtons;
use super::super::signed;
use super::super::{course::Course, steps};
use super::examiner::Examiner;
use super::index_drill::WithIndices;
use super::number_pad::{KEYS, NumberPad};
use super::report::ReportCard;
use super::tray::Tray;
use super::{OtherRulesNote, countable_rules};
use crate::browser::link::{random_number, random_seed};
use crate::browser::memory::remembered;
use crate::games::blackjack::{BlackjackSave, Felt, offers};
use crate::save::Slot;
use crate::shell::{Host, sentence};
use crate::train::{DrillFrame, DrillTable, Interlude, Luck};
use crate::widget::{Button, CoachBox, Field, Offer, Problem, RestartLink, Weight};
use arcade_odds::{Count, Indices, Ramp};
use arcade_rules::Chips;
use arcade_rules::blackjack::{self, Action};
use leptos::prelude::*;

const UNIT: Chips = Chips::dollars(10);
/// As many as there is room for buttons.
const MOST_BETS: usize = 6;
const LARGEST_BET: u32 = 50;
/// No shoe can lose this much.
const BANKROLL: Chips = Chips::dollars(500_000);
/// One round in this many ends with a check of the count.
const CHECK_EVERY: usize = 6;

fn bets_of(ramp: &Ramp) -> Vec<Chips> {
    let mut bets: Vec<_> = ramp.steps().map(|(count, _)| stake(ramp, count)).collect();
    bets.sort_unstable();
    bets.dedup();
    bets
}

pub fn stake(ramp: &Ramp, count: i32) -> Chips {
    match ramp.is_in_dollars() {
        true => Chips::dollars(ramp.bet(count).into()),
        false => UNIT.scaled(ramp.bet(count), 1),
    }
}

fn read_ramp(text: &str) -> Result<Ramp, String> {
    let ramp: Ramp = text.parse().map_err(|error| sentence(&error))?;
    match bets_of(&ramp).as_slice() {
        [Chips::ZERO, ..] => Err("Every round of this drill is played, so no bet can be 0.".into()),
        [.., largest] if *largest > UNIT.scaled(LARGEST_BET, 1) => Err(format!(
            "The largest bet here is {LARGEST_BET} units of {UNIT}."
        )),
        bets if bets.len() > MOST_BETS => Err(format!("Use at most {MOST_BETS} different bets.")),
        _ => Ok(ramp),
    }
}

fn describe(ramp: &Ramp) -> String {
    let last = ramp.steps().count() - 1;
    let step = |(place, (count, _)): (usize, (i32, u32))| match place {
        _ if last == 0 => format!("{} at any count", stake(ramp, count)),
        0 => format!("{} up to {}", stake(ramp, count), signed(count)),
        _ => format!(
            "{} {} {}",
            stake(ramp, count),
            if place == last { "from" } else { "at" },
            signed(count)
        ),
    };
    ramp.steps()
        .enumerate()
        .map(step)
        .collect::<Vec<_>>()
        .join(", ")
}

#[component]
pub fn WholeShoe() -> impl IntoView {
    let course = expect_context::<Course>();
    let (typed, has_begun) = (
        remembered("ramp", course.learning.read_untracked().ramp.clone()),
        remembered("begun", false),
    );
    let subtitle = course.hold_rules(has_begun.get_untracked());
    let ramp = Memo::new(move |_| read_ramp(&typed.read()));
    let start = move || {
        if ramp.read_untracked().is_ok() {
            let text = typed.get_untracked();
            course.note(move |learning| learning.ramp = text.clone());
            has_begun.set(true);
        }
    };
    let briefing = move || {
        view! {
            <Interlude title="As it is in a casino".to_owned()>
                <p>
                    "Play one shoe with no totals shown. Keep the running count, bet by the true count, and use your index plays. Now and then you will be asked for the count."
                </p>
                <p>
                    {format!(
                        "Your ramp is what you bet at each true count, in units of {UNIT}, or in dollars as in $15,$30.",
                    )}
                </p>
                <Field label="Ramp" text=typed on_enter=start />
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
                    {ramp.get_untracked().ok().map(|ramp| view! { <Shoe ramp indices /> })}
                </WithIndices>
            </Show>
        </DrillFrame>
    }
}

#[component]
fn Shoe(ramp: Ramp, indices: StoredValue<Indices>) -> impl IntoView {
    let (course, (rules, decks)) = (expect_context::<Course>(), countable_rules());
    let mut fresh = blackjack::Game::new(rules, random_seed());
    _ = fresh.apply(Action::SetBalance(BANKROLL));
    let host = Host::new(Slot::practice(BlackjackSave::from(fresh)));
    let (presenter, bets, reminder) = (
        host.presenter,
        bets_of(&ramp),
        format!("Your ramp: {}.", describe(&ramp)),
    );
    let examiner = Examiner::new(course.calculator, ramp, indices);
    let report = examiner.report;
    let (seed, checked, verdict) = (
        remembered("seed", random_number()).get_untracked(),
        remembered("checked", 0),
        RwSignal::new(String::new()),
    );

    let rounds = Memo::new(move |_| host.saved(|save| save.record.hands));
    let is_between_rounds =
        move || !presenter.busy.get() && presenter.shown.read().step == blackjack::Step::Betting;
    let is_spent =
        move || is_between_rounds() && rounds.get() > 0 && host.saved(|save| save.shuffle_is_due());
    let luck = move || Luck::new(seed, rounds.get() as usize);
    let is_checking = Memo::new(move |_| {
        is_between_rounds()
            && checked.get() < rounds.get()
            && (is_spent() || luck().below(CHECK_EVERY) == 0)
    });
    let is_over = Memo::new(move |_| is_spent() && !is_checking.get());
    let counted = move || {
        presenter
            .shown
            .with_untracked(|view| Some((view.clone(), Count::of(view)?)))
    };

    let choose = move |action| {
        match (action, counted()) {
            (Action::Deal(bet), Some((view, count))) => examiner.mark_bet(&view, count, bet),
            (Action::Play(chosen), Some((view, _))) => examiner.mark_move(view, chosen),
            _ => {}
        }
        verdict.set(String::new());
        host.act(action);
    };
    let answer = move |answer| {
        let Some((view, count)) = counted() else {
            return;
        };
        examiner.mark_count(&view, count, answer);
        verdict.set(if answer == count.running {
            "Right.".into()
        } else {
            format!("It is {}. Carry on from there.", signed(count.running))
        });
        checked.set(rounds.get_untracked());
    };
    let rows = Signal::derive(move || match (presenter.busy.get(), is_between_rounds()) {
        (true, _) => Default::default(),
        (_, false) => offers(&presenter.shown.read()),
        _ => {
            let mut bets: Vec<_> = bets
                .iter()
                .zip('1'..)
                .map(|(&bet, key)| {
                    Offer::new(Action::Deal(bet), format!("Bet {bet}"), key, Weight::Main)
                })
                .collect();
            [bets.split_off(bets.len().min(3)), bets]
        }
    });
    let pad = move || {
        let lowest =
            counted().map_or(0, |(_, count)| count.running) - untrack(luck).between(1, KEYS - 2);
        view! { <NumberPad label="Running count" lowest on_choose=answer /> }
    };
    let caption = Signal::derive(move || {
        Some(
            if is_checking.get() {
                "What is the running count?"
            } else if is_between_rounds() {
                "Choose your bet"
            } else {
                ""
            }
            .to_owned(),
        )
    });
    let dealt = Signal::derive(move || {
        presenter
            .shown
            .read()
            .shoe_use()
            .map_or(0, |(dealt, _)| dealt)
    });
    let done = Signal::derive(move || {
        f64::from(dealt.get()) / (0.52 * f64::from(decks) * f64::from(rules.penetration))
    });
    let ending = move || {
        Effect::new(move || {
            if examiner.has_priced_all() {
                let score = report.read_untracked().percent_right();
                untrack(|| course.score(steps::SHOE, score));
            }
        });
        view! {
            <ReportCard report>
                <RestartLink class="button primary" href=steps::SHOE.link()>
                    "Another shoe"
                </RestartLink>
            </ReportCard>
        }
    };
    let reminder = Signal::stored(reminder);
    view! {
        <Show when=move || !is_over.get() fallback=ending>
            <DrillTable
                class="whole-shoe"
                score=Signal::derive(move || format!("Rounds played: {}", rounds.get()))
                done
                lines=presenter.lines
            >
                <Felt shown=presenter.shown is_live=presenter.is_live caption />
                <CoachBox verdict advice=reminder>
                    <Tray decks cards=dealt is_ruled=true />
                </CoachBox>
                <Show when=move || !is_checking.get() fallback=pad>
                    <MoveButtons rows on_choose=choose />
                </Show>
            </DrillTable>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ramp_is_read_back_in_dollars_or_refused_with_its_cause() {
        assert_eq!(
            describe(&read_ramp("1, 2, 4").unwrap()),
            "$10 up to 0, $20 at +1, $40 from +2"
        );
        for (text, cause) in [
            ("0,1,2", "no bet can be 0"),
            ("1,99", "50 units"),
            ("1,2,3,4,5,6,7", "at most 6"),
            ("1,x", "not a bet"),
        ] {
            assert!(read_ramp(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
