//! Scripts depend on these fields. A snapshot may gain a field, and must not lose or change one.

use crate::arcade::{json, snapshot};

#[test]
fn each_command_keeps_its_json() {
    for (name, command) in [
        (
            "replay",
            "replay --table casino --cards 8s,6d,8h,Tc,3d,Kc,Ts,2d --bet 10 --moves split,double,stand",
        ),
        ("odds", "odds --table casino"),
        (
            "odds_hand",
            "odds --table casino --hand 8h,8d --up Ts --seen 5c",
        ),
        ("chart", "chart --table casino"),
        (
            "simulate",
            "simulate --table casino --rounds 60000 --seed 1",
        ),
        ("histogram", "histogram --hands 60000 --seed 1"),
        (
            "match",
            "match --player easy --dealer house --hands 2000 --seed 1",
        ),
        (
            "odds_strategy",
            "odds --table casino --strategy never-double",
        ),
        ("betting", "betting --players 500 --seed 1"),
        (
            "duplicate",
            "match --player easy --dealer house --hands 2000 --seed 1 --duplicate",
        ),
        (
            "advise",
            "advise --dealer house --hand Ks,Kh,2s,7d,4c --line bet:20,call,draw:2s7d4c=Kd9c8c,draw:3",
        ),
        ("indices", "indices --table casino"),
        (
            "count",
            "count --table casino --ramp 1,2,4,8,12 --indices illustrious --bankroll 1000 --rounds 1e6",
        ),
    ] {
        insta::assert_snapshot!(name, snapshot(&json(command), 6), command);
    }
}
