//! How does the solved dealer play? Walking a line of play through the solution.

use super::ranges::{Ranges, action_class, label, seat_name, share};
use crate::browser::{focus, link::Link, worker::Calculator};
use crate::games::poker::{Arrival, Opponent, strategy_file};
use crate::lab::parts::Awaited;
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Button, Picture, Problem};
use arcade_coach::{SolutionLine, public_line, spell_public};
use arcade_dealers::DealerName;
use arcade_rules::poker::{Action, Board};
use arcade_worker::ExploreSolution;
use leptos::prelude::*;

pub const QUESTION: Question = Question {
    key: "solution",
    title: "What does perfect poker look like?",
    blurb: "Walk through a hand, and see what each move is made with.",
    picture: Picture::Face("owl"),
    open,
};
const LEAD: &str = "The solution is the strategy that our solver found, and that the hardest dealer plays. Here it takes both seats. Choose its moves.";

/// The moves so far.
#[derive(Clone, Copy)]
struct Walk(RwSignal<Vec<Action>>);

impl Walk {
    fn board_after(self, moves: usize) -> Option<Board> {
        SolutionLine::board(self.0.read().get(..moves)?).ok()
    }

    fn board(self) -> Option<Board> {
        self.board_after(self.0.read().len())
    }

    fn change(self, change: impl FnOnce(&mut Vec<Action>)) {
        self.0.update(change);
        focus::move_to(".turn");
    }
}

fn open(mut link: Link) -> Page {
    let line =
        public_line(&link.take("line").unwrap_or_default()).map_err(|cause| cause.to_string())?;
    link.finish()?;
    let (walk, calculator, solution) = (
        Walk(RwSignal::new(line)),
        Calculator::default(),
        Opponent::invite(DealerName::Solved),
    );
    let answer = calculator.follow(move || {
        solution.is_seated().then(|| ExploreSolution {
            line: walk.0.get(),
            strategy: strategy_file(),
        })
    });
    let missing = move || match solution.arrival.get() {
        Arrival::Missing(cause) => Some(format!("The solution could not be loaded ({cause}).")),
        _ => None,
    };
    let query = Signal::derive(move || {
        format!(
            "line={}",
            walk.0
                .get()
                .into_iter()
                .map(spell_public)
                .collect::<Vec<_>>()
                .join(",")
        )
    });
    let moves = move |found: Result<SolutionLine, String>| {
        found
            .ok()
            .zip(walk.board())
            .map(|(found, board)| view! { <NextMoves walk found board /> })
    };
    let controls = move || {
        view! {
            <MovesSoFar walk />
            <ShowLet some=missing let:message fallback=move || view! { <Awaited answer calculator children=moves /> }>
                <Problem message />
                <Button on_press=move || solution.fetch_if_missing()>"Try again"</Button>
            </ShowLet>
        }
    };
    let ranges = move || {
        let (found, board) = (answer.get()?.ok()?.ok()?, untrack(|| walk.board())?);
        Some(view! { <Ranges found board /> })
    };
    Ok(view! {
        <Study question=QUESTION lead=LEAD query controls>
            {ranges}
        </Study>
    }
    .into_any())
}

#[component]
fn MovesSoFar(walk: Walk) -> impl IntoView {
    let step = move |(place, action): (usize, Action)| {
        let board = walk.board_after(place)?;
        let name = format!("{}: {}", seat_name(board.to_act()?), label(&board, action));
        Some(view! { <li>{name}</li> })
    };
    let turn = move || {
        let board = walk.board()?;
        Some(board.to_act().map_or("The hand is over.".into(), |seat| {
            format!("{} to act. The pot is {}.", seat_name(seat), board.pot())
        }))
    };
    view! {
        <Show when=move || !walk.0.read().is_empty()>
            <ol class="line" aria-label="Moves so far">
                {move || walk.0.get().into_iter().enumerate().map(step).collect_view()}
            </ol>
            <div class="buttons">
                <Button class="button quiet" on_press=move || walk.change(|line| _ = line.pop())>
                    "Take back a move"
                </Button>
                <Button class="button quiet" on_press=move || walk.change(Vec::clear)>
                    "Start again"
                </Button>
            </div>
        </Show>
        <p class="conclusion turn" tabindex="-1">
            {turn}
        </p>
    }
}

#[component]
fn NextMoves(walk: Walk, found: SolutionLine, board: Board) -> impl IntoView {
    let button = |&(action, chance): &(Action, f64)| {
        let is_never = found.never_takes(board.to_act()?, chance);
        Some(view! {
            <button
                class=format!("button {}", action_class(action))
                class:never=is_never
                on:click=move |_| walk.change(|line| line.push(action))
            >
                {label(&board, action)}
                " "
                <small>{if is_never { "never".into() } else { share(chance) }}</small>
            </button>
        })
    };
    view! {
        {found.is_never_played().then(|| view! { <p class="earlier">"The solution never plays this line."</p> })}
        <div class="next-moves">{found.actions.iter().map(button).collect_view()}</div>
    }
}
