//! Which actions are legal. It all follows from the view, so a button can ask.

use super::{Action, Hand, Move, Refusal, Step, View, points};
use crate::Chips;

impl View {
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

    /// The largest bet that the balance covers; zero if it covers none.
    pub fn largest_bet(&self) -> Chips {
        let step = self.rules.table.bet_step().cents();
        let most = self.balance.clamp(Chips::ZERO, Chips::LIMIT);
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
        self.check_amount(bet)?;
        self.check_cover(bet)?;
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
