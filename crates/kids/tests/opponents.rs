//! The rules, and that each opponent is as strong as it is said to be.

use std::collections::HashMap;

use arcade_kids::dots::{Dots, EXACT_LINES, LargeDots, SmallDots};
use arcade_kids::simon::{Gentle, Simon, Verdict};
use arcade_kids::{Board, Dice, IllegalMove, Level, Match, Side, tic_tac_toe::Grid};

const SIDES: [Side; 2] = [Side::Player, Side::Computer];

fn after<B: Board>(mut board: B, spots: &[u8]) -> B {
    spots.iter().for_each(|&spot| board.play(spot).unwrap());
    board
}

/// How many of `games` the computer wins, and how many it loses.
fn record<B: Board>(computer: Level, player: Level, games: u16) -> (u16, u16) {
    let (mut game, mut dice) = (Match::<B>::new(Dice::new(1)), Dice::new(2));
    game.level = computer;
    for number in 0..games {
        assert_eq!(game.board().to_move(), Some(SIDES[usize::from(number % 2)]));
        while let Some(side) = game.board().to_move() {
            match side {
                Side::Computer => game.let_computer_move(),
                Side::Player => game
                    .play(game.board().choose(player, &mut dice).unwrap())
                    .unwrap(),
            }
        }
        game.next_game().unwrap();
    }
    (game.wins(Side::Computer), game.wins(Side::Player))
}

#[test]
fn perfect_tic_tac_toe_loses_none_of_all_possible_games() {
    fn games_from(grid: Grid) -> u32 {
        let moves: Vec<u8> = match grid.to_move() {
            Some(Side::Player) => grid.free_spots().collect(),
            Some(Side::Computer) => grid.best_moves().collect(),
            None => {
                assert_ne!(grid.winner(), Some(Side::Player), "{grid:?}");
                return 1;
            }
        };
        assert!(!moves.is_empty());
        let next = |&square: &u8| games_from(after(grid, &[square]));
        moves.iter().map(next).sum()
    }
    let games: u32 = SIDES.map(|first| games_from(Grid::new(first))).iter().sum();
    println!("perfect: no loss in {games} games");
    assert!(games > 1000);
}

#[test]
fn easy_tic_tac_toe_can_be_beaten() {
    let (won, lost) = record::<Grid>(Level::Easy, Level::Hard, 200);
    assert!(won == 0 && lost > 100, "{won} to {lost}");
}

#[test]
fn a_taken_spot_a_missing_one_and_a_move_out_of_turn_are_refused() {
    let mut game = Match::<Grid>::new(Dice::new(1));
    assert_eq!(game.play(9), Err(IllegalMove));
    game.play(4).unwrap();
    assert_eq!(game.play(0), Err(IllegalMove));
    game.let_computer_move();
    let before = game;
    assert_eq!(
        (game.play(4), game.next_game()),
        (Err(IllegalMove), Err(IllegalMove))
    );
    assert_eq!(game, before);

    let mut won = after(Grid::new(Side::Player), &[2, 0, 4, 1, 6]);
    assert_eq!(
        (won.winner(), won.play(8)),
        (Some(Side::Player), Err(IllegalMove))
    );
    assert!(
        (0..9)
            .filter(|&square| won.is_in_winning_line(square))
            .eq([2, 4, 6])
    );
}

#[test]
fn closing_a_box_scores_it_and_moves_again() {
    let dots = after(Dots::new(Side::Player), &[0, 4, 20, 1, 5, 22]);
    assert_eq!(dots.to_move(), Some(Side::Player));
    let dots = after(dots, &[21]);
    assert_eq!(
        (dots.score(Side::Player), dots.to_move()),
        (2, Some(Side::Player))
    );
    assert_eq!((dots.closer(1), dots.closer(2)), (Some(Side::Player), None));
}

#[test]
fn good_beats_easy_at_dots_in_nine_games_of_ten() {
    let (won, lost) = record::<Dots>(Level::Hard, Level::Easy, 1000);
    println!("good against easy: won {won} and lost {lost} of 1000");
    assert!(won >= 900);
}

#[test]
fn good_beats_easy_on_the_smaller_and_the_larger_board_too() {
    let wins = [
        record::<SmallDots>(Level::Hard, Level::Easy, 200),
        record::<LargeDots>(Level::Hard, Level::Easy, 200),
    ];
    assert!(wins.iter().all(|wins| wins.0 >= 180), "{wins:?}");
}

#[test]
fn a_best_score_is_one_however_often_its_game_is_taken_up_again() {
    let mut simon = Gentle::from(Simon::new(Dice::new(5)));
    simon.start();
    simon.game.press(simon.game.pad(0)).unwrap();
    assert_eq!([simon.repeat(), simon.repeat()], [Ok(()), Err(IllegalMove)]);
    simon.start();
    assert!(!simon.may_repeat());
    simon.game.give_up();
    assert!(simon.game.is_best());
    simon.start();
    assert!(simon.may_repeat() && !simon.game.is_best());
}

/// The lead in boxes that the side to move gains by this line, by plain search through the rules.
fn lead_by(dots: Dots, line: u8, known: &mut HashMap<Vec<u8>, i8>) -> i8 {
    let mover = dots.to_move().unwrap();
    let next = after(dots, &[line]);
    let left: Vec<u8> = next.free_spots().collect();
    let rest = known.get(&left).copied().unwrap_or_else(|| {
        let leads = left.iter().map(|&line| lead_by(next, line, known));
        leads.max().unwrap_or(0)
    });
    known.insert(left, rest);
    match (next.score(mover) - dots.score(mover)) as i8 {
        0 => -rest,
        closed => closed + rest,
    }
}

#[test]
fn good_plays_small_endgames_as_an_exhaustive_search_does() {
    for seed in 0..60 {
        let (mut dots, mut dice) = (Dots::new(Side::Player), Dice::new(seed));
        let mut known = HashMap::new();
        let opening = [Level::Easy, Level::Hard][seed as usize % 2];
        while dots.free_spots().count() > EXACT_LINES {
            dots.play(dots.choose(opening, &mut dice).unwrap()).unwrap();
        }
        while let Some(line) = dots.choose(Level::Hard, &mut dice) {
            let leads = dots
                .free_spots()
                .map(|line| lead_by(dots, line, &mut known));
            let best = leads.max();
            assert_eq!(Some(lead_by(dots, line, &mut known)), best, "{dots:?}");
            dots.play(line).unwrap();
        }
    }
}

#[test]
fn good_declines_the_last_two_boxes_of_a_chain_to_keep_control() {
    // Four chains of four, and the top one opened at its left end.
    let opened: Vec<u8> = (0..=20).collect();
    let mut dots = after(Dots::new(Side::Player), &opened);
    let mut taken = Vec::new();
    while dots.to_move() == Some(Side::Computer) {
        taken.extend(dots.choose(Level::Hard, &mut Dice::new(1)));
        dots.play(*taken.last().unwrap()).unwrap();
    }
    assert_eq!((taken, dots.score(Side::Computer)), (vec![21, 22, 24], 2));
}

#[test]
fn simon_grows_by_a_step_quickens_and_keeps_the_best() {
    let mut simon = Simon::new(Dice::new(5));
    assert_eq!(simon.press(0), Err(IllegalMove));
    simon.start();
    let (mut heard, first_pace) = (Vec::new(), simon.pace_ms());
    for length in 1..=20 {
        assert_eq!(simon.length(), length);
        heard.push(simon.pad(length - 1));
        let verdicts: Vec<_> = heard.iter().map(|&pad| simon.press(pad).unwrap()).collect();
        let (last, others) = verdicts.split_last().unwrap();
        assert!(*last == Verdict::RoundWon && others.iter().all(|&v| v == Verdict::Right));
    }
    assert!(simon.pace_ms() < first_pace && (0..4).all(|pad| heard.contains(&pad)));
    assert_eq!(simon.press((heard[0] + 1) % 4), Ok(Verdict::Wrong));
    simon.start();
    assert_eq!((simon.score(), simon.best()), (0, 20));
    assert!(!(0..20).map(|step| simon.pad(step)).eq(heard));
}
