//! One gesture makes one move.

use arcade_console::{Control, Control::*, Program, Screen};

use crate::rig::*;

/// Touches that between them reach every kind of control.
fn tours() -> [(Program, &'static str, Vec<Control>); 3] {
    let kids = [
        Open(Screen::TicTacToe),
        Level,
        Spot(4),
        Menu,
        Open(Screen::Dots),
        Spot(0),
        Menu,
        Open(Screen::Simon),
        Proceed,
    ];
    let waiting_hand = [
        Open(Screen::Draw),
        Proceed,
        Menu,
        Open(Screen::Draw),
        Decline,
        Menu,
    ];
    let blackjack = [Open(Screen::Blackjack), Deal, Hit, Hit, Stand];
    [
        (
            Program::Arcade,
            "2h 9c 2d 8s 3h 4d 5c 6c 7c Kd 2s 3s 4s 5s 6s 9d 9h",
            [&blackjack[..], &[Menu], &waiting_hand].concat(),
        ),
        (Program::Draw, DRAW_CARDS, draw_hand()),
        (Program::Kids, "", kids.to_vec()),
    ]
}

#[test]
fn a_double_tap_on_any_control_is_one_move() {
    for layout in [&*OURS, &*SHOP] {
        for gap_ms in [0, 120, 250] {
            for (program, cards, controls) in tours() {
                let mut rig = Rig::new(layout, program, cards);
                for control in controls {
                    let (centre, before) = (
                        rig.console.button(control).unwrap().centre,
                        rig.console.presses(),
                    );
                    rig.touch_at(centre);
                    rig.step();
                    if control != More {
                        rig.run_for(gap_ms);
                        rig.touch_at(centre);
                    }
                    rig.settle();
                    assert_eq!(
                        rig.console.presses(),
                        before + 1,
                        "{control:?}, {gap_ms} ms apart"
                    );
                }
            }
        }
    }
}

#[test]
fn a_second_tap_counts_unless_it_is_a_double_tap_or_a_bounce() {
    for layout in [&*OURS, &*SHOP] {
        for (held_ms, lifted_ms, hits) in [
            (60, 60, 1),
            (120, 280, 2),
            (60, 340, 2),
            (60, 640, 2),
            (900, 40, 1),
        ] {
            let mut rig = Rig::new(layout, Program::Blackjack, "2h 9c 2d 8s 3h 4d").after(&[Deal]);
            rig.paced = true;
            let (x, y) = rig.console.button(Hit).unwrap().centre;
            for _ in 0..2 {
                rig.panel.press(x, y);
                rig.run_for(held_ms);
                rig.panel.release();
                rig.run_for(lifted_ms);
            }
            rig.settle();
            assert_eq!(rig.console.presses(), 1 + hits, "{held_ms} {lifted_ms}");
        }
    }
}

#[test]
fn a_bet_is_raised_by_quick_taps_and_a_key_is_always_trusted() {
    let mut rig = Rig::new(&OURS, Program::Blackjack, "2h 9c 2d 8s 3h 4d");
    for control in [More, More, Deal, Hit] {
        rig.touch(control);
        rig.step();
    }
    rig.console.trust_next_touch();
    rig.touch(Hit);
    rig.settle();
    assert_eq!(rig.text_on_panel("bet"), "Bet $30");
    assert_eq!(rig.text_on_panel("pv"), "11");
}

#[test]
fn sliding_off_a_button_does_not_press_it_but_rolling_does() {
    for layout in [&*OURS, &*SHOP] {
        for (lifted, presses) in [
            ((190, 200), 0),
            ((300, 290), 0),
            ((190, 262), 1),
            ((190, 240), 1),
        ] {
            let mut rig = Rig::new(layout, Program::Blackjack, BLACKJACK_CARDS);
            rig.panel.press(190, 270);
            rig.panel.slide(lifted.0, lifted.1);
            rig.panel.release();
            rig.settle();
            assert_eq!(rig.console.presses(), presses, "{lifted:?}");
        }
    }
}
