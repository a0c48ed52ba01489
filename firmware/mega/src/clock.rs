//! Milliseconds, from timer 0.

use core::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::chip::{CLOCK_HZ, OCR0A, TCCR0A, TCCR0B, TIMSK0};

static TICKS: AtomicU16 = AtomicU16::new(0);

#[unsafe(export_name = "__vector_21")]
extern "avr-interrupt" fn timer_0_matched() {
    TICKS.store(TICKS.load(Relaxed).wrapping_add(1), Relaxed);
}

pub struct Clock {
    now: u32,
}

impl Clock {
    pub fn start() -> Clock {
        const CLEAR_ON_MATCH: u8 = 0x02;
        const DIVIDE_BY_64: u8 = 0x03;
        const INTERRUPT_ON_MATCH: u8 = 0x02;
        TCCR0A.set(CLEAR_ON_MATCH);
        TCCR0B.set(DIVIDE_BY_64);
        OCR0A.set((CLOCK_HZ / 64 / 1000 - 1) as u8);
        TIMSK0.set(INTERRUPT_ON_MATCH);
        Clock { now: 0 }
    }

    /// It must be asked at least once a minute.
    pub fn now(&mut self) -> u32 {
        let elapsed = TICKS.load(Relaxed).wrapping_sub(self.now as u16);
        self.now = self.now.wrapping_add(elapsed.into());
        self.now
    }
}
