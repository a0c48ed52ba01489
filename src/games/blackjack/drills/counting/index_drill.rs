//! Index plays, the most valuable first.

use super::super::signed;
use super::super::{Book, Question, Quiz, WithBook, deal_for};
use super::super::{course::Course, learning::PlayKey, steps};
use super::{OtherRulesNote, countable_rules};
use crate::browser::{history, link::random_number, memory::remembered};
use crate::games::blackjack::coach::{IndexState, follow_indices};
use crate::shell::sentence;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck};
use crate::widget::{Button, Dialog, DialogButton, Problem};
use arcade_odds::{CellKey, HandKind, Indices, Playbook, RowKey};
use arcade_rules::blackjack::{Move, Table, View};
use leptos::{either::EitherOf3, prelude::*};

/// Right answers in a row by which a play counts as learned.
const LEARNED: u8 = 3;
/// Plays being learned at once.
const AT_ONCE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
struct Play {
    /// `None` for insurance.
    cell: Option<CellKey>,
    index: i32,
    at_or_above: Move,
    below: Move,
    unless: Option<Move>,
}

impl Play {
    fn key(self) -> PlayKey {
        (self.cell.map(Into::into), self.at_or_above)
    }

    fn is_learned(self, course: Course) -> bool {
        course
            .learning
            .read()
            .index_run(&course.terms(steps::INDICES), self.key())
            >= LEARNED
    }

    fn hand(self) -> String {
        sentence(
            &self
                .cell
                .map_or("insurance".into(), |cell| cell.to_string()),
        )
        .replace('.', "")
    }

    fn rule(self, table: Table) -> String {
        let [above, below] =
            [self.at_or_above, self.below].map(|choice| choice.label(table).to_lowercase());
        let first = self.unless.map(|first| format!("if you cannot {first}, "));
        let (first, index) = (first.unwrap_or_default(), signed(self.index));
        format!("{first}{above} at {index} or more, otherwise {below}")
    }

    /// A hand on which it decides the move, at a count near its index.
    fn question(self, book: &Book, playbook: &Playbook, luck: &mut Luck) -> Option<Question> {
        let turns = |view: &View| {
            [self.index, self.index - 1].map(|count| playbook.choose(view, count))
                == [Some(self.at_or_above), Some(self.below)]
        };
        let cell = self
            .cell
            .unwrap_or(RowKey::new(HandKind::Hard, 12 + luck.below(8) as u8).against(11));
        let view = deal_for(book.rules, cell, luck, turns)?;
        let wanted = self.index + luck.between(-2, 1);
        // Further off, another play may take over.
        let count = if playbook.choose(&view, wanted) == Some(self.below)
            || wanted >= self.index && playbook.choose(&view, wanted) == Some(self.at_or_above)
        {
            wanted
        } else {
            self.index
        };
        Some(Question {
            right: playbook.choose(&view, count)?,
            view,
            cell: self.cell,
            count: Some(count),
            why: [&self.hand(), ": ", &self.rule(book.rules.table)].concat(),
            why_not: Vec::new(),
            costs: Vec::new(),
        })
    }
}

fn plays(indices: &Indices) -> Vec<Play> {
    let mut plays: Vec<_> = indices
        .plays
        .iter()
        .map(|play| Play {
            cell: Some(play.cell),
            index: play.index.into(),
            at_or_above: play.at_or_above,
            below: play.below,
            unless: play.unless,
        })
        .collect();
    if let Some(index) = indices.insurance {
        let place = indices
            .plays
            .partition_point(|play| play.worth > indices.insurance_worth);
        plays.insert(
            place,
            Play {
                cell: None,
                index: index.into(),
                at_or_above: Move::Insure,
                below: Move::Decline,
                unless: None,
            },
        );
    }
    plays
}

/// Draws its children once the taught index plays have been worked out.
#[component]
pub fn WithIndices<F, V>(children: F) -> impl IntoView
where
    F: Fn(StoredValue<Indices>) -> V + Send + 'static,
    V: IntoView + 'static,
{
    let state = follow_indices(Some(countable_rules().0).into());
    move || match state.get() {
        IndexState::Found(indices) => EitherOf3::A(untrack(|| {
            children(StoredValue::new(indices.top(steps::INDICES.goal as usize)))
        })),
        IndexState::Unavailable(cause) => EitherOf3::B(view! {
            <Problem message=sentence(&cause) />
            <Button on_press=history::restart>"Try again"</Button>
        }),
        working => EitherOf3::C(view! {
            <label class="working">
                "Working out the index plays for your rules…"
                <progress value=if let IndexState::Working(share) = working { share } else { 0.0 }></progress>
            </label>
        }),
    }
}

#[component]
pub fn IndexDrill() -> impl IntoView {
    let (rules, has_begun) = (countable_rules().0, remembered("begun", false));
    let briefing = move |indices| {
        view! {
            <Interlude title="When the count overrules the chart".to_owned()>
                <p>
                    "With many tens left, it pays to stand, double and insure more. An index is the true count at which a hand's best move changes."
                </p>
                <p>"These are worked out for your rules, with the most valuable first. You learn three at a time."</p>
                <OtherRulesNote />
                <Button class="button primary" on_press=move || has_begun.set(true)>
                    "Start"
                </Button>
                <PlayList indices />
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::INDICES>
            <WithIndices let:indices>
                <Show when=move || has_begun.get() fallback=move || briefing(indices)>
                    <WithBook rules let:book>
                        <Questions book indices />
                    </WithBook>
                </Show>
            </WithIndices>
        </DrillFrame>
    }
}

#[component]
fn PlayList(indices: StoredValue<Indices>) -> impl IntoView {
    let (course, table) = (expect_context::<Course>(), countable_rules().0.table);
    let row = move |play: Play| {
        let is_learned = untrack(|| play.is_learned(course));
        view! {
            <tr>
                <th scope="row">{play.hand()} <small>{is_learned.then_some(" learned")}</small></th>
                <td>{play.rule(table)}</td>
            </tr>
        }
    };
    view! {
        <table class="values plays">
            <tbody>{plays(&indices.read_value()).into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn Questions(book: StoredValue<Book>, indices: StoredValue<Indices>) -> impl IntoView {
    let (course, seed) = (expect_context::<Course>(), random_number());
    let playbook = book.with_value(|book| {
        Playbook::new(&book.rules, &book.chart).with_indices(&indices.read_value())
    });
    let mut all = plays(&indices.read_value());
    all.retain(|play| {
        play.question(&book.read_value(), &playbook, &mut Luck::new(0, 0))
            .is_some()
    });
    let (count, all, playbook, asked) = (
        all.len(),
        StoredValue::new(all),
        StoredValue::new(playbook),
        StoredValue::new(None),
    );
    let learned = Memo::new(move |_| {
        all.read_value()
            .iter()
            .filter(|play| play.is_learned(course))
            .count()
    });
    let ask = move |number| {
        let mut luck = Luck::new(seed, number);
        let (known, new): (Vec<Play>, Vec<Play>) = all
            .get_value()
            .into_iter()
            .partition(|play| play.is_learned(course));
        let review = known.iter().map(|&play| (play, 1.0 / known.len() as f64));
        let choices = new
            .into_iter()
            .take(AT_ONCE)
            .map(|play| (play, 1.0))
            .chain(review);
        let play = luck
            .weighted(choices.filter(|choice| count == 1 || Some(choice.0) != asked.get_value()))?;
        asked.set_value(Some(play));
        play.question(&book.read_value(), &playbook.read_value(), &mut luck)
    };
    let answer = move |question: Question, chosen| {
        let Some(play) = asked.get_value() else {
            return;
        };
        let (terms, is_right) = (course.terms(steps::INDICES), chosen == question.right);
        course.note(move |learning| learning.add_index_answer(&terms, play.key(), is_right));
        // Some tables have fewer plays than the goal.
        course.score(
            steps::INDICES,
            if learned.get_untracked() == count {
                steps::INDICES.goal
            } else {
                learned.get_untracked() as u32
            },
        );
    };
    view! {
        <DrillTable
            score=Signal::derive(move || format!("You know {} of {count}", learned.get()))
            done=Signal::derive(move || learned.get() as f64 / count as f64)
            next=steps::SHOE
        >
            <Quiz
                ask
                number=RwSignal::new(0)
                on_answer=answer
                opening="Tap the best move for this true count. Three right in a row, and a play is learned."
            >
                <DialogButton icon="chart" label="Your index plays" />
            </Quiz>
            <Dialog name="Your index plays">
                <PlayList indices />
            </Dialog>
        </DrillTable>
    }
}
