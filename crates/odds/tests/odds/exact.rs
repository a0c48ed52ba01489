//! The analyser against figures from elsewhere, and against brute force through the rules crate.

use crate::rules;
use arcade_odds::{
    Analysis, DealerFinish, ExactLengths, HandError, HandKind, RowKey, advise, advise_hand, explore,
};
use arcade_rules::blackjack::{Action, Game, Move, Rules, View, points};
use arcade_rules::{Card, CardSource, Chips, Decks, parse_cards};

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).map(Result::unwrap).collect()
}

/// The rows with splits are from Eric Farmer's analyser (its CDZ- strategy); the others are from
/// a separate calculator that enumerates every hand.
#[test]
fn house_edges_match_the_references() {
    for (table, percent) in [
        ("classic", 1.92835391),
        ("classic five-card=both", 1.53183560),
        ("classic double=any", 0.33349160),
        ("classic decks=inf", 2.42081220),
        ("console", 0.51815536),
        ("casino hands=1 surrender=none", 0.97141358),
        ("casino", 0.33026804),
        ("casino surrender=none", 0.40287024),
        ("casino soft17=hit", 0.52719155),
        ("casino hands=2", 0.38428410),
        ("casino decks=1 das=off surrender=none", -0.04125158),
    ] {
        let found = Analysis::of(&rules(table)).house_edge() * 100.0;
        println!("{table}: {found:.8}, off by {:.1e}", found - percent);
        assert!((found - percent).abs() < 1e-6, "{table}: {found}");
    }
}

#[test]
fn the_chances_of_passing_21_match_the_references() {
    let one_deck = [
        (3, 0.378280542986),
        (5, 0.172457598424),
        (8, 0.000848622757531),
        (12, 6.62210773543e-11),
    ];
    let infinite = [
        (3, 0.382339553937),
        (4, 0.385000525192),
        (6, 0.0495252660712),
        (7, 0.010419879724),
    ];
    for (decks, references, longest) in
        [(Decks::ONE, one_deck, 12), (Decks::INFINITE, infinite, 22)]
    {
        let exact = ExactLengths::passing_21(decks).chances;
        for (cards, chance) in references {
            assert!((exact[cards] / chance - 1.0).abs() < 1e-9, "{cards}");
        }
        assert!((exact.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(ExactLengths::passing_21(decks).longest(), longest);
    }
}

#[test]
fn the_casino_chart_is_the_familiar_one() {
    let chart = Analysis::of(&rules("casino")).chart();
    for (key, label, expected) in [
        ("hard", "9", "H Dh Dh Dh Dh H H H H H"),
        ("hard", "11", "Dh Dh Dh Dh Dh Dh Dh Dh Dh H"),
        ("hard", "12", "H H S S S H H H H H"),
        ("hard", "15", "S S S S S H H H Rh H"),
        ("hard", "16", "S S S S S H H Rh Rh Rh"),
        ("soft", "18", "S Ds Ds Ds Ds S S H H H"),
        ("pairs", "4", "H H H P P H H H H H"),
        ("pairs", "9", "P P P P P S P P S S"),
        ("pairs", "A", "P P P P P P P P P P"),
    ] {
        let section = chart
            .sections
            .iter()
            .find(|section| section.key == key)
            .unwrap();
        let row = section.rows.iter().find(|row| row.label == label).unwrap();
        assert_eq!(row.letters().join(" "), expected, "{key} {label}");
    }
}

/// Deals a fixed list, and notes when a round wants more.
struct Listed<'a>(std::slice::Iter<'a, Card>, bool);

impl CardSource for Listed<'_> {
    fn draw(&mut self) -> Card {
        self.1 |= self.0.len() == 0;
        self.0.next().copied().unwrap_or(Card::ALL[32])
    }
}

/// Where a round stands after these moves, or `None` if it needs another card.
fn replay(rules: Rules, dealt: &[Card], moves: &[Move]) -> Option<View> {
    let mut game = Game::with_source(rules, Chips::LIMIT, Listed(dealt.iter(), false));
    let actions = [Action::Deal(Chips::dollars(10))].into_iter();
    for action in actions.chain(moves.iter().map(|&choice| choice.into())) {
        game.apply(action).ok();
    }
    (!game.source().1).then(|| game.view().clone())
}

/// One way that the hidden cards may lie: what has been dealt, what is left, and its chance.
type World = (Vec<Card>, Vec<Card>, f64);

fn with_one_more((dealt, left, chance): &World) -> Vec<World> {
    let kinds = left.chunk_by(|&a, &b| points(a) == points(b));
    let deal = |same: &[Card]| {
        let mut rest = left.clone();
        rest.remove(left.iter().position(|&card| card == same[0]).unwrap());
        (
            [dealt, &same[..1]].concat(),
            rest,
            chance * same.len() as f64 / left.len() as f64,
        )
    };
    kinds.map(deal).collect()
}

/// The chance-weighted gain from `moves` and then the best play, over worlds that look alike.
fn brute_force(rules: Rules, mut worlds: Vec<World>, moves: &[Move]) -> f64 {
    let mut gain = 0.0;
    let mut decisions: Vec<(View, Vec<World>)> = Vec::new();
    while let Some(world) = worlds.pop() {
        match replay(rules, &world.0, moves) {
            None => worlds.extend(with_one_more(&world)),
            Some(View { net: Some(net), .. }) => gain += world.2 * net.as_dollars() / 10.0,
            Some(view) => match decisions
                .iter_mut()
                .find(|(seen, _)| seen.seen == view.seen)
            {
                Some((_, alike)) => alike.push(world),
                None => decisions.push((view, vec![world])),
            },
        }
    }
    let best = |(view, alike): (View, Vec<World>)| {
        let value = |choice| brute_force(rules, alike.clone(), &[moves, &[choice]].concat());
        view.legal_moves().map(value).fold(f64::MIN, f64::max)
    };
    gain + decisions.into_iter().map(best).sum::<f64>()
}

#[test]
fn advice_from_a_depleted_shoe_matches_brute_force() {
    let left = cards("Ah Ad 2c 3c 5c 5d 6d 8c 9c 9d Tc Td Jc Jd Qc");
    for (table, hand, up) in [
        ("casino decks=1 insurance=off", "7s 4s", "As"),
        ("casino decks=1 insurance=off peek=off", "7s 4s", "Ks"),
        ("casino decks=1 soft17=hit", "As 6s", "6h"),
        ("classic five-card=both", "4s 2s", "2h"),
        ("console decks=1", "Ks 3s", "3h"),
    ] {
        let (rules, hand, up) = (rules(table), cards(hand), cards(up)[0]);
        let is_seen = |card: &Card| !left.contains(card) && !hand.contains(card) && *card != up;
        let seen: Vec<_> = Card::ALL.into_iter().filter(is_seen).collect();
        let advice = advise_hand(&rules, &hand, up, &seen).unwrap();
        assert!(advice.exact);

        let mut worlds = with_one_more(&(vec![hand[0], up, hand[1]], left.clone(), 1.0));
        worlds.retain(|world| replay(rules, &world.0, &[]).unwrap().net.is_none());
        let played: f64 = worlds.iter().map(|world| world.2).sum();
        for (choice, value) in advice.values {
            let expected = brute_force(rules, worlds.clone(), &[choice]) / played;
            assert!(
                (value - expected).abs() < 1e-12,
                "{table} {choice}: {value} {expected}"
            );
        }
    }
}

#[test]
fn the_chance_of_busting_and_insurance_count_the_cards_seen() {
    let advice = advise_hand(
        &rules("classic"),
        &cards("Th 2d"),
        cards("6s")[0],
        &cards("Ks Kd"),
    )
    .unwrap();
    assert!((advice.bust_chance - 13.0 / 47.0).abs() < 1e-12);

    let view = replay(rules("casino decks=1"), &cards("5h As 6d 9c"), &[]).unwrap();
    let advice = advise(&view).unwrap();
    assert_eq!(advice.best(), Move::Decline);
    assert!((advice.cost(Move::Insure).unwrap() - 0.5 / 49.0).abs() < 1e-12);
}

#[test]
fn an_impossible_hand_is_refused_and_a_short_shoe_is_flagged() {
    let advice =
        |hand, seen: &[Card]| advise_hand(&rules("classic"), &cards(hand), Card::ALL[0], seen);
    assert_eq!(advice("As", &[]), Err(HandError::TooShort));
    assert_eq!(advice("Ks Qs Js", &[]), Err(HandError::Bust));
    assert_eq!(
        advice("2s 2h 2d 2c", &[]),
        Err(HandError::TooMany(Card::ALL[0]))
    );
    assert_eq!(advice("As Ks", &[]).unwrap().values, [(Move::Stand, 1.5)]);
    assert!(!advice("As Ah", &Card::ALL[1..49]).unwrap().exact);
}

#[test]
fn the_chance_of_busting_is_that_of_the_cards_really_left() {
    let (hand, up) = (cards("Th 3d"), cards("6s")[0]);
    let bust = |left: &str| {
        let is_seen =
            |card: &Card| !cards(left).contains(card) && !hand.contains(card) && *card != up;
        let seen: Vec<_> = Card::ALL.into_iter().filter(is_seen).collect();
        advise_hand(&rules("classic"), &hand, up, &seen)
            .unwrap()
            .bust_chance
    };
    assert_eq!(bust("2c 3c"), 0.0);
    assert!((bust("2c Kc 9d") - 2.0 / 3.0).abs() < 1e-12);
    // The king is the hole card, so the next card is one of the 48 discards.
    assert!((bust("Kc") - 18.0 / 48.0).abs() < 1e-12);
}

#[test]
fn the_dealers_totals_add_up_to_the_value_of_standing() {
    for (table, up) in [
        ("casino", "As"),
        ("casino peek=off", "Ks"),
        ("console", "2s"),
        ("classic five-card=both", "3s"),
    ] {
        let found = explore(
            &rules(table),
            &cards("Th 8d"),
            cards(up)[0],
            &cards("5c 5d"),
        )
        .unwrap();
        let win = |&(finish, chance): &(DealerFinish, f64)| match finish {
            DealerFinish::Total(points) => chance * f64::from(18.cmp(&points) as i8),
            DealerFinish::Bust => chance,
            _ => -chance,
        };
        let stand = found
            .advice
            .values
            .iter()
            .find(|value| value.0 == Move::Stand)
            .unwrap()
            .1;
        assert!(
            (found.dealer.iter().map(win).sum::<f64>() - stand).abs() < 1e-12,
            "{table}"
        );
    }
}

#[test]
fn a_cells_values_are_those_of_its_hands_and_lead_with_the_charts_move() {
    let analysis = Analysis::of(&rules("casino"));
    let priced = analysis.cell_values();
    let firsts = priced.iter().map(|cell| (cell.key, cell.values[0].0));
    assert!(firsts.eq(analysis.chart().cells().map(|(key, cell)| (key, cell.best))));
    let eights = RowKey::new(HandKind::Pair, 8).against(10);
    let cell = priced.iter().find(|cell| cell.key == eights).unwrap();
    let advice = advise_hand(&rules("casino"), &cards("8h 8d"), cards("Ks")[0], &[]).unwrap();
    assert!((cell.cost(Move::Stand).unwrap() - advice.cost(Move::Stand).unwrap()).abs() < 1e-12);
    assert!(
        (cell.chance - 24.0 * 23.0 * 96.0 * 285.0 / (312.0 * 311.0 * 310.0 * 309.0)).abs() < 1e-12
    );
}
