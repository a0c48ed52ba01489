//! The value of each legal move, from the cards that the player has seen.

use crate::composition::{ACE, Composition, KINDS, TEN, kind, per_deck};
use crate::{split::split, values::Values};
use arcade_rules::blackjack::{Event, Move, Rules, Step, View};
use arcade_rules::{Card, Chips};
use std::fmt;

/// The most points that the dealer's cards, or one of the player's hands, can come to.
const LARGEST_HAND: f64 = 30.0;

/// What each move is worth at one decision.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// Each legal move with its expected gain in initial bets, best first; never empty. Where the
    /// dealer peeks, it is given that there is no natural. For insurance, it is the side bet's.
    pub values: Vec<(Move, f64)>,
    /// The chance that one more card would bust the hand. Zero for insurance.
    pub bust_chance: f64,
    /// False if the shoe could run out during the hand. The discards would then be shuffled in,
    /// and the values are those of shuffling them in now.
    pub exact: bool,
}

impl Advice {
    /// The move that is worth most.
    pub fn best(&self) -> Move {
        self.values.first().map_or(Move::Stand, |best| best.0)
    }

    /// How much less a move is worth than the best, if it is legal.
    pub fn cost(&self, choice: Move) -> Option<f64> {
        let (_, value) = self.values.iter().find(|option| option.0 == choice)?;
        Some(self.values.first()?.1 - value)
    }

    fn new(mut values: Vec<(Move, f64)>, bust_chance: f64, exact: bool) -> Advice {
        values.sort_by(|a, b| b.1.total_cmp(&a.1));
        Advice {
            values,
            bust_chance,
            exact,
        }
    }
}

/// Advice for the decision in front of the player, if there is one.
pub fn advise(view: &View) -> Option<Advice> {
    let moves: Vec<_> = view.legal_moves().collect();
    match view.step {
        Step::Insurance => {
            let insured = 0.5 * (3.0 * unseen(view).chances()[TEN] - 1.0);
            let value = |choice| (choice, if choice == Move::Insure { insured } else { 0.0 });
            Some(Advice::new(
                moves.into_iter().rev().map(value).collect(),
                0.0,
                true,
            ))
        }
        Step::Playing => advise_moves(view, &moves),
        _ => None,
    }
}

fn unseen(view: &View) -> Composition {
    let full = Composition::full(view.rules.decks);
    (0..KINDS).fold(full, |shoe, kind| {
        shoe.without(kind, view.seen[kind].into())
    })
}

fn advise_moves(view: &View, moves: &[Move]) -> Option<Advice> {
    let (rules, cards, up) = (
        &view.rules,
        &view.active_hand()?.cards,
        kind(*view.dealer.first()?),
    );
    let most_hands = (rules.hands.min(4) + 1)
        .saturating_sub(view.hands.len() as u8)
        .max(2);
    let own = || cards.iter().map(|&card| kind(card)).chain([up]);

    let mut left = unseen(view);
    let points = |kind: usize| kind as f64 + 1.0;
    let hands_to_play = if moves.contains(&Move::Split) {
        most_hands
    } else {
        1
    };
    let needed = LARGEST_HAND * f64::from(hands_to_play + 1) - own().map(points).sum::<f64>();
    let available: f64 = (0..KINDS)
        .map(|kind| left.counts[kind] * points(kind))
        .sum();
    let exact = left.depletion == 0.0 || available >= needed;
    if !exact {
        let on_table = view
            .hands
            .iter()
            .flat_map(|hand| &hand.cards)
            .chain(&view.dealer);
        left = on_table.fold(Composition::full(rules.decks), |shoe, &card| {
            shoe.without(kind(card), 1.0)
        });
    }

    let values = Values::new(
        rules,
        own().fold(left, |shoe, kind| shoe.without(kind, -1.0)),
    );
    let hand = values.hands.find(cards.iter().map(|&card| kind(card)))?;
    let shoe = values.shoe_after(hand);
    let played = Some(shoe.played(rules.peek)[up]).filter(|&played| played > 1e-12)?;
    let value = |&choice: &Move| {
        let gain = match values.hands[hand].pair().filter(|_| choice == Move::Split) {
            Some(pair) => split(&values, pair, most_hands).gain,
            None => values.gain(hand, choice),
        };
        (choice, gain[up] / played)
    };
    let busting = values.hands[hand].draws().count()..KINDS;
    let bust =
        busting.map(|kind| shoe.chances()[kind] * shoe.without(kind, 1.0).played(rules.peek)[up]);
    let bust_chance = bust.fold(0.0, |sum, chance| sum + chance) / played;
    Some(Advice::new(
        moves.iter().map(value).collect(),
        bust_chance,
        exact,
    ))
}

/// Why there is no advice for a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandError {
    /// It has fewer than two cards.
    TooShort,
    /// It is over 21.
    Bust,
    /// More cards with this card's points are listed than the shoe holds.
    TooMany(Card),
    /// Every unseen card would give the dealer a natural.
    CertainNatural,
}

impl fmt::Display for HandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => f.write_str("a hand needs at least two cards"),
            Self::Bust => f.write_str("the hand is already over 21"),
            Self::TooMany(card) => write!(
                f,
                "{card} is one card of its value more than the shoe holds"
            ),
            Self::CertainNatural => f.write_str("every unseen card gives the dealer a natural"),
        }
    }
}

impl std::error::Error for HandError {}

/// Advice for an unsplit hand against an up card, with the `seen` cards gone from the shoe too.
/// A hand that leaves no choice gets the value of standing. Suits do not matter.
pub fn advise_hand(
    rules: &Rules,
    hand: &[Card],
    up: Card,
    seen: &[Card],
) -> Result<Advice, HandError> {
    let total = arcade_rules::blackjack::total(hand);
    if hand.len() < 2 {
        return Err(HandError::TooShort);
    } else if total.is_bust() {
        return Err(HandError::Bust);
    }
    let mut view = View::new(*rules, Chips::LIMIT);
    view.apply(Event::Started(rules.table.bet_step()));
    hand.iter()
        .for_each(|&card| view.apply(Event::PlayerCard(card)));
    for event in [Event::DealerCard(up), Event::HoleDealt, Event::Turn(0)] {
        view.apply(event);
    }
    if let Some(decks) = rules.decks.count() {
        view.seen = [0; KINDS];
        for &card in seen.iter().chain(hand).chain([&up]) {
            view.seen[kind(card)] += 1;
            if view.seen[kind(card)] > per_deck(kind(card)) * u16::from(decks) {
                return Err(HandError::TooMany(card));
            }
        }
    }
    if view.hands[0].is_natural() {
        return Ok(natural(&view, kind(up)));
    }
    let is_over = rules.hand_ends(total, hand.len());
    let moves: Vec<_> = view
        .legal_moves()
        .filter(|&choice| !is_over || choice == Move::Stand)
        .collect();
    advise_moves(&view, &moves).ok_or(HandError::CertainNatural)
}

fn natural(view: &View, up: usize) -> Advice {
    let (wins, stakes) = view.rules.natural.ratio();
    let tie = match up {
        ACE if !view.rules.peek => unseen(view).chances()[TEN],
        TEN if !view.rules.peek => unseen(view).chances()[ACE],
        _ => 0.0,
    };
    Advice::new(
        vec![(
            Move::Stand,
            f64::from(wins) / f64::from(stakes) * (1.0 - tie),
        )],
        0.0,
        true,
    )
}
