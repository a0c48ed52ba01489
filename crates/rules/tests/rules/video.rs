use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::video::{Action, Family, Game, Line, Pays, Refusal, STARTING_BALANCE};
use arcade_rules::{Card, CardSource, Chips, Deck, Rank, Seed, parse_cards};

fn stacked(cards: &str) -> Game {
    let mut deck = Deck::single(Seed::from_number(1));
    deck.stack(&parse_cards(cards).flatten().collect::<Vec<_>>())
        .unwrap();
    Game::new(deck)
}

#[test]
fn each_hand_pays_its_row() {
    for (machine, coins, cards, paid) in [
        ("jacks-9/6", 5, "As Ks Qs Js Ts", 4_000),
        ("jacks-9/6", 4, "As Ks Qs Js Ts", 1_000),
        ("jacks-9/6", 1, "As 2s 3s 4s 5s", 50),
        ("jacks-7/5", 2, "9s 9d 9h 4s 4d", 14),
        ("jacks-9/6", 1, "Js Jd 2h 4s 9d", 1),
        ("jacks-9/6", 1, "Ts Td Ah 4s 9d", 0),
        ("jacks-9/6", 1, "Qs Kd Ah 2s 3d", 0),
        ("bonus-8/5", 1, "As Ad Ah Ac 3d", 80),
        ("bonus-8/5", 1, "4s 4d 4h 4c Ad", 40),
        ("bonus-8/5", 1, "5s 5d 5h 5c Ad", 25),
        ("double-double-9/6", 1, "As Ad Ah Ac 4d", 400),
        ("double-double-9/6", 1, "As Ad Ah Ac 5d", 160),
        ("double-double-9/6", 1, "2s 2d 2h 2c Ad", 160),
        ("double-double-9/6", 1, "2s 2d 2h 2c Kd", 80),
        ("double-double-9/6", 1, "9s 9d 3h 3c Kd", 1),
        ("deuces-full", 1, "2s 2d 2h 2c Ad", 200),
        ("deuces-full", 5, "2s Ks Qs Js Ts", 125),
        ("deuces-full", 1, "2s 2d 7h 7c 7d", 15),
        ("deuces-full", 1, "2s Ad 3d 4d 5d", 9),
        ("deuces-full", 1, "2s Kd Kh 5c 5d", 3),
        ("deuces-full", 1, "As Ad Kh Kc 5d", 0),
    ] {
        let mut game = stacked(cards);
        game.apply(Action::Deal(machine.parse().unwrap(), coins))
            .unwrap();
        game.apply(Action::Draw(Places::ALL)).unwrap();
        let balance = STARTING_BALANCE + Chips::dollars(paid - i64::from(coins));
        assert_eq!(game.view().balance, balance, "{machine}: {cards}");
    }
}

#[test]
fn replacements_come_left_to_right() {
    let mut game = stacked("2c 3c 4c 5c 7d Ah Kh Qh");
    game.apply(Action::Deal(Pays::default(), 5)).unwrap();
    game.apply(Action::Draw([1, 3].into_iter().collect()))
        .unwrap();
    assert_eq!(
        game.view().play.unwrap().hand().to_string(),
        "Ah 3c Kh 5c Qh"
    );
}

/// The best that standard ranking makes of a hand, with each deuce tried as each other card.
fn best_with_wilds(hand: Hand, from: usize) -> Category {
    let Some(place) = (from..5).find(|&place| hand.0[place].rank() == Rank::Two) else {
        return hand.category();
    };
    let others = Card::ALL.into_iter().filter(|card| {
        !hand.0[..place].contains(card) && (card.rank() == Rank::Two || !hand.0.contains(card))
    });
    let tried = |card| {
        let mut hand = hand;
        hand.0[place] = card;
        let is_distinct = (0..5).all(|one| !hand.0[..one].contains(&hand.0[one]));
        if is_distinct {
            best_with_wilds(hand, place + 1)
        } else {
            Category::HighCard
        }
    };
    others.map(tried).max().unwrap()
}

#[test]
fn rows_agree_with_standard_ranking_and_with_trying_each_wild_card() {
    let mut deck = Deck::single(Seed::from_number(3));
    for _ in 0..20_000 {
        deck.begin_round();
        let hand = Hand(std::array::from_fn(|_| deck.draw()));
        let wilds = hand.places(|card| card.rank() == Rank::Two).count();
        for (family, category) in [
            (Family::Jacks, hand.category()),
            (
                Family::Deuces,
                if wilds < 3 {
                    best_with_wilds(hand, 0)
                } else {
                    continue;
                },
            ),
        ] {
            let expected = match family.line(&hand) {
                Some(Line::RoyalFlush | Line::WildRoyalFlush | Line::StraightFlush) => {
                    Category::StraightFlush
                }
                Some(Line::FiveOfAKind) => Category::FourOfAKind,
                Some(Line::JacksOrBetter) => Category::Pair,
                Some(line) => *Category::ALL
                    .iter()
                    .find(|category| category.name() == line.name())
                    .unwrap(),
                None if family == Family::Deuces => category.min(Category::TwoPair),
                None => category.min(Category::Pair),
            };
            assert_eq!(category, expected, "{family:?}: {hand}");
        }
    }
}

#[test]
fn random_play_accounts_for_every_dollar_and_a_refusal_changes_nothing() {
    let (seed, mut game) = (
        Seed::from_number(2),
        Game::new(Deck::single(Seed::from_number(2))),
    );
    let (mut expected, mut fresh_starts) = (STARTING_BALANCE, 0);
    for step in 0..30_000 {
        let pick = |which: u64, bound| seed.pick(step * 2 + which, bound) as u8;
        let action = match pick(0, 5) {
            0 => Action::FreshStart,
            1 | 2 => Action::Deal(Pays::machines()[step as usize % 5], pick(1, 7)),
            _ => Action::Draw(pick(1, 32).try_into().unwrap()),
        };
        let before = game.clone();
        assert_eq!(game.apply(action), before.view().check(action));
        match (before.view().check(action), action, game.view().play) {
            (Err(_), ..) => assert_eq!(game, before),
            (_, Action::FreshStart, _) => {
                (expected, fresh_starts) = (STARTING_BALANCE, fresh_starts + 1)
            }
            (_, Action::Draw(held), Some(play)) => {
                assert_eq!(
                    play.hand().places(|card| play.dealt.0.contains(&card)),
                    held
                );
                expected += play.net().unwrap();
                assert_eq!(game.view().balance, expected);
            }
            _ => assert_eq!(
                postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()),
                Ok(game.clone())
            ),
        }
    }
    assert!(fresh_starts > 3);
    assert_eq!(
        stacked("").apply(Action::Deal(Pays::default(), 6)),
        Err(Refusal::Coins(6))
    );
}

#[test]
fn pay_tables_are_read_as_people_write_them_or_refused_with_the_cause() {
    for (text, written, title) in [
        (" JACKS 8-5 ", "jacks-8/5", "8/5 Jacks or Better"),
        (
            "jacks: 800, 50, 25, 9, 6, 4, 3, 2, 1",
            "jacks-9/6",
            "9/6 Jacks or Better",
        ),
        (
            "jacks:976;50;25;9;6;4;3;2;1",
            "jacks:976,50,25,9,6,4,3,2,1",
            "Edited Jacks or Better",
        ),
        (
            "double-double",
            "double-double-9/6",
            "9/6 Double Double Bonus",
        ),
        ("deuces-full", "deuces-full", "Deuces Wild"),
    ] {
        let pays: Pays = text.parse().unwrap();
        assert_eq!(
            [pays.to_string(), pays.title().to_string()],
            [written, title]
        );
        assert_eq!(written.parse(), Ok(pays));
    }
    for (text, cause) in [
        ("joker", "\"joker\" is not a pay table"),
        ("deuces-9/6", "is not a pay table"),
        ("jacks-9", "is not a pay table"),
        ("jacks-9/six", "\"six\" is not a pay"),
        ("jacks-9/-6", "\"-6\" is not a pay"),
        ("jacks:4,000,50,25,9,6,4,3,2,1", "has 9 rows, not 10"),
        ("jacks:99999,50,25,9,6,4,3,2,1", "from 0 to 10000"),
        ("jäcks", "is not a pay table"),
    ] {
        let message = text.parse::<Pays>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
