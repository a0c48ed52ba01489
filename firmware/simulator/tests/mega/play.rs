//! Whole games by touch. After every touch the chip's screen must be the native console's.

use std::env;

use arcade_console::{Control, Control::*, Screen};
use arcade_nextion::emulator::{Layout, Quirk};
use arcade_rules::Seed;

use crate::{bench::*, twin};

fn hands() -> u64 {
    env::var("HANDS").map_or(3, |hands| hands.parse().expect("HANDS is a number"))
}

/// Touches any live control, but mostly those that move the game on.
fn touch_at_random(bench: &mut Bench) {
    let mut choices = bench.live_controls();
    choices.retain(|control| !matches!(control, Menu | Level));
    let onward = choices
        .iter()
        .filter(|control| matches!(control, Proceed | Deal));
    choices.extend(onward.flat_map(|&control| [control; 4]).collect::<Vec<_>>());
    let touches = bench.twin.console.presses().into();
    bench.play(choices[Seed::from_number(1).pick(touches, choices.len() as u32) as usize]);
}

/// Plays until this many hands or games have ended.
fn play_out(bench: &mut Bench, count: u64) {
    let screen = bench.twin.console.screen();
    let is_under_way = |bench: &Bench| bench.twin.console.summary(screen).unwrap().1.is_some();
    for _ in 0..count {
        while !is_under_way(bench) {
            touch_at_random(bench);
        }
        while is_under_way(bench) {
            touch_at_random(bench);
        }
    }
}

fn finish(mut bench: Bench, kind: &str) {
    bench.run_for(500);
    let kept = twin::games_in(&bench.mega.eeprom());
    for &game in Screen::GAMES {
        let played = bench.twin.console.games();
        assert_eq!(
            twin::saved(&kept, game),
            twin::saved(played, game),
            "{game:?} in the EEPROM"
        );
    }
    let (spare, thought_ms) = (bench.check_health(), bench.mega.take_longest_loop_ms());
    bench.delays_ms.sort();
    let (touches, name) = (bench.delays_ms.len(), bench.image.name);
    let (middle, worst) = (bench.delays_ms[touches / 2], bench.delays_ms[touches - 1]);
    let saved_ms = bench.saves_ms.iter().max().unwrap();
    println!(
        "{name}, {kind}: {spare} bytes of RAM untouched; {touches} touches show in {middle} ms, at worst \
         {worst}; saved within {saved_ms} ms; longest thought {thought_ms} ms"
    );
    assert!(worst <= 100 && thought_ms < 1000);
    assert_eq!(bench.complaints, 0);
}

fn cards(name: &'static str, layout: &Layout, kind: &str) {
    let mut bench = Bench::new(name, layout, &ERASED);
    if name == "arcade" {
        for game in Screen::Menu.games() {
            bench.play(Control::Open(game));
            play_out(&mut bench, hands());
            bench.play(Menu);
        }
    } else {
        play_out(&mut bench, hands());
    }
    finish(bench, kind);
}

/// Repeats Simon's sequence as the buzzer gave it, then presses a wrong pad.
fn simon(bench: &mut Bench, rounds: usize) {
    const PAD_TONES: [u16; 4] = [392, 330, 262, 196];
    let pad = |hertz: u16| {
        PAD_TONES
            .iter()
            .position(|pad| pad.abs_diff(hertz) <= 1)
            .unwrap() as u8
    };
    bench.play(Proceed);
    for round in 1..=rounds + 1 {
        let heard: Vec<u16> = bench.tones.iter().filter_map(|&(_, tone)| tone).collect();
        let [heard, native] =
            [&heard, &bench.twin.tones].map(|tones| &tones[tones.len() - round..]);
        let pads: Vec<u8> = heard.iter().copied().map(pad).collect();
        assert!(native.iter().copied().map(pad).eq(pads.iter().copied()));
        if round > rounds {
            return bench.play(Spot((pads[0] + 1) % 4));
        }
        pads.into_iter().for_each(|pad| bench.play(Spot(pad)));
    }
}

fn kids(layout: &Layout, kind: &str) {
    let mut bench = Bench::new("kids", layout, &ERASED);
    let games = hands().div_ceil(20);
    for game in [Screen::TicTacToe, Screen::Dots] {
        bench.play(Open(game));
        for _ in 0..games {
            bench.play(Level);
            play_out(&mut bench, 1);
        }
        bench.play(Menu);
    }
    bench.play(Open(Screen::Simon));
    simon(&mut bench, 2 + games as usize);
    bench.play(Menu);
    finish(bench, kind);
}

macro_rules! on_both_panels {
    ($($name:ident: $play:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn with_our_project() {
                $play(&OURS, "our project");
            }

            #[test]
            fn on_a_shop_panel() {
                $play(&SHOP, "shop panel");
            }
        }
    )*};
}

on_both_panels! {
    arcade: |layout, kind| cards("arcade", layout, kind);
    blackjack: |layout, kind| cards("blackjack", layout, kind);
    draw: |layout, kind| cards("draw", layout, kind);
    video: |layout, kind| cards("video", layout, kind);
    kids: kids;
}

#[test]
fn the_dealers_cards_come_half_a_second_apart() {
    let mut bench = Bench::new("draw", &OURS, &ERASED);
    while bench
        .twin
        .console
        .games()
        .draw()
        .board()
        .showdown()
        .is_none()
    {
        bench.sent.clear();
        bench.play(Proceed);
    }
    let is_turned = |line: &str| line.starts_with('d') && line.get(2..7) == Some(".pic=");
    let turned: Vec<u64> = bench
        .sent
        .iter()
        .filter(|(_, line)| is_turned(line))
        .map(|&(at, _)| at)
        .collect();
    let pause = (turned[4] - turned[0]) / 4;
    println!("the dealer's pause: {pause} ms");
    assert!((490..=510).contains(&pause), "{turned:?}");
}

#[test]
fn a_touch_while_the_robot_thinks_is_not_lost() {
    let mut bench = Bench::new("kids", &OURS, &ERASED);
    bench.play(Open(Screen::TicTacToe));
    bench.play(Level);
    bench.touch(Spot(1));
    bench.twin.settle();
    // Its pause is over, and the longest search of the game has begun.
    bench.run_for(530);
    bench.touch(Level);
    bench.catch_up(500);
    assert!(bench.mega.take_longest_loop_ms() > 60, "it was thinking");
    bench.check_health();
}

#[test]
fn it_follows_the_panels_rate_and_survives_its_quirks_and_resets() {
    for (baud, ends_at) in [
        (2400, 2400),
        (57_600, 57_600),
        (115_200, 250_000),
        (250_000, 250_000),
    ] {
        let layout = arcade_console::PROJECT.replace(" sys2=", &format!(" baud={baud} sys2="));
        let layout = layout
            .parse::<Layout>()
            .unwrap()
            .with_quirk(Quirk::AckAfterData);
        let mut bench = Bench::new(
            "blackjack",
            &layout.with_quirk(Quirk::RefuseAfterConnect),
            &ERASED,
        );
        bench.play(Deal);
        bench.panel.reset();
        bench.catch_up(0);
        assert_eq!(bench.panel.baud(), ends_at);
        bench.check_health();
    }
}

#[test]
fn the_jumpers_turn_the_picture_and_paint_over_a_demo() {
    let mut bench = Bench::unsettled(
        "blackjack",
        &SHOP.clone().with_quirk(Quirk::Portrait),
        &ERASED,
    );
    bench.twin.console.set_portrait(true);
    bench.mega.fit_jumper(22);
    bench.mega.fit_jumper(24);
    bench.catch_up(0);
    bench.play(More);
    bench
        .panel
        .receive(b"bkcmd=0\xff\xff\xffcls 0\xff\xff\xffbkcmd=3\xff\xff\xff");
    bench.panel.take_output();
    bench.catch_up(0);
    assert_eq!(
        bench
            .sent
            .iter()
            .filter(|(_, line)| line == "sendxy=1")
            .count(),
        1
    );
}
