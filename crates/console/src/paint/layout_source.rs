//! Writes the second part of `arcade.layout` from the games' own slots and pictures, and checks
//! that the file is up to date. `UPDATE_PICTURES=1` rewrites it.

extern crate std;

use std::{env, format, fs, string::String, vec::Vec};

use arcade_rules::Seed;

use super::project::{ATTRIBUTES, BUTTON_WIDTHS, PROJECT, designed_style, numbers};
use crate::{
    area::{Area, Point},
    catalogue::{Program, Screen},
    game::Shelf,
    games::Games,
    link::SIGNATURE,
    look::Style,
    pen::Pen,
    scene::Scene,
    slot::{Align, Content, Font, MAX_SLOTS, MAX_TEXT_SLOTS, Slot},
};

const MARKER: &str = "# All below is written from the games' source: see docs/own-game.md.\n";

const BENCH_PAGE: u8 = 3;
const BENCH: &str = r#"
# The console never shows this page. It has one component of each kind, to try instructions on.
page bench pic=0
  text t0 x=20 y=50 w=440 h=36 txt_maxl=40 txt="Hello"
  number n0 x=20 y=100 w=200 h=36
  button b0 x=20 y=150 w=120 h=48 txt="Button" send=both
  dual-button bt0 x=160 y=150 w=120 h=48 txt="Switch" send=both
  picture p0 x=398 y=110 w=62 h=84 pic=3
  hotspot m0 x=398 y=110 w=62 h=84 send=both
  progress j0 x=20 y=216 w=440 h=24 val=40 pco=#f8c850 bco=#082820
  number kept x=240 y=100 w=140 h=36 scope=global
"#;

/// What follows `image N`.
#[derive(Default)]
struct Image(String);

impl Pen for Image {
    fn sheet(&mut self, (w, h): Point, colour: u16, behind: u16) {
        self.0 += &format!("w={w} h={h} bco={behind}\n");
        if colour != behind {
            self.0 += &format!("  box r={} fill={colour}\n", (w.min(h) / 5).min(14));
        }
    }

    fn fill(&mut self, Area { x, y, w, h }: Area, colour: u16) {
        self.0 += &format!("  box x={x} y={y} w={w} h={h} fill={colour}\n");
    }

    fn disc(&mut self, (x, y): Point, radius: i16, colour: u16) {
        self.0 += &format!("  disc x={x} y={y} r={radius} fill={colour}\n");
    }

    fn stroke(&mut self, (x1, y1): Point, (x2, y2): Point, radius: i16, colour: u16) {
        let width = 2 * radius;
        self.0 += &format!("  path stroke={colour} width={width} d=\"M{x1} {y1}L{x2} {y2}\"\n");
    }

    fn triangle(&mut self, corners: [Point; 3], colour: u16) {
        let corners = corners.map(|(x, y)| format!("{x} {y}")).join("L");
        self.0 += &format!("  path fill={colour} d=\"M{corners}Z\"\n");
    }
}

fn images(games: &Games, screen: Screen) -> String {
    let drawn = (0..=u8::MAX).map(|picture| {
        let mut image = Image::default();
        games.game(screen).unwrap().draw(picture, &mut image);
        image.0
    });
    let drawn: Vec<String> = drawn.take_while(|image| !image.is_empty()).collect();
    let listed = usize::from(screen.pictures());
    assert_eq!(
        drawn.len(),
        listed,
        "{screen:?}'s pictures, in the catalogue"
    );
    let numbered = (screen.first_picture()..).zip(drawn);
    numbered
        .map(|(id, image)| format!("image {id} {image}"))
        .collect()
}

fn backdrop_picture(screen: Screen) -> u8 {
    match (screen, screen.menu()) {
        (Screen::Menu, _) => 1,
        (_, Screen::Menu) => 0,
        (Screen::KidsMenu, _) => 36,
        _ => 37,
    }
}

fn component(scene: &Scene, slot: &Slot) -> String {
    let Slot { name, area, .. } = slot;
    let look = scene.look(slot);
    let style = designed_style(slot).unwrap_or(look.style);
    let words = |font: Font| {
        format!(
            " font={} picc={}",
            font as u8,
            backdrop_picture(scene.screen)
        )
    };
    let (kind, mut settings, longest) = match slot.content {
        Content::Hotspot(_) => ("hotspot", String::new(), 0),
        Content::Picture { .. } | Content::Emblem(_, None) => ("picture", String::new(), 0),
        Content::Place(..) | Content::Emblem(..) => {
            ("text", format!(" font={} ycen=0", Font::Rank as u8), 2)
        }
        Content::Caption(_, font) | Content::Heading(.., font) => ("text", words(font), 60),
        Content::Summary(_) => ("text", words(Font::Money), 24),
        Content::Waiting(_) => ("text", words(Font::Small), 24),
        Content::Button(_) => {
            assert!(
                BUTTON_WIDTHS.contains(&area.w),
                "{name} must be one of {BUTTON_WIDTHS:?} wide"
            );
            let font = if matches!(area.w, 56 | 76 | 146) {
                Font::Narrow
            } else {
                Font::Body
            };
            ("button", format!(" font={} pco2=#88b0a0", font as u8), 16)
        }
    };
    if style != Style::Hidden {
        let set = ATTRIBUTES.into_iter().zip(numbers(scene, slot, style));
        for (attribute, value) in set.filter(|&(_, value)| value != 0) {
            settings += &format!(" {attribute}={value}");
        }
    }
    if slot.align != Align::Centre {
        settings += &format!(" xcen={}", slot.align as u8);
    }
    if longest > 0 {
        settings += &format!(" txt_maxl={longest}");
    }
    if designed_style(slot).is_none() && !look.text.is_empty() {
        settings += &format!(" txt=\"{}\"", look.text);
    }
    if slot.control().is_some() {
        settings += " send=both";
    }
    let Area { x, y, w, h } = area;
    format!("  {kind} {name} x={x} y={y} w={w} h={h}{settings}")
}

fn page(games: &Games, screen: Screen) -> String {
    let scene = Scene::new(Program::Arcade, screen, games);
    let name = match screen {
        Screen::Menu => "home".into(),
        _ => format!("{screen:?}").to_lowercase(),
    };
    let mut lines = format!("\npage {name} pic={}\n", backdrop_picture(screen));
    for (index, slot) in scene.slots().enumerate() {
        let has_words = !matches!(designed_style(&slot), None | Some(Style::Picture(_)));
        let limit = if has_words { MAX_TEXT_SLOTS } else { MAX_SLOTS };
        assert!(
            index < limit,
            "{screen:?}'s {} must be among its first {limit} slots",
            slot.name
        );
        lines += &format!("{}   # id {}\n", component(&scene, &slot), index + 1);
    }
    lines
}

#[test]
fn the_layout_is_written_from_the_games() {
    let games = Games::new(Seed::from_number(1));
    let (by_hand, _) = PROJECT.split_once(MARKER).unwrap();
    assert!(by_hand.contains(&format!(" sys2={SIGNATURE}\n")));
    let mut layout = format!("{by_hand}{MARKER}");
    layout.extend(Screen::GAMES.iter().map(|&game| images(&games, game)));
    let screens = [&[Screen::Menu, Screen::KidsMenu], Screen::GAMES].concat();
    for number in 0..=screens.len() as u8 {
        match screens.iter().find(|&&screen| screen as u8 == number) {
            Some(&screen) => layout += &page(&games, screen),
            None if number == BENCH_PAGE => layout += BENCH,
            None => panic!("no screen has page {number}"),
        }
    }
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/arcade.layout"),
            layout,
        )
        .unwrap();
    } else {
        assert!(
            layout == PROJECT,
            "arcade.layout is stale: test with UPDATE_PICTURES=1"
        );
    }
}
