use arcade_rules::poker::{Action, BySeat, Game, Places, Refusal, Seat, Step, Transcript};
use arcade_rules::{Chips, Deck, Seed, parse_cards};

/// The player has kings with an ace, and the dealer kings with a queen.
const KINGS: &str = "Ks Kh 7d Kc As Qh Kd 7c 2s 3h";
const PAT: Action = Action::Draw(Places::NONE);

fn bet(dollars: i64) -> Action {
    Action::Bet(Chips::dollars(dollars))
}

fn raise(dollars: i64) -> Action {
    Action::Raise(Chips::dollars(dollars))
}

fn draw<const N: usize>(places: [usize; N]) -> Action {
    Action::Draw(Places::from_iter(places))
}

fn dealt(player_stack: i64, cards: &str) -> Game {
    let mut deck = Deck::single(Seed::from_number(1));
    let cards: Vec<_> = parse_cards(cards).map(Result::unwrap).collect();
    deck.stack(&cards).unwrap();
    let stacks = BySeat {
        player: player_stack,
        dealer: 1000 - player_stack,
    };
    let mut game = Game::with_stacks(deck, stacks.map(Chips::dollars)).unwrap();
    game.apply(Action::Deal).unwrap();
    game
}

fn play(game: &mut Game, actions: &[Action]) -> Vec<String> {
    let events = actions
        .iter()
        .flat_map(|&action| game.apply(action).unwrap());
    events.map(|event| format!("{event:#}")).collect()
}

fn labels(game: &Game) -> Vec<String> {
    let label = |action| game.board().label(action).to_string();
    game.legal_actions().map(label).collect()
}

fn player_stack(game: &Game) -> String {
    game.board().stack(Seat::Player).to_string()
}

fn raised_hand() -> Game {
    let mut game = dealt(500, &format!("{KINGS} 9c 4d 5s"));
    let actions = [
        bet(30),
        raise(20),
        Action::Call,
        draw([1, 4]),
        draw([3]),
        bet(0),
        Action::Call,
    ];
    play(&mut game, &actions);
    game
}

#[test]
fn a_hand_reads_as_a_history() {
    let history = "\
Five Card Draw: player $500, dealer $500
Both ante $10
Player is dealt Ks 7d As Kd 2s (Pair of kings)
Player bets $30
Dealer raises $20
Player calls $20
Player draws 2: discards 7d 2s, now holds Ks 9c As Kd 4d (Pair of kings)
Dealer draws 1
Player checks
Dealer checks
Player shows Ks 9c As Kd 4d (Pair of kings)
Dealer shows Kh Kc Qh 5s 3h (Pair of kings)
Both have kings; ace kicker beats queen
Player wins the $120 pot
Result +$60: player $560, dealer $440
";
    assert_eq!(raised_hand().transcript().unwrap().to_string(), history);
}

#[test]
fn either_side_can_fold_and_nothing_is_shown() {
    let mut game = dealt(500, KINGS);
    let told = play(&mut game, &[bet(50), Action::Fold]);
    assert_eq!(told, ["You bet $50", "Dealer folds", "You win the $70 pot"]);
    assert_eq!(player_stack(&game), "$510");
    assert_eq!(game.board().showdown(), None);
    assert!(!game.transcript().unwrap().to_string().contains("Qh"));

    let mut game = dealt(500, KINGS);
    let told = play(&mut game, &[bet(20), raise(50), Action::Fold]);
    assert_eq!(told[2..], ["You fold", "Dealer wins the $110 pot"]);
    assert_eq!(game.board().outcome().unwrap().net, Chips::dollars(-30));
}

#[test]
fn an_exact_tie_splits_the_pot() {
    let mut game = dealt(500, "Ks Kh Kd Kc As Ah 7d 7c 2s 2h");
    let told = play(
        &mut game,
        &[bet(10), Action::Call, PAT, PAT, bet(50), Action::Call],
    );
    assert_eq!(told.last().unwrap(), "Tie game: the $140 pot is split");
    assert_eq!(player_stack(&game), "$500");
}

#[test]
fn no_wager_exceeds_what_the_poorer_side_can_match() {
    for stack in [40, 960] {
        let mut game = dealt(stack, KINGS);
        assert_eq!(
            labels(&game),
            ["Fold", "Check", "Bet $10", "Bet $20", "Bet $30"]
        );
        let refusal = game.apply(bet(40)).unwrap_err().to_string();
        assert_eq!(refusal, "the amount is $0 to $30, in steps of $10");

        let mut all_in = game.clone();
        play(&mut game, &[bet(10)]);
        assert_eq!(
            labels(&game),
            ["Fold", "Call $10", "Raise $10", "Raise $20"]
        );
        play(&mut all_in, &[bet(30)]);
        assert_eq!(labels(&all_in), ["Fold", "Call $30"]);
        assert_eq!(all_in.apply(raise(10)), Err(Refusal::CannotRaise));
    }
}

#[test]
fn an_all_in_skips_the_betting_but_not_the_draw_and_can_end_the_match() {
    let mut game = dealt(970, KINGS);
    play(&mut game, &[bet(20), Action::Call]);
    assert!(game.board().is_all_in(Seat::Dealer));
    let told = play(&mut game, &[PAT, PAT]);
    assert_eq!(told[..2], ["You stand pat", "Dealer stands pat"]);
    assert_eq!(told[3..], ["You win the $60 pot", "You win the match"]);
    assert_eq!(game.board().match_winner(), Some(Seat::Player));
    assert_eq!(
        game.apply(Action::Deal),
        Err(Refusal::OutOfTurn(Step::MatchOver))
    );
    play(&mut game, &[Action::NewMatch]);
    assert_eq!(player_stack(&game), "$500");
    assert_eq!(game.view(Seat::Player).hand(), None);
}

#[test]
fn an_ante_can_be_an_all_in() {
    let mut game = dealt(10, KINGS);
    assert_eq!(game.board().step(), Step::Draw(Seat::Player));
    play(&mut game, &[PAT, PAT]);
    assert_eq!(player_stack(&game), "$20");
}

#[test]
fn stacked_cards_go_on_into_the_next_hand() {
    let mut game = dealt(500, &format!("{KINGS} 2c 2d 3c 3d 4c 4d 5c 5d 6c"));
    play(&mut game, &[Action::Fold, Action::Deal]);
    assert_eq!(
        game.view(Seat::Player).hand().unwrap().to_string(),
        "2c 3c 4c 5c 6c"
    );
}

#[test]
fn impossible_stacks_are_refused() {
    for (player, dealer) in [(500, 490), (505, 495), (-10, 1010), (3060, -2060)] {
        let stacks = BySeat { player, dealer }.map(Chips::dollars);
        assert!(Game::with_stacks(Deck::single(Seed::from_number(1)), stacks).is_err());
    }
}

/// These files are what the first release stored. They must open in every later one.
#[test]
fn stored_games_and_transcripts_still_open() {
    let game: Game = postcard::from_bytes(include_bytes!("poker_saves/game-1.bin")).unwrap();
    assert_eq!(game, raised_hand());
    let stored = include_bytes!("poker_saves/transcript-1.bin");
    let transcript: Transcript = postcard::from_bytes(stored).unwrap();
    assert_eq!(Some(transcript), raised_hand().transcript());
}

#[test]
fn a_game_is_small_enough_for_a_microcontroller() {
    assert!(size_of::<Game>() <= 320, "{}", size_of::<Game>());
}
