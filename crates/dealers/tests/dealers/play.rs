//! What each dealer does with particular hands.

use arcade_dealers::{Dealer, Easy, House, Mix, STRATEGY, Solved, StrategyError, layout};
use arcade_rules::poker::{Action, Board, BySeat, Event, Holding, Places, Round, Seat, Step, View};
use arcade_rules::{Chips, Seed};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;

const PAT: Action = Action::Draw(Places::NONE);
const THREE: Action = Action::Draw(Places::NONE.toggled(0).toggled(1).toggled(2));

fn solved() -> Solved<'static> {
    Solved::from_bytes(STRATEGY).unwrap()
}

fn bet(dollars: i64) -> Action {
    Action::Bet(Chips::dollars(dollars))
}

fn board(player_stack: i64, actions: &[Action]) -> Board {
    let stacks = BySeat {
        player: player_stack,
        dealer: 1000 - player_stack,
    };
    let mut board = Board::with_stacks(stacks.map(Chips::dollars)).unwrap();
    board.apply(Event::Anted);
    board.apply(Event::Dealt);
    for &action in actions {
        board.apply(board.announce(action).unwrap());
    }
    board
}

fn mix(dealer: &dyn Dealer, board: Board, hand: &str) -> Mix {
    let holding = Some(Holding::new(hand.parse().unwrap()));
    dealer.mix(&View {
        seat: board.to_act().unwrap(),
        board,
        holding,
    })
}

/// Every public position from this one on at which someone is to act.
fn decisions(board: Board) -> Vec<Board> {
    let one_of_each_count = |action: &Action| match action {
        Action::Draw(places) => (places.bits() + 1).is_power_of_two(),
        _ => true,
    };
    let next = board
        .legal_actions()
        .filter(one_of_each_count)
        .flat_map(|action| {
            let mut next = board;
            next.apply(board.announce(action).unwrap());
            decisions(next)
        });
    board
        .to_act()
        .map_or(vec![], |_| next.chain([board]).collect())
}

fn raises(mix: Mix) -> Vec<f64> {
    let raises = mix
        .iter()
        .filter(|(action, _)| matches!(action, Action::Raise(_)));
    raises.map(|(_, chance)| chance).collect()
}

#[test]
fn house_keeps_made_hands_and_good_draws() {
    let cases: [(&str, &[usize]); 7] = [
        ("9c Ks 2d 9h 4d", &[1, 2, 4]),
        ("9c Ks 2d 9h Kd", &[2]),
        ("9c 9s 2d 9h Kd", &[2, 4]),
        ("9h Kh 2h Ac 4h", &[3]),
        ("9c Ks 7d 8h 6d", &[1]),
        ("9c As 7d 2h 4d", &[0, 2, 3, 4]),
        ("9c Ts 7d 8h 6d", &[]),
    ];
    for (hand, discards) in cases {
        let chosen = mix(&House, board(500, &[bet(0), Action::Call]), hand).likeliest();
        assert_eq!(
            chosen,
            Some(Action::Draw(discards.iter().copied().collect())),
            "{hand}"
        );
    }
}

#[test]
fn house_weighs_the_price_and_the_opponents_draw() {
    let folds = |first, draw, second, hand| {
        let line = [bet(first), Action::Call, draw, THREE, bet(second)];
        mix(&House, board(500, &line), hand).chance(Action::Fold)
    };
    assert_eq!(folds(50, THREE, 10, "7c 7s Kd 8h 2d"), 0.0);
    assert_eq!(folds(0, THREE, 50, "7c 7s Kd 8h 2d"), 1.0);
    assert_eq!(folds(0, THREE, 50, "Ac As Kd 8h 2d"), 0.0);
    assert_eq!(folds(0, THREE, 30, "Kc Ks Qd 8h 2d"), 0.0);
    assert_eq!(folds(0, PAT, 50, "9c 9s Kd 8h 2d"), 1.0);
    // It believes a pat hand only so far.
    assert_eq!(folds(0, PAT, 50, "Kc Ks Qd 8h 2d"), 0.5);
}

#[test]
fn house_varies_slow_plays_and_bluffs_but_easy_does_not() {
    let checked = board(500, &[bet(0), Action::Call, THREE, THREE, bet(0)]);
    let (monster, nothing) = ("9c 9s 9d Kh Kd", "9c 7s 5d 3h 2d");
    let sizes = |hand| -> Vec<_> {
        let mix = mix(&House, checked, hand);
        let actions = mix.iter().map(|(action, _)| action);
        actions.filter(|&action| action != Action::Call).collect()
    };
    assert!(sizes(monster).len() > 1 && sizes(monster) == sizes(nothing));
    assert!((0.3..0.5).contains(&raises(mix(&House, checked, nothing)).iter().sum::<f64>()));
    // It slow-plays from the first seat, where a check leaves the opponent a turn.
    let first = board(500, &[bet(0), Action::Call, THREE, THREE]);
    assert!((0.3..0.7).contains(&mix(&House, first, monster).chance(Action::CHECK)));
    assert_eq!(raises(mix(&Easy, checked, monster)), [1.0]);
    assert_eq!(mix(&Easy, checked, nothing), Mix::only(Action::Call));
}

#[test]
fn house_never_folds_a_full_house_or_a_free_turn_nor_pays_to_show_nothing() {
    for stack in [500, 20, 70, 880] {
        for board in decisions(board(stack, &[])) {
            let [full, worst] =
                ["2c 2s 2d 3h 3d", "7c 5s 4d 3h 2d"].map(|hand| mix(&House, board, hand));
            assert_eq!(full.chance(Action::Fold), 0.0, "{board:?}");
            if board.to_call() == Chips::ZERO {
                assert_eq!(worst.chance(Action::Fold), 0.0, "{board:?}");
            } else if board.round() == Round::AfterDraw {
                assert_eq!(worst.chance(Action::Call), 0.0, "{board:?}");
            }
        }
    }
}

#[test]
fn solved_is_sensible_after_every_line_with_any_stacks() {
    let solved = solved();
    for stack in [500, 20, 70, 880] {
        let boards = decisions(board(stack, &[]));
        let mut hopeless_calls = 0.0;
        for &board in &boards {
            let [best, quads, worst] = ["As Ks Qs Js Ts", "9c 9s 9d 9h 2d", "7c 5s 4d 3h 2d"]
                .map(|hand| mix(&solved, board, hand));
            assert_eq!(best.chance(Action::Fold), 0.0, "{board:?}");
            match (board.step(), board.round()) {
                (Step::Draw(_), _) => assert_eq!(best.chance(PAT), 1.0, "{board:?}"),
                _ if board.to_call() == Chips::ZERO => assert_eq!(worst.chance(Action::Fold), 0.0),
                (_, Round::AfterDraw) => hopeless_calls += worst.chance(Action::Call),
                _ => {}
            }
            if board.to_act() == Some(Seat::Dealer) {
                assert_eq!(quads.chance(Action::Fold), 0.0, "{board:?}");
            }
        }
        // On a line that it all but never takes, the worst hand may share a run with better ones.
        assert!(
            hopeless_calls < boards.len() as f64 / 400.0,
            "{hopeless_calls}"
        );
    }
}

#[test]
fn solved_draws_to_its_hand_once_all_in() {
    let all_in = board(990, &[THREE]);
    assert_eq!(all_in.to_act(), Some(Seat::Dealer));
    assert_eq!(mix(&solved(), all_in, "Ac 7s 2d 9h 9d"), Mix::only(THREE));
}

#[test]
fn the_strategy_is_at_most_600_kb_gzipped() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(STRATEGY).unwrap();
    let size = gzip.finish().unwrap().len();
    assert!(size <= 600_000, "{size}");
}

#[test]
fn a_wrong_cut_or_damaged_file_is_refused_with_its_cause() {
    let error = |bytes: &[u8]| Solved::from_bytes(bytes).unwrap_err();
    let changed = |at: usize| {
        let mut bytes = STRATEGY.to_vec();
        bytes[at] ^= 2;
        error(&bytes)
    };
    assert_eq!(
        error(b"<!doctype html><title>404</title>"),
        StrategyError::NotAStrategy
    );
    for length in [0, 3, 12, 13, 5000, STRATEGY.len() - 1] {
        assert_eq!(error(&STRATEGY[..length]), StrategyError::Cut);
    }
    assert_eq!(changed(4), StrategyError::Version(3));
    for at in [9, 13, 5000, STRATEGY.len() - 1] {
        assert_eq!(changed(at), StrategyError::Damaged);
    }
    assert_eq!(error(&[STRATEGY, b"\n"].concat()), StrategyError::Damaged);
}

#[test]
fn nonsense_under_a_true_checksum_still_plays_legally() {
    let (boards, dice) = (decisions(board(500, &[])), Seed::from_number(3));
    let mut bytes = STRATEGY.to_vec();
    for at in (40..bytes.len()).step_by(11) {
        bytes[at] = dice.pick(at as u64, 256) as u8;
    }
    let checksum = layout::checksum(&bytes[layout::HEADER..]);
    bytes[layout::HEADER - 4..layout::HEADER].copy_from_slice(&checksum.to_le_bytes());
    let garbled = Solved::from_bytes(&bytes).unwrap();
    for board in boards {
        let mix = mix(&garbled, board, "Ac 7s 2d 9h 9d");
        assert!(!mix.is_empty() && mix.iter().all(|(action, _)| board.check(action).is_ok()));
    }
}
