use crate::arcade::{assert_refused, json, number, text};

#[test]
fn a_pay_table_gives_its_return_and_fewer_coins_give_less() {
    let [five, one] = [5, 1].map(|coins| json(&format!("video --pays jacks-9/6 --coins {coins}")));
    assert_eq!(
        format!("{:.6}", number(&five["return_percent"])),
        "99.543904"
    );
    assert_eq!(format!("{:.5}", number(&five["variance"])), "19.51468");
    assert_eq!(format!("{:.2}", number(&one["return_percent"])), "98.37");
    let chances = five["hands"]
        .as_array()
        .unwrap()
        .iter()
        .map(|hand| number(&hand["chance"]));
    assert!((chances.sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn a_hand_gets_all_its_holds_with_the_best_first() {
    let report = json("video --pays jacks-9/6 --hand K♠,10s,4d,6C,8h");
    assert_eq!(report["best"], serde_json::json!(["Ks", "Ts"]));
    assert_eq!(format!("{:.8}", number(&report["ev"])), "0.47881591");
    let values: Vec<_> = report["holds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|hold| number(&hold["ev"]))
        .collect();
    assert!(values.len() == 32 && values.is_sorted_by(|one, next| one >= next));
    assert!(text("video --list").contains("four to a flush\n  a low pair\n"));
}

#[test]
fn a_bad_pay_table_or_hand_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("--pays joker", "\"joker\" is not a pay table"),
        ("--pays jacks:800,50", "has 9 rows, not 2"),
        ("--hand As,Ks", "five cards, not 2"),
        ("--hand As,Ks,Qs,Js,AS", "listed twice"),
        ("--coins 6", "1..=5"),
    ] {
        assert_refused(&format!("video {flags}"), b"", cause);
    }
}
