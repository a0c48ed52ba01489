//! The console: the games on one side, a serial line on the other.

use core::fmt::Display;

use arcade_dealers::Dealer;
use arcade_nextion::{Decoder, Reply};
use arcade_rules::{Card, poker::Seat};

use crate::{
    area::Area,
    catalogue::{Program, Screen},
    finger::{Finger, Report},
    game::{PanelGame, Progress, Shelf},
    games::Games,
    link::{Link, PanelKind},
    look::{Caption, Control, Place, Style},
    paint::Painter,
    scene::Scene,
    slot::{Content, Slot},
    text::Text,
};

/// The arcade, driving one panel.
///
/// Call [`receive`](Console::receive) with whatever the panel sends, and
/// [`transmit`](Console::transmit) every few milliseconds. `now` is a clock in milliseconds, and
/// may wrap round. Keep the serial port at the rate that [`baud`](Console::baud) gives.
#[derive(Clone, Debug)]
pub struct Console<D, S = Games> {
    program: Program,
    screen: Screen,
    games: S,
    dealer: D,
    decoder: Decoder<88>,
    link: Link,
    painter: Painter,
    finger: Finger,
    presses: u32,
    changes: u32,
    /// The latest time that it has been told.
    now: u32,
}

/// A control as the screen has it now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Button {
    /// What it is.
    pub control: Control,
    /// What it says; for a card or a picture, its name.
    pub label: Text,
    /// Whether touching it does anything.
    pub enabled: bool,
    /// Whether it is a card that is marked for discard, or in video poker held.
    pub marked: bool,
    /// Where to touch it, in the panel's pixels.
    pub centre: (u16, u16),
    /// Its width and height, in the panel's pixels.
    pub size: (u16, u16),
    /// The letter or digit that stands for it on a keyboard.
    pub key: Option<char>,
}

impl<D: Dealer> Console<D> {
    /// A console that has yet to find its panel. `dealer` plays the other side at poker.
    pub fn new(program: Program, games: Games, dealer: D) -> Console<D> {
        Console::with_shelf(program, games, dealer)
    }
}

impl<D: Dealer, S: Shelf> Console<D, S> {
    /// The same, with only the games on a [`Shelf`], so that the others take no memory.
    #[inline(never)]
    pub fn with_shelf(program: Program, mut games: S, dealer: D) -> Console<D, S> {
        if let Some(game) = games.game_mut(program.first_screen()) {
            game.enter(0, &dealer);
        }
        Console {
            program,
            screen: program.first_screen(),
            games,
            dealer,
            decoder: Decoder::new(),
            link: Link::new(),
            painter: Painter::new(),
            finger: Finger::default(),
            presses: 0,
            changes: 0,
            now: 0,
        }
    }

    /// Raises a shop panel's rate to the fastest that is at most `baud`, in place of 115200.
    #[must_use]
    pub fn with_top_baud(mut self, baud: u32) -> Console<D, S> {
        self.link.limit_rate(baud);
        self
    }

    /// For a port whose divisor misses some rates. A shop panel is raised to the fastest exact
    /// one, and so is any panel that is found at an inexact one.
    pub fn set_exact_rates(&mut self, is_exact: fn(u32) -> bool, top_baud: u32) {
        self.link.is_exact = is_exact;
        self.link.limit_rate(top_baud);
    }

    /// Says that a shop panel is in portrait, so that the first picture is turned to fit it.
    /// Otherwise the console learns that from the first touch on the panel's lower part.
    pub fn set_portrait(&mut self, portrait: bool) {
        self.link.upright = portrait;
        self.painter.forget();
    }

    /// Has a shop panel redrawn this often, for a demo that paints over the game and leaves no sign.
    pub fn set_redraw_ms(&mut self, every: Option<u32>) {
        self.painter.redraw_ms = every;
    }

    /// Takes bytes from the panel, in chunks of any size.
    pub fn receive(&mut self, bytes: &[u8], now: u32) {
        self.now = now;
        let mut decoder = core::mem::take(&mut self.decoder);
        decoder.feed(bytes, |reply| self.hear(reply));
        self.decoder = decoder;
    }

    /// Fills `out` with bytes for the panel, as far as any are due, and returns how many.
    pub fn transmit(&mut self, out: &mut [u8], now: u32) -> usize {
        self.tick(now);
        let mut count = self.link.outbox.drain_into(out);
        while count < out.len() && self.link.outbox.has_room() {
            if !self.link.is_ready() {
                self.painter.forget();
                self.link.continue_handshake(now);
            }
            if self.link.is_ready() {
                let scene = Scene::new(self.program, self.screen, &self.games);
                self.painter.step(&mut self.link, &scene, now);
            }
            if !self.link.outbox.is_sending() {
                break;
            }
            count += self.link.outbox.drain_into(&mut out[count..]);
        }
        count
    }

    /// The rate that the serial port should now be at. Read it after each `transmit`, and apply it
    /// before sending those bytes.
    pub fn baud(&self) -> u32 {
        self.link.baud
    }

    /// The pitch that a buzzer should sound now, in hertz.
    pub fn tone(&self) -> Option<u16> {
        self.games.game(self.screen)?.tone(self.now)
    }

    /// Starts again with whatever panel is now on the line. The games are untouched.
    pub fn reconnect(&mut self) {
        let Link {
            top_baud,
            is_exact,
            upright,
            ..
        } = self.link;
        (self.link, self.decoder, self.finger) = (Link::new(), Decoder::new(), Finger::default());
        (self.link.top_baud, self.link.is_exact, self.link.upright) = (top_baud, is_exact, upright);
    }

    /// The same, trying this rate first.
    pub fn reconnect_at(&mut self, baud: u32) {
        self.reconnect();
        self.link.baud = baud;
    }

    /// Takes the next touch however soon it comes, as when a key stands in for the finger.
    /// Otherwise a touch within 300 ms of a move, in the same place, does nothing.
    pub fn trust_next_touch(&mut self) {
        self.finger.forget_move();
    }

    /// Which sort of panel is on the line, once it has been set up.
    pub fn panel(&self) -> Option<PanelKind> {
        self.link.is_ready().then_some(self.link.kind)
    }

    /// Whether the panel has acknowledged everything that the screen now needs.
    pub fn is_drawn(&self) -> bool {
        self.progress() == Progress::Drawn && !self.link.outbox.is_awaiting()
    }

    /// Whether the screen is drawn and read back, and the console is waiting for a touch.
    pub fn is_settled(&self) -> bool {
        self.is_drawn()
            && self.painter.is_checked()
            && !self.finger.is_wary()
            && !self.games.game(self.screen).is_some_and(PanelGame::is_busy)
    }

    /// What to save.
    pub fn games(&self) -> &S {
        &self.games
    }

    /// Takes over games that were saved elsewhere, staying on the same screen.
    pub fn load(&mut self, games: S) {
        self.games = games;
        self.enter();
    }

    /// How many touches have done something.
    pub fn presses(&self) -> u32 {
        self.presses
    }

    /// How often a touch or a game's clock has changed something. When it moves on, save.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Which screen is showing.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// What a piece of text says; nothing, if this screen lacks it.
    pub fn caption(&self, caption: Caption) -> Text {
        self.scene().caption(caption).text
    }

    /// Tells each amount and score of the game on the screen, with its name, such as `Balance`.
    pub fn figures(&self, mut tell: impl FnMut(&'static str, &dyn Display)) {
        if let Some(game) = self.scene().game {
            game.figures(&mut tell);
        }
    }

    /// What the menu says of a game: its money or score, and what is waiting there.
    pub fn summary(&self, game: Screen) -> Option<(Text, Option<&'static str>)> {
        let game = self.games.game(game)?;
        Some((game.summary(), game.waiting()))
    }

    /// A side's cards as they show, from the left. A card that is face down is `None`.
    pub fn cards(&self, seat: Seat) -> impl Iterator<Item = Option<Card>> {
        (0..5).filter_map(move |index| match self.scene().game?.place(seat, index) {
            Place::Empty => None,
            Place::FaceDown => Some(None),
            Place::FaceUp(card) | Place::Marked(card) | Place::Held(card) => Some(Some(card)),
        })
    }

    /// The controls on the screen, enabled or not.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        let (scene, surface) = (self.scene(), self.link.surface());
        let own_slots = scene
            .slots()
            .filter(|slot| !matches!(slot.content, Content::Emblem(..)));
        own_slots.filter_map(move |slot| {
            let control = slot.control()?;
            let look = scene.button(control);
            let area = surface.turned(surface.scaled(slot.area));
            let (x, y) = area.centre();
            let place = |index| scene.game.map(|game| game.place(Seat::Player, index));
            let marked = |index| matches!(place(index), Some(Place::Marked(_) | Place::Held(_)));
            (look.style != Style::Hidden).then(|| Button {
                control,
                label: look.text,
                enabled: look.style.is_live(),
                marked: matches!(control, Control::Mark(index) if marked(index)),
                centre: (x as u16, y as u16),
                size: (area.w as u16, area.h as u16),
                key: scene.key(control),
            })
        })
    }

    /// One control, if it is on the screen.
    pub fn button(&self, control: Control) -> Option<Button> {
        self.buttons().find(|button| button.control == control)
    }

    fn scene(&self) -> Scene<'_> {
        Scene::new(self.program, self.screen, &self.games)
    }

    fn progress(&self) -> Progress {
        if !self.link.is_ready() {
            Progress::Lost
        } else if self.link.is_drawing() || !self.painter.is_done(self.screen) {
            Progress::Drawing
        } else {
            Progress::Drawn
        }
    }

    fn tick(&mut self, now: u32) {
        self.now = now;
        if self.link.tick(now) {
            self.decoder.clear();
        }
        self.finger.tick(now);
        let progress = self.progress();
        let game = self.games.game_mut(self.screen);
        if game.is_some_and(|game| game.tick(now, progress)) {
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
        self.painter.review();
    }

    fn enter(&mut self) {
        if let Some(game) = self.games.game_mut(self.screen) {
            game.enter(self.now, &self.dealer);
        }
        self.finger.let_go();
        self.painter.review();
    }

    fn hear(&mut self, reply: Reply<'_>) {
        match reply {
            Reply::Touch { .. } if self.link.kind == PanelKind::Shop => {}
            Reply::Touch { page, id, pressed } if page == self.screen as u8 => {
                let slot = id.checked_sub(1).and_then(|index| self.scene().slot(index));
                if pressed {
                    self.hold(slot, Report::Component);
                } else if let Some(hit) =
                    self.finger.lift_from(slot.and_then(|slot| slot.control()))
                {
                    self.act(hit);
                }
            }
            Reply::Touch { .. } if !self.is_drawn() => {}
            Reply::Touch { .. } | Reply::Point { asleep: true, .. } => {
                self.link.start_over(self.now)
            }
            Reply::Point { x, y, pressed, .. } => self.hear_point(x, y, pressed),
            _ => self.link.hear(reply, self.now),
        }
    }

    fn hear_point(&mut self, x: u16, y: u16, pressed: bool) {
        let point = self.link.surface().design_point(x, y);
        if pressed {
            self.link.turn_to_fit(x, y, self.now);
            self.finger.landed = point;
            // With our project, a touch right on a component comes again under its id.
            let is_shop = self.link.kind == PanelKind::Shop;
            let near = point.and_then(|point| {
                let slot = self.scene().slot_near(point)?;
                (is_shop || !slot.area.contains(point)).then_some(slot)
            });
            self.hold(near, Report::Coordinates);
        } else if let Some(hit) = self.finger.lift_at(point) {
            self.act(hit);
        }
    }

    fn is_live(&self, control: Control) -> bool {
        self.scene().button(control).style.is_live()
    }

    fn hold(&mut self, slot: Option<Slot>, report: Report) {
        let live = slot.filter(|slot| slot.control().is_some_and(|control| self.is_live(control)));
        self.finger.press(live, report, self.now);
    }

    fn act(&mut self, (control, area): (Control, Area)) {
        if !self.is_live(control) {
            return;
        }
        let game = self.games.game_mut(self.screen);
        if !game
            .as_ref()
            .is_some_and(|game| game.takes_quick_taps(control))
        {
            self.finger.note_move(area, self.now);
        }
        match (game, control) {
            (Some(game), Control::Menu) => {
                game.leave();
                self.screen = self.screen.menu();
            }
            (Some(game), _) => game.press(control, self.now, &self.dealer),
            (None, _) => {
                self.screen = control.opens().unwrap_or(self.screen);
                self.enter();
            }
        }
        self.presses = self.presses.wrapping_add(1);
        self.note_change();
    }
}
