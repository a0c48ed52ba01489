//! A square wave on pin 11, from timer 1, for a passive buzzer.

use crate::chip::{CLOCK_HZ, DDRB, OCR1A, TCCR1A, TCCR1B, TCNT1};

pub struct Buzzer {
    tone: Option<u16>,
}

impl Buzzer {
    pub fn start() -> Buzzer {
        const PIN_11: u8 = 0x20;
        DDRB.set(PIN_11);
        Buzzer { tone: None }
    }

    /// Sounds this pitch in hertz, or falls silent.
    pub fn sound(&mut self, tone: Option<u16>) {
        const TOGGLE_PIN: u8 = 0x40;
        const CLEAR_ON_MATCH_AND_DIVIDE_BY_8: u8 = 0x0a;
        if core::mem::replace(&mut self.tone, tone) == tone {
            return;
        }
        TCCR1A.set(0);
        TCCR1B.set(0);
        if let Some(hertz) = tone {
            TCCR1B.set(CLEAR_ON_MATCH_AND_DIVIDE_BY_8);
            OCR1A.set_pair((CLOCK_HZ / 16 / u32::from(hertz.max(16)) - 1) as u16);
            TCNT1.set_pair(0);
            TCCR1A.set(TOGGLE_PIN);
        }
    }
}
