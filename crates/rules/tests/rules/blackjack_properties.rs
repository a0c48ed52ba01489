//! Seeded play with legal and illegal actions, under random rules.

use arcade_rules::blackjack::{Action, Event, Game, Move, Rules, Setting, Step, Table, Transcript};
use arcade_rules::{Card, Chips, Decks, Seed};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

pub fn random_rules(rng: &mut ChaCha8Rng) -> Rules {
    let mut rules = Table::ALL.choose(rng).unwrap().rules();
    for setting in Setting::ALL {
        if let Some(value) = setting
            .values()
            .choose(rng)
            .filter(|_| rng.random_bool(0.5))
        {
            rules.set(setting.key(), value).unwrap();
        }
    }
    rules.penetration = *[0, 50, 90, 90].choose(rng).unwrap();
    if rng.random_bool(0.3) {
        // A deep cut in one deck runs the shoe out now and then.
        rules.decks = Decks::ONE;
    }
    rules
}

fn random_action(rng: &mut ChaCha8Rng) -> Action {
    match rng.random_range(0..40) {
        0 => Action::SetBalance(Chips::from_cents(rng.random_range(-100..100_000))),
        1 => Action::FreshStart,
        2 => Action::Deal(Chips::from_cents(rng.random())),
        3..12 => Action::Deal(Chips::dollars(rng.random_range(0..20) * 5)),
        _ => Action::Play(*Move::ALL.choose(rng).unwrap()),
    }
}

/// Calls `check` with the game before and after each of many actions, and the action's result.
fn play(mut check: impl FnMut(&Game, Action, Option<&[Event]>, &Game)) {
    for seed in 0..400 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::new(random_rules(rng), Seed::from_number(seed));
        for _ in 0..600 {
            let (before, action) = (game.clone(), random_action(rng));
            let events = game.apply(action);
            check(&before, action, events.as_deref().ok(), &game);
        }
    }
}

#[test]
fn money_changes_only_by_the_settled_amount() {
    let worth = |game: &Game| {
        let view = game.view();
        let open = view.step != Step::Betting;
        let insured = view.insurance_net.filter(|_| open).unwrap_or_default();
        view.balance + view.staked() - insured
    };
    play(|before, _, events, after| {
        let expected = match events.and_then(<[Event]>::last) {
            Some(&Event::RoundOver(net)) => worth(before) + net,
            Some(&Event::BalanceSet(balance)) => balance,
            _ => worth(before),
        };
        assert_eq!(worth(after), expected);
        assert!(after.view().balance >= Chips::ZERO);
    });
}

#[test]
fn a_refused_action_changes_nothing_and_the_legal_list_agrees() {
    play(|before, action, events, after| {
        let sets_what_is_there = action == Action::SetBalance(before.view().balance);
        assert_eq!(before == after, events.is_none() || sets_what_is_there);
        if let Action::Play(choice) = action {
            let listed = before.view().legal_moves().any(|legal| legal == choice);
            assert_eq!(listed, events.is_some());
        }
        let stuck = after.view().step != Step::Betting && after.view().legal_moves().count() == 0;
        assert!(!stuck);
    });
}

#[test]
fn no_card_appears_more_often_than_the_shoe_holds_it() {
    let mut shown: Vec<Card> = Vec::new();
    let mut mid_round_shuffles = 0;
    play(|before, _, events, _| {
        let mut view = before.view().clone();
        if view.hands.is_empty() {
            shown.clear();
        }
        for &event in events.unwrap_or_default() {
            view.apply(event);
            match event {
                Event::PlayerCard(card) | Event::DealerCard(card) | Event::HoleTurned(card) => {
                    shown.push(card);
                    let times = shown.iter().filter(|&&other| other == card).count();
                    assert!(view.rules.decks.count().is_none_or(|n| times <= n.into()));
                }
                Event::Shuffled => {
                    let hands = view.hands.iter().flat_map(|hand| &hand.cards);
                    shown = hands.chain(&view.dealer).copied().collect();
                    mid_round_shuffles += u32::from(!shown.is_empty());
                }
                _ => {}
            }
        }
    });
    assert!(mid_round_shuffles > 0, "no shoe ran out during a round");
}

#[test]
fn a_save_restores_to_an_equal_game() {
    play(|_, _, events, game| {
        if events.is_some() {
            let saved = postcard::to_allocvec(game).unwrap();
            assert_eq!(&postcard::from_bytes::<Game>(&saved).unwrap(), game);
        }
    });
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut refused = 0;
    play(|_, _, events, game| {
        if events.is_none() {
            return;
        }
        let mut saved = postcard::to_allocvec(game).unwrap();
        let place = rng.random_range(0..saved.len());
        saved[place] = rng.random::<u8>() >> rng.random_range(0..8);
        match postcard::from_bytes::<Game>(&saved) {
            Err(_) => refused += 1,
            Ok(mut game) => {
                while game.view().step != Step::Betting {
                    let choice = game.view().legal_moves().next().unwrap();
                    game.apply(choice).unwrap();
                }
            }
        }
    });
    assert!(refused > 1000);
}

#[test]
fn events_and_transcripts_rebuild_the_round() {
    let mut transcript = None;
    play(|before, action, events, after| {
        let Some(events) = events else { return };
        if let Action::Deal(_) = action {
            transcript = Some(Transcript::before(before.view()));
        }
        let mut view = before.view().clone();
        for &event in events {
            view.apply(event);
            transcript.iter_mut().for_each(|t| t.record(event));
        }
        assert_eq!(&view, after.view());
        if let Some(Event::RoundOver(_)) = events.last() {
            let mut last = None;
            let transcript = transcript.take().unwrap();
            transcript
                .replay(|_, view| last = Some(view.clone()))
                .unwrap();
            let last = last.unwrap();
            assert_eq!((&last.hands, &last.dealer), (&view.hands, &view.dealer));
            assert_eq!(last.balance, view.balance);
        }
    });
}
