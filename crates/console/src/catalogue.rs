//! The list of games, as plain data. Menus, links, the project and the EEPROM all follow it.

use core::{fmt, str::FromStr};

use arcade_rules::Excerpt;

/// The project's pictures below this one are drawn in `arcade.layout`; the games draw the rest.
const FIRST_GAME_PICTURE: u8 = 38;

macro_rules! catalogue {
    ($($game:ident = $page:literal, $name:literal, $title:literal, $stem:literal, $menu:ident,
       $pictures:literal, $saved:literal;)*) => {
        /// One of the console's screens. `screen as u8` is its page in the project.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Screen {
            /// The choice of card games.
            Menu = 0,
            $(#[doc = $title] $game = $page,)*
            /// The choice of kids' games.
            KidsMenu = 4,
        }

        /// What the console runs: a menu of games, or one alone. It parses from a name such as
        /// `arcade`, `kids` or `blackjack`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Program {
            /// A menu of the card games.
            #[default]
            Arcade = 0,
            $(#[doc = $title] $game = $page,)*
            /// A menu of the kids' games.
            Kids = 4,
        }

        impl Program {
            const NAMED: &[(&str, Program)] =
                &[("arcade", Program::Arcade), ("kids", Program::Kids), $(($name, Program::$game)),*];

            /// The screen that it starts on.
            pub const fn first_screen(self) -> Screen {
                match self {
                    Program::Arcade => Screen::Menu,
                    Program::Kids => Screen::KidsMenu,
                    $(Program::$game => Screen::$game,)*
                }
            }
        }

        impl Screen {
            /// Every game's screen.
            pub const GAMES: &[Screen] = &[$(Screen::$game),*];

            /// What it is called.
            pub const fn title(self) -> &'static str {
                match self {
                    Screen::Menu => "Card Arcade",
                    Screen::KidsMenu => "Kids' Arcade",
                    $(Screen::$game => $title,)*
                }
            }

            /// The menu that offers it, or that it is.
            pub const fn menu(self) -> Screen {
                match self {
                    $(Screen::$game => Screen::$menu,)*
                    menu => menu,
                }
            }

            /// What its components on the menu are named after.
            pub(crate) const fn stem(self) -> &'static str {
                match self {
                    $(Screen::$game => $stem,)*
                    _ => "",
                }
            }

            pub(crate) const fn pictures(self) -> u8 {
                match self {
                    $(Screen::$game => $pictures,)*
                    _ => 0,
                }
            }

            /// The most that [`PanelGame::save`](crate::game::PanelGame::save) writes.
            pub(crate) const fn saved_bytes(self) -> u8 {
                match self {
                    $(Screen::$game => $saved,)*
                    _ => 0,
                }
            }
        }
    };
}

// A game's place in the EEPROM follows from those above it: add new ones at the end.
// Page 3 is the bench, and page 4 the kids' menu.
catalogue! {
    // screen = page, name, title, component, menu, pictures, saved bytes
    Blackjack = 1, "blackjack", "Blackjack", "bj", Menu, 0, 29;
    Draw = 2, "draw", "Five Card Draw", "fcd", Menu, 0, 47;
    TicTacToe = 5, "tic-tac-toe", "Tic Tac Toe", "ttt", KidsMenu, 16, 21;
    Simon = 6, "simon", "Simon", "si", KidsMenu, 19, 14;
    Dots = 7, "dots", "Dots and Boxes", "dab", KidsMenu, 23, 33;
    Video = 8, "video", "Video Poker", "vp", Menu, 4, 27;
}

impl Screen {
    /// The games that a menu offers.
    pub fn games(self) -> impl Iterator<Item = Screen> + Clone {
        let games = Screen::GAMES.iter().copied();
        games.filter(move |game| game.menu() == self)
    }

    pub(crate) fn earlier_games(self) -> impl Iterator<Item = Screen> {
        let games = Screen::GAMES.iter().copied();
        games.take_while(move |&game| game != self)
    }

    /// The project's number for a game's picture 0.
    pub(crate) fn first_picture(self) -> u8 {
        FIRST_GAME_PICTURE + self.earlier_games().map(Screen::pictures).sum::<u8>()
    }
}

impl Program {
    /// Whether a game can be played in it.
    pub fn offers(self, game: Screen) -> bool {
        [game, game.menu()].contains(&self.first_screen())
    }
}

/// Text that names no [`Program`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a game: choose one of these:{}", .0, names())]
pub struct ParseProgramError(Excerpt);

fn names() -> impl fmt::Display {
    fmt::from_fn(|f| {
        Program::NAMED
            .iter()
            .try_for_each(|(name, _)| write!(f, " {name}"))
    })
}

impl FromStr for Program {
    type Err = ParseProgramError;

    fn from_str(text: &str) -> Result<Program, ParseProgramError> {
        let mut programs = Program::NAMED.iter();
        let named = programs.find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named
            .map(|&(_, program)| program)
            .ok_or_else(|| ParseProgramError(Excerpt::of(text)))
    }
}
