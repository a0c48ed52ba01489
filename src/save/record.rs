//! A player's record at one table. Its size is bounded, however long they play.

use arcade_rules::Chips;
use serde::{Deserialize, Serialize};

const HANDS_KEPT: usize = 200;
const POINTS_KEPT: usize = 400;

/// Names a hand, so that a note on it is never pinned on the same number in another record.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct HandId {
    /// In the record.
    pub number: u32,
    /// Anything that tells its deal from others.
    deal: Option<u32>,
}

impl HandId {
    pub fn new(number: u32, deal: u32) -> HandId {
        HandId {
            number,
            deal: Some(deal),
        }
    }

    /// As the first ledgers had it.
    pub fn numbered(number: u32) -> HandId {
        HandId { number, deal: None }
    }

    pub fn is(self, hand: HandId) -> bool {
        self == hand || self == HandId::numbered(hand.number)
    }
}

/// The starting balance, `net` and `added` always sum to the balance between hands.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Record<H> {
    pub hands: u32,
    pub wins: u32,
    pub biggest_win: Chips,
    /// Won less lost, over all hands.
    pub net: Chips,
    /// Brought by fresh starts and by setting the balance; negative if more was taken away.
    pub added: Chips,
    /// The balance after every `stride`th hand.
    pub balances: Vec<Chips>,
    pub stride: u32,
    /// Oldest first.
    pub recent: Vec<H>,
}

impl<H> Default for Record<H> {
    fn default() -> Self {
        Record {
            hands: 0,
            wins: 0,
            biggest_win: Chips::ZERO,
            net: Chips::ZERO,
            added: Chips::ZERO,
            balances: Vec::new(),
            stride: 1,
            recent: Vec::new(),
        }
    }
}

impl<H> Record<H> {
    /// The numbers of the hands in `recent`. The first hand ever played is 1.
    fn numbers(&self) -> std::ops::RangeInclusive<u32> {
        self.hands
            .saturating_sub(self.recent.len() as u32)
            .saturating_add(1)..=self.hands
    }

    /// The hand with this number, if it is still kept.
    pub fn hand(&self, number: u32) -> Option<&H> {
        self.recent
            .get(number.checked_sub(*self.numbers().start())? as usize)
    }

    /// The names of the hands in `recent`.
    pub fn ids(&self, id_of: fn(u32, &H) -> HandId) -> Vec<HandId> {
        let hands = self.numbers().zip(&self.recent);
        hands.map(|(number, hand)| id_of(number, hand)).collect()
    }

    /// The same record, with each hand put in another form, given its number.
    pub fn map<T>(self, convert: impl Fn(u32, H) -> T) -> Record<T> {
        let numbers = *self.numbers().start()..;
        let Record {
            hands,
            wins,
            biggest_win,
            net,
            added,
            balances,
            stride,
            recent,
        } = self;
        Record {
            hands,
            wins,
            biggest_win,
            net,
            added,
            balances,
            stride,
            recent: recent
                .into_iter()
                .zip(numbers)
                .map(|(hand, number)| convert(number, hand))
                .collect(),
        }
    }

    pub fn add(&mut self, hand: H, net: Chips, balance: Chips) {
        self.hands = self.hands.saturating_add(1);
        self.wins = self.wins.saturating_add((net > Chips::ZERO).into());
        self.biggest_win = self.biggest_win.max(net);
        self.net += net;
        if self.recent.len() >= HANDS_KEPT {
            self.recent.remove(0);
        }
        self.recent.push(hand);
        if self.hands.is_multiple_of(self.stride) {
            self.balances.push(balance);
        }
        if self.balances.len() >= POINTS_KEPT {
            self.balances = self.balances.chunks_exact(2).map(|pair| pair[1]).collect();
            self.stride = self.stride.saturating_mul(2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_record_stays_small_and_keeps_its_shape() {
        let mut record = Record::default();
        for hand in 1..=5_000 {
            record.add(hand, Chips::dollars(1), Chips::dollars(hand));
        }
        assert_eq!(record.recent, (4_801..=5_000).collect::<Vec<_>>());
        assert_eq!((record.stride, record.balances.len()), (16, 312));
        for (point, balance) in (1..).zip(&record.balances) {
            assert_eq!(*balance, Chips::dollars(point * 16));
        }
    }
}
