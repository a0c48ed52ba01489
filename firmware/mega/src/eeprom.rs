//! The chip's EEPROM. A byte takes 3.4 ms to write, while the program goes on.

use arcade_console::firmware;

use crate::chip::{EEAR, EECR, EEDR};

const READ: u8 = 0x01;
const WRITE: u8 = 0x02;
const ALLOW_WRITE: u8 = 0x04;

pub struct Eeprom;

impl Eeprom {
    fn choose(&mut self, address: u16) {
        while firmware::Eeprom::is_busy(self) {}
        EEAR.set_pair(address);
    }
}

impl firmware::Eeprom for Eeprom {
    fn is_busy(&self) -> bool {
        EECR.get() & WRITE != 0
    }

    fn read(&mut self, address: u16) -> u8 {
        self.choose(address);
        EECR.set(READ);
        EEDR.get()
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.choose(address);
        EEDR.set(byte);
        EECR.set_with_key(ALLOW_WRITE, ALLOW_WRITE | WRITE);
    }
}
