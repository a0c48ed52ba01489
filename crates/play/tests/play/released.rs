//! Games recorded from the first release play out the same today.

use arcade_dealers::{Dealer, Dice, Easy, Mix};
use arcade_play::{Poker, Seating, TableGame};
use arcade_rules::poker::{Action, Places, View};
use arcade_rules::{CardList, Deck, Seed, blackjack};

/// Each recorded game's name and seed, and the fields of each of its hands.
fn games(text: &str) -> impl Iterator<Item = (&str, u64, Vec<Vec<&str>>)> {
    text.split("\ngame ").skip(1).map(|game| {
        let mut lines = game.lines();
        let (name, seed) = lines.next().unwrap().split_once(' ').unwrap();
        let hands = lines.map(|line| line.split('|').map(str::trim).collect());
        (name, seed.parse().unwrap(), hands.collect())
    })
}

/// Applies an action, and checks that its events lead from the old view to the new.
fn play<G: TableGame>(
    game: &mut G,
    action: G::Action,
    opponent: &G::Opponent,
    replay: fn(&mut G::View, G::Event),
) where
    G::View: PartialEq + std::fmt::Debug,
    G::Refusal: std::fmt::Debug,
{
    let mut shown = game.view();
    game.apply(action, opponent, |event| replay(&mut shown, event))
        .unwrap();
    assert_eq!(shown, game.view());
}

fn poker_action(word: &str) -> Action {
    match word.split_once(':').unwrap_or((word, "")) {
        ("new", _) => Action::NewMatch,
        ("deal", _) => Action::Deal,
        ("call", _) => Action::Call,
        ("fold", _) => Action::Fold,
        ("bet", amount) => Action::Bet(amount.parse().unwrap()),
        ("raise", amount) => Action::Raise(amount.parse().unwrap()),
        (_, bits) => Action::Draw(Places::try_from(bits.parse::<u8>().unwrap()).unwrap()),
    }
}

/// Both sides' moves in one hand. `house` has changed its play since, so these stand in for it.
struct Recorded(Vec<Action>);

impl Dealer for Recorded {
    fn mix(&self, view: &View) -> Mix {
        Mix::only(self.0[view.board.moves().count()])
    }
}

#[test]
fn blackjack_deals_and_pays_as_released() {
    let mut played = 0;
    for (table, seed, rounds) in games(include_str!("../released/blackjack.txt")) {
        let rules = table.parse::<blackjack::Table>().unwrap().rules();
        let mut game = blackjack::Game::new(rules, Seed::from_number(seed));
        for round in rounds {
            let deal = blackjack::Action::Deal(round[0].parse().unwrap());
            play(&mut game, deal, &(), |view, event| view.apply(event));
            for choice in round[1].split_whitespace() {
                let choice = blackjack::Action::Play(choice.parse().unwrap());
                play(&mut game, choice, &(), |view, event| view.apply(event));
            }
            assert!(!game.is_mid_hand());
            let view = game.view();
            let hands = view.hands.iter();
            let hands = hands.map(|hand| CardList(&hand.cards).to_string());
            assert_eq!(hands.collect::<Vec<_>>().join(" / "), round[2]);
            assert_eq!(CardList(&view.dealer).to_string(), round[3]);
            assert_eq!(view.balance.to_string(), round[4]);
            played += 1;
        }
    }
    assert!(played >= 500, "only {played} rounds");
}

#[test]
fn poker_deals_answers_and_pays_as_released() {
    let mut played = 0;
    for (dealer, seed, hands) in games(include_str!("../released/draw.txt")) {
        let deck = Deck::single(Seed::from_number(seed));
        let mut poker = Poker::new(deck, Dice(seed), Seating::First);
        for hand in hands {
            let recorded = Recorded(hand[1].split(' ').map(poker_action).collect());
            let dealer: &dyn Dealer = if dealer == "house" { &recorded } else { &Easy };
            for action in hand[0].split(' ').map(poker_action) {
                play(&mut poker, action, dealer, |view, step| *view = step.after);
            }
            let transcript = poker.game().transcript().unwrap();
            assert_eq!(transcript.actions(), recorded.0);
            assert_eq!(CardList(transcript.cards()).to_string(), hand[2]);
            assert_eq!(poker.balance().to_string(), hand[3]);
            played += 1;
        }
    }
    assert_eq!(played, 800);
}
