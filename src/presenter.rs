//! Shows what has already happened, one beat at a time.
//!
//! The game is settled and saved before the first beat is shown, so cutting the show short,
//! by a reload or by leaving, changes nothing but the picture.

use crate::focus;
use crate::preferences::Preference;
use crate::sound::Sound;
use crate::widget::{live, text};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::collections::VecDeque;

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
    pub view: V,
    /// What a screen reader is told. May be empty.
    pub says: String,
    pub sound: Option<Sound>,
}

struct Show<V> {
    beats: VecDeque<Beat<V>>,
    /// Dropped with the page, which cancels it.
    timer: Option<Timeout>,
}

pub struct Presenter<V: 'static> {
    /// What is on the screen.
    pub shown: RwSignal<V>,
    /// Whether beats are still to come.
    pub busy: RwSignal<bool>,
    lines: RwSignal<Vec<String>>,
    show: StoredValue<Show<V>, LocalStorage>,
}

impl<V> Clone for Presenter<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Presenter<V> {}

impl<V: Send + Sync + 'static> Presenter<V> {
    pub fn new(view: V) -> Presenter<V> {
        Presenter {
            shown: RwSignal::new(view),
            busy: RwSignal::new(false),
            lines: RwSignal::default(),
            show: StoredValue::new_local(Show {
                beats: VecDeque::new(),
                timer: None,
            }),
        }
    }

    /// Drops any beats still to come, and plays these.
    pub fn play(self, beats: Vec<Beat<V>>) {
        self.show.set_value(Show {
            beats: beats.into(),
            timer: None,
        });
        self.lines.update(|lines| {
            if lines.len() > LINES_KEPT {
                lines.clear();
            }
        });
        self.advance(false);
    }

    /// Shows this view at once.
    pub fn jump_to(self, view: V) {
        self.play(vec![Beat {
            pause: 0,
            view,
            says: String::new(),
            sound: None,
        }]);
    }

    fn advance(self, mut waited: bool) {
        focus::rescue();
        let mut show = self.show.write_value();
        let (mut line, mut sound) = (String::new(), None);
        while let Some(beat) = show.beats.pop_front_if(|beat| waited || beat.pause == 0) {
            waited = false;
            self.shown.set(beat.view);
            if !beat.says.is_empty() {
                line = line + &beat.says + " ";
            }
            sound = beat.sound.or(sound);
        }
        if !line.is_empty() {
            self.lines.update(|lines| lines.push(line));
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
        show.timer = show.beats.front().map(|next| {
            let go_on: Box<dyn FnOnce()> = Box::new(move || self.advance(true));
            Timeout::new(next.pause / divisor, go_on)
        });
    }

    /// The live region through which each beat is announced.
    pub fn announcements(self) -> AnyView {
        let lines = live(move || {
            let line = |line: &String| text("", line.clone());
            self.lines
                .read()
                .iter()
                .map(line)
                .collect::<Vec<_>>()
                .into_any()
        });
        view! { <div class="unseen" role="log" aria-live="polite">{lines}</div> }.into_any()
    }
}
