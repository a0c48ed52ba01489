//! A machine in play.

use super::{Line, MOST_COINS, Pays};
use crate::poker::{Hand, Places};
use crate::{CardSource, Chips, Deck, Seed};

/// What one coin is worth.
pub const COIN: Chips = Chips::dollars(1);
/// What a player starts with, and gets again on running out.
pub const STARTING_BALANCE: Chips = Chips::dollars(500);

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Bets so many coins at this pay table, and gets five cards.
    Deal(Pays, u8),
    /// Holds the cards in these places, and replaces the others.
    Draw(Places),
    /// Takes [`STARTING_BALANCE`], with not a coin left.
    FreshStart,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("this hand must be drawn to first")]
    HandInProgress,
    #[error("there is no hand to draw to")]
    NoHand,
    #[error("a bet is 1 to {MOST_COINS} coins, not {0}")]
    Coins(u8),
    #[error("{stake} is more than your balance of {balance}")]
    CannotCover { stake: Chips, balance: Chips },
    #[error("a fresh start is for when you are out of coins")]
    NotBroke,
}

/// One hand, in progress or finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Play {
    /// The machine that it was dealt on.
    pub pays: Pays,
    /// The bet.
    pub coins: u8,
    /// The first five cards.
    pub dealt: Hand,
    /// The places held, and the cards after the draw, once it is made.
    pub draw: Option<(Places, Hand)>,
}

impl Play {
    /// A hand that is waiting for its draw.
    pub fn new(pays: Pays, coins: u8, dealt: Hand) -> Play {
        Play {
            pays,
            coins,
            dealt,
            draw: None,
        }
    }

    /// The cards on show.
    pub fn hand(&self) -> Hand {
        self.draw.map_or(self.dealt, |(_, hand)| hand)
    }

    /// The hand as it was before the draw.
    #[must_use]
    pub fn as_dealt(self) -> Play {
        Play { draw: None, ..self }
    }

    /// The row that the cards on show make.
    pub fn line(&self) -> Option<Line> {
        self.pays.family().line(&self.hand())
    }

    /// What was bet.
    pub fn stake(&self) -> Chips {
        Chips::from_cents(COIN.cents() * i64::from(self.coins))
    }

    /// What came back, the stake included, once the draw is made.
    pub fn payout(&self) -> Option<Chips> {
        let pay = self
            .line()
            .map_or(0, |line| self.pays.at(self.coins).pay(line));
        self.draw.map(|_| self.stake().scaled(pay.into(), 1))
    }

    /// What it won or lost, once the draw is made.
    pub fn net(&self) -> Option<Chips> {
        Some(self.payout()? - self.stake())
    }
}

/// All that the player may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct View {
    /// The player's money, less what is staked.
    pub balance: Chips,
    /// The hand in progress, or else the last.
    pub play: Option<Play>,
}

impl View {
    /// The hand that is waiting for its draw, if one is.
    pub fn waiting(&self) -> Option<Play> {
        self.play.filter(|play| play.draw.is_none())
    }

    /// The largest bet that the balance covers.
    pub fn most_coins(&self) -> u8 {
        let is_covered = |&coins: &u8| COIN.scaled(coins.into(), 1) <= self.balance;
        (1..=MOST_COINS).rfind(is_covered).unwrap_or(0)
    }

    /// Whether an action would be taken, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match (action, self.waiting()) {
            (Action::Draw(_), waiting) => waiting.map(drop).ok_or(Refusal::NoHand),
            (_, Some(_)) => Err(Refusal::HandInProgress),
            (Action::Deal(_, coins), _) if !(1..=MOST_COINS).contains(&coins) => {
                Err(Refusal::Coins(coins))
            }
            (Action::Deal(_, coins), _) if coins > self.most_coins() => Err(Refusal::CannotCover {
                stake: COIN.scaled(coins.into(), 1),
                balance: self.balance,
            }),
            (Action::FreshStart, _) if self.most_coins() > 0 => Err(Refusal::NotBroke),
            _ => Ok(()),
        }
    }
}

/// A player at a machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game<S = Deck> {
    deck: S,
    view: View,
}

impl Game {
    /// Draws from another seed from now on. The cards already dealt stay dealt.
    pub fn reseed(&mut self, seed: Seed) {
        self.deck.reseed(seed);
    }
}

impl<S: CardSource> Game<S> {
    /// With [`STARTING_BALANCE`], before the first deal.
    pub fn new(deck: S) -> Game<S> {
        Game::with_balance(deck, STARTING_BALANCE)
    }

    /// With this much money, before a deal.
    pub fn with_balance(deck: S, balance: Chips) -> Game<S> {
        let view = View {
            balance,
            play: None,
        };
        Game { deck, view }
    }

    /// What the player sees.
    pub fn view(&self) -> View {
        self.view
    }

    /// Takes an action, or refuses and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.view.check(action)?;
        match (action, &mut self.view.play) {
            (Action::Deal(pays, coins), play) => {
                self.deck.begin_round();
                let dealt = Hand(core::array::from_fn(|_| self.deck.draw()));
                self.view.balance -= play.insert(Play::new(pays, coins, dealt)).stake();
            }
            (Action::Draw(held), Some(play)) => {
                let mut hand = play.dealt;
                for place in held.others().iter() {
                    hand.0[place] = self.deck.draw();
                }
                play.draw = Some((held, hand));
                self.view.balance += play.payout().unwrap_or_default();
            }
            _ => {
                self.view = View {
                    balance: STARTING_BALANCE,
                    play: None,
                }
            }
        }
        Ok(())
    }
}
