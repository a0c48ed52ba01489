use std::{fs, path::Path};

use arcade_console::{Caption, Console, Control, Control::*, Games, PanelKind, Program, Screen};
use arcade_dealers::{Dealer, House};
use arcade_nextion::emulator::Layout;
use arcade_rules::{
    Chips, Deck, Seed,
    blackjack::{self, Move, Table},
    poker::{self, Action, Seat},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

use crate::rig::*;

fn seeded(layout: &Layout, program: Program, seed: u64) -> Rig {
    let games = Games::practice(program, seed, &[]).unwrap();
    let mut rig = Rig::unsettled(layout, program, games.clone());
    rig.console = Console::new(program, games, &House);
    rig.settle();
    rig
}

fn choose_bet(rig: &mut Rig, bet: Chips) {
    while rig.console.button(Less).unwrap().enabled {
        rig.play(&[Less]);
    }
    rig.play(&vec![More; bet.cents() as usize / 1000 - 1]);
}

/// Ranks as the panel's own components hold them.
fn ranks_on_panel(rig: &mut Rig, side: char) -> Vec<String> {
    let ranks = (0..5).map(|place| rig.text_on_panel(&format!("{side}{place}")));
    ranks.filter(|rank| !rank.is_empty()).collect()
}

fn ranks(cards: &[arcade_rules::Card]) -> Vec<&str> {
    cards.iter().map(|card| card.rank().label()).collect()
}

#[test]
fn the_state_is_about_two_kilobytes() {
    use arcade_console::firmware::{Blackjack, Draw, Video};
    let cards = size_of::<Console<&dyn Dealer, (Blackjack, Draw)>>();
    let all = size_of::<Console<&dyn Dealer>>();
    let video = size_of::<Video>();
    println!("state: {cards} bytes with Blackjack and Five Card Draw, {all} with all six");
    assert!(cards < 2048 && all - video < 2148 && video < 300);
}

#[test]
fn the_console_rounds_of_the_rules_come_out_the_same() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rules/tests/rounds.txt");
    let rounds = fs::read_to_string(file).unwrap();
    let rounds: Vec<&str> = rounds
        .lines()
        .filter(|line| line.starts_with("console |"))
        .collect();
    assert!(rounds.len() >= 8);
    for round in rounds {
        let [_, cards, bet, moves, net, result] =
            round.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{round}");
        };
        let mut rig = Rig::new(&OURS, Program::Blackjack, cards);
        choose_bet(&mut rig, bet.parse().unwrap());
        rig.play(&[Deal]);
        for choice in moves.split_whitespace() {
            rig.play(&[if choice == "hit" { Hit } else { Stand }]);
        }
        assert_eq!(rig.text_on_panel("say"), result);
        assert_eq!(
            rig.text_on_panel("pm"),
            Chips::dollars(500 + net.parse::<i64>().unwrap()).to_string()
        );
    }
}

#[test]
fn blackjack_by_touch_matches_the_rules_over_thousands_of_hands() {
    let mut restarts = 0;
    for seed in 0..22 {
        let (layout, hands) = if seed < 20 {
            (&*OURS, 100)
        } else {
            (&*SHOP, 50)
        };
        let mut rig = seeded(layout, Program::Blackjack, seed);
        let mut table = blackjack::Game::new(Table::Console.rules(), Seed::from_number(seed));
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..hands {
            if table.apply(blackjack::Action::FreshStart).is_ok() {
                assert_eq!(rig.label(Deal), "Restart");
                rig.play(&[Deal]);
                restarts += 1;
            }
            let bet =
                Chips::dollars(10 * random.random_range(1..=4)).min(table.view().largest_bet());
            choose_bet(&mut rig, bet);
            table.apply(blackjack::Action::Deal(bet)).unwrap();
            rig.play(&[Deal]);
            while let Some(choice) = table.view().legal_moves().choose(&mut random) {
                table.apply(choice).unwrap();
                rig.play(&[if choice == Move::Hit { Hit } else { Stand }]);
            }
            let view = table.view();
            assert_eq!(rig.console.games().blackjack().view(), view);
            if seed < 20 {
                assert_eq!(
                    rig.text_on_panel("say"),
                    view.hands[0].result.unwrap().0.to_string()
                );
                assert_eq!(rig.text_on_panel("pm"), view.balance.to_string());
                assert_eq!(ranks_on_panel(&mut rig, 'p'), ranks(&view.hands[0].cards));
                assert_eq!(ranks_on_panel(&mut rig, 'd'), ranks(&view.dealer));
            }
        }
        assert_one_quiet_session(&rig);
    }
    assert!(restarts > 0);
}

fn touches_for(action: Action) -> Vec<Control> {
    let mut touches = match action {
        Action::Fold => return vec![Decline],
        Action::Bet(amount) => vec![More; amount.cents() as usize / 1000],
        Action::Draw(places) => places.iter().map(|place| Mark(place as u8)).collect(),
        _ => Vec::new(),
    };
    touches.push(Proceed);
    touches
}

#[test]
fn poker_by_touch_matches_the_rules_over_thousands_of_hands() {
    let (mut showdowns, mut matches) = (0, 0);
    for seed in 0..22 {
        let (layout, hands) = if seed < 20 {
            (&*OURS, 100)
        } else {
            (&*SHOP, 50)
        };
        let mut rig = seeded(layout, Program::Draw, seed);
        let mut table = poker::Game::new(Deck::single(Seed::from_number(seed)));
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..hands {
            if table.board().match_winner().is_some() {
                table.apply(Action::NewMatch).unwrap();
                rig.play(&[Proceed]);
                matches += 1;
            }
            let mut next = Some(Action::Deal);
            while let Some(action) = next {
                table.apply(action).unwrap();
                rig.play(&touches_for(action));
                while table.to_act() == Some(Seat::Dealer) {
                    table
                        .apply(dealers_answer(&table, rig.console.games().draw()))
                        .unwrap();
                }
                next = table
                    .to_act()
                    .and_then(|_| table.legal_actions().choose(&mut random));
            }
            assert_eq!(rig.console.games().draw(), &table);
            if seed >= 20 {
                continue;
            }
            let board = table.board();
            assert_eq!(
                rig.text_on_panel("pm"),
                board.stack(Seat::Player).to_string()
            );
            assert_eq!(
                rig.text_on_panel("dm"),
                board.stack(Seat::Dealer).to_string()
            );
            assert_eq!(
                ranks_on_panel(&mut rig, 'p'),
                ranks(&table.view(Seat::Player).hand().unwrap().0)
            );
            let Some(showdown) = board.showdown() else {
                assert!(
                    ranks_on_panel(&mut rig, 'd').is_empty(),
                    "a folded hand stays hidden"
                );
                continue;
            };
            showdowns += 1;
            assert_eq!(
                ranks_on_panel(&mut rig, 'd'),
                ranks(&showdown.hand(Seat::Dealer).0)
            );
            assert_eq!(rig.text_on_panel("why"), showdown.reason().to_string());
        }
        assert_one_quiet_session(&rig);
    }
    assert!(
        showdowns > 100 && matches > 0,
        "{showdowns} showdowns, {matches} matches"
    );
}

/// The move that the console's dealer made at the point that `table` has reached.
fn dealers_answer(table: &poker::Game, console: &poker::Game) -> Action {
    match console
        .board()
        .moves()
        .nth(table.board().moves().count())
        .unwrap()
    {
        poker::Event::Raised(amount) => Action::Raise(amount),
        poker::Event::Called { .. } => Action::Call,
        poker::Event::Folded(_) => Action::Fold,
        _ => Action::Draw(console.view(Seat::Dealer).holding.unwrap().discards),
    }
}

/// No hand brought an error, a reset, a second page change or a cleared screen.
fn assert_one_quiet_session(rig: &Rig) {
    assert_eq!(rig.complaints(), [""; 0]);
    let wipes = |line: &&String| {
        ["page", "rest", "cls"]
            .iter()
            .any(|word| line.starts_with(word))
    };
    let wipes: Vec<_> = rig.sent.iter().filter(wipes).collect();
    assert!(wipes.len() == 1 && wipes[0] != "page 0", "{wipes:?}");
}

#[test]
fn buttons_work_only_at_their_own_step() {
    let mut rig = Rig::new(&OURS, Program::Blackjack, BLACKJACK_CARDS);
    let idle = |rig: &mut Rig, controls: &[Control]| {
        let before = rig.console.presses();
        controls.iter().for_each(|&control| rig.touch(control));
        rig.step();
        assert_eq!(rig.console.presses(), before);
    };
    idle(&mut rig, &[Hit, Stand, Less]);
    rig.play(&[Deal]);
    idle(&mut rig, &[Deal, More, Less]);
    rig.touch(Stand);
    rig.step();
    idle(&mut rig, &[Deal, Hit, Stand, More]);
    assert_eq!(
        rig.caption(Caption::Balance),
        "$490",
        "the result waits for the dealer's cards"
    );
    assert_eq!(rig.console.button(Menu), None);
}

#[test]
fn any_part_of_a_card_marks_it_but_only_for_the_draw() {
    for layout in [&*OURS, &*SHOP] {
        let mut rig = Rig::new(layout, Program::Draw, DRAW_CARDS);
        let marked_after = |rig: &mut Rig, point| {
            rig.touch_at(point);
            rig.settle();
            rig.console.button(Mark(0)).unwrap().marked
        };
        assert_eq!(rig.label(Proceed), "Deal");
        rig.play(&[Proceed]);
        assert_eq!(rig.label(Proceed), "Check");
        assert!(!marked_after(&mut rig, (150, 180)));
        rig.play(&[More, More]);
        assert_eq!(rig.label(Proceed), "Bet $20");
        while !rig.label(Proceed).starts_with("Draw") {
            rig.play(&[Proceed]);
        }
        assert!(marked_after(&mut rig, (150, 180)));
        assert!(!marked_after(&mut rig, (170, 231)), "on its cross");
        assert!(marked_after(&mut rig, (150, 180)));
        assert_eq!(
            (&*rig.label(Proceed), &*rig.label(Decline)),
            ("Draw 1", "Clear")
        );
        rig.play(&[Decline]);
        assert_eq!(rig.label(Proceed), "Draw none");
    }
}

#[test]
fn each_game_keeps_its_money_and_opens_on_a_clean_screen() {
    for (layout, kind) in [(&*OURS, PanelKind::Project), (&*SHOP, PanelKind::Shop)] {
        let mut rig = Rig::new(layout, Program::Arcade, BLACKJACK_CARDS);
        assert_eq!(
            (rig.console.panel(), rig.console.screen()),
            (Some(kind), Screen::Menu)
        );
        let mut fresh = Rig::new(layout, Program::Arcade, "");
        fresh.play(&[Open(Screen::Draw)]);

        rig.play(&[Open(Screen::Blackjack)]);
        rig.play(&BLACKJACK_HAND);
        rig.play(&[Menu, Open(Screen::Draw)]);
        assert!(rig.panel.pixels() == fresh.panel.pixels());
        rig.play(&[Proceed]);
        let hand_in_progress = rig.panel.pixels().to_vec();
        rig.play(&[Menu]);
        assert_eq!(rig.caption(Caption::BlackjackBalance), "$520");
        assert_eq!(rig.caption(Caption::DrawBalance), "$490");
        rig.play(&[Open(Screen::Blackjack)]);
        assert_eq!(rig.console.cards(Seat::Player).count(), 0);
        rig.play(&[Menu, Open(Screen::Draw)]);
        assert!(rig.panel.pixels() == hand_in_progress);
    }
}

#[test]
fn leaving_while_the_dealer_draws_pays_once_and_the_result_waits() {
    let mut rig = Rig::new(&OURS, Program::Arcade, BLACKJACK_CARDS);
    rig.play(&[Open(Screen::Blackjack), Deal, Hit]);
    rig.touch(Stand);
    rig.step();
    rig.play(&[Menu]);
    rig.run_for(5000);
    assert_eq!(rig.text_on_panel("bjm"), "$510");
    assert_eq!(rig.text_on_panel("bjw"), "Result waiting");
    rig.play(&[Open(Screen::Blackjack)]);
    assert_eq!(rig.text_on_panel("say"), "Player wins, 18 to 17");
    assert_eq!(rig.text_on_panel("pm"), "$510");
    rig.play(&[Menu, Open(Screen::Draw), Proceed, Menu]);
    assert_eq!(rig.text_on_panel("bjw"), "");
    assert_eq!(rig.text_on_panel("fcdw"), "Hand waiting");
}

#[test]
fn a_dealer_with_nothing_to_say_does_not_hang_the_console() {
    struct Mute;
    impl Dealer for Mute {
        fn mix(&self, view: &poker::View) -> arcade_dealers::Mix {
            House.mix(view)
        }
        fn choose(&self, _: &poker::View, _: u32) -> Option<Action> {
            Some(Action::Deal)
        }
    }
    let mut console = Console::new(Program::Draw, games(Program::Draw, ""), Mute);
    for now in [0, 1000] {
        console.receive(
            b"\x65\x02\x18\x01\xff\xff\xff\x65\x02\x18\x00\xff\xff\xff",
            now,
        );
    }
    assert_eq!(console.presses(), 2);
    assert_ne!(console.games().draw().to_act(), Some(Seat::Dealer));
}
