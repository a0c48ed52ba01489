//! Jacks or Better, against the rules crate.

use arcade_console::{AllGames, Caption, Control::*, Games, Program, Screen};
use arcade_rules::{
    Chips, Deck, Seed,
    poker::{Places, Seat},
    video::{Action, Game, Pays},
};

use crate::rig::*;

fn opened(games: Games) -> Rig {
    let mut rig = Rig::unsettled(&OURS, Program::Video, games);
    rig.settle();
    rig
}

fn stored(rig: &Rig) -> Vec<u8> {
    postcard::to_allocvec(&AllGames(rig.console.games().clone())).unwrap()
}

fn reopened(bytes: &[u8]) -> Rig {
    opened(postcard::from_bytes::<AllGames>(bytes).unwrap().0)
}

#[test]
fn seeded_hands_go_as_the_rules_say_on_both_sorts_of_panel() {
    for (layout, seed) in [(&*OURS, 1), (&*SHOP, 2)] {
        let games = Games::practice(Program::Video, seed, &[]).unwrap();
        let mut rig = Rig::unsettled(layout, Program::Video, games);
        rig.settle();
        let mut game = Game::new(Deck::single(Seed::from_number(seed)));
        let (mut coins, mut wins) = (5, 0);
        for (hand, held) in Places::every().enumerate() {
            let (step, by) = if hand % 8 < 4 { (Less, -1) } else { (More, 1) };
            coins = u8::wrapping_add_signed(coins, by);
            rig.play(&[step, Proceed]);
            game.apply(Action::Deal(Pays::default(), coins)).unwrap();
            assert_eq!(rig.console.games().video(), game.view());
            for place in held.iter().map(|place| place as u8) {
                rig.play(&[Mark(place)]);
                assert!(rig.console.button(Mark(place)).unwrap().marked);
            }
            rig.play(&[Proceed]);
            game.apply(Action::Draw(held)).unwrap();

            let (view, play) = (game.view(), game.view().play.unwrap());
            assert!(rig.console.cards(Seat::Player).eq(play.hand().0.map(Some)));
            assert_eq!(rig.caption(Caption::Balance), view.balance.to_string());
            let said = play.line().map_or("No win".into(), |line| {
                wins += 1;
                format!("{} pays {}", line.name(), play.payout().unwrap())
            });
            assert_eq!(rig.caption(Caption::Status), said);
        }
        assert!(wins > 2);
        assert_eq!(rig.complaints(), [""; 0]);
    }
}

#[test]
fn the_pays_follow_the_bet_and_a_royal_needs_five_coins() {
    let mut rig = Rig::new(&OURS, Program::Video, "Ah Kh Qh Jh 3c Th");
    let pays = |rig: &mut Rig| {
        let rows: Vec<_> = (0..9)
            .map(|row| rig.text_on_panel(&format!("w{row}")))
            .collect();
        rows.join(" ")
    };
    assert!(!rig.console.button(More).unwrap().enabled);
    rig.play(&[Less]);
    assert_eq!(pays(&mut rig), "1000 200 100 36 24 16 12 8 4");
    rig.play(&[More, Proceed, Mark(0), Mark(1), Mark(2), Mark(3)]);
    assert!(!rig.console.button(Less).unwrap().enabled);
    rig.play(&[Proceed]);
    assert_eq!(pays(&mut rig), "4000 250 125 45 30 20 15 10 5");
    assert_eq!(rig.text_on_panel("say"), "Royal flush pays $4,000");
    assert_eq!(rig.text_on_panel("pm"), "$4,495");
}

#[test]
fn the_bet_shrinks_to_the_last_credits_and_then_it_starts_afresh() {
    let mut rig = Rig::new(&OURS, Program::Video, "").after(&[Less, Less]);
    while rig.label(Proceed) != "Restart" {
        let most = rig.console.games().video().most_coins();
        rig.play(&[Proceed, Proceed]);
        assert!(rig.console.games().video().play.unwrap().coins <= most.min(3));
    }
    assert_eq!(rig.console.games().video().balance, Chips::ZERO);
    rig.play(&[Proceed]);
    assert_eq!(rig.caption(Caption::Balance), "$500");
    assert_eq!(rig.caption(Caption::Stake), "Bet $5");
}

#[test]
fn a_reload_neither_changes_the_cards_to_come_nor_repeats_a_hand() {
    let mut rig = opened(Games::new(Seed::from_number(3)));
    let mut hands = std::collections::BTreeSet::new();
    for _ in 0..20 {
        let reloaded = reopened(&stored(&rig)).after(&[Proceed]);
        rig.play(&[Proceed]);
        assert_eq!(
            reloaded.console.games().video(),
            rig.console.games().video()
        );
        hands.insert(rig.console.cards(Seat::Player).collect::<Vec<_>>());
    }
    assert_eq!(hands.len(), 20);
}

#[test]
fn a_save_opens_with_video_poker_or_without_and_damage_never_panics() {
    let second = include_bytes!("../saves/2.postcard");
    let mut rig = reopened(second);
    assert_eq!(rig.caption(Caption::Balance), "$500");
    rig.play(&[Less, Proceed, Mark(1), Proceed]);
    let sound = include_bytes!("../saves/2-video.postcard");
    let later = reopened(sound);
    assert!(later.panel.pixels() == rig.panel.pixels());
    for &game in Screen::GAMES {
        assert_eq!(later.console.summary(game), rig.console.summary(game));
    }

    let mut played = 0;
    for (at, flip) in (second.len()..sound.len()).flat_map(|at| [(at, 0x01), (at, 0x88)]) {
        let mut bytes = sound.to_vec();
        bytes[at] ^= flip;
        if let Ok(AllGames(games)) = postcard::from_bytes(&bytes) {
            opened(games).play(&[Proceed, Proceed]);
            played += 1;
        }
    }
    assert!(played > 10);
}
