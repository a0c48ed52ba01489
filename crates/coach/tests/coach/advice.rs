use arcade_coach::{Advice, Coach, HandKind, Reason, Rival, Spot, explore, public_line, spell};
use arcade_dealers::{DealerName, STRATEGY, Solved};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Hand, Places, Seat};

fn solution() -> Solved<'static> {
    Solved::from_bytes(STRATEGY).unwrap()
}

fn advise(rival: Rival, hand: &str, seat: Seat, line: &str) -> (Advice, String) {
    let hand: Hand = hand.parse().unwrap();
    let view = Spot::from_line(hand, seat, line).unwrap().view().unwrap();
    let advice = Coach::new(rival, solution()).advise(&view).unwrap();
    let best = spell(advice.sound, hand);
    (advice, best)
}

#[test]
fn nine_high_is_not_stood_on_against_easy() {
    let (advice, _) = advise(
        Rival::Named(DealerName::Easy),
        "7h 9d 6s 2s 4d",
        Seat::Player,
        "bet:10,call",
    );
    assert!(matches!(advice.sound, Action::Draw(discards) if discards.count() >= 3));
    assert!(matches!(advice.reason, Reason::HighCards { .. }));
}

#[test]
fn the_advice_is_the_same_against_anyone_and_an_exploit_is_only_a_tip() {
    let line = "check,raise:20,call,draw:2s7d4c=3h9c8c,draw:1,check,raise:20";
    let [(easy, calls), (house, calls_too)] = [DealerName::Easy, DealerName::House]
        .map(|name| advise(name.into(), "As Ah 2s 7d 4c", Seat::Player, line));
    assert_eq!([calls, calls_too], ["call"; 2]);
    // Easy has shown two pair. A good player may have missed a flush.
    assert_eq!(easy.tip().map(|tip| tip.0), Some(Action::Fold));
    assert!(easy.here.holds.0[3] > 0.999 && house.here.holds.0[0] > 0.1);
    assert!(!easy.is_mistake(Action::Call) && !easy.is_mistake(Action::Fold));
    assert!(house.tip().is_none() && house.is_mistake(Action::Fold));
}

#[test]
fn a_hand_that_can_improve_is_drawn_to() {
    for (hand, draw) in [
        ("Qh Qc 7d 4s 2c", "draw:7d4s2c"),
        ("5h 5c Jd 8s 2c", "draw:Jd8s2c"),
        ("Kh Jc 7d 4s 2c", "draw:7d4s2c"),
        ("Kh 9h 6h 2h 4c", "draw:4c"),
    ] {
        let (advice, sound) = advise(DealerName::House.into(), hand, Seat::Player, "check,call");
        assert_eq!(sound, draw);
        assert!(
            !advice.is_mistake(advice.sound) && advice.tip().is_none(),
            "{hand}"
        );
    }
}

#[test]
fn a_sensible_bet_of_another_size_is_no_mistake() {
    let line = "check,raise:20,call,draw:3,draw:2s7d=KcQd,check";
    let (advice, sound) = advise(
        DealerName::Solved.into(),
        "Ks Kh Kd 2s 7d",
        Seat::Dealer,
        line,
    );
    assert_eq!(sound, "raise:50");
    let small = Action::Raise(Chips::dollars(10));
    assert!(advice.cost(small) > advice.real_money && !advice.is_mistake(small));
    assert!(advice.is_mistake(Action::Call));
}

#[test]
fn four_aces_are_not_said_to_be_broken_by_a_draw() {
    let (advice, _) = advise(
        DealerName::House.into(),
        "As Ah Ad Ac 2s",
        Seat::Player,
        "check,call",
    );
    assert_eq!(advice.reason, Reason::Unimprovable);
    assert!(advice.is_mistake(Action::Draw(Places::ALL)));
}

#[test]
fn what_the_opponent_holds_starts_from_the_deck_and_narrows() {
    let holds = |line| {
        advise(
            DealerName::Easy.into(),
            "Ks 9h 7d 4c 2s",
            Seat::Dealer,
            line,
        )
        .0
        .here
        .holds
        .0
    };
    // Easy checks all that is under jacks, bets $10 with a big pair, and more with better.
    let [checked, bet, drew] = ["check", "bet:10", "bet:10,call,draw:3"].map(holds);
    assert!(
        (checked[0] - 0.64).abs() < 0.01 && checked[2] + checked[3] == 0.0,
        "{checked:?}"
    );
    assert_eq!(bet, [0.0, 0.0, 1.0, 0.0]);
    assert!(
        (drew[3] - 0.287).abs() < 0.015 && drew[0] + drew[1] == 0.0,
        "{drew:?}"
    );
}

#[test]
fn a_flush_draw_is_named() {
    let (advice, best) = advise(
        Rival::Named(DealerName::Easy),
        "Ah 9h 6h 2h 4c",
        Seat::Player,
        "check,check",
    );
    assert_eq!(best, "draw:4c");
    assert_eq!(advice.reason, Reason::FlushDraw { chance: 9.0 / 47.0 });
}

/// Easy raises a check by $30 with three of a kind alone, and only aces beat three kings.
#[test]
fn discards_are_out_of_the_opponents_range() {
    let equity = |hand, draw| {
        let line = format!("check,raise:30,call,draw:{draw}=3c2d,draw:2,check,raise:30");
        advise(Rival::Named(DealerName::Easy), hand, Seat::Player, &line)
            .0
            .here
            .equity
    };
    assert!(equity("Ks Kh Kd As Ah", "AsAh") > 1.0 - 1e-9);
    assert!((0.85..0.92).contains(&equity("Ks Kh Kd Qs Qh", "QsQh")));
}

#[test]
fn a_line_that_the_opponent_never_takes_still_gets_advice() {
    let line = "bet:10,call,draw:0,draw:5";
    let (advice, _) = advise(
        Rival::Named(DealerName::House),
        "Ks Kh 2s 7d 4c",
        Seat::Player,
        line,
    );
    assert!(advice.here.is_surprise() && advice.solution.is_empty());
    assert!(
        (0.85..0.9).contains(&advice.here.equity),
        "{}",
        advice.here.equity
    );
}

#[test]
fn lines_are_read_as_typed_or_refused_with_the_cause() {
    let read = |line| Spot::from_line("Ks Kh 2s 7d Tc".parse().unwrap(), Seat::Player, line);
    let clean = read("bet:0,raise:30,call,draw:2sTc=KdTh,draw:3");
    assert!(clean.is_ok());
    assert_eq!(
        read("Check, bet $30, call 30, DRAW:2♠ 10C=kd 10h, draw 3,"),
        clean
    );
    for (line, cause) in [
        ("limp", "\"limp\" is not an action"),
        ("bet:25", "in steps of $10"),
        ("raise:10", "the player's turn to bet"),
        ("check,call,draw:2", "your own draw"),
        ("check,call,draw:2s7d=Ah", "as many replacements"),
        ("check,call,draw:3s=Ah", "3s is not in the hand"),
        ("check,call,draw:2s2s=AhAd", "2s is not in the hand"),
        ("check,call,draw:2s=Ks", "Ks has been dealt"),
        ("check,call,draw:0,draw:6", "from 0 to 5"),
        ("fold,call", "nobody is to act"),
    ] {
        let message = read(line).unwrap_err().to_string();
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn the_explorer_starts_from_the_deck_and_its_branches_add_up() {
    let at = |line: &str| explore(solution(), &public_line(line).unwrap()).unwrap();
    let start = at("");
    let two_pair = start
        .ranges
        .dealer
        .iter()
        .find(|it| it.kind == HandKind::TwoPair);
    assert!((two_pair.unwrap().share - 123_552.0 / 2_598_960.0).abs() < 1e-9);
    assert!(at("fold").is_never_played() && !start.is_never_played());

    let (before, after) = (at("check,call"), at("check,call,draw:3"));
    let draws_three = before.reach.player * before.actions[3].1;
    assert!((after.reach.player - draws_three).abs() < 1e-6);
    let late = at("check,call,draw:3,draw:1,bet:20");
    for kind in &late.ranges.dealer {
        assert!(
            (kind.mix.iter().sum::<f64>() - 1.0).abs() < 1e-5,
            "{kind:?}"
        );
    }
}

#[test]
fn a_poor_hand_folds_to_a_large_bet_that_the_solution_seldom_makes() {
    for line in ["bet:30", "bet:40", "bet:50"] {
        for hand in ["9c 8d 5d Tc 2d", "Jh 7s 6d 3c 2c"] {
            let (_, best) = advise(DealerName::Easy.into(), hand, Seat::Dealer, line);
            assert_eq!(best, "fold", "{hand} after {line}");
        }
    }
}
