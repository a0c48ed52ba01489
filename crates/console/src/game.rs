//! What the console needs of a game.

use core::fmt::Display;

use arcade_dealers::Dealer;
use arcade_rules::{Seed, poker::Seat};

use crate::{
    catalogue::Screen,
    look::{Caption, Control, Look, Place},
    pen::Pen,
    slot::Slot,
    text::Text,
};

/// How far the panel has got with what the game shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There is no panel, or it is being greeted again.
    Lost,
    Drawing,
    Drawn,
}

/// One game on the panel: its slots, how each looks, what a press does, and its own clock.
///
/// It knows nothing of panels or bytes. `now` is in milliseconds, and wraps round.
pub trait PanelGame {
    /// A first game, whose luck follows from `seed`.
    fn new(seed: Seed) -> Self
    where
        Self: Sized;

    /// Its line in the catalogue.
    fn screen(&self) -> Screen;

    /// The parts of its screen, from 0 until `None`. They never vary.
    fn slot(&self, index: u8) -> Option<Slot>;

    /// The slot at which drawing starts, if the most urgent is not 0. It goes round to the others.
    fn first_slot(&self) -> u8 {
        0
    }

    /// What a piece of text says.
    fn caption(&self, caption: Caption) -> Look;

    /// A control's name, in a style that says whether it is live.
    fn button(&self, control: Control) -> Look;

    /// The key that stands for a control on a keyboard.
    fn key(&self, control: Control) -> Option<char>;

    /// What lies in a card's place.
    fn place(&self, _seat: Seat, _index: u8) -> Place {
        Place::Empty
    }

    /// Which of its pictures a part shows now.
    fn picture(&self, _part: u8) -> u8 {
        0
    }

    /// Draws one of its pictures, which never vary. Picture 0 is its emblem on the menu.
    fn draw(&self, _picture: u8, _pen: &mut dyn Pen) {}

    /// Takes a press of a live control. `dealer` plays the other side at poker.
    fn press(&mut self, control: Control, now: u32, dealer: &dyn Dealer);

    /// Whether a quick second tap on a control is meant, and not the end of a double tap.
    fn takes_quick_taps(&self, _control: Control) -> bool {
        false
    }

    /// Lets time pass, while it is on the screen. Returns whether anything changed.
    fn tick(&mut self, now: u32, panel: Progress) -> bool;

    /// Whether it has more to show before the player's turn.
    fn is_busy(&self) -> bool;

    /// The pitch that should sound now, in hertz.
    fn tone(&self, _now: u32) -> Option<u16> {
        None
    }

    /// It comes onto the screen, perhaps from a save.
    fn enter(&mut self, _now: u32, _dealer: &dyn Dealer) {}

    /// The player goes back to the menu.
    fn leave(&mut self) {}

    /// Its money or its score, for the menu.
    fn summary(&self) -> Text;

    /// What is left unfinished or unseen, for the menu.
    fn waiting(&self) -> Option<&'static str>;

    /// Tells each amount and score with its name, for those who cannot see the screen.
    fn figures(&self, tell: &mut dyn FnMut(&'static str, &dyn Display));

    /// Writes what must outlive a power cut, in as few bytes as it can, and returns how many.
    /// Saves last for ever, so the form must never change.
    fn save(&self, out: &mut [u8]) -> Option<usize>;

    /// Takes up what `save` wrote, or returns `None` and stays as it is.
    fn restore(&mut self, saved: &[u8]) -> Option<()>;

    /// Takes the luck that is still to come from `seed`.
    fn reseed(&mut self, seed: Seed);
}

/// The games that a build has.
pub trait Shelf {
    /// `None` for a menu, or a game that the build lacks.
    fn game(&self, screen: Screen) -> Option<&dyn PanelGame>;
    /// The same, to change.
    fn game_mut(&mut self, screen: Screen) -> Option<&mut dyn PanelGame>;
}

/// Just these games. The linker leaves the others out.
impl Shelf for &mut [&mut dyn PanelGame] {
    fn game(&self, screen: Screen) -> Option<&dyn PanelGame> {
        Some(&**self.iter().find(|game| game.screen() == screen)?)
    }

    fn game_mut(&mut self, screen: Screen) -> Option<&mut dyn PanelGame> {
        Some(&mut **self.iter_mut().find(|game| game.screen() == screen)?)
    }
}

/// For [`PanelGame::save`].
pub fn pack(value: &impl serde::Serialize, out: &mut [u8]) -> Option<usize> {
    postcard::to_slice(value, out).ok().map(|used| used.len())
}

/// For [`PanelGame::restore`]. Padding may follow the value.
pub fn unpack<T: serde::de::DeserializeOwned>(saved: &[u8]) -> Option<T> {
    postcard::from_bytes(saved).ok()
}
