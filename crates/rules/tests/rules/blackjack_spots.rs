//! A full table: the order of play, limits, side bets, and seeded rounds under random rules.

use crate::blackjack_properties::random_rules;
use arcade_rules::blackjack::{
    Action, Event, FullGame, FullView, Game, Limits, Line, Move, Owner, Refusal, Setup, SideBet,
    Spot, Step, Table, Transcript, Wager, Wagers,
};
use arcade_rules::{Card, Chips, Decks, Seed, Shoe, parse_cards};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

const TEN: Chips = Chips::dollars(10);

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).map(Result::unwrap).collect()
}

fn setup(limits: Limits) -> Setup {
    let mut setup = Setup::ALONE;
    (setup.side_bets, setup.limits) = (true, limits);
    setup
}

fn wagers(first: &[Wager]) -> Wagers {
    std::array::from_fn(|seat| first.get(seat).copied())
}

/// Two spots of $10, dealt from these cards.
fn two_spots(settings: &[(&str, &str)], stacked: &str) -> FullGame {
    let mut rules = Table::Casino.rules();
    for (key, value) in settings {
        rules.set(key, value).unwrap();
    }
    let mut game = FullGame::from(Game::new(rules, Seed::from_number(1)));
    game.stack(&cards(stacked)).unwrap();
    game.deal(&wagers(&[Wager::of(TEN); 2]), |_| ()).unwrap();
    game
}

fn make(game: &mut FullGame, moves: &[Move]) {
    for &choice in moves {
        game.apply_with(choice, |_| ()).unwrap();
    }
}

#[test]
fn cards_go_round_twice_and_insurance_is_asked_of_each_spot_before_any_plays() {
    let mut game = two_spots(&[], "2c 3c As 4c 5c 9d");
    let dealt = game
        .view()
        .spots()
        .iter()
        .map(|spot| spot.cards().collect::<Vec<_>>());
    assert!(dealt.eq([cards("2c 4c"), cards("3c 5c")]));
    let mut asked = Vec::new();
    for choice in [Move::Decline, Move::Insure, Move::Stand, Move::Stand] {
        asked.push((game.view().step, game.view().turn()));
        make(&mut game, &[choice]);
    }
    let (insurance, playing) = (Step::Insurance, Step::Playing);
    assert_eq!(
        asked,
        [(insurance, 0), (insurance, 1), (playing, 0), (playing, 1)]
    );
    assert_eq!(game.view().net, Some(Chips::dollars(-25)));
}

#[test]
fn a_natural_is_paid_at_once_only_if_the_dealer_has_peeked() {
    let stacked = "As Th Td Kd 7c 9d";
    let balances = ["on", "off"].map(|peek| two_spots(&[("peek", peek)], stacked).view().balance);
    assert_eq!(balances, [505, 480].map(Chips::dollars));
    let mut game = two_spots(&[("peek", "off")], "As Th Td Kd 7c Ad");
    make(&mut game, &[Move::Stand]);
    assert!(
        game.view()
            .spots()
            .iter()
            .map(Spot::main_net)
            .eq([Chips::ZERO, -TEN])
    );
}

#[test]
fn the_dealer_draws_only_for_a_hand_that_is_waiting() {
    for (last, dealers_cards) in [(Move::Surrender, 2), (Move::Stand, 3)] {
        let mut game = two_spots(&[], "Ts Th 6d 6s 6h Td Kc 5c");
        make(&mut game, &[Move::Hit, last]);
        assert_eq!(game.view().dealer.len(), dealers_cards);
    }
}

#[test]
fn bets_keep_to_the_limits_and_a_double_may_pass_them() {
    let mut game = FullGame::from(Game::new(Table::Casino.rules(), Seed::from_number(1)));
    game.stack(&cards("6s 6d 5s Td")).unwrap();
    let wager = |bet, side| Wager {
        sides: [Chips::ZERO, Chips::dollars(side)],
        ..Wager::of(Chips::dollars(bet))
    };
    assert_eq!(
        game.view().check_wagers(&wagers(&[wager(20, 1)])),
        Err(Refusal::NoSideBets)
    );
    game.set_setup(setup(Limits::dollars(15, 200))).unwrap();
    let (stake, balance) = (Chips::dollars(501), Chips::dollars(500));
    for (placed, refusal) in [
        (&[][..], Refusal::NoBets),
        (
            &[wager(15, 0), wager(14, 0)],
            Refusal::BelowMinimum(Chips::dollars(15)),
        ),
        (&[wager(201, 0)], Refusal::AboveMaximum(Chips::dollars(200))),
        (&[wager(15, 0); 4], Refusal::TooManySpots),
        (&[wager(15, 16)], Refusal::SideAboveBet(Chips::dollars(15))),
        (&[wager(15, -1)], Refusal::BelowMinimum(Chips::dollars(1))),
        (
            &[wager(200, 0), wager(200, 101)],
            Refusal::CannotCover { stake, balance },
        ),
    ] {
        let before = game.clone();
        assert_eq!(game.deal(&wagers(placed), |_| ()), Err(refusal));
        assert_eq!(game, before);
    }
    game.deal(&wagers(&[wager(200, 0)]), |_| ()).unwrap();
    make(&mut game, &[Move::Double]);
    game.apply_with(Action::SetBalance(Chips::dollars(14)), |_| ())
        .unwrap();
    assert_eq!(game.view().check(Action::FreshStart), Ok(()));
}

#[test]
fn only_a_side_bets_best_line_pays() {
    use Line::*;
    for (three, lines) in [
        ("7h 7h 7h", [PerfectPair, SuitedTrips]),
        ("7h 7d 7h", [ColouredPair, Trips]),
        ("7h 7h 2h", [PerfectPair, Flush]),
        ("7h 7s 8d", [MixedPair, Nothing]),
        ("Kh Qh Ah", [Nothing, StraightFlush]),
        ("3h As 2d", [Nothing, Straight]),
        ("Kh As 2d", [Nothing, Nothing]),
        ("Th Kh Jd", [Nothing, Nothing]),
    ] {
        let cards = cards(three).try_into().unwrap();
        assert_eq!(SideBet::ALL.map(|bet| bet.line(cards)), lines, "{three}");
    }
}

struct Round {
    before: FullView,
    events: Vec<Event>,
    /// The game at each decision, and at the end.
    rests: Vec<FullGame>,
}

impl Round {
    fn end(&self) -> &FullView {
        self.rests.last().unwrap().view()
    }
}

fn random_wagers(rng: &mut ChaCha8Rng) -> Wagers {
    std::array::from_fn(|seat| {
        let bet = rng.random_range(1..6);
        let mut side = || TEN.scaled(rng.random_range(0..=bet).min(rng.random_range(0..2)), 1);
        let sides = [side(), side()];
        let owner = [Owner::Player, Owner::Neighbour(seat as u8)][rng.random_range(0..2)];
        let bet = TEN.scaled(bet, 1);
        rng.random_bool(0.7).then_some(Wager { owner, bet, sides })
    })
}

fn random_rounds(mut check: impl FnMut(&Round)) {
    for seed in 0..150 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = FullGame::from(Game::new(random_rules(rng), Seed::from_number(seed)));
        game.set_setup(setup(Limits::NONE)).unwrap();
        for _ in 0..25 {
            let (before, mut events) = (game.view().clone(), Vec::new());
            if game
                .deal(&random_wagers(rng), |event| events.push(event))
                .is_err()
            {
                continue;
            }
            let mut rests = vec![game.clone()];
            while let Some(choice) = game.view().legal_moves().choose(rng) {
                game.apply_with(choice, |event| events.push(event)).unwrap();
                rests.push(game.clone());
            }
            assert_eq!(game.view().step, Step::Betting);
            check(&Round {
                before,
                events,
                rests,
            });
        }
    }
}

#[test]
fn money_is_conserved_at_every_event_and_the_neighbours_is_never_the_players() {
    random_rounds(|round| {
        let (mut view, mut won) = (round.before.clone(), Chips::ZERO);
        for &event in &round.events {
            view.apply(event);
            won += match event {
                _ if !view.is_own() => Chips::ZERO,
                Event::HandSettled { net, .. } | Event::InsuranceSettled(net) => net,
                Event::SideSettled(side, line) => line.net(view.sides[side as usize].stake),
                _ => Chips::ZERO,
            };
            assert_eq!(view.balance + view.staked(), round.before.balance + won);
            assert!(view.balance >= Chips::ZERO);
        }
        assert_eq!((view.net, view.staked()), (Some(won), Chips::ZERO));
        assert_eq!(&view, round.end());
    });
}

#[test]
fn each_spot_settles_as_it_would_alone_with_the_same_cards() {
    let mut splits = 0;
    random_rounds(|round| {
        let (mut view, mut played) = (round.before.clone(), vec![(Vec::new(), Vec::new()); 7]);
        for &event in &round.events {
            view.apply(event);
            match event {
                Event::PlayerCard(card) => played[view.turn()].0.push(card),
                Event::Moved(choice) => played[view.turn()].1.push(choice),
                _ => {}
            }
        }
        for (spot, (own, moves)) in view.spots().iter().zip(played) {
            let deal = [own[0], view.dealer[0], own[1], view.dealer[1]];
            let mut shoe: Shoe = Shoe::new(Decks::INFINITE, 0, Seed::from_number(0));
            shoe.stack(&[&deal, &own[2..], &view.dealer[2..]].concat())
                .unwrap();
            let mut alone = Game::with_source(view.rules, Chips::LIMIT, shoe);
            alone.apply(Action::Deal(spot.bet)).unwrap();
            for choice in moves {
                alone.apply(choice).unwrap();
            }
            assert_eq!(alone.view().hands, spot.hands);
            assert_eq!(alone.view().net, Some(spot.main_net()));
            splits += usize::from(spot.hands.len() > 1);
        }
    });
    assert!(splits > 50, "{splits}");
}

#[test]
fn everyones_cards_are_seen() {
    random_rounds(|round| {
        let (end, game) = (round.end(), round.rests.last().unwrap());
        if end.rules.has_cut_card() && !game.shuffle_is_due() {
            let mut gone = [0; 10];
            for (card, count) in Card::ALL.into_iter().zip(game.cards_gone().unwrap()) {
                gone[usize::from(arcade_rules::blackjack::points(card)) - 1] += u16::from(count);
            }
            assert_eq!(end.alone().seen, gone);
        }
    });
}

#[test]
fn a_round_can_be_saved_at_any_decision_and_replayed_from_its_transcript() {
    random_rounds(|round| {
        for game in round.rests.iter().step_by(3) {
            let saved = postcard::to_allocvec(game).unwrap();
            assert_eq!(&postcard::from_bytes::<FullGame>(&saved).unwrap(), game);
        }
        let (mut transcript, mut events) = (Transcript::before(&round.before), Vec::new());
        round
            .events
            .iter()
            .for_each(|&event| transcript.record(event));
        transcript.replay(|event, _| events.push(event)).unwrap();
        let played = round
            .events
            .iter()
            .filter(|&&event| event != Event::Shuffled);
        assert!(played.eq(&events));
    });
}

#[test]
fn one_spot_at_a_full_table_is_dealt_what_a_seed_always_dealt() {
    for seed in 0..50 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut one = Game::new(random_rules(rng), Seed::from_number(seed));
        let mut full = FullGame::from(one.clone());
        let mut wagers = Wagers::default();
        wagers[3] = Some(Wager::of(TEN));
        for _ in 0..100 {
            let (first, second) = match one.view().legal_moves().choose(rng) {
                Some(choice) => (one.apply(choice), full.apply_with(choice, |_| ())),
                None => (one.apply(Action::Deal(TEN)), full.deal(&wagers, |_| ())),
            };
            assert_eq!(
                (first.err(), one.view()),
                (second.err(), &full.view().alone())
            );
        }
    }
}
