//! The line to the panel: USART1, on pins 18 and 19, by interrupt in both directions.

use crate::{
    chip::{self, CLOCK_HZ, PORTD, UBRR1, UCSR1A, UCSR1B, UDR1},
    clock::Clock,
    queue::Queue,
};

/// Receiver, its interrupt, and transmitter.
const ON: u8 = 0x98;
const INTERRUPT_WHEN_EMPTY: u8 = 0x20;

/// Room for the answers to all that the console may have outstanding, and several touches.
static INCOMING: Queue<256> = Queue::new();
static OUTGOING: Queue<64> = Queue::new();

#[unsafe(export_name = "__vector_36")]
extern "avr-interrupt" fn byte_received() {
    INCOMING.push(UDR1.get());
}

#[unsafe(export_name = "__vector_37")]
extern "avr-interrupt" fn ready_to_send() {
    match OUTGOING.pop() {
        Some(byte) => UDR1.set(byte),
        None => UCSR1B.set(ON),
    }
}

/// A byte then takes 640 cycles, in which both interrupts fit with room to spare.
pub const TOP_BAUD: u32 = 250_000;

fn divisor(baud: u32) -> u32 {
    (CLOCK_HZ / 8 + baud / 2) / baud
}

/// Whether the chip comes within the datasheet's 1.5% of a rate. 115200 is 2.1% out.
pub fn is_exact(baud: u32) -> bool {
    (divisor(baud) * baud).abs_diff(CLOCK_HZ / 8) <= CLOCK_HZ / 8 * 15 / 1000
}

pub struct Serial {
    baud: u32,
}

impl Serial {
    pub fn start() -> Serial {
        const DOUBLE_SPEED: u8 = 0x02;
        // With no panel, the input would float and bring noise.
        const PULL_UP_PIN_19: u8 = 0x04;
        PORTD.set(PULL_UP_PIN_19);
        UCSR1A.set(DOUBLE_SPEED);
        UCSR1B.set(ON);
        Serial { baud: 0 }
    }

    /// Changes to this rate, once the bytes at the old one have left.
    pub fn follow(&mut self, baud: u32, clock: &mut Clock) {
        // The chip holds two bytes, which take this long at the slowest rate.
        const DRAIN_MS: u32 = 10;
        if core::mem::replace(&mut self.baud, baud) == baud {
            return;
        }
        while !OUTGOING.is_empty() {
            chip::sleep();
        }
        let emptied = clock.now();
        while clock.now().wrapping_sub(emptied) < DRAIN_MS {
            chip::sleep();
        }
        UBRR1.set_pair((divisor(baud) - 1) as u16);
    }

    /// Returns how many bytes had come.
    pub fn read(&mut self, into: &mut [u8]) -> usize {
        let read = into
            .iter_mut()
            .map_while(|slot| INCOMING.pop().map(|byte| *slot = byte));
        read.count()
    }

    /// How many bytes may be written.
    pub fn room(&self) -> usize {
        OUTGOING.room()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            OUTGOING.push(byte);
            UCSR1B.set(ON | INTERRUPT_WHEN_EMPTY);
        }
    }
}
