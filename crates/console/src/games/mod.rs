//! The games, and the state that outlives the console.

mod blackjack;
mod card_table;
mod dots;
mod draw;
mod playroom;
mod simon;
mod tic_tac_toe;
mod versus;
mod video;

use core::array::from_fn;

use arcade_kids::Match;
use arcade_rules::{Card, Seed, StackError, poker};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    catalogue::{Program, Screen},
    game::{PanelGame, Shelf, unpack},
    memory::MOST_SAVED_BYTES,
};

macro_rules! shelve {
    ($($module:ident::$game:ident),* $(,)?) => {
        $(pub use $module::$game;)*

        /// Every game: its money or score, its cards and any hand in progress.
        ///
        /// It serialises as Blackjack and Five Card Draw alone, in a form that never changes.
        /// [`AllGames`] serialises the others too.
        #[derive(Clone, Debug)]
        pub struct Games {
            $($module: $game,)*
        }

        impl Games {
            /// Each game gets bytes of its own, so that one's luck tells nothing of another's.
            fn sharing(seed: Seed) -> Games {
                let share = |game: Screen| Seed::from_bytes(bytes_of(seed, 32 * (game as u64 - 1)));
                Games { $($module: $game::new(share(Screen::$game)),)* }
            }
        }

        impl Shelf for Games {
            fn game(&self, screen: Screen) -> Option<&dyn PanelGame> {
                match screen {
                    $(Screen::$game => Some(&self.$module),)*
                    _ => None,
                }
            }

            fn game_mut(&mut self, screen: Screen) -> Option<&mut dyn PanelGame> {
                match screen {
                    $(Screen::$game => Some(&mut self.$module),)*
                    _ => None,
                }
            }
        }
    };
}

shelve! {
    blackjack::Blackjack,
    draw::Draw,
    tic_tac_toe::TicTacToe,
    simon::Simon,
    dots::Dots,
    video::Video,
}

fn bytes_of<const N: usize>(seed: Seed, from: u64) -> [u8; N] {
    from_fn(|index| seed.pick(from + index as u64, 256) as u8)
}

impl Games {
    /// $500 at each table, and no scores. Give it real randomness.
    pub fn new(seed: Seed) -> Games {
        let deck = poker::Game::new(arcade_rules::Deck::single(Seed::from_bytes(bytes_of(
            seed, 32,
        ))));
        Games {
            draw: Draw::on(deck, u64::from_le_bytes(bytes_of(seed, 64))),
            ..Games::sharing(seed)
        }
    }

    /// $500 at each table, playing as the web tables do with this `seed`. `cards` come first,
    /// in each card game that `program` offers.
    pub fn practice(program: Program, seed: u64, cards: &[Card]) -> Result<Games, StackError> {
        let cards_for = |game| if program.offers(game) { cards } else { &[] };
        Ok(Games {
            blackjack: Blackjack::practice(seed, cards_for(Screen::Blackjack))?,
            draw: Draw::practice(seed, cards_for(Screen::Draw))?,
            video: Video::practice(seed, cards_for(Screen::Video))?,
            ..Games::sharing(Seed::from_number(seed))
        })
    }

    /// The game of Blackjack, settled as far as the player's last move.
    pub fn blackjack(&self) -> &arcade_rules::blackjack::Game {
        &self.blackjack.game
    }

    /// The poker match, settled as far as the player's last move.
    pub fn draw(&self) -> &poker::Game {
        self.draw.poker.game()
    }

    /// The video poker machine, as its player sees it.
    pub fn video(&self) -> arcade_rules::video::View {
        self.video.game.view()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Games")]
struct CardGames<B, D> {
    blackjack: B,
    draw: D,
}

impl Serialize for Games {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (blackjack, draw) = (&self.blackjack, &self.draw);
        CardGames { blackjack, draw }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Games {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Games, D::Error> {
        let CardGames::<Blackjack, Draw> { blackjack, draw } =
            CardGames::deserialize(deserializer)?;
        let luck = Seed::from_number(!draw.poker.dice().0);
        Ok(Games {
            blackjack,
            draw,
            ..Games::sharing(luck)
        })
    }
}

/// [`Games`], serialising whole: those two games, and beside them each other game with its page.
/// A game that a save lacks starts afresh, so a new game needs no new form.
#[derive(Clone, Debug)]
pub struct AllGames(pub Games);

type OtherGames = heapless::Vec<(u8, heapless::Vec<u8, MOST_SAVED_BYTES>), { Screen::GAMES.len() }>;

fn other_screens() -> impl Iterator<Item = Screen> {
    let games = Screen::GAMES.iter().copied();
    games.filter(|game| !matches!(game, Screen::Blackjack | Screen::Draw))
}

impl Serialize for AllGames {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = |screen: Screen| {
            let mut bytes = [0; MOST_SAVED_BYTES];
            let length = self.0.game(screen)?.save(&mut bytes)?;
            Some((screen as u8, bytes[..length].try_into().ok()?))
        };
        let others: Option<OtherGames> = other_screens().map(saved).collect();
        let others = others.ok_or_else(|| serde::ser::Error::custom("a game outgrew its save"))?;
        (&self.0, others).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AllGames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<AllGames, D::Error> {
        let (mut games, others): (Games, OtherGames) = Deserialize::deserialize(deserializer)?;
        for (page, saved) in others {
            other_screens()
                .find(|&screen| screen as u8 == page)
                .and_then(|screen| games.game_mut(screen)?.restore(&saved))
                .ok_or_else(|| D::Error::custom("a game is damaged or unknown"))?;
        }
        Ok(AllGames(games))
    }
}

/// The kids' games out of the bytes of [`AllGames`], for another front end to go on with.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct KidsGames {
    pub tic_tac_toe: Option<Match<arcade_kids::tic_tac_toe::Grid>>,
    pub simon: Option<arcade_kids::simon::Simon>,
    pub dots: Option<Match<arcade_kids::dots::Dots>>,
}

impl<'de> Deserialize<'de> for KidsGames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<KidsGames, D::Error> {
        let (_, others): (CardGames<Blackjack, Draw>, OtherGames) =
            Deserialize::deserialize(deserializer)?;
        let saved =
            |screen: Screen| Some(&others.iter().find(|game| game.0 == screen as u8)?.1[..]);
        Ok(KidsGames {
            tic_tac_toe: saved(Screen::TicTacToe).and_then(unpack),
            simon: saved(Screen::Simon).and_then(unpack),
            dots: saved(Screen::Dots).and_then(unpack),
        })
    }
}
