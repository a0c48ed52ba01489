//! Seeded whole matches between every pair of sides.

use arcade_dealers::{Baseline, Dealer, DealerName, Easy, House, Mix, STRATEGY, Solved};
use arcade_rules::poker::{Action, Game, Hand, Holding, Round, Seat, Step, View};
use arcade_rules::{Card, Chips, Deck, Seed, Suit};

fn sides() -> Vec<Box<dyn Dealer>> {
    vec![
        Box::new(Easy),
        Box::new(House),
        Box::new(Solved::from_bytes(STRATEGY).unwrap()),
        Box::new(Baseline::AlwaysCall),
        Box::new(Baseline::AlwaysBet),
        Box::new(Baseline::Random),
    ]
}

/// Calls `check` with the game at each decision, and the side to act.
fn for_every_decision(mut check: impl FnMut(&Game, Seat, &dyn Dealer)) {
    let sides = sides();
    for number in 0..4 * 36 {
        let mut game = Game::new(Deck::single(Seed::from_number(number as u64)));
        let dice = Seed::from_number(!(number as u64));
        for turn in 0.. {
            let action = match game.to_act() {
                None if game.board().step() == Step::MatchOver => break,
                None => Action::Deal,
                Some(seat) => {
                    let side = &*sides[[number, number / 6][seat as usize] % 6];
                    check(&game, seat, side);
                    side.choose(&game.view(seat), dice.pick(turn, u32::MAX))
                        .unwrap()
                }
            };
            game.apply(action).unwrap();
        }
    }
}

#[test]
fn every_action_a_side_might_take_is_legal_however_short_the_stacks() {
    let mut short = 0;
    for_every_decision(|game, seat, side| {
        let (board, mix) = (game.board(), side.mix(&game.view(seat)));
        assert!((mix.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        for (action, _) in mix.iter() {
            assert_eq!(board.check(action), Ok(()), "{action:?} at {board:?}");
        }
        assert!(side.mix(&game.view(seat.other())).is_empty());
        let stacks = Seat::BOTH.map(|seat| board.stack(seat));
        assert_eq!(stacks[0] + stacks[1] + board.pot(), Chips::dollars(1000));
        short += usize::from(stacks[0].min(stacks[1]) < Chips::dollars(50));
    });
    assert!(short > 1000, "{short}");
}

#[test]
fn changing_the_cards_a_side_cannot_see_never_changes_what_it_does() {
    for_every_decision(|game, seat, side| {
        let (view, transcript) = (game.view(seat), game.transcript().unwrap());
        let Holding { dealt, hand, .. } = view.holding.unwrap();
        let is_seen = |card: &Card| dealt.0.contains(card) || hand.0.contains(card);
        let mut spare = Card::ALL
            .into_iter()
            .filter(|card| !transcript.cards().contains(card));
        let swap = |card: &Card| {
            if is_seen(card) {
                *card
            } else {
                spare.next().unwrap()
            }
        };
        let mut deck = Deck::single(Seed::from_number(999));
        deck.stack(&transcript.cards().iter().map(swap).collect::<Vec<_>>())
            .unwrap();

        let mut other = Game::with_stacks(deck, transcript.stacks()).unwrap();
        for &action in [Action::Deal].iter().chain(transcript.actions()) {
            other.apply(action).unwrap();
        }
        assert_ne!(other.view(seat.other()), game.view(seat.other()));
        assert_eq!(other.view(seat), view);
        assert_eq!(side.mix(&other.view(seat)), side.mix(&view));
    });
}

/// The best response relies on these two.
#[test]
fn suits_and_places_do_not_matter_and_nor_do_discards_once_made() {
    let outline = |mix: Mix, hand: Hand| {
        let describe = |(action, chance): (Action, f64)| match action {
            Action::Draw(discards) => {
                let mut ranks: Vec<_> = hand.cards_in(discards).map(Card::rank).collect();
                ranks.sort();
                format!("{ranks:?} {chance}")
            }
            action => format!("{action:?} {chance}"),
        };
        let mut outline: Vec<String> = mix.iter().map(describe).collect();
        outline.sort();
        outline
    };
    for_every_decision(|game, seat, side| {
        let view = game.view(seat);
        let hand = view.hand().unwrap();
        let recolour =
            |card: Card| Card::new(card.rank(), Suit::ALL[(card.suit() as usize + 1) % 4]);
        let mut other = Hand(hand.0.map(recolour));
        other.0.reverse();
        let holding = Some(Holding::new(other));
        let (mix, other_mix) = (side.mix(&view), side.mix(&View { holding, ..view }));
        match view.board.round() {
            Round::BeforeDraw => {
                assert_eq!(outline(mix, hand), outline(other_mix, other), "{hand}")
            }
            Round::AfterDraw => assert_eq!(mix, other_mix),
        }
    });
}

#[test]
fn a_mix_picks_each_action_as_often_as_its_weight() {
    let mix = Mix::from_iter([(Action::Call, 5), (Action::Fold, 2), (Action::Deal, 9)]);
    let calls = (0..700).filter(|&random| mix.pick(random) == Some(Action::Call));
    assert_eq!(calls.count(), 500);
    assert_eq!(mix.pick(u32::MAX - 3), Some(Action::Fold));
    assert_eq!(Mix::EMPTY.pick(7), None);
}

#[test]
fn dealers_are_named() {
    for name in DealerName::ALL {
        assert_eq!(name.to_string().to_uppercase().parse(), Ok(name));
    }
    let error = "hard".parse::<DealerName>().unwrap_err().to_string();
    assert_eq!(
        error,
        "\"hard\" is not a dealer: choose easy, house or solved"
    );
}
