//! The poker table: properties of random hands, and the rules that are easy to get wrong.

use arcade_rules::poker::Places;
use arcade_rules::table::{Action, Betting, Board, Event, Game, Listed, Phase, Refusal, Stakes};
use arcade_rules::{Card, Chips, Deck, Seed, parse_cards};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::collections::HashSet;

const PAT: Action = Action::Draw(Places::NONE);

fn to(dollars: i64) -> Action {
    Action::RaiseTo(Chips::dollars(dollars))
}

fn random_action(board: &Board, rng: &mut ChaCha8Rng) -> Action {
    let (least, most) = board.raise_limits().unwrap_or_default();
    match rng.random_range(0..10) {
        0..3 => Action::Draw(Places::ALL),
        3 => Action::Draw(Places::try_from(rng.random_range(0..32)).unwrap()),
        4 if rng.random() => Action::Fold,
        5 => to(rng.random_range(least.cents() / 100 - 1..=most.cents() / 100 + 1)),
        _ => Action::Call,
    }
}

/// Plays random hands, and shows `check` each event. Refused actions must change nothing.
fn random_hands(mut check: impl FnMut(&[Chips], Event, &Game)) -> Vec<(Vec<Action>, Game)> {
    let hand = |seed: u64| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut deck = Deck::single(Seed::from_number(seed));
        let deepest = [12, 60, 500][seed as usize % 3];
        let stacks: Vec<_> = (0..2 + seed % 5)
            .map(|_| Chips::dollars(rng.random_range(1..=deepest)))
            .collect();
        let betting = [Betting::Limit, Betting::PotLimit][seed as usize % 2];
        let mut game = Game::deal(
            Stakes {
                betting,
                ..Stakes::default()
            },
            &stacks,
            &mut deck,
        )
        .unwrap();
        let mut actions = Vec::new();
        check(&stacks, Event::Dealt, &game);
        while game.board().to_act().is_some() {
            let (before, action) = ((game, deck.clone()), random_action(game.board(), &mut rng));
            match game.apply(action, &mut deck, &mut |event, game| {
                check(&stacks, event, game)
            }) {
                Ok(()) => actions.push(action),
                Err(_) => assert_eq!((game, deck.clone()), before),
            }
            assert!(game.is_sound());
        }
        (actions, game)
    };
    (0..3_000).map(hand).collect()
}

#[test]
fn chips_are_conserved_and_all_are_paid_out() {
    let hands = random_hands(|stacks, _, game| {
        let players = game.board().players();
        let behind: Chips = players.iter().map(|player| player.stack).sum();
        assert_eq!(behind + game.board().pot(), stacks.iter().copied().sum());
        assert!(players.iter().all(|player| player.stack >= Chips::ZERO));
    });
    assert!(
        hands
            .iter()
            .all(|(_, game)| game.board().pot() == Chips::ZERO)
    );
    assert!(hands.iter().any(|(_, game)| game.board().pots().len() >= 4));
}

#[test]
fn no_card_is_in_two_hands_and_nobody_draws_their_own_discard() {
    let mut reshuffles = 0;
    let hands = random_hands(|_, event, game| {
        reshuffles += usize::from(event == Event::Reshuffled);
        let still_in = game.board().still_in();
        let held: HashSet<Card> = still_in
            .iter()
            .flat_map(|seat| game.view(seat).holding.hand.0)
            .collect();
        assert_eq!(held.len(), 5 * still_in.count());
        if let Event::Drew { seat, count } = event {
            assert_eq!(game.view(seat).holding.discards().count(), count);
        }
    });
    assert!(reshuffles > 50, "{reshuffles}");
    for (_, game) in hands {
        let cards: Vec<Card> = game.cards().take(52).collect();
        assert_eq!(cards.iter().collect::<HashSet<_>>().len(), cards.len());
    }
}

#[test]
fn a_view_is_the_same_whatever_the_others_hold() {
    for (actions, game) in random_hands(|_, _, _| {}) {
        let (board, cards) = (game.board(), game.cards().collect::<Vec<_>>());
        let stacks: Vec<_> = board
            .players()
            .iter()
            .map(|player| player.starting_stack())
            .collect();
        let own = game.view(0).holding;
        let others: Vec<_> = Card::ALL
            .into_iter()
            .filter(|card| !own.dealt.0.contains(card) && !own.hand.0.contains(card))
            .collect();
        let swap = |&card: &Card| match others.iter().position(|&other| other == card) {
            Some(place) => others[(place + 1) % others.len()],
            None => card,
        };
        let swapped: Vec<_> = cards.iter().map(swap).collect();
        let [(views, end), (other_views, _)] = [&cards, &swapped].map(|cards| {
            let (mut deck, mut views) = (Listed(cards), Vec::new());
            let mut game = Game::deal(board.stakes(), &stacks, &mut deck).unwrap();
            for &action in &actions {
                views.push(game.view(0));
                game.apply(action, &mut deck, &mut |_, _| {}).unwrap();
            }
            (views, game)
        });
        assert_eq!((views, end), (other_views, game));
        assert!(
            board
                .players()
                .iter()
                .all(|player| !player.has_folded || player.shown.is_none())
        );
    }
}

fn play(betting: Betting, stacks: &[i64], cards: &str, actions: &[Action]) -> Board {
    let mut deck = Deck::single(Seed::from_number(1));
    deck.stack(&parse_cards(cards).flatten().collect::<Vec<_>>())
        .unwrap();
    let stacks: Vec<_> = stacks.iter().copied().map(Chips::dollars).collect();
    let mut game = Game::deal(
        Stakes {
            betting,
            ..Stakes::default()
        },
        &stacks,
        &mut deck,
    )
    .unwrap();
    for &action in actions {
        game.apply(action, &mut deck, &mut |_, _| {}).unwrap();
    }
    *game.board()
}

#[test]
fn with_two_seats_the_button_opens_and_then_acts_last() {
    let turn = |actions| play(Betting::Limit, &[500, 500], "", actions).to_act();
    assert_eq!(turn(&[]), Some(1));
    assert_eq!(turn(&[Action::Call, Action::Call, PAT, PAT]), Some(0));
}

#[test]
fn limit_stops_at_four_bets_and_pot_limit_at_the_pot() {
    let capped = play(Betting::Limit, &[500; 3], "", &[to(20), to(30), to(40)]);
    assert_eq!(capped.raise_limits(), Err(Refusal::Capped));
    let raised = play(Betting::PotLimit, &[500; 3], "", &[to(35)]);
    assert_eq!(
        raised.raise_limits(),
        Ok((Chips::dollars(60), Chips::dollars(115)))
    );
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let limits = |short| {
        play(
            Betting::PotLimit,
            &[short, 500, 500],
            "",
            &[to(30), to(short), Action::Call],
        )
        .raise_limits()
    };
    assert_eq!(limits(49), Err(Refusal::NotReopened));
    assert!(limits(50).is_ok());
}

#[test]
fn odd_dollars_go_one_each_from_the_buttons_left() {
    let cards = "2c As Ah Ad  2d Ks Kh Kd  2h Qs Qh Qd  7c Js Jh Jd  8c 9c 9d 9h";
    let (call, fold) = (Action::Call, Action::Fold);
    let board = play(
        Betting::Limit,
        &[500; 4],
        cards,
        &[call, call, fold, call, PAT, PAT, PAT, call, call, call],
    );
    assert_eq!(board.phase(), Phase::Over);
    let stacks: Vec<_> = board.players().iter().map(|player| player.stack).collect();
    assert_eq!(stacks, [495, 502, 502, 501].map(Chips::dollars));
}
