//! The page's state: it runs the bench on a timer, saves the games and feeds the signals.

use super::bench::{Bench, Opponent, new_panel};
use super::glass::Glass;
use super::port::{News, Port};
use super::readout::Readout;
use super::save::ConsoleSave;
use super::traffic::Line;
use crate::browser::{listen, notice};
use crate::save::Slot;
use arcade_console::{Console, Program};
use arcade_nextion::emulator::Panel;
use gloo_timers::callback::Interval;
use leptos::{html::Canvas, prelude::*};

const TICK_MS: u32 = 16;
/// A hidden tab's timers are slowed. Time slows with them, or the console would think the panel mute.
const LONGEST_TICK_MS: f64 = 250.0;

struct Workings {
    bench: Bench,
    slot: Slot<ConsoleSave>,
    glass: Glass,
    saved_presses: u32,
    clock: f64,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub canvas: NodeRef<Canvas>,
    pub readout: RwSignal<Readout>,
    pub lines: RwSignal<Vec<Line>>,
    pub answer: RwSignal<String>,
    pub from_shop: RwSignal<bool>,
    workings: StoredValue<Workings, LocalStorage>,
}

fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

impl Desk {
    pub fn open(
        program: Program,
        slot: Slot<ConsoleSave>,
        dealer: Opponent,
        panel: Panel,
        from_shop: bool,
    ) -> Desk {
        let console = Console::new(program, slot.value.0.clone(), dealer);
        let bench = Bench::new(console, panel);
        let desk = Desk {
            canvas: NodeRef::new(),
            readout: RwSignal::new(Readout::of(&bench)),
            lines: RwSignal::default(),
            answer: RwSignal::default(),
            from_shop: RwSignal::new(from_shop),
            workings: StoredValue::new_local(Workings {
                bench,
                slot,
                glass: Glass::default(),
                saved_presses: 0,
                clock: now(),
            }),
        };
        // Stored, so that it stops when the page closes.
        StoredValue::new_local(Interval::new(TICK_MS, move || desk.tick()));
        listen("storage", move |_| {
            _ = desk.workings.write_value().catch_up()
        });
        desk
    }

    /// Changes the bench, and shows what comes of it. Does nothing once the page has closed.
    pub fn change(self, change: impl FnOnce(&mut Bench)) {
        self.workings
            .try_update_value(|workings| change(&mut workings.bench));
        self.tick();
    }

    pub fn swap_panel(self, from_shop: bool) {
        if let Ok(panel) = new_panel(from_shop) {
            self.from_shop.set(from_shop);
            self.workings.write_value().glass = Glass::default();
            self.change(|bench| bench.swap_panel(panel));
        }
    }

    pub fn connect(self) {
        notice::clear_refusal();
        Port::request(move |news| match news {
            News::Opened(port) => self.change(|bench| bench.set_port(Some(port))),
            News::Bytes => self.tick(),
            News::Failed(_) if self.workings.is_disposed() => {}
            News::Failed(cause) => {
                self.change(|bench| bench.set_port(None));
                let cause = cause.trim_end_matches('.');
                notice::refuse(format!(
                    "The panel is not connected: {cause}. Your game goes on here."
                ));
            }
        });
    }

    fn tick(self) {
        let Some(mut workings) = self.workings.try_write_value() else {
            return;
        };
        workings.run();
        let Workings { bench, glass, .. } = &mut *workings;
        if let Some(canvas) = self.canvas.get_untracked() {
            glass.show(&bench.panel, &canvas);
        }
        set_if_changed(self.readout, Readout::of(bench));
        set_if_changed(self.answer, bench.answer.clone());
        if self.lines.read_untracked().last() != bench.traffic.lines.back() {
            self.lines
                .set(bench.traffic.lines.iter().cloned().collect());
        }
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

impl Workings {
    fn run(&mut self) {
        let elapsed = (now() - self.clock).floor();
        self.clock += elapsed;
        self.bench.run(elapsed.min(LONGEST_TICK_MS) as u32);
        let presses = self.bench.console.presses();
        if presses == std::mem::replace(&mut self.saved_presses, presses) {
            return;
        }
        if self.catch_up() {
            notice::refuse(
                "The console has just changed in another tab, so that touch did not count.".into(),
            );
        } else {
            self.slot.value.0 = self.bench.console.games().clone();
            self.slot.save();
            notice::clear_refusal();
        }
    }

    /// Shows what another tab has done, if it has done anything.
    fn catch_up(&mut self) -> bool {
        let changed = self.slot.refresh();
        if changed {
            self.bench.console.load(self.slot.value.0.clone());
        }
        changed
    }
}
