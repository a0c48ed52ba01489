//! An Arduino Mega 2560 at 16 MHz, with its real 8 KB of RAM, simulated by simavr.

use std::{collections::VecDeque, fs, mem, ops::Range, path::Path, slice};

use ihex::Record;

pub const CYCLES_PER_MS: u64 = 16_000;
pub const RAM: Range<usize> = 0x200..0x2200;
pub const FLASH_BYTES: usize = 256 << 10;
pub const BOOTLOADER_START: usize = FLASH_BYTES - (8 << 10);

/// What RAM holds until the program touches it.
const UNTOUCHED: u8 = 0xa5;
const LOG_LENGTH: usize = 4096;

pub type Eeprom = [u8; 4096];

/// `Shared` in `board.c`.
#[repr(C)]
struct Shared {
    ram: *mut u8,
    flash: *mut u8,
    cycle: u64,
    longest_loop: u64,
    baud: u32,
    overruns: u32,
    has_crashed: u32,
    sent_count: u32,
    write_count: u32,
    writes: [u32; LOG_LENGTH],
    sent: [u8; LOG_LENGTH],
    eeprom: Eeprom,
    grounded: u8,
}

unsafe extern "C" {
    fn board_new(start: u32, port: u8) -> *mut Shared;
    fn board_free(board: *mut Shared);
    fn board_run(board: *mut Shared, cycles: u32);
    fn board_receive(board: *mut Shared, byte: u8);
    fn board_reset_to(board: *mut Shared, address: u32);
    fn board_jump(board: *mut Shared, address: u32);
    fn board_call(board: *mut Shared, function: u32, argument: u16) -> u16;
}

/// A byte that went into the EEPROM.
#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub at_ms: u64,
    pub address: usize,
    pub byte: u8,
}

pub struct Mega {
    /// From `board_new` until `drop`, which is what makes each call in this file safe.
    board: *mut Shared,
    /// Bytes on the wire, each with its rate.
    arriving: VecDeque<(u8, u32)>,
    next_arrival: u64,
    ms: u64,
    pub writes: Vec<Write>,
}

impl Mega {
    pub const JUMP_TO_ITSELF: [u8; 2] = [0xff, 0xcf];

    /// Starts from address 0, with the panel's cable on USART1.
    pub fn new(hex: &Path, eeprom: &Eeprom) -> Mega {
        Mega::starting(0, 1, hex, eeprom)
    }

    /// Starts in a bootloader, with the USB cable on USART0.
    pub fn with_bootloader(hex: &Path) -> Mega {
        Mega::starting(BOOTLOADER_START as u32, 0, hex, &[0xff; _])
    }

    fn starting(start: u32, port: u8, hex: &Path, eeprom: &Eeprom) -> Mega {
        let mut mega = Mega {
            board: unsafe { board_new(start, port) },
            arriving: VecDeque::new(),
            next_arrival: 0,
            ms: 0,
            writes: Vec::new(),
        };
        mega.load(hex);
        mega.memory()[RAM].fill(UNTOUCHED);
        mega.shared().eeprom = *eeprom;
        mega
    }

    /// From now on a reset starts this bootloader, as it does on a board from the shop.
    pub fn fit_bootloader(&mut self, hex: &Path) {
        self.load(hex);
        unsafe { board_reset_to(self.board, BOOTLOADER_START as u32) };
    }

    /// Writes over the flash, and leaves what the file does not reach.
    pub fn load(&mut self, hex: &Path) {
        let text = fs::read_to_string(hex).unwrap_or_else(|error| panic!("{hex:?}: {error}"));
        let mut base = 0;
        for record in ihex::Reader::new(&text) {
            match record.expect("a HEX file") {
                Record::Data { offset, value } => {
                    self.flash()[base + usize::from(offset)..][..value.len()]
                        .copy_from_slice(&value);
                }
                Record::ExtendedSegmentAddress(segment) => base = usize::from(segment) << 4,
                Record::ExtendedLinearAddress(high) => base = usize::from(high) << 16,
                _ => {}
            }
        }
    }

    fn shared(&mut self) -> &mut Shared {
        unsafe { &mut *self.board }
    }

    pub fn flash(&mut self) -> &mut [u8] {
        unsafe { slice::from_raw_parts_mut(self.shared().flash, FLASH_BYTES) }
    }

    /// The registers, and then the RAM.
    pub fn memory(&mut self) -> &mut [u8] {
        unsafe { slice::from_raw_parts_mut(self.shared().ram, RAM.end) }
    }

    pub fn eeprom(&mut self) -> Eeprom {
        self.shared().eeprom
    }

    /// Joins one of pins 22 to 29 to ground.
    pub fn fit_jumper(&mut self, pin: u8) {
        self.shared().grounded |= 1 << (pin - 22);
    }

    pub fn ms(&self) -> u64 {
        self.ms
    }

    /// The rate that the chip's divisor really gives.
    pub fn baud(&mut self) -> u32 {
        self.shared().baud
    }

    /// Whether the chip and the other end would understand one another.
    pub fn is_at(&mut self, baud: u32) -> bool {
        self.baud().abs_diff(baud) * 100 < 3 * baud
    }

    /// The pitch on pin 11, in hertz.
    pub fn tone(&mut self) -> Option<u16> {
        let memory = self.memory();
        let is_toggling = memory[0x24] & 0x20 != 0 && memory[0x80..0x82] == [0x40, 0x0a];
        let half_period = u32::from(u16::from_le_bytes([memory[0x88], memory[0x89]])) + 1;
        is_toggling.then(|| (1_000_000 / half_period) as u16)
    }

    /// How many bytes came before the program had taken earlier ones.
    pub fn overruns(&mut self) -> u32 {
        self.shared().overruns
    }

    /// The longest time between two resets of the watchdog, since this was last asked.
    pub fn take_longest_loop_ms(&mut self) -> u64 {
        mem::take(&mut self.shared().longest_loop).div_ceil(CYCLES_PER_MS)
    }

    /// How much RAM above the variables, which end at `from`, the stack has never reached.
    pub fn untouched_bytes(&mut self, from: usize) -> usize {
        let above = self.memory()[from..].iter();
        above.take_while(|&&byte| byte == UNTOUCHED).count()
    }

    /// Puts bytes on the wire to the chip.
    pub fn receive(&mut self, bytes: &[u8], baud: u32) {
        self.arriving.extend(bytes.iter().map(|&byte| (byte, baud)));
    }

    pub fn is_receiving(&self) -> bool {
        !self.arriving.is_empty()
    }

    /// Runs for a millisecond, and returns what the chip sent.
    pub fn step(&mut self) -> Vec<u8> {
        self.ms += 1;
        let end = self.ms * CYCLES_PER_MS;
        while self.shared().cycle < end {
            let cycle = self.shared().cycle;
            if cycle >= self.next_arrival
                && let Some((byte, baud)) = self.arriving.pop_front()
            {
                self.next_arrival = cycle + 10_000 * CYCLES_PER_MS / u64::from(baud);
                // As on the emulator's wire: a slower byte reads as 00, and a faster one is missed.
                if self.is_at(baud) {
                    unsafe { board_receive(self.board, byte) };
                } else if baud < self.baud() {
                    unsafe { board_receive(self.board, 0) };
                }
            }
            let until = if self.is_receiving() {
                self.next_arrival.min(end)
            } else {
                end
            };
            unsafe { board_run(self.board, (until - cycle) as u32) };
            assert!(
                self.shared().has_crashed == 0,
                "the chip crashed at {} ms",
                self.ms
            );
        }
        for index in 0..mem::take(&mut self.shared().write_count) as usize {
            let logged = self.shared().writes[index];
            self.writes.push(Write {
                at_ms: self.ms,
                address: logged as usize >> 8,
                byte: logged as u8,
            });
        }
        let count = mem::take(&mut self.shared().sent_count) as usize;
        self.shared().sent[..count].to_vec()
    }

    /// Sends the program into a loop that never ends.
    pub fn hang(&mut self) {
        self.flash()[BOOTLOADER_START - 2..][..2].copy_from_slice(&Mega::JUMP_TO_ITSELF);
        unsafe { board_jump(self.board, BOOTLOADER_START as u32 - 2) };
    }

    /// Calls a C function with a pointer to `argument`, which is put at `free`. The program cannot
    /// go on afterwards.
    pub fn call(&mut self, function: u32, free: usize, argument: &[u8]) -> u16 {
        // The watchdog would restart a program that is not running.
        self.memory()[0x60] = 0;
        self.memory()[free..][..argument.len()].copy_from_slice(argument);
        unsafe { board_call(self.board, function, free as u16) }
    }
}

impl Drop for Mega {
    fn drop(&mut self) {
        unsafe { board_free(self.board) };
    }
}
