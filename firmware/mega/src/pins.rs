//! What is read once, at power-up: two jumpers, and noise to shuffle with.

use core::array::from_fn;

use crate::chip::{ADCH, ADCL, ADCSRA, ADMUX, PINA, PORTA};

const PIN_22: u8 = 0x01;
const PIN_24: u8 = 0x04;

pub fn pull_up_jumpers() {
    PORTA.set(PIN_22 | PIN_24);
}

/// Whether pin 22 is joined to ground.
pub fn says_portrait() -> bool {
    PINA.get() & PIN_22 == 0
}

/// Whether pin 24 is joined to ground.
pub fn says_redraw() -> bool {
    PINA.get() & PIN_24 == 0
}

/// Stirs together readings of A0 to A7, which are left unconnected.
pub fn noise<const N: usize>() -> [u8; N] {
    let noise = from_fn(|_| (0..8).fold(0u8, |byte, pin| byte.rotate_left(1) ^ reading(pin)));
    ADCSRA.set(0);
    noise
}

fn reading(pin: u8) -> u8 {
    const AGAINST_SUPPLY: u8 = 0x40;
    const ON_AND_SLOWEST: u8 = 0x87;
    const CONVERTING: u8 = 0x40;
    ADMUX.set(AGAINST_SUPPLY | pin);
    ADCSRA.set(ON_AND_SLOWEST | CONVERTING);
    while ADCSRA.get() & CONVERTING != 0 {}
    ADCL.get() ^ ADCH.get()
}
