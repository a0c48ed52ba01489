//! The emulator as the panels that makers report.

use arcade_nextion::emulator::{Layout, Panel, Quirk};

fn panel(quirk: Quirk) -> Panel {
    let mut panel = Panel::new(Layout::blank("NX3224").unwrap().with_quirk(quirk));
    replies(&mut panel, "bkcmd=3");
    panel
}

/// Without the terminators.
fn replies(panel: &mut Panel, instructions: &str) -> Vec<u8> {
    for instruction in instructions.split(';') {
        panel.receive(&[instruction.as_bytes(), b"\xff\xff\xff"].concat());
    }
    panel
        .take_output()
        .into_iter()
        .filter(|&byte| byte != 0xff)
        .collect()
}

#[test]
fn old_firmware_acknowledges_a_question() {
    assert_eq!(
        replies(&mut panel(Quirk::AckBeforeData), "get \"a\""),
        b"\x01\x70a"
    );
    assert_eq!(
        replies(&mut panel(Quirk::AckAfterData), "get \"a\""),
        b"\x70a\x01"
    );
    assert_eq!(
        replies(&mut panel(Quirk::AckAfterData), "bkcmd=2;get \"a\""),
        b"\x70a"
    );
}

#[test]
fn the_instruction_after_connect_is_lost() {
    for (quirk, reply) in [
        (Quirk::LoseAfterConnect, &b""[..]),
        (Quirk::RefuseAfterConnect, b"\x1a"),
    ] {
        let mut panel = panel(quirk);
        replies(&mut panel, "connect");
        assert_eq!(replies(&mut panel, "sys0=5"), reply);
        assert_eq!(replies(&mut panel, "get sys0"), b"\x71\0\0\0\0");
    }
}

#[test]
fn a_demo_paints_over_what_was_drawn() {
    for quirk in [Quirk::DemoGauge, Quirk::DemoPages, Quirk::DemoRepaint] {
        let mut panel = panel(quirk);
        replies(&mut panel, "cls 7");
        panel.advance(999);
        assert!(panel.pixels().iter().all(|&pixel| pixel == 7), "{quirk}");
        panel.advance(4001);
        assert!(panel.pixels().iter().any(|&pixel| pixel != 7), "{quirk}");
        assert_eq!(panel.page(), u8::from(quirk == Quirk::DemoPages));
    }
}

#[test]
fn a_portrait_panel_reports_where_a_finger_lifts() {
    let mut panel = panel(Quirk::Portrait);
    assert_eq!(panel.size(), (240, 320));
    replies(&mut panel, "sendxy=1");
    panel.press(1, 2);
    panel.slide(3, 999);
    panel.release();
    assert_eq!(
        replies(&mut panel, ""),
        b"\x67\0\x01\0\x02\x01\x67\0\x03\x01\x3f\0"
    );
}

#[test]
fn rand_takes_every_value_that_randset_allows() {
    let mut panel = panel(Quirk::Portrait);
    replies(&mut panel, "randset 1,6");
    let rolls: std::collections::BTreeSet<u8> = (0..60)
        .map(|_| replies(&mut panel, "prints rand,1")[0])
        .collect();
    assert!(rolls.into_iter().eq(1..=6));
}

#[test]
fn a_quirk_parses_from_its_name() {
    for &quirk in Quirk::ALL {
        assert_eq!(quirk.to_string().to_uppercase().parse(), Ok(quirk));
    }
    assert!(
        "wobbly"
            .parse::<Quirk>()
            .unwrap_err()
            .contains("ack-before-data")
    );
}
