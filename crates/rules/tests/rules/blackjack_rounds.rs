//! Stacked-shoe tests: the shared file of rounds, and what the rules refuse.

use arcade_rules::blackjack::{Action, Event, Game, Move, Refusal, Step, Table, total};
use arcade_rules::{Card, Chips, Rank, Seed, Suit, parse_cards};

fn stacked(table_and_settings: &str, cards: &str) -> Game {
    let mut words = table_and_settings.split_whitespace();
    let mut rules = words.next().unwrap().parse::<Table>().unwrap().rules();
    for (key, value) in words.map(|word| word.split_once('=').unwrap()) {
        rules.set(key, value).unwrap();
    }
    let mut game = Game::new(rules, Seed::from_number(0));
    let cards: Vec<_> = parse_cards(cards).map(Result::unwrap).collect();
    game.stack(&cards).unwrap();
    game
}

fn played(table: &str, cards: &str, bet: &str, moves: &str) -> Game {
    let mut game = stacked(table, cards);
    game.apply(Action::Deal(bet.parse().unwrap())).unwrap();
    for word in moves.split_whitespace() {
        let result = game.apply(word.parse::<Move>().unwrap());
        result.unwrap_or_else(|refusal| panic!("{cards}: {refusal}"));
    }
    game
}

#[test]
fn every_round_in_the_file_ends_as_written() {
    let lines = include_str!("../rounds.txt").lines();
    let rounds: Vec<_> = lines
        .filter(|l| !l.is_empty() && !l.starts_with('#'))
        .collect();
    assert!(rounds.len() > 50);
    for line in rounds {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let [table, cards, bet, moves, net, says] = fields[..] else {
            panic!("{line}")
        };
        let game = played(table, cards, bet, moves);
        let view = game.view();
        let net: f64 = net.parse().unwrap();
        assert_eq!(view.net.map(Chips::as_dollars), Some(net), "{line}");
        assert_eq!(view.balance.as_dollars(), 500.0 + net, "{line}");
        let mut results = view.hands.iter().map(|hand| hand.result.unwrap().0);
        assert!(results.any(|result| result.to_string() == says), "{line}");
        let dealt = view.dealer.len() + view.hands.iter().map(|h| h.cards.len()).sum::<usize>();
        assert_eq!(dealt, parse_cards(cards).count(), "{line}");
    }
}

#[test]
fn only_the_moves_that_the_rules_allow_are_legal() {
    for (table, cards, bet, moves, legal) in [
        ("classic", "8h 6s 8d Tc", "10", "", "hit stand"),
        (
            "casino",
            "8h 6s 8d Tc",
            "10",
            "",
            "hit stand double split surrender",
        ),
        ("casino", "8h 6s 8d Tc", "251", "", "hit stand surrender"),
        ("casino", "8h 6s 2d Tc 2c", "10", "hit", "hit stand"),
        ("casino", "8h As 8d Tc", "10", "", "insure decline"),
        ("casino", "8h As 8d Tc", "400", "", "decline"),
        (
            "casino",
            "8h 6s 8d Tc 3c",
            "10",
            "split",
            "hit stand double",
        ),
        (
            "casino das=off",
            "8h 6s 8d Tc 3c",
            "10",
            "split",
            "hit stand",
        ),
        (
            "casino hands=2 das=off",
            "8h 6s 8d Tc 8c",
            "10",
            "split",
            "hit stand",
        ),
        (
            "casino resplit-aces=on",
            "Ah 6s Ad Tc Ac",
            "10",
            "split",
            "stand split",
        ),
        ("classic double=10-11", "6h 6s 3d Tc", "10", "", "hit stand"),
        (
            "classic double=10-11",
            "6h 6s 4d Tc",
            "10",
            "",
            "hit stand double",
        ),
        ("classic double=9-11", "Ah 6s 8d Tc", "10", "", "hit stand"),
    ] {
        let game = played(table, cards, bet, moves);
        let found: Vec<_> = game.view().legal_moves().map(Move::key).collect();
        assert_eq!(found.join(" "), legal, "{table} {cards} {moves}");
    }
}

#[test]
fn a_bad_bet_names_its_cause() {
    for (table, cents, cause) in [
        ("classic", 0, "the amount must be at least $1"),
        ("classic", -500, "the amount must be at least $1"),
        ("classic", 1050, "bets are in whole dollars"),
        ("classic", 50100, "$501 is more than your balance of $500"),
        ("console", 1500, "bets are in steps of $10"),
    ] {
        let refusal = stacked(table, "").apply(Action::Deal(Chips::from_cents(cents)));
        assert_eq!(refusal.unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_fresh_start_is_only_for_a_player_who_cannot_bet() {
    let mut game = played("console", "Th Ts 8d Kc", "500", "");
    assert_eq!(
        game.apply(Action::FreshStart),
        Err(Refusal::RoundInProgress)
    );
    game.apply(Move::Stand).unwrap();
    game.apply(Action::FreshStart).unwrap();
    assert_eq!(game.view().balance, Chips::dollars(500));
    assert_eq!(game.apply(Action::FreshStart), Err(Refusal::CanStillBet));
}

#[test]
fn any_tables_balance_can_be_set_to_what_covers_a_bet() {
    for &table in Table::ALL {
        let mut game = Game::new(table.rules(), Seed::from_number(1));
        let refusal = Refusal::BelowMinimum(table.bet_step());
        assert_eq!(game.apply(Action::SetBalance(Chips::ZERO)), Err(refusal));
        game.apply(Action::SetBalance(Chips::dollars(200))).unwrap();
        assert_eq!(game.view().balance, Chips::dollars(200));
    }
}

#[test]
fn stacked_cards_last_across_rounds_and_shuffles() {
    let mut game = played("classic", "As 9s Kd 7c Ah 9h Kh 7h", "10", "");
    game.apply(Action::Deal(Chips::dollars(10))).unwrap();
    assert_eq!(game.view().balance, Chips::dollars(530));
}

#[test]
fn the_shoe_is_shuffled_after_the_round_that_passes_the_cut_card() {
    let mut game = stacked("casino", "");
    let mut shuffles = 0;
    for _ in 0..400 {
        let (dealt, _) = game.view().shoe_use().unwrap();
        assert_eq!(game.view().cut_card_passed(), dealt > 234);
        let events = game.apply(Action::Deal(Chips::dollars(1))).unwrap();
        assert_eq!(events.contains(&Event::Shuffled), dealt > 234);
        shuffles += u32::from(dealt > 234);
        while game.view().step != Step::Betting {
            game.apply(Move::Stand)
                .or_else(|_| game.apply(Move::Decline))
                .unwrap();
        }
    }
    assert!(shuffles >= 7);
}

#[test]
fn a_total_is_the_best_of_trying_each_ace_both_ways() {
    let card = |rank| Card::new(rank, Suit::Spades);
    for aces in 0..=8 {
        for (a, b) in (0..12).flat_map(|a| (0..12).map(move |b| (a, b))) {
            let mut cards = vec![card(Rank::Ace); aces];
            cards.extend([card(Rank::ALL[a]), card(Rank::ALL[b])]);
            let low = (a + 2).min(10) + (b + 2).min(10) + aces;
            let ways = (0..=aces).map(|high| low + 10 * high);
            let best = ways.filter(|&way| way <= 21).max().unwrap_or(low);
            let found = total(&cards);
            assert_eq!((usize::from(found.points), found.soft), (best, best != low));
        }
    }
}

#[test]
fn a_shoe_that_runs_out_shuffles_only_the_cards_off_the_table() {
    let mut ran_out = 0;
    for seed in 0..300 {
        let mut rules = Table::Classic.rules();
        rules.penetration = 90;
        let mut game = Game::new(rules, Seed::from_number(seed));
        while !game.view().cut_card_passed() && game.view().tally.losses < 12 {
            game.apply(Action::Deal(Chips::dollars(1))).unwrap();
            while let Ok(events) = game.apply(Move::Hit) {
                ran_out += u32::from(events.contains(&Event::Shuffled));
            }
            let view = game.view();
            let mut cards = [&view.hands[0].cards[..], &view.dealer[..]].concat();
            cards.sort();
            assert!(cards.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
    assert!(ran_out > 10, "{ran_out}");
}
