//! Which actions are legal. It all follows from the view, so a button can ask.

use super::{
    Action, FullView, Hand, MOST_OWN_SPOTS, Move, Owner, Refusal, Step, View, Wager, Wagers, points,
};
use crate::Chips;

impl FullView {
    /// Whether the game would deal a round with these bets, and if not, why.
    pub fn check_wagers(&self, wagers: &Wagers) -> Result<(), Refusal> {
        let placed = || wagers.iter().flatten();
        let own = || placed().filter(|wager| wager.owner == Owner::Player);
        if self.step != Step::Betting {
            return Err(Refusal::RoundInProgress);
        } else if placed().next().is_none() {
            return Err(Refusal::NoBets);
        } else if own().count() > MOST_OWN_SPOTS.into() {
            return Err(Refusal::TooManySpots);
        }
        placed().try_for_each(|wager| self.check_wager(wager))?;
        self.check_cover(own().map(Wager::total).sum())
    }

    fn check_wager(&self, wager: &Wager) -> Result<(), Refusal> {
        self.check_limits(wager.bet)?;
        self.check_step(wager.bet)?;
        for side in wager.sides.into_iter().filter(|&side| side != Chips::ZERO) {
            if !self.setup.side_bets {
                return Err(Refusal::NoSideBets);
            } else if side > wager.bet {
                return Err(Refusal::SideAboveBet(wager.bet));
            }
            self.check_amount(side)?;
            self.check_step(side)?;
        }
        Ok(())
    }
}

impl<const SPOTS: usize> View<SPOTS> {
    /// Whether the game would take this action, and if not, why.
    pub fn check(&self, action: impl Into<Action>) -> Result<(), Refusal> {
        match action.into() {
            Action::Play(choice) => self.check_move(choice),
            _ if self.step != Step::Betting => Err(Refusal::RoundInProgress),
            Action::Deal(bet) => self.check_bet(bet),
            Action::SetBalance(balance) => self.check_amount(balance),
            Action::FreshStart if self.largest_bet() > Chips::ZERO => Err(Refusal::CanStillBet),
            Action::FreshStart => Ok(()),
        }
    }

    /// The moves that the game would take now.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let moves = Move::ALL.iter().copied();
        moves.filter(|&choice| self.check_move(choice).is_ok())
    }

    /// The smallest bet that the table takes.
    pub fn smallest_bet(&self) -> Chips {
        self.rules.table.bet_step().max(self.setup.limits.min())
    }

    /// The largest bet that the table takes and the balance covers; zero if it covers none.
    pub fn largest_bet(&self) -> Chips {
        let step = self.rules.table.bet_step().cents();
        let most = self.balance.min(self.setup.limits.max());
        if most < self.smallest_bet() {
            return Chips::ZERO;
        }
        Chips::from_cents(most.cents() / step * step)
    }

    /// What a move adds to the money on the table.
    pub fn cost(&self, choice: Move) -> Chips {
        match choice {
            Move::Double | Move::Split => self.bet,
            Move::Insure => self.bet.scaled(1, 2),
            _ => Chips::ZERO,
        }
    }

    fn check_amount(&self, amount: Chips) -> Result<(), Refusal> {
        let least = self.rules.table.bet_step();
        if amount < least {
            Err(Refusal::BelowMinimum(least))
        } else if amount > Chips::LIMIT {
            Err(Refusal::AboveLimit)
        } else {
            Ok(())
        }
    }

    fn check_bet(&self, bet: Chips) -> Result<(), Refusal> {
        self.check_limits(bet)?;
        self.check_cover(bet)?;
        self.check_step(bet)
    }

    fn check_limits(&self, bet: Chips) -> Result<(), Refusal> {
        let limits = self.setup.limits;
        if bet < self.smallest_bet() {
            Err(Refusal::BelowMinimum(self.smallest_bet()))
        } else if bet > limits.max() && limits.has_max() {
            Err(Refusal::AboveMaximum(limits.max()))
        } else {
            self.check_amount(bet)
        }
    }

    fn check_step(&self, bet: Chips) -> Result<(), Refusal> {
        let step = self.rules.table.bet_step();
        if bet.is_multiple_of(step) {
            Ok(())
        } else {
            Err(Refusal::OffStep(step))
        }
    }

    fn check_cover(&self, stake: Chips) -> Result<(), Refusal> {
        let balance = self.balance;
        if stake > balance {
            return Err(Refusal::CannotCover { stake, balance });
        }
        Ok(())
    }

    fn check_move(&self, choice: Move) -> Result<(), Refusal> {
        let answers_insurance = matches!(choice, Move::Insure | Move::Decline);
        match (self.step, self.active_hand()) {
            (Step::Insurance, _) if answers_insurance => {}
            (Step::Insurance, _) => return Err(Refusal::InsuranceFirst),
            (Step::Playing, Some(hand)) if self.allows(hand, choice) => {}
            (Step::Betting, _) => return Err(Refusal::NoRound),
            _ => return Err(Refusal::NotAllowed(choice)),
        }
        if !self.is_own() {
            return Ok(());
        }
        self.check_cover(self.cost(choice))
    }

    /// Whether the rules allow a move, money aside.
    fn allows(&self, hand: &Hand, choice: Move) -> bool {
        let rules = &self.rules;
        let split_ace = hand.split && hand.cards.first().is_some_and(|&card| points(card) == 1);
        let may_draw = !split_ace || rules.hit_split_aces;
        match (choice, hand.cards.as_slice()) {
            (Move::Stand, _) => true,
            (Move::Hit, _) => may_draw,
            (Move::Double, [_, _]) => {
                may_draw
                    && rules.allows_double(hand.total())
                    && (!hand.split || rules.double_after_split)
            }
            (Move::Split, &[first, second]) => {
                points(first) == points(second)
                    && self.hands.len() < usize::from(rules.hands.min(4))
                    && (!split_ace || rules.resplit_aces)
            }
            (Move::Surrender, [_, _]) => rules.surrender && !hand.split,
            _ => false,
        }
    }

    /// Whether the player has anything to choose for this hand.
    pub(super) fn needs_decision(&self, hand: &Hand) -> bool {
        !self.rules.hand_ends(hand.total(), hand.cards.len())
            && (self.allows(hand, Move::Hit) || self.allows(hand, Move::Split))
    }
}
