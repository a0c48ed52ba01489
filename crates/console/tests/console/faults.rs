//! Each fault, at each step of a hand, must end with the screen and money of a hand without it.

use arcade_console::{Console, Control, PROJECT, PanelKind, Program, Screen};
use arcade_dealers::House;
use arcade_nextion::{END, emulator::Layout};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::rig::*;

/// Long enough for a heartbeat, its timeout and a hunt for the rate.
const RECOVERY_MS: u32 = 7000;

fn on_nth(mut n: usize, change: impl Fn(Vec<u8>) -> Vec<u8> + 'static) -> Meddler {
    Box::new(move |bytes| {
        n = n.wrapping_sub(1);
        if n == usize::MAX {
            change(bytes)
        } else {
            bytes
        }
    })
}

fn stored(rig: &Rig) -> Vec<u8> {
    postcard::to_allocvec(rig.console.games()).unwrap()
}

/// Calls `fault` just after the console has taken each touch in turn, with each of `variants`.
fn at_every_step(
    layout: &Layout,
    variants: impl Fn(usize) -> Vec<usize>,
    fault: impl Fn(&mut Rig, usize),
) {
    let blackjack = [
        &[Control::Open(Screen::Blackjack)][..],
        &BLACKJACK_HAND,
        &[Control::Menu],
    ]
    .concat();
    let hands = [
        (Program::Arcade, BLACKJACK_CARDS, blackjack),
        (Program::Draw, DRAW_CARDS, draw_hand()),
    ];
    for (program, cards, touches) in hands {
        let mut clean = Rig::new(layout, program, cards);
        for (step, &control) in touches.iter().enumerate() {
            let (console, sent) = (clean.console.clone(), clean.sent.len());
            clean.play(&[control]);
            for variant in variants(clean.sent.len() - sent) {
                let mut rig = Rig::unsettled(layout, program, games(program, cards));
                (rig.console, rig.now) = (console.clone(), clean.now);
                rig.console.reconnect();
                rig.settle();
                rig.touch(control);
                let touch = rig.panel.take_output();
                rig.console.receive(&touch, rig.now);
                fault(&mut rig, variant);
                rig.run_for(RECOVERY_MS);
                rig.settle();
                let case = format!("{program:?}, step {step}, variant {variant}");
                assert!(
                    rig.panel.pixels() == clean.panel.pixels(),
                    "wrong screen: {case}"
                );
                assert_eq!(stored(&rig), stored(&clean), "{case}");
                if let Some(&next) = touches.get(step + 1) {
                    rig.play(&[next]);
                }
            }
        }
    }
}

fn every(count: usize) -> Vec<usize> {
    (0..count).collect()
}

fn a_spread(count: usize) -> Vec<usize> {
    (0..6).map(|part| part * (count - 1) / 5).collect()
}

fn quiet_starters() -> [Layout; 2] {
    let ours = PROJECT.replace("sys2=", "startup=off sys2=");
    let shop = "nextion-layout 1\npanel NX4832T035 startup=off\npage demo";
    [ours.parse().unwrap(), shop.parse().unwrap()]
}

#[test]
fn a_reset_whether_announced_or_not() {
    for layout in [&*OURS, &*SHOP].into_iter().chain(&quiet_starters()) {
        at_every_step(
            layout,
            |_| vec![0, 1, 3, 20, 90],
            |rig, steps| {
                (0..steps).for_each(|_| rig.step());
                rig.panel
                    .set_timing(arcade_nextion::emulator::Timing::Device);
                rig.panel.reset();
            },
        );
    }
}

#[test]
fn a_dropped_instruction() {
    let drop_nth = |rig: &mut Rig, n| rig.meddle_down = on_nth(n, |_| Vec::new());
    at_every_step(&OURS, every, drop_nth);
    at_every_step(&SHOP, a_spread, drop_nth);
}

#[test]
fn each_instruction_dropped_after_a_reset() {
    for layout in [&*OURS, &*SHOP] {
        at_every_step(
            layout,
            |_| every(18),
            |rig, n| {
                rig.panel.reset();
                rig.meddle_down = on_nth(n, |_| Vec::new());
            },
        );
    }
}

#[test]
fn noise_on_the_way_to_the_panel() {
    for layout in [&*OURS, &*SHOP] {
        for noise in [
            &b"\r\n"[..],
            b"\x00\xfe\x13",
            b"\xff",
            b"log: ready\xff\xff\xff",
        ] {
            at_every_step(layout, a_spread, |rig, n| {
                rig.meddle_down = on_nth(n, move |mut frame| {
                    let at = n * 7 % frame.len();
                    frame.splice(at..at, noise.iter().copied());
                    frame
                });
            });
        }
    }
}

/// `pic=5` becomes `pic=4`, and `$520` becomes `$521`: the panel sees nothing wrong.
#[test]
fn a_flipped_bit_that_leaves_an_instruction_valid() {
    at_every_step(&OURS, every, |rig, n| {
        rig.meddle_down = on_nth(n, |mut frame| {
            let last = frame.iter().rposition(u8::is_ascii_alphanumeric).unwrap();
            frame[last] ^= 1;
            frame
        });
    });
}

#[test]
fn noise_or_loss_on_the_way_back() {
    for layout in [&*OURS, &*SHOP] {
        at_every_step(
            layout,
            |_| every(12),
            |rig, variant| {
                rig.meddle_up = on_nth(variant / 6, move |mut replies| {
                    match variant % 6 {
                        0 => replies.clear(),
                        1 => replies[0] ^= 0x40,
                        2 => replies.insert(0, 0x70),
                        3 => replies.insert(2, 0x65),
                        4 => replies.extend(b"\x01\xff\xff\xff"),
                        _ => replies.extend(b"\x24\xff\xff\xff\x00\x71"),
                    }
                    replies
                });
            },
        );
    }
}

#[test]
fn a_page_change_or_a_sleep_that_the_console_did_not_ask_for() {
    let behind_its_back = |instruction: &'static str| {
        move |rig: &mut Rig, _| {
            rig.settle();
            rig.panel.receive(&[instruction.as_bytes(), &END].concat());
        }
    };
    at_every_step(&OURS, |_| vec![0], behind_its_back("page bench"));
    at_every_step(&SHOP, |_| vec![0], behind_its_back("sleep=1"));
    for instruction in ["page bench", "sleep=1"] {
        let mut rig = Rig::new(&OURS, Program::Arcade, "");
        let menu = rig.panel.rgba();
        behind_its_back(instruction)(&mut rig, 0);
        rig.panel.take_output();
        rig.run_for(RECOVERY_MS);
        assert!(
            rig.panel.rgba() == menu,
            "{instruction}, with no reply to give it away"
        );
    }
}

#[test]
fn a_panel_is_found_at_any_rate_and_a_shop_panel_is_raised() {
    for baud in arcade_nextion::BAUD_RATES {
        let layout = format!("nextion-layout 1\npanel NX3224T024 baud={baud}\npage demo");
        let rig = Rig::new(&layout.parse().unwrap(), Program::Arcade, "");
        assert_eq!(
            (rig.console.baud(), rig.panel.baud()),
            (baud.max(115_200), baud.max(115_200))
        );
    }
}

#[test]
fn a_shop_panel_that_refuses_part_of_the_set_up_is_still_driven() {
    let mut rig = Rig::unsettled(
        &SHOP,
        Program::Blackjack,
        games(Program::Blackjack, BLACKJACK_CARDS),
    );
    rig.meddle_down = Box::new(|frame| {
        let unknown = [&b"baud"[..], b"tsw", b"get sys2"]
            .iter()
            .any(|word| frame.starts_with(word));
        if unknown {
            b"unknown\xff\xff\xff".to_vec()
        } else {
            frame
        }
    });
    rig.settle();
    assert_eq!(
        (rig.console.panel(), rig.console.baud()),
        (Some(PanelKind::Shop), 9600)
    );
    rig.play(&BLACKJACK_HAND);
}

#[test]
fn any_bytes_in_any_chunks_leave_the_console_able_to_recover() {
    let pieces: [&[u8]; 10] = [
        &END,
        &END,
        b"\x01",
        b"\x65\x01",
        b"\x67\x01",
        b"\x70",
        b"\x71",
        b"\x88",
        b"comok 1,0,NX1060,",
        b"\x00",
    ];
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut rig = Rig::new(
            if seed % 2 == 0 { &OURS } else { &SHOP },
            Program::Arcade,
            "",
        );
        for _ in 0..2000 {
            match random.random_range(0..14) {
                10 => rig.step(),
                11 => rig.touch_at((random.random_range(0..480), random.random_range(0..320))),
                12 | 13 => rig.console.receive(&[random.random()], rig.now),
                piece => rig.console.receive(pieces[piece], rig.now),
            }
        }
        rig.step();
        rig.panel.reset();
        rig.run_for(RECOVERY_MS);
        rig.settle();
        let drawn = rig.panel.pixels().to_vec();
        rig.console.reconnect();
        rig.settle();
        assert!(rig.panel.pixels() == drawn, "seed {seed}");
    }
}

#[test]
fn output_may_be_taken_a_byte_at_a_time() {
    let mut console = Console::new(Program::Draw, games(Program::Draw, ""), House);
    let mut panel = arcade_nextion::emulator::Panel::new(OURS.clone());
    for now in 0..3000 {
        let mut byte = [0];
        let count = console.transmit(&mut byte, now);
        panel.receive(&byte[..count]);
        console.receive(&panel.take_output(), now);
    }
    assert!(panel.pixels() == Rig::new(&OURS, Program::Draw, "").panel.pixels());
}
