//! What one screen shows at this moment, whether it is a menu or a game.

use crate::{
    area::Point,
    catalogue::{Program, Screen},
    game::{PanelGame, Shelf},
    look::{Caption, Control, Look, Place, Style},
    menu,
    pen::Pen,
    slot::{Content, Slot},
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub screen: Screen,
    /// `None` on a menu.
    pub game: Option<&'a dyn PanelGame>,
    program: Program,
    shelf: &'a dyn Shelf,
}

impl<'a> Scene<'a> {
    pub fn new(program: Program, screen: Screen, shelf: &'a dyn Shelf) -> Scene<'a> {
        let game = shelf.game(screen);
        Scene {
            screen,
            game,
            program,
            shelf,
        }
    }

    pub fn slot(&self, index: u8) -> Option<Slot> {
        match self.game {
            Some(game) => game.slot(index),
            None => menu::slot(self.screen, index),
        }
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> + use<'a> {
        (0..).map_while(move |index| self.slot(index))
    }

    /// The control under a point, or else the nearest that reaches it.
    pub fn slot_near(&self, point: Point) -> Option<Slot> {
        let reaches = |slot: &Slot| {
            slot.control().is_some() && slot.area.inset(-i16::from(slot.reach)).contains(point)
        };
        self.slots().filter(reaches).min_by_key(|slot| {
            let (x, y) = slot.area.centre();
            let distance = x.abs_diff(point.0) + y.abs_diff(point.1);
            (!slot.area.contains(point), distance)
        })
    }

    pub fn look(&self, slot: &Slot) -> Look {
        match (slot.content, self.game) {
            (Content::Heading(words, style, _), _) => Look::new(style, words),
            (Content::Button(control), _) => self.button(control),
            (Content::Emblem(_, Some(card)), _) => Place::FaceUp(card).into(),
            (Content::Emblem(_, None), _) => Look::wordless(Style::Picture(0)),
            (Content::Summary(game), _) => self.summary(game),
            (Content::Waiting(game), _) => {
                let waiting = self.shelf.game(game).and_then(PanelGame::waiting);
                Look::new(Style::Plain, waiting.unwrap_or_default())
            }
            (Content::Caption(caption, _), Some(game)) => game.caption(caption),
            (Content::Place(seat, index), Some(game)) => game.place(seat, index).into(),
            (Content::Picture { part, .. }, Some(game)) => {
                Look::wordless(Style::Picture(game.picture(part)))
            }
            _ => Look::wordless(Style::Hidden),
        }
    }

    /// The game whose pictures a slot shows.
    pub fn artist(&self, slot: &Slot) -> Screen {
        match slot.content {
            Content::Emblem(game, _) => game,
            _ => self.screen,
        }
    }

    pub fn draw(&self, slot: &Slot, picture: u8, pen: &mut dyn Pen) {
        if let Some(game) = self.shelf.game(self.artist(slot)) {
            game.draw(picture, pen);
        }
    }

    fn summary(&self, game: Screen) -> Look {
        let text = self.shelf.game(game).map(PanelGame::summary);
        Look {
            style: Style::Golden,
            text: text.unwrap_or_default(),
        }
    }

    pub fn caption(&self, caption: Caption) -> Look {
        match (self.game, self.screen, caption) {
            (Some(game), ..) => game.caption(caption),
            (_, Screen::Menu, Caption::BlackjackBalance) => self.summary(Screen::Blackjack),
            (_, Screen::Menu, Caption::DrawBalance) => self.summary(Screen::Draw),
            _ => Look::wordless(Style::Plain),
        }
    }

    pub fn button(&self, control: Control) -> Look {
        match (self.game, control.opens()) {
            (_, Some(game)) => Look::button(
                self.shelf.game(game).is_some(),
                Style::Suggested,
                game.title(),
            ),
            (Some(game), _) if control != Control::Menu => game.button(control),
            _ if self.program.first_screen() == self.screen => Look::wordless(Style::Hidden),
            _ => Look::new(Style::Enabled, "Menu"),
        }
    }

    pub fn key(&self, control: Control) -> Option<char> {
        match (control, control.opens()) {
            (Control::Menu, _) => Some('M'),
            (_, Some(game)) => game.title().chars().next(),
            _ => self.game?.key(control),
        }
    }
}
