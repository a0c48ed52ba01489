//! The printed strategy card that the neighbours play by.

use arcade_rules::blackjack::{Move, Rules, Total, View, points};

/// The move that basic strategy makes for the spot whose turn it is, if it has one to make.
///
/// It follows the decks, soft 17, doubling, surrender and the peek, and like any printed card it
/// knows nothing of five-card rules. It never insures.
pub fn by_the_chart<const SPOTS: usize>(view: &View<SPOTS>) -> Option<Move> {
    let is_legal = |choice| view.check(choice).is_ok();
    if is_legal(Move::Decline) {
        return Some(Move::Decline);
    }
    let hand = view.active_hand()?;
    let case = Case {
        rules: &view.rules,
        decks: view.rules.decks.count().unwrap_or(8),
        total: hand.total(),
        pair: match *hand.cards.as_slice() {
            [first, second] if points(first) == points(second) => points(first),
            _ => 0,
        },
        up: view.dealer_total().points,
    };
    let wishes = [
        (Move::Surrender, case.surrenders()),
        (Move::Split, case.splits()),
        (Move::Double, case.doubles()),
        (Move::Stand, case.stands()),
        (Move::Hit, true),
        (Move::Stand, true),
    ];
    let granted = |&(choice, is_wished): &(Move, bool)| is_wished && is_legal(choice);
    Some(wishes.into_iter().find(granted)?.0)
}

const ACE: u8 = 11;

struct Case<'a> {
    rules: &'a Rules,
    decks: u8,
    total: Total,
    /// The points of each card, with the ace as 1. Zero if it is no pair.
    pair: u8,
    up: u8,
}

impl Case<'_> {
    fn against(&self, lowest: u8, highest: u8) -> bool {
        (lowest..=highest).contains(&self.up)
    }

    fn surrenders(&self) -> bool {
        let (hits_17, decks) = (self.rules.dealer_hits_soft_17, self.decks);
        match (self.total.points, self.up) {
            _ if self.total.soft => false,
            (16, up) if self.pair == 8 => up == ACE && hits_17 && decks > 2,
            (14, up) if self.pair == 7 => decks == 1 && (up == 10 || (up == ACE && hits_17)),
            (16, 9) => decks > 3,
            (16, 10 | ACE) => true,
            (15, 10) => decks > 1,
            (15 | 17, ACE) => hits_17,
            _ => false,
        }
    }

    fn splits(&self) -> bool {
        let (das, peek) = (self.rules.double_after_split, self.rules.peek);
        let (one_deck, few_decks) = (u8::from(self.decks == 1), self.decks <= 2);
        match self.pair {
            1 => peek || self.up != ACE,
            2 => self.against(if das { 2 } else { 4 - one_deck }, 7),
            3 if das => self.against(2, 7 + one_deck),
            3 => self.against(4, 7),
            4 => das && self.against(5 - one_deck, 6),
            6 if few_decks => self.against(2, 6 + u8::from(das)),
            6 => self.against(3 - u8::from(das), 6),
            7 => self.against(2, 7 + u8::from(das && few_decks)),
            8 => peek || self.up < 10,
            9 if self.up == ACE => self.decks == 1 && das && self.rules.dealer_hits_soft_17,
            9 => self.up != 7 && self.up < 10,
            _ => false,
        }
    }

    fn doubles(&self) -> bool {
        let (hits_17, decks) = (self.rules.dealer_hits_soft_17, self.decks);
        let one_deck = u8::from(decks == 1);
        match (self.total.soft, self.total.points) {
            (false, 8) => decks == 1 && self.against(5, 6),
            (false, 9) => self.against(3 - u8::from(decks <= 2), 6),
            (false, 10) => self.up < 10,
            (false, 11) if !self.rules.peek => self.up < 10,
            (false, 11) => self.up != ACE || hits_17 || decks <= 2,
            (true, 14) if hits_17 && decks == 2 => self.against(4, 6),
            (true, 13 | 14) => self.against(5 - one_deck, 6),
            (true, 15 | 16) => self.against(4, 6),
            (true, 17) => self.against(3 - one_deck, 6),
            (true, 18) => self.against(3 - u8::from(hits_17 && decks > 1), 6),
            (true, 19) => self.up == 6 && (hits_17 || decks == 1),
            _ => false,
        }
    }

    fn stands(&self) -> bool {
        let is_one_deck = self.decks == 1;
        match (self.total.soft, self.total.points) {
            (true, 18) if self.up == ACE => is_one_deck && !self.rules.dealer_hits_soft_17,
            (true, 18) => self.up <= 8,
            (true, points) => points > 18,
            (false, 12) => self.against(4, 6),
            (false, 14) if self.pair == 7 && self.up == 10 => is_one_deck,
            (false, 13..=16) => self.up <= 6,
            (false, points) => points > 16,
        }
    }
}
