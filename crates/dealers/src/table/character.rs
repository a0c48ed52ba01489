//! The five characters.

use super::worth::{dollars, worth};
use super::{Rung, Spot, standard_discards};
use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::table::{Action, Phase, Round};
use arcade_rules::{Chips, Excerpt};
use core::str::FromStr;

/// A style of play that can be learned.
// Saves store a variant by its position: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Character {
    /// Plays few hands, and never bluffs.
    Tight,
    /// Calls too much, and seldom raises.
    Loose,
    /// Bets and raises with anything.
    Wild,
    /// Hides good hands, and stands pat on bad ones.
    Tricky,
    /// Plays soundly, and adapts to each opponent.
    Strong,
}

/// Its leanings are parts of what a move costs.
#[derive(Clone, Copy)]
struct Style {
    /// Whether it goes by how each seat has played, or takes all for ordinary.
    adapts: bool,
    /// What it will lose on a call.
    overpays: f32,
    /// How often it pays to see whether a pair or better is good.
    curiosity: f32,
    /// What a raise must gain.
    caution: f32,
    /// How often it takes a bluff that should pay.
    bluffs: f32,
    /// How often it raises whatever it holds.
    splashes: f32,
    /// How often it hides a good hand, or the lack of one.
    tricks: f32,
    /// Its bets before the draw and after it, in quarters of the pot.
    sizes: [u32; 2],
}

const SOUND: Style = Style {
    adapts: true,
    overpays: 0.0,
    curiosity: 0.0,
    caution: 0.05,
    bluffs: 0.0,
    splashes: 0.0,
    tricks: 0.0,
    sizes: [2, 4],
};

impl Character {
    /// Every one, in the order of `character as usize`.
    pub const ALL: [Character; 5] = [
        Character::Tight,
        Character::Loose,
        Character::Wild,
        Character::Tricky,
        Character::Strong,
    ];

    /// Its word in links, such as `tight`.
    pub const fn word(self) -> &'static str {
        ["tight", "loose", "wild", "tricky", "strong"][self as usize]
    }

    fn style(self) -> Style {
        let fixed = Style {
            adapts: false,
            ..SOUND
        };
        match self {
            Character::Tight => Style {
                overpays: -0.35,
                caution: 0.25,
                sizes: [2, 2],
                ..fixed
            },
            Character::Loose => Style {
                overpays: 0.55,
                curiosity: 0.7,
                caution: 0.45,
                sizes: [2, 2],
                ..fixed
            },
            Character::Wild => Style {
                overpays: 0.4,
                curiosity: 0.3,
                caution: -0.15,
                bluffs: 0.8,
                splashes: 0.35,
                sizes: [4, 4],
                ..fixed
            },
            Character::Tricky => Style {
                overpays: 0.3,
                curiosity: 0.25,
                bluffs: 0.6,
                splashes: 0.15,
                tricks: 0.55,
                sizes: [3, 3],
                ..fixed
            },
            Character::Strong => Style {
                bluffs: 0.55,
                tricks: 0.15,
                ..SOUND
            },
        }
    }

    /// Its move. `roll` is any random number, and the same one gives the same move.
    pub fn choose(self, spot: &Spot, roll: u32) -> Action {
        self.style().choose(spot, roll)
    }
}

/// What the strong character does, less its bluffs and traps.
pub fn sound_move(spot: &Spot) -> Action {
    SOUND.choose(spot, 0)
}

impl Style {
    fn choose(self, spot: &Spot, roll: u32) -> Action {
        let chances = [self.bluffs, self.splashes, self.tricks, self.curiosity];
        let [bluffs, splashes, tricks, is_curious] = core::array::from_fn(|byte| {
            f32::from(roll.to_le_bytes()[byte]) < chances[byte] * 256.0
        });
        let spot = &Spot {
            reputations: if self.adapts {
                spot.reputations
            } else {
                Default::default()
            },
            ..*spot
        };
        let (board, hand) = (&spot.view.board, spot.view.holding.hand);
        let own = &board.players()[spot.view.seat];
        let Phase::Betting(round) = board.phase() else {
            let has_raised = own.moves(Round::BeforeDraw).any(|made| made.raised);
            let can_bluff = has_raised && own.stack > Chips::ZERO;
            return Action::Draw(if tricks {
                disguised_discards(hand, can_bluff)
            } else {
                standard_discards(hand)
            });
        };
        let (ranges, to_call) = (spot.ranges(), board.to_call());
        let calling = worth(spot, &ranges, own.bet + to_call);
        let is_weak = hand.category() == Category::HighCard;
        let must_see = is_curious && !is_weak && round == Round::AfterDraw && board.wagers() <= 1;
        let calls =
            to_call == Chips::ZERO || must_see || calling + self.overpays * dollars(to_call) > 0.0;
        let otherwise = if calls { Action::Call } else { Action::Fold };
        let is_unraised = board.wagers() <= u8::from(round == Round::BeforeDraw);
        // With only one seat to get past, it opens wider and larger.
        let steals = self.adapts && is_unraised && round == Round::BeforeDraw && ranges.len() == 1;
        let Some(to) = board.raise_of_pot(self.sizes[round as usize] + u32::from(steals), 4) else {
            return otherwise;
        };

        let gain = worth(spot, &ranges, to) - calling.max(0.0);
        // The worth leaves out later bets: after the draw a check may draw one, and a bet may be raised.
        let caution = self.caution
            + [[0.0, -0.05], [0.15, 0.1]][round as usize][usize::from(!is_unraised)]
            - if steals { 0.1 } else { 0.0 };
        let pays = gain > caution * dollars(to - board.high_bet());
        let keeps_up_a_story = self.tricks > 0.0 && is_unraised && own.drew == Some(0);
        let sets_a_trap =
            tricks && is_unraised && spot.behind() > 0 && hand.category() >= Category::TwoPair;
        let raises = match () {
            _ if keeps_up_a_story => true,
            _ if sets_a_trap => false,
            _ if splashes && (is_unraised || calls && board.wagers() < 3) => true,
            _ if is_weak || !calls && !is_unraised => pays && bluffs,
            _ => pays,
        };
        if raises {
            Action::RaiseTo(to)
        } else {
            otherwise
        }
    }
}

/// Stands pat on nothing, or keeps an odd card so that a pair looks like three, and three like two pair.
fn disguised_discards(hand: Hand, can_bluff: bool) -> Places {
    let standard = standard_discards(hand);
    match hand.category() {
        Category::HighCard if can_bluff && !Rung::dealt(hand).is_draw() => Places::NONE,
        Category::Pair | Category::ThreeOfAKind => {
            let kicker = standard.iter().max_by_key(|&place| hand.0[place]);
            kicker.map_or(standard, |place| standard.toggled(place))
        }
        _ => standard,
    }
}

/// Text that names no character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a character: use tight, loose, wild, tricky or strong")]
pub struct ParseCharacterError(Excerpt);

impl FromStr for Character {
    type Err = ParseCharacterError;

    fn from_str(text: &str) -> Result<Character, ParseCharacterError> {
        let is_named = |character: &Character| character.word().eq_ignore_ascii_case(text.trim());
        Character::ALL
            .into_iter()
            .find(is_named)
            .ok_or_else(|| ParseCharacterError(Excerpt::of(text)))
    }
}
