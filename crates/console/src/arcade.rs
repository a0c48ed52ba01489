//! Which game is on the screen, and the dealer's half seconds. It knows nothing of panels.

use arcade_dealers::Dealer;
use arcade_rules::poker::Seat;

use crate::{
    Games, Program,
    look::{Caption, Control, Look, Place, Style},
    screen::{Content, Screen, Slot},
};

const PAUSE_MS: u32 = 500;

#[derive(Clone, Debug)]
pub struct Arcade<D> {
    pub games: Games,
    pub screen: Screen,
    program: Program,
    dealer: D,
    pause_began: u32,
}

impl<D: Dealer> Arcade<D> {
    pub fn new(program: Program, mut games: Games, dealer: D) -> Arcade<D> {
        games.draw.let_dealer_act(&dealer);
        let screen = match program {
            Program::Arcade => Screen::Menu,
            Program::Blackjack => Screen::Blackjack,
            Program::Draw => Screen::Draw,
        };
        Arcade {
            games,
            screen,
            program,
            dealer,
            pause_began: 0,
        }
    }

    pub fn load(&mut self, games: Games) {
        self.games = games;
        self.games.draw.let_dealer_act(&self.dealer);
    }

    pub fn is_pausing(&self) -> bool {
        self.games.blackjack.is_pausing() || self.games.draw.is_pausing()
    }

    /// Returns whether the dealer did something.
    pub fn tick(&mut self, now: u32) -> bool {
        let due = self.is_pausing() && now.wrapping_sub(self.pause_began) >= PAUSE_MS;
        if due {
            self.pause_began = now;
            self.games.blackjack.advance();
            self.games.draw.advance();
        }
        due
    }

    /// Returns whether the control was live.
    pub fn press(&mut self, control: Control, now: u32) -> bool {
        if !self.button(control).style.is_live() {
            return false;
        }
        self.pause_began = now;
        match (control, self.screen) {
            (Control::Menu, _) => self.open(Screen::Menu),
            (Control::PlayBlackjack, _) => self.open(Screen::Blackjack),
            (Control::PlayDraw, _) => self.open(Screen::Draw),
            (_, Screen::Draw) => self.games.draw.press(control, &self.dealer),
            _ => self.games.blackjack.press(control),
        }
        true
    }

    fn open(&mut self, screen: Screen) {
        self.screen = screen;
        self.games.blackjack.sweep();
        self.games.draw.sweep();
    }

    pub fn look(&self, slot: &Slot) -> Look {
        match slot.content {
            Content::Place(seat, index) => self.place(seat, index).into(),
            Content::Caption(caption) => self.caption(caption),
            Content::Button(control, _) => self.button(control),
            Content::Hotspot(_) => Look::new(Style::Hidden, ""),
            Content::Heading(words, style) => Look::new(style, words),
            Content::Emblem(card, _) => Place::FaceUp(card).into(),
        }
    }

    pub fn place(&self, seat: Seat, index: u8) -> Place {
        match self.screen {
            Screen::Menu => Place::Empty,
            Screen::Blackjack => self.games.blackjack.place(seat, index),
            Screen::Draw => self.games.draw.place(seat, index),
        }
    }

    pub fn caption(&self, caption: Caption) -> Look {
        match (self.screen, caption) {
            (Screen::Menu, Caption::BlackjackBalance) => {
                self.games.blackjack.caption(Caption::Balance)
            }
            (Screen::Menu, Caption::DrawBalance) => self.games.draw.caption(Caption::Balance),
            (Screen::Menu, _) => Look::new(Style::Plain, ""),
            (Screen::Blackjack, _) => self.games.blackjack.caption(caption),
            (Screen::Draw, _) => self.games.draw.caption(caption),
        }
    }

    pub fn button(&self, control: Control) -> Look {
        let on_screen = self
            .screen
            .slots()
            .iter()
            .any(|slot| slot.control() == Some(control));
        match (control, self.screen) {
            (Control::Menu, _) if self.program != Program::Arcade => Look::new(Style::Hidden, ""),
            _ if !on_screen => Look::new(Style::Hidden, ""),
            (Control::Menu, _) => Look::new(Style::Enabled, "Menu"),
            (Control::PlayBlackjack, _) => Look::new(Style::Suggested, "Blackjack"),
            (Control::PlayDraw, _) => Look::new(Style::Suggested, "Five Card Draw"),
            (_, Screen::Draw) => self.games.draw.button(control),
            _ => self.games.blackjack.button(control),
        }
    }
}
