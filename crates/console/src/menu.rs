//! The slots of a menu, which has a tile for each of its games: four at most.

use arcade_rules::{Card, Rank::*, Suit::*};

use crate::{
    catalogue::Screen,
    look::{Control, Style},
    slot::{Content, Font, Name, Slot},
};

/// The side of a game's picture 0.
pub const EMBLEM_SIDE: i16 = 88;

/// The cards that stand for a game. One that has none shows its picture 0.
fn emblem_cards(game: Screen) -> &'static [Card] {
    match game {
        Screen::Blackjack => const { &[Card::new(Ace, Spades), Card::new(Jack, Hearts)] },
        Screen::Draw => const { &[Card::new(Queen, Diamonds), Card::new(Queen, Clubs)] },
        Screen::Video => const { &[Card::new(Jack, Spades), Card::new(Jack, Diamonds)] },
        _ => &[],
    }
}

pub fn slot(menu: Screen, index: u8) -> Option<Slot> {
    let heading = |name, area, words, style, font| {
        Some(Slot::new(name, area, Content::Heading(words, style, font)))
    };
    match index {
        0 => heading(
            "title",
            [20, 38, 440, 52],
            menu.title(),
            Style::Golden,
            Font::Title,
        ),
        1 => heading(
            "hint",
            [20, 90, 440, 22],
            "Touch a game to play",
            Style::Quiet,
            Font::Small,
        ),
        _ => tile_slot(menu, index - 2),
    }
}

fn tile_slot(menu: Screen, mut index: u8) -> Option<Slot> {
    let (left, pitch, width) = match menu.games().count() {
        ..=2 => (24, 230, 202),
        3 => (12, 155, 146),
        _ => (10, 118, 106),
    };
    for (game, tile) in menu.games().zip(0..) {
        let (x, stem, cards) = (left + pitch * tile, game.stem(), emblem_cards(game));
        let count = 3 + cards.len().max(1) as u8;
        if index >= count {
            index -= count;
            continue;
        }
        let middle = x + width / 2;
        return Some(match index {
            0 => Slot::new(
                stem,
                [x, 266, width, 48],
                Content::Button(Control::Open(game)),
            ),
            1 => Slot::new(
                Name::Lettered(stem, b'm'),
                [x, 207, width, 28],
                Content::Summary(game),
            ),
            2 => Slot::new(
                Name::Lettered(stem, b'w'),
                [x, 235, width, 22],
                Content::Waiting(game),
            ),
            _ => {
                let card = cards.get(usize::from(index - 3)).copied();
                let area = match card {
                    Some(_) => [
                        middle + 1 - 32 * cards.len() as i16 + 64 * i16::from(index - 3),
                        118,
                        62,
                        84,
                    ],
                    None => [middle - EMBLEM_SIDE / 2, 116, EMBLEM_SIDE, EMBLEM_SIDE],
                };
                Slot::new((stem, index - 3), area, Content::Emblem(game, card))
            }
        });
    }
    None
}
