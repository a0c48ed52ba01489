//! The ATmega2560's registers, and the few instructions that Rust has no word for.

use core::arch::{asm, global_asm};

/// A register, at its address in the datasheet's register summary.
#[derive(Clone, Copy)]
pub struct Register(usize);

pub const PINA: Register = Register(0x20);
pub const PORTA: Register = Register(0x22);
pub const DDRB: Register = Register(0x24);
pub const PORTD: Register = Register(0x2b);
pub const EECR: Register = Register(0x3f);
pub const EEDR: Register = Register(0x40);
pub const EEAR: Register = Register(0x41);
pub const TCCR0A: Register = Register(0x44);
pub const TCCR0B: Register = Register(0x45);
pub const OCR0A: Register = Register(0x47);
const SMCR: Register = Register(0x53);
const MCUSR: Register = Register(0x54);
const WDTCSR: Register = Register(0x60);
pub const TIMSK0: Register = Register(0x6e);
pub const ADCL: Register = Register(0x78);
pub const ADCH: Register = Register(0x79);
pub const ADCSRA: Register = Register(0x7a);
pub const ADMUX: Register = Register(0x7c);
pub const TCCR1A: Register = Register(0x80);
pub const TCCR1B: Register = Register(0x81);
pub const TCNT1: Register = Register(0x84);
pub const OCR1A: Register = Register(0x88);
pub const UCSR1A: Register = Register(0xc8);
pub const UCSR1B: Register = Register(0xc9);
pub const UBRR1: Register = Register(0xcc);
pub const UDR1: Register = Register(0xce);

pub const CLOCK_HZ: u32 = 16_000_000;

impl Register {
    #[inline(always)]
    pub fn get(self) -> u8 {
        // SAFETY: every `Register` is one of the chip's own.
        unsafe { (self.0 as *const u8).read_volatile() }
    }

    #[inline(always)]
    pub fn set(self, value: u8) {
        // SAFETY: as above, and none of them bears on Rust's memory.
        unsafe { (self.0 as *mut u8).write_volatile(value) }
    }

    /// Sets it and the one after it, the high byte first as the chip requires.
    #[inline(always)]
    pub fn set_pair(self, value: u16) {
        let [low, high] = value.to_le_bytes();
        Register(self.0 + 1).set(high);
        self.set(low);
    }

    /// Some changes need a key to be written first, at most four cycles earlier.
    pub fn set_with_key(self, key: u8, value: u8) {
        // SAFETY: it writes only this register, and leaves interrupts as it found them.
        unsafe {
            asm!(
                "in {status}, 0x3f",
                "cli",
                "st Z, {key}",
                "st Z, {value}",
                "out 0x3f, {status}",
                status = out(reg) _,
                key = in(reg) key,
                value = in(reg) value,
                in("Z") self.0,
            );
        }
    }
}

pub fn allow_interrupts() {
    // SAFETY: the handlers share nothing but atomics with the rest.
    unsafe { asm!("sei") }
}

/// Idles until the next interrupt, which is at most a millisecond away.
pub fn sleep() {
    const IDLE: u8 = 0x01;
    SMCR.set(IDLE);
    // SAFETY: it only waits.
    unsafe { asm!("sleep") }
}

/// From now on the chip restarts if [`calm_watchdog`] is not called for two seconds.
pub fn start_watchdog() {
    const CHANGE: u8 = 0x18;
    const RESET_AFTER_TWO_SECONDS: u8 = 0x0f;
    calm_watchdog();
    MCUSR.set(0);
    WDTCSR.set_with_key(CHANGE, RESET_AFTER_TWO_SECONDS);
    calm_watchdog();
}

// After the watchdog's reset, Arduino's bootloader means to call address 0. It leaves EIND at 1, so
// the call lands on byte 0x20000, where restart.ld puts this. The start-up code then clears EIND.
global_asm!(
    ".pushsection .restart, \"ax\", @progbits",
    // `jmp 0`, which the assembler does not take outside a function.
    ".short 0x940c, 0",
    ".popsection",
);

pub fn calm_watchdog() {
    // SAFETY: it only resets the watchdog's timer.
    unsafe { asm!("wdr") }
}
