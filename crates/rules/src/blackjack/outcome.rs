//! Who won a hand, and why.

use super::{Hand, Rules, total, total::is_two_card_21};
use crate::{Card, Chips};
use core::{cmp::Ordering, fmt};

/// Who took a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Winner {
    Player,
    Dealer,
    Tie,
}

/// How a hand ended. It displays as a sentence, such as `Dealer wins, 20 to 18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Outcome {
    BothNaturals,
    PlayerNatural,
    DealerNatural,
    /// With this total.
    PlayerBust(u8),
    /// With this total.
    DealerBust(u8),
    PlayerFiveCards,
    DealerFiveCards,
    Surrendered,
    /// Both stood, on these totals.
    Totals {
        player: u8,
        dealer: u8,
    },
}

impl Outcome {
    /// Who took the hand.
    pub fn winner(self) -> Winner {
        match self {
            Self::PlayerNatural | Self::DealerBust(_) | Self::PlayerFiveCards => Winner::Player,
            Self::BothNaturals => Winner::Tie,
            Self::Totals { player, dealer } => match player.cmp(&dealer) {
                Ordering::Greater => Winner::Player,
                Ordering::Equal => Winner::Tie,
                Ordering::Less => Winner::Dealer,
            },
            _ => Winner::Dealer,
        }
    }

    /// The outcome, if no card that the dealer draws could change it.
    pub(super) fn before_dealer_draws(
        rules: &Rules,
        hand: &Hand,
        dealer: &[Card],
    ) -> Option<Outcome> {
        let player = hand.total();
        Some(match (hand.is_natural(), is_two_card_21(dealer)) {
            (true, true) => Self::BothNaturals,
            (true, false) => Self::PlayerNatural,
            _ if player.is_bust() => Self::PlayerBust(player.points),
            (false, true) => Self::DealerNatural,
            _ if hand.surrendered => Self::Surrendered,
            _ if rules.player_has_five_cards(player, hand.cards.len()) => Self::PlayerFiveCards,
            _ => return None,
        })
    }

    pub(super) fn of(rules: &Rules, hand: &Hand, dealer_cards: &[Card]) -> Outcome {
        Self::before_dealer_draws(rules, hand, dealer_cards).unwrap_or_else(|| {
            let dealer = total(dealer_cards);
            if dealer.is_bust() {
                Self::DealerBust(dealer.points)
            } else if rules.dealer_has_five_cards(dealer, dealer_cards.len()) {
                Self::DealerFiveCards
            } else {
                let (player, dealer) = (hand.total().points, dealer.points);
                Self::Totals { player, dealer }
            }
        })
    }

    /// What the player wins or loses on `stake`.
    pub(super) fn net(self, rules: &Rules, stake: Chips) -> Chips {
        let (numerator, denominator) = rules.natural.ratio();
        match (self, self.winner()) {
            (Self::PlayerNatural, _) => stake.scaled(numerator, denominator),
            (Self::Surrendered, _) => stake.scaled(1, 2) - stake,
            (_, Winner::Player) => stake,
            (_, Winner::Dealer) => -stake,
            (_, Winner::Tie) => Chips::ZERO,
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Player wins", "Dealer wins", "Tie game"][*self as usize])
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.winner().fmt(f)?;
        match *self {
            Self::BothNaturals => f.write_str(": both have blackjack"),
            Self::PlayerNatural | Self::DealerNatural => f.write_str(": blackjack"),
            Self::PlayerBust(total) => write!(f, ": you bust with {total}"),
            Self::DealerBust(total) => write!(f, ": dealer busts with {total}"),
            Self::PlayerFiveCards | Self::DealerFiveCards => f.write_str(": five cards"),
            Self::Surrendered => f.write_str(": you surrender half"),
            Self::Totals { player, dealer } if player == dealer => {
                write!(f, ": both have {player}")
            }
            Self::Totals { player, dealer } => {
                write!(f, ", {} to {}", player.max(dealer), player.min(dealer))
            }
        }
    }
}
