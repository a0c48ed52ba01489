//! A board game against the computer: whose turn it is, the score, the level and the next game.

use core::fmt::{self, Display};

use arcade_dealers::Dealer;
use arcade_kids::{Board, Level, Match, Side};
use arcade_rules::Seed;
use serde::{Serialize, de::DeserializeOwned};

use super::playroom::{self, FIRST_OWN_PICTURE, RAIL_SLOTS, RailPicture, Tune};
use crate::{
    catalogue::Screen,
    game::{PanelGame, Progress, pack, unpack},
    look::{Caption, Control, Look, Style},
    pen::Pen,
    slot::{Content, Slot},
    text::Text,
};

/// The computer waits this long, so that a child sees whose move is whose.
const PAUSE_MS: u32 = 500;

/// How a board looks. Its parts are numbered from 0, and its own pictures from
/// [`FIRST_OWN_PICTURE`].
pub trait Drawn: Board + Serialize + DeserializeOwned {
    const SCREEN: Screen;
    /// What the button for [`Level::Hard`] says.
    const HARD_LABEL: &'static str;

    fn slot(index: u8) -> Option<Slot>;
    fn picture(&self, part: u8, last_move: Option<(Side, u8)>) -> u8;
    fn draw(picture: u8, pen: &mut dyn Pen);
    fn name_spot(spot: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    fn key(_spot: u8) -> Option<char> {
        None
    }

    /// A side's points in this game. A board that has none shows the games won in their place.
    fn points(&self, _side: Side) -> Option<u8> {
        None
    }

    /// Whatever a listener needs besides the last move.
    fn describe(&self, _f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct Versus<B> {
    game: Match<B>,
    last_moved: u32,
    tune: Option<Tune>,
}

impl<B: Drawn> Versus<B> {
    fn to_move(&self) -> Option<Side> {
        self.game.board().to_move()
    }

    fn note_move(&mut self, mover: Side, now: u32) {
        self.last_moved = now;
        self.tune = Some(match (self.to_move(), self.game.board().winner(), mover) {
            (Some(_), _, Side::Player) => Tune::ChildMoved,
            (Some(_), _, Side::Computer) => Tune::RobotMoved,
            (None, Some(Side::Player), _) => Tune::Won,
            (None, Some(Side::Computer), _) => Tune::Lost,
            (None, None, _) => Tune::Tied,
        });
    }

    fn mood(&self) -> (RailPicture, Style, &'static str) {
        match (self.to_move(), self.game.board().winner()) {
            (Some(Side::Player), _) => (RailPicture::Child, Style::Plain, "Your turn"),
            (Some(Side::Computer), _) => (RailPicture::Robot, Style::Plain, "Robot's turn"),
            (None, Some(Side::Player)) => (RailPicture::Trophy, Style::Golden, "You win!"),
            (None, Some(Side::Computer)) => (RailPicture::Sad, Style::Loss, "Robot wins"),
            (None, None) => (RailPicture::Level, Style::Plain, "A tie"),
        }
    }

    fn tell_last_move(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((side, spot)) = self.game.last_move() {
            f.write_str(if side == Side::Player {
                "You: "
            } else {
                "Robot: "
            })?;
            B::name_spot(spot, f)?;
        }
        self.game.board().describe(f)
    }

    fn tell_spot(&self, spot: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        B::name_spot(spot, f)?;
        f.write_str(match self.game.board().owner(spot) {
            None => "",
            Some(Side::Player) => ", yours",
            Some(Side::Computer) => ", the robot's",
        })
    }
}

impl<B: Drawn> PanelGame for Versus<B> {
    fn new(seed: Seed) -> Self {
        Versus {
            game: Match::new(seed.into()),
            last_moved: 0,
            tune: None,
        }
    }

    fn screen(&self) -> Screen {
        B::SCREEN
    }

    fn slot(&self, index: u8) -> Option<Slot> {
        match index.checked_sub(RAIL_SLOTS) {
            None => playroom::slot(index),
            Some(0) => Some(Slot::new(
                "level",
                [25, 196, 106, 48],
                Content::Button(Control::Level),
            )),
            Some(own) => B::slot(own - 1),
        }
    }

    /// A move shows on the board before the rail tells of it.
    fn first_slot(&self) -> u8 {
        RAIL_SLOTS + 1
    }

    fn caption(&self, caption: Caption) -> Look {
        let (_, style, words) = self.mood();
        let score = |side| {
            let points = self.game.board().points(side);
            Look::new(Style::Plain, points.map_or(self.game.wins(side), u16::from))
        };
        match caption {
            Caption::Status => Look::new(style, words),
            Caption::Detail => Look::new(Style::Quiet, fmt::from_fn(|f| self.tell_last_move(f))),
            Caption::Score => score(Side::Player),
            Caption::RivalScore => score(Side::Computer),
            Caption::Wins => Look::new(Style::Quiet, self.summary()),
            _ => Look::wordless(Style::Plain),
        }
    }

    fn button(&self, control: Control) -> Look {
        match (control, self.game.level) {
            (Control::Spot(spot), _) => {
                let is_open =
                    self.to_move() == Some(Side::Player) && self.game.board().is_open(spot);
                Look::button(
                    is_open,
                    Style::Enabled,
                    fmt::from_fn(|f| self.tell_spot(spot, f)),
                )
            }
            (Control::Level, Level::Easy) => Look::new(Style::Enabled, "Easy"),
            (Control::Level, Level::Hard) => Look::new(Style::Enabled, B::HARD_LABEL),
            _ => Look::button(self.to_move().is_none(), Style::Suggested, "Play again"),
        }
    }

    fn key(&self, control: Control) -> Option<char> {
        match control {
            Control::Spot(spot) => B::key(spot),
            Control::Level => Some('L'),
            _ => Some('P'),
        }
    }

    fn picture(&self, part: u8) -> u8 {
        match part {
            playroom::FIRST_PART.. => {
                playroom::picture(part, self.mood().0, self.to_move().is_none())
            }
            _ => self.game.board().picture(part, self.game.last_move()),
        }
    }

    fn draw(&self, picture: u8, pen: &mut dyn Pen) {
        match picture {
            1..FIRST_OWN_PICTURE => playroom::draw(picture, pen, |pen| playroom::robot(pen, 28)),
            _ => B::draw(picture, pen),
        }
    }

    fn press(&mut self, control: Control, now: u32, _: &dyn Dealer) {
        match (control, self.game.level) {
            (Control::Spot(spot), _) => {
                if self.game.play(spot).is_ok() {
                    self.note_move(Side::Player, now);
                }
            }
            (Control::Level, Level::Easy) => self.game.level = Level::Hard,
            (Control::Level, Level::Hard) => self.game.level = Level::Easy,
            _ => {
                if self.game.next_game().is_ok() {
                    (self.last_moved, self.tune) = (now, None);
                }
            }
        }
    }

    fn tick(&mut self, now: u32, panel: Progress) -> bool {
        let waited = now.wrapping_sub(self.last_moved);
        self.tune.take_if(|tune| tune.note(waited).is_none());
        // Thinking holds a small chip up, so the last move is drawn first.
        let is_due = self.is_busy() && waited >= PAUSE_MS && panel == Progress::Drawn;
        if is_due {
            self.game.let_computer_move();
            self.note_move(Side::Computer, now);
        }
        is_due
    }

    fn is_busy(&self) -> bool {
        self.to_move() == Some(Side::Computer)
    }

    fn tone(&self, now: u32) -> Option<u16> {
        self.tune?.note(now.wrapping_sub(self.last_moved))
    }

    fn enter(&mut self, now: u32, _: &dyn Dealer) {
        (self.last_moved, self.tune) = (now, None);
    }

    fn summary(&self) -> Text {
        let [won, lost] = [Side::Player, Side::Computer].map(|side| self.game.wins(side));
        Text::of(&format_args!("{won} to {lost}"))
    }

    fn waiting(&self) -> Option<&'static str> {
        self.to_move()
            .and(self.game.last_move())
            .and(Some("Game waiting"))
    }

    fn figures(&self, tell: &mut dyn FnMut(&'static str, &dyn Display)) {
        tell("Your wins", &self.game.wins(Side::Player));
        tell("Robot's wins", &self.game.wins(Side::Computer));
    }

    fn save(&self, out: &mut [u8]) -> Option<usize> {
        pack(&self.game, out)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let is_on_board =
            |game: &Match<B>| game.last_move().is_none_or(|(_, spot)| spot < B::SPOTS);
        self.game = unpack(saved).filter(is_on_board)?;
        Some(())
    }

    fn reseed(&mut self, seed: Seed) {
        self.game.dice = seed.into();
    }
}
