//! What the games show and take, apart from how any panel draws it.

use core::fmt;

use arcade_nextion::rgb565;
use arcade_rules::{Card, Chips, Suit};

use crate::{catalogue::Screen, text::Text};

pub const FELT: u16 = rgb565(0x0c5a3c);
pub const RAIL: u16 = rgb565(0x082820);
pub const NIGHT: u16 = rgb565(0x1c2c5c);
pub const PAPER: u16 = rgb565(0xfffdf6);
pub const GOLD: u16 = rgb565(0xf8c850);
pub const SOOT: u16 = rgb565(0x181c20);

/// Something that the player can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// Goes back to the menu.
    Menu,
    /// Lowers the bet.
    Less,
    /// Raises the bet.
    More,
    /// Deals a round of Blackjack, or starts afresh when the money is gone.
    Deal,
    /// Takes a card.
    Hit,
    /// Takes no more cards.
    Stand,
    /// Poker's right button: Deal, Check, Bet, Call, Draw or New match. In video
    /// poker, Deal, Draw or Fresh start. In a kids' game, Play.
    Proceed,
    /// Poker's left button: Fold, or during the draw, Clear.
    Decline,
    /// The player's poker card in this place, 0 to 4.
    Mark(u8),
    /// Opens a game from its menu.
    Open(Screen),
    /// A square, a line or a pad, as its game's rules number them.
    Spot(u8),
    /// Changes how well the computer plays.
    Level,
}

impl Control {
    /// The game that it opens, if it is on a menu.
    pub const fn opens(self) -> Option<Screen> {
        match self {
            Control::Open(game) => Some(game),
            _ => None,
        }
    }
}

/// A piece of changing text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caption {
    /// What just happened.
    Status,
    /// The smaller line beneath it. A kids' game does not draw it: it tells the board in words.
    Detail,
    /// The bet in Blackjack and video poker; the pot in poker.
    Stake,
    /// The player's money.
    Balance,
    /// The dealer's money, in poker.
    DealerBalance,
    /// The player's total, or kind of hand.
    PlayerHand,
    /// The dealer's total, or kind of hand.
    DealerHand,
    /// On the menu, the money left for Blackjack.
    BlackjackBalance,
    /// On the menu, the money left for poker.
    DrawBalance,
    /// The player's score in a kids' game.
    Score,
    /// The score to beat: the computer's, or at Simon the best so far.
    RivalScore,
    /// The games that each side has won, the player's first.
    Wins,
    /// What this row of video poker's pay table, from 0 at the top, pays for the bet.
    Pay(u8),
}

/// What lies in one of a side's five places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Empty,
    FaceDown,
    FaceUp(Card),
    Marked(Card),
    /// It looks like any other card: its game shows that it is held.
    Held(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Quiet,
    Golden,
    Loss,
    EmptyPlace,
    Back,
    Face(Suit),
    MarkedFace(Suit),
    Hidden,
    Disabled,
    Enabled,
    Suggested,
    /// One of a game's own pictures.
    Picture(u8),
}

impl Style {
    /// For the result of a hand that won or lost this much.
    pub fn of_net(net: Chips) -> Style {
        match net.cents() {
            1.. => Style::Golden,
            0 => Style::Plain,
            _ => Style::Loss,
        }
    }

    pub fn ink(self) -> u16 {
        match self {
            Style::Quiet => rgb565(0xb0dcc4),
            Style::Golden => GOLD,
            Style::Loss => rgb565(0xffb8a8),
            Style::Face(suit) | Style::MarkedFace(suit) if suit.is_red() => rgb565(0xc81c28),
            Style::Plain | Style::Enabled | Style::Hidden => PAPER,
            Style::Disabled => rgb565(0x588070),
            _ => SOOT,
        }
    }

    pub fn is_live(self) -> bool {
        matches!(self, Style::Enabled | Style::Suggested)
    }
}

#[derive(Clone, Debug)]
pub struct Look {
    pub style: Style,
    pub text: Text,
}

impl Look {
    pub fn new(style: Style, words: impl fmt::Display) -> Look {
        let text = Text::of(&words);
        Look { style, text }
    }

    pub fn wordless(style: Style) -> Look {
        let text = Text::default();
        Look { style, text }
    }

    /// A button that is in `style` if it may be pressed.
    pub fn button(legal: bool, style: Style, words: impl fmt::Display) -> Look {
        Look::new(if legal { style } else { Style::Disabled }, words)
    }
}

impl From<Place> for Look {
    fn from(place: Place) -> Look {
        match place {
            Place::Empty => Look::wordless(Style::EmptyPlace),
            Place::FaceDown => Look::wordless(Style::Back),
            Place::FaceUp(card) | Place::Held(card) => {
                Look::new(Style::Face(card.suit()), card.rank().label())
            }
            Place::Marked(card) => Look::new(Style::MarkedFace(card.suit()), card.rank().label()),
        }
    }
}
