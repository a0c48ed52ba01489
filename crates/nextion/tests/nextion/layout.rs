use arcade_nextion::emulator::{Layout, Panel, Picture};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const SAMPLE: &str = include_str!("../sample.layout");

#[test]
fn a_layout_reads_alike_however_an_editor_saved_it() {
    let pixels = |text: &str| Panel::new(text.parse().unwrap()).pixels().to_vec();
    let variants = [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', " \r").replace(' ', "\t"),
        SAMPLE.trim_end().replace("WHITE", "white"),
    ];
    assert!(variants.iter().all(|text| pixels(text) == pixels(SAMPLE)));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let head = "nextion-layout 1\npanel NX3224\nfont 0 height=20\nimage 0 w=9 h=9\npage main\n";
    for (line, cause) in [
        ("slider h0 x=0 y=0 w=9 h=9", "\"slider\" is not a keyword"),
        ("text t0 x=0 y=0 w=9", "text needs h="),
        (
            "text t0 x=300 y=0 w=21 h=9",
            "w is \"21\", but must be from 1 to 20",
        ),
        ("text t0 x = 0", "not key=value"),
        ("text t0 x=0 x=1", "set twice"),
        (
            "text t0 x=0 y=0 w=9 h=9 val=1",
            "text has no setting \"val\"",
        ),
        ("text t0 x=0 y=0 w=9 h=9 font=1", "no `font 1` line"),
        ("text t0 x=0 y=0 w=9 h=9 pic=1", "no `image 1` line"),
        (
            "text t0 x=0 y=0 w=9 h=9 txt=\"eleven byte\"",
            "txt_maxl is 10",
        ),
        ("text t0 x=0 y=0 w=9 h=9 txt=\"open", "not closed"),
        (
            "text t0 x=0 y=0 w=9 h=9 send=often",
            "none, press, release, both",
        ),
        ("text 9lives x=0 y=0 w=9 h=9", "is not a name"),
        ("page main", "used twice"),
        ("font 2 height=9", "the next font is number 1"),
        ("path fill=RED d=\"M0 0L1e30 5\"", "path"),
        ("path fill=RED d=\"round\"", "not SVG path data"),
        (
            "text t0 x=0 y=0 w=9 h=9 txt=caf\u{fffd}",
            "save the layout as UTF-8",
        ),
        ("box", "needs fill= or stroke="),
        ("image 1 file=a.png", "\"a.png\""),
    ] {
        let error = format!("{head}{line}")
            .parse::<Layout>()
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with("line 6: ") && error.contains(cause),
            "{line}: {error}"
        );
    }
    for (text, cause) in [
        ("", "needs `nextion-layout 1`"),
        ("nextion-layout 2", "reads version 1"),
        ("nextion-layout 1\npanel ILI9341", "not a model"),
        (&" ".repeat(2 << 20), "over the limit"),
    ] {
        assert!(
            text.parse::<Layout>()
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn pictures_may_come_from_files_and_a_panel_may_stand_upright() {
    let text = "nextion-layout 1\npanel NX3224 orientation=portrait\nimage 0 file=\"my logo.png\"\npage main pic=0";
    let load = |name: &str| Picture::new(2, 1, vec![7, name.len() as u16]).ok_or(String::new());
    let panel = Panel::new(Layout::parse_with(text, load).unwrap());
    assert_eq!(
        (panel.size(), &panel.pixels()[..3]),
        ((240, 320), &[7, 11, 0xffff][..])
    );
}

#[test]
fn no_damage_to_a_layout_panics() {
    let shapes = "image 2 w=40 h=30\npath x=5 scale=90 width=3 fill=RED stroke=BLUE d=\"M0 0A9 9 0 0 1 20 20C1 2 30 4 5 26Q9 9 9 9Z\"\n";
    let scraps = [
        "0", "9", "999", "-", ".", "e9", " ", "\n", "=", "\"", "#", "é", "\\", "M", "a", "z",
    ];
    let mut accepted = 0;
    for seed in 0..1500 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut text = format!("{}{shapes}", SAMPLE.replace("w=320 h=240", "w=32 h=24"));
        let from = if seed % 2 == 0 {
            0
        } else {
            text.len() - shapes.len()
        };
        for _ in 0..random.random_range(1..4) {
            let at = text.floor_char_boundary(random.random_range(from..text.len()));
            text.insert_str(at, scraps.choose(&mut random).unwrap());
        }
        accepted += text.parse().map(Panel::new).iter().count();
    }
    assert!((50..1450).contains(&accepted), "{accepted}");
}

fn drawn(lines: &str) -> Vec<u16> {
    let layout = format!("nextion-layout 1\npanel nx3224t024\nfont 0 height=20\n{lines}");
    Panel::new(layout.parse().unwrap()).pixels().to_vec()
}

#[test]
fn what_people_write_means_what_they_meant() {
    let text = |txt| format!("page a\ntext t x=0 y=0 w=99 h=30 {txt}");
    let path = |d| format!("image 0 w=30 h=30\npath stroke=RED width=3 d=\"{d}\"\npage a pic=0");
    for (written, meant) in [
        ("page a bco=#f80".into(), "page a bco=#ff8800".into()),
        (
            "page a bco=RED # caf\u{fffd}".into(),
            "page a bco=RED".into(),
        ),
        (text("txt=“Hi there”"), text("txt=\"Hi there\"")),
        (path("M1e-3 2L2.5E1 5"), path("M0.001 2L25 5")),
        (path("M1.5.2e2l2e+1-1e1"), path("M1.5 20l20-10")),
    ] {
        assert!(drawn(&written) == drawn(&meant), "{written}");
        assert!(drawn(&written) != drawn("page a"), "{written}");
    }
    let text = "nextion-layout 1\npanel NX3224\nimage 0 file=\"pics\\red.png\"\npage a";
    let refusal = Layout::parse_with(text, |name| Err(format!("no {name}"))).unwrap_err();
    assert!(
        refusal.to_string().ends_with("no pics/red.png"),
        "{refusal}"
    );
}

#[test]
fn a_line_wraps_only_where_it_is_asked_to() {
    let text = |rest| drawn(&format!("page a\ntext t x=0 y=0 w=45 h=60 {rest}"));
    assert!(text("isbr=1 txt=OOOOO") == text("txt=\"OOO\\rOO\""));
    assert!(text("txt=OOOOO") != text("isbr=1 txt=OOOOO"));
}

#[test]
fn paths_that_would_take_minutes_to_draw_are_refused() {
    let zigzag: String = (0..400)
        .map(|x| format!("L{} {}", 2 * x, x % 2 * 999))
        .collect();
    let shape = format!("path stroke=RED width=64 d=\"M0 0{zigzag}\"\n");
    let layout = format!(
        "nextion-layout 1\npanel NX1060\nimage 0 w=1024 h=1024\n{}page a",
        shape.repeat(20)
    );
    let refusal = layout.parse::<Layout>().unwrap_err().to_string();
    assert!(refusal.contains("too long ones"), "{refusal}");
}
