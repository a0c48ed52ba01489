//! What standing, hitting, doubling and surrendering are worth, for every hand from one shoe.
//!
//! The order of dealing does not change any chance, so the dealer's cards are taken to come last.
//! A payback here is therefore joint with the up card and with the hand being played at all; to
//! get the value given an up card, divide by [`Composition::played`]. Counting the stake in the
//! payback makes a bust worth zero, so that only safe draws need adding up.

use super::dealer::{Dealer, Endings};
use super::hands::{Hand, Hands};
use crate::composition::{ByUp, Composition, KINDS};
use arcade_rules::blackjack::{Move, Rules};

pub struct Values {
    pub rules: Rules,
    /// Before any card of the round is dealt.
    pub shoe: Composition,
    pub hands: Hands,
    pub dealer: Dealer,
    pub endings: Endings,
    stand: Vec<ByUp>,
    hit: Vec<ByUp>,
    /// By hand and up card: whether hitting is allowed and beats standing.
    pub hits: Vec<[bool; KINDS]>,
}

impl Values {
    pub fn new(rules: &Rules, shoe: Composition) -> Values {
        let hands = Hands::all();
        let dealer = Dealer::new(rules, &hands);
        let shoes: Vec<_> = hands
            .iter()
            .map(|hand| shoe.without_hand(&hand.counts))
            .collect();
        let endings = dealer.play(&shoes, |_| 0);
        let zeros = vec![[0.0; KINDS]; hands.len()];
        let (mut stand, mut hit, mut best) = (zeros.clone(), zeros.clone(), zeros);
        let mut hits = vec![[false; KINDS]; hands.len()];
        for (index, hand) in hands.iter().enumerate().rev() {
            stand[index] = standing(rules, hand, &shoes[index], &endings, index);
            if !rules.hand_ends(hand.total, hand.cards) {
                hit[index] = after_a_card(hand, &shoes[index], &best);
                hits[index] = std::array::from_fn(|up| hit[index][up] > stand[index][up]);
            }
            best[index] = choose(hits[index], hit[index], stand[index]);
        }
        Values {
            rules: *rules,
            shoe,
            hands,
            dealer,
            endings,
            stand,
            hit,
            hits,
        }
    }

    pub fn shoe_after(&self, hand: usize) -> Composition {
        self.shoe.without_hand(&self.hands[hand].counts)
    }

    /// The expected gain from a move other than a split, legal or not, joint with each up card.
    pub fn gain(&self, hand: usize, choice: Move) -> ByUp {
        let shoe = self.shoe_after(hand);
        let (payback, stakes) = match choice {
            Move::Hit => (self.hit[hand], 1.0),
            Move::Double => (after_a_card(&self.hands[hand], &shoe, &self.stand), 2.0),
            Move::Surrender => (shoe.live().map(|live| live / 2.0), 1.0),
            _ => (self.stand[hand], 1.0),
        };
        gain(payback, stakes, shoe.played(self.rules.peek))
    }

    /// The payback of every hand, for a player who takes a card wherever `hits` says so.
    pub fn paybacks(&self, hits: &[[bool; KINDS]]) -> Vec<ByUp> {
        let mut paybacks = self.stand.clone();
        for (index, hand) in self.hands.iter().enumerate().rev() {
            if hits[index].contains(&true) {
                let hit = after_a_card(hand, &self.shoe_after(index), &paybacks);
                paybacks[index] = choose(hits[index], hit, self.stand[index]);
            }
        }
        paybacks
    }

    /// By up card: whether this two-card hand may be doubled, and gains most by it.
    pub fn doubles(&self, hand: usize) -> [bool; KINDS] {
        let total = self.hands[hand].total;
        let allowed = self.rules.allows_double(total) && !self.rules.hand_ends(total, 2);
        let [double, hit, stand] =
            [Move::Double, Move::Hit, Move::Stand].map(|choice| self.gain(hand, choice));
        std::array::from_fn(|up| allowed && double[up] > hit[up].max(stand[up]))
    }
}

/// The payback from standing, where `row` is the place of `shoe` among the endings.
pub fn standing(
    rules: &Rules,
    hand: &Hand,
    shoe: &Composition,
    endings: &Endings,
    row: usize,
) -> ByUp {
    if rules.player_has_five_cards(hand.total, hand.cards) {
        shoe.live().map(|live| 2.0 * live)
    } else {
        endings.payback(row, hand.total.points, shoe.live())
    }
}

/// The payback from drawing one card, given the paybacks of the hands that it can make.
pub fn after_a_card(hand: &Hand, shoe: &Composition, paybacks: &[ByUp]) -> ByUp {
    let chances = shoe.chances();
    hand.draws().fold([0.0; KINDS], |sum, (kind, next)| {
        std::array::from_fn(|up| sum[up] + chances[kind] * paybacks[next][up])
    })
}

pub fn gain(payback: ByUp, stakes: f64, played: ByUp) -> ByUp {
    std::array::from_fn(|up| stakes * (payback[up] - played[up]))
}

pub fn choose(first: [bool; KINDS], if_so: ByUp, if_not: ByUp) -> ByUp {
    std::array::from_fn(|up| if first[up] { if_so[up] } else { if_not[up] })
}
