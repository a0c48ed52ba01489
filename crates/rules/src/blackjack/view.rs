//! What the player may see.

use super::{
    Cards, Event, Hand, MIDDLE_SEAT, Move, Outcome, Owner, Rules, SEATS, Setup, Spot, Total,
    Winner, points, total,
};
use crate::{Card, Chips, shoe::passes_cut_card};
use core::{fmt, ops::Deref};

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
///
/// It has room for `SPOTS` spots, and derefs to the one whose turn it is, so that `view.hands` and
/// `view.bet` are that spot's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<const SPOTS: usize = 1> {
    /// The rules in force.
    pub rules: Rules,
    /// The limits, the company and the side bets on offer.
    pub setup: Setup,
    /// What the table is waiting for.
    pub step: Step,
    /// The player's money, less what is staked.
    pub balance: Chips,
    /// The first `taken` are in the round.
    pub(super) spots: [Spot; SPOTS],
    pub(super) taken: u8,
    pub(super) turn: u8,
    /// The dealer's face-up cards.
    pub dealer: Cards,
    /// Whether the dealer also has a card face down.
    pub hole_down: bool,
    /// What the player won or lost in all, once the round is over.
    pub net: Option<Chips>,
    /// The player's hands won, lost and tied.
    pub tally: Tally,
    /// Cards seen since the last shuffle, on any spot, by points: aces first, tens last. All zero
    /// for the infinite shoe, where they tell nothing.
    pub seen: [u16; 10],
}

/// The view of a table of seven spots.
pub type FullView = View<SEATS>;

impl<const SPOTS: usize> Deref for View<SPOTS> {
    type Target = Spot;

    fn deref(&self) -> &Spot {
        &self.spots[self.turn()]
    }
}

impl View {
    /// An empty table.
    pub fn new(rules: Rules, balance: Chips) -> View {
        View {
            rules,
            setup: Setup::ALONE,
            step: Step::Betting,
            balance,
            spots: [Spot::default()],
            taken: 0,
            turn: 0,
            dealer: Cards::new(),
            hole_down: false,
            net: None,
            tally: Tally::default(),
            seen: [0; 10],
        }
    }
}

impl From<View> for FullView {
    fn from(view: View) -> FullView {
        view.with_only(&view)
    }
}

impl FullView {
    /// The table as if the spot whose turn it is were the only one. Everyone's cards stay seen, so
    /// this is all that the odds of its next move depend on.
    pub fn alone(&self) -> View {
        self.with_only(self)
    }

    /// The player's part of a finished round as one spot's: the main bets and what they won, with
    /// the shoe as it was when they were made.
    pub fn as_one_bet(&self) -> View {
        let mut view = View::new(self.rules, self.balance);
        view.spots[0].bet = self.own_spots().map(|spot| spot.bet).sum();
        view.net = Some(self.own_spots().map(Spot::main_net).sum());
        view.seen = self.seen;
        for card in self.face_up() {
            let count = &mut view.seen[usize::from(points(card)) - 1];
            *count = count.saturating_sub(1);
        }
        view
    }
}

impl<const SPOTS: usize> View<SPOTS> {
    fn with_only<const ROOM: usize>(&self, spot: &Spot) -> View<ROOM> {
        let mut spots: [Spot; ROOM] = core::array::from_fn(|_| Spot::default());
        spots[0] = spot.clone();
        View {
            rules: self.rules,
            setup: self.setup,
            step: self.step,
            balance: self.balance,
            spots,
            taken: self.taken.min(1),
            turn: 0,
            dealer: self.dealer.clone(),
            hole_down: self.hole_down,
            net: self.net,
            tally: self.tally,
            seen: self.seen,
        }
    }

    /// The spots of this round or the last, in the order they are dealt to.
    pub fn spots(&self) -> &[Spot] {
        &self.spots[..usize::from(self.taken).min(SPOTS)]
    }

    /// The player's own among them.
    pub fn own_spots(&self) -> impl Iterator<Item = &Spot> {
        self.spots().iter().filter(|spot| spot.is_own())
    }

    /// The index of the spot whose turn it is, or was last.
    pub fn turn(&self) -> usize {
        usize::from(self.turn).min(SPOTS - 1)
    }

    /// Every card on the table but the hole card.
    pub fn face_up(&self) -> impl Iterator<Item = Card> {
        let in_hands = self.spots().iter().flat_map(Spot::cards);
        in_hands.chain(self.dealer.iter().copied())
    }

    /// Takes the last round's cards and result off the table.
    pub fn sweep(&mut self) {
        self.spots.fill(Spot::default());
        self.dealer.clear();
        (self.taken, self.turn, self.net) = (0, 0, None);
    }

    /// The total of the dealer's face-up cards.
    pub fn dealer_total(&self) -> Total {
        total(&self.dealer)
    }

    /// Whether insurance is on offer, and would win exactly the bet whatever the dealer has.
    pub fn offers_even_money(&self) -> bool {
        let (wins, stakes) = self.rules.natural.ratio();
        self.step == Step::Insurance
            && self.has_natural()
            && self.bet.scaled(wins, stakes) - self.cost(Move::Insure) == self.bet
    }

    /// The player's money that is on the table and not yet settled.
    pub fn staked(&self) -> Chips {
        self.own_spots().map(Spot::at_stake).sum()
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
    pub fn payout(&self) -> Option<impl fmt::Display + use<SPOTS>> {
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
            Event::Started(bet) => {
                self.clear();
                self.place(MIDDLE_SEAT, Owner::Player, bet);
            }
            Event::Shuffled => self.forget_discards(),
            Event::PlayerCard(card) => {
                self.see(card);
                let spot = self.spot_mut();
                if let Some(hand) = spot.hands.get_mut(usize::from(spot.active)) {
                    hand.cards.push(card).ok();
                }
            }
            Event::DealerCard(card) => self.show_dealer(card),
            Event::HoleDealt => self.hole_down = true,
            Event::InsuranceOffered => self.step = Step::Insurance,
            Event::InsuranceSettled(net) => {
                self.pay(self.insurance + net);
                let spot = self.spot_mut();
                (spot.insurance, spot.insurance_net) = (Chips::ZERO, Some(net));
            }
            Event::Turn(hand) => (self.step, self.spot_mut().active) = (Step::Playing, hand),
            Event::Moved(choice) => self.make(choice),
            Event::HoleTurned(card) => {
                (self.step, self.hole_down) = (Step::Dealing, false);
                self.show_dealer(card);
            }
            Event::HandSettled { hand, outcome, net } => self.settle(hand, outcome, net),
            Event::RoundOver(net) => (self.step, self.net) = (Step::Betting, Some(net)),
            // The rest happen only at a full table, and a microcontroller is spared their code.
            _ if SPOTS == 1 => {}
            Event::Cleared => self.clear(),
            Event::Placed { seat, owner, bet } => self.place(seat, owner, bet),
            Event::SidePlaced(side, stake) => {
                self.pay(-stake);
                self.spot_mut().sides[side as usize].stake = stake;
            }
            Event::Spot(index) => self.turn = index,
            Event::SideSettled(side, line) => {
                let stake = self.sides[side as usize].stake;
                self.pay(stake + line.net(stake));
                self.spot_mut().sides[side as usize].line = Some(line);
            }
        }
    }

    fn spot_mut(&mut self) -> &mut Spot {
        &mut self.spots[self.turn()]
    }

    /// Gives money to the owner of the spot whose turn it is.
    fn pay(&mut self, amount: Chips) {
        if self.is_own() {
            self.balance += amount;
        }
    }

    fn clear(&mut self) {
        self.sweep();
        (self.step, self.hole_down) = (Step::Dealing, false);
    }

    fn place(&mut self, seat: u8, owner: Owner, bet: Chips) {
        (self.turn, self.taken) = (self.taken, self.taken.saturating_add(1));
        let spot = self.spot_mut();
        (spot.seat, spot.owner, spot.bet) = (seat, owner, bet);
        let hand = Hand {
            stake: bet,
            ..Hand::default()
        };
        spot.hands.push(hand).ok();
        self.pay(-bet);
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
        let mut seen = [0; 10];
        if self.rules.decks.count().is_some() {
            for card in self.face_up() {
                seen[usize::from(points(card)) - 1] += 1;
            }
        }
        self.seen = seen;
    }

    fn make(&mut self, choice: Move) {
        let stake = self.cost(choice);
        self.pay(-stake);
        let spot = self.spot_mut();
        let place = usize::from(spot.active);
        let Some(hand) = spot.hands.get_mut(place) else {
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
                spot.hands.insert(place + 1, other).ok();
            }
            Move::Surrender => hand.surrendered = true,
            Move::Insure | Move::Decline => {
                spot.insurance = stake;
                self.step = Step::Dealing;
            }
            Move::Hit | Move::Stand => {}
        }
    }

    fn settle(&mut self, hand: u8, outcome: Outcome, net: Chips) {
        let Some(hand) = self.spot_mut().hands.get_mut(usize::from(hand)) else {
            return;
        };
        hand.result = Some((outcome, net));
        let stake = hand.stake;
        self.pay(stake + net);
        let counted = u32::from(self.is_own());
        let count = match outcome.winner() {
            Winner::Player => &mut self.tally.wins,
            Winner::Dealer => &mut self.tally.losses,
            Winner::Tie => &mut self.tally.ties,
        };
        *count = count.saturating_add(counted);
    }
}
