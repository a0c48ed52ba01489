//! A console, a panel and the cable between them, in simulated time.

use std::sync::LazyLock;

use arcade_console::{Caption, Console, Control, Games, PROJECT, Program};
use arcade_dealers::{Dealer, House, Mix};
use arcade_nextion::{
    Decoder, END, Reply,
    emulator::{Layout, Panel, Timing, Wire},
};
use arcade_rules::{
    Chips, parse_cards,
    poker::{Action, Places, View},
};

pub static OURS: LazyLock<Layout> = LazyLock::new(|| PROJECT.parse().unwrap());
pub static SHOP: LazyLock<Layout> = LazyLock::new(|| Layout::blank("NX4832T035_011R").unwrap());

/// Sixteen, a hit to 18, and a dealer who draws twice to 17.
pub const BLACKJACK_CARDS: &str = "Th 4s 6d 8c 2h 3d 2c";
pub const BLACKJACK_HAND: [Control; 4] =
    [Control::More, Control::Deal, Control::Hit, Control::Stand];
/// Three kings that fill up, against a dealer's straight.
pub const DRAW_CARDS: &str = "Ks 9h Kd Tc Kc Jd 7d Qs 2s 8h Ah Ad";

/// Two pair, of which the jacks and fours fill up.
pub const VIDEO_CARDS: &str = "Js 4d 9c Jh 4s Jd";

/// Raises $20 and stands pat, so that no stored picture depends on how a real dealer is tuned.
struct Raiser;

impl Dealer for Raiser {
    fn mix(&self, view: &View) -> Mix {
        House.mix(view)
    }

    fn choose(&self, view: &View, _: u32) -> Option<Action> {
        let liked = [
            Action::Raise(Chips::dollars(20)),
            Action::Call,
            Action::Draw(Places::NONE),
        ];
        liked
            .into_iter()
            .find(|&action| view.board.check(action).is_ok())
    }
}

pub type Meddler = Box<dyn FnMut(Vec<u8>) -> Vec<u8>>;

pub struct Rig {
    pub console: Console<&'static dyn Dealer>,
    pub panel: Panel,
    pub now: u32,
    /// Whether bytes take their time. Otherwise the clock moves only when the line is silent.
    pub paced: bool,
    /// Every instruction so far, as the console sent it.
    pub sent: Vec<String>,
    pub heard: Vec<u8>,
    /// Each sees one whole instruction, or one burst of replies.
    pub meddle_down: Meddler,
    pub meddle_up: Meddler,
    down: Wire,
    up: Wire,
}

pub fn games(program: Program, cards: &str) -> Games {
    let cards: Vec<_> = parse_cards(cards).map(Result::unwrap).collect();
    Games::practice(program, 1, &cards).unwrap()
}

impl Rig {
    pub fn unsettled(layout: &Layout, program: Program, games: Games) -> Rig {
        Rig {
            console: Console::new(program, games, &Raiser),
            panel: Panel::new(layout.clone()),
            // The clock wraps round during every test.
            now: u32::MAX - 2000,
            paced: false,
            sent: Vec::new(),
            heard: Vec::new(),
            meddle_down: Box::new(|bytes| bytes),
            meddle_up: Box::new(|bytes| bytes),
            down: Wire::default(),
            up: Wire::default(),
        }
    }

    pub fn new(layout: &Layout, program: Program, cards: &str) -> Rig {
        let mut rig = Rig::unsettled(layout, program, games(program, cards));
        rig.settle();
        rig
    }

    pub fn like_the_device(mut self) -> Rig {
        self.paced = true;
        self.panel.set_timing(Timing::Device);
        self
    }

    pub fn step(&mut self) {
        let mut out = [0; 1024];
        let count = self.console.transmit(&mut out, self.now);
        for frame in out[..count]
            .split(|&byte| byte == 0xff)
            .filter(|frame| !frame.is_empty())
        {
            self.sent.push(String::from_utf8(frame.to_vec()).unwrap());
            self.down.send(
                &(self.meddle_down)([frame, &END].concat()),
                self.console.baud(),
            );
        }
        let carry_ms = if self.paced { 1 } else { u32::MAX };
        self.panel
            .receive(&self.down.advance(carry_ms, self.panel.baud()));
        let replies = self.panel.take_output();
        self.heard.extend(&replies);
        let elapsed = match (self.paced, count + replies.len()) {
            (true, _) => 1,
            (false, 0) => 50,
            (false, _) => 0,
        };
        if !replies.is_empty() {
            self.up.send(&(self.meddle_up)(replies), self.panel.baud());
        }
        self.now = self.now.wrapping_add(elapsed);
        self.panel.advance(elapsed);
        self.console
            .receive(&self.up.advance(carry_ms, self.console.baud()), self.now);
    }

    /// Returns how many milliseconds it took.
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Rig) -> bool) -> u32 {
        let began = self.now;
        for _ in 0..100_000 {
            self.step();
            if done(self) {
                return self.now.wrapping_sub(began);
            }
        }
        panic!(
            "stuck, having last sent {:?}",
            &self.sent[self.sent.len().saturating_sub(12)..]
        );
    }

    pub fn run_for(&mut self, ms: u32) {
        let began = self.now;
        self.run_until(|rig| rig.now.wrapping_sub(began) >= ms);
    }

    pub fn settle(&mut self) {
        self.run_until(|rig| rig.up.is_empty() && rig.down.is_empty() && rig.console.is_settled());
    }

    pub fn touch_at(&mut self, (x, y): (u16, u16)) {
        self.panel.press(x, y);
        self.panel.release();
    }

    pub fn touch(&mut self, control: Control) {
        self.touch_at(self.console.button(control).unwrap().centre);
    }

    pub fn play(&mut self, controls: &[Control]) {
        for &control in controls {
            let before = self.console.presses();
            self.touch(control);
            self.settle();
            assert_eq!(
                self.console.presses(),
                before + 1,
                "{control:?} did nothing"
            );
        }
    }

    pub fn after(mut self, controls: &[Control]) -> Rig {
        self.play(controls);
        self
    }

    pub fn open_spots(&self) -> Vec<Control> {
        let live = self.console.buttons().filter(|button| button.enabled);
        let controls = live.map(|button| button.control);
        controls
            .filter(|control| matches!(control, Control::Spot(_)))
            .collect()
    }

    pub fn label(&self, control: Control) -> String {
        self.console.button(control).unwrap().label.to_string()
    }

    pub fn caption(&self, caption: Caption) -> String {
        self.console.caption(caption).to_string()
    }

    /// Asks the panel, behind the console's back, what a component says.
    pub fn text_on_panel(&mut self, component: &str) -> String {
        self.panel
            .receive(&[format!("get {component}.txt").as_bytes(), &END].concat());
        let mut text = None;
        Decoder::<128>::new().feed(&self.panel.take_output(), |reply| {
            if let Reply::Text(bytes) = reply {
                text = Some(String::from_utf8(bytes.to_vec()).unwrap());
            }
        });
        text.unwrap()
    }

    /// The errors and overflows that the panel has reported.
    pub fn complaints(&self) -> Vec<String> {
        let mut complaints = Vec::new();
        Decoder::<128>::new().feed(&self.heard, |reply| {
            if matches!(reply, Reply::Failure(_) | Reply::Overflow) {
                complaints.push(reply.to_string());
            }
        });
        complaints
    }
}

/// The touches of one poker hand: deal, bet $10, call, swap two, check and call.
pub fn draw_hand() -> Vec<Control> {
    use Control::*;
    vec![
        Proceed,
        More,
        Proceed,
        Proceed,
        Mark(3),
        Mark(4),
        Proceed,
        Proceed,
        Proceed,
    ]
}
