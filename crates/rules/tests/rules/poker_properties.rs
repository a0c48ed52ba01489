//! Seeded whole matches, played at random.

use arcade_rules::poker::{Action, Board, Game, Places, Seat, Step, View};
use arcade_rules::{Card, Chips, Deck, Seed};
use std::collections::HashSet;

/// Calls `check` with the game before each action of some whole matches, and the action.
fn for_every_turn(matches: u64, mut check: impl FnMut(&Game, Action)) {
    for number in 0..matches {
        let mut game = Game::new(Deck::single(Seed::from_number(number)));
        let dice = Seed::from_number(!number);
        for turn in 0.. {
            let over = game.board().step() == Step::MatchOver;
            let wanted = |&action: &Action| over || action != Action::NewMatch;
            let actions: Vec<Action> = game.legal_actions().filter(wanted).collect();
            let action = actions[dice.pick(turn, actions.len() as u32) as usize];
            check(&game, action);
            game.apply(action).unwrap();
            if over {
                break;
            }
        }
    }
}

fn money(board: &Board) -> Chips {
    board.stack(Seat::Player) + board.stack(Seat::Dealer) + board.pot()
}

fn assert_cards_differ(game: &Game) {
    let holdings = Seat::BOTH
        .into_iter()
        .filter_map(|seat| game.view(seat).holding);
    let mut seen = HashSet::<Card>::new();
    for holding in holdings {
        let replacements = holding.hand.cards_in(holding.discards);
        for card in holding.dealt.0.into_iter().chain(replacements) {
            assert!(seen.insert(card), "{card} appears twice");
        }
        let kept = holding.discards.others();
        assert!(holding.hand.cards_in(kept).eq(holding.dealt.cards_in(kept)));
    }
}

#[test]
fn folding_the_events_gives_the_board_and_the_money_is_always_whole() {
    let mut all_ins = 0;
    for_every_turn(60, |game, action| {
        let (mut game, mut board) = (game.clone(), *game.board());
        for event in game.apply(action).unwrap() {
            board.apply(event);
            assert_eq!(money(&board), Chips::dollars(1000));
        }
        assert_eq!(board, *game.board());
        assert_ne!(board.step(), Step::Resolving);
        if let Some(outcome) = board.outcome() {
            assert_eq!(
                board.stack(Seat::Player),
                board.starting_stacks().player + outcome.net
            );
            assert_eq!(board.showdown().is_none(), outcome.by_fold);
        } else {
            assert_eq!(board.showdown(), None);
        }
        all_ins += usize::from(board.is_all_in(Seat::Player) || board.is_all_in(Seat::Dealer));
    });
    assert!(all_ins > 100);
}

#[test]
fn no_card_appears_twice_and_no_discard_comes_back() {
    for_every_turn(60, |game, _| assert_cards_differ(game));
}

#[test]
fn exactly_the_listed_actions_are_accepted_and_a_refusal_changes_nothing() {
    let amounts = (-10..=70)
        .step_by(5)
        .chain([2570, i64::MAX, i64::MIN])
        .map(Chips::dollars);
    let candidates: Vec<Action> = [Action::Deal, Action::NewMatch, Action::Call, Action::Fold]
        .into_iter()
        .chain(amounts.flat_map(|amount| [Action::Bet(amount), Action::Raise(amount)]))
        .chain(Places::every().map(Action::Draw))
        .collect();
    for_every_turn(8, |game, _| {
        let legal: Vec<Action> = game.legal_actions().collect();
        let offered = Seat::BOTH
            .into_iter()
            .flat_map(|seat| game.view(seat).legal_actions());
        assert!(offered.eq(legal.iter().copied()));
        for &action in &candidates {
            let mut tried = game.clone();
            let accepted = tried.apply(action).is_ok();
            assert_eq!(accepted, legal.contains(&action), "{action:?}");
            assert!(accepted || tried == *game);
        }
    });
}

#[test]
fn a_transcript_replays_the_hand_and_a_save_restores_the_game() {
    for_every_turn(8, |game, _| {
        let saved = postcard::to_allocvec(game).unwrap();
        assert_eq!(postcard::from_bytes::<Game>(&saved).unwrap(), *game);
        if let Some(transcript) = game.transcript() {
            let last: View = transcript.replay().last().unwrap().after.dealer;
            assert_eq!(last, game.view(Seat::Dealer));
            assert_eq!(transcript.view(Seat::Player), game.view(Seat::Player));
        }
    });
}

#[test]
fn a_damaged_save_is_refused_or_plays_on_soundly() {
    let (mut turn, mut refused, mut accepted) = (0, 0, 0);
    let dice = Seed::from_number(5);
    for_every_turn(6, |game, _| {
        let saved = postcard::to_allocvec(game).unwrap();
        assert!(postcard::from_bytes::<Game>(&saved[..saved.len() - 1]).is_err());
        for _ in 0..8 {
            turn += 2;
            let mut damaged = saved.clone();
            damaged[dice.pick(turn, saved.len() as u32) as usize] ^= 1 << dice.pick(turn + 1, 8);
            let Ok(mut game) = postcard::from_bytes::<Game>(&damaged) else {
                refused += 1;
                continue;
            };
            accepted += 1;
            for _ in 0..12 {
                assert_eq!(money(game.board()), Chips::dollars(1000));
                assert_cards_differ(&game);
                let deal = game.board().check(Action::Deal).ok().map(|()| Action::Deal);
                game.apply(deal.or(game.legal_actions().last()).unwrap())
                    .unwrap();
            }
        }
    });
    assert!(refused > 1000 && accepted > 1000, "{refused} {accepted}");
}
