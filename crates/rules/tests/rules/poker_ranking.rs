use arcade_rules::Card;
use arcade_rules::poker::{BySeat, Category, Hand, ParseHandError, Seat, Showdown, Strength};
use rs_poker::core::{self as peer, Rankable};

fn for_every_hand(mut visit: impl FnMut([Card; 5])) {
    for a in 0..52 {
        for b in 0..a {
            for c in 0..b {
                for d in 0..c {
                    for e in 0..d {
                        visit([c, a, e, b, d].map(|index| Card::ALL[index]));
                    }
                }
            }
        }
    }
}

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn showdown(player: &str, dealer: &str) -> Showdown {
    Showdown(BySeat { player, dealer }.map(hand))
}

#[test]
fn every_hand_ranks_as_in_rs_poker_and_the_counts_are_the_known_ones() {
    let peer_cards = Card::ALL.map(|card| peer::Card::try_from(card.to_string().as_str()).unwrap());
    let mut counts = [0; Strength::COUNT];
    let mut peer_ranks = [None; Strength::COUNT];
    for_every_hand(|cards| {
        let class = Strength::of(&cards).index();
        let rank = cards.map(|card| peer_cards[card.index()])[..].rank();
        assert_eq!(*peer_ranks[class].get_or_insert(rank), rank, "{cards:?}");
        counts[class] += 1;
    });
    assert!(
        peer_ranks.iter().all(Option::is_some),
        "all 7,462 classes occur"
    );
    assert!(peer_ranks.is_sorted_by(|weaker, stronger| weaker < stronger));

    let mut by_category = [0; 9];
    for (class, count) in counts.into_iter().enumerate() {
        by_category[Strength::from_index(class).unwrap().category() as usize] += count;
    }
    assert_eq!(
        by_category,
        [
            1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40
        ]
    );
    assert_eq!(Strength::from_index(7462), None);
}

#[test]
fn the_ranks_that_explain_a_hand_are_in_the_order_of_its_strength() {
    let mut examples = [None; Strength::COUNT];
    for_every_hand(|cards| examples[Strength::of(&cards).index()] = Some(Hand(cards)));
    let explained = examples.map(|hand| hand.map(|hand| (hand.category(), hand.ranks())));
    assert!(explained.is_sorted_by(|weaker, stronger| weaker < stronger));
}

#[test]
fn hands_are_named_and_their_counting_cards_found() {
    let cases: [(&str, &str, &[usize]); 11] = [
        ("7c As 4d 9h 2s", "Ace high", &[1]),
        ("Qs Ks As 2d 3s", "Ace high", &[2]),
        ("6c As 6d 9h 2s", "Pair of sixes", &[0, 2]),
        ("9c Ks 2d 9h Kd", "Two pair, kings and nines", &[0, 1, 3, 4]),
        ("4c 4s Ad 4h Kd", "Three of a kind, fours", &[0, 1, 3]),
        ("Ac 2s 3d 4h 5d", "Straight, five high", &[0, 1, 2, 3, 4]),
        ("Jh 2h 3h 9h 5h", "Flush, jack high", &[0, 1, 2, 3, 4]),
        (
            "Ac 2s 2d Ah 2h",
            "Full house, twos over aces",
            &[0, 1, 2, 3, 4],
        ),
        ("Tc Ts Ad Th Td", "Four of a kind, tens", &[0, 1, 3, 4]),
        (
            "Ac 2c 3c 4c 5c",
            "Straight flush, five high",
            &[0, 1, 2, 3, 4],
        ),
        ("As Ks Qs Js Ts", "Royal flush", &[0, 1, 2, 3, 4]),
    ];
    for (cards, name, counting) in cases {
        assert_eq!(hand(cards).name().to_string(), name);
        assert_eq!(
            hand(cards).counting().iter().collect::<Vec<_>>(),
            counting,
            "{cards}"
        );
    }
}

#[test]
fn a_showdown_says_what_decided_it() {
    let cases = "\
        Ks Kd As 7d 2s | Kh Kc Qh 7c 3h | Both have kings; ace kicker beats queen
        Ks Kd As 7d 4s | Kh Kc Ah 7c 3h | Both have kings; four kicker beats three
        Ks Kd 5s 7d 2s | 9h 9c Ah 7c 3h | Both have a pair; kings beat nines
        2s 2d 3s 3d 4s | Ah Ac Kh Qc Jh | Two pair beats a pair
        2s 2d 3s 5d 4s | Ah 9c Kh Qc Jh | A pair beats a high card
        As 2d 3s 7d 4s | 8h 9c Kh Qc Jh | Ace high beats king high
        As Kd 3s 7d 4s | Ah 9c 2h Qc Jh | Both have ace high; king kicker beats queen
        Ks Kd 9s 9d 2s | Kh Kc 4h 4c Ah | Both have kings up; nines beat fours
        Ks Kd 9s 9d 3s | Kh Kc 9h 9c 2h | Both have kings and nines; three kicker beats two
        2s 3d 4s 5d 6s | Ah 2c 3h 4c 5h | Both have a straight; six high beats five high
        As Js 8s 5s 3s | Ah Jh 8h 5h 2h | Both have a flush, ace high; three beats two
        3s 3d 3h 2d 2s | Ah Jh 8h 5h 2h | A full house beats a flush
        4s 4d 4h 2d 2s | 3s 3d 3h Ad As | Both have a full house; fours beat threes";
    for case in cases.lines() {
        let [best, rest, reason] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        assert_eq!(showdown(best, rest).winner(), Some(Seat::Player), "{case}");
        assert_eq!(showdown(rest, best).winner(), Some(Seat::Dealer), "{case}");
        assert_eq!(showdown(best, rest).reason().to_string(), reason);
        assert_eq!(showdown(rest, best).reason().to_string(), reason);
    }
}

#[test]
fn suits_never_break_a_tie() {
    let tie = showdown("Ks Kd As 7d 2s", "Kh Kc Ah 7c 2h");
    assert_eq!(tie.winner(), None);
    assert_eq!(
        tie.reason().to_string(),
        "Both have kings; the hands are equal"
    );
}

#[test]
fn a_kicker_counts_only_when_it_decides() {
    let counting = |rest| showdown("Ks 7d As Kd 2s", rest).counting(Seat::Player);
    assert!(counting("Kh Kc Ah 6c 3h").iter().eq([0, 1, 3]));
    assert!(counting("Qh Qc Ah 6c 3h").iter().eq([0, 3]));
    assert!(counting("Qh Qc Qd 6c 3h").iter().eq([0, 3]));
}

#[test]
fn text_that_is_not_five_different_cards_is_refused() {
    let error = |text: &str| text.parse::<Hand>().unwrap_err();
    assert_eq!(error("As Ks Qs Js"), ParseHandError::Count(4));
    assert_eq!(error("As Ks Qs Js Ts 9s"), ParseHandError::Count(6));
    assert_eq!(
        error("As Ks AS Js Ts").to_string(),
        "As (Ace of spades) is listed twice"
    );
    assert!(
        error("As Ks 1s Js Ts")
            .to_string()
            .starts_with("\"1s\" is not a card")
    );
    assert_eq!(
        hand("a♠, k♠, q♠, j♠, 10♠").category(),
        Category::StraightFlush
    );
}
