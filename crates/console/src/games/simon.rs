//! Simon: four pads, each with its own colour, shape and tone. Each is drawn in at most four
//! instructions, so that it keeps time on any panel at 9600 baud.

use core::fmt::Display;

use arcade_dealers::Dealer;
use arcade_kids::simon::{self, PADS, PATIENCE_MS, Verdict};
use arcade_nextion::rgb565;
use arcade_rules::Seed;

use super::playroom::{self, FIRST_OWN_PICTURE, RAIL_SLOTS, RailPicture, Tune};
use crate::{
    area::{Area, Point},
    catalogue::Screen,
    game::{PanelGame, Progress, pack, unpack},
    look::{Caption, Control, Look, NIGHT, PAPER, Style},
    menu::EMBLEM_SIDE,
    pen::Pen,
    slot::{Content, Slot},
    text::Text,
};

const SIDE: i16 = 148;
/// The quiet before a sequence, counted from when the screen is drawn.
const LEAD_IN_MS: u32 = 700;
/// How long a pad that the player pressed stays lit.
const ECHO_MS: u32 = 250;

struct Pad {
    name: &'static str,
    hertz: u16,
    dim: u16,
    bright: u16,
}

const PAD: [Pad; PADS as usize] = [
    Pad {
        name: "Green circle",
        hertz: 392,
        dim: rgb565(0x146028),
        bright: rgb565(0x38e860),
    },
    Pad {
        name: "Red square",
        hertz: 330,
        dim: rgb565(0x781820),
        bright: rgb565(0xff4848),
    },
    Pad {
        name: "Yellow triangle",
        hertz: 262,
        dim: rgb565(0x786010),
        bright: rgb565(0xffd020),
    },
    Pad {
        name: "Blue cross",
        hertz: 196,
        dim: rgb565(0x1840a0),
        bright: rgb565(0x58b0ff),
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// Waiting for Play, perhaps with a game to take up again.
    Resting,
    LeadIn,
    Lit(u8),
    /// The gap after a step.
    Dark(u8),
    Listening,
    Over {
        is_record: bool,
    },
}

/// Simon on the panel.
#[derive(Clone, Debug)]
pub struct Simon {
    game: simon::Simon,
    phase: Phase,
    since: u32,
    /// The pad that the player pressed, and when.
    echo: Option<(u8, u32)>,
}

impl Simon {
    fn begin(&mut self, phase: Phase, now: u32) {
        (self.phase, self.since) = (phase, now);
    }

    fn end(&mut self, now: u32) {
        self.game.give_up();
        let is_record = self.game.is_best();
        self.begin(Phase::Over { is_record }, now);
    }

    fn can_play(&self) -> bool {
        matches!(self.phase, Phase::Resting | Phase::Over { .. })
    }

    fn lit_pad(&self) -> Option<u8> {
        match self.phase {
            Phase::Lit(step) => Some(self.game.pad(step)),
            _ => self.echo.map(|(pad, _)| pad),
        }
    }

    fn mood(&self) -> (RailPicture, Style, &'static str) {
        match self.phase {
            Phase::Resting => (RailPicture::Child, Style::Plain, "Ready?"),
            Phase::Listening => (RailPicture::Child, Style::Plain, "Your turn"),
            Phase::Over { is_record: true } => (RailPicture::Trophy, Style::Golden, "Your best!"),
            Phase::Over { .. } => (RailPicture::Sad, Style::Loss, "Game over"),
            _ => (RailPicture::Robot, Style::Plain, "Watch"),
        }
    }

    /// The phase that follows this one by itself, and after how long.
    fn next_phase(&self) -> Option<(Phase, u32)> {
        let (lit_ms, dark_ms) = self.game.pace_ms();
        Some(match self.phase {
            Phase::LeadIn => (Phase::Lit(0), LEAD_IN_MS),
            Phase::Lit(step) if step + 1 == self.game.length() => (Phase::Listening, lit_ms),
            Phase::Lit(step) => (Phase::Dark(step), lit_ms),
            Phase::Dark(step) => (Phase::Lit(step + 1), dark_ms),
            _ => return None,
        })
    }
}

fn draw_shape(pen: &mut dyn Pen, pad: u8, (x, y): Point, half: i16, colour: u16) {
    let centred = |across: i16, down: i16| Area::new(x - across, y - down, 2 * across, 2 * down);
    match pad {
        0 => pen.disc((x, y), half, colour),
        1 => pen.fill(centred(half * 7 / 8, half * 7 / 8), colour),
        2 => pen.triangle(
            [
                (x, y - half),
                (x + half, y + half * 7 / 8),
                (x - half, y + half * 7 / 8),
            ],
            colour,
        ),
        _ => {
            pen.fill(centred(half, half / 3), colour);
            pen.fill(centred(half / 3, half), colour);
        }
    }
}

impl PanelGame for Simon {
    fn new(seed: Seed) -> Simon {
        Simon {
            game: simon::Simon::new(seed.into()),
            phase: Phase::Resting,
            since: 0,
            echo: None,
        }
    }

    fn screen(&self) -> Screen {
        Screen::Simon
    }

    fn slot(&self, index: u8) -> Option<Slot> {
        let Some(pad) = index.checked_sub(RAIL_SLOTS) else {
            return playroom::slot(index);
        };
        (pad < PADS).then(|| {
            let area = [
                165 + 158 * i16::from(pad % 2),
                7 + 158 * i16::from(pad / 2),
                SIDE,
                SIDE,
            ];
            let (blank, control) = (FIRST_OWN_PICTURE + pad, Some(Control::Spot(pad)));
            Slot::new(
                ("k", pad),
                area,
                Content::Picture {
                    part: pad,
                    blank,
                    control,
                },
            )
        })
    }

    fn first_slot(&self) -> u8 {
        RAIL_SLOTS
    }

    fn caption(&self, caption: Caption) -> Look {
        let (_, style, words) = self.mood();
        match (caption, self.phase) {
            (Caption::Status, _) => Look::new(style, words),
            (Caption::Score, _) => Look::new(Style::Plain, self.game.score()),
            (Caption::RivalScore, _) => Look::new(Style::Plain, self.game.best()),
            (Caption::Detail, Phase::Lit(step)) => {
                Look::new(Style::Quiet, PAD[usize::from(self.game.pad(step))].name)
            }
            (Caption::Detail, Phase::Over { .. }) => Look::new(
                Style::Quiet,
                format_args!("You repeated {}", self.game.score()),
            ),
            _ => Look::wordless(Style::Plain),
        }
    }

    fn button(&self, control: Control) -> Look {
        match control {
            Control::Spot(pad) => Look::button(
                self.phase == Phase::Listening,
                Style::Enabled,
                PAD[usize::from(pad)].name,
            ),
            _ => Look::button(self.can_play(), Style::Suggested, "Play"),
        }
    }

    fn key(&self, control: Control) -> Option<char> {
        match control {
            Control::Spot(pad) => Some(char::from(b'1' + pad)),
            _ => Some('P'),
        }
    }

    fn picture(&self, part: u8) -> u8 {
        match part {
            playroom::FIRST_PART.. => playroom::picture(part, self.mood().0, self.can_play()),
            pad if self.lit_pad() == Some(pad) => FIRST_OWN_PICTURE + PADS + pad,
            pad => FIRST_OWN_PICTURE + pad,
        }
    }

    fn draw(&self, picture: u8, pen: &mut dyn Pen) {
        match picture.checked_sub(FIRST_OWN_PICTURE) {
            None if picture == 0 => {
                pen.sheet((EMBLEM_SIDE, EMBLEM_SIDE), playroom::SLATE, NIGHT);
                for (pad, Pad { bright, .. }) in (0..).zip(&PAD) {
                    let centre = (24 + 40 * i16::from(pad % 2), 24 + 40 * i16::from(pad / 2));
                    draw_shape(pen, pad, centre, 15, *bright);
                }
            }
            None => playroom::draw(picture, pen, |pen| playroom::trophy(pen, 28)),
            Some(own) if own < 2 * PADS => {
                let Pad { dim, bright, .. } = PAD[usize::from(own % PADS)];
                let (colour, ink) = if own < PADS {
                    (dim, bright)
                } else {
                    (bright, PAPER)
                };
                pen.sheet((SIDE, SIDE), colour, NIGHT);
                draw_shape(
                    pen,
                    own % PADS,
                    (SIDE / 2, SIDE / 2),
                    if own < PADS { 30 } else { 44 },
                    ink,
                );
            }
            Some(_) => {}
        }
    }

    fn press(&mut self, control: Control, now: u32, _: &dyn Dealer) {
        let Control::Spot(pad) = control else {
            self.game.start();
            return self.begin(Phase::LeadIn, now);
        };
        self.echo = Some((pad, now));
        match self.game.press(pad) {
            Ok(Verdict::Right) => self.since = now,
            Ok(Verdict::RoundWon) => self.begin(Phase::LeadIn, now),
            Ok(Verdict::Wrong) | Err(_) => self.end(now),
        }
    }

    fn takes_quick_taps(&self, control: Control) -> bool {
        matches!(control, Control::Spot(_))
    }

    fn tick(&mut self, now: u32, panel: Progress) -> bool {
        let before = (self.phase, self.echo);
        self.echo
            .take_if(|(_, pressed)| now.wrapping_sub(*pressed) >= ECHO_MS);
        let waited = now.wrapping_sub(self.since);
        match (self.phase, panel, self.next_phase()) {
            (Phase::Resting | Phase::Over { .. }, ..) => {}
            // What a panel missed while it restarted is shown again.
            (_, Progress::Lost, _) => {
                self.game.start();
                self.begin(Phase::LeadIn, now);
            }
            (Phase::LeadIn | Phase::Listening, Progress::Drawing, _) => self.since = now,
            (_, _, Some((next, after))) if waited >= after => self.begin(next, now),
            (Phase::Listening, ..) if waited >= PATIENCE_MS => self.end(now),
            _ => {}
        }
        before != (self.phase, self.echo)
    }

    fn is_busy(&self) -> bool {
        self.next_phase().is_some() || self.echo.is_some()
    }

    fn tone(&self, now: u32) -> Option<u16> {
        match self.phase {
            Phase::Over { is_record: true } => Tune::Won.note(now.wrapping_sub(self.since)),
            Phase::Over { .. } => Tune::Lost.note(now.wrapping_sub(self.since)),
            _ => Some(PAD[usize::from(self.lit_pad()?)].hertz),
        }
    }

    fn enter(&mut self, now: u32, _: &dyn Dealer) {
        self.echo = None;
        self.begin(Phase::Resting, now);
    }

    fn summary(&self) -> Text {
        Text::of(&format_args!("Best {}", self.game.best()))
    }

    fn waiting(&self) -> Option<&'static str> {
        self.game.is_playing().then_some("Game waiting")
    }

    fn figures(&self, tell: &mut dyn FnMut(&'static str, &dyn Display)) {
        tell("Score", &self.game.score());
        tell("Best score", &self.game.best());
    }

    /// A round is taken up from its start, so how far it had got is not worth the EEPROM's wear.
    fn save(&self, out: &mut [u8]) -> Option<usize> {
        let mut game = self.game;
        if game.is_playing() {
            game.start();
        }
        pack(&game, out)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        self.game = unpack(saved)?;
        Some(())
    }

    fn reseed(&mut self, seed: Seed) {
        self.game.dice = seed.into();
    }
}
