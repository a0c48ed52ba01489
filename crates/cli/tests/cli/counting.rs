use crate::arcade::{assert_refused, json, number, text};

const COUNT: &str = "count --table casino --rounds 2e6";

#[test]
fn a_counter_gets_one_result_on_any_number_of_threads() {
    let run = |threads: u32| {
        let mut run = json(&format!(
            "{COUNT} --spread 8 --leave-below -2 --threads {threads}"
        ));
        run["seconds"].take();
        run
    };
    assert_eq!(run(1), run(3));
    assert_eq!(run(2)["by_true_count"][0]["true_count"], -2);
}

#[test]
fn tags_and_a_name_are_the_same_system() {
    let win = |system| {
        number(&json(&format!("{COUNT} --ramp -4:1,2,5,10 --system {system}"))["units_per_round"])
    };
    assert_eq!(win("KO"), win("-1,1,1,1,1,1,1,0,0,-1"));
    assert_ne!(win("KO"), win("hi-lo"));
}

#[test]
fn a_losing_game_is_called_one() {
    let command = format!("{COUNT} --set natural=1:1 --spread 2 --bankroll 1,000");
    let report = json(&command);
    assert!(report["n0"].is_null() && report["risk_of_ruin"] == 1.0);
    assert!(text(&command).contains("This loses"));
}

#[test]
fn a_short_run_withholds_its_verdict() {
    for rounds in [1, 100] {
        let command =
            format!("count --table casino --ramp 1-2-4 --bankroll 1000 --rounds {rounds}");
        let (report, printed) = (json(&command), text(&command));
        assert!(
            ["n0", "score", "risk_of_ruin"]
                .iter()
                .all(|key| report[key].is_null())
        );
        assert!(
            printed.contains("Too short") && !printed.contains("Each hour"),
            "{printed}"
        );
    }
    assert_refused(
        "count --table casino --spread 12 --rounds 100",
        b"",
        "at least 1,000,000",
    );
}

#[test]
fn bad_tags_ramps_and_tables_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("--ramp 1,x", "\"x\" is not a bet"),
        ("--ramp 1,-2", "\"-2\" is not a bet"),
        ("--ramp 1,1,000", "\"000\" is not a bet"),
        ("--ramp $10,$110 --bankroll 50", "more than the --bankroll"),
        ("--ramp 0,0", "never bets"),
        ("--spread 1001", "at most 1000"),
        ("--ramp 1 --spread 4", "cannot be used with"),
        ("--ramp 1 --bankroll -5", "at least 1"),
        ("--ramp 1 --system red-7", "is not a system"),
        ("--ramp 1 --system 1,2,3", "not 3"),
        (
            "--ramp 1 --system 0,0,0,0,0,0,0,0,0,0.3",
            "\"0.3\" is not a tag",
        ),
        (
            "--ramp 1 --system 1,1,1,1,1,0,0,0,-1,-1",
            "write -1,1,1,1,1,1,0,0,0,-1",
        ),
        ("--ramp 1 --system zen --indices illustrious", "Hi-Lo"),
        ("--ramp 1 --leave-below 1", "every fresh shoe"),
        ("--ramp 1 --set decks=inf", "infinite shoe"),
    ] {
        assert_refused(&format!("{COUNT} {flags}"), b"", cause);
    }
    assert_refused("indices", b"", "set a penetration");
}

#[test]
fn other_players_slow_the_table_and_spots_add_to_the_bet() {
    let [alone, full, two] = ["--ramp 1", "--ramp 1 --others 6", "--ramp 2x1 --others 3"]
        .map(|flags| json(&format!("{COUNT} {flags}")));
    let paces = [&alone, &full, &two].map(|run| number(&run["rounds_per_hour"]));
    assert_eq!(paces, [175.0, 44.0, 58.0]);
    assert_eq!(two["average_bet"], 2.0);
    // Two spots share a dealer, so they swing more than two separate rounds, and less than one doubled bet.
    let ratio = number(&two["standard_deviation"]) / number(&alone["standard_deviation"]);
    assert!((1.6..1.72).contains(&ratio), "{ratio}");
    for (run, spots) in [(&full, 1.0), (&two, 2.0)] {
        let off = number(&run["units_per_round"]) + spots * 0.0035;
        assert!(off.abs() < 3.0 * number(&run["standard_error"]), "{off}");
    }
    assert_refused(
        &format!("{COUNT} --ramp 1,2x4 --others 6"),
        b"",
        "seven spots",
    );
    assert_refused(&format!("{COUNT} --ramp 1 --others 7"), b"", "use 0 to 6");
}

#[test]
fn the_bankroll_for_a_risk_has_that_risk() {
    let command = format!("{COUNT} --ramp 1,2,2x4,2x8 --indices illustrious");
    let units = number(&json(&command)["bankroll_for_5_percent_risk"]).round();
    let risk = number(&json(&format!("{command} --bankroll {units}"))["risk_of_ruin"]);
    assert!((risk - 0.05).abs() < 2e-4, "{risk}");
}
