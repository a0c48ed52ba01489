//! A round in words.

use super::people::neighbour;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, FullView, Hand, Move, SideBet, Spot, Step, Winner};
use std::cmp::Ordering;

fn own_hands(view: &FullView) -> impl Iterator<Item = &Hand> {
    view.own_spots().flat_map(|spot| &spot.hands)
}

/// A hand's number among all of the player's, from 1, if there are several.
pub fn hand_number(view: &FullView, spot: &Spot, index: u8) -> Option<usize> {
    let earlier = view.own_spots().filter(|other| other.seat < spot.seat);
    let earlier: usize = earlier.map(|spot| spot.hands.len()).sum();
    own_hands(view)
        .nth(1)
        .map(|_| earlier + usize::from(index) + 1)
}

/// One event, given the view after it. Empty if it needs no words of its own.
pub fn announce(event: Event, view: &FullView) -> String {
    let dealer = view.dealer_total();
    match event {
        Event::BalanceSet(balance) => format!("You have {balance}."),
        Event::Shuffled if view.rules.has_cut_card() => "The shoe is shuffled.".into(),
        Event::DealerCard(card) => format!("Dealer gets the {}: {dealer}.", card.name()),
        Event::HoleDealt => "Dealer gets a card face down.".into(),
        Event::HoleTurned(card) => format!("Dealer turns the {}: {dealer}.", card.name()),
        Event::RoundOver(_) => format!("You have {}.", view.balance),
        _ => match neighbour(view.owner) {
            Some(person) => of_neighbour(event, view, person.name),
            None => of_player(event, view),
        },
    }
}

fn of_player(event: Event, view: &FullView) -> String {
    let total = view.active_hand().map(Hand::total).unwrap_or_default();
    let number = |index| hand_number(view, view, index);
    match event {
        Event::Placed { bet, .. } => format!("You bet {bet}."),
        Event::SidePlaced(side, stake) => format!("{stake} on {side}."),
        Event::PlayerCard(card) => match number(view.active).filter(|_| !view.hole_down) {
            Some(number) => format!("Hand {number} gets the {}: {total}.", card.name()),
            None => format!("You get the {}: {total}.", card.name()),
        },
        Event::SideSettled(side, line) => {
            let net = line.net(view.sides[side as usize].stake);
            format!("{side}: {}, {net:+}.", line.name())
        }
        Event::InsuranceSettled(net) => format!("Insurance: {net:+}."),
        Event::Turn(hand) => number(hand)
            .map(|it| format!("Now hand {it}."))
            .unwrap_or_default(),
        Event::Moved(Move::Decline) => "You decline insurance.".into(),
        Event::Moved(choice) => {
            format!(
                "You {}.",
                choice.label(view.rules.table).to_ascii_lowercase()
            )
        }
        Event::HandSettled { hand, outcome, net } => number(hand)
            .map(|number| format!("Hand {number}: {outcome}, {net:+}."))
            .unwrap_or_default(),
        _ => String::new(),
    }
}

/// A neighbour's first cards are told after the deal, so that the player's own come first.
fn of_neighbour(event: Event, view: &FullView, name: &str) -> String {
    let has = |hand: &Hand| match hand.cards.as_slice() {
        [first, second] => format!("{name} has the {} and the {}.", first.name(), second.name()),
        _ => String::new(),
    };
    // The dealer's blackjack, or the neighbour's own, ends a hand before its turn.
    let had_no_turn = view.has_natural()
        || (view.rules.peek && view.dealer.len() == 2 && view.dealer_total().points == 21);
    match (event, view.hands.first()) {
        (Event::Turn(0), Some(hand)) => has(hand),
        (Event::HandSettled { .. }, Some(hand)) if had_no_turn => has(hand),
        (Event::PlayerCard(card), _) if view.hole_down => {
            format!("{name} gets the {}.", card.name())
        }
        (Event::Moved(choice @ (Move::Double | Move::Split | Move::Surrender)), _) => {
            format!("{name} {choice}s.")
        }
        _ => String::new(),
    }
}

/// The result of the round, or what the table is waiting for.
pub fn situation(view: &FullView) -> String {
    let Some(hand) = view.active_hand() else {
        return match view.step {
            Step::Betting if view.setup.limits.min() == view.setup.limits.max() => {
                "Deal when you are ready".into()
            }
            Step::Betting => "Place your bet, then deal".into(),
            _ => "Dealing…".into(),
        };
    };
    let number = hand_number(view, view, view.active);
    match view.step {
        Step::Betting => result(view),
        Step::Playing if !view.is_own() => "The others play. Tap to hurry".into(),
        Step::Insurance if view.is_own() => {
            let which = number
                .map(|number| format!("Hand {number}: "))
                .unwrap_or_default();
            which + &insurance_offer(view)
        }
        Step::Playing => {
            let state = match number {
                Some(number) => format!("Hand {number} has {}", hand.total()),
                None => format!("You have {} against {}", hand.total(), up_card(view)),
            };
            let is_untouched = view.hands.len() == 1 && hand.cards.len() == 2;
            match (view.insurance_net, best_side_bet(view)) {
                (Some(_), _) if is_untouched => {
                    format!(
                        "No blackjack: your insurance is lost. You have {}",
                        hand.total()
                    )
                }
                (_, Some(win)) if is_untouched => win + &state,
                _ => state,
            }
        }
        _ if view.hole_down || view.dealer.len() < 2 => "Dealing…".into(),
        _ => "Dealer's turn".into(),
    }
}

fn insurance_offer(view: &FullView) -> String {
    let cost = view.cost(Move::Insure);
    if view.offers_even_money() {
        "You have blackjack, against an ace. Take even money?".into()
    } else if view.has_natural() {
        format!("You have blackjack, against an ace. Insure for {cost}?")
    } else {
        format!("Dealer shows an ace. Insure for {cost}?")
    }
}

fn best_side_bet(spot: &Spot) -> Option<String> {
    let nets = SideBet::ALL.into_iter().zip(spot.sides);
    let (net, bet) = nets
        .filter_map(|(bet, side)| Some((side.net()?, bet)))
        .max_by_key(|it| it.0)?;
    (net > Chips::ZERO).then(|| format!("{bet} wins {net}! "))
}

fn up_card(view: &FullView) -> String {
    match view.dealer_total() {
        total if total.soft => "an ace".into(),
        total => total.to_string(),
    }
}

fn result(view: &FullView) -> String {
    let results: Vec<_> = own_hands(view).filter_map(|hand| hand.result).collect();
    let mut text = match results.as_slice() {
        [] => "You sat that round out".into(),
        [(outcome, _)] => outcome.to_string(),
        several => {
            let winner = match several
                .iter()
                .map(|it| it.1)
                .sum::<Chips>()
                .cmp(&Chips::ZERO)
            {
                Ordering::Greater => Winner::Player,
                Ordering::Equal => Winner::Tie,
                Ordering::Less => Winner::Dealer,
            };
            format!("{winner} over {} hands", several.len())
        }
    };
    let insurance = view.own_spots().filter_map(|spot| spot.insurance_net);
    let sides = view
        .own_spots()
        .flat_map(|spot| spot.sides)
        .filter_map(|side| side.net());
    let add = |one, other| one + other;
    for (name, net) in [
        ("Insurance", insurance.reduce(add)),
        ("Side bets", sides.reduce(add)),
    ] {
        if let Some(net) = net {
            text += &format!(". {name} {net:+}");
        }
    }
    text
}
