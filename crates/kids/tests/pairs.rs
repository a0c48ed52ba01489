use arcade_kids::pairs::Pairs;
use arcade_kids::{Board, Dice, Level, Match, Side};

#[test]
fn a_pair_is_kept_and_earns_a_turn_and_others_turn_back() {
    // Unshuffled, each pair lies side by side.
    let mut game = Pairs::<6>::new(Side::Player);
    assert!((0..6).all(|place| game.card(place).is_none()));
    game.play(0).unwrap();
    assert!(game.play(0).is_err() && game.play(6).is_err());
    game.play(1).unwrap();
    assert_eq!(
        (game.score(Side::Player), game.to_move()),
        (1, Some(Side::Player))
    );
    assert!(game.play(1).is_err());
    game.play(2).unwrap();
    game.play(4).unwrap();
    assert_eq!(
        (game.missed(), game.to_move()),
        (Some([2, 4]), Some(Side::Computer))
    );
    game.play(3).unwrap();
    let showing = [0, 1, 2, 3, 4, 5].map(|place| game.card(place).is_some());
    assert_eq!(showing, [true, true, false, true, false, false]);
    for place in [2, 4, 5] {
        game.play(place).unwrap();
    }
    assert_eq!(
        (game.to_move(), game.winner()),
        (None, Some(Side::Computer))
    );
}

/// The games of 1,000 won and lost by a child who remembers the last six cards.
fn against_easy<const CARDS: u8>() -> [u16; 2] {
    let (mut game, mut luck) = (Match::<Pairs<CARDS>>::new(Dice::new(1)), Dice::new(77));
    for _ in 0..1_000 {
        while let Some(side) = game.board().to_move() {
            match side {
                Side::Player => game
                    .play(game.board().choose(Level::Hard, &mut luck).unwrap())
                    .unwrap(),
                Side::Computer => game.let_computer_move(),
            }
        }
        let board = game.board();
        assert_eq!(
            board.score(Side::Player) + board.score(Side::Computer),
            CARDS / 2
        );
        game.next_game().unwrap();
    }
    [Side::Player, Side::Computer].map(|side| game.wins(side))
}

#[test]
fn a_child_usually_wins() {
    for [won, lost] in [
        against_easy::<6>(),
        against_easy::<12>(),
        against_easy::<20>(),
    ] {
        println!("{won} to {lost}");
        assert!(won > 600 && won > 2 * lost, "{won} to {lost}");
    }
}
