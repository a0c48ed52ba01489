//! The coach of the poker table.

use arcade_coach::table::Advice;
use arcade_dealers::table::{Character, Reputation, Spot};
use arcade_rules::poker::Places;
use arcade_rules::table::{Action, Betting, Game, Stakes};
use arcade_rules::{Chips, Deck, Seed, parse_cards};

const PAT: Action = Action::Draw(Places::NONE);

/// Two seats, of which the first holds `hand` and is to act after `line`.
fn advice(hand: &str, line: &[Action]) -> Advice {
    let other = parse_cards("3c 4c 5d 6d 8c").flatten();
    let cards: Vec<_> = parse_cards(hand)
        .flatten()
        .zip(other)
        .flat_map(<[_; 2]>::from)
        .collect();
    let mut deck = Deck::single(Seed::from_number(1));
    deck.stack(&cards).unwrap();
    let mut game = Game::deal(Stakes::default(), &[Chips::dollars(500); 2], &mut deck).unwrap();
    for &action in line {
        game.apply(action, &mut deck, &mut |_, _| {}).unwrap();
    }
    assert_eq!(game.board().to_act(), Some(0));
    Advice::of(&Spot {
        view: game.view(0),
        reputations: Default::default(),
    })
}

#[test]
fn clear_errors_are_mistakes_and_close_calls_are_not() {
    let (call, bet) = (Action::Call, Action::RaiseTo(Chips::dollars(20)));
    let bet_into = [
        call,
        call,
        PAT,
        Action::Draw(Places::ALL.toggled(0).toggled(1)),
        call,
        bet,
    ];
    let (best, worst) = (
        advice("As Ah Ad Ac Ks", &bet_into),
        advice("2s 3h 4d 5s 7h", &bet_into),
    );
    assert!(best.judge(Action::Fold).is_mistake && best.chance.mean > 0.99);
    assert!(worst.judge(call).is_mistake && worst.chance.mean < 0.01);
    assert!((worst.judge(call).cost.mean - 20.0).abs() < 0.5);
    assert_eq!(worst.needed(), 20.0 / 60.0);

    let kings = advice("Ks Kh Ad 7s 2h", &[call, call]);
    let throwing = |places: &[usize]| {
        kings
            .judge(Action::Draw(places.iter().copied().collect()))
            .is_mistake
    };
    assert_eq!(
        [&[2, 3, 4][..], &[3, 4], &[0, 1]].map(throwing),
        [false, false, true]
    );
}

/// At the last decisions of real hands, whoever is told "about 30%" should win about that often.
#[test]
fn its_chances_come_true() {
    let (mut said, mut reputations) = (Vec::new(), [Reputation::default(); 6]);
    for seed in 0..1_500 {
        let (luck, stakes) = (
            Seed::from_number(seed),
            Stakes {
                betting: Betting::Limit,
                ..Stakes::default()
            },
        );
        let mut deck = Deck::single(luck);
        let mut game = Game::deal(stakes, &[Chips::dollars(500); 5], &mut deck).unwrap();
        let mut rolls = (1_000..).map(|index| luck.pick(index, u32::MAX));
        while let Some(seat) = game.board().to_act() {
            let (board, spot) = (
                *game.board(),
                Spot {
                    view: game.view(seat),
                    reputations,
                },
            );
            if board.players()[seat].drew.is_some() && board.to_call() > Chips::ZERO {
                let best = board
                    .still_in()
                    .iter()
                    .max_by_key(|&other| game.view(other).holding.hand.strength());
                let advice = Advice::of(&spot);
                assert!(!advice.judge(advice.best).is_mistake && board.check(advice.best).is_ok());
                said.push((advice.chance.mean, f64::from(best == Some(seat))));
            }
            let action = Character::ALL[seat].choose(&spot, rolls.next().unwrap());
            reputations[seat].note(&board, action);
            game.apply(action, &mut deck, &mut |_, _| {}).unwrap();
        }
    }
    for band in [0.0..0.15, 0.15..0.35, 0.35..0.6, 0.6..1.1] {
        let cases: Vec<_> = said.iter().filter(|case| band.contains(&case.0)).collect();
        let mean = |part: fn(&(f64, f64)) -> f64| {
            cases.iter().copied().map(part).sum::<f64>() / cases.len() as f64
        };
        let (told, happened) = (mean(|case| case.0), mean(|case| case.1));
        println!(
            "{} cases: told {told:.3}, happened {happened:.3}",
            cases.len()
        );
        assert!(cases.len() > 80 && (told - happened).abs() < 0.07);
    }
}
