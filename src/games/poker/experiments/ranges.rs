//! What each seat of the solution holds, and what it does with each kind of hand.

use crate::chart::CsvButton;
use crate::lab::parts::{Column, Ranking, Row, Tone};
use crate::widget::Section;
use arcade_coach::{KindShare, SolutionLine};
use arcade_rules::poker::{Action, BET_STEP, Board, Places, Seat};
use leptos::{either::EitherOf3, prelude::*};

const SHARES: &[Column] = &[Column("Share, %", |percent| format!("{percent:.1}"))];
/// A rarer move is drawn, but not named.
const NAMED: f64 = 0.05;

pub fn seat_name(seat: Seat) -> &'static str {
    ["First seat", "Second seat"][seat as usize]
}

pub fn label(board: &Board, action: Action) -> String {
    match action {
        Action::Draw(Places::NONE) => "Keep all".into(),
        _ => board.label(action).to_string(),
    }
}

pub fn share(fraction: f64) -> String {
    if fraction < 0.005 {
        "under 1%".into()
    } else {
        format!("{:.0}%", 100.0 * fraction)
    }
}

/// Its colour. Larger wagers and draws are hotter.
pub fn action_class(action: Action) -> String {
    match action {
        Action::Fold => "heat-fold".into(),
        Action::Bet(amount) | Action::Raise(amount) => {
            format!("heat-{}", amount.cents() / BET_STEP.cents())
        }
        Action::Draw(places) => format!("heat-{}", places.count()),
        _ => "heat-0".into(),
    }
}

/// The seat to act comes first.
#[component]
pub fn Ranges(found: SolutionLine, board: Board) -> impl IntoView {
    let first = board.to_act().unwrap_or(Seat::Player);
    let panel = |seat: Seat| {
        let (kinds, title) = (
            found.ranges[seat].clone(),
            ["What the first seat holds", "What the second seat holds"][seat as usize],
        );
        let content = if kinds.is_empty() {
            EitherOf3::A(view! { <p class="lead">"It never makes these moves, with any hand."</p> })
        } else if board.to_act() == Some(seat) {
            let actions = found.actions.iter().map(|action| action.0).collect();
            EitherOf3::B(view! { <Mixes title kinds actions board /> })
        } else {
            let rows: Vec<_> = kinds
                .iter()
                .map(|kind| Row::share(kind.kind, [100.0 * kind.share], kind.share, Tone::Plain))
                .collect();
            EitherOf3::C(view! { <Ranking title names="Hand" columns=SHARES rows /> })
        };
        view! { <Section title>{content}</Section> }
    };
    (panel(first), panel(first.other()))
}

#[component]
fn Mixes(
    title: &'static str,
    kinds: Vec<KindShare>,
    actions: Vec<Action>,
    board: Board,
) -> impl IntoView {
    let row = |kind: &KindShare| {
        let moves = || actions.iter().copied().zip(kind.mix.iter().copied());
        let part = |(action, chance)| view! { <span class=action_class(action) style=("--share", format!("{chance:.4}"))></span> };
        let named = moves()
            .filter(|&(_, chance)| chance >= NAMED)
            .map(|(action, chance)| format!("{} {}", label(&board, action), share(chance)));
        view! {
            <div>
                <dt>{kind.kind.to_string()} " " <small>{share(kind.share)} " of its hands"</small></dt>
                <dd>
                    <div class="mix">{moves().map(part).collect_view()}</div>
                    {named.collect::<Vec<_>>().join(" · ")}
                </dd>
            </div>
        }
    };
    let headings = ["Hand".into(), "Share".into()]
        .into_iter()
        .chain(actions.iter().map(|&action| label(&board, action)));
    let line = |kind: &KindShare| {
        [kind.kind.to_string()]
            .into_iter()
            .chain(
                [&kind.share]
                    .into_iter()
                    .chain(&kind.mix)
                    .map(f64::to_string),
            )
            .collect()
    };
    let sheet: Vec<Vec<String>> = [headings.collect()]
        .into_iter()
        .chain(kinds.iter().map(line))
        .collect();
    view! {
        <p class="lead">"Each bar shows what it does next with that kind of hand, in the colours of the buttons."</p>
        <dl class="mixes">{kinds.iter().map(row).collect_view()}</dl>
        <CsvButton title rows=move || sheet.clone() />
    }
}
