//! Runs the cable on a timer, saves the games, and feeds the page's signals.

use super::buzzer::Buzzer;
use super::cable::{Cable, Model};
use super::canvas::Canvas;
use super::port::{News, Port};
use super::readout::Readout;
use super::save::ConsoleSave;
use super::traffic::Line;
use crate::browser::{boot, listen, notice};
use crate::save::Slot;
use arcade_console::{Console, Games, Program, Screen};
use arcade_dealers::Dealer;
use gloo_timers::callback::Interval;
use leptos::{html, prelude::*};
use std::{cell::RefCell, mem, rc::Rc};

const TICK_MS: u32 = 16;
/// Time slows with a stalled page, or the console would think the panel mute.
const LONGEST_TICK_MS: f64 = 250.0;

/// The save. A change waits here for this tab's turn, even if the page closes meanwhile.
struct Store {
    slot: Slot<ConsoleSave>,
    unsaved: Option<ConsoleSave>,
    /// Whether the player made the unsaved change, and so would miss it.
    is_by_touch: bool,
}

impl Store {
    /// The games as another tab has left them, if it has changed them.
    fn catch_up(&mut self) -> Option<Games> {
        if !self.slot.refresh() {
            return None;
        }
        if self.unsaved.take().is_some() && self.is_by_touch {
            notice::refuse(
                "The console has just changed in another tab, so that touch did not count.".into(),
            );
        }
        Some(self.slot.value.games().clone())
    }

    fn save(&mut self) {
        if let Some(unsaved) = self.unsaved.take() {
            self.slot.value = unsaved;
            self.slot.save();
            if self.is_by_touch {
                notice::clear_refusal();
            }
        }
    }
}

struct Parts {
    cable: Cable,
    canvas: Canvas,
    buzzer: Buzzer,
    store: Rc<RefCell<Store>>,
    /// The console's counts of changes and of presses, when it was last saved.
    saved_at: (u32, u32),
    clock: f64,
    was_watched: bool,
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub canvas: NodeRef<html::Canvas>,
    pub readout: RwSignal<Readout>,
    pub lines: RwSignal<Vec<Line>>,
    parts: StoredValue<Parts, LocalStorage>,
}

fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

impl Runner {
    pub fn start(
        program: Program,
        slot: Slot<ConsoleSave>,
        dealer: &'static dyn Dealer,
        model: Model,
    ) -> Runner {
        let cable = Cable::new(
            Console::new(program, slot.value.games().clone(), dealer),
            model,
        );
        let store = Rc::new(RefCell::new(Store {
            slot,
            unsaved: None,
            is_by_touch: false,
        }));
        let runner = Runner {
            canvas: NodeRef::new(),
            readout: RwSignal::new(Readout::of(&cable)),
            lines: RwSignal::default(),
            parts: StoredValue::new_local(Parts {
                cable,
                canvas: Canvas::default(),
                buzzer: Buzzer::default(),
                store: store.clone(),
                saved_at: (0, 0),
                clock: now(),
                was_watched: true,
            }),
        };
        // Stored, so that it stops when the page closes.
        StoredValue::new_local(Interval::new(TICK_MS, move || runner.tick()));
        listen("storage", move |_| runner.catch_up(&store));
        runner
    }

    /// Changes the cable, and shows what comes of it. Does nothing once the page has closed.
    pub fn change(self, change: impl FnOnce(&mut Cable)) {
        self.parts
            .try_update_value(|parts| change(&mut parts.cable));
        self.tick();
    }

    /// The same, for the player's own gesture, which is when a browser allows sound to start.
    pub fn touch(self, touch: impl FnOnce(&mut Cable)) {
        self.parts
            .try_update_value(|parts| parts.buzzer.wake(parts.cable.console.screen()));
        self.change(touch);
    }

    pub fn set_model(self, model: Model) {
        self.parts.write_value().canvas = Canvas::default();
        self.change(|cable| cable.set_model(model));
    }

    pub fn connect(self) {
        notice::clear_refusal();
        Port::request(move |news| match news {
            News::Opened(port) => self.change(|cable| cable.set_port(Some(port))),
            News::Bytes => self.tick(),
            News::Failed(_) if self.parts.is_disposed() => {}
            News::Failed(cause) => {
                self.change(|cable| cable.set_port(None));
                let cause = cause.trim_end_matches('.');
                notice::refuse(format!(
                    "The panel is not connected: {cause}. Your game goes on here."
                ));
            }
        });
    }

    fn catch_up(self, store: &RefCell<Store>) {
        if let Some(games) = store.borrow_mut().catch_up() {
            self.parts
                .try_update_value(|parts| parts.cable.console.load(games));
        }
    }

    fn tick(self) {
        let Some(Some(store)) = self.parts.try_update_value(|parts| self.run(parts)) else {
            return;
        };
        let is_practice = store.borrow().slot.name().is_none();
        let save = Box::new(move || {
            self.catch_up(&store);
            store.borrow_mut().save();
        });
        if is_practice {
            save()
        } else {
            boot::take_turn(save)
        }
    }

    /// Returns the store if it has something new to save.
    fn run(self, parts: &mut Parts) -> Option<Rc<RefCell<Store>>> {
        let Parts {
            cable,
            canvas,
            buzzer,
            ..
        } = parts;
        let elapsed = (now() - parts.clock).floor();
        parts.clock += elapsed;
        // Nobody can see an emulated panel in a hidden tab, so its time stands still.
        let is_watched = !document().hidden() || cable.port.is_some();
        let is_back = !mem::replace(&mut parts.was_watched, is_watched) && is_watched;
        if is_back && cable.console.screen() == Screen::Simon {
            // Simon then shows the round again.
            cable.redraw();
        }
        cable.run(if is_watched {
            elapsed.min(LONGEST_TICK_MS) as u32
        } else {
            0
        });

        buzzer.sound(
            cable
                .console
                .tone()
                .filter(|_| is_watched && cable.is_running()),
        );
        if let Some(element) = self.canvas.get_untracked() {
            canvas.show(&cable.panel, &element);
        }
        let readout = Readout::of(cable);
        if *self.readout.read_untracked() != readout {
            self.readout.set(readout);
        }
        if self.lines.read_untracked().last() != cable.traffic.lines.back() {
            self.lines
                .set(cable.traffic.lines.iter().cloned().collect());
        }

        let counts = (cable.console.changes(), cable.console.presses());
        let (changes, presses) = mem::replace(&mut parts.saved_at, counts);
        let games =
            ConsoleSave::from((changes != counts.0).then(|| cable.console.games().clone())?);
        let mut store = parts.store.borrow_mut();
        if games.is_stored_like(store.unsaved.as_ref().unwrap_or(&store.slot.value)) {
            return None;
        }
        (store.unsaved, store.is_by_touch) = (Some(games), presses != counts.1);
        Some(parts.store.clone())
    }
}
