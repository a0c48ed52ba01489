//! What goes over the wire, and when. All times are simulated.

use arcade_console::{Control::*, Program, Screen};
use arcade_nextion::{BUFFER_BYTES, END, emulator::Layout};
use arcade_rules::poker::Seat;

use crate::rig::*;

/// From the finger lifting until the panel has acknowledged the card and all else that changed.
fn hit_ms(layout: &Layout) -> u32 {
    let mut rig = Rig::new(layout, Program::Blackjack, BLACKJACK_CARDS).like_the_device();
    rig.play(&[Deal]);
    let presses = rig.console.presses();
    rig.touch(Hit);
    rig.run_until(|rig| rig.console.presses() > presses && rig.console.is_drawn())
}

#[test]
fn a_hit_shows_within_250_ms_of_wire_time() {
    let (ours, shop) = (hit_ms(&OURS), hit_ms(&SHOP));
    println!("a hit: {ours} ms at 9600 baud with the project, {shop} ms at 115200 without");
    assert!(ours <= 250 && shop <= 250);
}

#[test]
fn a_hit_that_busts_or_comes_during_a_read_back_is_as_quick() {
    for wait_ms in (0..600).step_by(37) {
        let mut rig = Rig::new(&OURS, Program::Blackjack, "Th 4s 6d 8c Td").like_the_device();
        rig.touch(Deal);
        rig.run_until(|rig| rig.console.presses() == 1 && rig.console.is_drawn());
        rig.run_for(wait_ms);
        rig.touch(Hit);
        let ms = rig.run_until(|rig| rig.console.presses() == 2 && rig.console.is_drawn());
        assert!(ms <= 250, "{ms} ms after waiting {wait_ms}");
    }
}

#[test]
fn a_hit_sends_only_the_card_and_the_total() {
    let mut rig = Rig::new(&OURS, Program::Blackjack, BLACKJACK_CARDS);
    rig.play(&[Deal]);
    rig.sent.clear();
    rig.play(&[Hit]);
    rig.run_for(10_000);
    rig.sent.retain(|line| !line.starts_with("get "));
    assert_eq!(
        rig.sent,
        ["p2.pco=51429", "p2.pic=6", "p2.txt=\"2\"", "pv.txt=\"18\""]
    );
}

#[test]
fn the_dealers_cards_come_half_a_second_apart() {
    let mut poker = draw_hand();
    let last = poker.pop().unwrap();
    let hands = [
        (
            Program::Blackjack,
            BLACKJACK_CARDS,
            &[Deal, Hit][..],
            Stand,
            2..=4,
        ),
        (Program::Draw, DRAW_CARDS, &poker, last, 1..=5),
    ];
    for (program, cards, before, last, counts) in hands {
        let mut rig = Rig::new(&OURS, program, cards).like_the_device();
        rig.play(before);
        rig.touch(last);
        let shows =
            |count| move |rig: &mut Rig| rig.console.cards(Seat::Dealer).flatten().count() == count;
        let gaps: Vec<u32> = counts
            .map(|count| rig.run_until(shows(count)))
            .skip(1)
            .collect();
        assert!(
            gaps.len() >= 2 && gaps.iter().all(|gap| (499..=501).contains(gap)),
            "{gaps:?}"
        );
    }
}

#[test]
fn a_stalled_panel_is_never_sent_more_than_it_can_hold() {
    let mut rig = Rig::new(&SHOP, Program::Draw, DRAW_CARDS).like_the_device();
    rig.sent.clear();
    rig.panel.receive(b"delay=15000\xff\xff\xff");
    rig.touch(Proceed);
    rig.run_for(14_900);
    let unacknowledged: usize = rig.sent.iter().map(|line| line.len() + END.len()).sum();
    assert!(
        (400..=BUFFER_BYTES).contains(&unacknowledged),
        "{unacknowledged}"
    );
    rig.settle();
    assert!(
        !rig.complaints()
            .iter()
            .any(|line| line.contains("overflow"))
    );
}

#[test]
fn both_games_run_at_the_devices_pace_without_a_complaint() {
    for layout in [&*OURS, &*SHOP] {
        let games = games(Program::Arcade, DRAW_CARDS);
        let mut rig = Rig::unsettled(layout, Program::Arcade, games).like_the_device();
        rig.settle();
        rig.play(&[
            Open(Screen::Blackjack),
            Deal,
            Stand,
            Menu,
            Open(Screen::Draw),
        ]);
        rig.play(&draw_hand());
        assert_eq!(rig.complaints(), [""; 0]);
    }
}

#[test]
fn a_touch_among_replies_is_not_lost_and_the_screen_still_ends_right() {
    for layout in [&*OURS, &*SHOP] {
        let mut patient = Rig::new(layout, Program::Blackjack, BLACKJACK_CARDS);
        patient.play(&[Deal, Hit]);
        for delay_ms in (0..1200).step_by(23) {
            let mut rig = Rig::new(layout, Program::Blackjack, BLACKJACK_CARDS).like_the_device();
            rig.touch(Deal);
            rig.run_for(delay_ms);
            rig.touch(Hit);
            rig.settle();
            assert!(
                rig.panel.pixels() == patient.panel.pixels(),
                "after {delay_ms} ms"
            );
        }
    }
}

#[test]
fn a_shop_panel_is_sent_only_what_every_panel_has() {
    let mut rig = Rig::new(&SHOP, Program::Draw, DRAW_CARDS);
    rig.play(&draw_hand());
    let drawn = rig.sent.iter().skip_while(|line| !line.starts_with("cls "));
    let allowed = [
        "cls ",
        "fill ",
        "cirs ",
        "get sendxy",
        "get dp",
        "get sleep",
    ];
    assert!(drawn.clone().count() > 1000);
    for line in drawn {
        assert!(
            allowed.iter().any(|word| line.starts_with(word)) && !line.contains('-'),
            "{line}"
        );
    }
}
