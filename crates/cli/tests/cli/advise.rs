use crate::arcade::{assert_refused, json, number, text};

/// The solution would stand pat here, having never bet this hand so.
#[test]
fn nine_high_is_told_to_draw_and_every_way_is_priced() {
    let advice = json("advise --dealer easy --hand 7h,9d,6s,2s,4d --line bet:10,call");
    let (prices, best) = (advice["dollars"].as_object().unwrap(), &advice["best"]);
    assert_eq!(prices.len(), 32);
    assert!(number(&prices[best.as_str().unwrap()]) > number(&prices["draw:0"]) + 1.0);
    assert!((0.001..=0.25).contains(&number(&advice["standard_error"])));
}

#[test]
fn the_last_call_is_priced_exactly_by_its_equity() {
    let line = "bet:0,call,draw:3,draw:2s7d4c=Qd9c8c,bet:20";
    let command =
        format!("advise --dealer solved --seat second --hand Ks,Kh,2s,7d,4c --line {line}");
    let advice = json(&command);
    let call = number(&advice["equity"]) * 60.0 - 20.0;
    assert!(
        (number(&advice["dollars"]["call"]) - call).abs() < 1e-3,
        "{advice}"
    );
    assert!(advice["dollars"]["fold"] == 0.0 && advice["standard_error"] == 0.0);
    assert!(text(&command).contains("These are exact"));
}

#[test]
fn a_short_stack_is_offered_only_what_it_can_bet() {
    let advice = json("advise --dealer house --hand As,Ah,Ad,2c,7d --stack $30");
    let actions: Vec<_> = advice["dollars"].as_object().unwrap().keys().collect();
    assert_eq!(actions, ["bet:0", "bet:10", "bet:20", "fold"]);
}

#[test]
fn a_line_that_cannot_be_advised_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("--line bet:20", "the opponent's turn"),
        ("--seat second", "the opponent's turn"),
        ("--line fold", "the hand is over"),
        ("--line bet:25", "\"bet:25\" cannot be played"),
        ("--line shove", "\"shove\" is not an action"),
        ("--line bet:0,call,draw:3", "name the discards"),
        ("--line bet:0,call,draw:9c=Kd", "9c is not in the hand"),
        ("--line bet:0,call,draw:2s=Ks", "Ks has been dealt"),
    ] {
        let command = format!("advise --dealer house --hand Ks,Kh,2s,7d,4c {flags}");
        assert_refused(&command, b"", cause);
    }
}
