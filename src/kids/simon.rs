//! Simon's screen, and its timing.

use super::room::{Finish, HomeButton, Picture, Player, Room, after, follow_sight};
use super::{save::Playroom, tunes};
use crate::browser::focus;
use crate::widget::Show;
use arcade_kids::simon::{Gentle, PATIENCE_MS, Verdict};
use leptos::prelude::*;

/// The quiet before a sequence.
const LEAD_IN_MS: u32 = 900;
/// How long a pad that was pressed stays lit.
const ECHO_MS: u32 = 250;
/// The pad that should have come is shown before the result.
const ANSWER_MS: u32 = 1_100;
/// Each pad's picture and name.
const PADS: [(&str, &str); 4] = [
    ("circle", "Green circle"),
    ("square", "Red square"),
    ("triangle", "Yellow triangle"),
    ("cross", "Blue cross"),
];

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Waiting for Play, perhaps with a game to take up again.
    Resting,
    LeadIn,
    Lit(u8),
    /// The gap after a step.
    Dark(u8),
    /// For this step.
    Listening(u8),
    /// Showing the step that was missed.
    Missed(u8),
    Over,
}

#[component]
pub fn SimonGame(title: &'static str) -> impl IntoView {
    let (room, is_seen) = (expect_context::<Playroom>(), follow_sight());
    let game = Memo::new(move |_| room.shown.read().simon.game);
    let (phase, echo) = (RwSignal::new(Phase::Resting), RwSignal::new(None));
    let change = move |change: Box<dyn FnOnce(&mut Gentle) -> Phase>| {
        room.change(move |save| {
            phase.set(change(&mut save.simon));
            focus::rescue();
        })
    };
    // Another tab has the child's eye, and may go on with the game.
    Effect::new(move || {
        if !is_seen.get() {
            phase.set(Phase::Resting);
        }
    });

    let next = move || {
        let (game, phase) = (game.get_untracked(), phase.get());
        let (lit_ms, dark_ms) = game.pace_ms();
        Some(match phase {
            Phase::LeadIn => (Phase::Lit(0), LEAD_IN_MS),
            Phase::Lit(step) if step + 1 == game.length() => (Phase::Listening(0), lit_ms),
            Phase::Lit(step) => (Phase::Dark(step), lit_ms),
            Phase::Dark(step) => (Phase::Lit(step + 1), dark_ms),
            Phase::Listening(step) => (Phase::Missed(step), PATIENCE_MS),
            Phase::Missed(_) => (Phase::Over, ANSWER_MS),
            Phase::Resting | Phase::Over => return None,
        })
    };
    let go_on = move || match untrack(next) {
        Some((missed @ Phase::Missed(_), _)) => change(Box::new(move |simon| {
            simon.game.give_up();
            missed
        })),
        Some((next, _)) => phase.set(next),
        None => {}
    };
    after(move || Some(next()?.1), go_on);
    after(move || echo.get().map(|_| ECHO_MS), move || echo.set(None));
    let shown = Memo::new(move |_| match phase.get() {
        Phase::Lit(step) | Phase::Missed(step) => Some(game.get_untracked().pad(step)),
        _ => None,
    });
    Effect::new(move || match (phase.get(), shown.get()) {
        (Phase::Lit(_), Some(pad)) => tunes::pad(pad),
        (Phase::Over, _) => tunes::ending(game.get_untracked().is_best()),
        _ => {}
    });

    let is_listening = move || matches!(phase.get(), Phase::Listening(_));
    let press = move |pad| {
        if !untrack(is_listening) {
            return;
        }
        echo.set(Some(pad));
        tunes::pad(pad);
        change(Box::new(move |simon| match phase.get_untracked() {
            Phase::Listening(step) => match simon.game.press(pad) {
                Ok(Verdict::Right) => Phase::Listening(step + 1),
                Ok(Verdict::RoundWon) => Phase::LeadIn,
                Ok(Verdict::Wrong) | Err(_) => Phase::Missed(step),
            },
            other => other,
        }));
    };
    let pad = move |(pad, (picture, name)): (u8, (&'static str, &'static str))| {
        view! {
            <button
                class=picture
                class:lit=move || shown.get() == Some(pad) || echo.get() == Some(pad)
                aria-label=name
                aria-disabled=move || (!is_listening()).to_string()
                aria-keyshortcuts=(pad + 1).to_string()
                data-at-once
                data-repeats
                data-next-move
                on:click=move |_| press(pad)
            >
                <Picture name=picture />
            </button>
        }
    };
    let says = Memo::new(move |_| {
        let game = game.get();
        let colour = |step| {
            PADS[usize::from(game.pad(step))]
                .1
                .split(' ')
                .next()
                .unwrap_or_default()
        };
        match phase.get() {
            Phase::Resting => {
                "Press Play. Listen, then press the same pads, or keys 1 to 4.".into()
            }
            Phase::Listening(_) => "Your turn.".into(),
            Phase::Missed(step) => format!("It was {}.", colour(step)),
            Phase::Over if game.is_best() => format!("Your best! You repeated {}.", game.score()),
            Phase::Over => format!("Good try! You repeated {}.", game.score()),
            _ => (0..game.length())
                .map(colour)
                .collect::<Vec<_>>()
                .join(", "),
        }
    });
    let finish = move || {
        let is_over = phase.get_untracked() == Phase::Over;
        let is_a_win = is_over && game.get_untracked().is_best();
        let pictures = if is_over {
            vec!["child", if is_a_win { "cup" } else { "star" }]
        } else {
            Vec::new()
        };
        let start = move || {
            change(Box::new(|simon| {
                simon.start();
                Phase::LeadIn
            }))
        };
        view! { <Finish pictures is_a_win on_play=start /> }
    };
    let repeat = move |_| {
        change(Box::new(move |simon| match phase.get_untracked() {
            Phase::Listening(_) if simon.repeat().is_ok() => Phase::LeadIn,
            other => other,
        }))
    };
    let is_between_games = move || matches!(phase.get(), Phase::Resting | Phase::Over);
    view! {
        <Room title says>
            <div class="players">
                <Player
                    class="own"
                    picture="child"
                    name="Score"
                    score=Signal::derive(move || game.get().score().into())
                    is_up=Signal::derive(is_listening)
                />
                <Player
                    class="best"
                    picture="cup"
                    name="Best"
                    score=Signal::derive(move || game.get().best().into())
                    is_up=false
                />
            </div>
            <div class="playfield">
                <div class="board pads">{(0..).zip(PADS).map(pad).collect_view()}</div>
                <Show when=is_between_games>{finish()}</Show>
            </div>
            <div class="tray">
                <Show when=move || room.shown.read().simon.may_repeat() && !is_between_games()>
                    <button
                        class="round"
                        aria-label="Show me again"
                        aria-keyshortcuts="R"
                        aria-disabled=move || (!is_listening()).to_string()
                        on:click=repeat
                    >
                        <Picture name="again" />
                    </button>
                </Show>
            </div>
            <HomeButton />
        </Room>
    }
}
