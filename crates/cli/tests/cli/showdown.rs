//! Headers, and cards that run together.

use crate::arcade::{assert_refused, printed};

#[test]
fn a_header_says_which_hand_is_first() {
    let winner = |header: &str| {
        let answer = printed("showdown", format!("{header}\nAsKsQsJsTs,2c2d2h2s3c\n"));
        answer.split(' ').next().unwrap().to_owned()
    };
    for header in [
        "",
        "first,second",
        "Second round\nhand_1;hand_2",
        "first card,second card",
    ] {
        assert_eq!(winner(header), "first", "{header}");
    }
    for header in [
        "second,first",
        "Hands\n2nd vs 1st",
        "Player 2,Player 1",
        "second_card_1,first_card_1",
    ] {
        assert_eq!(winner(header), "second", "{header}");
    }
    assert_refused(
        "showdown",
        b"first1,second1,first2,second2\n",
        "line 1: the header mixes",
    );
}
