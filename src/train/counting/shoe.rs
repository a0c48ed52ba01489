//! A whole shoe with the totals hidden: bet by a ramp, play by the indices, and keep the count.

use super::super::blackjack::MoveButtons;
use super::super::drill::{DrillFrame, DrillTable, Interlude, signed};
use super::super::{course::Course, luck::Luck, step::Step};
use super::index_drill::WithIndices;
use super::number_pad::{KEYS, NumberPad};
use super::report::{Report, ReportCard, Skill};
use super::tray::{Tray, fair_true_counts};
use super::{OtherRulesNote, countable_rules};
use crate::browser::link::{random_number, random_seed};
use crate::browser::memory::remembered;
use crate::games::blackjack::{BlackjackSave, Felt, offers};
use crate::save::Slot;
use crate::shell::{Host, sentence};
use crate::widget::{Button, CoachBox, Field, Offer, Problem, RestartLink, Weight};
use arcade_odds::{Count, Indices, Ramp, Standard};
use arcade_rules::Chips;
use arcade_rules::blackjack::{self, Action, Move, View};
use arcade_worker::{AdviseByStandard, EdgeAhead};
use leptos::prelude::*;

const UNIT: Chips = Chips::dollars(10);
/// As many as there is room for buttons.
const MOST_BETS: usize = 6;
const LARGEST_BET: u32 = 50;
/// No shoe can lose this much.
const BANKROLL: Chips = Chips::dollars(500_000);
/// One round in this many ends with a check of the count.
const CHECK_EVERY: usize = 6;

fn bets_of(ramp: &Ramp) -> Vec<u32> {
    let mut bets: Vec<_> = ramp.steps().map(|(_, units)| units).collect();
    bets.sort_unstable();
    bets.dedup();
    bets
}

fn stake(units: u32) -> Chips {
    UNIT.scaled(units, 1)
}

fn read_ramp(text: &str) -> Result<Ramp, String> {
    let ramp: Ramp = text.parse().map_err(|error| sentence(&error))?;
    match bets_of(&ramp).as_slice() {
        [0, ..] => Err("Every round of this drill is played, so no bet can be 0.".into()),
        [.., largest] if *largest > LARGEST_BET => {
            Err(format!("The largest bet here is {LARGEST_BET} units."))
        }
        bets if bets.len() > MOST_BETS => Err(format!("Use at most {MOST_BETS} different bets.")),
        _ => Ok(ramp),
    }
}

fn describe(ramp: &Ramp) -> String {
    let last = ramp.steps().count() - 1;
    let step = |(place, (count, units)): (usize, (i32, u32))| match place {
        _ if last == 0 => format!("{} at any count", stake(units)),
        0 => format!("{} up to {}", stake(units), signed(count)),
        _ => format!(
            "{} {} {}",
            stake(units),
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
        RwSignal::new(course.progress.read_untracked().ramp.clone()),
        remembered("begun", false),
    );
    let ramp = Memo::new(move |_| read_ramp(&typed.read()));
    let start = move || {
        if ramp.read_untracked().is_ok() {
            let text = typed.get_untracked();
            course.note(move |progress| progress.ramp = text.clone());
            has_begun.set(true);
        }
    };
    let briefing = move || {
        view! {
            <Interlude title="As it is in a casino".to_owned()>
                <p>"Play one shoe with no totals shown. Keep the running count, bet by the true count, and use your index plays. Now and then you will be asked for the count."</p>
                <p>{format!("Your ramp is what you bet at each true count, in units of {UNIT}.")}</p>
                <Field label="Ramp" text=typed on_enter=start />
                <p class="hint">{move || ramp.get().map(|ramp| describe(&ramp) + ".").ok()}</p>
                <Problem message=Signal::derive(move || ramp.get().err().unwrap_or_default()) />
                <OtherRulesNote />
                <Button class="button primary" on_press=start>"Shuffle and start"</Button>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=Step::Shoe>
            <Show when=move || has_begun.get() fallback=briefing>
                <WithIndices let:indices>{ramp.get_untracked().ok().map(|ramp| view! { <Shoe ramp indices /> })}</WithIndices>
            </Show>
        </DrillFrame>
    }
}

/// Marks what the player does. Prices come from the worker a moment later.
#[derive(Clone, Copy)]
struct Examiner {
    course: Course,
    report: RwSignal<Report>,
    ramp: StoredValue<Ramp>,
    indices: StoredValue<Indices>,
}

impl Examiner {
    fn right_bet(self, count: i32) -> Chips {
        stake(self.ramp.read_value().bet(count))
    }

    /// Prices a bet that was not the ramp's.
    fn add_bet_error(self, skill: Skill, view: &View, words: String, bet: Chips, right: Chips) {
        self.course
            .calculator
            .ask(&EdgeAhead(view.clone()), move |edges| {
                let cost = edges.map_or(0.0, |(_, house_edge)| {
                    (bet - right).as_dollars() * house_edge
                });
                self.report.write().add_error(skill, words, cost);
            });
    }

    fn mark_bet(self, view: &View, count: Count, bet: Chips) {
        self.report.write().add_try(Skill::Bet);
        if !fair_true_counts(count.running, count.decks_left)
            .any(|level| self.right_bet(level) == bet)
        {
            let (round, right) = (
                self.report.read_untracked().rounds(),
                self.right_bet(count.level()),
            );
            let words = format!(
                "Round {round}: you bet {bet} at a true count of {}, where your ramp bets {right}.",
                signed(count.level())
            );
            self.add_bet_error(Skill::Bet, view, words, bet, right);
        }
    }

    fn mark_count(self, view: &View, count: Count, answer: i32) {
        self.report.write().add_try(Skill::Count);
        if answer != count.running {
            let words = format!(
                "After round {}: you said {}, and the count was {}.",
                self.report.read_untracked().rounds(),
                signed(answer),
                signed(count.running)
            );
            let believed = (f64::from(answer) / count.decks_left).floor() as i32;
            self.add_bet_error(
                Skill::Count,
                view,
                words,
                self.right_bet(believed),
                self.right_bet(count.level()),
            );
        }
    }

    fn mark_move(self, view: View, chosen: Move) {
        let round = self.report.read_untracked().rounds();
        self.course.calculator.ask(&AdviseByStandard(view.clone(), Some(self.indices.get_value())), move |answer| {
            let Ok(Some(standards)) = answer else { return };
            self.report.write().add_try(Skill::Play);
            if let Some(cost) = standards.cost(Standard::Indices, chosen).filter(|&cost| cost > 1e-9) {
                let [chosen, right] = [chosen, standards.with_indices].map(|choice| choice.label(view.rules.table));
                let hand = standards.cell.map_or("an ace".into(), |cell| cell.to_string());
                let words = format!("Round {round}: {chosen} on {hand}, at a true count of {}. {right} was better.", signed(standards.count.unwrap_or(0)));
                self.report.write().add_error(Skill::Play, words, cost * view.bet.as_dollars());
            }
        });
    }
}

#[component]
fn Shoe(ramp: Ramp, indices: StoredValue<Indices>) -> impl IntoView {
    let (course, (rules, decks)) = (expect_context::<Course>(), countable_rules());
    let mut fresh = blackjack::Game::new(rules, random_seed());
    _ = fresh.apply(Action::SetBalance(BANKROLL));
    let (host, report) = (
        Host::new(Slot::practice(BlackjackSave::from(fresh))),
        remembered("report", Report::default()),
    );
    let (presenter, bets, reminder) = (
        host.presenter,
        bets_of(&ramp),
        format!("Your ramp: {}.", describe(&ramp)),
    );
    let examiner = Examiner {
        course,
        report,
        ramp: StoredValue::new(ramp),
        indices,
    };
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
                .map(|(&units, key)| {
                    Offer::new(
                        Action::Deal(stake(units)),
                        format!("Bet {}", stake(units)),
                        key,
                        Weight::Main,
                    )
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
        Effect::new(move || course.score(Step::Shoe, untrack(|| report.read().percent_right())));
        view! { <ReportCard report><RestartLink class="button primary" href=Step::Shoe.link()>"Another shoe"</RestartLink></ReportCard> }
    };
    let reminder = Signal::stored(reminder);
    view! {
        <Show when=move || !is_over.get() fallback=ending>
            <DrillTable class="whole-shoe" score=Signal::derive(move || format!("Rounds played: {}", rounds.get())) done lines=presenter.lines>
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
