//! What the player may see.

use super::{Event, Move, Outcome, Rules, Total, Winner, points, total, total::is_two_card_21};
use crate::{Card, Chips, shoe::passes_cut_card};
use core::fmt;

/// The cards of one hand. Twenty-one aces and one more card is the longest there can be.
pub type Cards = heapless::Vec<Card, 22, u8>;

/// One of the player's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// Its cards, in the order they came.
    pub cards: Cards,
    /// What rides on it.
    pub stake: Chips,
    /// Whether it came from a split.
    pub split: bool,
    /// Whether it was doubled.
    pub doubled: bool,
    /// Whether it was surrendered.
    pub surrendered: bool,
    /// How it ended and what it won, once it is settled.
    pub result: Option<(Outcome, Chips)>,
}

impl Hand {
    /// Its total.
    pub fn total(&self) -> Total {
        total(&self.cards)
    }

    /// Whether it is 21 in the first two cards of the round.
    pub fn is_natural(&self) -> bool {
        !self.split && is_two_card_21(&self.cards)
    }
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A bet. The last round's cards are still on show.
    Betting,
    /// An answer to the offer of insurance.
    Insurance,
    /// A move for the active hand.
    Playing,
    /// The dealer. A game never rests here; only a view between two events does.
    Dealing,
}

/// Hands won, lost and tied. Each hand of a split counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

/// The table as the player sees it: no hole card, and nothing of the order of the shoe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The rules in force.
    pub rules: Rules,
    /// What the table is waiting for.
    pub step: Step,
    /// The player's money, less what is staked.
    pub balance: Chips,
    /// The opening bet of this round or the last.
    pub bet: Chips,
    /// The insurance at stake, until it is settled.
    pub insurance: Chips,
    /// What insurance won or lost, once it is settled.
    pub insurance_net: Option<Chips>,
    /// The player's hands, in the order they are played.
    pub hands: heapless::Vec<Hand, 4, u8>,
    /// The index of the hand whose turn it is.
    pub active: u8,
    /// The dealer's face-up cards.
    pub dealer: Cards,
    /// Whether the dealer also has a card face down.
    pub hole_down: bool,
    /// What the round won or lost in all, once it is over.
    pub net: Option<Chips>,
    /// Hands won, lost and tied.
    pub tally: Tally,
    /// Cards seen since the last shuffle, by points: aces first, tens last. All zero for the
    /// infinite shoe, where they tell nothing.
    pub seen: [u16; 10],
}

impl View {
    /// An empty table.
    pub fn new(rules: Rules, balance: Chips) -> View {
        View {
            rules,
            step: Step::Betting,
            balance,
            bet: Chips::ZERO,
            insurance: Chips::ZERO,
            insurance_net: None,
            hands: heapless::Vec::new(),
            active: 0,
            dealer: Cards::new(),
            hole_down: false,
            net: None,
            tally: Tally::default(),
            seen: [0; 10],
        }
    }

    /// The hand whose turn it is, or was last.
    pub fn active_hand(&self) -> Option<&Hand> {
        self.hands.get(usize::from(self.active))
    }

    /// The total of the dealer's face-up cards.
    pub fn dealer_total(&self) -> Total {
        total(&self.dealer)
    }

    /// Whether insurance is on offer, and would win exactly the bet whatever the dealer has.
    pub fn offers_even_money(&self) -> bool {
        let (wins, stakes) = self.rules.natural.ratio();
        self.step == Step::Insurance
            && self.active_hand().is_some_and(Hand::is_natural)
            && self.bet.scaled(wins, stakes) - self.cost(Move::Insure) == self.bet
    }

    /// The player's money that is on the table and not yet settled.
    pub fn staked(&self) -> Chips {
        let open = self.hands.iter().filter(|hand| hand.result.is_none());
        open.map(|hand| hand.stake).sum::<Chips>() + self.insurance
    }

    /// How many cards have left the shoe since the shuffle, and how many it holds when full.
    /// `None` for the infinite shoe.
    pub fn shoe_use(&self) -> Option<(u32, u32)> {
        let seen: u32 = self.seen.iter().map(|&count| u32::from(count)).sum();
        let size = 52 * u32::from(self.rules.decks.count()?);
        Some((seen + u32::from(self.hole_down), size))
    }

    /// Whether the cut card has come out, so that the next deal begins with a shuffle.
    pub fn cut_card_passed(&self) -> bool {
        self.shoe_use()
            .is_some_and(|(dealt, size)| passes_cut_card(dealt, size, self.rules.penetration))
    }

    /// What the round paid, once it is over: `You win $15`, `You lose $10` or `Your bet is returned`.
    pub fn payout(&self) -> Option<impl fmt::Display + use<>> {
        let net = self.net?;
        Some(fmt::from_fn(move |f| match net.cents() {
            0 => f.write_str("Your bet is returned"),
            1.. => write!(f, "You win {net}"),
            _ => write!(f, "You lose {}", net.abs()),
        }))
    }

    /// Moves on by one event. A game's own view changes in no other way during play.
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::BalanceSet(balance) => self.balance = balance,
            Event::Started(bet) => self.start(bet),
            Event::Shuffled => self.forget_discards(),
            Event::PlayerCard(card) => {
                self.see(card);
                if let Some(hand) = self.hands.get_mut(usize::from(self.active)) {
                    hand.cards.push(card).ok();
                }
            }
            Event::DealerCard(card) => self.show_dealer(card),
            Event::HoleDealt => self.hole_down = true,
            Event::InsuranceOffered => self.step = Step::Insurance,
            Event::InsuranceSettled(net) => {
                self.balance += core::mem::take(&mut self.insurance) + net;
                self.insurance_net = Some(net);
            }
            Event::Turn(hand) => (self.step, self.active) = (Step::Playing, hand),
            Event::Moved(choice) => self.make(choice),
            Event::HoleTurned(card) => {
                (self.step, self.hole_down) = (Step::Dealing, false);
                self.show_dealer(card);
            }
            Event::HandSettled { hand, outcome, net } => self.settle(hand, outcome, net),
            Event::RoundOver(net) => (self.step, self.net) = (Step::Betting, Some(net)),
        }
    }

    fn start(&mut self, bet: Chips) {
        *self = View {
            step: Step::Dealing,
            bet,
            tally: self.tally,
            seen: self.seen,
            ..View::new(self.rules, self.balance - bet)
        };
        let hand = Hand {
            stake: bet,
            ..Hand::default()
        };
        self.hands.push(hand).ok();
    }

    fn see(&mut self, card: Card) {
        if self.rules.decks.count().is_some() {
            let count = &mut self.seen[usize::from(points(card)) - 1];
            *count = count.saturating_add(1);
        }
    }

    fn show_dealer(&mut self, card: Card) {
        self.see(card);
        self.dealer.push(card).ok();
    }

    fn forget_discards(&mut self) {
        self.seen = [0; 10];
        let (hands, dealer) = (self.hands.clone(), self.dealer.clone());
        for &card in hands.iter().flat_map(|hand| &hand.cards).chain(&dealer) {
            self.see(card);
        }
    }

    fn make(&mut self, choice: Move) {
        let stake = self.cost(choice);
        self.balance -= stake;
        let place = usize::from(self.active);
        let Some(hand) = self.hands.get_mut(place) else {
            return;
        };
        match choice {
            Move::Double => (hand.stake, hand.doubled) = (hand.stake + stake, true),
            Move::Split => {
                hand.split = true;
                let other = Hand {
                    cards: hand.cards.pop().into_iter().collect(),
                    ..hand.clone()
                };
                self.hands.insert(place + 1, other).ok();
            }
            Move::Surrender => hand.surrendered = true,
            Move::Insure | Move::Decline => (self.step, self.insurance) = (Step::Dealing, stake),
            Move::Hit | Move::Stand => {}
        }
    }

    fn settle(&mut self, hand: u8, outcome: Outcome, net: Chips) {
        let Some(hand) = self.hands.get_mut(usize::from(hand)) else {
            return;
        };
        hand.result = Some((outcome, net));
        self.balance += hand.stake + net;
        let count = match outcome.winner() {
            Winner::Player => &mut self.tally.wins,
            Winner::Dealer => &mut self.tally.losses,
            Winner::Tie => &mut self.tally.ties,
        };
        *count = count.saturating_add(1);
    }
}
