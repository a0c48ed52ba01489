//! The console against each quirk that makers report.

use arcade_console::{Control::*, PanelKind, Program};
use arcade_nextion::{
    END,
    emulator::{Layout, Quirk},
};

use crate::rig::*;

fn greetings(rig: &Rig) -> usize {
    rig.sent.iter().filter(|line| *line == "connect").count()
}

fn played(layout: &Layout, paced: bool) -> Rig {
    let mut rig = Rig::unsettled(
        layout,
        Program::Blackjack,
        games(Program::Blackjack, BLACKJACK_CARDS),
    );
    rig.paced = paced;
    rig.settle();
    rig.play(&BLACKJACK_HAND);
    rig.run_for(10_000);
    rig
}

#[test]
fn old_firmware_and_a_lost_instruction_cost_no_second_greeting() {
    use Quirk::*;
    for (layout, kind) in [(&*OURS, PanelKind::Project), (&*SHOP, PanelKind::Shop)] {
        for paced in [false, true] {
            let sound = played(layout, paced);
            for ack in [None, Some(AckBeforeData), Some(AckAfterData)] {
                for loss in [None, Some(LoseAfterConnect), Some(RefuseAfterConnect)] {
                    let quirks = ack.into_iter().chain(loss);
                    let rig = played(&quirks.fold(layout.clone(), Layout::with_quirk), paced);
                    let case = format!("{kind:?} {ack:?} {loss:?}");
                    assert_eq!(rig.console.panel(), Some(kind), "{case}");
                    assert_eq!(greetings(&rig), greetings(&sound), "{case}");
                    assert!(rig.panel.pixels() == sound.panel.pixels(), "{case}");
                }
            }
        }
    }
}

/// For how many of 600 looks in a minute the game is on a demo's screen, whole.
fn looks_right(quirk: Quirk, redraw_ms: Option<u32>) -> usize {
    let sound = Rig::new(&SHOP, Program::Blackjack, "");
    let mut rig = Rig::new(&SHOP.clone().with_quirk(quirk), Program::Blackjack, "");
    rig.console.set_redraw_ms(redraw_ms);
    let looks = (0..600).filter(|_| {
        rig.run_for(100);
        rig.panel.pixels() == sound.panel.pixels()
    });
    looks.count()
}

#[test]
fn a_demo_is_quietened_caught_or_painted_over() {
    assert_eq!(looks_right(Quirk::DemoGauge, None), 600);
    assert!(looks_right(Quirk::DemoPages, None) > 500);
    assert!(
        looks_right(Quirk::DemoRepaint, None) < 60,
        "it leaves no sign"
    );
    assert!(looks_right(Quirk::DemoRepaint, Some(1000)) > 450);
}

#[test]
fn a_portrait_panel_shows_the_same_game_turned() {
    let wide = played(&SHOP, false);
    let layout = SHOP.clone().with_quirk(Quirk::Portrait);
    for is_told in [true, false] {
        let mut rig = Rig::new(&layout, Program::Blackjack, BLACKJACK_CARDS);
        if is_told {
            rig.console.set_portrait(true);
        } else {
            rig.touch_at((40, 400));
        }
        rig.settle();
        assert_eq!(rig.console.presses(), 0);
        rig.play(&[More, Deal, Hit, Stand]);
        let turned_back = (0..320).flat_map(|y| (0..480).map(move |x| 320 * x + 319 - y));
        let pixels = turned_back.map(|at| rig.panel.pixels()[at]);
        assert!(pixels.eq(wide.panel.pixels().iter().copied()));
    }
}

#[test]
fn a_panel_left_asleep_or_dark_is_brought_back() {
    for layout in [&*OURS, &*SHOP] {
        let lit = Rig::new(layout, Program::Arcade, "").panel.rgba();
        for left in ["sleep=1", "dim=0", "dims=0", "thsp=3"] {
            let layout = layout.clone().with_quirk(Quirk::DeafAsleep);
            let mut rig = Rig::new(&layout, Program::Arcade, "");
            rig.panel.receive(&[left.as_bytes(), &END].concat());
            rig.console.reconnect_at(rig.panel.baud());
            rig.settle();
            for _ in 0..5 {
                assert!(rig.panel.rgba() == lit, "{left}");
                rig.run_for(1000);
            }
        }
    }
}

#[test]
fn a_port_that_misses_115200_takes_250000_or_with_old_firmware_57600() {
    for (found_at, is_old, ends_at) in [
        (9600, false, 250_000),
        (115_200, false, 250_000),
        (9600, true, 57_600),
        (115_200, true, 57_600),
    ] {
        let layout = format!("nextion-layout 1\npanel NX3224T024 baud={found_at}\npage demo");
        let mut rig = Rig::unsettled(
            &layout.parse().unwrap(),
            Program::Arcade,
            games(Program::Arcade, ""),
        );
        rig.console.set_exact_rates(|baud| baud != 115_200, 250_000);
        rig.meddle_down = Box::new(move |frame| match is_old && frame.starts_with(b"baud=25") {
            true => [&b"baud=1"[..], &END].concat(),
            false => frame,
        });
        rig.settle();
        assert_eq!((rig.console.baud(), rig.panel.baud()), (ends_at, ends_at));
    }
}
