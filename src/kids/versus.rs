//! The screen of a game for two: the players, the board, and the pictures that set a game up.

use super::boards::{DotsBoard, GridBoard, PairsBoard, Spots};
use super::duel::{Duel, Kind, Rival};
use super::room::{Finish, HomeButton, Picture, Player, Room, after, follow_sight};
use super::save::{Playroom, new_dice};
use super::scene::Scene;
use super::{hold::HoldButton, tunes};
use crate::browser::focus;
use crate::widget::Show;
use arcade_kids::Side;
use leptos::prelude::*;

/// The computer waits, so that a child sees whose move is whose.
const THINKING_MS: u32 = 800;
/// How long two cards that are no pair stay face up.
const LOOKING_MS: u32 = 1_500;
/// The last move is seen before the result covers it.
const FINISH_MS: u32 = 900;

/// Each with its picture, its name, and what choosing it means.
const RIVALS: [(Rival, &str, &str, &str); 3] = [
    (Rival::Chick, "chick", "Chick", "Play the chick: easy"),
    (Rival::Robot, "robot", "Robot", "Play the robot: hard"),
    (Rival::Friend, "friend", "Your friend", "Play a friend"),
];
const SIZES: [(&str, &str); 3] = [
    ("small", "Small board"),
    ("medium", "Medium board"),
    ("large", "Large board"),
];

fn describe(scene: &Scene, rival: &str, kind: Kind) -> String {
    let moved = scene.last_move.and_then(|(side, spot)| {
        let (who, spot) = (
            ["You", rival][side as usize],
            scene.spots.get(usize::from(spot))?,
        );
        let card = spot.card.map(|card| {
            let outcome = [
                (spot.is_missed, ". No pair"),
                (spot.owner.is_some(), ". A pair"),
            ];
            format!(
                ", {}{}",
                card.name(),
                outcome.iter().find(|it| it.0).map_or("", |it| it.1)
            )
        });
        Some(format!(
            "{who}: {}{}. ",
            spot.name,
            card.unwrap_or_default()
        ))
    });
    let [own, other] = scene.scores;
    let score = (kind != Kind::TicTacToe && own + other > 0).then(|| format!("{own} to {other}. "));
    let next = match (scene.to_move, scene.winner) {
        (Some(Side::Player), _) => "Your turn.".into(),
        (Some(_), _) => format!("{rival}'s turn."),
        (_, Some(Side::Player)) => "You win!".into(),
        (_, Some(_)) => format!("{rival} wins. Good try!"),
        _ => "A tie. Well played!".into(),
    };
    [moved.unwrap_or_default(), score.unwrap_or_default(), next].concat()
}

#[component]
pub fn Versus(title: &'static str, kind: Kind) -> impl IntoView {
    let (room, is_seen) = (expect_context::<Playroom>(), follow_sight());
    let duel = Memo::new(move |_| room.shown.read().duel(kind).clone());
    let scene = Memo::new(move |_| duel.read().scene());
    let rival = Memo::new(move |_| RIVALS[duel.read().rival() as usize]);
    let change = move |change: Box<dyn FnOnce(&mut Duel)>| {
        room.change(move |save| {
            let duel = save.duel_mut(kind);
            let before = duel.scene();
            change(duel);
            tunes::after_move(&before, &duel.scene(), duel.rival() == Rival::Friend);
            focus::rescue();
        })
    };

    let (is_looking, is_finished) = (RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        is_looking.set(scene.read().has_missed());
        is_finished.update(|is_finished| *is_finished &= scene.read().to_move.is_none());
    });
    after(
        move || scene.read().has_missed().then_some(LOOKING_MS),
        move || is_looking.set(false),
    );
    after(
        move || scene.read().to_move.is_none().then_some(FINISH_MS),
        move || is_finished.set(true),
    );
    let thinking = move || {
        let looking = if scene.read().has_missed() {
            LOOKING_MS
        } else {
            0
        };
        (duel.read().is_computers_turn() && is_seen.get()).then_some(looking + THINKING_MS)
    };
    after(thinking, move || change(Box::new(Duel::let_computer_move)));

    let spots = Spots {
        scene,
        is_waiting: Signal::derive(move || duel.read().is_computers_turn()),
        rival: Signal::derive(move || rival.get().1),
        rivals_name: Signal::derive(move || rival.get().2),
        play: Callback::new(move |spot| change(Box::new(move |duel| _ = duel.play(spot)))),
    };
    let size = Memo::new(move |_| duel.read().size());
    let board = move || {
        size.track();
        untrack(|| match kind {
            Kind::TicTacToe => view! { <GridBoard spots /> }.into_any(),
            Kind::Dots => view! { <DotsBoard spots /> }.into_any(),
            Kind::Pairs => view! { <PairsBoard spots is_looking=is_looking.into() /> }.into_any(),
        })
    };
    let finish = move || {
        let (rival, face, ..) = rival.get_untracked();
        let (pictures, is_a_win) = match scene.read_untracked().winner {
            Some(Side::Player) => (vec!["child", "cup"], true),
            Some(_) if rival == Rival::Friend => (vec![face, "cup"], true),
            Some(_) => (vec!["child", "star"], false),
            None => (vec!["child", "heart", face], false),
        };
        view! { <Finish pictures is_a_win on_play=move || change(Box::new(Duel::next_game)) /> }
    };

    // A choice that is already made changes nothing, and no choice can end a game.
    let set_up = move |rival: Rival, size: usize| {
        change(Box::new(move |duel| {
            if !duel.is_mid_game() && (rival, size) != (duel.rival(), duel.size()) {
                duel.set_up(rival, size, new_dice());
            }
        }))
    };
    let choices = move || {
        let rival_choice = |(this, picture, _, label)| {
            let is_chosen = Signal::derive(move || rival.get().0 == this);
            view! { <Choice picture label is_chosen on_choose=move || set_up(this, size.get_untracked()) /> }
        };
        let size_choice = |(this, (picture, label))| {
            let is_chosen = Signal::derive(move || size.get() == this);
            view! { <Choice picture label is_chosen on_choose=move || set_up(rival.get_untracked().0, this) /> }
        };
        let sizes = SIZES.into_iter().enumerate().map(size_choice);
        view! {
            <div role="group" aria-label="Opponent">
                {RIVALS.map(rival_choice).collect_view()}
            </div>
            {(kind != Kind::TicTacToe)
                .then(|| {
                    view! {
                        <div role="group" aria-label="Size">
                            {sizes.collect_view()}
                        </div>
                    }
                })}
        }
    };
    let start_again = move || {
        change(Box::new(|duel| {
            duel.set_up(duel.rival(), duel.size(), new_dice())
        }))
    };
    let player = move |side: Side, class, picture: Signal<_>, name: Signal<_>| {
        let score = Signal::derive(move || scene.read().scores[side as usize]);
        view! { <Player class picture name score is_up=Signal::derive(move || scene.read().to_move == Some(side)) /> }
    };
    view! {
        <Room title says=Signal::derive(move || describe(&scene.read(), rival.get().2, kind))>
            <div class="players">
                {player(Side::Player, "own", "child".into(), "You".into())}
                {player(Side::Computer, "other", spots.rival, spots.rivals_name)}
            </div>
            <div class="playfield">{board} <Show when=move || is_finished.get()>{finish()}</Show></div>
            <div class="tray">
                <Show when=move || duel.read().is_mid_game() fallback=choices>
                    <div>
                        <Show when=move || duel.read().can_take_back()>
                            <button
                                class="round"
                                aria-label="Take back"
                                aria-keyshortcuts="U"
                                on:click=move |_| change(Box::new(Duel::take_back))
                            >
                                <Picture name="undo" />
                            </button>
                        </Show>
                        <HoldButton
                            picture="broom"
                            label="Start again"
                            hint="Hold to start again"
                            on_held=start_again
                        />
                    </div>
                </Show>
            </div>
            <HomeButton />
        </Room>
    }
}

#[component]
fn Choice(
    picture: &'static str,
    label: &'static str,
    is_chosen: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            class="round"
            aria-label=label
            aria-pressed=move || is_chosen.get().to_string()
            on:click=move |_| on_choose.run(())
        >
            <Picture name=picture />
        </button>
    }
}
