//! Cards, amounts and settings as people type them.

use arcade_rules::blackjack::{Move, Setting, Table};
use arcade_rules::{Card, CardList, Chips, Deck, Seed, parse_cards};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

#[test]
fn cards_are_read_however_they_are_typed() {
    let typed = "\u{feff}AS,10h  td,\r\nk♠ 7♥\u{fe0f}, 2C\t";
    let cards: Vec<_> = parse_cards(typed).map(Result::unwrap).collect();
    assert_eq!(CardList(&cards).to_string(), "As Th Td Ks 7h 2c");
    for card in Card::ALL {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for bad in ["1s", "11h", "Ax", "s", "♠", "Ass", "é♠"] {
        assert!(bad.parse::<Card>().unwrap_err().to_string().contains(bad));
    }
}

#[test]
fn cards_may_run_together() {
    let cards = parse_cards("AsKs10h 7♥\u{fe0f}10♦\u{fe0f}2C").map(Result::unwrap);
    assert_eq!(
        CardList(&cards.collect::<Vec<_>>()).to_string(),
        "As Ks Th 7h Td 2c"
    );
    for bad in ["AsK", "AsKx", "ashes", "xAs"] {
        let read: Vec<_> = parse_cards(bad).collect();
        assert!(matches!(&read[..], [Err(cause)] if cause.to_string().contains(bad)));
    }
}

#[test]
fn a_card_listed_too_often_is_named() {
    let cards: Vec<_> = parse_cards("As Kh As").flatten().collect();
    let error = Deck::single(Seed::from_number(0))
        .stack(&cards)
        .unwrap_err();
    assert!(error.to_string().starts_with("As (Ace of spades)"));
}

#[test]
fn amounts_are_read_however_they_are_typed() {
    for (text, shown) in [
        ("10", "$10"),
        (" $1,000 ", "$1,000"),
        ("1 000", "$1,000"),
        ("25$", "$25"),
        ("7.5", "$7.50"),
        ("10.00", "$10"),
        ("007", "$7"),
        ("$100,000,000", "$100,000,000"),
    ] {
        assert_eq!(text.parse::<Chips>().unwrap().to_string(), shown);
    }
    for (text, cause) in [
        ("", "empty"),
        ("-5", "negative"),
        ("-$5", "negative"),
        ("$-5", "negative"),
        ("abc", "\"abc\" is not a number"),
        ("1e9", "\"1e9\" is not a number"),
        ("1,5", "not a number"),
        ("1.234", "not a number"),
        (".", "not a number"),
        ("99999999999999999999999999", "over the limit"),
    ] {
        let error = text.parse::<Chips>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn every_setting_reads_back_as_written() {
    for setting in Setting::ALL {
        for value in setting.values() {
            let mut rules = Table::Casino.rules();
            rules.set(&setting.key().to_uppercase(), value).unwrap();
            assert_eq!(setting.value(&rules).to_string(), *value);
            assert_eq!(
                rules.changes().count(),
                usize::from(rules != Table::Casino.rules())
            );
        }
    }
    let error = |key, value| {
        Table::Casino
            .rules()
            .set(key, value)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        error("soft17", "x"),
        "soft17 cannot be \"x\": use stand or hit"
    );
    assert!(error("penetration", "91").contains("0 to 90"));
    assert!(error("deck", "1").starts_with("\"deck\" is not a setting: use decks, "));
}

#[test]
fn whatever_is_read_from_random_text_reads_back_the_same() {
    let pieces = [
        "A", "10", "1", "000", "s", "♥", "\u{fe0f}", "$", ",", ".", " ", "-", "é", "\0", "hit",
    ];
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let length = rng.random_range(0..6);
        let text: String = (0..length).map(|_| *pieces.choose(rng).unwrap()).collect();
        if let Ok(amount) = text.parse::<Chips>() {
            assert_eq!(amount.to_string().parse(), Ok(amount), "{text:?}");
            accepted += 1;
        }
        for card in parse_cards(&text).flatten() {
            assert_eq!(card.to_string().parse(), Ok(card), "{text:?}");
        }
        assert_eq!(text.parse::<Move>().is_ok(), text.trim() == "hit");
    }
    assert!(accepted > 500);
}
