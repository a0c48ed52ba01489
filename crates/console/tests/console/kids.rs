//! The kids' arcade, played by touch.

use arcade_console::{AllGames, Caption, Control, Control::*, Games, Program, Screen};
use arcade_nextion::emulator::Layout;

use crate::rig::*;

const PAD_TONES: [u16; 4] = [392, 330, 262, 196];

/// Takes the first open spot until the game is over.
pub fn play_out(rig: &mut Rig) {
    while let Some(spot) = rig.open_spots().first().copied() {
        rig.play(&[spot]);
    }
}

/// The pads that sound until it is the player's turn.
pub fn listen(rig: &mut Rig) -> Vec<Control> {
    let (mut pads, mut last) = (Vec::new(), None);
    rig.run_until(|rig| rig.console.tone().is_none());
    rig.run_until(|rig| {
        let tone = rig.console.tone();
        if let Some(tone) = tone.filter(|_| tone != last) {
            pads.push(Spot(
                PAD_TONES.iter().position(|&pad| pad == tone).unwrap() as u8
            ));
        }
        last = tone;
        !rig.open_spots().is_empty()
    });
    pads
}

pub fn tap(rig: &mut Rig, control: Control) {
    let before = rig.console.presses();
    rig.touch(control);
    rig.run_until(|rig| rig.console.presses() > before);
}

/// Repeats this many rounds by ear, and returns the round after them.
pub fn repeat_rounds(rig: &mut Rig, rounds: usize) -> Vec<Control> {
    for _ in 0..rounds {
        listen(rig).into_iter().for_each(|pad| tap(rig, pad));
    }
    listen(rig)
}

fn stored(rig: &Rig) -> Vec<u8> {
    postcard::to_allocvec(&AllGames(rig.console.games().clone())).unwrap()
}

#[test]
fn the_board_games_keep_the_score_and_take_turns_to_start() {
    for layout in [&*OURS, &*SHOP] {
        for program in [Program::TicTacToe, Program::Dots] {
            let mut rig = Rig::new(layout, program, "");
            rig.play(&[Level]);
            let spots = rig.open_spots().len();
            for game in 1..=2 {
                play_out(&mut rig);
                assert_eq!(rig.caption(Caption::Status), "Robot wins");
                assert_eq!(rig.caption(Caption::Wins), format!("0 to {game}"));
                let [own, rival] = [Caption::Score, Caption::RivalScore]
                    .map(|score| rig.caption(score).parse::<usize>().unwrap());
                let boxes_or_games = if program == Program::Dots { 16 } else { game };
                assert!(own < rival && own + rival == boxes_or_games);
                rig.play(&[Proceed]);
                assert_eq!(rig.open_spots().len(), spots - game % 2);
            }
            assert_eq!(rig.complaints(), [""; 0]);
        }
    }
}

#[test]
fn a_touch_anywhere_on_the_board_draws_the_nearest_line() {
    for layout in [&*OURS, &*SHOP] {
        for (point, line) in [
            ((210, 38), "A1 to B1"),
            ((188, 52), "A1 to A2"),
            ((450, 268), "E4 to E5"),
        ] {
            let mut rig = Rig::new(layout, Program::Dots, "");
            rig.touch_at(point);
            rig.step();
            assert_eq!(rig.caption(Caption::Detail), format!("You: {line}"));
        }
    }
}

#[test]
fn simon_is_played_by_ear_and_ends_on_a_wrong_pad_or_silence() {
    let mut rig = Rig::new(&OURS, Program::Simon, "");
    tap(&mut rig, Proceed);
    let round = repeat_rounds(&mut rig, 6);
    assert_eq!(round.len(), 7);
    rig.play(&[if round[0] == Spot(0) {
        Spot(1)
    } else {
        Spot(0)
    }]);
    assert_eq!(rig.text_on_panel("say"), "Your best!");

    tap(&mut rig, Proceed);
    assert_ne!(
        repeat_rounds(&mut rig, 3),
        round[..4],
        "a new game has a new sequence"
    );
    let waited = rig.run_until(|rig| rig.caption(Caption::Status) == "Game over");
    assert!((5000..5200).contains(&waited), "{waited} ms");
    rig.settle();
    assert_eq!(
        [rig.text_on_panel("ps"), rig.text_on_panel("cs")],
        ["3", "6"]
    );
}

/// How long after each tone starts or stops its pad has finished changing.
fn worst_lag_ms(layout: &Layout) -> u32 {
    let mut rig = Rig::unsettled(layout, Program::Simon, games(Program::Simon, ""));
    rig.console = rig.console.with_top_baud(9600);
    rig.settle();
    tap(&mut rig, Proceed);
    let round = repeat_rounds(&mut rig, 12);
    round.into_iter().for_each(|pad| tap(&mut rig, pad));
    rig.run_until(|rig| rig.console.tone().is_none());
    let mut rig = rig.like_the_device();
    let mut worst = 0;
    for change in 0..27 {
        rig.run_until(|rig| rig.console.tone().is_some() == (change % 2 == 0));
        let tone = rig.console.tone();
        worst = worst.max(rig.run_until(|rig| rig.console.is_drawn()));
        assert_eq!(rig.console.tone(), tone, "a pad is drawn within its step");
    }
    assert_eq!(rig.console.baud(), 9600);
    worst
}

#[test]
fn simon_keeps_time_at_9600_baud_at_its_quickest() {
    let (ours, shop) = (worst_lag_ms(&OURS), worst_lag_ms(&SHOP));
    println!("a pad lags its tone by {ours} ms with the project, {shop} ms without");
    assert!(ours < 60 && shop < 150);
}

#[test]
fn a_reset_in_simons_sequence_shows_it_again_and_costs_nothing() {
    let mut rig = Rig::new(&OURS, Program::Simon, "");
    tap(&mut rig, Proceed);
    let round = repeat_rounds(&mut rig, 2);
    tap(&mut rig, round[0]);
    rig.panel.reset();
    rig.run_until(|rig| rig.open_spots().is_empty());
    assert_eq!(listen(&mut rig), round);
}

#[test]
fn games_in_progress_survive_a_change_of_game_a_reset_and_a_reload() {
    for layout in [&*OURS, &*SHOP] {
        let mut rig = Rig::new(layout, Program::Kids, "");
        rig.play(&[Open(Screen::Simon)]);
        tap(&mut rig, Proceed);
        let round = repeat_rounds(&mut rig, 2);
        rig.play(&[Menu]);
        let mut boards = Vec::new();
        for game in [Screen::TicTacToe, Screen::Dots] {
            rig.play(&[Open(game)]);
            let alone = Rig::new(layout, Program::Kids, "").after(&[Open(game)]);
            assert!(
                rig.panel.pixels() == alone.panel.pixels(),
                "nothing leaks into {game:?}"
            );
            rig.play(&[Spot(4), Level]);
            boards.push((game, rig.panel.pixels().to_vec()));
            rig.play(&[Menu]);
        }
        rig.run_for(20_000);
        let AllGames(saved) = postcard::from_bytes(&stored(&rig)).unwrap();
        let reloaded = Rig::unsettled(layout, Program::Kids, saved);
        rig.panel.reset();
        for mut rig in [rig, reloaded] {
            rig.run_for(7000);
            rig.settle();
            for (game, board) in &boards {
                assert_eq!(rig.console.summary(*game).unwrap().1, Some("Game waiting"));
                rig.play(&[Open(*game)]);
                assert!(rig.panel.pixels() == board, "{game:?}");
                rig.play(&[Menu]);
            }
            rig.play(&[Open(Screen::Simon)]);
            tap(&mut rig, Proceed);
            assert_eq!(listen(&mut rig), round);
        }
    }
}

#[test]
fn the_second_stored_form_still_opens_and_damage_never_panics() {
    let sound = include_bytes!("../saves/2.postcard");
    let first_form = include_bytes!("../saves/1.postcard");
    let AllGames(games) = postcard::from_bytes(sound).unwrap();
    let cards: Games = postcard::from_bytes(first_form).unwrap();
    assert_eq!(
        (games.blackjack(), games.draw()),
        (cards.blackjack(), cards.draw())
    );
    let rig = Rig::unsettled(&OURS, Program::Kids, games);
    let summaries = Screen::KidsMenu
        .games()
        .map(|game| rig.console.summary(game).unwrap());
    for ((score, waiting), expected) in summaries.zip(["0 to 1", "Best 3", "0 to 0"]) {
        assert_eq!((&*score, waiting), (expected, Some("Game waiting")));
    }

    let mut opened = 0;
    for (at, flip) in (first_form.len()..sound.len()).flat_map(|at| [(at, 0x01), (at, 0x68)]) {
        let mut bytes = sound.to_vec();
        bytes[at] ^= flip;
        let Ok(AllGames(games)) = postcard::from_bytes(&bytes) else {
            continue;
        };
        opened += 1;
        let mut rig = Rig::unsettled(&OURS, Program::Kids, games);
        rig.settle();
        for game in Screen::KidsMenu.games() {
            rig.play(&[Open(game)]);
            let spot = rig.open_spots().first().copied();
            rig.play(&[spot.unwrap_or(Proceed), Menu]);
        }
    }
    assert!(opened > 20);
}
