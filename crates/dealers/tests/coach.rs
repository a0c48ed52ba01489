use arcade_dealers::coach::{PotOdds, Remark, Verdict, describe, draw_chances, review};
use arcade_dealers::{Dealer, House, Mix, STRATEGY, Solved};
use arcade_rules::poker::{Action, Category, Game, Hand, Places, Seat};
use arcade_rules::{Card, Chips, Deck, Seed, parse_cards};

fn bet(dollars: i64) -> Action {
    Action::Bet(Chips::dollars(dollars))
}

fn draw(places: &[usize]) -> Action {
    Action::Draw(places.iter().copied().collect())
}

fn game(player: &str, dealer: &str, actions: &[Action]) -> Game {
    let pairs = parse_cards(player).zip(parse_cards(dealer));
    let cards: Vec<Card> = pairs.flat_map(|(a, b)| [a.unwrap(), b.unwrap()]).collect();
    let mut deck = Deck::single(Seed::from_number(1));
    deck.stack(&cards).unwrap();
    let mut game = Game::new(deck);
    for &action in [Action::Deal].iter().chain(actions) {
        game.apply(action).unwrap();
    }
    game
}

fn remarks(adviser: &dyn Dealer, game: &Game) -> Vec<Remark> {
    review(adviser, &game.transcript().unwrap()).collect()
}

fn deal_every_draw(hand: Hand, gaps: &[usize], unseen: &[Card], ways: &mut [u32; 9]) {
    let Some((&gap, gaps)) = gaps.split_first() else {
        return ways[hand.category() as usize] += 1;
    };
    for (index, &card) in unseen.iter().enumerate() {
        let mut next = hand;
        next.0[gap] = card;
        deal_every_draw(next, gaps, &unseen[index + 1..], ways);
    }
}

#[test]
fn the_chances_are_those_of_dealing_every_draw() {
    for text in [
        "Ah 2h 3h 4h 4c",
        "9c 9s 9d 9h Td",
        "Ks Qs Js Ts 9s",
        "Kc 8d 8h 5s 5c",
    ] {
        let hand: Hand = text.parse().unwrap();
        let unseen: Vec<Card> = Card::ALL
            .into_iter()
            .filter(|card| !hand.0.contains(card))
            .collect();
        for discards in Places::every() {
            let mut ways = [0; 9];
            deal_every_draw(
                hand,
                &discards.iter().collect::<Vec<_>>(),
                &unseen,
                &mut ways,
            );
            let chances = draw_chances(hand, discards);
            assert_eq!(
                Category::ALL.map(|kind| chances.ways(kind)),
                ways,
                "{hand} {discards:?}"
            );
        }
    }
}

#[test]
fn pot_odds_give_the_chance_needed() {
    let raised = [bet(10), Action::Raise(Chips::dollars(20))];
    let board = |actions| *game("Ks Kd As 7d 2s", "Qh Qc 9h 7c 3h", actions).board();
    assert_eq!(PotOdds::of(&board(&[])), None);
    let odds = PotOdds::of(&board(&raised)).unwrap();
    assert_eq!(odds.break_even(), 0.25);
    assert_eq!(
        odds.to_string(),
        "Call $20 to win $60: it pays if you win 25% of the time"
    );
}

#[test]
fn a_mix_is_described_likeliest_first() {
    let view = game("Ks Kd As 7d 2s", "Qh Qc 9h 7c 3h", &[]).view(Seat::Player);
    let bets = Mix::from_iter([(bet(0), 299), (bet(20), 1), (bet(50), 700)]);
    assert_eq!(
        describe(&view, &bets).to_string(),
        "Bet $50 (70%), Check (30%)"
    );
    let draws = Mix::from_iter([(draw(&[]), 1), (draw(&[3, 4]), 1)]);
    assert_eq!(
        describe(&view, &draws).to_string(),
        "Stand pat (50%), Discard 7d 2s (50%)"
    );
}

#[test]
fn a_review_judges_each_of_the_players_choices() {
    let verdict = |first| {
        let game = game("9s 9d 9h 7d 2s", "Qh Qc Th 7c 3h", &[first]);
        remarks(&House, &game)[0].verdict
    };
    assert_eq!(verdict(bet(50)), Verdict::Agrees);
    assert_eq!(verdict(bet(0)), Verdict::InTheMix);
    assert_eq!(verdict(bet(20)), Verdict::OtherSize);
    assert_eq!(verdict(Action::Fold), Verdict::Differs);
}

#[test]
fn a_review_uses_no_hidden_card() {
    let solved = Solved::from_bytes(STRATEGY).unwrap();
    let raise = Action::Raise(Chips::dollars(50));
    let actions = [
        bet(0),
        Action::Call,
        draw(&[]),
        draw(&[]),
        bet(50),
        raise,
        Action::Fold,
    ];
    let [weak, strong] = ["7h 5c 4h 3c 2h", "9c 9d 9h 8c 8d"]
        .map(|dealer| remarks(&solved, &game("As Ks Qs Js Ts", dealer, &actions)));
    assert_eq!(weak, strong);
    assert_eq!(weak.len(), 4);
    assert_eq!(
        weak[1].to_string(),
        "Stand pat: just what the solution does."
    );
    assert_eq!(
        weak[3].to_string(),
        "Fold: not the solution's way. It plays Call $50 (100%)."
    );
}
