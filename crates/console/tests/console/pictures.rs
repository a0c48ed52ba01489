//! Each screen against a stored picture. `UPDATE_PICTURES=1` rewrites them: look before committing.

use std::{env, fs::File, io::BufReader, path::Path};

use arcade_console::{Control::*, Program, Screen};
use arcade_nextion::emulator::{Layout, Panel};

use crate::{kids, rig::*};

/// One step of RGB565, by which platforms may round the edge of a curve differently.
const TOLERANCE: u8 = 9;

fn compare(panel: &Panel, name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png"));
    let (width, height) = panel.size();
    let shown = panel.rgba();
    if env::var_os("UPDATE_PICTURES").is_some() {
        let mut encoder =
            png::Encoder::new(File::create(&path).unwrap(), width.into(), height.into());
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&shown)
            .unwrap();
    }
    let mut reader = png::Decoder::new(BufReader::new(File::open(&path).unwrap()))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (width.into(), height.into()));
    let mut stored = vec![0; shown.len()];
    reader.next_frame(&mut stored).unwrap();
    let differing = shown
        .iter()
        .zip(stored)
        .filter(|(a, b)| a.abs_diff(*b) > TOLERANCE)
        .count();
    assert_eq!(differing, 0, "{name} differs from its picture");
}

/// Ours, a shop panel of the same size, the smallest, and the 7-inch one.
fn panels() -> [(Layout, &'static str); 4] {
    let blank = |model| Layout::blank(model).unwrap();
    [
        (OURS.clone(), "project"),
        (SHOP.clone(), "shop"),
        (blank("NX3224"), "small"),
        (blank("NX8048"), "large"),
    ]
}

#[test]
fn every_screen_on_both_sorts_of_panel() {
    for (layout, kind) in &panels() {
        let shot = |rig: &Rig, name| compare(&rig.panel, &format!("{kind}-{name}"));
        let mut rig = Rig::new(layout, Program::Arcade, BLACKJACK_CARDS);
        shot(&rig, "menu");
        rig.play(&[Open(Screen::Blackjack)]);
        shot(&rig, "blackjack-bet");
        rig.play(&[More, Deal, Hit]);
        shot(&rig, "blackjack-hand");
        rig.play(&[Stand]);
        shot(&rig, "blackjack-result");

        let mut rig = Rig::new(layout, Program::Draw, DRAW_CARDS);
        for control in draw_hand() {
            rig.play(&[control]);
            match control {
                More => shot(&rig, "draw-bet"),
                Mark(4) => shot(&rig, "draw-discard"),
                _ => {}
            }
        }
        shot(&rig, "draw-showdown");

        let mut rig = Rig::new(layout, Program::Video, VIDEO_CARDS);
        shot(&rig, "video-ready");
        rig.play(&[Proceed, Mark(0), Mark(1), Mark(3), Mark(4), Proceed]);
        shot(&rig, "video-win");
    }
}

#[test]
fn the_kids_screens_on_both_sorts_of_panel() {
    for (layout, kind) in &panels() {
        let shot = |rig: &Rig, name| compare(&rig.panel, &format!("{kind}-{name}"));
        let mut rig = Rig::new(layout, Program::Kids, "");
        shot(&rig, "kids-menu");
        rig.play(&[Open(Screen::TicTacToe)]);
        kids::play_out(&mut rig);
        shot(&rig, "tic-tac-toe-over");
        rig.play(&[Menu, Open(Screen::Dots)]);
        for _ in 0..10 {
            rig.play(&rig.open_spots()[..1]);
        }
        shot(&rig, "dots");
        rig.play(&[Menu, Open(Screen::Simon)]);
        shot(&rig, "simon-ready");
        kids::tap(&mut rig, Proceed);
        rig.run_until(|rig| rig.console.tone().is_some() && rig.console.is_drawn());
        shot(&rig, "simon-lit");
    }
}

#[test]
fn shop_panels_of_other_sizes() {
    for model in ["NX4024", "NX4827", "NX1060"] {
        let mut rig = Rig::new(&Layout::blank(model).unwrap(), Program::Draw, DRAW_CARDS);
        rig.play(&draw_hand());
        compare(&rig.panel, &format!("shop-{model}"));
    }
}

#[test]
fn the_bench_page_with_every_component_and_letter() {
    let mut panel = Panel::new(OURS.clone());
    let letters: String = ('!'..='~').collect();
    let (first, second) = letters.split_at(44);
    let write =
        |y, text: &str| format!("xstr 0,{y},480,26,1,WHITE,0,1,1,3,{text:?}").replace("\\'", "'");
    for instruction in [
        "page bench",
        "n0.val=-42",
        "bt0.val=1",
        &write(264, first),
        &write(290, second),
    ] {
        panel.receive(instruction.as_bytes());
        panel.receive(&arcade_nextion::END);
    }
    compare(&panel, "project-bench");
}
