//! Shows what has already happened, one beat at a time.
//!
//! The game is settled and saved before the first beat is shown, so cutting the show short,
//! by a reload or by leaving, changes nothing but the picture.

use super::{Preference, Sound};
use crate::browser::focus;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// The dealer's half second.
pub const DEALER_PAUSE_MS: u32 = 500;
/// Long enough for a card to land.
pub const CARD_PAUSE_MS: u32 = 280;
/// Lets the browser clear the old cards, so that the new ones slide in.
pub const CLEAR_PAUSE_MS: u32 = 20;
const FAST_DIVISOR: u32 = 3;
const LINES_KEPT: usize = 40;

/// One picture in the show.
pub struct Beat<V> {
    /// Milliseconds since the beat before.
    pub pause: u32,
    pub scene: V,
    /// What a screen reader is told. May be empty.
    pub says: String,
    pub sound: Option<Sound>,
}

struct Show<V> {
    /// The next one last.
    beats: Vec<Beat<V>>,
    /// Dropped with the page, which cancels it.
    timer: Option<Timeout>,
}

pub struct Presenter<V: 'static> {
    /// What is on the screen.
    pub shown: RwSignal<V>,
    /// Whether beats are still to come.
    pub busy: RwSignal<bool>,
    /// Whether what is shown was played out here. What was only found in a save does not move.
    pub is_live: RwSignal<bool>,
    /// What has been announced lately.
    pub lines: RwSignal<Vec<String>>,
    show: StoredValue<Show<V>, LocalStorage>,
}

impl<V> Clone for Presenter<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Presenter<V> {}

impl<V: Send + Sync + 'static> Presenter<V> {
    pub fn new(scene: V) -> Presenter<V> {
        Presenter {
            shown: RwSignal::new(scene),
            busy: RwSignal::new(false),
            is_live: RwSignal::new(false),
            lines: RwSignal::default(),
            show: StoredValue::new_local(Show {
                beats: Vec::new(),
                timer: None,
            }),
        }
    }

    /// Drops any beats still to come, and plays these.
    pub fn play(self, mut beats: Vec<Beat<V>>) {
        beats.reverse();
        self.show.set_value(Show { beats, timer: None });
        self.is_live.set(true);
        if self.lines.read_untracked().len() > LINES_KEPT {
            self.lines.write().clear();
        }
        self.advance(false);
    }

    /// Shows this scene at once.
    pub fn jump_to(self, scene: V) {
        self.show.set_value(Show {
            beats: Vec::new(),
            timer: None,
        });
        self.is_live.set(false);
        self.busy.set(false);
        self.shown.set(scene);
    }

    /// Takes the pauses from before the scenes to come that `is_skipped` picks.
    pub fn hurry(self, is_skipped: fn(&V) -> bool) {
        let mut show = self.show.write_value();
        for beat in show.beats.iter_mut().filter(|beat| is_skipped(&beat.scene)) {
            beat.pause = 0;
        }
        let is_due = show.beats.last().is_some_and(|next| next.pause == 0);
        drop(show);
        if is_due {
            self.advance(false);
        }
    }

    fn advance(self, mut waited: bool) {
        let mut show = self.show.write_value();
        let (mut line, mut sound) = (String::new(), None);
        while let Some(beat) = show.beats.pop_if(|beat| waited || beat.pause == 0) {
            waited = false;
            self.shown.set(beat.scene);
            if !beat.says.is_empty() {
                line = line + &beat.says + " ";
            }
            sound = beat.sound.or(sound);
        }
        if !line.is_empty() {
            self.lines.write().push(line);
        }
        if let Some(sound) = sound {
            sound.play();
        }
        self.busy.set(!show.beats.is_empty());
        let divisor = if Preference::FastDealer.is_on_now() {
            FAST_DIVISOR
        } else {
            1
        };
        show.timer = show.beats.last().map(|next| {
            let go_on: Box<dyn FnOnce()> = Box::new(move || self.advance(true));
            Timeout::new(next.pause / divisor, go_on)
        });
        if show.timer.is_none() {
            focus::rescue();
        }
    }
}
