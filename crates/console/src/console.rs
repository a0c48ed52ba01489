//! The console: the games on one side, a serial line on the other.

use arcade_dealers::Dealer;
use arcade_nextion::{BAUD_RATES, Decoder, Reply};
use arcade_rules::{Card, poker::Seat};

use crate::{
    Caption, Control, Games, PanelKind, Program, Screen, Text,
    arcade::Arcade,
    link::Link,
    look::{Place, Style},
    painter::Painter,
    screen::{Content, Slot},
};

/// The arcade, driving one panel.
///
/// Call [`receive`](Console::receive) with whatever the panel sends, and
/// [`transmit`](Console::transmit) every few milliseconds. `now` is a clock in milliseconds, and
/// may wrap round. Keep the serial port at the rate that [`baud`](Console::baud) gives.
#[derive(Clone, Debug)]
pub struct Console<D> {
    arcade: Arcade<D>,
    decoder: Decoder<88>,
    link: Link,
    painter: Painter,
    /// The live control that a finger is on.
    held: Option<Control>,
    presses: u32,
}

/// A control as the screen has it now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Button {
    /// What it is.
    pub control: Control,
    /// What it says; for a card, the card's name.
    pub label: Text,
    /// Whether touching it does anything.
    pub enabled: bool,
    /// Whether it is a card that is marked for discard.
    pub marked: bool,
    /// Where to touch it, in the panel's pixels.
    pub centre: (u16, u16),
}

impl<D: Dealer> Console<D> {
    /// A console that has yet to find its panel. `dealer` plays the other side at poker.
    pub fn new(program: Program, games: Games, dealer: D) -> Console<D> {
        Console {
            arcade: Arcade::new(program, games, dealer),
            decoder: Decoder::new(),
            link: Link::new(),
            painter: Painter::default(),
            held: None,
            presses: 0,
        }
    }

    /// Raises a shop panel's rate to the fastest that is at most `baud`, in place of 115200.
    #[must_use]
    pub fn with_top_baud(mut self, baud: u32) -> Console<D> {
        let allowed = BAUD_RATES.into_iter().rfind(|&rate| rate <= baud);
        self.link.top_baud = allowed.unwrap_or(BAUD_RATES[0]);
        self
    }

    /// Takes bytes from the panel, in chunks of any size.
    pub fn receive(&mut self, bytes: &[u8], now: u32) {
        let mut decoder = core::mem::take(&mut self.decoder);
        decoder.feed(bytes, |reply| self.hear(reply, now));
        self.decoder = decoder;
    }

    /// Fills `out` with bytes for the panel, as far as any are due, and returns how many.
    pub fn transmit(&mut self, out: &mut [u8], now: u32) -> usize {
        if self.link.tick(now) {
            self.decoder.clear();
        }
        if self.arcade.tick(now) {
            self.painter.review();
        }
        let mut count = self.link.outbox.drain_into(out);
        while count < out.len() && self.link.outbox.has_room() {
            if !self.link.is_ready() {
                self.painter = Painter::default();
                self.link.continue_handshake(now);
            }
            if self.link.is_ready() {
                let look = |slot: &Slot| self.arcade.look(slot);
                self.painter
                    .step(&mut self.link, self.arcade.screen, look, now);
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

    /// Starts again with whatever panel is now on the line. The games are untouched.
    pub fn reconnect(&mut self) {
        let top_baud = self.link.top_baud;
        (self.link, self.decoder, self.held) = (Link::new(), Decoder::new(), None);
        self.link.top_baud = top_baud;
    }

    /// Which sort of panel is on the line, once it has been set up.
    pub fn panel(&self) -> Option<PanelKind> {
        self.link.is_ready().then_some(self.link.kind)
    }

    /// Whether the panel has acknowledged everything that the screen now needs.
    pub fn is_drawn(&self) -> bool {
        self.link.is_ready()
            && !self.link.outbox.is_awaiting()
            && self.painter.is_done(self.arcade.screen)
    }

    /// Whether the screen is drawn and read back, and nothing will change until a touch.
    pub fn is_settled(&self) -> bool {
        self.is_drawn() && self.painter.is_checked() && !self.arcade.is_pausing()
    }

    /// What to save.
    pub fn games(&self) -> &Games {
        &self.arcade.games
    }

    /// Takes over games that were saved elsewhere, staying on the same screen.
    pub fn load(&mut self, games: Games) {
        self.arcade.load(games);
        self.held = None;
        self.painter.review();
    }

    /// How many touches have done something. When it changes, save.
    pub fn presses(&self) -> u32 {
        self.presses
    }

    /// Which screen is showing.
    pub fn screen(&self) -> Screen {
        self.arcade.screen
    }

    /// What a piece of text says; nothing, if this screen lacks it.
    pub fn caption(&self, caption: Caption) -> Text {
        self.arcade.caption(caption).text
    }

    /// A side's cards as they show, from the left. A card that is face down is `None`.
    pub fn cards(&self, seat: Seat) -> impl Iterator<Item = Option<Card>> {
        (0..5).filter_map(move |index| match self.arcade.place(seat, index) {
            Place::Empty => None,
            Place::FaceDown => Some(None),
            Place::FaceUp(card) | Place::Marked(card) => Some(Some(card)),
        })
    }

    /// The controls on the screen, enabled or not.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.arcade.screen.slots().iter().filter_map(|slot| {
            let (Content::Button(control, _) | Content::Hotspot(control)) = slot.content else {
                return None;
            };
            let look = self.arcade.button(control);
            let (x, y) = slot.area.scaled_to(self.link.size).centre();
            let marked = |index| matches!(self.arcade.place(Seat::Player, index), Place::Marked(_));
            (look.style != Style::Hidden).then(|| Button {
                control,
                label: look.text,
                enabled: look.style.is_live(),
                marked: matches!(control, Control::Mark(index) if marked(index)),
                centre: (x as u16, y as u16),
            })
        })
    }

    /// One control, if it is on the screen.
    pub fn button(&self, control: Control) -> Option<Button> {
        self.buttons().find(|button| button.control == control)
    }

    fn hear(&mut self, reply: Reply<'_>, now: u32) {
        let slots = self.arcade.screen.slots();
        match (reply, self.link.kind) {
            (Reply::Touch { page, id, pressed }, PanelKind::Project) => {
                if page == self.arcade.screen as u8 {
                    let slot = slots.get(usize::from(id).wrapping_sub(1));
                    self.touch(slot.and_then(Slot::control), pressed, now);
                } else if self.is_drawn() {
                    self.link.start_over(now);
                }
            }
            (
                Reply::Point {
                    x,
                    y,
                    pressed,
                    asleep: false,
                },
                PanelKind::Shop,
            ) => {
                let under = slots
                    .iter()
                    .filter(|slot| slot.area.scaled_to(self.link.size).contains(x, y));
                self.touch(under.filter_map(Slot::control).next(), pressed, now);
            }
            (Reply::Point { asleep: true, .. }, _) => self.link.start_over(now),
            (Reply::Touch { .. } | Reply::Point { .. }, _) => {}
            _ => self.link.hear(reply, now),
        }
    }

    /// A control acts when it is pressed and then released, so one garbled frame cannot move money.
    fn touch(&mut self, control: Option<Control>, pressed: bool, now: u32) {
        if pressed {
            self.held = control.filter(|&control| self.arcade.button(control).style.is_live());
        } else if let Some(held) = self.held.take()
            && control == Some(held)
            && self.arcade.press(held, now)
        {
            self.presses = self.presses.wrapping_add(1);
            self.painter.review();
        }
    }
}
