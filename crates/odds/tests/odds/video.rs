use arcade_odds::video::{Dilemma, HoldList, Holds, Kind, Payback};
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::{Line, Pays};
use arcade_rules::{Card, CardSource, Deck, Seed};

fn pays(text: &str) -> Pays {
    text.parse().unwrap()
}

fn seeded_hands(seed: u64) -> impl Iterator<Item = Hand> {
    let mut deck = Deck::single(Seed::from_number(seed));
    std::iter::repeat_with(move || {
        deck.begin_round();
        Hand(std::array::from_fn(|_| deck.draw()))
    })
}

#[test]
fn each_machine_returns_the_published_figure() {
    let paybacks = Pays::machines().map(|pays| Payback::of(&pays));
    let percents = paybacks
        .each_ref()
        .map(|payback| format!("{:.6}", payback.mean() * 100.0));
    assert_eq!(
        percents,
        [
            "99.543904",
            "97.298434",
            "99.165973",
            "98.980783",
            "100.761961"
        ]
    );
    let variances = [0, 3].map(|machine| format!("{:.5}", paybacks[machine].variance()));
    assert_eq!(variances, ["19.51468", "41.98498"]);
    let (line, _, chance) = paybacks[0].rows[0];
    assert_eq!((line, (1.0 / chance).round()), (Line::RoyalFlush, 40_391.0));
}

#[test]
fn the_best_hold_is_priced_and_named_beside_the_one_that_tempts() {
    for (hand, held, value, words) in [
        (
            "Ah Kh Qh Jh 3h",
            0b01111,
            "18.42553191",
            "four to a royal flush, a flush",
        ),
        (
            "Ks Ts 4d 6c 8h",
            0b00011,
            "0.47881591",
            "a ten and a high card of its suit, one high card",
        ),
        (
            "5h 8h Kh 2h 5c",
            0b01111,
            "1.21276596",
            "four to a flush, a low pair",
        ),
    ] {
        let holds = Holds::of(&Pays::default(), hand.parse().unwrap());
        let (best, rival) = (holds.best(), holds.rival().unwrap());
        assert_eq!(
            (best.places.bits(), format!("{:.8}", best.value()).as_str()),
            (held, value)
        );
        assert_eq!(format!("{}, {}", best.kind, rival.kind), words);
    }
}

#[test]
fn a_hold_is_called_what_a_player_would_call_it() {
    for (machine, hand, held, name) in [
        ("jacks", "Js Qs Ks 3s 8d", 4, "four to a flush"),
        ("jacks", "Js Qs 3s Kd 8d", 3, "three to a flush"),
        ("jacks", "Js Qs 8s Kd 3d", 3, "three to a straight flush"),
        (
            "jacks",
            "5s 7s 9s Kd 3d",
            3,
            "three to a weak straight flush",
        ),
        ("jacks", "5s 6d 7h 8s Kd", 4, "four to an open straight"),
        (
            "jacks",
            "As 2d 3h 4s 9d",
            4,
            "four to an inside straight with one high card",
        ),
        ("jacks", "Js Jd Ah 4s 9d", 3, "a pair with a kicker"),
        ("jacks", "Ts Td Ah 4s 9d", 2, "a low pair"),
        ("deuces", "2s 9d 9h 4s Kd", 3, "three of a kind"),
        ("deuces", "2s Td Kd 4s 9h", 3, "three to a royal flush"),
        ("deuces", "2s 2d Kd 4s 9h", 2, "the deuces alone"),
        ("deuces", "2s 2d Kd 4s 9h", 0, "five new cards"),
        ("deuces", "Ts Js Qs 2s 9h", 3, "a hold that drops a deuce"),
        ("deuces", "2s Kd 5c 4s 9h", 2, "odd cards beside the deuce"),
    ] {
        let kind = Kind::of(
            pays(machine).family(),
            &hand.parse().unwrap(),
            (0..held).collect(),
        );
        assert_eq!(kind.to_string(), name, "{hand}");
    }
}

#[test]
fn equal_holds_cost_exactly_nothing() {
    let holds = Holds::of(&Pays::default(), "9s 9h 9d 9c 3h".parse().unwrap());
    let free = Places::every().filter(|&places| holds.cost(places) == 0.0);
    assert_eq!(
        free.map(Places::bits).collect::<Vec<_>>(),
        [0b01111, 0b11111]
    );
}

/// All that is paid over every draw, and the number of draws.
fn deal_out(pays: &Pays, hand: Hand, open: &[usize], deck: &[Card]) -> (u64, u64) {
    let Some((&place, rest)) = open.split_first() else {
        return (
            pays.family()
                .line(&hand)
                .map_or(0, |line| pays.pay(line).into()),
            1,
        );
    };
    (0..deck.len()).fold((0, 0), |sum, next| {
        let mut drawn = hand;
        drawn.0[place] = deck[next];
        let more = deal_out(pays, drawn, rest, &deck[next + 1..]);
        (sum.0 + more.0, sum.1 + more.1)
    })
}

#[test]
fn every_hold_is_worth_what_dealing_out_every_draw_gives() {
    for (seed, pays) in (1..).zip(Pays::machines()) {
        let awkward = ["2c 2d As Ks 5s", "Ac Ad Ah 3c 3d"].map(|hand| hand.parse().unwrap());
        for hand in seeded_hands(seed).take(1).chain(awkward) {
            let deck: Vec<_> = Card::ALL
                .into_iter()
                .filter(|card| !hand.0.contains(card))
                .collect();
            for hold in Holds::of(&pays, hand).all() {
                let open: Vec<_> = hold.places.others().iter().collect();
                let (paid, draws) = deal_out(&pays, hand, &open, &deck);
                assert!(
                    (hold.value() - paid as f64 / draws as f64).abs() < 1e-12,
                    "{pays}: {hand}, {hold:?}"
                );
            }
        }
    }
}

#[test]
fn the_list_is_short_and_gives_up_what_it_says() {
    for (machine, longest, most) in [("jacks-9/6", 24, 0.001), ("deuces-full", 44, 0.005)] {
        let (pays, hands) = (pays(machine), 1_500);
        let list = HoldList::of(&pays);
        assert!(list.kinds.len() <= longest && list.cost < most, "{list:?}");
        let cost = |hand| Holds::of(&pays, hand).cost(list.hold(pays.family(), hand));
        assert_eq!(cost("5s 6s 7s 8s 9s".parse().unwrap()), 0.0, "{machine}");
        let costs: Vec<_> = seeded_hands(9).take(hands).map(cost).collect();
        let mean = costs.iter().sum::<f64>() / hands as f64;
        let error = (costs.iter().map(|cost| cost * cost).sum::<f64>()).sqrt() / hands as f64;
        assert!(
            mean > 0.0 && (mean - list.cost).abs() < 3.5 * error,
            "{machine}: {mean} ± {error}, {}",
            list.cost
        );
    }
}

#[test]
fn each_dilemmas_examples_are_of_it_and_the_classic_ones_are_there() {
    let pays = Pays::default();
    let dilemmas = Dilemma::of(&pays);
    for dilemma in &dilemmas {
        let holds = Holds::of(&pays, dilemma.examples[0]);
        let is_best = |hold: &&arcade_odds::video::Hold| holds.cost(hold.places) == 0.0;
        assert!(
            holds
                .all()
                .iter()
                .filter(is_best)
                .any(|hold| hold.kind == dilemma.kinds.0)
        );
    }
    let names: Vec<_> = dilemmas
        .iter()
        .map(|dilemma| format!("{} over {}", dilemma.kinds.0, dilemma.kinds.1))
        .collect();
    for classic in [
        "a low pair over one high card",
        "four to a flush over a low pair",
        "a low pair over four to an open straight",
    ] {
        assert!(names.iter().any(|name| name == classic), "{names:#?}");
    }
}
