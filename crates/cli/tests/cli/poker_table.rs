use crate::arcade::{assert_refused, json, text};

/// Kings, aces and queens.
const CARDS: &str = "Ks,As,Qs,Kh,Ah,Qh,2c,3c,4c,7d,8d,9d,5s,6s,Ts,2h,3h";

#[test]
fn a_short_stack_wins_the_main_pot_and_the_side_pot_goes_to_the_next_best() {
    let line = "raise:35,call,call,draw:2c5s,draw:0,draw:0,bet:50,call,call";
    let hand =
        format!("poker --stacks 500,40,$1,000 --betting pot-limit --cards {CARDS} --line {line}");
    assert_eq!(
        json(&hand)["stacks"],
        serde_json::json!([505.0, 120.0, 915.0])
    );
    assert!(
        text(&hand)
            .contains("Seat 1 wins the $90 side pot: Pair of kings\nSeat 2 wins the $120 main pot")
    );
}

#[test]
fn a_big_blind_with_nobody_to_bet_against_may_check_or_not() {
    for check in ["", "check,"] {
        let hand = format!(
            "poker --stacks 500,500,8 --cards {CARDS} --line call,fold,{check}draw:0,draw:0"
        );
        assert_eq!(
            json(&hand)["stacks"],
            serde_json::json!([495.0, 513.0, 0.0])
        );
    }
}

#[test]
fn a_bad_hand_is_refused_with_the_cause() {
    for (stacks, cards, line, cause) in [
        ("500", CARDS, "fold", "2 to 6 seats, not 1"),
        ("500,2.50", CARDS, "fold", "$2.50 is not"),
        ("500,500", "As,Kh", "fold", "more cards"),
        (
            "500,500",
            "As,AS",
            "fold",
            "As (Ace of spades) is listed again",
        ),
        (
            "500,500",
            CARDS,
            "check",
            "seat 2 cannot take action 1, \"check\": there is $5 to call",
        ),
        (
            "500,500",
            CARDS,
            "raise:1,000",
            "the only bet or raise now is to $20",
        ),
        ("500,500", CARDS, "call,check,draw:As", "there is no As"),
        ("500,500", CARDS, "call,check", "seat 1 is to draw"),
        ("500,500", CARDS, "fold,call", "over before action 2"),
    ] {
        assert_refused(
            &format!("poker --stacks {stacks} --cards {cards} --line {line}"),
            b"",
            cause,
        );
    }
}
