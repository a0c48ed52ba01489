//! The human in either seat.

use arcade_dealers::{Dealer, Dice, House, Mix};
use arcade_play::{Poker, Seating, TableGame};
use arcade_rules::poker::{Action, BySeat, Event, Game, Seat, View};
use arcade_rules::{Chips, Deck, Seed};

fn deck(seed: u64) -> Deck {
    Deck::single(Seed::from_number(seed))
}

#[test]
fn money_follows_the_human_and_events_replay_in_every_seating() {
    for seating in Seating::ALL {
        assert_eq!(seating.as_str().parse(), Ok(seating));
        let mut poker = Poker::new(deck(3), Dice(3), seating);
        let (mut shown, mut balance, mut hands) = (poker.view(), poker.balance(), 0);
        for step in 0..3000 {
            let mut legal: Vec<_> = poker.game().legal_actions().collect();
            if legal.contains(&Action::Deal) {
                legal = vec![Action::Deal];
            }
            let action = legal[Seed::from_number(4).pick(step, legal.len() as u32) as usize];
            let mut events = Vec::new();
            poker
                .apply(action, &House, |event| events.push(event))
                .unwrap();
            for event in events {
                shown = event.after;
                match event.event {
                    Event::MatchStarted => (balance, hands) = (Chips::dollars(500), 0),
                    Event::Anted => {
                        let second = seating == Seating::Second
                            || (seating == Seating::Alternate && hands % 2 == 1);
                        assert_eq!(shown.seat == Seat::Dealer, second);
                        assert_eq!(shown.board.starting_stacks()[shown.seat], balance);
                        hands += 1;
                    }
                    Event::Settled(outcome) => {
                        balance += poker.net(outcome);
                        assert_eq!(poker.balance(), balance);
                    }
                    _ => {}
                }
            }
            assert_eq!(shown, poker.view());
        }
    }
}

#[test]
fn the_human_cannot_take_a_turn_that_the_opponent_owes() {
    let mut game = Game::new(deck(1));
    game.apply(Action::Deal).unwrap();
    let mut poker = Poker::from_parts(game, Dice(1), Seating::Second, Seat::Dealer);
    let before = poker.clone();
    assert!(poker.apply(Action::CHECK, &House, drop).is_err());
    assert_eq!(poker, before);
    poker.let_opponent_act(&House, drop);
    assert_eq!(poker.game().to_act(), Some(Seat::Dealer));
}

struct Always(Action);

impl Dealer for Always {
    fn mix(&self, _: &View) -> Mix {
        Mix::only(self.0)
    }
}

#[test]
fn an_opponent_that_offers_nothing_legal_folds() {
    let mut poker = Poker::new(deck(1), Dice(1), Seating::Second);
    let opponent = Always(Action::Call);
    poker.apply(Action::Deal, &opponent, drop).unwrap();
    assert_eq!(poker.balance(), Chips::dollars(510));
}

#[test]
fn moves_are_worded_for_the_human() {
    let said = |seating: Seating, dollars, opponent, actions: &[Action]| {
        let (player, dealer) = (Chips::dollars(dollars), Chips::dollars(1000 - dollars));
        let game = Game::with_stacks(deck(1), BySeat { player, dealer }).unwrap();
        let mut poker = Poker::from_parts(game, Dice(1), seating, seating.opening_seat());
        let mut said = Vec::new();
        for &action in [Action::Deal].iter().chain(actions) {
            let say = |step: arcade_play::PokerEvent| {
                said.push(step.after.describe(step.event).to_string());
            };
            poker.act(action, &Always(opponent), say).unwrap();
        }
        said[2..].join("; ")
    };
    let twenty = Chips::dollars(20);
    let (bet, raise) = (Action::Bet(twenty), Action::Raise(twenty));
    assert_eq!(
        said(Seating::First, 30, raise, &[Action::CHECK, Action::Call]),
        "You check; Dealer bets $20; You call $20, all in"
    );
    assert_eq!(
        said(Seating::Second, 500, bet, &[raise]),
        "Dealer bets $20; You raise $20; Dealer folds; You win the $80 pot"
    );
}
