use arcade_nextion::{
    END,
    emulator::{Panel, Timing},
};

fn panel() -> Panel {
    let mut panel = Panel::new(include_str!("../sample.layout").parse().unwrap());
    ask(&mut panel, "bkcmd=3");
    panel
}

/// The output in hex, with a terminator as `.`.
fn output(panel: &mut Panel) -> String {
    let hex: String = panel
        .take_output()
        .iter()
        .rev()
        .map(|byte| format!("{byte:02X} "))
        .collect();
    let backwards = hex.replace("FF FF FF", ".");
    backwards
        .split_whitespace()
        .rev()
        .collect::<Vec<_>>()
        .join(" ")
}

fn ask(panel: &mut Panel, instructions: &str) -> String {
    for instruction in instructions.split(';') {
        panel.receive(&[instruction.as_bytes(), &END].concat());
    }
    output(panel)
}

fn tap(panel: &mut Panel, x: u16, y: u16) -> String {
    panel.press(x, y);
    panel.release();
    output(panel)
}

fn pixel(panel: &Panel, x: usize, y: usize) -> u16 {
    panel.pixels()[y * 320 + x]
}

fn count(panel: &Panel, colour: u16) -> usize {
    panel
        .pixels()
        .iter()
        .filter(|&&pixel| pixel == colour)
        .count()
}

#[test]
fn each_exchange_in_the_data_file_holds() {
    let lines = include_str!("../exchanges.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (instructions, expected) = line.rsplit_once(" =>").unwrap();
        let mut panel = panel();
        let (before, last) = instructions.rsplit_once(';').unwrap_or(("", instructions));
        ask(&mut panel, before);
        let spelt_out = |hex: &str| hex.trim().replace('.', "FF FF FF");
        assert_eq!(
            spelt_out(&ask(&mut panel, last)),
            spelt_out(expected),
            "{line}"
        );
    }
}

#[test]
fn a_refused_instruction_harms_nothing() {
    let mut panel = panel();
    let before = panel.pixels().to_vec();
    let replies = ask(
        &mut panel,
        "t0.txt=\"open;fill 0,0,9;j0.val=101;p0.pic=9;get t0.txt",
    );
    assert_eq!(replies, "1A . 1E . 1C . 04 . 70 48 69 .");
    assert!(panel.pixels() == before);
}

#[test]
fn connect_is_answered_at_every_level_and_as_a_broadcast() {
    for level in 0..4 {
        let mut panel = panel();
        ask(&mut panel, &format!("bkcmd={level}"));
        panel.receive(b"\xff\xff\xffconnect\xff\xff\xff\xff\xffconnect\xff\xff\xff");
        let reply =
            b"comok 1,30601-0,NX3224T024_011R,163,61488,0123456789ABCDEF,16777216\xff\xff\xff";
        assert_eq!(panel.take_output(), reply.repeat(2));
    }
}

#[test]
fn touches_are_sent_for_the_edges_that_the_layout_ticks() {
    let mut panel = panel();
    assert_eq!(tap(&mut panel, 5, 85), "65 00 03 01 . 65 00 03 00 .");
    assert_eq!(tap(&mut panel, 5, 125), "65 00 04 00 .");
    assert_eq!(
        (ask(&mut panel, "get bt0.val"), pixel(&panel, 0, 120)),
        ("71 01 00 00 00 .".into(), 31)
    );
    assert_eq!(tap(&mut panel, 205, 5), "65 00 06 01 .");
    assert_eq!(tap(&mut panel, 5, 5) + &tap(&mut panel, 320, 5), "");
    for off in ["vis b0,0", "tsw b0,0", "tsw 255,0"] {
        ask(&mut panel, &format!("page 0;{off}"));
        assert_eq!(tap(&mut panel, 5, 85), "", "{off}");
    }
    ask(&mut panel, "page 1;sendxy=1");
    let both = "67 01 2C 00 1E 01 . 65 01 00 01 . 67 01 2C 00 1E 00 . 65 01 00 00 .";
    assert_eq!(tap(&mut panel, 300, 30), both);
}

#[test]
fn a_button_looks_pressed_and_a_page_change_swallows_its_release() {
    let mut panel = panel();
    panel.press(5, 85);
    assert_eq!(pixel(&panel, 0, 80), 48192);
    ask(&mut panel, "page 0");
    panel.release();
    assert_eq!(
        (output(&mut panel), pixel(&panel, 0, 80)),
        (String::new(), 33840)
    );
}

#[test]
fn shapes_cover_the_documented_pixels() {
    let painted = |instruction| {
        let mut panel = panel();
        assert_eq!(
            ask(&mut panel, &format!("cls 0;{instruction}")),
            "01 . 01 ."
        );
        let lit = || (0..320 * 240).filter(|&at| panel.pixels()[at] != 0);
        let (first, last) = (lit().next().unwrap(), lit().next_back().unwrap());
        (
            lit().count(),
            (first % 320, first / 320),
            (last % 320, last / 320),
        )
    };
    assert_eq!(painted("fill 10,20,3,4,RED"), (12, (10, 20), (12, 23)));
    assert_eq!(painted("draw 10,20,13,24,RED"), (14, (10, 20), (13, 24)));
    assert_eq!(painted("line 10,20,14,24,RED"), (5, (10, 20), (14, 24)));
    assert_eq!(
        painted("fill 318,238,99999,99999,RED"),
        (4, (318, 238), (319, 239))
    );
    assert_eq!(painted("pic 310,5,0"), (200, (310, 5), (319, 24)));
    assert_eq!(painted("picq 7,8,2,2,1"), (4, (7, 8), (8, 9)));
    assert_eq!(painted("xpic 1,2,30,30,15,15,0"), (25, (1, 2), (5, 6)));
    assert_eq!(
        painted("xstr 5,5,40,20,0,RED,BLUE,1,1,1,\"a,b\""),
        (800, (5, 5), (44, 24))
    );
    let (solid, top, bottom) = painted("cirs 50,50,10,RED");
    assert_eq!((top.1, bottom.1), (40, 60));
    assert!((314..=360).contains(&solid) && painted("cir 50,50,10,RED").0 < 80);
}

#[test]
fn components_repaint_by_themselves_unless_paused() {
    let mut panel = panel();
    ask(&mut panel, "j0.val=25");
    assert_eq!(count(&panel, 31), 500);
    ask(&mut panel, "ref_stop;j0.val=50");
    assert_eq!(count(&panel, 31), 500);
    ask(&mut panel, "ref_star");
    assert_eq!(count(&panel, 31), 1000);
    ask(&mut panel, "cls BLACK;ref j0");
    assert_eq!((count(&panel, 31), pixel(&panel, 300, 200)), (1000, 0));
    ask(&mut panel, "ref 0;vis p0,0");
    assert_eq!(pixel(&panel, 200, 0), 0xffff);
    ask(&mut panel, "fill 300,200,5,5,0;page 0");
    assert_eq!(
        [pixel(&panel, 200, 0), pixel(&panel, 300, 200)],
        [63488, 0xffff]
    );
}

#[test]
fn it_sleeps_and_wakes_by_itself() {
    let mut panel = panel();
    ask(&mut panel, "thsp=3;thup=1;sendxy=1;wup=1");
    panel.advance(2999);
    assert_eq!(output(&mut panel), "");
    panel.advance(1);
    assert_eq!(output(&mut panel), "86 .");
    assert!(panel.rgba().chunks(4).all(|pixel| pixel == [0, 0, 0, 255]));
    assert_eq!(
        tap(&mut panel, 5, 85),
        "68 00 05 00 55 01 . 87 . 67 00 05 00 55 00 ."
    );
    assert_eq!(panel.page(), 1);

    ask(&mut panel, "thsp=0;ussp=3;usup=1");
    panel.advance(3000);
    assert_eq!(ask(&mut panel, "get sleep"), "86 . 87 . 71 00 00 00 00 .");
    ask(&mut panel, "cls WHITE;dim=20");
    assert_eq!(panel.rgba()[..4], [51, 51, 51, 255]);
}

#[test]
fn a_busy_panel_keeps_the_first_1024_bytes_and_reports_once() {
    let mut panel = panel();
    panel.set_timing(Timing::Device);
    assert_eq!(ask(&mut panel, "page 0"), "01 .");
    assert_eq!(ask(&mut panel, &"n0.val+=1;".repeat(200)), "");
    panel.advance(399);
    assert_eq!(output(&mut panel), "");
    panel.advance(1);
    assert_eq!(
        output(&mut panel),
        format!("24 .{}", " 01 .".repeat(1024 / 12))
    );
    assert_eq!(ask(&mut panel, "get n0.val"), "71 55 00 00 00 .");
}

#[test]
fn a_delay_is_answered_when_it_ends() {
    let mut panel = panel();
    assert_eq!(ask(&mut panel, "delay=200;sendme"), "");
    panel.advance(200);
    assert_eq!(output(&mut panel), "01 . 66 00 .");
}

#[test]
fn an_instruction_longer_than_the_buffer_is_lost_alone() {
    let replies = ask(
        &mut panel(),
        &format!("t0.txt=\"{}\";get t0.txt", "x".repeat(5000)),
    );
    assert_eq!(replies, "24 . 70 48 69 .");
}

#[test]
fn a_restart_loses_what_arrives_meanwhile() {
    let mut panel = panel();
    panel.set_timing(Timing::Device);
    assert_eq!(ask(&mut panel, "rest;bkcmd=3"), "");
    panel.advance(250);
    assert_eq!(
        ask(&mut panel, "get bkcmd"),
        "00 00 00 . 88 . 71 02 00 00 00 ."
    );
}
