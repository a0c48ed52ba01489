//! The value of each legal move, from the cards that the player has seen.

use super::{split::split, values::Values};
use crate::composition::{ACE, Composition, KINDS, TEN, kind, per_deck};
use arcade_rules::blackjack::{Event, Move, Rules, Step, View};
use arcade_rules::{Card, Chips};

/// The most points that the dealer's cards, or one of the player's hands, can come to.
pub const LARGEST_HAND: f64 = 30.0;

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
    Composition::full(view.rules.decks).without_seen(view.seen)
}

fn most_hands(view: &View) -> u8 {
    (view.rules.hands.min(4) + 1)
        .saturating_sub(view.hands.len() as u8)
        .max(2)
}

/// What the shoe would hold if the discards were shuffled in now.
fn reshuffled(view: &View) -> Composition {
    let in_hands = view.hands.iter().flat_map(|hand| &hand.cards);
    let full = Composition::full(view.rules.decks);
    (in_hands.chain(&view.dealer)).fold(full, |shoe, &card| shoe.without(kind(card), 1.0))
}

/// The cards to finish the round from, and whether they are the real ones: too few are not.
pub fn cards_to_come(view: &View, may_split: bool) -> (Composition, bool) {
    let hands_to_play = if may_split { most_hands(view) } else { 1 };
    let own = view.active_hand().into_iter().flat_map(|hand| &hand.cards);
    let dealt = own
        .chain(view.dealer.first())
        .map(|&card| kind(card) as f64 + 1.0);
    let needed = LARGEST_HAND * f64::from(hands_to_play + 1) - dealt.sum::<f64>();
    match unseen(view) {
        left if left.depletion == 0.0 || left.points() >= needed => (left, true),
        _ => (reshuffled(view), false),
    }
}

/// The chance that the next card is of a kind from `first_busting` up.
fn bust_chance(view: &View, up: usize, first_busting: usize) -> f64 {
    let left = unseen(view);
    let busting = first_busting..KINDS;
    if left.size < 2.0 {
        // Only the hole card is unseen, so the next card comes from the discards.
        let discards = (0..KINDS).fold(reshuffled(view), |shoe, kind| {
            shoe.without(kind, left.counts[kind])
        });
        return discards.chances()[busting]
            .iter()
            .fold(0.0, |sum, chance| sum + chance);
    }
    let shoe = left.without(up, -1.0);
    let played = |shoe: Composition| shoe.played(view.rules.peek)[up];
    let bust = busting.map(|kind| shoe.chances()[kind] * played(shoe.without(kind, 1.0)));
    bust.fold(0.0, |sum, chance| sum + chance) / played(shoe).max(f64::MIN_POSITIVE)
}

fn advise_moves(view: &View, moves: &[Move]) -> Option<Advice> {
    let (rules, cards, up) = (
        &view.rules,
        &view.active_hand()?.cards,
        kind(*view.dealer.first()?),
    );
    let (left, exact) = cards_to_come(view, moves.contains(&Move::Split));
    let own = cards.iter().map(|&card| kind(card)).chain([up]);
    let values = Values::new(rules, own.fold(left, |shoe, kind| shoe.without(kind, -1.0)));
    let hand = values.hands.find(cards.iter().map(|&card| kind(card)))?;
    let shoe = values.shoe_after(hand);
    let played = Some(shoe.played(rules.peek)[up]).filter(|&played| played > 1e-12)?;
    let value = |&choice: &Move| {
        let gain = match values.hands[hand].pair().filter(|_| choice == Move::Split) {
            Some(pair) => split(&values, pair, most_hands(view)).gain,
            None => values.gain(hand, choice),
        };
        (choice, gain[up] / played)
    };
    Some(Advice::new(
        moves.iter().map(value).collect(),
        bust_chance(view, up, values.hands[hand].draws().count()),
        exact,
    ))
}

/// Why there is no advice for a hand, or no analysis of a shoe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum HandError {
    /// It has fewer than two cards.
    #[error("a hand needs at least two cards")]
    TooShort,
    /// It is over 21.
    #[error("the hand is already over 21")]
    Bust,
    /// More cards with this card's points are listed than the shoe holds.
    #[error("{0} is one card of its value more than the shoe holds")]
    TooMany(Card),
    /// Every unseen card would give the dealer a natural.
    #[error("every unseen card gives the dealer a natural")]
    CertainNatural,
    /// So many cards are gone that even a round without a split might not finish.
    #[error("too few cards are left to be sure of finishing a round")]
    TooFewLeft,
    /// This very card is listed more often than the shoe has decks, which is this many.
    #[error("{0} is listed more than the shoe holds it, which is once a deck: {1} in all")]
    Repeated(Card, u8),
}

/// Checks that cards which a person listed can all come from one shoe, suits included.
pub fn check_copies(rules: &Rules, cards: impl IntoIterator<Item = Card>) -> Result<(), HandError> {
    let Some(decks) = rules.decks.count() else {
        return Ok(());
    };
    let mut copies = [0; Card::ALL.len()];
    cards.into_iter().try_for_each(|card| {
        copies[card.index()] += 1;
        (copies[card.index()] <= decks)
            .then_some(())
            .ok_or(HandError::Repeated(card, decks))
    })
}

/// How many of these cards there are of each kind; none, from the infinite shoe.
pub fn tally(
    rules: &Rules,
    cards: impl IntoIterator<Item = Card>,
) -> Result<[u16; KINDS], HandError> {
    let mut seen = [0; KINDS];
    if let Some(decks) = rules.decks.count() {
        for card in cards {
            seen[kind(card)] += 1;
            if seen[kind(card)] > per_deck(kind(card)) * u16::from(decks) {
                return Err(HandError::TooMany(card));
            }
        }
    }
    Ok(seen)
}

/// Advice for an unsplit hand against an up card, with the `seen` cards gone from the shoe too.
/// A hand that leaves no choice gets the value of standing. Suits do not matter.
pub fn advise_hand(
    rules: &Rules,
    hand: &[Card],
    up: Card,
    seen: &[Card],
) -> Result<Advice, HandError> {
    advise_posed(&pose(rules, hand, up, seen)?)
}

/// The table with this hand to play.
pub fn pose(rules: &Rules, hand: &[Card], up: Card, seen: &[Card]) -> Result<View, HandError> {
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
    view.seen = tally(rules, seen.iter().chain(hand).copied().chain([up]))?;
    Ok(view)
}

/// Advice at a table from [`pose`].
pub fn advise_posed(view: &View) -> Result<Advice, HandError> {
    let hand = &view.hands[0];
    if hand.is_natural() {
        return Ok(natural(view, kind(view.dealer[0])));
    }
    let is_over = view.rules.hand_ends(hand.total(), hand.cards.len());
    let moves: Vec<_> = view
        .legal_moves()
        .filter(|&choice| !is_over || choice == Move::Stand)
        .collect();
    advise_moves(view, &moves).ok_or(HandError::CertainNatural)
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
